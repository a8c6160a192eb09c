"""What a bot leans on, beside copying a position to try a move."""

import random
import timeit
from time import process_time

from measuring import Table

from crescent_cli import deal


def random_steps(rules):
    """Positions from random games, each with a legal move."""
    for seed in range(1, 61):
        position, chance = deal(seed, rules=rules).start, random.Random(seed)
        for _ in range(60):
            if legal := position.legal_moves():
                move = chance.choice(legal)
                yield position.copy(), move
                position.play(move)


def play_and_undo(position, move):
    position.play(move)
    position.undo()


def microseconds(work, steps):
    runs = timeit.repeat(lambda: [work(*step) for step in steps], timer=process_time, number=1)
    return 1e6 * min(runs) / len(steps)


WORK = {
    "copy and play": lambda position, move: position.copy().play(move),
    "play and undo": play_and_undo,
    "legal_moves()": lambda position, _: position.legal_moves(),
}

if __name__ == "__main__":
    table = Table()
    for rules in ("basic", "transfer", "pysol"):
        table.heading(f"On positions from random games under {rules} rules")
        steps = list(random_steps(rules))
        times = {name: microseconds(work, steps) for name, work in WORK.items()}
        for name, time in times.items():
            table.row(name, time, "us", note=f"{time / times['copy and play']:.2f} x copy and play")
