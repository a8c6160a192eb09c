"""How often `analyze` names the move that lost a game, and how long it takes.

The baseline is one search that decides nothing, which is what a single position can cost.
"""

import argparse
import statistics
import sys
import time

from casual import casual_game, hasty_game
from measuring import Table

from crescent_cli import analyze, autoplay, deal, solve


def undecided_search_seconds():
    runs = (timed(solve, deal(seed, shuffles=1).start) for seed in range(1, 10_000))
    return next(seconds for found, seconds in runs if found.verdict == "unknown")


def timed(call, *arguments):
    """By processor time: one search runs at a time, and other work disturbs the clock."""
    began = time.process_time()
    return call(*arguments), time.process_time() - began


def habits_game(seed):
    game = deal(seed)
    return game.replace(moves=autoplay(game.start, "habits", sight=2))


def post_mortems(table, name, games, baseline):
    runs = [timed(analyze, game) for game in games]
    runs = [run for run in runs if run[0].post_mortem.first_unwinnable is not None]
    lost = [analysis.post_mortem for analysis, _ in runs]
    gaps = [sum(each.verdict_at(at) == "unknown" for at in range(len(each.moves))) for each in lost]
    table.heading(
        f"analyze on {len(runs)} lost {name} games, against {baseline:.1f} s for one full search"
    )
    exact, note = gaps.count(0), f"{gaps.count(0)} of {len(lost)}"
    table.row("lost games with no gap", 100 * exact / len(lost), "%", at_least=90, note=note)
    if wide := [gap for gap in gaps if gap]:
        table.row("unknown positions in the others, median", statistics.median(wide), "")
    spent = [seconds for _, seconds in runs]
    times = ("median game", statistics.median(spent), 0.5), ("longest game", max(spent), 10)
    for which, seconds, target in times:
        note = f"{seconds / baseline:.1f} x the baseline"
        table.row(which, seconds, "s", at_most=target, note=note)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=100, help="the number of seeds (default 100)")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.count)
    table, baseline = Table(), undecided_search_seconds()
    post_mortems(table, "casual", map(casual_game, seeds), baseline)
    post_mortems(table, "`habits`", map(habits_game, seeds), baseline)
    post_mortems(table, "hasty", map(hasty_game, seeds), baseline)
    return table.missed


if __name__ == "__main__":
    sys.exit(bool(main()))
