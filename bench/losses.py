"""How much `solve` leaves unknown, and what it decides in a second beside plain exhaustion.

With no arguments the positions are seeded: fresh deals, games played backwards from a win, and
casual games. Otherwise each argument is a JSON Lines file whose lines hold either a `position`,
with the keys of a game file and perhaps a known `verdict`, or the `seed` and `moves` of a hard
game, with the number of the move that loses it as `blunder`. A game without one must be won, and no
position on its way may be called lost.
"""

import argparse
import json
import random
import statistics
import sys
import threading
import time
from collections import Counter
from pathlib import Path

from casual import casual_position
from measuring import Table
from rewinding import Rewinder

from crescent_cli import Position, deal, solve
from crescent_cli.game.cards import SUITS
from crescent_cli.game.rules import RULE_SETS
from crescent_cli.native.meter import Meter
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.proofs.prover import Prover, Status
from crescent_cli.solver.proofs.prunings import NONE
from crescent_cli.solver.searcher import Searcher

MEMORY_BYTES = 1 << 30
STATES_ON_A_WINNING_LINE = 10_000
VERDICTS = {Status.WON: "winnable", Status.LOST: "unwinnable"}


def seeded_groups(seeds):
    for rules in ("basic", "transfer", "pysol"):
        yield f"after the last shuffle, {rules}", [casual_position(n, rules, 0) for n in seeds]
    for left, name in ((1, "one shuffle"), (2, "two shuffles")):
        yield f"after a shuffle, {name} left", [casual_position(n, "basic", left) for n in seeds]


def rewound(seed, most_piles, *, builds_only=False):
    """From 10 cards to all of them, in half as many piles at least, under any rule set."""
    rng = random.Random(seed)
    piles = rng.randint(most_piles // 2, most_piles)
    game = Rewinder(rng, rng.choice(list(RULE_SETS)), SUITS, piles)
    builds = rng.randint(10, 150)
    return (game.rewind(builds, 0, [0]) if builds_only else game.rewind(builds, seed % 4))[0]


def report_unknown(seeds):
    """Prints the share of each kind that stays unknown, and returns the number of failings.

    A share of 1% has a margin of 0.6 points in 1,000 deals, and of 0.3 in 5,000.
    """
    table = Table()
    few = seeds[: len(seeds) // 5]
    table.heading(f"left unknown, of {len(seeds):,} fresh deals and {len(few):,} other positions")
    fresh = [[deal(n, shuffles=shuffles).start for n in seeds] for shuffles in range(2)]
    built = [rewound(n, 16 if n % 2 else 4, builds_only=True) for n in few]
    played, tall = ([rewound(n, piles) for n in few] for piles in (16, 4))
    wrong = 0
    for name, positions, effort, most, is_winnable in (
        ("fresh deals with no shuffle", fresh[0], None, 1, False),
        ("fresh deals with one shuffle", fresh[1], None, 0.5, False),
        ("won by foundation moves alone", built, None, 0, True),
        ("played backwards from a win, effort 20,000", played, 20_000, 0.4, True),
        ("the same, in two to four tall piles", tall, 20_000, None, True),
    ):
        searcher = Searcher(Budget.of(effort, None, MEMORY_BYTES >> 20))
        verdicts = Counter(searcher.search(each, shorten=False).verdict for each in positions)
        note = f"{verdicts['winnable']} won, {verdicts['unwinnable']} lost"
        table.row(name, 100 * verdicts["unknown"] / len(positions), "%", at_most=most, note=note)
        wrong += is_winnable and verdicts["unwinnable"]
    return table.missed + wrong


def positions_of(record):
    """Every position of a recorded game, in order."""
    position = deal(record["seed"]).position()
    yield position.copy()
    for move in record["moves"]:
        position.play(move)
        yield position.copy()


def case_of(record):
    """A position, and its verdict if that is known."""
    if "blunder" in record:
        return list(positions_of(record))[record["blunder"]], "unwinnable"
    keys = dict(record["position"])
    return Position(shuffles_left=keys.pop("shuffles"), **keys), record.get("verdict")


def exhaust(position, seconds):
    meter = Meter()
    timer = threading.Timer(seconds, meter.stop)
    timer.start()
    status = Prover(position, meter, memory_bytes=MEMORY_BYTES, prunings=NONE).run(sys.maxsize)
    timer.cancel()
    return VERDICTS.get(status, "unknown")


def report(name, cases, seconds):
    """Prints a row, and returns the number of verdicts that contradict another."""
    verdicts, times, exhausted, wrong = Counter(), [], 0, 0
    for position, known in cases:
        began = time.process_time()
        verdict = solve(position, time_limit=seconds).verdict
        times.append(time.process_time() - began)
        plain = exhaust(position, seconds)
        verdicts[verdict] += 1
        exhausted += plain != "unknown"
        wrong += {verdict, plain, known} >= set(VERDICTS.values())
    print(
        f"{name:<36}{len(cases):>6}{verdicts['winnable']:>6}{verdicts['unwinnable']:>6}"
        f"{1 - verdicts['unknown'] / len(cases):>9.0%}{1000 * statistics.median(times):>11.1f}"
        f"{exhausted / len(cases):>12.0%}{wrong:>7}",
        flush=True,
    )
    return wrong


def check_wins(name, records):
    positions = [position for record in records for position in positions_of(record)]
    provers = (Prover(position, Meter(), memory_bytes=MEMORY_BYTES) for position in positions)
    wrong = sum(prover.run(STATES_ON_A_WINNING_LINE) is Status.LOST for prover in provers)
    print(f"{name}: {wrong} of {len(positions):,} positions on winning lines were called lost")
    return wrong


def report_file(path, seconds):
    records = [json.loads(line) for line in path.read_text().splitlines() if line.strip()]
    cases = [case_of(each) for each in records if each.keys() & {"position", "blunder"}]
    wins = [each for each in records if not each.keys() & {"position", "blunder"}]
    wrong = report(path.name, cases, seconds) if cases else 0
    return wrong + (check_wins(path.name, wins) if wins else 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="positions or games, as JSON Lines")
    parser.add_argument("--seconds", type=float, default=1, help="for each position (default 1)")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, default=50, help="the number of seeds (default 50)")
    parser.add_argument(
        "--deals", type=int, default=5000, help="for the unknown share (default 5000)"
    )
    options = parser.parse_args()
    print(f"{'':<36} cases   won  lost  decided  median ms  exhaustion  wrong")
    wrong = sum(report_file(path, options.seconds) for path in options.files)
    if not options.files:
        for name, positions in seeded_groups(range(options.first, options.first + options.count)):
            wrong += report(name, [(position, None) for position in positions], options.seconds)
        wrong += report_unknown(range(options.first, options.first + options.deals))
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
