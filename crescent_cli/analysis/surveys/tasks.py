"""The work of one deal, which is the same on any worker, near or far."""

from __future__ import annotations

import errno
from functools import cache
from typing import NamedTuple

from crescent_cli.analysis.surveys.entries import Case, Entry
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, position_on
from crescent_cli.game.rules import Rules
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import base_heights
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.version import __version__

# There are few moves, and a pickle holds a shared string once.
_written = cache(Move.__str__)


class SurveySettings(NamedTuple):
    """What holds for every deal of a survey."""

    dealer: str
    budget: Budget
    certify: bool = False
    version: str = __version__


class DealTask(NamedTuple):
    seed: str
    cases: tuple[Case, ...]
    """Those to decide, the least generous first: a win there holds for the rest."""
    uncertified: tuple[Case, ...] = ()
    """Those that an earlier run proved lost, and that lack only a certificate."""


class DealSolver:
    def __init__(self, settings: SurveySettings) -> None:
        if settings.version != __version__:
            reason = say(
                "a worker has crescent {theirs}, but this survey runs on {ours}",
                theirs=__version__,
                ours=settings.version,
            )
            raise OSError(errno.EPROTO, reason)
        self._settings, self._searcher = settings, Searcher(settings.budget)

    def run(self, task: DealTask) -> list[Entry]:
        piles = deal_piles(task.seed, self._settings.dealer)
        entries: dict[Case, Entry] = {}
        for case in task.cases:
            if case in entries:
                continue
            found = entries[case] = self._search(task.seed, piles, case)
            for other in task.cases:
                before = entries.get(other)
                if (before is None or before.verdict == "unknown") and found.decides(other):
                    entries[other] = found.carried_to(other, before.states if before else 0)
        lost = [Entry(task.seed, case, "unwinnable", carried=True) for case in task.uncertified]
        every = [*(entries[case] for case in task.cases), *lost]
        return self._certified(every, piles) if self._settings.certify else every

    def _search(self, seed: str, piles: list[list[str]], case: Case) -> Entry:
        solution = self._searcher.search(_start(piles, case), shorten=False)
        moves = tuple(map(_written, solution.moves))
        return Entry(seed, case, solution.verdict, moves, solution.states, solution.limit)

    def _certified(self, entries: list[Entry], piles: list[list[str]]) -> list[Entry]:
        """The most generous loss goes first: its certificate serves those that it decides."""
        from crescent_cli.solver.evidence.certificates import certify

        dealer = self._settings.dealer
        done: list[Entry] = []
        for entry in reversed(entries):
            if entry.verdict == "unwinnable":
                made = (each.certificate for each in done if each.decides(entry.case))
                certificate = next(filter(None, made), None) or certify(
                    _start(piles, entry.case), self._searcher, seed=entry.seed, dealer=dealer
                )
                entry = entry._replace(certified=True, certificate=certificate)
            done.append(entry)
        return done[::-1]


def _start(piles: list[list[str]], case: Case) -> Position:
    # Not by way of `deal`: its checks would cost a tenth of a hard deal's search.
    return position_on(Table(piles, base_heights(), case.shuffles, Rules.of(case.rules)))
