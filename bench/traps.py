"""Which traps lose games, for several players, and how many losing moves have no trap.

Finding the losing moves is nearly all the work, so `--keep` saves them for the next run.
"""

import argparse
import json
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from bench.casual import casual_game, natural_play
from bench.measuring import Table
from crescent_cli import autoplay, deal
from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.lessons import lesson_of, trap_of
from crescent_cli.analysis.lessons.remedies import SHORT
from crescent_cli.analysis.traps import OTHER, TRAPS
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

SHUFFLES = (3, 3, 6, 3, 2, 9)  # by seed, in turn; the two strong players always have 3
PLAYERS = {
    "hasty": lambda game, _: natural_play(game.start),
    "casual": lambda game, seed: casual_game(seed, shuffles=game.start.shuffles_left).moves,
    "greedy": lambda game, seed: autoplay(game.start, "greedy", seed=seed),
    "look-ahead": lambda game, seed: autoplay(game.start, "look-ahead", seed=seed),
    "habits": lambda game, _: autoplay(game.start, "habits", sight=2),
    "best": lambda game, seed: autoplay(game.start, "best", sight=1 + seed % 2, effort=100),
}


def played(player, seed, effort):
    """How a game ended; for a named loss, the moves up to the losing one, and a win from there."""
    shuffles = 3 if player in ("habits", "best") else SHUFFLES[seed % len(SHUFFLES)]
    game, searcher = deal(seed, shuffles=shuffles), Searcher(Budget.of(effort))
    bisection = Bisection(game.start, PLAYERS[player](game, seed), searcher)
    bisection.run()
    won, lost = bisection.last_winnable, bisection.first_unwinnable
    record = {"player": player, "seed": seed, "effort": effort, "shuffles": shuffles}
    if won is None or lost != won + 1:
        return record | {"is_lost": lost not in (None, 0)}
    win = searcher.search(bisection.position(won)).moves or bisection.line
    moves = bisection.moves[:lost]
    return record | {"is_lost": True, "moves": [*map(str, moves)], "win": [*map(str, win)]}


def records(players, seeds, effort, path):
    lines = path.read_text().splitlines() if path and path.exists() else []
    kept = {(each["player"], each["seed"], each["effort"]): each for each in map(json.loads, lines)}
    for player in players:
        for seed in seeds:
            if (player, seed, effort) not in kept:
                kept[player, seed, effort] = played(player, seed, effort)
                if path:
                    with path.open("a") as file:
                        print(json.dumps(kept[player, seed, effort]), file=file)
            yield kept[player, seed, effort]


def loss_in(record):
    """The position before the losing move, that move, and the win."""
    game = deal(record["seed"], shuffles=record["shuffles"]).replace(moves=record["moves"])
    before = game.position(game.move_count - 1)
    return before, game.moves[-1], [*map(before.copy().play, record["win"])]


def print_shares(counts):
    print(f"{'':20}" + "".join(f"{player:>12}" for player in counts))
    for trap in (*TRAPS, OTHER):
        shares = (each[trap] / max(each.total(), 1) for each in counts.values())
        print(f"{trap:20}" + "".join(f"{share:12.0%}" for share in shares))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=100, help="the number of seeds (default 100)")
    parser.add_argument("--effort", type=int, default=30_000, help="for each position")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=[*PLAYERS])
    parser.add_argument("--keep", type=Path, help="a file in which the games are kept")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.count)
    lost = [r for r in records(asked.players, seeds, asked.effort, asked.keep) if r["is_lost"]]
    named = [record for record in lost if "win" in record]
    searcher = Searcher(Budget.of(asked.effort))
    counts = {player: Counter() for player in (*asked.players, "all")}
    for record in named:
        trap = trap_of(*loss_in(record), searcher)
        counts[record["player"]][trap] += 1
        counts["all"][trap] += 1
    print_shares(counts)
    table = Table()
    table.heading("named losing moves that have a trap")
    for player, each in counts.items():
        games = sum(player in (record["player"], "all") for record in lost)
        share, note = 1 - each[OTHER] / max(each.total(), 1), f"{each.total()} named, {games} lost"
        table.row(player, 100 * share, "%", at_least=85, note=note)
    table.heading("the lessons of every fifth")
    lengths, seconds = [], []
    for loss in map(loss_in, named[::5]):
        began = time.process_time()
        lengths.append(len(lesson_of(*loss, searcher).play))
        seconds.append(time.process_time() - began)
    if lengths:
        short = 100 * sum(length <= SHORT for length in lengths) / len(lengths)
        table.row(f"better plays of at most {SHORT} moves", short, "%", note=f"of {len(lengths)}")
        table.row("median lesson", statistics.median(seconds), "s")
        table.row("longest lesson", max(seconds), "s")
    return table.missed


if __name__ == "__main__":
    sys.exit(bool(main()))
