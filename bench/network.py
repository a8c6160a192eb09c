"""The evaluation's network in floating point, with its gradients, and its integer form."""

import numpy as np
from scipy.sparse import csr_matrix

from crescent_cli.solver.wins.evaluation import (
    HIGHEST_SUM,
    LANES,
    MOVES_A_UNIT,
    OUTPUTS,
    UNIT,
    WEIGHT_BITS,
)
from crescent_cli.solver.wins.features import FOUNDATIONS, ROWS, STAGES, WHOLE_BOARD

LARGEST_WEIGHT = 1.99  # keeps the integer sums of the second layer within 32 bits
MOVES_LOSS = 0.3  # how much an error in the length counts beside one in the chance


def _first_layer(parts: dict[str, np.ndarray]) -> np.ndarray:
    return (parts["shared"] + parts["staged"]).reshape(-1, LANES)


class Network:
    """A first-layer row is a part shared by all stages plus a part for its stage."""

    def __init__(self, random: np.random.Generator) -> None:
        parts = {
            "shared": random.normal(0, 0.02, (ROWS, LANES)),
            "staged": np.zeros((STAGES, ROWS, LANES)),
            "suit": random.normal(0, 0.15, (OUTPUTS, LANES)),
            "total": random.normal(0, 0.04, (OUTPUTS, LANES)),
            "biases": np.full(OUTPUTS, 0.2),
            "outputs": random.normal(0, 0.1, (2, OUTPUTS)),
        }
        parts["shared"][FOUNDATIONS:WHOLE_BOARD] += 0.3  # every suit has one: units start alive
        self.parts = {name: part.astype(np.float32) for name, part in parts.items()}
        self._means = {name: np.zeros_like(part) for name, part in self.parts.items()}
        self._squares = {name: np.zeros_like(part) for name, part in self.parts.items()}
        self._average = {name: part.copy() for name, part in self.parts.items()}
        self._steps = 0
        self._seen = np.zeros((STAGES * ROWS, 1), bool)

    def settle(self, share: float) -> None:
        """Moves the playing weights, a running average that is steadier than any one step."""
        for name, average in self._average.items():
            average += share * (self.parts[name] - average)

    def integers(self) -> np.ndarray:
        later = [self._average[name].ravel() for name in ("suit", "total", "biases", "outputs")]
        # Many rows cannot occur, and zeros pack well.
        first = _first_layer(self._average) * self._seen
        scaled = [first.ravel() * UNIT, np.concatenate(later) * 2**WEIGHT_BITS]
        return np.concatenate(scaled).round().astype(np.int16)

    def learn(self, rows: csr_matrix, targets: np.ndarray, rate: float) -> None:
        """One step on a batch: `rows` has a line for each suit of each position."""
        parts = self.parts
        sums = (rows @ _first_layer(parts)).reshape(-1, 4, LANES)
        first = sums.clip(0, HIGHEST_SUM / UNIT)
        total = first.sum(1)
        flat = first.reshape(-1, LANES)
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
        by_first = (by_second @ parts["suit"]).reshape(-1, 4, LANES)
        by_first = (by_first + (by_total @ parts["total"])[:, None]) * (sums == first)
        by_rows = (rows.T @ by_first.reshape(-1, LANES)).reshape(STAGES, ROWS, LANES)
        self._seen |= by_rows.reshape(-1, LANES).any(1, keepdims=True)
        self._steps += 1
        self._descend("shared", by_rows.sum(0), rate)
        self._descend("staged", by_rows, rate / 2)
        self._descend("suit", by_second.T @ flat, rate / 2)
        self._descend("total", by_total.T @ total, rate / 4)
        self._descend("biases", by_total.sum(0), rate)
        self._descend("outputs", errors.T @ pooled, rate / 2)

    def _descend(self, name: str, gradient: np.ndarray, rate: float) -> None:
        """Adam, with a floor under the divisor so that rare rows do not jump about."""
        mean, square, part = self._means[name], self._squares[name], self.parts[name]
        mean += 0.2 * (gradient - mean) + 1e-20  # never so small that arithmetic slows down
        square += max(0.002, 1 / self._steps) * (gradient * gradient - square) + 1e-20
        part -= rate * mean / (np.sqrt(square) + 2e-5)
        np.clip(part, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=part)
