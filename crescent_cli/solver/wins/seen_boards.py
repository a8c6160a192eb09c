"""Remembers boards by fingerprint.

It may forget one or mistake one, which can only cost a win: nothing here is used in a proof.
"""

from crescent_cli.native.board import BOARD
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Word,
    Words,
    clear_words,
    native,
    native_class,
    word_at,
)


@native
def fingerprint(boards: Bytes, at: Int, salt: Word) -> Word:
    mixed: Word = salt
    for offset in range(0, BOARD, 8):
        mixed = scramble(mixed ^ word_at(boards, at + offset))
    return scramble(mixed)


@native_class
class SeenBoards:
    """Uses as little of its memory as `restart` asks for."""

    arena: Arena
    slots: Words
    capacity: Int
    mask: Word

    def __init__(self, capacity: Int) -> None:
        self.arena = Arena()
        self.slots = self.arena.words(capacity)
        self.capacity = capacity
        self.mask = 0

    @native
    def restart(self, wanted: Int) -> None:
        size: Int = 1
        while size < wanted and 2 * size <= self.capacity:
            size *= 2
        self.mask = size - 1
        clear_words(self.slots, size)

    @native
    def is_new(self, mark: Word) -> Bool:
        """Whether this fingerprint is seen for the first time."""
        if self.slots[mark & self.mask] == mark:
            return False
        self.slots[mark & self.mask] = mark
        return True
