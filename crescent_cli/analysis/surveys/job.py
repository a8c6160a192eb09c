"""The work of one deal, which is the same on any worker, near or far."""

from __future__ import annotations

import errno
from typing import NamedTuple

from crescent_cli import __version__
from crescent_cli.formats.game import deal
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher


class Terms(NamedTuple):
    """What holds for every deal of a survey."""

    dealer: str
    rules: str
    budget: Budget
    version: str = __version__


class Job(NamedTuple):
    terms: Terms
    seed: str
    counts: tuple[int, ...]
    """The numbers of shuffles to decide, the fewest first."""


class Outcome(NamedTuple):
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

    def carried_to(self, shuffles: int, states: int = 0) -> Outcome:
        return self._replace(shuffles=shuffles, states=states)


def run_job(job: Job) -> list[Outcome]:
    dealer, rules, budget, version = job.terms
    if version != __version__:
        reason = f"a worker has crescent {__version__}, but this survey runs on {version}"
        raise OSError(errno.EINVAL, reason)
    start = deal(job.seed, dealer=dealer, rules=rules).start
    searcher = Searcher(budget)
    outcomes: dict[int, Outcome] = {}
    for shuffles in job.counts:
        if shuffles in outcomes:
            continue
        solution = searcher.search(start.copy(shuffles_left=shuffles))
        moves = tuple(map(str, solution.moves))
        found = Outcome(
            job.seed, shuffles, solution.verdict, moves, solution.states, solution.limit
        )
        outcomes[shuffles] = found
        for other in filter(found.decides, job.counts):
            if other not in outcomes:
                outcomes[other] = found.carried_to(other)
            elif outcomes[other].verdict == "unknown":
                outcomes[other] = found.carried_to(other, outcomes[other].states)
    return [outcomes[shuffles] for shuffles in job.counts]
