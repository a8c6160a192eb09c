"""Remembers how each leap last changed the evaluation, to forecast it on a similar board."""

from typing import Final

from crescent_cli.native.board import PLACES, SHUFFLES, STARTS, UP, source_of, target_of
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import (
    Arena,
    Bytes,
    Int,
    Word,
    Words,
    clear_words,
    native,
    native_class,
)

_SLOTS: Final = 1 << 12
_BIAS: Final = 1 << 16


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
    entries: Words  # `key << 34 | change in odds << 17 | change in moves`, each change biased

    def __init__(self) -> None:
        self.arena = Arena()
        self.entries = self.arena.words(_SLOTS)

    @native
    def clear(self) -> None:
        clear_words(self.entries, _SLOTS)

    @native
    def odds_change(self, key: Word, unknown: Int) -> Int:
        entry: Word = self.entries[key % _SLOTS]
        change: Int = entry >> 17 & 2 * _BIAS - 1
        return change - _BIAS if entry >> 34 == key else unknown

    @native
    def moves_change(self, key: Word, unknown: Int) -> Int:
        entry: Word = self.entries[key % _SLOTS]
        change: Int = entry & 2 * _BIAS - 1
        return change - _BIAS if entry >> 34 == key else unknown

    @native
    def record(self, key: Word, odds_change: Int, moves_change: Int) -> None:
        changes: Word = _biased(odds_change) << 17 | _biased(moves_change)
        self.entries[key % _SLOTS] = key << 34 | changes


@native
def _biased(change: Int) -> Int:
    return min(max(change + _BIAS, 0), 2 * _BIAS - 1)
