"""Greedy games that teach the evaluation. A native module: `fit.py` compiles it."""

import random
from math import exp, log

from crescent_cli.solver.native import (
    Arena,
    Bytes,
    Int,
    Shorts,
    copy_bytes,
    native_class,
    shorts_of,
)
from crescent_cli.solver.wins.encoding import BOARD, CARDS_LEFT, SUITS
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation, log_chance
from crescent_cli.solver.wins.features import ROWS, ROWS_A_SUIT
from crescent_cli.solver.wins.moves import Leaps, extra_moves, play_leap


@native_class
class Player:
    """Plays games, listing each position's rows in `rows` and what it should have been worth."""

    arena: Arena
    boards: Bytes
    leaps: Leaps
    evaluation: Evaluation
    owner: object
    rows: Shorts
    filled: Int
    chooser: object

    def __init__(self, weights: memoryview, rows: memoryview, seed: int) -> None:
        self.arena = Arena()
        self.boards = self.arena.bytes(2 * BOARD)
        self.leaps = Leaps()
        self.evaluation = Evaluation(weights)
        self.owner = rows
        self.rows = shorts_of(rows)
        self.filled = 0
        self.chooser = random.Random(seed)

    def play(
        self, board: bytes, move_cost: float, noise: float, trace: float, ends: list, targets: list
    ) -> bool:
        """Appends where each suit's rows end, and (chance, extra moves), for each position."""
        for index in range(BOARD):
            self.boards[index] = board[index]
        steps = []
        while self.boards[CARDS_LEFT]:
            self._record(ends)
            if not self.leaps.generate(self.boards, 0, 0):
                break
            steps.append(self._advance(move_cost, noise))
        won = not self.boards[CARDS_LEFT]
        targets.extend(_returns(steps, won, trace))
        return won

    def _record(self, ends: list) -> None:
        stage: Int = self.evaluation.features.extract(self.boards, 0)
        for suit in range(SUITS):
            for index in range(suit * ROWS_A_SUIT, self.evaluation.features.ends[suit]):
                self.rows[self.filled] = stage * ROWS + self.evaluation.features.rows[index]
                self.filled += 1
            ends.append(self.filled)

    def _advance(self, move_cost: float, noise: float) -> tuple:
        best: float = -1e9
        luckiest: float = -1e9
        best_odds: Int = 0
        chosen_odds: Int = 0
        chosen_moves: Int = 0
        chosen: Int = 0
        for number in range(self.leaps.count):
            leap: Int = self.leaps.found[number]
            copy_bytes(self.boards, BOARD, self.boards, 0, BOARD)
            play_leap(self.boards, BOARD, leap)
            odds: Int = 20 * UNIT
            moves: Int = 0
            if self.boards[BOARD + CARDS_LEFT]:
                self.evaluation.judge(self.boards, BOARD)
                odds = self.evaluation.odds
                moves = self.evaluation.moves
            score: float = log_chance(odds) * (1.0 / UNIT / UNIT)
            score -= move_cost * (extra_moves(leap) + moves * (1.0 / UNIT))
            if score > best:
                best, best_odds = score, odds
            if noise:
                score -= noise * log(-log(self.chooser.random() + 1e-300))
            if score > luckiest:
                luckiest, chosen, chosen_odds, chosen_moves = score, leap, odds, moves
        play_leap(self.boards, 0, chosen)
        return _chance(best_odds), _chance(chosen_odds), extra_moves(chosen), chosen_moves / 256.0


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-max(odds / UNIT, -40.0)))


def _returns(steps: list, won: bool, trace: float) -> list:
    """TD(lambda) targets, corrected for the moves that were made only to explore."""
    chance: float = 1.0 if won else 0.0
    moves: float = 0.0
    targets = [] if won else [(0.0, 0.0)]
    best: float
    chosen: float
    made: float
    foreseen: float
    for best, chosen, made, foreseen in reversed(steps):
        share: float = trace * chance / (trace * chance + (1 - trace) * chosen)
        moves = made + share * moves + (1 - share) * foreseen
        chance = min(max(best + trace * (chance - chosen), 0.0), 1.0)
        targets.append((chance, moves))
    return targets[::-1]
