"""A task for one suit, written as bytes: all that its answer may depend on.

A card is *fixed* unless it lies on a neighbour. Two of a pile's fixed cards can have a role:

- its *gate* hides the cards beneath it until the suit has moved any one of its own gates;
- its *wall* cannot move, and hides the cards beneath it, until the shuffle.

The bytes are the goal, whether a shuffle is left, the heights of the two foundations,
and then for each pile that holds the suit a marker and the suit's cards, bottom first. Other suits
are left out.
"""

from typing import Final

from crescent_cli.native.board import (
    DOWN,
    PILES,
    SHUFFLES,
    UP,
    adjacent,
    card_at,
    height_of,
    pile_size,
)
from crescent_cli.native.vocabulary import Arena, Bool, Bytes, Int, native, native_class

CAN_WIN: Final = 0  # can the suit be won, if there are no gates?
CAN_OPEN: Final = 1  # can it move one of its gates, without a shuffle?
CAN_OPEN_AND_WIN: Final = 2  # can it do that, and then be won?

TASK_WIDTH: Final = 48
GOAL_AT: Final = 0
CAN_SHUFFLE_AT: Final = 1
UP_AT: Final = 2
DOWN_AT: Final = 3
FIRST_PILE_AT: Final = 4

# A byte is a marker, or ACE plus a rank with flags; a zero ends the task.
STILL_PILE: Final = 1
TURNING_PILE: Final = 2  # its first card is the one that the shuffle brings to the top
ACE: Final = 3
IS_FIXED: Final = 16
BY_GATE: Final = 32  # hidden by the gate
BY_WALL: Final = 64  # hidden by the wall
IS_GATE: Final = 128
IS_WALL: Final = IS_GATE | BY_WALL  # no gate lies under a wall, so this pair of flags is spare


@native
def is_fixed(board: Bytes, pile: Int, level: Int) -> Bool:
    """A card on the bottom card counts as fixed too, if a shuffle may take that from under it."""
    if level == 0 or (level == 1 and board[SHUFFLES] > 0):
        return True
    return not adjacent(card_at(board, 0, pile, level), card_at(board, 0, pile, level - 1))


@native
def _role(level: Int, gate: Int, wall: Int) -> Int:
    if level < wall:
        return BY_WALL
    role: Int = BY_GATE if level < gate else 0
    if level and level == wall:
        return role | IS_WALL
    return IS_GATE if level and level == gate else role


@native_class
class SuitTask:
    arena: Arena
    text: Bytes
    piles: Bytes  # where each fixed card lies, in the order of the text
    levels: Bytes
    # Levels, for each pile. At 0 a card would hide nothing, so that stands for none.
    gates: Bytes
    walls: Bytes
    length: Int
    fixed_count: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.text = self.arena.bytes(TASK_WIDTH)
        self.piles = self.arena.bytes(TASK_WIDTH)
        self.levels = self.arena.bytes(TASK_WIDTH)
        self.gates = self.arena.bytes(PILES)
        self.walls = self.arena.bytes(PILES)

    @native
    def write(self, goal: Int, board: Bytes, suit: Int) -> None:
        self.text[GOAL_AT] = goal
        self.text[CAN_SHUFFLE_AT] = board[SHUFFLES]
        self.text[UP_AT] = height_of(board, 0, UP + suit)
        self.text[DOWN_AT] = height_of(board, 0, DOWN + suit)
        self.length = FIRST_PILE_AT
        self.fixed_count = 0
        for pile in range(PILES):
            self._write_pile(goal, board, suit, pile)
        for at in range(self.length, TASK_WIDTH):
            self.text[at] = 0

    @native
    def _write_pile(self, goal: Int, board: Bytes, suit: Int, pile: Int) -> None:
        gate: Int = 0 if goal == CAN_WIN else self.gates[pile]
        end = self.length + 1
        for level in range(pile_size(board, 0, pile)):
            card = card_at(board, 0, pile, level)
            if card >> 4 != suit:
                continue
            byte = ACE + (card & 15) - 1 | _role(level, gate, self.walls[pile])
            if is_fixed(board, pile, level):
                byte |= IS_FIXED
                self.piles[self.fixed_count] = pile
                self.levels[self.fixed_count] = level
                self.fixed_count += 1
            self.text[end] = byte
            end += 1
        if end == self.length + 1:
            return
        turns: Bool = board[SHUFFLES] > 0 and card_at(board, 0, pile, 0) >> 4 == suit
        self.text[self.length] = TURNING_PILE if turns else STILL_PILE
        # The suit game forgets where uncovered runs lie. Leaving them out lets many positions
        # share one task.
        while not self.text[end - 1] & (IS_FIXED | BY_GATE | BY_WALL):
            end -= 1
        self.length = end
