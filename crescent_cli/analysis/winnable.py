"""Deals that come with a proof that they can be won."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from crescent_cli.analysis import GRADES
from crescent_cli.analysis.grades import grade_of
from crescent_cli.analysis.seeds import seeds_from
from crescent_cli.formats.game import Game, deal
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.rules import parse_choice
from crescent_cli.game.view import Sight
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher

PATIENCE = 2000
"""The seeds in a row that may fail before the search gives up: some grades never come."""


def winnable_deals(
    seed: int | str | None = None,
    *,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
    sight: Sight | None = None,
    grade: str | None = None,
    solution: bool = False,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[str], object] | None = None,
) -> Iterator[Game]:
    """The deals that the solver wins, from `seed` upward or from a seed picked at random.

    Each is written with its computed grade, as `x-grade`; `grade` keeps only one of them. With
    `solution`, the game's moves are the winning line. `progress` is told each seed as it is tried.
    The deals end with the last seed, or after 2,000 seeds in a row that do not qualify. Wins
    and grades are those of the true cards, whatever `sight` the games are given.
    """
    searcher = Searcher(Budget.of(effort, time_limit, memory))
    flags = DealFlags(seed, dealer, mode, shuffles, rules, sight)
    return _winnable(flags, grade, searcher, solution, progress)


def first_winnable(
    flags: DealFlags,
    grade: str | None,
    searcher: Searcher,
    progress: Callable[[str], object] | None = None,
) -> Game | None:
    """The first of those deals; None if the search gives up, or is stopped."""
    return next(_winnable(flags, grade, searcher, progress=progress), None)


def _winnable(
    flags: DealFlags,
    grade: str | None,
    searcher: Searcher,
    solution: bool = False,
    progress: Callable[[str], object] | None = None,
) -> Iterator[Game]:
    """Not itself a generator, so that wrong arguments are refused at once."""
    wanted = None if grade is None else parse_choice(say("grade"), grade, GRADES)
    first = deal(**flags._asdict())

    def found() -> Iterator[Game]:
        misses = 0
        for seed in seeds_from(str(first.seed), str(first.dealer)):
            if misses == PATIENCE or searcher.is_stopped:
                return
            if progress:
                progress(seed)
            game = deal(**flags._replace(seed=seed)._asdict())
            start = game.start.copy(sight="all")
            graded = grade_of(start)
            misses += 1
            if wanted in (None, graded) and (win := searcher.search(start, shorten=solution).moves):
                misses = 0
                game = game.replace(own_keys={"x-grade": graded})
                yield game.replace(moves=win, expect="won") if solution else game

    return found()
