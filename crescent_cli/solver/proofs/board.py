"""A whole position as a string of bytes, with the real rules and nothing relaxed.

The string is: the heights of the foundations (up, then down, for each suit), the shuffles left,
whose turn it is (see turns.py), the sizes of the 16 piles, their cards bottom first, and zeros to
a fixed width. A card is `suit << 4 | rank`, with rank 0 for an ace. A move is
`card << 10 | target << 5 | source`.
"""

from typing import Final

from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    copy_bytes,
    native,
    native_class,
)

PILE_COUNT: Final = 16
SUIT_COUNT: Final = 4
RANK_COUNT: Final = 13
UP: Final = 16  # places 0 to 15 are the piles
DOWN: Final = 17
SHUFFLE_MOVE: Final = 0

_SHUFFLES_AT: Final = 8
_TURN_AT: Final = 9
_SIZES_AT: Final = 10
_CARDS_AT: Final = 26
_MOST_MOVES: Final = 24 * 6 + 1  # a top card has four neighbours and two foundations


@native
def are_neighbours(card: Int, other: Int) -> Bool:
    gap = card - other if card > other else other - card
    return card >> 4 == other >> 4 and (gap == 1 or gap == RANK_COUNT - 1)


@native
def rank_at_height(foundation: Int, height: Int) -> Int:
    """The rank of the card that goes on a foundation of this height."""
    return height if foundation == UP else RANK_COUNT - 1 - height


@native_class
class Board:
    """One position, its legal `moves`, and in `after` the position that one of them leads to."""

    to_twin: Bool
    to_pile: Bool
    least_height: Int
    width: Int
    arena: Arena
    cells: Bytes
    after: Bytes
    starts: Ints
    tops: Ints
    moves: Ints

    def __init__(self, start: bytes, to_twin: Bool, to_pile: Bool, base_may_leave: Bool) -> None:
        self.to_twin = to_twin
        self.to_pile = to_pile
        self.least_height = 0 if base_may_leave else 1
        longest = _CARDS_AT + 104 if to_pile else len(start)
        self.width = longest // 8 * 8 + 8  # whole words, and at least one zero at the end
        self.arena = Arena()
        self.cells = self.arena.bytes(self.width)
        self.after = self.arena.bytes(self.width)
        self.starts = self.arena.ints(PILE_COUNT + 1)
        self.tops = self.arena.ints(PILE_COUNT)
        self.moves = self.arena.ints(_MOST_MOVES)
        for index in range(len(start)):
            self.after[index] = start[index]
        self.load(self.after, 0)

    @native
    def load(self, source: Bytes, at: Int) -> None:
        copy_bytes(self.cells, 0, source, at, self.width)
        self.starts[0] = _CARDS_AT
        for pile in range(PILE_COUNT):
            self.starts[pile + 1] = self.starts[pile] + self.size(pile)

    @native
    def size(self, pile: Int) -> Int:
        return self.cells[_SIZES_AT + pile]

    @native
    def card(self, pile: Int, level: Int) -> Int:
        return self.cells[self.starts[pile] + level]

    @native
    def height(self, suit: Int, foundation: Int) -> Int:
        return self.cells[2 * suit + foundation - UP]

    @native
    def shuffles(self) -> Int:
        return self.cells[_SHUFFLES_AT]

    @native
    def turn(self) -> Int:
        return self.cells[_TURN_AT]

    @native
    def is_won(self) -> Bool:
        return self.starts[PILE_COUNT] == _CARDS_AT

    @native
    def list_moves(self, suits: Int) -> Int:
        """Fills `moves` with those of the suits whose bits are set, and returns their number."""
        count: Int = 0
        for pile in range(PILE_COUNT):
            self.tops[pile] = self.card(pile, self.size(pile) - 1) if self.size(pile) else -1
        for pile in range(PILE_COUNT):
            if self.size(pile) and suits >> (self.tops[pile] >> 4) & 1:
                count = self._list_from(pile, self.tops[pile], True, count)
        for suit in range(SUIT_COUNT if self.to_twin else 0):
            for foundation in range(UP, DOWN + 1):
                height = self.height(suit, foundation)
                if height > self.least_height and suits >> suit & 1:
                    card = suit << 4 | rank_at_height(foundation, height - 1)
                    count = self._list_from(foundation, card, self.to_pile, count)
        if self.shuffles():
            self.moves[count] = SHUFFLE_MOVE
            count += 1
        return count

    @native
    def _list_from(self, source: Int, card: Int, to_piles: Bool, count: Int) -> Int:
        for foundation in range(UP, DOWN + 1):
            if card & 15 == rank_at_height(foundation, self.height(card >> 4, foundation)):
                self.moves[count] = card << 10 | foundation << 5 | source
                count += 1
        for pile in range(PILE_COUNT if to_piles else 0):
            if are_neighbours(card, self.tops[pile]):
                self.moves[count] = card << 10 | pile << 5 | source
                count += 1
        return count

    @native
    def is_final(self, move: Int) -> Bool:
        """Whether a legal move cannot simply be taken back, and so might lose the game."""
        source = move & 31
        if move == SHUFFLE_MOVE:
            return True
        if source >= UP:
            return False
        if self.size(source) == 1 or (move >> 5 & 31 >= UP and not self.to_pile):
            return True
        return not are_neighbours(move >> 10, self.card(source, self.size(source) - 2))

    @native
    def try_move(self, move: Int, turn: Int) -> None:
        """Writes the position after a legal move to `after`."""
        after = self.after
        copy_bytes(after, 0, self.cells, 0, self.width)
        after[_TURN_AT] = turn
        if move == SHUFFLE_MOVE:
            self._shuffle()
            return
        source = move & 31
        target = move >> 5 & 31
        card = move >> 10
        if source < UP:
            end = self.starts[source + 1]
            copy_bytes(after, end - 1, after, end, self.width - end)
            after[_SIZES_AT + source] -= 1
        else:
            after[2 * (card >> 4) + source - UP] -= 1
        if target < UP:
            end = self.starts[target + 1] - (1 if source < target else 0)
            copy_bytes(after, end + 1, after, end, self.width - end - 1)
            after[end] = card
            after[_SIZES_AT + target] += 1
        else:
            after[2 * (card >> 4) + target - UP] += 1

    @native
    def _shuffle(self) -> None:
        self.after[_SHUFFLES_AT] -= 1
        for pile in range(PILE_COUNT):
            if self.size(pile):
                start = self.starts[pile]
                copy_bytes(self.after, start, self.cells, start + 1, self.size(pile) - 1)
                self.after[start + self.size(pile) - 1] = self.cells[start]

    @native
    def disorder_after(self) -> Int:
        """One for each card in the piles of `after`, and one more if it is not on a neighbour."""
        after = self.after
        disorder: Int = 0
        at: Int = _CARDS_AT
        for pile in range(PILE_COUNT):
            for level in range(after[_SIZES_AT + pile]):
                disorder += 1 if level and are_neighbours(after[at], after[at - 1]) else 2
                at += 1
        return disorder
