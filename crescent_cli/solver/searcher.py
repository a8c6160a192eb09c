"""The `Searcher`: how far a search may go, what stops it, and what is known already."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from threading import Event
from typing import TypeVar, cast

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, is_won_by
from crescent_cli.native.loader import warn_if_uncompiled
from crescent_cli.native.meter import NO_ALARM, Meter
from crescent_cli.native.vocabulary import nanoseconds
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.solution import Solution, solution_for

Progress = Callable[[int], object]

_Result = TypeVar("_Result")
_NANOSECONDS_BETWEEN_REPORTS = 50_000_000
_MOST_SEARCHES = 2000


class _PastSearches:
    """The latest searches. Each gives what searching again would, so no answer depends on them."""

    def __init__(self) -> None:
        self._found: OrderedDict[tuple[str, bool], tuple[int, Solution]] = OrderedDict()

    def recall(self, position: Position, parts: int, shorten: bool) -> Solution | None:
        key = position.key(), shorten
        if key not in self._found:
            return None
        self._found.move_to_end(key)
        parts_then, solution = self._found[key]
        # A search with less to spend only ends sooner.
        is_futile = solution.verdict == "unknown" and parts > parts_then
        return solution if parts == parts_then or is_futile else None

    def keep(self, position: Position, parts: int, shorten: bool, solution: Solution) -> None:
        if solution.limit != "stopped":  # its silence proves nothing
            self._found[position.key(), shorten] = parts, solution
        if len(self._found) > _MOST_SEARCHES:
            self._found.popitem(last=False)


class KnownPositions:
    """The best that is known of the positions of one game. A verdict is never taken back.

    A win is noted for every position on its line. So hints that are followed need no search, and
    stay on one line instead of going round in circles.
    """

    def __init__(self) -> None:
        self._best: dict[str, Solution] = {}

    def about(self, position: Position) -> Solution | None:
        if not position.cards_left:
            return solution_for(position, "winnable")
        return self._best.get(position.key())

    def learn(self, position: Position, solution: Solution) -> None:
        known = self.about(position)
        if solution.moves:
            self._learn_line(position, solution.moves)
        elif not known or known.verdict == "unknown" or (solution.reason and not known.reason):
            self._best[position.key()] = solution

    def forget_lines(self) -> None:
        """Makes way for a line that no other is to cross."""
        self._best = {key: known for key, known in self._best.items() if not known.moves}

    def _learn_line(self, start: Position, line: Sequence[Move]) -> None:
        position = start.copy()
        for played, move in enumerate(line):
            known = self.about(position)
            # With the shorter line kept, each hint leaves fewer moves to win than the last.
            if not (known and 0 < len(known.moves) <= len(line) - played):
                self._best[position.key()] = solution_for(position, "winnable", line[played:])
            position.play(move)


class Searcher:
    """Searches positions one after another, each with the whole budget, and adds up the cost.

    `progress` is told the states so far, and setting `stop` ends a search from another thread.
    """

    def __init__(
        self, budget: Budget, progress: Progress | None = None, stop: Event | None = None
    ) -> None:
        self.budget = budget
        self.known = KnownPositions()
        """What its owner has told it. Hints keep to that, but no search goes by it."""
        self._past = _PastSearches()
        self._others: dict[Hashable, object] = {}
        self._progress = progress
        self._stop = stop
        self._states = 0
        self._began = time.perf_counter()

    def for_job(self, stop: Event, progress: Progress | None = None) -> Searcher:
        """A searcher that shares all that this one knows, and is stopped on its own.

        Only one of them may search at a time, and only one thread may add to `known`.
        """
        other = Searcher(self.budget, progress, stop)
        other.known, other._past, other._others = self.known, self._past, self._others
        return other

    def with_effort(self, most: int) -> Searcher:
        """A new searcher that is stopped with this one, and spends no more than so many states."""
        budget = self.budget._replace(effort=min(self.budget.states, most))
        return Searcher(budget, self._progress, self._stop)

    @property
    def is_stopped(self) -> bool:
        return self._stop is not None and self._stop.is_set()

    def search(self, position: Position, parts: int = 1, *, shorten: bool = True) -> Solution:
        """Searches with the budget, or with one of so many parts of it.

        Where only the verdict matters, `shorten=False` saves most of the cost of a win.
        """
        if solution := self._past.recall(position, parts, shorten):
            return solution
        solution = search_once(position, self.budget.divided(parts), shorten, self)
        self._past.keep(position, parts, shorten, solution)
        self.spend(solution.states)
        return solution

    def remembered(self, key: Hashable, find: Callable[[], _Result]) -> _Result:
        """What another kind of search gives, which must depend on the key and the budget alone."""
        if key in self._others:
            return cast(_Result, self._others[key])
        found = find()
        if len(self._others) >= _MOST_SEARCHES:
            self._others.clear()
        if not self.is_stopped:
            self._others[key] = found
        return found

    def spend(self, states: int) -> None:
        self._report(states)
        self._states += states

    def total(self, solution: Solution) -> Solution:
        """The solution, with the cost of all the searches so far."""
        return replace(solution, states=self._states, seconds=time.perf_counter() - self._began)

    def supervise(
        self,
        work: Callable[[], _Result],
        meter: Meter,
        seconds: float | None,
        *,
        is_reported: bool = False,
    ) -> _Result:
        """Stops the meter when time is up, when told to, or on an exception, which it raises.

        The work runs in this thread, without the GIL, and comes back here when an alarm rings.
        That is also when Python notices Ctrl-C.
        """
        deadline = NO_ALARM
        if seconds is not None:
            deadline = nanoseconds() + int(min(seconds * 1e9, NO_ALARM))

        def next_alarm() -> int:
            now = nanoseconds()
            if now >= deadline or self.is_stopped:
                meter.stop()
            return min(deadline, now + _NANOSECONDS_BETWEEN_REPORTS)

        def ring() -> int:
            if is_reported:
                self._report(meter.states)
            return next_alarm()

        meter.set_alarm(next_alarm(), ring)
        try:
            result = work()
        finally:
            meter.set_alarm(NO_ALARM, None)
        if meter.error:
            raise meter.error
        return result

    def _report(self, states: int) -> None:
        if self._progress:
            self._progress(self._states + states)


def search_once(position: Position, budget: Budget, shorten: bool, searcher: Searcher) -> Solution:
    """One search, whose win the plain engine replays."""
    from crescent_cli.solver.alternation import Alternation

    warn_if_uncompiled()
    meter, position = Meter(), position.copy(sight="all")
    alternation = Alternation(position, meter, budget, shorten)
    solution = searcher.supervise(alternation.run, meter, budget.time_limit, is_reported=True)
    if solution.limit == "time" and searcher.is_stopped:
        solution = replace(solution, limit="stopped")
    if solution.verdict == "winnable" and not is_won_by(position, solution.moves):
        raise RuntimeError("the solver's line does not win")
    return replace(solution, states=meter.states)
