"""How fast wins are found, beside the yardstick, and under house rules.

    python -m bench.wins [yardstick] [shortening] [rules]

The yardstick, `yardstick.c`, is a plain best-first search. It needs a C compiler.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from bench.measuring import Table
from crescent_cli import Position, deal, solve
from crescent_cli.game.rules import OPTIONS, all_rules
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

Lengths = dict[int, int]  # of the winning line, by seed


def yardstick_wins(program: Path, seeds: range, shuffles: int) -> Lengths:
    command = [str(each) for each in (program, seeds[0], seeds[-1], shuffles, 1)]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    wins = [each for each in map(json.loads, output.splitlines()) if each["verdict"] == "winnable"]
    for win in wins:
        game = deal(win["seed"], shuffles=shuffles).replace(moves=win["moves"])
        if game.position().result != "won":
            sys.exit(f"the yardstick's line for seed {win['seed']} does not win")
    return {int(win["seed"]): len(win["moves"]) for win in wins}


def our_wins(seeds: range, shuffles: int, seconds: float) -> tuple[Lengths, list[float]]:
    """Also the milliseconds of processor time that each call took."""
    lengths, times = {}, []
    for seed in seeds:
        start, began = deal(seed, shuffles=shuffles).start, process_time()
        if moves := solve(start, time_limit=seconds).moves:
            lengths[seed] = len(moves)
        times.append(1000 * (process_time() - began))
    return lengths, times


def median_lengths(ours: Lengths, theirs: Lengths) -> str:
    if not (both := ours.keys() & theirs.keys()):
        return ""
    mine, its = (statistics.median(lengths[n] for n in both) for lengths in (ours, theirs))
    return f"{mine:g} moves against {its:g}"


def against_yardstick(table: Table, seeds: range, shuffle_counts: list[int]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "yardstick"), Path(__file__).with_name("yardstick.c")
        subprocess.run(["cc", "-O2", "-o", program, source, "-lm"], check=True)
        for shuffles in shuffle_counts:
            table.heading(f"Deals won of {len(seeds)}, with {shuffles} shuffles")
            theirs = yardstick_wins(program, seeds, shuffles)
            table.row("the yardstick, in 1 s", len(theirs), "")
            for limit in (1, 3, 10, 100):
                ours, times = our_wins(seeds, shuffles, limit / 1000)
                target = len(theirs) if shuffles > 1 else None
                note = median_lengths(ours, theirs)
                table.row(
                    f"solve, limited to {limit} ms", len(ours), "", at_least=target, note=note
                )
                if limit == 1:
                    slow = statistics.quantiles(times, n=10)[-1]
                    note = f"median {statistics.median(times):.2f}"
                    table.row(
                        "nine in ten of those calls, within", slow, "ms", at_most=1.5, note=note
                    )


def with_and_without_shortening(table: Table, seeds: range) -> None:
    table.heading("A hard deal: dealt, searched and replayed, in processor time")
    for name, shorten in (("without shortening", False), ("with shortening", True)):
        searcher, began = Searcher(Budget.of()), process_time()
        lengths = [len(searcher.search(deal(n).start, shorten=shorten).moves) for n in seeds]
        note = f"{statistics.mean(filter(None, lengths)):.1f} moves"
        table.row(name, 1000 * (process_time() - began) / len(seeds), "ms", note=note)


def percent(verdicts: tuple[str, ...], positions: list[Position]) -> float:
    searcher = Searcher(Budget.of())
    found = (searcher.search(position, shorten=False).verdict for position in positions)
    return 100 * statistics.mean(verdict in verdicts for verdict in found)


def under_house_rules(table: Table, seeds: range) -> None:
    table.heading(f"Hard deals decided, of {len(seeds)}")
    for option in OPTIONS:
        rules = "basic+to-twin+free-base" if option == "free-base" else f"basic+{option}"
        starts = [deal(seed, rules=rules).start for seed in seeds]
        table.row(rules, percent(("winnable", "unwinnable"), starts), "%", at_least=95)
    groups = ([deal(n).start.copy(rules=rules) for n in seeds[:20]] for rules in all_rules())
    worst = min(percent(("winnable",), starts) for starts in groups)
    table.row("won of 20, under the worst combination", worst, "%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help="yardstick, shortening, rules (default all)")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=200, help="the number of seeds (default 200)")
    parser.add_argument("--shuffles", type=int, nargs="+", default=[3, 2], help="for the yardstick")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    table = Table()
    parts = {
        "yardstick": lambda: against_yardstick(table, seeds, options.shuffles),
        "shortening": lambda: with_and_without_shortening(table, seeds),
        "rules": lambda: under_house_rules(table, seeds),
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    solve(deal(100_000, shuffles=0).start, effort=20_000)  # loads the solver, off the clock
    for part in options.parts or parts:
        parts[part]()
    sys.exit(table.missed > 0)


if __name__ == "__main__":
    main()
