"""Games in which cards are unseen, to teach the adviser. A native module: `fit.py` compiles it."""

from typing import Final

from bench.lessons import Dice, Notebook, foreseen, returns
from bench.selfplay import casual_leap
from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    PILES,
    PLACES,
    SIGHT,
    STARTS,
    STEP_BITS,
    STEP_MASK,
    UNSEEN_CARD,
    count_of,
    make_step,
    play_steps,
    source_of,
    target_of,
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
from crescent_cli.solver.wins.evaluation import DEAD, UNIT
from crescent_cli.solver.wins.leaps import Leaps, extra_moves

_TRUTH: Final = BOARD  # the view comes first
_HOPELESS: Final = -7 * UNIT
_TURNS_A_DETOUR: Final = 10


@native_class
class BlindGame:
    """A true board, and what its player has seen of it."""

    arena: Arena
    boards: Bytes

    def __init__(self, board: bytes, sight: Int) -> None:
        self.arena = Arena()
        self.boards = self.arena.bytes(2 * BOARD)
        copy_bytes(self.boards, 0, bytes_of(board), 0, BOARD)
        copy_bytes(self.boards, _TRUTH, self.boards, 0, BOARD)
        for index in range(self.boards[CARDS_LEFT]):
            self.boards[index] = UNSEEN_CARD
        self.boards[SIGHT] = sight
        self.look()

    def view(self) -> bytes:
        return self.boards[:BOARD]

    def copy(self) -> object:
        other: BlindGame = BlindGame(self.view(), 1)
        copy_bytes(other.boards, 0, self.boards, 0, 2 * BOARD)
        return other

    def play(self, leap: Int) -> None:
        """Plays the leap card by card, and looks after each."""
        for shift in range(STEP_BITS, -1, -STEP_BITS):
            step: Int = leap >> shift & STEP_MASK
            for _ in range(count_of(step)):
                self.play_blind(make_step(source_of(step), target_of(step), 1))
                self.look()

    @native
    def play_blind(self, leap: Int) -> None:
        play_steps(self.boards, 0, leap)
        play_steps(self.boards, _TRUTH, leap)

    @native
    def look(self) -> None:
        boards: Bytes = self.boards
        for pile in range(PILES):
            end: Int = boards[PLACES + pile]
            for index in range(max(boards[STARTS + pile], end - boards[SIGHT]), end):
                boards[index] = boards[_TRUTH + index]
        unseen: Int = 0
        for index in range(boards[CARDS_LEFT]):
            unseen += boards[index] == UNSEEN_CARD
        if unseen < 2:
            copy_bytes(boards, 0, boards, _TRUTH, BOARD)


@native_class
class BlindPlayer:
    """Makes the leap that looks best while a card is unseen, and then plays as the solver does."""

    beam: Beam
    allowance: Allowance
    leaps: Leaps
    dice: Dice
    notebook: Notebook
    glance: tuple
    detours: list
    endings: list

    def __init__(
        self, weights: memoryview, unseen_weights: memoryview, notebook: Notebook, seed: Word
    ) -> None:
        self.beam = Beam(weights)
        self.beam.take_unseen_weights(unseen_weights)
        self.allowance = Allowance(Meter())
        self.leaps = Leaps()
        self.dice = Dice(seed)
        self.notebook = notebook

    def tune(self, glance: tuple, detours: list, endings: list) -> None:
        """Takes `Plan`s: for a turn, for lines played without looking, and for the solver."""
        self.glance, self.detours, self.endings = glance, detours, endings

    def dawdle(self, game: BlindGame) -> None:
        for _ in range(self.dice.below(80)):
            game.play(casual_leap(game.boards, self.leaps, self.dice))

    def play(self, game: BlindGame, trace: float) -> Int:
        """Returns the extra moves of a win, or -1."""
        self.beam.start(game.view(), self.allowance)
        seen, starts = [], []
        moves: Int = 0
        while game.boards[SIGHT]:
            leap: Int = self._best_leap(game)
            if not leap:
                break
            if not self.dice.below(_TURNS_A_DETOUR):
                starts.append(game.copy())
            if seen:
                seen[len(seen) - 1][2] = extra_moves(leap)
            moves += extra_moves(leap)
            game.play_blind(leap)
            seen.append(self._look(game, self.dice.below(2)))
            game.look()
        ending: Int = -1 if game.boards[SIGHT] else self._finish(game)
        self.notebook.targets += returns(seen, ending >= 0, max(ending, 0), trace)
        for start in starts:
            self._learn_detour(start)
        return moves + ending if ending >= 0 else -1

    def _pass(self, game: BlindGame, plan: tuple) -> tuple:
        self.beam.tune(plan)
        self.beam.go_on(game.view())
        return self.beam.run([], 10**6)

    def _best_leap(self, game: BlindGame) -> Int:
        """Of those that cannot be taken back; 0 if there is none, or no hope."""
        self._pass(game, self.glance)
        _, odds, line = self.beam.last_peak()
        return line[0] if line and odds > _HOPELESS else 0

    def _look(self, game: BlindGame, kept: Int) -> list:
        self.beam.evaluation.judge(game.boards, 0)
        kept = kept and self.beam.evaluation.odds > DEAD
        if kept:
            self.notebook.note(self.beam.evaluation, True)
        return [*foreseen(self.beam.evaluation), 0, kept]

    def _learn_detour(self, game: BlindGame) -> None:
        """A search judges boards with many cards still to look at, which play seldom comes to."""
        for each in self._pass(game, self.detours[self.dice.below(len(self.detours))])[1]:
            game.play_blind(each)
        if not self._look(game, 1)[3]:
            return
        game.look()
        chance: float = 0.0
        moves: float = 0.0
        leap: Int = self._best_leap(game) if game.boards[SIGHT] else 0
        if leap:
            game.play_blind(leap)
            chance, moves, _, _ = self._look(game, 0)
        elif not game.boards[SIGHT]:
            moves = self._finish(game)
            chance = moves >= 0
        self.notebook.targets += (chance, max(moves + extra_moves(leap), 0))

    def _finish(self, game: BlindGame) -> Int:
        self.beam.go_on(game.view())
        if self.beam.root_odds() > DEAD:
            for plan in self.endings:
                won, leaps, _ = self._pass(game, plan)
                if won:
                    return sum([extra_moves(leap) for leap in leaps])
        return -1
