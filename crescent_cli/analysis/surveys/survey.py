"""`survey`: the verdicts on many seeds."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import closing, nullcontext
from functools import partial
from typing import BinaryIO

from crescent_cli.analysis.seeds import SeedList
from crescent_cli.analysis.surveys.cluster import cluster_pool, require_dask
from crescent_cli.analysis.surveys.dispatch import Opener, run_tasks
from crescent_cli.analysis.surveys.entries import VERDICTS, Case, allows, parse_rules_list
from crescent_cli.analysis.surveys.known_verdicts import KnownVerdicts
from crescent_cli.analysis.surveys.processes import process_pool, usable_cores
from crescent_cli.analysis.surveys.results import Survey, Tally
from crescent_cli.analysis.surveys.survey_file import open_survey_file
from crescent_cli.analysis.surveys.tasks import SurveySettings
from crescent_cli.game.dealing import default_rules, parse_dealer
from crescent_cli.game.rules import parse_shuffles
from crescent_cli.native.loader import warn_if_uncompiled
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget


def survey(
    first_seed: int | str | None = None,
    last_seed: int | str | None = None,
    *,
    seeds: str | Iterable[int | str] | None = None,
    shuffles: int | Iterable[int] = 3,
    dealer: str | None = None,
    rules: str | Iterable[str] | None = None,
    output: str | os.PathLike[str] | BinaryIO | None = None,
    certify: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int, int], object] | None = None,
) -> Survey:
    """Solve every seed from the first to the last, with each of `rules` and of `shuffles`.

    `seeds` takes the place of those two: any seeds, or text such as "3,17,40-50". The work goes
    to `jobs` processes, one a core by default, or to the Dask cluster whose `scheduler` has that
    address. As with `multiprocessing`, a script should make this call under
    `if __name__ == "__main__"`. `output` gets a JSON line for each verdict, and with `certify` a
    certificate for each loss; given a path, a later call goes on from what is there. `progress`
    is told the seeds done and the seeds in all.
    """
    dealer = parse_dealer(dealer or "crescent")
    budget = Budget.of(effort, time_limit, memory)
    settings = SurveySettings(dealer, budget, certify and output is not None)
    names = parse_rules_list(rules or default_rules(dealer))
    chosen = _seed_list(first_seed, last_seed, seeds, dealer)
    cases = _cases(names, shuffles if isinstance(shuffles, Iterable) else [shuffles])
    open_pool = _opener(settings, jobs, scheduler, chosen.size)

    known = KnownVerdicts(chosen, _least_generous_first(cases), settings.certify)
    with nullcontext() if output is None else open_survey_file(output, settings, names) as file:
        if file:
            known.take_in(file)
        verdicts, done = known.verdicts(), known.finished()
        if progress:
            progress(done, chosen.size)
        with closing(run_tasks(known.tasks(), open_pool)) as ended:
            for entries in ended:
                revised = known.revised_by(entries)
                if file:
                    file.append(entries + revised)
                for entry in revised:
                    verdicts[entry.case, "unknown"] -= 1
                for entry in entries + revised:
                    verdicts[entry.case, entry.verdict] += 1
                done += 1
                if progress:
                    progress(done, chosen.size)
    tallies = (
        Tally(case.shuffles, rules=case.rules, **{each: verdicts[case, each] for each in VERDICTS})
        for case in cases
    )
    return Survey(
        first_seed=chosen.first,
        last_seed=chosen.last,
        dealer=dealer,
        rules=names[0],
        effort=budget.effort,
        time_limit=time_limit,
        version=settings.version,
        results=tuple(tallies),
    )


def _seed_list(
    first: int | str | None,
    last: int | str | None,
    seeds: str | Iterable[int | str] | None,
    dealer: str,
) -> SeedList:
    if seeds is None and first is not None and last is not None:
        return SeedList([(first, last)], dealer)
    if seeds is not None and first is None and last is None:
        return SeedList.parse(seeds, dealer)
    raise TypeError("give either first_seed and last_seed, or seeds")


def _cases(names: list[str], shuffles: Iterable[int]) -> list[Case]:
    counts = sorted(set(map(parse_shuffles, shuffles)))
    if not counts:
        raise ValueError(say("shuffles must hold at least one number"))
    return [Case(name, count) for name in names for count in counts]


def _least_generous_first(cases: list[Case]) -> list[Case]:
    names = {case.rules for case in cases}
    return sorted(cases, key=lambda case: sum(allows(case.rules, other) for other in names))


def _opener(
    settings: SurveySettings, jobs: int | None, scheduler: str | None, seeds: int
) -> Opener:
    if jobs is not None and scheduler is not None:
        raise ValueError(say("jobs is for local processes: a scheduler has workers of its own"))
    if jobs is not None and jobs < 1:
        raise ValueError(say("jobs must be at least 1, not {jobs}", jobs=jobs))
    if scheduler is not None:
        require_dask()
        return partial(cluster_pool, settings, scheduler)
    warn_if_uncompiled()
    return partial(process_pool, settings, min(jobs or usable_cores(), seeds))
