"""Takes a proof apart, for those who explain a loss or certify it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

from crescent_cli.game.cards import SUITS
from crescent_cli.game.position import Position
from crescent_cli.native import loader
from crescent_cli.native.board import PILES
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver.proofs.prunings import ALL, Pruning, sound_under
from crescent_cli.solver.proofs.suit_search import NO, UNKNOWN
from crescent_cli.solver.proofs.suit_task import CAN_OPEN, CAN_OPEN_AND_WIN, CAN_WIN

if TYPE_CHECKING:
    from crescent_cli.solver.proofs.kernel import Examination

Levels = Mapping[int, int]
"""A level for some of the piles, both counted from 0."""

_NO_LEVELS: Levels = MappingProxyType({})
_MEMORY_BYTES = 64 << 20


class Claim(NamedTuple):
    """One link of a refutation. The gates of earlier claims are its walls, and the last concludes.

    `suit` says that this suit cannot be won. `gates` says that none of them can be the first to
    move, or, if `must_win`, none in such a way that its suit can still be won.
    """

    kind: Literal["ending-order", "suit", "gates"]
    suit: str = ""
    gates: Levels = _NO_LEVELS
    must_win: bool = True


class Reply(NamedTuple):
    can: bool | None
    """None if the search was too large."""
    opened: int | None
    """If it can, the pile of the gate that moved first."""
    states: int


class Examiner:
    """Holds one position at a time. What it has found serves again for the next."""

    def __init__(
        self, position: Position, meter: Meter | None = None, prunings: Pruning = ALL
    ) -> None:
        kernel = loader.load("crescent_cli.solver.proofs.kernel")
        prunings &= sound_under(position.rule_options)
        self._native: Examination = kernel.Examination(
            pack(position), meter or Meter(), _MEMORY_BYTES, prunings.value
        )

    def load(self, position: Position) -> None:
        """Turns to another position under the same rules."""
        self._native.load(pack(position))

    def refutation(self, states: int) -> list[Claim] | None:
        """Why the position is lost, if about so many states show it with no move tried."""
        trail = self._native.refute(states)
        if trail is None:
            return None
        claims = [
            Claim("suit", SUITS[suit])
            if goal == CAN_WIN
            else Claim("gates", "", {p: at for p, at in enumerate(gates) if at}, goal != CAN_OPEN)
            for goal, suit, *gates in trail
        ]
        return claims or [Claim("ending-order")]

    def ask(
        self,
        suit: str,
        *,
        gates: Levels = _NO_LEVELS,
        walls: Levels = _NO_LEVELS,
        must_win: bool = True,
        loose: Iterable[tuple[int, int]] = (),
        states: int,
    ) -> Reply:
        """Searches one suit's game, with these (pile, level) loose besides the lowest cards.

        Can it move one of the gates, if there are any, and then be won, if it must? The caller
        sees to it that the game is sound for the position, as `refutation` does.
        """
        goal = CAN_WIN if not gates else CAN_OPEN_AND_WIN if must_win else CAN_OPEN
        answer, pile, spent = self._native.ask(
            goal, SUITS.index(suit), _by_pile(gates), _by_pile(walls), set(loose), states
        )
        can = None if answer == UNKNOWN else answer != NO
        return Reply(can, pile if can and gates else None, spent)


def _by_pile(levels: Levels) -> bytes:
    return bytes(levels.get(pile, 0) for pile in range(PILES))
