"""`survey` against the first release, two jobs against one, and memory against the seeds."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import first_release
from measuring import Table, cost

SURVEY = [sys.executable, "-m", "crescent_cli", "survey", "--format", "json"]
MILLION = 1_000_000


def against_release(table, first, count):
    """Processor time of the whole command, its worker and its file included."""
    seconds = dict.fromkeys((first_release.compiled(), Path(__file__).resolve().parent.parent), 0)
    with tempfile.TemporaryDirectory() as folder:
        # They take turns, so that a busy spell hits both.
        for start in (first, first + count // 2):
            flags = ["--seeds", f"{start}-{start + count // 2 - 1}", "--jobs", "1"]
            for number, source in enumerate(seconds):
                command = [*SURVEY, *flags, "-o", Path(folder, str(number))]
                os.chdir(source)  # `python -m` takes the package from there; ours comes last
                seconds[source] += cost(command, saying='"deals"').seconds
    release, ours = (1000 * each / count for each in seconds.values())
    table.heading(f"survey of {count:,} hard deals, against the first release")
    note = f"{ours:.1f} ms a deal against {release:.1f}"
    table.row("time", ours / release, "x", at_most=0.2, note=note)


def timed(seeds, jobs):
    """By the clock, so it needs two idle cores."""
    command = [*SURVEY, "--seeds", f"1-{seeds}", "--effort", "100000", "--jobs", str(jobs)]
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - began, printed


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
    parser.add_argument("--first-seed", type=int, default=1, help="of those against the release")
    parser.add_argument("--release-only", action="store_true", help="measure nothing else")
    asked = parser.parse_args()
    table = Table()
    against_release(table, asked.first_seed, asked.timed_seeds)
    if asked.release_only:
        return table.missed

    table.heading(f"survey of {5 * asked.timed_seeds:,} hard deals")
    (one, alone), (two, shared) = (timed(5 * asked.timed_seeds, jobs) for jobs in (1, 2))
    if alone != shared:
        sys.exit("one job and two gave different results")
    table.row(
        "two jobs against one", one / two, "x", at_least=1.8, note=f"{one:.1f} s, {two:.1f} s"
    )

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
