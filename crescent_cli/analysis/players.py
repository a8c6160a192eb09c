"""Simple seeded players, compiled for speed. They share none of the solver's judgement.

A player knows three kinds of play: a card to a foundation; a whole run (cards that each lie on a
neighbour) onto another pile; and part of a run moved aside to send up the card beneath. It scores
each by a rule of thumb, looks a fixed number of plays ahead, and shuffles when nothing gains. It
never takes a move back, looks past a shuffle, or takes a card off a foundation.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    DOWN,
    MOST_CARDS,
    PILES,
    PLACES,
    SHUFFLE_STEP,
    STARTS,
    STEP_BITS,
    STEP_MASK,
    SUITS,
    UP,
    adjacent,
    count_of,
    higher_neighbour,
    lower_neighbour,
    make_step,
    source_of,
    target_of,
)
from crescent_cli.native.vocabulary import (
    WORD_MASK,
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    lowest_bit,
    native,
    native_class,
    without_gil,
)

# The rule of thumb. An emptied pile is lost for good, which is a gain only near the end.
_CARD_HOME: Final = 100
_CARD_UNCOVERED: Final = 70
_PILE_EMPTIED: Final = 4  # for each card short of _FEW_CARDS
_FEW_CARDS: Final = 25
_WHIM: Final = 48

_DEEPEST: Final = 8
_MOST_PLAYS: Final = 128
_MOST_STEPS: Final = 4096
# A pile's row: a zero, which is no card, and then its cards.
_ROW: Final = MOST_CARDS + 1
_LCG_MULTIPLIER: Final[Word] = 6364136223846793005
_LCG_INCREMENT: Final[Word] = 1442695040888963407


@native_class
class Player:
    """Plays games from one packed position, looking `depth` plays ahead."""

    arena: Arena
    board: Bytes
    rows: Bytes
    tops: Ints  # by pile: where in `rows` its top card is
    holders: Ints  # by card: the piles that it tops, one bit each
    wanted: Ints  # by foundation's place: the card that it takes next
    cards_left: Int
    plays: Ints  # by depth: a list of plays, each an opening step or none, and a step
    steps: Ints
    step_count: Int
    depth: Int
    state: Word

    def __init__(self, board: bytes, depth: Int) -> None:
        self.arena = Arena()
        self.board = self.arena.bytes(BOARD)
        for offset in range(BOARD):
            self.board[offset] = board[offset]
        self.rows = self.arena.bytes(PILES * _ROW)
        self.tops = self.arena.ints(PILES)
        self.holders = self.arena.ints(64)
        self.wanted = self.arena.ints(DOWN + SUITS)
        self.plays = self.arena.ints((_DEEPEST + 1) * _MOST_PLAYS)
        self.steps = self.arena.ints(_MOST_STEPS)
        self.depth = min(depth, _DEEPEST)

    def play(self, seed: Word, most_shuffles: Int) -> int:
        """Plays one game: the shuffles that it took to win, or -1 if `most_shuffles` did not do."""
        shuffles: Int
        with without_gil:
            shuffles = self._game(seed, most_shuffles)
        return shuffles

    def last_game(self) -> list[int]:
        return [self.steps[index] for index in range(self.step_count)]

    @native
    def _game(self, seed: Word, most_shuffles: Int) -> Int:
        self._set_up()
        self.state = seed
        shuffles: Int = 0
        while self.cards_left:
            play: Int = self._choose()
            if play:
                self._make(play)
                self._record(play >> STEP_BITS)
                self._record(play & STEP_MASK)
            elif shuffles < most_shuffles:
                self._turn_piles()
                self._record(SHUFFLE_STEP)
                shuffles += 1
            else:
                return -1
        return shuffles

    @native
    def _choose(self) -> Int:
        """The play that promises most, give or take a whim; 0 if none gains anything."""
        chosen: Int = 0
        best: Int = 0
        for index in range(self._list_plays(self.depth)):
            play: Int = self.plays[self.depth * _MOST_PLAYS + index]
            promise: Int = self._promise(play, self.depth)
            if promise > 0:
                promise += self._whim()
                if promise > best:
                    chosen, best = play, promise
        return chosen

    @native
    def _promise(self, play: Int, depth: Int) -> Int:
        """What a play gains, plus most of the best that can follow it."""
        gain: Int = self._make(play)
        best: Int = 0
        if depth > 1:
            for index in range(self._list_plays(depth - 1)):
                following: Int = self.plays[(depth - 1) * _MOST_PLAYS + index]
                best = max(best, self._promise(following, depth - 1))
        self._move(target_of(play), source_of(play), count_of(play))
        opening: Int = play >> STEP_BITS
        self._move(target_of(opening), source_of(opening), count_of(opening))
        return gain + best * 3 // 4

    @native
    def _make(self, play: Int) -> Int:
        """Makes a play, and scores it."""
        opening: Int = play >> STEP_BITS
        source: Int = source_of(play)
        self._move(source_of(opening), target_of(opening), count_of(opening))
        card: Int = self.rows[self.tops[source]]
        self._move(source, target_of(play), count_of(play))
        beneath: Int = self.rows[self.tops[source]]
        gain: Int = _CARD_HOME if target_of(play) >= UP else 0
        if not beneath:
            return gain + _PILE_EMPTIED * (_FEW_CARDS - self.cards_left)
        if target_of(play) < UP or not adjacent(card, beneath):
            gain += _CARD_UNCOVERED
        return gain

    @native
    def _list_plays(self, depth: Int) -> Int:
        count: Int = 0
        for pile in range(PILES):
            top: Int = self.tops[pile]
            card: Int = self.rows[top]
            if not card:
                continue
            count = self._list_homing(depth, count, 0, pile, card)
            lower: Int = lower_neighbour(card)
            higher: Int = higher_neighbour(card)
            landings: Int = self.holders[lower] | self.holders[higher]
            while landings:
                target: Int = lowest_bit(landings)
                landings &= landings - 1
                run: Int = 1
                while self._in_run(top - run):
                    opening: Int = make_step(pile, target, run)
                    count = self._list_homing(depth, count, opening, pile, self.rows[top - run])
                    run += 1
                count = self._list(depth, count, make_step(pile, target, run))
        return count

    @native
    def _in_run(self, at: Int) -> Bool:
        return self.rows[at] != 0 and adjacent(self.rows[at], self.rows[at + 1])

    @native
    def _list_homing(self, depth: Int, count: Int, opening: Int, pile: Int, card: Int) -> Int:
        up: Int = UP + (card >> 4)
        if self.wanted[up] == card:
            count = self._list(depth, count, opening << STEP_BITS | make_step(pile, up, 1))
        if self.wanted[up + SUITS] == card:
            count = self._list(depth, count, opening << STEP_BITS | make_step(pile, up + SUITS, 1))
        return count

    @native
    def _list(self, depth: Int, count: Int, play: Int) -> Int:
        if count == _MOST_PLAYS:
            return count
        self.plays[depth * _MOST_PLAYS + count] = play
        return count + 1

    @native
    def _move(self, source: Int, target: Int, count: Int) -> None:
        for _ in range(count):
            card: Int
            if source >= UP:
                self.wanted[source] -= 1 if source < DOWN else -1
                card = self.wanted[source]
                self.cards_left += 1
            else:
                card = self.rows[self.tops[source]]
                self._set_top(source, self.tops[source] - 1)
            if target >= UP:
                self.wanted[target] += 1 if target < DOWN else -1
                self.cards_left -= 1
            else:
                self.rows[self.tops[target] + 1] = card
                self._set_top(target, self.tops[target] + 1)

    @native
    def _set_top(self, pile: Int, top: Int) -> None:
        self.holders[self.rows[self.tops[pile]]] ^= 1 << pile
        self.holders[self.rows[top]] ^= 1 << pile
        self.tops[pile] = top

    @native
    def _turn_piles(self) -> None:
        for pile in range(PILES):
            bottom: Int = pile * _ROW + 1
            top: Int = self.tops[pile]
            if top > bottom:
                self._set_top(pile, bottom - 1)
                card: Int = self.rows[bottom]
                for at in range(bottom, top):
                    self.rows[at] = self.rows[at + 1]
                self.rows[top] = card
                self._set_top(pile, top)

    @native
    def _set_up(self) -> None:
        for card in range(64):
            self.holders[card] = 0
        for pile in range(PILES):
            top: Int = pile * _ROW
            for at in range(self.board[STARTS + pile], self.board[PLACES + pile]):
                top += 1
                self.rows[top] = self.board[at]
            self.tops[pile] = top
            self.holders[self.rows[top]] ^= 1 << pile
        for suit in range(SUITS):
            self.wanted[UP + suit] = 16 * suit + self.board[PLACES + UP + suit] + 1
            self.wanted[DOWN + suit] = 16 * suit + self.board[PLACES + DOWN + suit] - 1
        self.cards_left = self.board[PLACES + PILES - 1]
        self.step_count = 0

    @native
    def _record(self, step: Int) -> None:
        if step and self.step_count < _MOST_STEPS:
            self.steps[self.step_count] = step
            self.step_count += 1

    @native
    def _whim(self) -> Int:
        self.state = (self.state * _LCG_MULTIPLIER + _LCG_INCREMENT) & WORD_MASK
        draw: Int = self.state >> 40
        return draw % _WHIM
