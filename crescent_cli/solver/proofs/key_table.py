"""A set of byte strings of one width, compared in full, each known by its entry number."""

from typing import Final

from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Word,
    copy_bytes,
    native,
    native_class,
    same_bytes,
    word_at,
)

TABLE_BYTES_PER_ENTRY: Final = 12  # besides the key
_MOST_ENTRIES: Final = 1 << 30


@native_class
class KeyTable:
    """Entries count from 1. Linear hashing adds one chain with each, so growth never pauses."""

    width: Int
    capacity: Int
    count: Int
    mask: Int
    arena: Arena
    keys: Bytes
    pair: Bytes
    hashes: Ints
    heads: Ints
    links: Ints

    def __init__(self, width: Int, capacity: Int) -> None:
        self.width = width
        self.capacity = min(capacity, _MOST_ENTRIES)
        self.count = 0
        self.mask = 0
        self.arena = Arena()
        self.keys = self.arena.bytes((self.capacity + 1) * width)
        self.pair = self.arena.bytes(16)
        self.hashes = self.arena.ints(self.capacity + 1)
        self.heads = self.arena.ints(self.capacity + 1)
        self.links = self.arena.ints(self.capacity + 1)

    @native
    def has_room(self, entries: Int) -> Bool:
        return self.count + entries <= self.capacity

    @native
    def clear(self) -> None:
        self.count = 0
        self.mask = 0
        self.heads[0] = 0

    @native
    def enter(self, key: Bytes) -> Int:
        """The entry of a key, which is added if new; 0 if it is new and the table is full."""
        mixed: Word = 0
        for word in range(self.width >> 3):
            mixed = scramble(mixed ^ word_at(key, 8 * word))
        code: Int = mixed >> 33
        entry: Int = self.heads[self._chain(code)]
        while entry:
            if self.hashes[entry] == code and same_bytes(
                self.keys, entry * self.width, key, 0, self.width
            ):
                return entry
            entry = self.links[entry]
        if not self.has_room(1):
            return 0
        self.count += 1
        self._split_chain()
        copy_bytes(self.keys, self.count * self.width, key, 0, self.width)
        self.hashes[self.count] = code
        self._link(self.count)
        return self.count

    @native
    def enter_pair(self, first: Word, second: Word) -> Int:
        """As `enter`, for a table whose keys are two words."""
        for at in range(8):
            self.pair[at] = first >> 8 * at & 255
            self.pair[8 + at] = second >> 8 * at & 255
        return self.enter(self.pair)

    @native
    def _chain(self, code: Int) -> Int:
        chain = code & self.mask
        return chain if chain <= self.count else chain & self.mask >> 1

    @native
    def _link(self, entry: Int) -> None:
        chain = self._chain(self.hashes[entry])
        self.links[entry] = self.heads[chain]
        self.heads[chain] = entry

    @native
    def _split_chain(self) -> None:
        """Opens chain number `count`, and moves to it the entries that now belong there."""
        if self.count > self.mask:
            self.mask = 2 * self.mask + 1
        old = self.count & self.mask >> 1
        entry: Int = self.heads[old]
        self.heads[old] = 0
        self.heads[self.count] = 0
        while entry:
            following: Int = self.links[entry]
            self._link(entry)
            entry = following
