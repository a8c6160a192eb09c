"""Fits the solver's evaluation by self-play, on random deals, and writes its weights.

Greedy games are played with the weights so far, and each position is moved towards what the rest
of its game showed. Needs the `fit` extra. Run from the project's root: python -m bench.fit
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import argparse
import sys
import time
import zlib
from collections import defaultdict
from pathlib import Path
from types import ModuleType

import numpy as np
from Cython.Build.Cythonize import main as cythonize

from bench.network import Lessons, Network
from crescent_cli.native.board import (
    BOARD,
    FILL_ANY,
    FILL_KING,
    PLACES,
    REVERSE,
    RULES,
    SHUFFLES,
    TOP_TO_BOTTOM,
)
from crescent_cli.solver.wins.plans import Plan
from crescent_cli.solver.wins.weights import aligned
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
DECK = np.array(
    [16 * suit + rank for suit in range(4) for rank in (*range(1, 14), *range(2, 13))], np.uint8
)


def compiled_selfplay(folder: Path) -> ModuleType:
    source, text = folder / "selfplay_compiled.pyx", join("bench.selfplay")
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.write_text(text, encoding="utf-8")
    os.environ["CFLAGS"] = "-O3 -g0 -fwrapv"
    cythonize(["-i", "-q", str(source)])
    sys.path.insert(0, str(folder))
    return __import__("selfplay_compiled")


def random_deal(random: np.random.Generator) -> bytes:
    board = bytearray(BOARD)
    board[:96] = random.permutation(DECK).tobytes()
    board[PLACES:SHUFFLES] = bytes([*range(6, 97, 6), 1, 1, 1, 1, 13, 13, 13, 13])
    board[SHUFFLES] = SHUFFLE_COUNTS[random.integers(len(SHUFFLE_COUNTS))]
    board[RULES] = RULE_BITS[random.integers(len(RULE_BITS))]
    return bytes(board)


def play_round(
    selfplay: ModuleType,
    weights: np.ndarray,
    random: np.random.Generator,
    results: dict[int, list[int]],
) -> Lessons:
    player = selfplay.Player(aligned(weights.tobytes()), GAMES_A_ROUND, int(random.integers(2**62)))
    for _ in range(GAMES_A_ROUND):
        board = dealt = random_deal(random)
        luck = random.random()
        if luck < CASUAL_SHARE:
            board = player.dawdled(dealt)
        elif luck < CASUAL_SHARE + BACKWARD_SHARE:
            board = player.unplayed(dealt[SHUFFLES])
        extra_moves = player.play(board, tuple(PLAN), TRACE)
        if board == dealt and not board[RULES]:
            results[board[SHUFFLES]].append(extra_moves)
    rows, ends, stages, targets = player.lessons()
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


def summary(results: dict[int, list[int]]) -> str:
    rates = [f"{n}: {np.mean(np.array(results[n]) >= 0):.1%}" for n in sorted(results)]
    moves = np.median([n for n in results[3] if n >= 0] or 0)
    return f"greedy wins, by shuffles  {'  '.join(rates)}  extra moves {moves:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help="of 500 games each")
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="for the output")
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    selfplay = compiled_selfplay(options.folder)
    random = np.random.default_rng(100_000)
    network = Network(random, options.folder)
    results: dict[int, list[int]] = defaultdict(list)
    for number in range(1, options.rounds + 1):
        lessons = play_round(selfplay, network.integers(), random, results)
        learn_round(network, lessons, random, RATE * (1.02 - number / options.rounds))
        network.settle(max(0.1, min(1.0, 10 / number)))
        if number % 50 == 0 or number == options.rounds:
            print(f"round {number}, {time.process_time():.0f} s; {summary(results)}", flush=True)
            results.clear()
            packed = zlib.compress(network.integers().astype("<i2").tobytes())
            (options.folder / "weights.bin").write_bytes(packed)


if __name__ == "__main__":
    main()
