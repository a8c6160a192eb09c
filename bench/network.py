"""The evaluation's network in floating point, with its gradients, and its integer form."""

import ctypes
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.terms import Layout, list_terms
from crescent_cli.solver.wins.evaluation import (
    HIGHEST_SUM,
    MOVES_A_UNIT,
    OUTPUTS,
    UNIT,
    WEIGHT_BITS,
    WIDTH,
)
from crescent_cli.solver.wins.features import FOUNDATIONS, WHOLE_BOARD

LARGEST_WEIGHT = 1.99  # keeps the integer sums of the second layer within 32 bits
MOVES_LOSS = 0.3  # how much an error in the length counts beside one in the chance
FLOOR = 2e-4  # under the divisor of each step


class Lessons(NamedTuple):
    """Positions, as first_layer.c reads them, and the chance and extra moves to learn for each."""

    rows: np.ndarray
    ends: np.ndarray
    stages: np.ndarray
    targets: np.ndarray


def _compiled_first_layer(folder: Path, rows: int) -> ctypes.CDLL:
    source, library = Path(__file__).with_name("first_layer.c"), folder / f"layer_{rows}.so"
    sizes = [f"-DWIDTH={WIDTH}", f"-DROWS={rows}"]
    flags = ["-O3", "-march=native", "-fassociative-math", "-fno-signed-zeros"]
    flags += ["-fno-trapping-math", "-fno-math-errno", "-shared", "-fPIC"]
    subprocess.run(["cc", *flags, *sizes, source, "-o", library, "-lm"], check=True)
    return ctypes.CDLL(str(library.resolve()))


def _struct(*fields: np.ndarray | int) -> ctypes.Array:
    values = [each if isinstance(each, int) else each.ctypes.data for each in fields]
    return (ctypes.c_int64 * len(values))(*values)


def _aligned_zeros(*shape: int) -> np.ndarray:
    size = int(np.prod(shape))
    spacious = np.zeros(size + 16, np.float32)
    return spacious[-spacious.ctypes.data % 64 // 4 :][:size].reshape(shape)


class Network:
    def __init__(self, layout: Layout, random: np.random.Generator, folder: Path) -> None:
        self._terms = terms = list_terms(layout)
        self._all_rows = layout.stages * layout.rows
        first = _aligned_zeros(len(terms.paces), WIDTH)
        first += random.normal(0, 0.005, first.shape)
        # Every suit has one of these rows, so that the units start alive.
        for stage in range(layout.stages):
            first[terms.terms_of[terms.firsts[stage * layout.rows :][FOUNDATIONS:WHOLE_BOARD]]] += (
                0.3
            )
        later = {
            "suit": random.normal(0, 0.15, (OUTPUTS, WIDTH)),
            "total": random.normal(0, 0.04, (OUTPUTS, WIDTH)),
            "biases": np.full(OUTPUTS, 0.2),
            "outputs": random.normal(0, 0.1, (2, OUTPUTS)),
        }
        later = {name: part.astype(np.float32) for name, part in later.items()}
        self.parts = {"first": first, **later}
        self._means = {name: np.zeros_like(part) for name, part in later.items()}
        self._squares = {name: np.zeros_like(part) for name, part in later.items()}
        self._average = {name: part.copy() for name, part in self.parts.items()}
        self._steps = 0
        self._c = _compiled_first_layer(folder, layout.rows)
        squares, touched = np.zeros(len(first), np.float32), np.zeros(len(first), bool)
        by_term = (first, _aligned_zeros(*first.shape), squares, touched, len(first))
        self._layer = (terms.firsts, np.zeros(self._all_rows, bool), terms.terms_of, *by_term)

    def settle(self, share: float) -> None:
        """Moves the playing weights, a running average that is steadier than any one step."""
        for name, average in self._average.items():
            average += share * (self.parts[name] - average)

    def integers(self) -> np.ndarray:
        later = [self._average[name].ravel() for name in ("suit", "total", "biases", "outputs")]
        # Many rows cannot occur, and zeros pack well.
        first = np.empty((self._all_rows, WIDTH), np.float32)
        span = ctypes.c_int64(0), ctypes.c_int64(len(first))
        self._c.sum_terms(_struct(*self._layer), *span, self._average["first"].ctypes, first.ctypes)
        scaled = [first.ravel() * UNIT, np.concatenate(later) * 2**WEIGHT_BITS]
        return np.concatenate(scaled).round().astype(np.int16)

    def learn(self, lessons: Lessons, positions: np.ndarray, rate: float) -> None:
        """One step, on the positions with these numbers."""
        parts, targets = self.parts, lessons.targets[positions]
        layer = _struct(*self._layer)
        batch = _struct(lessons.rows, lessons.ends, lessons.stages, positions, len(positions))
        sums = np.empty((len(positions), 4, WIDTH), np.float32)
        self._c.forward(layer, batch, sums.ctypes)
        first = sums.clip(0, HIGHEST_SUM / UNIT)
        total = first.sum(1)
        flat = first.reshape(-1, WIDTH)
        second = (flat @ parts["suit"].T).reshape(-1, 4, OUTPUTS)
        second = np.maximum(second + (total @ parts["total"].T + parts["biases"])[:, None], 0)
        pooled = second.sum(1)
        odds, moves = (pooled @ parts["outputs"].T).T

        chance = 1 / (1 + np.exp(-odds.clip(-30, 30)))
        # Cross-entropy, weighted towards long odds: hard deals are played there.
        chance_error = (chance - targets[:, 0]) / np.sqrt(chance * (1 - chance) + 0.002)
        moves_error = (moves - targets[:, 1] / MOVES_A_UNIT).clip(-2, 2) * targets[:, 0]
        errors = np.stack([chance_error, MOVES_LOSS * moves_error], 1) / len(targets)

        by_second = (errors @ parts["outputs"])[:, None] * (second > 0)
        by_total = by_second.sum(1)
        by_second = by_second.reshape(-1, OUTPUTS)
        by_first = (by_second @ parts["suit"]).reshape(-1, 4, WIDTH)
        by_first = (by_first + (by_total @ parts["total"])[:, None]) * (sums == first)
        self._steps += 1
        self._c.backward(layer, batch, by_first.ctypes)
        self._c.descend(
            layer, self._terms.paces.ctypes, *map(ctypes.c_float, (rate, self._forgetting(), FLOOR))
        )
        self._descend("suit", by_second.T @ flat, rate / 2)
        self._descend("total", by_total.T @ total, rate / 4)
        self._descend("biases", by_total.sum(0), rate)
        self._descend("outputs", errors.T @ pooled, rate / 2)

    def _forgetting(self) -> float:
        return max(0.002, 1 / self._steps)

    def _descend(self, name: str, gradient: np.ndarray, rate: float) -> None:
        """Adam."""
        mean, square, part = self._means[name], self._squares[name], self.parts[name]
        mean += 0.2 * (gradient - mean) + 1e-20  # never so small that arithmetic slows down
        square += self._forgetting() * (gradient * gradient - square) + 1e-20
        part -= rate * mean / (np.sqrt(square) + FLOOR)
        np.clip(part, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=part)
