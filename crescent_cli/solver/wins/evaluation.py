"""Scores a board with a small network in integer arithmetic, fitted by `bench/fit.py`.

Each suit's rows are summed; a second layer reads each suit's sum beside the total of all four;
two outputs give the log-odds that greedy play wins, and the extra moves that such a win takes.
"""

from typing import Final

from crescent_cli.native.board import SHUFFLES, SUITS
from crescent_cli.native.vocabulary import (
    Arena,
    Bytes,
    Int,
    Ints,
    Shorts,
    Vectorised,
    dot,
    native,
    native_class,
    shorts_of,
    sum_rows,
)
from crescent_cli.solver.wins.fact_sheet import COLUMN, ROW, ROWS_A_LANE, SUIT_LANES
from crescent_cli.solver.wins.features import MOST_SHUFFLES, ROWS, STAGES, Features

WIDTH: Final = 32  # of the first layer
OUTPUTS: Final = 16  # of the second
UNIT: Final = 256  # 1.0, in the first layer and in both outputs
WEIGHT_BITS: Final = 10  # the later layers' weights are in units of 2 ** -10
HIGHEST_SUM: Final = 4095
MOVES_A_UNIT: Final = 8  # the second output counts moves in eights

# The parts of the weights: a first layer for each stage, then the rest.
SUIT_MATRIX: Final = STAGES * ROWS * WIDTH
TOTAL_MATRIX: Final = SUIT_MATRIX + OUTPUTS * WIDTH
BIASES: Final = TOTAL_MATRIX + OUTPUTS * WIDTH
ODDS_WEIGHTS: Final = BIASES + OUTPUTS
MOVES_WEIGHTS: Final = ODDS_WEIGHTS + OUTPUTS
WEIGHTS: Final = MOVES_WEIGHTS + OUTPUTS

# The log-odds of each shuffle beyond those that the network sees. More, and they are hoarded.
SPARE_SHUFFLE: Final = UNIT // 4
MOST_SPARE_SHUFFLES: Final = 6

_DEAD: Final = -40 * UNIT


@native
def log_chance(odds: Int) -> Int:
    """Close to the logarithm of the chance with these log-odds, in units of 1 / UNIT ** 2."""
    halvings: Int = min(abs(odds) * 4 // 3, 15 * UNIT)
    rounding: Int = (2 * UNIT - halvings % UNIT) * 89 >> halvings // UNIT  # from log 2 down to 0
    return min(odds, 0) * UNIT - rounding


@native_class
class Evaluation:
    """`judge` sets `odds` and `moves`, both in UNITs."""

    arena: Arena
    owner: object
    weights: Shorts
    features: Features
    sums: Shorts
    products: Ints
    odds: Int
    moves: Int

    def __init__(self, weights: memoryview) -> None:
        if len(weights) != WEIGHTS:
            raise ValueError("these weights were fitted to other features")
        self.arena = Arena()
        self.owner = weights
        self.weights = shorts_of(weights)
        self.features = Features()
        self.sums = self.arena.shorts((SUITS + 1) * WIDTH)
        self.products = self.arena.ints((SUITS + 1) * OUTPUTS)
        self.odds = 0
        self.moves = 0

    @native
    def judge(self, boards: Bytes, at: Int) -> Vectorised:
        weights: Shorts = self.weights
        sums: Shorts = self.sums
        products: Ints = self.products
        self.features.extract(boards, at)
        table: Int = self.features.stage * ROWS * WIDTH
        for suit in range(SUITS):
            sum_rows(
                sums, suit * WIDTH, weights, table, WIDTH, self.features.sheet,
                ROW + suit * SUIT_LANES, self.features.lanes(suit), ROWS_A_LANE, COLUMN,
            )  # fmt: skip
        for item in range(SUITS * WIDTH):
            sums[item] = min(max(sums[item], 0), HIGHEST_SUM)
        for item in range(WIDTH):
            sums[SUITS * WIDTH + item] = (
                sums[item] + sums[WIDTH + item] + sums[2 * WIDTH + item] + sums[3 * WIDTH + item]
            )
        for part in range(SUITS + 1):
            matrix: Int = SUIT_MATRIX if part < SUITS else TOTAL_MATRIX
            for row in range(OUTPUTS):
                products[part * OUTPUTS + row] = dot(
                    weights, matrix + row * WIDTH, sums, part * WIDTH, WIDTH
                )

        odds: Int = 0
        moves: Int = 0
        for unit in range(OUTPUTS):
            shared: Int = products[SUITS * OUTPUTS + unit] + weights[BIASES + unit] * UNIT
            active: Int = 0
            for suit in range(SUITS):
                active += max(shared + products[suit * OUTPUTS + unit], 0)
            odds += active * weights[ODDS_WEIGHTS + unit]
            moves += active * weights[MOVES_WEIGHTS + unit]
        spare: Int = min(max(boards[at + SHUFFLES] - MOST_SHUFFLES, 0), MOST_SPARE_SHUFFLES)
        self.odds = (odds >> 2 * WEIGHT_BITS) + spare * SPARE_SHUFFLE
        if self.features.is_dead:
            self.odds = _DEAD
        self.moves = moves * MOVES_A_UNIT >> 2 * WEIGHT_BITS
