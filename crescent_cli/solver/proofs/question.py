"""A question about one suit, written as bytes: all that its answer may depend on.

A card is *fixed* unless it lies on a neighbour. Two of a pile's fixed cards can have a role:

- its *gate* hides the cards beneath it until the suit has moved any one of its own gates;
- its *wall* cannot move, and hides the cards beneath it, until the shuffle.

The bytes are the kind of question, whether a shuffle is left, the heights of the two foundations,
and then for each pile that holds the suit a marker and the suit's cards, bottom first. Other suits
are left out.
"""

from typing import Final

from crescent_cli.native.vocabulary import Arena, Bool, Bytes, Int, native, native_class
from crescent_cli.solver.proofs.board import DOWN, PILE_COUNT, UP, Board, are_neighbours

CAN_WIN: Final = 0  # can the suit be won, if there are no gates?
CAN_OPEN: Final = 1  # can it move one of its gates, without a shuffle?
CAN_OPEN_AND_WIN: Final = 2  # can it do that, and then be won?

QUESTION_WIDTH: Final = 48
KIND_AT: Final = 0
CAN_SHUFFLE_AT: Final = 1
UP_AT: Final = 2
DOWN_AT: Final = 3
FIRST_PILE_AT: Final = 4

# A byte is a marker, or ACE plus a rank with flags; a zero ends the question.
STILL_PILE: Final = 1
TURNING_PILE: Final = 2  # its first card is the one that the shuffle brings to the top
ACE: Final = 3
IS_FIXED: Final = 16
BY_GATE: Final = 32  # hidden by the gate
BY_WALL: Final = 64  # hidden by the wall
IS_GATE: Final = 128
IS_WALL: Final = IS_GATE | BY_WALL  # no gate lies under a wall, so this pair of flags is spare


@native
def is_fixed(board: Board, pile: Int, level: Int) -> Bool:
    """A card on the bottom card counts as fixed too, if a shuffle may take that from under it."""
    if level == 0 or (level == 1 and board.shuffles() > 0):
        return True
    return not are_neighbours(board.card(pile, level), board.card(pile, level - 1))


@native
def _role(level: Int, gate: Int, wall: Int) -> Int:
    if level < wall:
        return BY_WALL
    role: Int = BY_GATE if level < gate else 0
    if level and level == wall:
        return role | IS_WALL
    return IS_GATE if level and level == gate else role


@native_class
class Question:
    arena: Arena
    text: Bytes
    piles: Bytes  # where each fixed card lies, in the order of the text
    # Levels, for each pile. At 0 a card would hide nothing, so that stands for none.
    gates: Bytes
    walls: Bytes
    length: Int
    fixed_count: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.text = self.arena.bytes(QUESTION_WIDTH)
        self.piles = self.arena.bytes(QUESTION_WIDTH)
        self.gates = self.arena.bytes(PILE_COUNT)
        self.walls = self.arena.bytes(PILE_COUNT)

    @native
    def write(self, kind: Int, board: Board, suit: Int) -> None:
        self.text[KIND_AT] = kind
        self.text[CAN_SHUFFLE_AT] = board.shuffles()
        self.text[UP_AT] = board.height(suit, UP)
        self.text[DOWN_AT] = board.height(suit, DOWN)
        self.length = FIRST_PILE_AT
        self.fixed_count = 0
        for pile in range(PILE_COUNT):
            self._write_pile(kind, board, suit, pile)
        for at in range(self.length, QUESTION_WIDTH):
            self.text[at] = 0

    @native
    def _write_pile(self, kind: Int, board: Board, suit: Int, pile: Int) -> None:
        gate: Int = 0 if kind == CAN_WIN else self.gates[pile]
        end = self.length + 1
        for level in range(board.size(pile)):
            card = board.card(pile, level)
            if card >> 4 != suit:
                continue
            byte = ACE + (card & 15) | _role(level, gate, self.walls[pile])
            if is_fixed(board, pile, level):
                byte |= IS_FIXED
                self.piles[self.fixed_count] = pile
                self.fixed_count += 1
            self.text[end] = byte
            end += 1
        if end == self.length + 1:
            return
        turns: Bool = board.shuffles() > 0 and board.card(pile, 0) >> 4 == suit
        self.text[self.length] = TURNING_PILE if turns else STILL_PILE
        # The suit game forgets where uncovered runs lie. Leaving them out lets many positions
        # share one question.
        while not self.text[end - 1] & (IS_FIXED | BY_GATE | BY_WALL):
            end -= 1
        self.length = end
