"""Remembers how each leap last changed the evaluation, to forecast it on a similar board."""

from typing import Final

from crescent_cli.native.board import PLACES, SHUFFLES, STARTS, UP, source_of, target_of
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import Arena, Bytes, Int, Ints, Word, native, native_class

_SLOTS: Final = 1 << 13


@native
def leap_key(boards: Bytes, at: Int, leap: Int) -> Int:
    """Alike for leaps between piles of the same sizes and top cards."""
    key: Word = leap << 7 | boards[at + SHUFFLES]
    key = key << 12 | _outline(boards, at, source_of(leap))
    key = key << 12 | _outline(boards, at, target_of(leap))
    return scramble(scramble(key)) >> 34


@native
def _outline(boards: Bytes, at: Int, place: Int) -> Int:
    if place >= UP:
        return 0
    end: Int = boards[at + PLACES + place]
    return boards[at + end - 1] << 6 | (end - boards[at + STARTS + place]) & 63


@native_class
class Forecast:
    arena: Arena
    entries: Ints  # key, change in odds, change in moves, unused

    def __init__(self) -> None:
        self.arena = Arena()
        self.entries = self.arena.ints(4 * _SLOTS)

    @native
    def odds_change(self, key: Int, unknown: Int) -> Int:
        entry: Int = 4 * (key % _SLOTS)
        return self.entries[entry + 1] if self.entries[entry] == key else unknown

    @native
    def moves_change(self, key: Int, unknown: Int) -> Int:
        entry: Int = 4 * (key % _SLOTS)
        return self.entries[entry + 2] if self.entries[entry] == key else unknown

    @native
    def record(self, key: Int, odds_change: Int, moves_change: Int) -> None:
        entry: Int = 4 * (key % _SLOTS)
        self.entries[entry] = key
        self.entries[entry + 1] = odds_change
        self.entries[entry + 2] = moves_change
