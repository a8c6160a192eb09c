"""What self-play notes for the fit: positions' rows, and what each should have been worth."""

import mmap
from math import exp
from typing import Final

from crescent_cli.native.board import SUITS
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import (
    Bool,
    Int,
    Shorts,
    Word,
    lowest_bit,
    native,
    native_class,
    shorts_of,
)
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation
from crescent_cli.solver.wins.fact_sheet import COLUMN, ROW, ROWS_A_LANE, SUIT_LANES
from crescent_cli.solver.wins.unseen_rows import UNSEEN_ROW, UNSEEN_ROWS_A_LANE

_MOST_ROWS_A_GAME: Final = 1000 * 116 * (ROWS_A_LANE + UNSEEN_ROWS_A_LANE)


@native_class
class Dice:
    luck: Word

    def __init__(self, seed: Word) -> None:
        self.luck = seed

    @native
    def below(self, limit: Int) -> Int:
        self.luck = scramble(self.luck + 1)
        return (self.luck >> 32) % limit


@native_class
class Notebook:
    pages: object
    rows: Shorts
    filled: Int
    ends: list
    stages: list
    targets: list

    def __init__(self, games: Int) -> None:
        self.pages = mmap.mmap(-1, 2 * games * _MOST_ROWS_A_GAME, access=mmap.ACCESS_COPY)
        self.rows = shorts_of(self.pages)
        self.ends, self.stages, self.targets = [0], [], []

    def lessons(self) -> tuple:
        return memoryview(self.pages).cast("H"), self.ends, self.stages, self.targets

    def note(self, evaluation: Evaluation, has_unseen: Bool) -> None:
        """Lists the rows of the board that was judged last."""
        self.stages.append(evaluation.unseen.stage if has_unseen else evaluation.features.stage)
        for suit in range(SUITS):
            first: Int = suit * SUIT_LANES
            self._list(evaluation, ROW + first, evaluation.features.lanes(suit), ROWS_A_LANE)
            if has_unseen:
                lanes: Word = evaluation.unseen.lanes(suit)
                self._list(evaluation, UNSEEN_ROW + first, lanes, UNSEEN_ROWS_A_LANE)
            self.ends.append(self.filled)

    @native
    def _list(self, evaluation: Evaluation, start: Int, lanes: Word, columns: Int) -> None:
        while lanes:
            first: Int = start + lowest_bit(lanes)
            lanes &= lanes - 1
            for column in range(columns):
                self.rows[self.filled] = evaluation.features.sheet[first + column * COLUMN]
                self.filled += 1


def foreseen(evaluation: Evaluation) -> tuple:
    """The chance and the extra moves of the board that was judged last."""
    odds: float = evaluation.odds
    moves: float = evaluation.moves
    return 1 / (1 + exp(-max(odds / UNIT, -40.0))), moves / UNIT


def returns(seen: list, chance: float, moves: float, trace: float) -> list:
    """TD(lambda) targets for a game that came to such a chance, and such moves still to make.

    The length is that of a win, so it follows the likelier ending.
    """
    foreseen_chance: float
    foreseen_moves: float
    targets = []
    for foreseen_chance, foreseen_moves, made, kept in reversed(seen):
        moves += made
        if kept:
            targets += (moves, chance)
        played: float = trace * chance
        chance = played + (1 - trace) * foreseen_chance
        moves = foreseen_moves + (moves - foreseen_moves) * played / chance
    return targets[::-1]
