"""The guide's pictures, each a small endgame and a move.

A trap's can be won, but not after its move. A habit has one where words alone leave it unclear, and
its move is the one that the habits make.
"""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.analysis import habits, traps
from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import PILES, Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import phrase, say
from crescent_cli.solver.solution import CardAt


class Picture(NamedTuple):
    """A position of a few piles, which a person can take in at once."""

    position: Position
    move: Move
    marks: tuple[CardAt, ...]
    caption: str


class _Sketch(NamedTuple):
    piles: str
    """Bottom card first, with `*` after each marked card."""
    up: str
    """The top card of each unfinished foundation."""
    down: str
    shuffles: int
    move: str
    caption: str


_SKETCHES = {
    habits.SPLIT_RUNS: _Sketch(
        "5H 6H* 7H / TH 9H 8H / KH QH JH / AH 2H 3H 4H",
        "5H",
        "6H",
        0,
        "7H 1 -> 2",
        phrase("The 6H is inside a run. Move only the 7H, and the 6H can go home."),
    ),
    habits.TALL_TO_SHORT: _Sketch(
        "AH JS 2H QS* / KS*",
        "TS",
        "3H",
        0,
        "QS 1 -> 2",
        phrase("The QS and the KS each fit on the other. Take from the tall pile."),
    ),
    traps.SHUFFLED_LAST_CARD: _Sketch(
        "KS* JS* / QS / 3H AH 2H",
        "TS",
        "4H",
        1,
        "shuffle",
        phrase(
            "Hearts need the shuffle, but it lifts the KS onto the JS, and spades then have no "
            "card to end on. Send the JS home first."
        ),
    ),
    traps.BLOCKED_PILE: _Sketch(
        "KS* TS JS* / QS*",
        "9S",
        "",
        1,
        "QS 2 -> 1",
        phrase(
            "On the JS, the QS has to wait for the shuffle, which lifts the KS onto its own suit. "
            "Put the JS on the QS, and dig the KS out."
        ),
    ),
    traps.SPENT_LAST_CARD: _Sketch(
        "AS* / 3S 2S*",
        "",
        "4S",
        0,
        "AS 1 -> 2",
        phrase(
            "The AS has to be the last spade, so it must not go on the 2S. Put the 2S on the AS."
        ),
    ),
    traps.HOME_TOO_SOON: _Sketch(
        "9S* JS* QS TS* / QS JS* / KS 8S / 5S 6S 7S / AS 2S 3S 4S",
        "TS",
        "KS",
        0,
        "JS 2 -> up",
        phrase(
            "The TS lies on the 9S and a JS, so it can leave only by the other JS. "
            "Put it there before that one goes home."
        ),
    ),
    traps.STRANDED_CARD: _Sketch(
        "KH* JH* / KS QH*",
        "TH QS",
        "",
        0,
        "QH 2 -> 1",
        phrase(
            "The QH can leave only by the JH or the KH, and would lie on both. "
            "Send the JH home first."
        ),
    ),
    traps.WRONG_WAY_HOME: _Sketch(
        "TS* QS* JS* / QS* / KS 8S 9S / 5S 6S 7S / AS 2S 3S 4S",
        "JS",
        "KS",
        0,
        "QS 2 -> up",
        phrase(
            "The free QS fits both foundations. On the down one, the JS follows it and uncovers "
            "its twin. On the up one, it leaves the JS stuck."
        ),
    ),
}


def picture_of(topic: str) -> Picture | None:
    if not (sketch := _SKETCHES.get(topic)):
        return None
    piles = [pile.split() for pile in sketch.piles.split("/")]
    position = Position(
        [[card[:2] for card in pile] for pile in piles] + [[]] * (len(PILES) - len(piles)),
        up=dict.fromkeys(SUITS, "K") | {card[1]: card[0] for card in sketch.up.split()},
        down=dict.fromkeys(SUITS, "A") | {card[1]: card[0] for card in sketch.down.split()},
        shuffles_left=sketch.shuffles,
    )
    marks = tuple(
        CardAt(card[:2], number, level)
        for number, pile in enumerate(piles, 1)
        for level, card in enumerate(pile, 1)
        if card.endswith("*")
    )
    return Picture(position, position.copy().play(sketch.move), marks, say(sketch.caption))
