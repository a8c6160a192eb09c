"""Takes a proof apart, for those who explain a loss or certify it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import compress
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

from crescent_cli.game.cards import SUITS
from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.board import MOST_CARDS
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver.proofs.prunings import sound_under
from crescent_cli.solver.proofs.suit_search import NO, UNKNOWN
from crescent_cli.solver.proofs.suit_task import CAN_OPEN, CAN_OPEN_AND_WIN, CAN_WIN

if TYPE_CHECKING:
    from crescent_cli.solver.proofs.kernel import Examination

Spot = tuple[int, int]
"""A pile and a level, both counted from 0."""

_NO_WALLS: Mapping[Spot, int] = MappingProxyType({})
_MEMORY_BYTES = 64 << 20


class Claim(NamedTuple):
    """One link of a refutation. The last one concludes.

    `suit` says that this suit cannot be won. `gates` says that none of them can be the first to
    move while at most `deadline` shuffles have been used, or, if `must_win`, none in such a way
    that its suit can still be won. For later claims they are walls until `deadline + 1` shuffles.
    """

    kind: Literal["ending-order", "suit", "gates"]
    suit: str = ""
    gates: frozenset[Spot] = frozenset()
    must_win: bool = True
    deadline: int = 0


class SuitAnswer(NamedTuple):
    can: bool | None
    """None if the search was too large."""
    opened: Spot | None
    """If it can, the gate that moved first."""
    states: int


class Examiner:
    """Holds one position at a time. What it has found serves again for the next."""

    def __init__(self, position: Position, meter: Meter | None = None) -> None:
        kernel = loader.load("crescent_cli.solver.proofs.kernel")
        prunings = sound_under(position.rule_options)
        self._native: Examination = kernel.Examination(
            pack(position), meter or Meter(), _MEMORY_BYTES, prunings.value
        )
        self._spots = _spots(position)

    def load(self, position: Position) -> None:
        """Turns to another position under the same rules."""
        self._native.load(pack(position))
        self._spots = _spots(position)

    def refutation(self, states: int) -> list[Claim] | None:
        """Why the position is lost, if about so many states show it with no move tried."""
        trail = self._native.refute(states)
        if trail is None:
            return None
        claims = []
        for goal, number, *marks in trail:
            gates = frozenset(compress(self._spots, marks))
            claims.append(
                Claim("gates", "", gates, goal != CAN_OPEN, number)
                if gates
                else Claim("suit", SUITS[number])
            )
        return claims or [Claim("ending-order")]

    def ask(
        self,
        suit: str,
        *,
        gates: Collection[Spot] = (),
        deadline: int = 0,
        walls: Mapping[Spot, int] = _NO_WALLS,
        must_win: bool = True,
        loose: Collection[Spot] = (),
        states: int,
    ) -> SuitAnswer:
        """Searches one suit's game, with these cards loose besides the lowest ones.

        Can it move one of the gates, if there are any, and then be won, if it must? `walls` gives
        the shuffles that each waits for. The caller sees to it that the arguments hold under the
        position's rules, and that gates and walls are fixed cards.
        """
        goal = CAN_WIN if not gates else CAN_OPEN_AND_WIN if must_win else CAN_OPEN
        gated, walled, loosened = map(
            self._marks, (dict.fromkeys(gates, 1), walls, dict.fromkeys(loose, 1))
        )
        answer, gate, spent = self._native.ask(
            goal, deadline, SUITS.index(suit), gated, walled, loosened, states
        )
        can = None if answer == UNKNOWN else answer != NO
        return SuitAnswer(can, list(self._spots)[gate] if can and gates else None, spent)

    def _marks(self, values: Mapping[Spot, int]) -> bytes:
        marks = bytearray(MOST_CARDS)
        for spot, value in values.items():
            marks[self._spots[spot]] = value
        return bytes(marks)


def _spots(position: Position) -> dict[Spot, int]:
    """The index of each card on the packed board."""
    spots = ((p, level) for p, pile in enumerate(position.tableau) for level in range(len(pile)))
    return {spot: index for index, spot in enumerate(spots)}
