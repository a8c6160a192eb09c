"""The strategy guide: the one source of its words, for `play`, the page and the manual."""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.analysis.habit_pictures import habit_picture
from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.trap_pictures import picture_of
from crescent_cli.analysis.traps import TRAPS, Picture
from crescent_cli.words import say


class Entry(NamedTuple):
    id: str
    name: str
    text: str
    check: str
    """What to look at before moving."""
    picture: Picture | None


class Section(NamedTuple):
    heading: str
    intro: str
    entries: tuple[Entry, ...]


def guide() -> tuple[Section, ...]:
    habits = (
        Entry(id, say(name), say(advice), say(check), habit_picture(id))
        for id, name, advice, check in HABITS.values()
    )
    traps = (
        Entry(trap.id, say(trap.name), say(trap.meaning), say(trap.check), picture_of(trap.id))
        for trap in TRAPS.values()
    )
    return (
        Section(
            say("Seven habits"),
            say(
                "A card goes home when it goes to a foundation. A run is the cards at the top of "
                "a pile that each lie on a neighbour: moved one by one, it lands upside down. "
                "Where two habits disagree, weigh how much each gains."
            ),
            tuple(habits),
        ),
        Section(
            say("The traps"),
            say(
                "Nearly every deal can be won, and most games are lost by one of these moves. "
                "Each picture is an ending that can be won before its move, and not after."
            ),
            tuple(traps),
        ),
    )
