"""A task for one suit, written as bytes: all that its answer may depend on.

A *round* is the play between shuffles; the one in hand is round 0. A card is *fixed* unless it
lies on a neighbour that no shuffle can take from under it. A fixed card can have two roles:

- a *gate* stays where it is until the suit has moved any one of its own gates;
- a *wall* stays where it is until a given round.

After a few facts about the whole task come, for each pile that holds the suit, a marker and the
suit's cards, bottom first. Other suits are left out, but for what their gates and walls do.
"""

from typing import Final

from crescent_cli.native.board import (
    DOWN,
    MOST_CARDS,
    PILES,
    PLACES,
    SHUFFLES,
    STARTS,
    UP,
    adjacent,
    height_of,
)
from crescent_cli.native.vocabulary import Arena, Bytes, Int, native, native_class

MOST_SHUFFLES: Final = 3

CAN_WIN: Final = 0  # can the suit be won, if there are no gates?
CAN_OPEN: Final = 1  # can it move one of its gates, by the deadline?
CAN_OPEN_AND_WIN: Final = 2  # can it do that, and then be won?

GOAL_AT: Final = 0
DEADLINE_AT: Final = 1  # a round
SHUFFLES_AT: Final = 2
UP_AT: Final = 3
DOWN_AT: Final = 4
FIRST_PILE_AT: Final = 5
TASK_WIDTH: Final = 104

# A byte is a marker, or a rank with flags; a zero ends the task.
NEXT_PILE: Final = 15
IS_FIXED: Final = 16
IS_GATE: Final = 32
LEVEL_AT: Final = 6  # two bits; levels that no shuffle reaches count as one

# Two more bytes follow a fixed card, with four bits for each round: two for the cards that have
# lain above it from the start, then two for those that shuffles have put there, or for itself.
BY_WALL: Final = 1
BY_GATE: Final = 2


@native_class
class SuitTask:
    arena: Arena
    text: Bytes
    # For each card of the board, in its order: whether it is a gate, and its first round to move.
    gates: Bytes
    walls: Bytes
    indices: Bytes  # where on the board each fixed card of the text lies
    length: Int
    fixed_count: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.text = self.arena.bytes(TASK_WIDTH)
        self.gates = self.arena.bytes(MOST_CARDS)
        self.walls = self.arena.bytes(MOST_CARDS)
        self.indices = self.arena.bytes(MOST_CARDS)

    @native
    def write(self, goal: Int, deadline: Int, board: Bytes, suit: Int) -> None:
        self.text[GOAL_AT] = goal
        self.text[DEADLINE_AT] = deadline
        self.text[SHUFFLES_AT] = board[SHUFFLES]
        self.text[UP_AT] = height_of(board, 0, UP + suit)
        self.text[DOWN_AT] = height_of(board, 0, DOWN + suit)
        self.length = FIRST_PILE_AT
        self.fixed_count = 0
        for pile in range(PILES):
            self._write_pile(board, suit, board[STARTS + pile], board[PLACES + pile])
        for at in range(self.length, TASK_WIDTH):
            self.text[at] = 0

    @native
    def _write_pile(self, board: Bytes, suit: Int, start: Int, end: Int) -> None:
        shuffles: Int = board[SHUFFLES]
        at: Int = self.length + 1
        kept: Int = self.length
        blocks: Int = 0
        for index in range(start, end):
            card: Int = board[index]
            if card >> 4 != suit:
                continue
            self.text[at] = card & 15
            if index - start <= shuffles or not adjacent(card, board[index - 1]):
                blocks = self._blocks(index, start, end, shuffles)
                self.text[at] |= IS_FIXED | min(index - start, shuffles) << LEVEL_AT
                self.text[at] |= IS_GATE * self.gates[index]
                self.text[at + 1] = blocks & 255
                self.text[at + 2] = blocks >> 8
                self.indices[self.fixed_count] = index
                self.fixed_count += 1
                at += 2
                kept = at + 1
            at += 1
        # The suit game forgets where an uncovered run lies. Leaving it out lets many positions
        # share one task.
        self.text[self.length] = NEXT_PILE
        self.length = at if blocks & (BY_WALL | BY_GATE) else kept

    @native
    def _blocks(self, index: Int, start: Int, end: Int, shuffles: Int) -> Int:
        """After `n` shuffles the `n` lowest cards lie on the rest, the highest of them on top."""
        blocks: Int = 0
        for now in range(shuffles + 1):
            turned: Int = min(start + now, end)
            above: Int = self._roles(max(index + 1, turned), end, now)
            on_top: Int = BY_WALL if self.walls[index] > now else 0
            if index >= turned:
                on_top |= self._roles(start, turned, now)
            elif index < start + now - 1 < end:
                on_top |= self._roles(turned - 1, turned, now)
            blocks |= (above | on_top << 2) << 4 * now
        return blocks

    @native
    def _roles(self, first: Int, end: Int, now: Int) -> Int:
        roles: Int = 0
        for index in range(first, end):
            roles |= BY_GATE * self.gates[index] | (self.walls[index] > now)
        return roles
