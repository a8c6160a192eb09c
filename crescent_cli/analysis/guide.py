"""The strategy guide: the one source of its words, for `play`, the page and the manual."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from crescent_cli.analysis.habits import HABITS, Habit
from crescent_cli.analysis.pictures import Picture, picture_of
from crescent_cli.analysis.traps import TRAPS, Trap
from crescent_cli.sentences import say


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
    return (
        Section(
            say("Seven habits"),
            say(
                "A card goes home when it goes to a foundation. A run is the cards at the top of "
                "a pile that each lie on a neighbour: moved one by one, it lands upside down. "
                "Where two habits disagree, weigh how much each gains."
            ),
            _entries(HABITS.values()),
        ),
        Section(
            say("The traps"),
            say(
                "Nearly every deal can be won, and most games are lost by one of these moves. "
                "Each picture is an ending that can be won before its move, and not after."
            ),
            _entries(TRAPS.values()),
        ),
    )


def _entries(topics: Iterable[Habit | Trap]) -> tuple[Entry, ...]:
    return tuple(
        Entry(id, say(name), say(text), say(check), picture_of(id))
        for id, name, text, check in topics
    )
