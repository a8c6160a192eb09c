"""Finds where a game turned from winnable to lost.

Every position before a winnable one is winnable, and every position after a lost one is lost, so
the two can be told apart by bisection. A search that decides nothing costs its whole budget: the
bisections therefore run on small parts of it, and all of it goes only to the edges that are left.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from crescent_cli.analysis.mending import Line, after, mended, way_back
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Limit

_PARTS = (256, 16)


class Bisection:
    """Narrows down the stages of a game that are neither won nor lost.

    A stage is a stretch of positions joined by moves that can be taken back, which therefore
    share one verdict. `_won` is the last stage known to be winnable and `_lost` the first known
    to be lost; each starts just outside the game.
    """

    def __init__(self, start: Position, moves: Iterable[Move | str], searcher: Searcher) -> None:
        self._start, self.searcher = start.copy(), searcher
        self.moves: list[Move] = []
        self._firsts = [0]  # by stage: the number of its first position
        position = start.copy()
        for written in moves:
            move = position.copy().play(written)
            self.moves.append(move)
            if not position.is_reversible(move):
                self._firsts.append(len(self.moves))
            position.play(move)
        self._won, self._lost = -1, len(self._firsts)
        self._firsts.append(len(self.moves) + 1)
        self._limit: Limit | None = None
        self.line: Line = ()
        """A win from `last_winnable`."""
        if position.result == "won":
            self._won = self._lost - 1
        elif position.result == "stuck":
            self._lost -= 1

    @property
    def last_winnable(self) -> int | None:
        return self._last(self._won) if self._won >= 0 else None

    @property
    def first_unwinnable(self) -> int | None:
        first = self._firsts[self._lost]
        return first if first <= len(self.moves) else None

    @property
    def limit(self) -> Limit | None:
        return self._limit if self._has_gap() else None

    def position(self, at: int) -> Position:
        return after(self._start, islice(self.moves, at))

    def know_start(self, verdict: str, line: Sequence[Move]) -> None:
        """Takes in what is known of the starting position."""
        if verdict == "unwinnable":
            self._lost = 0
        elif verdict == "winnable" and self._won < 0:
            self._know_win(0, 0, line)

    def run(self) -> None:
        for parts in _PARTS:
            self._bisect(parts)
        # Whoever asks `solve` about an edge of the gap must learn nothing new.
        while self._has_gap() and (
            self._decide(self._won + 1, self._firsts[self._won + 1])
            or self._decide(self._lost - 1, self._last(self._lost - 1))
        ):
            self._bisect(_PARTS[-1])

    def _has_gap(self) -> bool:
        return self._won + 1 < self._lost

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
            stage = (low + high) // 2
            if not self._decide(stage, self._last(stage), parts):
                unknown.append(stage)

    def _decide(self, stage: int, at: int, parts: int = 1) -> bool:
        solution = self.searcher.search(self.position(at), parts, shorten=False)
        if solution.verdict == "winnable":
            self._know_win(stage, at, solution.moves)
        elif solution.verdict == "unwinnable":
            self._lost = stage
        else:
            self._limit = solution.limit
        return solution.verdict != "unknown"

    def _know_win(self, stage: int, at: int, line: Sequence[Move]) -> None:
        """Wins later stages too, with no search, while the line survives the moves played."""
        position = self.position(at)
        rest: Line | None = tuple(line)
        while rest is not None:
            within = self.moves[at : self._last(stage)]
            self._won, self.line = stage, (*way_back(within), *rest)
            if not self._has_gap():
                return
            stage, at = stage + 1, self._firsts[stage + 1]
            position = after(position, [*within, self.moves[at - 1]])
            rest = mended(self.line, self.moves[at - 1], position)

    def _last(self, stage: int) -> int:
        return self._firsts[stage + 1] - 1
