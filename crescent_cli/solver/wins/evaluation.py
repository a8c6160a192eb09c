"""Scores a board with a small network in integer arithmetic, fitted by `bench/fit.py`.

Each suit's rows are summed; a second layer reads each suit's sum beside the total of all four;
two outputs give the log-odds that greedy play wins, and the extra moves that such a win takes.
A board with unseen cards has more rows, and weights of its own, fitted to a player who stays blind.
"""

from typing import Final

from crescent_cli.native.board import SHUFFLES, SIGHT, SUITS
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
from crescent_cli.solver.wins.unseen_rows import (
    UNSEEN_ROW,
    UNSEEN_ROWS,
    UNSEEN_ROWS_A_LANE,
    UNSEEN_STAGES,
    UnseenRows,
)

WIDTH: Final = 32  # of the first layer
OUTPUTS: Final = 16  # of the second
UNIT: Final = 256  # 1.0, in the first layer and in both outputs
WEIGHT_BITS: Final = 10  # the later layers' weights are in units of 2 ** -10
HIGHEST_SUM: Final = 4095
MOVES_A_UNIT: Final = 8  # the second output counts moves in eights

# The weights are a first layer for each stage, and then these parts.
SUIT_MATRIX: Final = 0
TOTAL_MATRIX: Final = SUIT_MATRIX + OUTPUTS * WIDTH
BIASES: Final = TOTAL_MATRIX + OUTPUTS * WIDTH
ODDS_WEIGHTS: Final = BIASES + OUTPUTS
MOVES_WEIGHTS: Final = ODDS_WEIGHTS + OUTPUTS
LATER_WEIGHTS: Final = MOVES_WEIGHTS + OUTPUTS
FIRST_WEIGHTS: Final = STAGES * ROWS * WIDTH
UNSEEN_FIRST_WEIGHTS: Final = UNSEEN_STAGES * UNSEEN_ROWS * WIDTH

# The log-odds of each shuffle beyond those that the network sees. More, and they are hoarded.
SPARE_SHUFFLE: Final = UNIT // 4
MOST_SPARE_SHUFFLES: Final = 6

DEAD: Final = -40 * UNIT  # with unseen cards, only of a board whose suits have no order to end in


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
    owners: list[memoryview]
    weights: Shorts
    unseen_weights: Shorts
    features: Features
    unseen: UnseenRows
    sums: Shorts
    products: Ints
    odds: Int
    moves: Int

    def __init__(self, weights: memoryview) -> None:
        self.arena = Arena()
        self.owners = [_checked(weights, FIRST_WEIGHTS)]
        self.weights = shorts_of(weights)
        self.features = Features()
        self.unseen = UnseenRows(self.features)
        self.sums = self.arena.shorts((SUITS + 1) * WIDTH)
        self.products = self.arena.ints((SUITS + 1) * OUTPUTS)
        self.odds = 0
        self.moves = 0

    def take_unseen_weights(self, weights: memoryview) -> None:
        """It must have them before it judges a board with a sight."""
        self.owners[1:] = [_checked(weights, UNSEEN_FIRST_WEIGHTS)]
        self.unseen_weights = shorts_of(weights)

    @native
    def judge(self, boards: Bytes, at: Int) -> Vectorised:
        self.features.extract(boards, at)
        hopeful: Int = 0
        if boards[at + SIGHT]:
            self.unseen.extract(boards, at)
            hopeful = self.unseen.hopeful
            table: Int = self.unseen.stage * UNSEEN_ROWS * WIDTH
            self._sum_rows(self.unseen_weights, table)
            self._add_unseen_rows(table)
            self._conclude(self.unseen_weights, UNSEEN_FIRST_WEIGHTS)
            self.odds = max(self.odds, DEAD + 1)
        else:
            self._sum_rows(self.weights, self.features.stage * ROWS * WIDTH)
            self._conclude(self.weights, FIRST_WEIGHTS)
            spare: Int = min(max(boards[at + SHUFFLES] - MOST_SHUFFLES, 0), MOST_SPARE_SHUFFLES)
            self.odds += spare * SPARE_SHUFFLE
        if self.features.is_dead(boards, at, hopeful):
            self.odds = DEAD

    @native
    def _sum_rows(self, weights: Shorts, table: Int) -> None:
        for suit in range(SUITS):
            sum_rows(
                self.sums, suit * WIDTH, weights, table, WIDTH, self.features.sheet,
                ROW + suit * SUIT_LANES, self.features.lanes(suit), ROWS_A_LANE, COLUMN,
            )  # fmt: skip

    @native
    def _add_unseen_rows(self, table: Int) -> None:
        sums: Shorts = self.sums
        for suit in range(SUITS):
            sum_rows(
                sums, SUITS * WIDTH, self.unseen_weights, table, WIDTH, self.features.sheet,
                UNSEEN_ROW + suit * SUIT_LANES, self.unseen.lanes(suit), UNSEEN_ROWS_A_LANE, COLUMN,
            )  # fmt: skip
            for item in range(WIDTH):
                sums[suit * WIDTH + item] += sums[SUITS * WIDTH + item]

    @native
    def _conclude(self, weights: Shorts, later: Int) -> None:
        sums: Shorts = self.sums
        products: Ints = self.products
        for item in range(SUITS * WIDTH):
            sums[item] = min(max(sums[item], 0), HIGHEST_SUM)
        for item in range(WIDTH):
            sums[SUITS * WIDTH + item] = (
                sums[item] + sums[WIDTH + item] + sums[2 * WIDTH + item] + sums[3 * WIDTH + item]
            )
        for part in range(SUITS + 1):
            matrix: Int = later + (SUIT_MATRIX if part < SUITS else TOTAL_MATRIX)
            for row in range(OUTPUTS):
                products[part * OUTPUTS + row] = dot(
                    weights, matrix + row * WIDTH, sums, part * WIDTH, WIDTH
                )

        odds: Int = 0
        moves: Int = 0
        for unit in range(OUTPUTS):
            shared: Int = products[SUITS * OUTPUTS + unit] + weights[later + BIASES + unit] * UNIT
            active: Int = 0
            for suit in range(SUITS):
                active += max(shared + products[suit * OUTPUTS + unit], 0)
            odds += active * weights[later + ODDS_WEIGHTS + unit]
            moves += active * weights[later + MOVES_WEIGHTS + unit]
        self.odds = odds >> 2 * WEIGHT_BITS
        self.moves = moves * MOVES_A_UNIT >> 2 * WEIGHT_BITS


def _checked(weights: memoryview, first_layer: Int) -> memoryview:
    if len(weights) != first_layer + LATER_WEIGHTS:
        raise ValueError("these weights were fitted to other features")
    return weights
