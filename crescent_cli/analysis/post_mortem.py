"""Finds the move that lost a game.

Every position before a winnable one is winnable, and every position after a lost one is lost, so
the two can be told apart by bisection. A search that decides nothing costs its whole budget: the
bisections therefore run on small parts of it, and all of it goes only to the edge that is left.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING

from crescent_cli.errors import MoveError
from crescent_cli.game.moves import Move
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.game.position import Position
    from crescent_cli.solver.solution import Limit

_BISECTION_PARTS = (256, 16)


@dataclass(frozen=True, kw_only=True)
class PostMortem:
    """What is proved about a game's positions, each known by the number of moves before it.

    Positions up to `last_winnable` can be won, those from `first_unwinnable` on cannot, and any
    between them are unknown. Either is None where there is no such position.
    """

    last_winnable: int | None
    first_unwinnable: int | None
    winning_line: tuple[Move, ...] = field(repr=False)
    """Moves that win from `last_winnable`."""
    moves: tuple[Move, ...] = field(repr=False)
    """The moves that were played."""
    limit: Limit | None = None
    """What ended the last search that decided nothing, if any position is left unknown."""

    @property
    def better_move(self) -> Move | None:
        """A move that wins from `last_winnable`."""
        return self.winning_line[0] if self.winning_line else None

    @property
    def losing_move(self) -> Move | None:
        """Move number `first_unwinnable`, if the game was winnable just before it."""
        if self.last_winnable is None or self.first_unwinnable != self.last_winnable + 1:
            return None
        return self.moves[self.last_winnable]

    def verdict_at(self, at: int) -> str:
        """`winnable`, `unwinnable` or `unknown`, for the position after `at` moves."""
        if not 0 <= at <= len(self.moves):
            raise IndexError(f"no position {at}: the last is {len(self.moves)}")
        if self.last_winnable is not None and at <= self.last_winnable:
            return "winnable"
        if self.first_unwinnable is not None and at >= self.first_unwinnable:
            return "unwinnable"
        return "unknown"

    def to_json(self) -> dict[str, object]:
        return {
            "last_winnable": self.last_winnable,
            "first_unwinnable": self.first_unwinnable,
            "better_move": self.better_move and str(self.better_move),
        }


def post_mortem(
    start: Position,
    moves: Iterable[Move | str],
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> PostMortem:
    """Finds how long a game stayed winnable. The limits are `solve`'s, for each position."""
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    return Bisection(start, moves, searcher).conclude()


class Bisection:
    """Narrows down the stages of a game that are neither won nor lost.

    A stage is a stretch of positions joined by moves that can be taken back, which therefore
    share one verdict. `_won` is the last stage known to be winnable and `_lost` the first known
    to be lost; each starts just outside the game.
    """

    def __init__(self, start: Position, moves: Iterable[Move | str], searcher: Searcher) -> None:
        self._start, self._searcher = start.copy(), searcher
        self._moves: list[Move] = []
        self._firsts = [0]  # by stage: the number of its first position
        position = start.copy()
        for written in moves:
            move = position.copy().play(written)
            self._moves.append(move)
            if not position.is_reversible(move):
                self._firsts.append(len(self._moves))
            position.play(move)
        self._won, self._lost = -1, len(self._firsts)
        self._firsts.append(len(self._moves) + 1)
        self._line: Sequence[Move] = ()
        self._line_is_direct = True
        self._limit: Limit | None = None
        if position.result == "won":
            self._won = self._lost - 1
        elif position.result == "stuck":
            self._lost -= 1

    def know_start(self, verdict: str, line: Sequence[Move]) -> None:
        """Takes in what another search found for the starting position."""
        if verdict == "unwinnable":
            self._lost = 0
        elif verdict == "winnable" and self._won < 0:
            self._won = 0
            self._line, self._line_is_direct = [*self._way_back(0), *line], self._last(0) == 0
            self._carry_line()

    def conclude(self) -> PostMortem:
        for parts in _BISECTION_PARTS:
            self._bisect(parts)
        self._close_in()
        won = self._won >= 0
        if won and not self._line_is_direct:
            # A line that starts by taking moves back is poor advice, if there is another.
            solution = self._searcher.search(self._position(self._won), _BISECTION_PARTS[-1])
            self._line = solution.moves if solution.verdict == "winnable" else self._line
        first_lost = self._firsts[self._lost]
        return PostMortem(
            last_winnable=self._last(self._won) if won else None,
            first_unwinnable=first_lost if first_lost <= len(self._moves) else None,
            winning_line=tuple(self._line),
            moves=tuple(self._moves),
            limit=self._limit if self._won + 1 < self._lost else None,
        )

    def _bisect(self, parts: int) -> None:
        """Halves the gap on each side of the stages that this much search leaves unknown."""
        unknown: list[int] = []
        while True:
            unknown = [stage for stage in unknown if self._won < stage < self._lost]
            low, high = self._won, min(unknown, default=self._lost)
            if high - low < 2:
                low, high = max(unknown, default=self._won), self._lost
            if high - low < 2:
                return
            if self._search((low + high) // 2, parts) == "unknown":
                unknown.append((low + high) // 2)

    def _close_in(self) -> None:
        """Moves each edge inward until a search decides nothing there."""
        while self._won + 1 < self._lost and self._search(self._won + 1) != "unknown":
            pass
        # If a gap is left, this side can narrow it but hardly close it, and so is worth less.
        while self._won + 2 < self._lost and self._search(self._lost - 1, 4) == "unwinnable":
            pass

    def _search(self, stage: int, parts: int = 1) -> str:
        solution = self._searcher.search(self._position(stage), parts)
        if solution.verdict == "winnable":
            self._won, self._line, self._line_is_direct = stage, solution.moves, True
            self._carry_line()
        elif solution.verdict == "unwinnable":
            self._lost = stage
        else:
            self._limit = solution.limit
        return solution.verdict

    def _carry_line(self) -> None:
        """Wins later stages with no search, while the winning line survives the moves played."""
        position = self._position(self._won)
        while self._won + 1 < self._lost:
            played = self._moves[self._last(self._won)]
            position.play(played)
            line = next(
                (each for each in _mended(self._line, played) if _wins(position, each)), None
            )
            if line is None:
                return
            self._won += 1
            way_back = self._way_back(self._won)
            self._line = [*way_back, *line]
            self._line_is_direct &= not way_back
            position = _after(position, self._within(self._won))

    def _last(self, stage: int) -> int:
        return self._firsts[stage + 1] - 1

    def _position(self, stage: int) -> Position:
        return _after(self._start, islice(self._moves, self._last(stage)))

    def _within(self, stage: int) -> list[Move]:
        return self._moves[self._firsts[stage] : self._last(stage)]

    def _way_back(self, stage: int) -> list[Move]:
        """The moves from the last position of a stage to its first."""
        return [Move(card, target, source) for card, source, target in self._within(stage)[::-1]]


def _mended(line: Sequence[Move], played: Move) -> Iterator[Sequence[Move]]:
    """What might be left of a winning line once a move is played, perhaps out of its turn."""
    if played in line:
        index = line.index(played)
        yield [*line[:index], *line[index + 1 :]]
    for index, move in enumerate(line):
        if move[:2] == played[:2]:  # the card was to leave that pile later, and for elsewhere
            yield [*line[:index], Move(move.card, played.target, move.target), *line[index + 1 :]]
            return


def _after(position: Position, moves: Iterable[Move]) -> Position:
    position = position.copy()
    for move in moves:
        position.play(move)
    return position


def _wins(position: Position, line: Iterable[Move]) -> bool:
    try:
        return _after(position, line).result == "won"
    except MoveError:
        return False
