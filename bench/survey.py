"""`survey` against its searches alone, two jobs against one, and memory against the seeds."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import Table, cost

from crescent_cli import deal
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

SURVEY = [sys.executable, "-m", "crescent_cli", "survey", "--format", "json"]
MILLION = 1_000_000
ROUNDS = 7


def against_searches(table, first, count):
    """Processor time of the whole command, its worker and its file included."""
    seeds, searcher = range(first, first + count), Searcher(Budget.of())
    began = time.process_time()
    for seed in seeds:
        searcher.search(deal(seed).start, shorten=False)
    alone = 1000 * (time.process_time() - began) / count
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--seeds", f"{first}-{seeds[-1]}", "--jobs", "1", "-o", Path(folder, "survey")]
        whole = 1000 * cost([*SURVEY, *flags], saying='"deals"').seconds / count
    table.heading(f"survey of {count:,} hard deals, against dealing and searching them in a loop")
    table.row("time", whole / alone, "x", note=f"{whole:.1f} ms a deal against {alone:.1f}")


def timed(seeds, jobs):
    """By the clock, so it needs two idle cores."""
    command = [*SURVEY, "--seeds", f"1-{seeds}", "--effort", "100000", "--jobs", str(jobs)]
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - began, printed


def two_jobs_against_one(table, seeds):
    """A core's speed drifts by more than the target's margin, so they take turns several times."""
    rounds = [(timed(seeds, 1), timed(seeds, 2)) for _ in range(ROUNDS)]
    if any(alone != shared for (_, alone), (_, shared) in rounds):
        sys.exit("one job and two gave different results")
    ratios = sorted(one / two for (one, _), (two, _) in rounds)
    table.heading(f"survey of {seeds:,} hard deals, the median of {ROUNDS} rounds")
    note = f"from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    table.row("two jobs against one", statistics.median(ratios), "x", at_least=1.8, note=note)


def peak(seeds, path):
    """Of the largest process, with hardly any search: it is the bookkeeping that could grow."""
    command = [*SURVEY, "--seeds", f"1-{seeds}", "--effort", "1", "-o", path]
    return cost(command, saying=f'"deals": {seeds},').megabytes


def stretch(small, large, seeds):
    """Stands in for the file of a long survey, by repeating a real line under other seeds."""
    line = json.loads(small.read_text().splitlines()[0])
    with large.open("w") as file:
        file.writelines(json.dumps(line | {"seed": str(n)}) + "\n" for n in range(1, seeds + 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timed-seeds", type=int, default=2000)
    parser.add_argument("--long-seeds", type=int, default=50_000, help="try 1000000")
    parser.add_argument("--first-seed", type=int, default=1, help="of those timed with one job")
    asked = parser.parse_args()
    table = Table()
    against_searches(table, asked.first_seed, asked.timed_seeds)
    two_jobs_against_one(table, 5 * asked.timed_seeds)

    with tempfile.TemporaryDirectory() as folder:
        small, long, resumed = (Path(folder, name) for name in ("small", "long", "resumed"))
        base = peak(1000, small)
        table.heading(f"survey's memory, against {base:.0f} MB for 1,000 seeds")
        ratio = peak(asked.long_seeds, long) / base
        table.row(f"{asked.long_seeds:,} seeds", ratio, "x", at_most=1.1)
        stretch(small, resumed, MILLION - 1000)
        ratio = peak(MILLION, resumed) / base
        table.row("a million seeds, resumed for the last 1,000", ratio, "x", at_most=1.1)
    return table.missed


if __name__ == "__main__":
    sys.exit(bool(main()))
