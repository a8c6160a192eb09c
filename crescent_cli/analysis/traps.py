"""The few traps that lose most games: their lasting ids, and their words."""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.sentences import phrase, say

BLOCKED_PILE = "blocked-pile"
SHUFFLED_LAST_CARD = "shuffled-last-card"
SPENT_LAST_CARD = "spent-last-card"
HOME_TOO_SOON = "home-too-soon"
STRANDED_CARD = "stranded-card"
WRONG_WAY_HOME = "wrong-way-home"
OTHER = "other"


class Trap(NamedTuple):
    """Its words are templates, for `say`."""

    id: str
    name: str
    meaning: str
    check: str
    """What to look at before moving."""


_TRAPS = (
    Trap(
        SPENT_LAST_CARD,
        phrase("Last card spent"),
        phrase(
            "A suit must end on a king or an ace with none of the suit beneath it, "
            "and the move uses up its last chance of one."
        ),
        phrase(
            "Before you move a king or an ace, or take a 2, 3, jack or queen off the bottom of a "
            "pile, find the card that its suit will end on."
        ),
    ),
    Trap(
        SHUFFLED_LAST_CARD,
        phrase("Last card shuffled away"),
        phrase(
            "A suit must end on a king or an ace with none of the suit beneath it, "
            "and a shuffle lifts its last chance of one off the bottom of a pile."
        ),
        phrase(
            "Before you shuffle, look at the bottom cards: "
            "clear a king's or an ace's own suit off it, unless the suit has another to end on."
        ),
    ),
    Trap(
        BLOCKED_PILE,
        phrase("Blocked pile"),
        phrase("A card is put on a pile that had to be dug into, and cannot leave it in time."),
        phrase(
            "Before you build on a pile, see whether you need a card in it soon, "
            "above all a king or an ace at the bottom."
        ),
    ),
    Trap(
        STRANDED_CARD,
        phrase("Stranded card"),
        phrase(
            "A move or a shuffle puts a card where it can never leave, "
            "most often on top of the very cards that it needs."
        ),
        phrase(
            "Before a card lands on a pile, find the card that it will leave by: "
            "one next to it in rank that is not beneath it."
        ),
    ),
    Trap(
        HOME_TOO_SOON,
        phrase("Home too soon"),
        phrase("A card goes to a foundation while another card still needs it to land on."),
        phrase(
            "Before you send a card home, see whether a card next to it in rank "
            "has anywhere else to go."
        ),
    ),
    Trap(
        WRONG_WAY_HOME,
        phrase("Wrong way home"),
        phrase(
            "A card goes to the wrong one of its two foundations, "
            "or takes the place there that its twin needed."
        ),
        phrase(
            "Before you send a card home, find its twin: "
            "it will have to wait for the other foundation, and so will all that lies beneath it."
        ),
    ),
)
TRAPS = {trap.id: trap for trap in _TRAPS}
"""The three common ones come first."""


def trap_name(trap: str) -> str:
    return say(TRAPS[trap].name) if trap in TRAPS else say("No common trap")


def next_time(trap: str) -> str:
    return say("For next time: {check}", check=say(TRAPS[trap].check))
