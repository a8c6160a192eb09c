"""Fits the solver's evaluation by self-play, on seeds from 1,000,000 up, and writes its weights.

Greedy games are played with the weights so far, and each position is moved towards what the rest
of its game showed. Needs the `fit` extra. Run from the project's root: python -m bench.fit
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import argparse
import pickle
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
from crescent_cli.solver.wins.encoding import BOARD, PLACES, SHUFFLES
from crescent_cli.solver.wins.features import ROWS, STAGES
from tools.join import join

GAMES_A_ROUND = 400
BATCH = 2048
MOVE_COST = 0.004  # of the chance to win, for each move saved
NOISES = (0.0, 0.0, 0.02, 0.06)
SHUFFLE_COUNTS = (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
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
    trace: float,
    results: dict[int, list[bool]],
) -> tuple[csr_matrix, np.ndarray]:
    rows = np.empty(GAMES_A_ROUND * 200 * 420, np.int16)
    player = selfplay.Player(memoryview(weights), memoryview(rows), int(random.integers(2**60)))
    ends: list[int] = [0]
    targets: list[tuple[float, float]] = []
    for _ in range(GAMES_A_ROUND):
        shuffles = SHUFFLE_COUNTS[random.integers(len(SHUFFLE_COUNTS))]
        noise = NOISES[random.integers(len(NOISES))]
        won = player.play(random_deal(random, shuffles), MOVE_COST, noise, trace, ends, targets)
        if not noise:
            results[shuffles].append(won)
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
    parser.add_argument("--rounds", type=int, default=2000, help="of 400 games each")
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate")
    parser.add_argument("--trace", type=float, default=0.85, help="the lambda of TD(lambda)")
    parser.add_argument("--resume", type=Path, help="a network.pickle to go on from")
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="for the output")
    options = parser.parse_args()

    selfplay = compiled_selfplay(options.folder)
    random = np.random.default_rng([options.rounds, bool(options.resume)])
    network = pickle.loads(options.resume.read_bytes()) if options.resume else Network(random)
    results: dict[int, list[bool]] = defaultdict(list)
    for number in range(1, options.rounds + 1):
        rows, targets = play_round(selfplay, network.integers(), random, options.trace, results)
        rate = options.rate * min(1.0, 1.5 * (1 - number / options.rounds) + 0.02)
        learn_round(network, rows, targets, random, rate)
        if number % 25 == 0 or number == options.rounds:
            rates = "  ".join(f"{n}: {np.mean(results[n]):.1%}" for n in sorted(results))
            print(f"round {number}, {time.process_time():.0f} s; greedy wins, by shuffles  {rates}")
            results.clear()
            (options.folder / "network.pickle").write_bytes(pickle.dumps(network))
            packed = zlib.compress(network.integers().astype("<i2").tobytes(), 9)
            (options.folder / "weights.bin").write_bytes(packed)


if __name__ == "__main__":
    main()
