"""Deals won in a given time each, and the length of the lines, beside an outside solver.

The outside solver is a program, or a C file to compile, that is called with FIRST_SEED LAST_SEED
SHUFFLES SECONDS and prints a JSON line a deal with its `seed`, `verdict` and `moves`.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from crescent_cli import deal, solve

Lengths = dict[int, int]  # of the winning line, by seed


def ours(seeds: range, shuffles: int, seconds: float | None) -> tuple[Lengths, list[float]]:
    solutions = {n: solve(deal(n, shuffles=shuffles).start, time_limit=seconds) for n in seeds}
    lengths = {n: len(each.moves) for n, each in solutions.items() if each.verdict == "winnable"}
    return lengths, [each.seconds for each in solutions.values()]


def theirs(program: Path, seeds: range, shuffles: int, seconds: float) -> Lengths:
    command = [str(each) for each in (program, seeds[0], seeds[-1], shuffles, seconds)]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    wins = [each for each in map(json.loads, output.splitlines()) if each["verdict"] == "winnable"]
    for win in wins:
        game = deal(win["seed"], shuffles=shuffles).replace(moves=win["moves"])
        if game.position().result != "won":
            raise SystemExit(f"the outside solver's line for seed {win['seed']} does not win")
    return {int(win["seed"]): len(win["moves"]) for win in wins}


def runnable(path: Path, folder: str) -> Path:
    if path.suffix != ".c":
        return path.resolve()
    program = Path(folder, path.stem)
    subprocess.run(["cc", "-O2", "-o", program, path, "-lm"], check=True)
    return program


def length_ratio(own: Lengths, other: Lengths) -> str:
    both = own.keys() & other.keys()
    if not both:
        return "no deal that both won"
    mine, its = (statistics.median(lengths[n] for n in both) for lengths in (own, other))
    return f"{mine:g} moves against {its:g}, {mine / its:.2f} times, on {len(both)} deals"


def compare(seeds: range, shuffles: int, limits: list[float], program: Path | None) -> None:
    print(f"\nShuffles: {shuffles}; deals won of {len(seeds)}")
    other = theirs(program, seeds, shuffles, 1) if program else {}
    if program:
        print(f"  outside solver at 1 s  {len(other):>5}")
    for seconds in [*limits, None] if shuffles == 3 else limits:
        own, times = ours(seeds, shuffles, seconds)
        label = "default effort" if seconds is None else f"{seconds:g} s"
        row = f"  ours at {label:<15}{len(own):>5}"
        row += f"  mean {1000 * statistics.mean(times):6.1f} ms, most {1000 * max(times):6.1f} ms"
        if other:
            row += f"  {len(own) / len(other):.2f} times its wins; {length_ratio(own, other)}"
        print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outside", type=Path, help="the solver to compare with")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=200, help="the number of seeds (default 200)")
    parser.add_argument("--shuffles", type=int, nargs="+", default=[3, 2, 1, 0])
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.01, 0.1])
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    solve(deal(100_000, shuffles=0).start, effort=20_000)  # loads the solver, off the clock
    with tempfile.TemporaryDirectory() as folder:
        program = options.outside and runnable(options.outside, folder)
        for shuffles in options.shuffles:
            compare(seeds, shuffles, options.seconds, program)


if __name__ == "__main__":
    main()
