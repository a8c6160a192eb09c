"""Shortens a winning line by leaving moves out.

One move is dropped, or sent straight to where its card goes next, and the rest is replayed
loosely: a card is taken from wherever it now is, and a move between piles that is no longer
possible is skipped. If that still wins in fewer moves, it becomes the line.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    PILES,
    SHUFFLE_STEP,
    UP,
    make_step,
    pile_takes,
    play_step,
    source_of,
    target_of,
    top_of,
)
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    bytes_of,
    copy_bytes,
    native,
    native_class,
    without_gil,
)

_START: Final = 0
_BEFORE: Final = BOARD  # the board before the move that is being questioned
_TRIAL: Final = 2 * BOARD
_NOWHERE: Final = 255
_MOVES_A_STATE: Final = 32  # replayed for the cost of judging one board

# The fields of a move.
_STEP: Final = 0
_CARD: Final = 1
_ONTO: Final = 2
_MOVE: Final = 3


@native_class
class Shortener:
    arena: Arena
    allowance: Allowance
    boards: Bytes
    line: Ints
    length: Int
    trial: Ints
    tried: Int

    def __init__(self, board: bytes, steps: list[int], allowance: Allowance) -> None:
        """The steps, of one card each, must win from the board."""
        self.arena = Arena()
        self.allowance = allowance
        self.boards = self.arena.bytes(3 * BOARD)
        copy_bytes(self.boards, _START, bytes_of(board), 0, BOARD)
        copy_bytes(self.boards, _TRIAL, self.boards, _START, BOARD)
        self.length = len(steps)
        self.line = self.arena.ints(_MOVE * self.length)
        self.trial = self.arena.ints(_MOVE * self.length)
        self.tried = 0
        for step in steps:
            self._play(source_of(step), target_of(step))
        self._accept(0)

    def run(self, states: Int) -> list[int]:
        """The shortest line found within so many states."""
        with without_gil:
            self.allowance.grant(states)
            while self._sweep():
                pass
        return [self.line[_MOVE * number + _STEP] for number in range(self.length)]

    @native
    def _sweep(self) -> Bool:
        """Questions every move in turn, and says whether the line got shorter."""
        length: Int = self.length
        copy_bytes(self.boards, _BEFORE, self.boards, _START, BOARD)
        number: Int = 0
        while number < self.length and not self.allowance.over():
            step: Int = self.line[_MOVE * number + _STEP]
            optional: Bool = target_of(step) < UP or step == SHUFFLE_STEP
            if not (optional and self._improve(number)):
                play_step(self.boards, _BEFORE, step)
                number += 1
        return self.length < length

    @native
    def _improve(self, number: Int) -> Bool:
        step: Int = self.line[_MOVE * number + _STEP]
        if self._try(number, _NOWHERE):
            return True
        card: Int = self.line[_MOVE * number + _CARD]
        for pile in range(PILES):
            elsewhere: Bool = step != SHUFFLE_STEP and pile != target_of(step)
            fits: Bool = elsewhere and pile_takes(self.boards, _BEFORE, pile, card)
            if fits and self._try(number, pile):
                return True
        return False

    @native
    def _try(self, number: Int, target: Int) -> Bool:
        """Replays the line with this move sent to another pile, or with _NOWHERE left out."""
        copy_bytes(self.boards, _TRIAL, self.boards, _BEFORE, BOARD)
        self.tried = 0
        if target != _NOWHERE:
            self._play(source_of(self.line[_MOVE * number + _STEP]), target)
        for later in range(number + 1, self.length):
            if not self._follow(later):
                break
        self.allowance.spend(1 + self.tried // _MOVES_A_STATE)
        if self.boards[_TRIAL + CARDS_LEFT] or number + self.tried >= self.length:
            return False
        self._accept(number)
        return True

    @native
    def _follow(self, number: Int) -> Bool:
        """Plays what it can of a move of the line, and says whether the trial is still alive."""
        step: Int = self.line[_MOVE * number + _STEP]
        if step == SHUFFLE_STEP:
            if self.boards[_TRIAL + CARDS_LEFT]:
                self._play(source_of(step), target_of(step))
            return True
        card: Int = self.line[_MOVE * number + _CARD]
        onto: Int = self.line[_MOVE * number + _ONTO]
        source: Int = self._find(card, source_of(step))
        target: Int = target_of(step)
        if target >= UP:
            if source == _NOWHERE or top_of(self.boards, _TRIAL, target) != onto:
                return False
        elif not pile_takes(self.boards, _TRIAL, target, card):
            target = _NOWHERE if source == target else self._find(onto, target)
        if source != _NOWHERE and target != _NOWHERE:
            self._play(source, target)
        return True

    @native
    def _find(self, card: Int, place: Int) -> Int:
        """The place if the card is on top there; else, for a pile, another that it tops."""
        if top_of(self.boards, _TRIAL, place) == card:
            return place
        if place < UP:
            for pile in range(PILES):
                if top_of(self.boards, _TRIAL, pile) == card:
                    return pile
        return _NOWHERE

    @native
    def _play(self, source: Int, target: Int) -> None:
        step: Int = make_step(source, target, 1)
        move: Int = _MOVE * self.tried
        self.trial[move + _STEP] = step
        self.trial[move + _CARD] = top_of(self.boards, _TRIAL, source)
        self.trial[move + _ONTO] = top_of(self.boards, _TRIAL, target)
        self.tried += 1
        play_step(self.boards, _TRIAL, step)

    @native
    def _accept(self, number: Int) -> None:
        for index in range(_MOVE * self.tried):
            self.line[_MOVE * number + index] = self.trial[index]
        self.length = number + self.tried
