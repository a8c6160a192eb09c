"""Games that teach the evaluation. A native module: `fit.py` compiles it."""

from math import exp

from crescent_cli.native.board import BOARD, CARDS_LEFT, SHUFFLE_STEP, SUITS, play_steps
from crescent_cli.native.meter import Meter
from crescent_cli.native.vocabulary import Arena, Bytes, Int, Words, native_class, words_of
from crescent_cli.solver.wins.beam import Beam
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation
from crescent_cli.solver.wins.features import ROWS, ROWS_A_SUIT
from crescent_cli.solver.wins.leaps import Leaps, extra_moves


@native_class
class Player:
    """Plays games, listing each position's rows in `rows` and what it should have been worth."""

    arena: Arena
    board: Bytes
    weights: object
    evaluation: Evaluation
    leaps: Leaps
    owner: object
    rows: Words
    filled: Int

    def __init__(self, weights: memoryview, rows: memoryview) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        self.weights = weights
        self.evaluation = Evaluation(weights)
        self.leaps = Leaps()
        self.owner = rows
        self.rows = words_of(rows)
        self.filled = 0

    def play(self, board: bytes, tuning: tuple, trace: float, ends: list, targets: list) -> Int:
        """Appends where each suit's rows end, and (chance, extra moves), for each position.

        Returns the extra moves of a win, or -1.
        """
        beam = Beam(board, self.weights, Meter(), 1)
        beam.tune(tuning)
        won, leaps, _ = beam.run([], 10**9)
        for index in range(BOARD):
            self.board[index] = board[index]
        steps = []
        for leap in leaps:
            steps.append((*self._record(ends), extra_moves(leap)))
            play_steps(self.board, 0, leap)
        if not won:
            steps.append((*self._record(ends), 0))
        targets.extend(_returns(steps, won, trace))
        return sum([step[2] for step in steps]) if won else -1

    def dawdle(self, board: bytes, choices: list) -> bytes:
        """The board after some casual play: of two random leaps, the one with fewer extra moves."""
        for index in range(BOARD):
            self.board[index] = board[index]
        for first, second in choices:
            count: Int = self.leaps.generate(self.board, 0, 0)
            if not count or self.board[CARDS_LEFT] < 8:
                break
            if count > 1 and self.leaps.found[count - 1] == SHUFFLE_STEP and first % 8:
                count -= 1
            pair = [self.leaps.found[(first >> 3) % count], self.leaps.found[second % count]]
            play_steps(self.board, 0, pair[extra_moves(pair[1]) < extra_moves(pair[0])])
        return bytes([self.board[index] for index in range(BOARD)])

    def _record(self, ends: list) -> tuple:
        self.evaluation.judge(self.board, 0)
        stage: Int = self.evaluation.features.stage
        for suit in range(SUITS):
            for index in range(suit * ROWS_A_SUIT, self.evaluation.features.ends[suit]):
                self.rows[self.filled] = stage * ROWS + self.evaluation.features.rows[index]
                self.filled += 1
            ends.append(self.filled)
        odds: float = self.evaluation.odds
        moves: float = self.evaluation.moves
        return 1 / (1 + exp(-max(odds / UNIT, -40.0))), moves / UNIT


def _returns(steps: list, won: bool, trace: float) -> list:
    """TD(lambda) targets. The length is that of a win, so it follows the likelier ending."""
    chance: float = 1.0 if won else 0.0
    moves: float = 0.0
    foreseen_chance: float
    foreseen_moves: float
    targets = []
    for foreseen_chance, foreseen_moves, made in reversed(steps):
        moves += made
        targets.append((chance, moves))
        played: float = trace * chance
        chance = played + (1 - trace) * foreseen_chance
        moves = foreseen_moves + (moves - foreseen_moves) * played / chance
    return targets[::-1]
