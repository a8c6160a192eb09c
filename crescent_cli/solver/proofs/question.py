"""A question about one suit, written as bytes: all that its answer may depend on.

A card is *fixed* unless it lies on a neighbour. A pile may have a *gate*: a fixed card that is
assumed to stay for the time being, so that the cards beneath it are *hidden*.

The bytes are the kind of question, the heights of the two foundations, and then for each pile
that holds the suit a marker and the suit's cards, bottom first. Other suits are left out.
"""

from typing import Final

from crescent_cli.solver.native import Arena, Bool, Bytes, Int, native, native_class
from crescent_cli.solver.proofs.board import DOWN, PILE_COUNT, UP, Board, are_neighbours

# The kinds. Hidden cards take no part until a gate has moved or, in the last kind, the shuffle.
CAN_WIN: Final = 0  # can the suit be won, with nothing hidden?
CAN_OPEN_AND_WIN: Final = 1  # can it move one of its gates, and then be won?
CAN_OPEN: Final = 2  # can it move one of its gates at all?
CAN_SHUFFLE_AND_WIN: Final = 3  # can it be won with the help of one shuffle?

QUESTION_WIDTH: Final = 48
FIRST_PILE_AT: Final = 3

# A byte is a marker, or a rank with flags; a zero ends the question.
STILL_PILE: Final = 1
TURNING_PILE: Final = 2  # its first card is the one that the shuffle brings to the top
IS_CARD: Final = 16
IS_FIXED: Final = 32
IS_GATE: Final = 64
IS_HIDDEN: Final = 128


@native
def is_fixed(board: Board, pile: Int, level: Int) -> Bool:
    """A card on the bottom card counts as fixed too, if a shuffle may take that from under it."""
    if level == 0 or (level == 1 and board.shuffles() > 0):
        return True
    return not are_neighbours(board.card(pile, level), board.card(pile, level - 1))


@native_class
class Question:
    arena: Arena
    text: Bytes
    piles: Bytes  # where each fixed card lies, in the order of the text
    gates: Bytes  # the level of each pile's gate; 0 hides nothing, and stands for no gate
    length: Int
    fixed_count: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.text = self.arena.bytes(QUESTION_WIDTH)
        self.piles = self.arena.bytes(QUESTION_WIDTH)
        self.gates = self.arena.bytes(PILE_COUNT)

    @native
    def write(self, kind: Int, board: Board, suit: Int) -> None:
        self.text[0] = kind
        self.text[1] = board.height(suit, UP)
        self.text[2] = board.height(suit, DOWN)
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
            byte = IS_CARD | card & 15
            if is_fixed(board, pile, level):
                byte |= IS_FIXED
                self.piles[self.fixed_count] = pile
                self.fixed_count += 1
            if level < gate:
                byte |= IS_HIDDEN
            elif gate and level == gate:
                byte |= IS_GATE
            self.text[end] = byte
            end += 1
        if end == self.length + 1:
            return
        turns: Bool = kind == CAN_SHUFFLE_AND_WIN and board.card(pile, 0) >> 4 == suit
        self.text[self.length] = TURNING_PILE if turns else STILL_PILE
        # The suit game forgets where uncovered runs lie. Leaving them out lets many positions
        # share one question.
        while not self.text[end - 1] & (IS_FIXED | IS_HIDDEN):
            end -= 1
        self.length = end
