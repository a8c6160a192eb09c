"""Games that teach the evaluation. A native module: `fit.py` compiles it."""

from bench.lessons import Dice, Notebook, foreseen, returns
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
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.vocabulary import (
    Arena,
    Bytes,
    Int,
    Word,
    bytes_of,
    copy_bytes,
    native,
    native_class,
)
from crescent_cli.solver.wins.beam import Beam
from crescent_cli.solver.wins.evaluation import Evaluation
from crescent_cli.solver.wins.leaps import Leaps, extra_moves


@native_class
class Player:
    """Plays games, listing positions' rows and what each position should have been worth."""

    arena: Arena
    board: Bytes
    beam: Beam
    evaluation: Evaluation
    leaps: Leaps
    dice: Dice
    notebook: Notebook

    def __init__(self, weights: memoryview, notebook: Notebook, seed: Word) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        self.beam = Beam(weights)
        self.evaluation = Evaluation(weights)
        self.leaps = Leaps()
        self.dice = Dice(seed)
        self.notebook = notebook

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
        self.notebook.targets += returns(seen, won, 0, trace)
        return sum([each[2] for each in seen]) if won else -1

    def dawdled(self, board: bytes) -> bytes:
        """The board after some casual play."""
        copy_bytes(self.board, 0, bytes_of(board), 0, BOARD)
        for _ in range(self.dice.below(80)):
            play_steps(self.board, 0, casual_leap(self.board, self.leaps, self.dice))
        return self.board[:BOARD]

    def unplayed(self, shuffles: Int) -> bytes:
        """A board that can be won: the won one, with moves and shuffles taken back at random."""
        won = bytes(PLACES + UP) + bytes([13] * SUITS + [1] * SUITS + [0, TOP_TO_BOTTOM])
        start = won.ljust(BOARD, b"\0")
        board: Bytes = self.board
        copy_bytes(board, 0, bytes_of(start), 0, BOARD)
        piles: Int = min(3 + self.dice.below(24), PILES)
        cards: Int = min(16 + self.dice.below(110), 96)
        stirring: Int = self.dice.below(6)
        while board[CARDS_LEFT] < cards:
            foundation: Int = UP + self.dice.below(DOWN + SUITS - UP)
            if not spare_cards(board, 0, foundation):
                continue
            play_step(board, 0, make_step(foundation, self.dice.below(piles), 1))
            for _ in range(stirring * piles):
                pile: Int = self.dice.below(piles)
                below: Int = pile_size(board, 0, pile) - 2
                if below >= 0 and adjacent(top_of(board, 0, pile), card_at(board, 0, pile, below)):
                    play_step(board, 0, make_step(pile, self.dice.below(piles), 1))
            if self.dice.below(cards) < shuffles:
                board[SHUFFLES] = 1
                play_step(board, 0, SHUFFLE_STEP)  # top to bottom, which undoes a usual shuffle
        board[SHUFFLES], board[RULES] = shuffles, 0
        return board[:BOARD]

    def _look(self, leap: Int) -> tuple:
        """Positions of one game are much alike, so half of them teach nearly as much as all."""
        self.evaluation.judge(self.board, 0)
        kept = self.dice.below(2)
        if kept:
            self.notebook.note(self.evaluation, False)
        return (*foreseen(self.evaluation), extra_moves(leap), kept)


@native
def casual_leap(board: Bytes, leaps: Leaps, dice: Dice) -> Int:
    """Of two random leaps, the one with fewer extra moves. None, 0, near the end of a game."""
    count: Int = leaps.generate(board, 0, 0)
    if not count or board[CARDS_LEFT] < 8:
        return 0
    if count > 1 and leaps.found[count - 1] == SHUFFLE_STEP and dice.below(8):
        count -= 1
    first: Int = leaps.found[dice.below(count)]
    second: Int = leaps.found[dice.below(count)]
    return second if extra_moves(second) < extra_moves(first) else first
