"""Fits the solver's or the adviser's network by self-play on random deals, and writes it.

Greedy games are played with the weights so far, and each position is moved towards what the rest
of its game showed. Needs the `fit` extra. Run from the project's root: python -m bench.fit solver
The adviser's games end with the solver's weights, so it is fitted second.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import argparse
import sys
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from Cython.Build.Cythonize import main as cythonize

from bench.network import Lessons, Network
from bench.terms import ALL_SEEN, SOME_UNSEEN, Layout
from crescent_cli.native.board import (
    BOARD,
    FILL_ANY,
    FILL_KING,
    FREE_BASE,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    TO_PILE,
    TO_TWIN,
    TOP_TO_BOTTOM,
)
from crescent_cli.solver.unseen.looking_ahead import LOOK
from crescent_cli.solver.wins.leaps import RETURNS, TRANSFERS
from crescent_cli.solver.wins.plans import Plan
from crescent_cli.solver.wins.weights import UNSEEN_WEIGHTS, aligned, fitted_weights
from tools.join import join

GAMES_A_ROUND = 500
BATCH = 1024
RATE = 0.003  # at first; it falls evenly to almost nothing
TRACE = 0.9  # the lambda of TD(lambda)
PLAN = Plan(move_cost=600, noise=24, floor=-3000)
CASUAL_SHARE = 0.15  # of games start where a casual player left off, as hints do
BACKWARD_SHARE = 0.06  # start from a won game played backwards, which has tall piles
SHUFFLE_COUNTS = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
RULE_BITS = (0,) * 42 + (TOP_TO_BOTTOM,) * 3 + (REVERSE,) * 3 + (FILL_ANY, FILL_KING)
BLIND_TRACE = 0.85
BLIND_SHUFFLE_COUNTS = (0, 1, 1, 2, 2, 2, *[3] * 10, 4, 5, 6, 6, 7, 9)
BLIND_RULE_BITS = (*RULE_BITS, *[TO_TWIN] * 8, TO_TWIN | TO_PILE, TO_TWIN | TO_PILE | FREE_BASE)
DECK = np.array(
    [16 * suit + rank for suit in range(4) for rank in (*range(1, 14), *range(2, 13))], np.uint8
)


Results = dict[int | str, dict[int, list[int]]]
"""By sight and shuffles: the extra moves of each win, and -1 for each loss."""


def compiled(module: str, folder: Path) -> ModuleType:
    source, text = folder / f"{module}_compiled.pyx", join(f"bench.{module}")
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.write_text(text, encoding="utf-8")
    os.environ["CFLAGS"] = "-O3 -g0 -fwrapv"
    cythonize(["-i", "-q", str(source)])
    sys.path.insert(0, str(folder))
    return __import__(source.stem)


def random_deal(random: np.random.Generator, shuffles: tuple, rules: tuple) -> bytes:
    board = bytearray(BOARD)
    board[:96] = random.permutation(DECK).tobytes()
    board[PLACES:SHUFFLES] = bytes([*range(6, 97, 6), 1, 1, 1, 1, 13, 13, 13, 13])
    board[SHUFFLES] = shuffles[random.integers(len(shuffles))]
    board[RULES] = rules[random.integers(len(rules))]
    return bytes(board)


def play_seeing(
    selfplay: ModuleType, weights: memoryview, random: np.random.Generator, results: Results
) -> tuple:
    notebook = selfplay.Notebook(GAMES_A_ROUND)
    player = selfplay.Player(weights, notebook, int(random.integers(2**62)))
    for _ in range(GAMES_A_ROUND):
        board = dealt = random_deal(random, SHUFFLE_COUNTS, RULE_BITS)
        luck = random.random()
        if luck < CASUAL_SHARE:
            board = player.dawdled(dealt)
        elif luck < CASUAL_SHARE + BACKWARD_SHARE:
            board = player.unplayed(dealt[SHUFFLES])
        extra_moves = player.play(board, tuple(PLAN), TRACE)
        if board == dealt and not board[RULES]:
            results["all"][board[SHUFFLES]].append(extra_moves)
    return notebook.lessons()


def play_blind(
    selfplay: ModuleType, weights: memoryview, random: np.random.Generator, results: Results
) -> tuple:
    notebook = selfplay.Notebook(GAMES_A_ROUND)
    player = selfplay.BlindPlayer(fitted_weights(), weights, notebook, int(random.integers(2**62)))
    for _ in range(GAMES_A_ROUND):
        board = random_deal(random, BLIND_SHUFFLE_COUNTS, BLIND_RULE_BITS)
        sight, is_casual = int(random.integers(1, 3)), random.random() < CASUAL_SHARE
        game = selfplay.BlindGame(board, sight)
        if is_casual:
            player.dawdle(game)
        player.tune(*blind_plans(board[RULES]))
        extra_moves = player.play(game, BLIND_TRACE)
        if not is_casual and not board[RULES] and board[SHUFFLES] in (2, 3, 6):
            results[sight][board[SHUFFLES]].append(extra_moves)
    return notebook.lessons()


@cache
def blind_plans(rule_bits: int) -> tuple[tuple, list[tuple], list[tuple]]:
    kinds = TRANSFERS * bool(rule_bits & TO_TWIN) | RETURNS * bool(rule_bits & TO_PILE)
    quick = LOOK._replace(kinds=kinds, noise=8, hope=128, margin=24)
    # Where leaps can be taken back, the best few may all be such.
    width = 8 if rule_bits & (TO_PILE | FILL_ANY | FILL_KING) else 1
    ending = Plan(kinds=kinds, move_cost=300, floor=-1200, drop=500, hope=64, margin=0)
    return (
        tuple(quick._replace(depth=1, width=width)),
        [tuple(quick._replace(depth=depth)) for depth in range(1, 25)],
        [tuple(ending._replace(width=each)) for each in (1, 2, 6)],
    )


class Course(NamedTuple):
    """How one network is fitted."""

    file: str
    layout: Layout
    module: str
    play: Callable[[ModuleType, memoryview, np.random.Generator, Results], tuple]
    rounds: int


COURSES = {
    "solver": Course("weights.bin", ALL_SEEN, "selfplay", play_seeing, 1200),
    "adviser": Course(UNSEEN_WEIGHTS, SOME_UNSEEN, "blind_play", play_blind, 700),
}


def as_lessons(rows: memoryview, ends: list, stages: list, targets: list) -> Lessons:
    return Lessons(
        np.asarray(rows),
        np.array(ends, np.int64),
        np.array(stages, np.uint8),
        np.array(targets, np.float32).reshape(-1, 2),
    )


def learn_round(
    network: Network, lessons: Lessons, random: np.random.Generator, rate: float
) -> None:
    order = random.permutation(len(lessons.targets))
    for batch in np.array_split(order, max(len(order) // BATCH, 1)):
        by_stage = batch[np.argsort(lessons.stages[batch], kind="stable")]  # kinder to the cache
        network.learn(lessons, by_stage, rate)


def summary(results: Results) -> Iterator[str]:
    for sight, games in sorted(results.items()):
        rates = [f"{n}: {np.mean(np.array(games[n]) >= 0):.1%}" for n in sorted(games)]
        moves = np.median([n for n in games[3] if n >= 0] or 0)
        yield f"sight {sight}, greedy wins by shuffles  {'  '.join(rates)}  extra moves {moves:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("--rounds", type=int, help="of 500 games each")
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="for the output")
    options = parser.parse_args()
    course = COURSES[options.network]
    rounds = options.rounds or course.rounds

    options.folder.mkdir(parents=True, exist_ok=True)
    selfplay = compiled(course.module, options.folder)
    random = np.random.default_rng(100_000)
    network = Network(course.layout, random, options.folder)
    results: Results = defaultdict(lambda: defaultdict(list))
    for number in range(1, rounds + 1):
        notes = course.play(selfplay, aligned(network.integers().tobytes()), random, results)
        learn_round(network, as_lessons(*notes), random, RATE * (1.02 - number / rounds))
        network.settle(max(0.1, min(1.0, 10 / number)))
        if number % 50 == 0 or number == rounds:
            for line in summary(results):
                print(f"round {number}, {time.process_time():.0f} s; {line}", flush=True)
            results.clear()
            packed = zlib.compress(network.integers().astype("<i2").tobytes())
            (options.folder / course.file).write_bytes(packed)


if __name__ == "__main__":
    main()
