"""How often `analyze` names the move that lost a casual game, and how long it takes.

The baseline is one search that decides nothing, which is what a single position can cost.
"""

import argparse
import statistics
import sys
import time

from casual import casual_game
from measuring import Table

from crescent_cli import analyze, deal, solve


def undecided_search_seconds():
    solutions = (solve(deal(seed, shuffles=0).start) for seed in range(1, 1000))
    return next(each.seconds for each in solutions if each.verdict == "unknown")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50, help="the number of seeds (default 50)")
    count = parser.parse_args().count
    baseline, times, gaps = undecided_search_seconds(), [], []
    for game in map(casual_game, range(1, count + 1)):
        began = time.perf_counter()
        found = analyze(game).post_mortem
        times.append(time.perf_counter() - began)
        gaps.append(sum(found.verdict_at(at) == "unknown" for at in range(game.move_count + 1)))

    table = Table()
    table.heading(f"analyze on {count} casual games, against {baseline:.1f} s for one full search")
    table.row("games with no position left unknown", 100 * gaps.count(0) / count, "%")
    if wide := [gap for gap in gaps if gap]:
        table.row("unknown positions in the others, median", statistics.median(wide), "")
    for what, seconds in (("median", statistics.median(times)), ("longest", max(times))):
        note = f"{seconds / baseline:.1f} x the baseline"
        table.row(f"{what} game", seconds, "s", at_most=10 if what == "median" else None, note=note)
    return table.missed


if __name__ == "__main__":
    sys.exit(bool(main()))
