"""Decides a position for certain, given enough effort: lost by a proof, or won by a line."""

from __future__ import annotations

from enum import Enum, Flag, auto
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.layout import BUILD_ORDER
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.meter import Meter

if TYPE_CHECKING:
    from crescent_cli.solver.proofs.exhaustion import Exhaustion

_CODES = {
    rank + suit: suit_number << 4 | rank_number
    for suit_number, suit in enumerate(SUITS)
    for rank_number, rank in enumerate(RANKS)
}
_CARDS = {code: card for card, code in _CODES.items()}
_MOST_STATES = 1 << 60


class Pruning(Flag):
    """The ways in which a proof may be shorter than plain exhaustion."""

    LAST_CARD = auto()  # last_card.py
    ONE_SUIT = auto()  # the other three arguments of refuter.py
    DEADLOCK = auto()
    LAST_SHUFFLE = auto()
    LOOSE_BOTTOMS = auto()  # two ways to make their searches smaller: see suit_game.py
    WIDENING = auto()  # and oracle.py
    TURNS = auto()  # turns.py


NONE = Pruning(0)
ALL = ~NONE


class Status(Enum):
    """Numbered as in exhaustion.py."""

    NOT_YET = 0
    LOST = 1
    WON = 2
    OUT_OF_MEMORY = 3


class Outcome(NamedTuple):
    status: Status
    moves: list[Move]  # empty unless WON


class Prover:
    """Works on one position, a little more at each `run`. Memory is touched only as needed."""

    def __init__(
        self, position: Position, meter: Meter, *, memory_bytes: int, prunings: Pruning = ALL
    ) -> None:
        kernel = loader.load("crescent_cli.solver.proofs.exhaustion")
        self._exhaustion: Exhaustion = kernel.Exhaustion(
            _encode(position),
            position.rule_options[:3],
            meter,
            memory_bytes,
            last_card=Pruning.LAST_CARD in prunings,
            one_suit=Pruning.ONE_SUIT in prunings,
            deadlock=Pruning.DEADLOCK in prunings,
            last_shuffle=Pruning.LAST_SHUFFLE in prunings,
            loose_bottoms=Pruning.LOOSE_BOTTOMS in prunings,
            widening=Pruning.WIDENING in prunings,
            turns=Pruning.TURNS in prunings,
        )

    def run(self, states: int) -> Outcome:
        """Spends about `states` on the meter, or less if it decides or the meter is stopped.

        The step in hand is finished first, which under `pysol` can take a few thousand states.
        Finished work is kept, but the searches behind a proof are sized by `states`, so give
        more at each call. After OUT_OF_MEMORY a further call can still refute the position itself.
        """
        status = Status(self._exhaustion.run(min(states, _MOST_STATES)))
        line = self._exhaustion.line() if status is Status.WON else []
        return Outcome(status, [_decode(move) for move in line])


def _encode(position: Position) -> bytes:
    """The position as board.py lays it out."""
    tops = {"up": position.up, "down": position.down}
    heights = [
        ranks.index(top) + 1 if (top := tops[foundation][suit]) else 0
        for suit in SUITS
        for foundation, ranks in BUILD_ORDER.items()
    ]
    piles = position.tableau
    cards = [_CODES[card] for pile in piles for card in pile]
    return bytes([*heights, position.shuffles_left, 0, *map(len, piles), *cards])


def _decode(move: int) -> Move:
    return Move(_CARDS[move >> 10], PLACES[move & 31], PLACES[move >> 5 & 31]) if move else SHUFFLE
