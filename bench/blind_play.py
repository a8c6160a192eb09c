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
    can_go_back,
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
    """Plays from peak to peak while a card is unseen, and then as the solver does."""

    beam: Beam
    allowance: Allowance
    leaps: Leaps
    dice: Dice
    notebook: Notebook

    def __init__(
        self, weights: memoryview, unseen_weights: memoryview, notebook: Notebook, seed: Word
    ) -> None:
        self.beam = Beam(weights)
        self.beam.take_unseen_weights(unseen_weights)
        self.allowance = Allowance(Meter())
        self.leaps = Leaps()
        self.dice = Dice(seed)
        self.notebook = notebook

    def dawdle(self, game: BlindGame) -> None:
        for _ in range(self.dice.below(80)):
            game.play(casual_leap(game.boards, self.leaps, self.dice))

    def play(
        self, game: BlindGame, plan: tuple, states: Int, endings: list, trace: float, asides: Int
    ) -> Int:
        """Returns the extra moves of a win, or -1. `endings` are the solver's passes.

        After one play in `asides` it also learns what the end of its plan is worth.
        """
        self.beam.start(game.view(), self.allowance)
        seen, detours = [], []
        before: Int = 0
        while game.boards[SIGHT]:
            _, odds, line = self._peak(game, plan, states)
            if not line or odds < _HOPELESS:
                break
            if not self.dice.below(asides):
                detours.append(game.copy())
            for leap in line[: self._committing(game, line)]:
                self._count(seen, leap)
                before += extra_moves(leap)
                game.play_blind(leap)
            seen.append(self._look(game, self.dice.below(2)))
            game.look()
        after: Int = -1 if game.boards[SIGHT] else self._finish(game, endings)
        self.notebook.targets += returns(seen, after >= 0, max(after, 0), trace)
        for detour in detours:
            self._learn_plan(detour, plan, states, endings)
        return before + after if after >= 0 else -1

    def _peak(self, game: BlindGame, plan: tuple, states: Int) -> tuple:
        self.beam.tune(plan)
        self.beam.go_on(game.view())
        self.beam.run([], states)
        return self.beam.last_peak()

    def _committing(self, game: BlindGame, line: list) -> Int:
        """The number of leaps up to the first that cannot be taken back."""
        other: BlindGame = game.copy()
        for index in range(len(line)):
            other.play_blind(line[index])
            if not can_go_back(other.boards, 0, line[index] & STEP_MASK):
                break
        return index + 1

    def _count(self, seen: list, leap: Int) -> None:
        if seen:
            seen[len(seen) - 1][2] += extra_moves(leap)

    def _look(self, game: BlindGame, kept: Int) -> list:
        self.beam.evaluation.judge(game.boards, 0)
        kept = kept and self.beam.evaluation.odds > DEAD
        if kept:
            self.notebook.note(self.beam.evaluation, True)
        return [*foreseen(self.beam.evaluation), 0, kept]

    def _learn_plan(self, game: BlindGame, plan: tuple, states: Int, endings: list) -> None:
        """A search judges boards with many cards still to look at, which play seldom comes to."""
        blind: tuple = (*plan[:11], 1 + self.dice.below(24), *plan[12:])
        self.beam.tune(blind)
        self.beam.go_on(game.view())
        _, line, _ = self.beam.run([], 10 * states)
        for leap in line:
            game.play_blind(leap)
        seen = self._look(game, 1)
        if not seen[3]:
            return
        game.look()
        chance: float = 0.0
        moves: float = 0.0
        if not game.boards[SIGHT]:
            moves = self._finish(game, endings)
            chance = moves >= 0
        else:
            line = self._peak(game, plan, states)[2]
        if game.boards[SIGHT] and line:
            game.play_blind(line[0])
            chance, moves, _, _ = self._look(game, 0)
            moves += extra_moves(line[0])
        self.notebook.targets += (chance, max(moves, 0))

    def _finish(self, game: BlindGame, endings: list) -> Int:
        self.beam.go_on(game.view())
        if self.beam.root_odds() > DEAD:
            for plan in endings:
                self.beam.tune(plan)
                won, leaps, _ = self.beam.run([], 10**6)
                if won:
                    return sum([extra_moves(leap) for leap in leaps])
        return -1
