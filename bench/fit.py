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
from scipy.sparse import csr_matrix

from bench.network import Network
from crescent_cli.native.board import BOARD, CARDS_LEFT, PLACES, SHUFFLES
from crescent_cli.solver.wins.features import ROWS, STAGES
from crescent_cli.solver.wins.plans import Plan
from tools.join import join

GAMES_A_ROUND = 500
BATCH = 2048
RATE = 0.002  # at first; it falls evenly to almost nothing
TRACE = 0.9  # the lambda of TD(lambda)
PLAN = Plan(noise=24, floor=-3000)
CASUAL_SHARE = 0.15  # of games start where a casual player left off, as hints do
SHUFFLE_COUNTS = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
DECK = np.array(
    [16 * suit + rank for suit in range(4) for rank in (*range(1, 14), *range(2, 13))], np.uint8
)


def compiled_selfplay(folder: Path) -> ModuleType:
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / "selfplay_compiled.pyx"
    source.write_text(join("bench.selfplay"), encoding="utf-8")
    os.environ["CFLAGS"] = "-O3 -g0"
    directives = "boundscheck=False,wraparound=False,cdivision=True,infer_types=True"
    cythonize(["-3", "-i", "-q", "-X", directives + ",auto_pickle=False", str(source)])
    sys.path.insert(0, str(folder))
    return __import__("selfplay_compiled")


def random_deal(random: np.random.Generator, shuffles: int) -> bytes:
    board = bytearray(BOARD)
    board[:96] = random.permutation(DECK).tobytes()
    board[PLACES:SHUFFLES] = bytes([*range(6, 97, 6), 1, 1, 1, 1, 13, 13, 13, 13])
    board[SHUFFLES] = shuffles
    return bytes(board)


def play_round(
    selfplay: ModuleType,
    weights: np.ndarray,
    random: np.random.Generator,
    results: dict[int, list[int]],
) -> tuple[csr_matrix, np.ndarray]:
    rows = np.empty(GAMES_A_ROUND * 200 * 480, np.uint64)
    player = selfplay.Player(memoryview(weights), memoryview(rows))
    ends: list[int] = [0]
    targets: list[tuple[float, float]] = []
    for _ in range(GAMES_A_ROUND):
        shuffles = SHUFFLE_COUNTS[random.integers(len(SHUFFLE_COUNTS))]
        board = random_deal(random, shuffles)
        if random.random() < CASUAL_SHARE:
            board = player.dawdle(
                board, random.integers(2**20, size=(random.integers(80), 2)).tolist()
            )
        extra_moves = player.play(board, tuple(PLAN), TRACE, ends, targets)
        if board[CARDS_LEFT] == len(DECK):
            results[shuffles].append(extra_moves)
    ones = np.ones(ends[-1], np.int8)
    shape = (len(ends) - 1, STAGES * ROWS)
    matrix = csr_matrix((ones, rows[: ends[-1]].astype(np.int32), np.array(ends, np.int32)), shape)
    return matrix, np.array(targets, np.float32)


def learn_round(
    network: Network,
    rows: csr_matrix,
    targets: np.ndarray,
    random: np.random.Generator,
    rate: float,
) -> None:
    # Positions of one game are much alike, so half of them teach nearly as much as all.
    order = random.permutation(len(targets))[: len(targets) // 2]
    for batch in np.array_split(order, max(len(order) // BATCH, 1)):
        lines = rows[(4 * batch[:, None] + np.arange(4)).ravel()]
        lines.data = np.ones(len(lines.data), np.float32)
        network.learn(lines, targets[batch], rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="of 500 games each")
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="for the output")
    options = parser.parse_args()

    selfplay = compiled_selfplay(options.folder)
    random = np.random.default_rng(100_000)
    network = Network(random)
    results: dict[int, list[int]] = defaultdict(list)
    for number in range(1, options.rounds + 1):
        rows, targets = play_round(selfplay, network.integers(), random, results)
        learn_round(network, rows, targets, random, RATE * (1.02 - number / options.rounds))
        network.settle(max(0.1, min(1.0, 10 / number)))
        if number % 25 == 0 or number == options.rounds:
            rates = "  ".join(
                f"{n}: {np.mean(np.array(results[n]) >= 0):.1%}" for n in sorted(results)
            )
            rates += f"  extra moves {np.median([n for n in results[3] if n >= 0] or 0):.0f}"
            print(f"round {number}, {time.process_time():.0f} s; greedy wins, by shuffles  {rates}")
            results.clear()
            packed = zlib.compress(network.integers().astype("<i2").tobytes(), 9)
            (options.folder / "weights.bin").write_bytes(packed)


if __name__ == "__main__":
    main()
