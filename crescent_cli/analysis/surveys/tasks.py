"""The work of one deal, which is the same on any worker, near or far."""

from __future__ import annotations

import errno
from typing import NamedTuple

from crescent_cli.formats.game import deal
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.version import __version__


class SurveySettings(NamedTuple):
    """What holds for every deal of a survey."""

    dealer: str
    rules: str
    budget: Budget
    version: str = __version__


class DealTask(NamedTuple):
    settings: SurveySettings
    seed: str
    counts: tuple[int, ...]
    """The numbers of shuffles to decide, the fewest first."""


class Entry(NamedTuple):
    """The verdict on one deal with one number of shuffles: a line of a survey's file."""

    seed: str
    shuffles: int
    verdict: str
    moves: tuple[str, ...] = ()
    states: int = 0
    """0 for a verdict carried over from another number of shuffles."""
    limit: str | None = None

    def decides(self, shuffles: int) -> bool:
        """A win holds wherever its line has enough shuffles, and a loss holds with fewer."""
        if self.verdict == "winnable":
            return shuffles >= (self.moves.count("shuffle") if self.moves else self.shuffles)
        return self.verdict == "unwinnable" and shuffles <= self.shuffles

    def carried_to(self, shuffles: int, states: int = 0) -> Entry:
        return self._replace(shuffles=shuffles, states=states)


def run_task(task: DealTask) -> list[Entry]:
    dealer, rules, budget, version = task.settings
    if version != __version__:
        reason = f"a worker has crescent {__version__}, but this survey runs on {version}"
        raise OSError(errno.EINVAL, reason)
    start = deal(task.seed, dealer=dealer, rules=rules).start
    searcher = Searcher(budget)
    entries: dict[int, Entry] = {}
    for shuffles in task.counts:
        if shuffles in entries:
            continue
        solution = searcher.search(start.copy(shuffles_left=shuffles))
        moves = tuple(map(str, solution.moves))
        found = Entry(task.seed, shuffles, solution.verdict, moves, solution.states, solution.limit)
        entries[shuffles] = found
        for other in filter(found.decides, task.counts):
            if other not in entries:
                entries[other] = found.carried_to(other)
            elif entries[other].verdict == "unknown":
                entries[other] = found.carried_to(other, entries[other].states)
    return [entries[shuffles] for shuffles in task.counts]
