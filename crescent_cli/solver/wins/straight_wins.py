"""Decides whether moves to the foundations alone can win, which needs no judgement.

The only choice is which copy of a card goes up and which goes down. A copy for which that is still
open is let go to both at once, which can only help; so if the piles do not clear even then, no
choice clears them. Each choice that fails this test settles the opposite one, and few are left to
guess.
"""

from typing import Final

from crescent_cli.native.board import (
    CARDS_LEFT,
    DOWN,
    MOST_CARDS,
    PILES,
    PLACES,
    STARTS,
    SUITS,
    UP,
    bit,
    make_step,
    next_down,
    next_up,
)
from crescent_cli.native.meter import Allowance
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    bytes_of,
    copy_bytes,
    native,
    native_class,
    without_gil,
)

_RISES: Final = 1
_FALLS: Final = 2
_EITHER: Final = 3
_MOST_GUESSES: Final = MOST_CARDS // 2


@native_class
class StraightWin:
    arena: Arena
    allowance: Allowance
    board: Bytes
    twins: Bytes  # by index in the board: the index of the other copy, if a pile holds it
    ways: Bytes  # by guess and index: where the card may go
    ends: Bytes  # by pile
    seen_at: Bytes  # by card: one more than the index of a copy
    steps: Ints

    def __init__(self) -> None:
        self.arena = Arena()
        self.twins = self.arena.bytes(MOST_CARDS)
        self.ways = self.arena.bytes((_MOST_GUESSES + 1) * MOST_CARDS)
        self.ends = self.arena.bytes(PILES)
        self.seen_at = self.arena.bytes(64)
        self.steps = self.arena.ints(MOST_CARDS)

    def run(self, board: bytes, allowance: Allowance, states: Int) -> list[int]:
        """The steps of such a win; none if there is none, or if so many states did not find it."""
        self.board = bytes_of(board)
        self.allowance = allowance
        won: Bool = False
        with without_gil:
            self.allowance.grant(states)
            self._pair_copies()
            won = self._settle(0)
        return [self.steps[number] for number in range(self.board[CARDS_LEFT] if won else 0)]

    @native
    def _pair_copies(self) -> None:
        for each in range(64):
            self.seen_at[each] = 0
        for index in range(self.board[CARDS_LEFT]):
            card: Int = self.board[index]
            rises: Int = card >= next_up(self.board, 0, card >> 4)
            falls: Int = card <= next_down(self.board, 0, card >> 4)
            self.ways[index] = rises * _RISES | falls * _FALLS
            if self.seen_at[card]:
                self.twins[index] = self.seen_at[card] - 1
                self.twins[self.seen_at[card] - 1] = index
            self.seen_at[card] = index + 1

    @native
    def _settle(self, ways: Int) -> Bool:
        """Whether the choices still open in the ways at this offset can be made so as to win."""
        while self._clears(ways) and not self.allowance.over():
            undecided: Int = -1
            forced: Bool = False
            for index in range(self.board[CARDS_LEFT]):
                if self.ways[ways + index] == _EITHER and index < self.twins[index]:
                    self.allowance.spend(1)
                    if self._is_forced(ways, index):
                        forced = True
                    else:
                        undecided = index
            if forced:
                continue
            if undecided < 0:
                return True
            copy_bytes(self.ways, ways + MOST_CARDS, self.ways, ways, MOST_CARDS)
            self._send(ways + MOST_CARDS, undecided, _RISES)
            if self._settle(ways + MOST_CARDS):
                return True
            self._send(ways, undecided, _FALLS)
        return False

    @native
    def _is_forced(self, ways: Int, index: Int) -> Bool:
        """If the card cannot go one way, sends it the other."""
        for way in range(_RISES, _EITHER):
            self._send(ways, index, way)
            if not self._clears(ways):
                self._send(ways, index, _EITHER - way)
                return True
        self.ways[ways + index] = self.ways[ways + self.twins[index]] = _EITHER
        return False

    @native
    def _send(self, ways: Int, index: Int, way: Int) -> None:
        self.ways[ways + index] = way
        self.ways[ways + self.twins[index]] = _EITHER - way

    @native
    def _clears(self, ways: Int) -> Bool:
        """Also lists the steps, which are legal once no choice is open."""
        board: Bytes = self.board
        rising: Word = 0  # the cards that the foundations have come to want
        falling: Word = 0
        for suit in range(SUITS):
            rising |= bit(next_up(board, 0, suit))
            falling |= bit(next_down(board, 0, suit))
        risen: Word = 0
        fallen: Word = 0
        copy_bytes(self.ends, 0, board, PLACES, PILES)
        count: Int = 0
        before: Int = -1
        while count > before:
            before = count
            for pile in range(PILES):
                while self.ends[pile] > board[STARTS + pile]:
                    card: Int = board[self.ends[pile] - 1]
                    way: Word = self.ways[ways + self.ends[pile] - 1]
                    if not way & (rising >> card & 1 | (falling >> card & 1) << 1):
                        break
                    risen |= (way & _RISES) << card
                    fallen |= way >> 1 << card
                    while (rising & risen) << 1 | rising != rising:
                        rising |= (rising & risen) << 1
                    while (falling & fallen) >> 1 | falling != falling:
                        falling |= (falling & fallen) >> 1
                    foundation: Int = UP if way == _RISES else DOWN
                    self.steps[count] = make_step(pile, foundation + (card >> 4), 1)
                    self.ends[pile] -= 1
                    count += 1
        return count == board[CARDS_LEFT]
