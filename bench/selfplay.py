"""Games that teach the evaluation. A native module: `fit.py` compiles it."""

import mmap
from math import exp
from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    DOWN,
    PILES,
    PLACES,
    RULES,
    SHUFFLE_STEP,
    SHUFFLES,
    SUITS,
    TOP_TO_BOTTOM,
    UP,
    adjacent,
    card_at,
    make_step,
    pile_size,
    play_step,
    play_steps,
    spare_cards,
    top_of,
)
from crescent_cli.native.hashing import scramble
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import (
    Arena,
    Bytes,
    Int,
    Shorts,
    Word,
    bytes_of,
    copy_bytes,
    lowest_bit,
    native,
    native_class,
    shorts_of,
)
from crescent_cli.solver.wins.beam import Beam
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation
from crescent_cli.solver.wins.fact_sheet import COLUMN, ROW, ROWS_A_LANE, SUIT_LANES
from crescent_cli.solver.wins.leaps import Leaps, extra_moves

_MOST_ROWS_A_GAME: Final = 300 * 108 * ROWS_A_LANE


@native_class
class Player:
    """Plays games, listing positions' rows and what each position should have been worth."""

    arena: Arena
    board: Bytes
    beam: Beam
    evaluation: Evaluation
    leaps: Leaps
    luck: Word
    pages: object
    rows: Shorts
    filled: Int
    ends: list
    stages: list
    targets: list

    def __init__(self, weights: memoryview, games: Int, seed: Word) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        self.beam = Beam(weights)
        self.evaluation = Evaluation(weights)
        self.leaps = Leaps()
        self.luck = seed
        self.pages = mmap.mmap(-1, 2 * games * _MOST_ROWS_A_GAME, access=mmap.ACCESS_COPY)
        self.rows = shorts_of(self.pages)
        self.ends, self.stages, self.targets = [0], [], []

    def lessons(self) -> tuple:
        return memoryview(self.pages).cast("H"), self.ends, self.stages, self.targets

    def play(self, board: bytes, plan: tuple, trace: float) -> Int:
        """Returns the extra moves of a win, or -1."""
        self.beam.start(board, Allowance(Meter()))
        self.beam.tune(plan)
        won, leaps, _ = self.beam.run([], 10**9)
        copy_bytes(self.board, 0, bytes_of(board), 0, BOARD)
        seen = []
        for leap in leaps if won else [*leaps, 0]:
            seen.append(self._look(leap))
            play_steps(self.board, 0, leap)
        self.targets += _returns(seen, won, trace)
        return sum([each[2] for each in seen]) if won else -1

    def dawdled(self, board: bytes) -> bytes:
        """The board after some casual play: of two random leaps, the one with fewer extra moves."""
        copy_bytes(self.board, 0, bytes_of(board), 0, BOARD)
        for _ in range(self._below(80)):
            count: Int = self.leaps.generate(self.board, 0, 0)
            if not count or self.board[CARDS_LEFT] < 8:
                break
            if count > 1 and self.leaps.found[count - 1] == SHUFFLE_STEP and self._below(8):
                count -= 1
            first: Int = self.leaps.found[self._below(count)]
            second: Int = self.leaps.found[self._below(count)]
            play_steps(self.board, 0, second if extra_moves(second) < extra_moves(first) else first)
        return self.board[:BOARD]

    def unplayed(self, shuffles: Int) -> bytes:
        """A board that can be won: the won one, with moves and shuffles taken back at random."""
        won = bytes(PLACES + UP) + bytes([13] * SUITS + [1] * SUITS + [0, TOP_TO_BOTTOM])
        start = won.ljust(BOARD, b"\0")
        board: Bytes = self.board
        copy_bytes(board, 0, bytes_of(start), 0, BOARD)
        piles: Int = min(3 + self._below(24), PILES)
        cards: Int = min(16 + self._below(110), 96)
        stirring: Int = self._below(6)
        while board[CARDS_LEFT] < cards:
            foundation: Int = UP + self._below(DOWN + SUITS - UP)
            if not spare_cards(board, 0, foundation):
                continue
            play_step(board, 0, make_step(foundation, self._below(piles), 1))
            for _ in range(stirring * piles):
                pile: Int = self._below(piles)
                below: Int = pile_size(board, 0, pile) - 2
                if below >= 0 and adjacent(top_of(board, 0, pile), card_at(board, 0, pile, below)):
                    play_step(board, 0, make_step(pile, self._below(piles), 1))
            if self._below(cards) < shuffles:
                board[SHUFFLES] = 1
                play_step(board, 0, SHUFFLE_STEP)  # top to bottom, which undoes a usual shuffle
        board[SHUFFLES], board[RULES] = shuffles, 0
        return board[:BOARD]

    @native
    def _below(self, limit: Int) -> Int:
        self.luck = scramble(self.luck + 1)
        return (self.luck >> 32) % limit

    def _look(self, leap: Int) -> tuple:
        """Positions of one game are much alike, so half of them teach nearly as much as all."""
        self.evaluation.judge(self.board, 0)
        kept = self._below(2)
        if kept:
            self.stages.append(self.evaluation.features.stage)
            for suit in range(SUITS):
                self._list_rows(suit)
                self.ends.append(self.filled)
        odds: float = self.evaluation.odds
        moves: float = self.evaluation.moves
        return 1 / (1 + exp(-max(odds / UNIT, -40.0))), moves / UNIT, extra_moves(leap), kept

    @native
    def _list_rows(self, suit: Int) -> None:
        lanes: Word = self.evaluation.features.lanes(suit)
        while lanes:
            first: Int = ROW + suit * SUIT_LANES + lowest_bit(lanes)
            lanes &= lanes - 1
            for column in range(ROWS_A_LANE):
                self.rows[self.filled] = self.evaluation.features.sheet[first + column * COLUMN]
                self.filled += 1


def _returns(seen: list, won: bool, trace: float) -> list:
    """TD(lambda) targets. The length is that of a win, so it follows the likelier ending."""
    chance: float = 1.0 if won else 0.0
    moves: float = 0.0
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
