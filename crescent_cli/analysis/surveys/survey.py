"""`survey`: the verdicts on a range of seeds."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from typing import BinaryIO

from crescent_cli.analysis.seeds import SeedRange
from crescent_cli.analysis.surveys.dispatch import Opener, run_tasks
from crescent_cli.analysis.surveys.known_verdicts import KnownVerdicts
from crescent_cli.analysis.surveys.results import Survey, Tally
from crescent_cli.analysis.surveys.survey_file import VERDICTS, open_survey_file
from crescent_cli.analysis.surveys.tasks import DealTask, Entry, SurveySettings
from crescent_cli.analysis.surveys.workers import (
    dask_pool,
    local_pool,
    require_dask,
    usable_cores,
)
from crescent_cli.game.dealing import default_rules, parse_dealer
from crescent_cli.game.rules import parse_rules, parse_shuffles
from crescent_cli.native.loader import UNCOMPILED_WARNING, is_compiled
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget


def survey(
    first_seed: int | str,
    last_seed: int | str,
    *,
    shuffles: int | Iterable[int] = 3,
    dealer: str | None = None,
    rules: str | None = None,
    output: str | os.PathLike[str] | BinaryIO | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int, int], object] | None = None,
) -> Survey:
    """Solve every seed from the first to the last, with each number of `shuffles`.

    The work goes to `jobs` processes, one a core by default, or to the Dask cluster whose
    `scheduler` has that address. As with `multiprocessing`, a script should make this call under
    `if __name__ == "__main__"`. `output` gets a JSON line for each verdict; given a path, a later
    call goes on from what is there. `progress` is told the seeds done and the seeds in all.
    """
    dealer = parse_dealer(dealer or "crescent")
    budget = Budget.of(effort, time_limit, memory)
    settings = SurveySettings(dealer, parse_rules(rules or default_rules(dealer)), budget)
    seeds = SeedRange.parse(first_seed, last_seed, dealer)
    counts = sorted(
        set(map(parse_shuffles, shuffles if isinstance(shuffles, Iterable) else [shuffles]))
    )
    if not counts:
        raise ValueError("shuffles must hold at least one number")
    open_pool = _opener(jobs, scheduler, seeds)

    known = KnownVerdicts(seeds, counts)
    with nullcontext() if output is None else open_survey_file(output, settings) as file:
        if file:
            known.take_in(file)
        verdicts, done = known.verdicts(), known.finished()
        if progress:
            progress(done, seeds.size)
        with closing(run_tasks(_tasks(settings, seeds, known), open_pool)) as ended:
            for entries in ended:
                revised = _revised(entries, known, seeds)
                if file:
                    file.append(entries + revised)
                verdicts.subtract((each.shuffles, "unknown") for each in revised)
                verdicts.update((each.shuffles, each.verdict) for each in entries + revised)
                done += 1
                if progress:
                    progress(done, seeds.size)
    return Survey(
        first_seed=seeds.seed(0),
        last_seed=seeds.seed(seeds.size - 1),
        dealer=dealer,
        rules=settings.rules,
        effort=budget.effort,
        time_limit=time_limit,
        version=settings.version,
        results=tuple(Tally(n, *(verdicts[n, verdict] for verdict in VERDICTS)) for n in counts),
    )


def _opener(jobs: int | None, scheduler: str | None, seeds: SeedRange) -> Opener:
    if jobs is not None and scheduler is not None:
        raise ValueError("jobs is for local processes: a scheduler has workers of its own")
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be at least 1, not {jobs}")
    if scheduler is not None:
        require_dask()
        return partial(dask_pool, scheduler)
    if not is_compiled():
        warnings.warn(UNCOMPILED_WARNING, RuntimeWarning, stacklevel=3)
    return partial(local_pool, min(jobs or usable_cores(), seeds.size))


def _tasks(settings: SurveySettings, seeds: SeedRange, known: KnownVerdicts) -> Iterator[DealTask]:
    for place in range(seeds.size):
        if counts := known.open_counts(place):
            yield DealTask(settings, seeds.seed(place), counts)


def _revised(entries: list[Entry], known: KnownVerdicts, seeds: SeedRange) -> list[Entry]:
    """The unknowns of an earlier run that these entries of one deal decide."""
    revised = []
    for shuffles in known.unknown_counts(seeds.place_of(entries[0].seed) or 0):
        deciding = [each for each in entries if each.decides(shuffles)]
        revised += [each.carried_to(shuffles) for each in deciding[:1]]
    return revised
