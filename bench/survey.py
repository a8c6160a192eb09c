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
ROUNDS = 5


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


def timed(jobs, *spans):
    """A survey of each span of seeds, all at once. By the clock, so it needs two idle cores."""
    command = [*SURVEY, "--effort", "100000", "--jobs", str(jobs), "--seeds"]
    began = time.perf_counter()
    running = [subprocess.Popen([*command, span], stdout=subprocess.PIPE) for span in spans]
    printed = [each.communicate()[0] for each in running]
    if any(each.returncode for each in running):
        sys.exit(f"{command} failed")
    return time.perf_counter() - began, printed


def two_jobs_against_one(table, seeds):
    """Shared cores slow each other, so the baseline is what two separate surveys gain."""
    whole, halves = f"1-{seeds}", (f"1-{seeds // 2}", f"{seeds // 2 + 1}-{seeds}")
    rounds = []
    for _ in range(ROUNDS):
        (one, alone), (two, shared) = timed(1, whole), timed(2, whole)
        if alone != shared:
            sys.exit("one job and two gave different results")
        apart, _ = timed(1, *halves)
        rounds.append((one / two, one / apart, apart / two))
    jobs, separate, share = map(statistics.median, zip(*rounds, strict=True))
    table.heading(f"survey of {seeds:,} hard deals: speed, the median of {ROUNDS} rounds")
    table.row("two jobs against one", jobs, "x")
    table.row("two surveys of half each, against one", separate, "x")
    table.row("two jobs against those two surveys", share, "x", at_least=0.9)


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
