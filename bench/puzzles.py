"""How varied puzzles are, and how quickly they come.

Run from the project's root: python -m bench.puzzles
"""

import argparse
import statistics
import sys
from collections import Counter
from time import process_time

from bench.measuring import Table
from crescent_cli import Puzzle, puzzle, solve
from crescent_cli.analysis.traps import TRAPS


def timed(table: Table, seeds: range, theme: str | None) -> list[Puzzle]:
    found, times, solving = [], [], []
    for seed in seeds:
        began = process_time()
        found.append(puzzle(seed, theme=theme))
        times.append(process_time() - began)
        solving.append(solve(found[-1].game.start).seconds)
    ratio = f"on average, {sum(times) / sum(solving):.0f} times a `solve` of its deal"
    table.heading(f"{len(seeds)} puzzles on {theme or 'any theme'}")
    table.row("median time", statistics.median(times), "s", note=ratio)
    table.row("longest time", max(times), "s", at_most=2)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=100, help="of seeds; a third for each theme")
    options, table = parser.parse_args(), Table()
    seeds = range(options.first, options.first + options.count)
    puzzle(100_000)  # loads the network
    found = timed(table, seeds, None)
    for theme, count in Counter(each.theme for each in found).most_common():
        table.row(theme, 100 * count / len(found), "%", at_most=40)
    others = statistics.fmean(not each.natural_move.is_shuffle for each in found)
    table.row("not about a shuffle", 100 * others, "%", at_least=40)
    choices = [len(each.position.legal_moves()) for each in found]
    table.row("legal moves, median", statistics.median(choices), "")
    table.row("moves of a solution, mean", statistics.fmean(len(p.solution) for p in found), "")
    for theme in TRAPS:
        timed(table, seeds[: len(seeds) // 3], theme)
    sys.exit(table.missed > 0)


if __name__ == "__main__":
    main()
