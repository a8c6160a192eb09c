"""Simple seeded players, compiled for speed. They share none of the solver's judgement.

A player knows three kinds of play: a card to a foundation; a whole run (cards that each lie on a
neighbour) onto another pile; and part of a run moved aside to send up the card beneath. It scores
each by a rule of thumb, looks a fixed number of plays ahead, and shuffles when nothing gains. It
shuffles and fills empty piles as the rules say. It never takes a move back, looks past a shuffle,
or takes a card off a foundation.
"""

from typing import Final

from crescent_cli.native.board import (
    BOARD,
    CARDS_LEFT,
    DOWN,
    FILL_ANY,
    FILL_KING,
    NO_CARD,
    PILES,
    RULES,
    SHUFFLE_STEP,
    SHUFFLES,
    STEP_BITS,
    STEP_MASK,
    SUITS,
    UP,
    adjacent,
    bit,
    card_at,
    count_of,
    make_step,
    neighbours_of,
    next_down,
    next_up,
    pile_size,
    play_steps,
    source_of,
    target_of,
)
from crescent_cli.native.tops import Tops
from crescent_cli.native.vocabulary import (
    WORD_MASK,
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    bytes_of,
    copy_bytes,
    lowest_bit,
    native,
    native_class,
    without_gil,
)

# The rule of thumb. A pile that no card may fill is a loss when emptied, until near the end.
_CARD_HOME: Final = 100
_CARD_UNCOVERED: Final = 70
_PILE_EMPTIED: Final = 4  # for each card short of _FEW_CARDS
_FEW_CARDS: Final = 25
_WHIM: Final = 48

_MOST_PLAYS: Final = 128
_NO_HOPE: Final = -1_000_000
_MOST_STEPS: Final = 4096
_LCG_MULTIPLIER: Final[Word] = 6364136223846793005
_LCG_INCREMENT: Final[Word] = 1442695040888963407


@native_class
class Player:
    """Plays games from one packed position, looking `depth` plays ahead."""

    arena: Arena
    start: bytes
    boards: Bytes  # by depth: the game's is at `depth`, and those ahead of it lower down
    tops: Tops  # of the board that is being looked at
    plays: Ints  # by depth: a list of plays, each an opening step or none, and a step
    listed: Int
    hopes: Ints  # by play of the game: its gain and its whim
    steps: Ints
    step_count: Int
    depth: Int
    state: Word

    def __init__(self, board: bytes, depth: Int) -> None:
        self.arena = Arena()
        self.start = board
        self.boards = self.arena.bytes((depth + 1) * BOARD)
        self.tops = Tops()
        self.plays = self.arena.ints((depth + 1) * _MOST_PLAYS)
        self.hopes = self.arena.ints(_MOST_PLAYS)
        self.steps = self.arena.ints(_MOST_STEPS)
        self.depth = depth

    def play(self, seed: Word, most_shuffles: Int) -> int:
        """Plays one game: the shuffles that it took to win, or -1 if `most_shuffles` did not do."""
        at: Int = self.depth * BOARD
        copy_bytes(self.boards, at, bytes_of(self.start), 0, BOARD)
        self.boards[at + SHUFFLES] = most_shuffles
        self.state = seed
        self.step_count = 0
        with without_gil:
            self._play_game(at)
        return -1 if self.boards[at + CARDS_LEFT] else most_shuffles - self.boards[at + SHUFFLES]

    def last_game(self) -> list[int]:
        return [self.steps[index] for index in range(self.step_count)]

    @native
    def _play_game(self, at: Int) -> None:
        self.tops.read(self.boards, at)
        while self.boards[at + CARDS_LEFT]:
            play: Int = self._choose()
            if play == SHUFFLE_STEP and not self.boards[at + SHUFFLES]:
                return
            play_steps(self.boards, at, play)
            self._look_at(at, play)
            self._record(play >> STEP_BITS)
            self._record(play & STEP_MASK)

    @native
    def _choose(self) -> Int:
        """The play that promises most, give or take a whim; a shuffle if none gains anything."""
        first: Int = self.depth * _MOST_PLAYS
        count: Int = self._list_plays(self.depth)
        most: Int = self._best_sequel()
        for index in range(count):
            play: Int = self.plays[first + index]
            gain: Int = self._gain(self.depth * BOARD, play)
            gains: Bool = gain > 0 or (
                gain + most > 0 and gain + self._sequel(play, self.depth) > 0
            )
            # With its place in the list, so that the first of two equal plays is chosen.
            self.hopes[index] = (gain + self._whim()) * _MOST_PLAYS - index if gains else _NO_HOPE
        # Looking ahead is nearly all the work, so it stops once no other play could catch up.
        chosen: Int = SHUFFLE_STEP
        best: Int = 0
        for _ in range(count):
            leader: Int = 0
            for index in range(count):
                leader = index if self.hopes[index] > self.hopes[leader] else leader
            if self.hopes[leader] + most * _MOST_PLAYS <= best:
                break
            play = self.plays[first + leader]
            promise: Int = self.hopes[leader] + self._sequel(play, self.depth) * _MOST_PLAYS
            if promise > best:
                chosen, best = play, promise
            self.hopes[leader] = _NO_HOPE
        return chosen

    @native
    def _best_sequel(self) -> Int:
        """No `_sequel` of a play in the game is higher."""
        fewest: Int = self.boards[self.depth * BOARD + CARDS_LEFT] - self.depth
        gain: Int = _CARD_HOME + max(_CARD_UNCOVERED, _PILE_EMPTIED * (_FEW_CARDS - fewest))
        most: Int = 0
        for _ in range(1, self.depth):
            most = (gain + most) * 3 // 4
        return most

    @native
    def _sequel(self, play: Int, depth: Int) -> Int:
        """Most of the best that can be gained after a play."""
        best: Int = 0
        if depth > 1:
            copy_bytes(self.boards, (depth - 1) * BOARD, self.boards, depth * BOARD, BOARD)
            play_steps(self.boards, (depth - 1) * BOARD, play)
            self._look_at((depth - 1) * BOARD, play)
            for index in range(self._list_plays(depth - 1)):
                following: Int = self.plays[(depth - 1) * _MOST_PLAYS + index]
                gain: Int = self._gain((depth - 1) * BOARD, following)
                best = max(best, gain + self._sequel(following, depth - 1))
            self._look_at(depth * BOARD, play)
        return best * 3 // 4

    @native
    def _look_at(self, at: Int, play: Int) -> None:
        """Turns to a board that differs from the last by one play, made or taken back."""
        if play == SHUFFLE_STEP:
            self.tops.read(self.boards, at)
            return
        self.tops.read_again(self.boards, at, source_of(play))
        self.tops.read_again(self.boards, at, target_of(play))
        if play >> STEP_BITS:
            self.tops.read_again(self.boards, at, target_of(play >> STEP_BITS))

    @native
    def _gain(self, at: Int, play: Int) -> Int:
        pile: Int = source_of(play)
        kept: Int = pile_size(self.boards, at, pile) - count_of(play >> STEP_BITS) - count_of(play)
        builds: Int = target_of(play) >= UP
        if not kept and self.boards[at + RULES] & FILL_ANY:
            return builds * _CARD_HOME + _CARD_UNCOVERED
        if not kept:
            cards_left: Int = self.boards[at + CARDS_LEFT] - builds
            return builds * _CARD_HOME + _PILE_EMPTIED * (_FEW_CARDS - cards_left)
        card: Int = card_at(self.boards, at, pile, kept)
        if adjacent(card, card_at(self.boards, at, pile, kept - 1)):
            return _CARD_HOME
        return builds * _CARD_HOME + _CARD_UNCOVERED

    @native
    def _list_plays(self, depth: Int) -> Int:
        at: Int = depth * BOARD
        self.listed = 0
        piles: Int = self._piles_with_a_move(at)
        while piles:
            pile: Int = lowest_bit(piles)
            piles &= piles - 1
            run: Int = self.tops.runs[pile]
            self._list_building(depth, 0, pile, self.tops.cards[pile])
            top: Int = pile_size(self.boards, at, pile) - 1
            landings: Int = self.tops.targets(self.boards, at, self.tops.cards[pile])
            while landings:
                target: Int = lowest_bit(landings)
                landings &= landings - 1
                for count in range(1, run):
                    uncovered: Int = card_at(self.boards, at, pile, top - count)
                    self._list_building(depth, make_step(pile, target, count), pile, uncovered)
                if run <= top or self.tops.runs[target]:  # a pile only turned over gains nothing
                    self._list(depth, make_step(pile, target, run))
        return self.listed

    @native
    def _piles_with_a_move(self, at: Int) -> Int:
        """One bit each. Most have none, and sets of cards show that sooner than trying each."""
        shown: Word = 0
        for pile in range(PILES):
            shown |= bit(self.tops.cards[pile])
        shown &= ~bit(NO_CARD)
        movable: Word = neighbours_of(shown)
        for suit in range(SUITS):
            movable |= bit(next_up(self.boards, at, suit)) | bit(next_down(self.boards, at, suit))
        if self.tops.holders[NO_CARD] and self.boards[at + RULES] & (FILL_ANY | FILL_KING):
            movable = shown
        movable &= shown
        piles: Int = 0
        while movable:
            piles |= self.tops.holders[lowest_bit(movable)]
            movable &= movable - 1
        return piles

    @native
    def _list_building(self, depth: Int, opening: Int, pile: Int, card: Int) -> None:
        suit: Int = card >> 4
        if card == next_up(self.boards, depth * BOARD, suit):
            self._list(depth, opening << STEP_BITS | make_step(pile, UP + suit, 1))
        if card == next_down(self.boards, depth * BOARD, suit):
            self._list(depth, opening << STEP_BITS | make_step(pile, DOWN + suit, 1))

    @native
    def _list(self, depth: Int, play: Int) -> None:
        if self.listed < _MOST_PLAYS:
            self.plays[depth * _MOST_PLAYS + self.listed] = play
            self.listed += 1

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
