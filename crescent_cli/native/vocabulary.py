"""The vocabulary of the modules that are compiled, as it behaves when they are not.

`vocabulary.pxi` gives every name here its meaning in C, and `tools/join.py` puts it in front of the
modules that use them. Both meanings must give the same answers, so native code masks 64-bit
products with `& WORD_MASK`, never divides a negative number, and stores only values that fit.
"""

import mmap
import time
from collections.abc import Callable
from contextlib import nullcontext
from operator import mul
from typing import Any, Final, Literal, TypeAlias, TypeVar

Int: TypeAlias = int  # signed, 64 bits
Short: TypeAlias = int  # signed, 16 bits
Word: TypeAlias = int  # unsigned, 64 bits
Bool: TypeAlias = bool
Vectorised: TypeAlias = None  # as a return type: compile this function for wide vectors too

Bytes: TypeAlias = memoryview  # of unsigned 8-bit items
Shorts: TypeAlias = memoryview  # signed 16-bit
Ints: TypeAlias = memoryview  # signed 32-bit
Words: TypeAlias = memoryview  # unsigned 64-bit

ONE: Final[Word] = 1
WORD_MASK: Final[Word] = 0xFFFF_FFFF_FFFF_FFFF

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)

without_gil = nullcontext()


def native(function: _Function) -> _Function:
    """Marks a C function: no GIL, no exceptions, no Python objects, hidden from Python callers."""
    return function


def native_class(cls: _Class) -> _Class:
    """Marks a class whose annotated attributes are C fields, hidden from Python callers."""
    return cls


def nanoseconds() -> Word:
    return time.monotonic_ns()


def wake(sleeper: Any) -> None:
    """Takes the GIL to call `sleeper.wake()`, and gives any exception to `sleeper.fail`."""
    try:
        sleeper.wake()
    except BaseException as error:
        sleeper.fail(error)


def count_bits(word: Word) -> Int:
    return word.bit_count()


def lowest_bit(word: Word) -> Int:
    """The index of the lowest set bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def copy_bytes(target: Bytes, to: Int, source: Bytes, start: Int, count: Int) -> None:
    """Copies between ranges, which may overlap."""
    target[to : to + count] = source[start : start + count]


def copy_shorts(target: Shorts, to: Int, source: Shorts, start: Int, count: Int) -> None:
    """Copies between ranges that do not overlap."""
    target[to : to + count] = source[start : start + count]


def clear_words(target: Words, count: Int) -> None:
    target.cast("B")[: 8 * count] = bytes(8 * count)


def same_bytes(first: Bytes, first_at: Int, second: Bytes, second_at: Int, count: Int) -> Bool:
    return first[first_at : first_at + count] == second[second_at : second_at + count]


def word_at(source: Bytes, start: Int) -> Word:
    """Eight bytes as one word, the first of them lowest."""
    return int.from_bytes(source[start : start + 8], "little")


def sum_rows(
    total: Shorts, to: Int, table: Shorts, at: Int, width: Int, rows: Shorts, start: Int,
    chosen: Word, columns: Int, stride: Int,
) -> None:  # fmt: skip
    """Adds up rows of a table at `at`, each a whole number of cache lines wide.

    Their numbers stand in so many columns of `rows`, at the places whose bits are set in `chosen`.
    """
    places = [start + place for place in range(chosen.bit_length()) if chosen >> place & 1]
    starts = [at + rows[place + n * stride] * width for place in places for n in range(columns)]
    chosen_rows = [table[each : each + width] for each in starts]
    for index, items in enumerate(zip(*chosen_rows, strict=True)):
        total[to + index] = (sum(items) + 0x8000) % 0x10000 - 0x8000


def differing(items: Shorts, start: Int, value: Short) -> Word:
    """Which of the 32 items from `start` on are not this value, one bit each."""
    return sum((item != value) << place for place, item in enumerate(items[start : start + 32]))


def dot(first: Shorts, first_at: Int, second: Shorts, second_at: Int, count: Int) -> Int:
    """The sum of the products of two ranges, which must fit in 32 bits."""
    return sum(map(mul, first[first_at : first_at + count], second[second_at : second_at + count]))


class Arena:
    """Hands out zeroed buffers, which cost memory only once touched and live as long as it does."""

    def bytes(self, count: Int) -> Bytes:
        return self._take(count, "B", 1)

    def shorts(self, count: Int) -> Shorts:
        return self._take(count, "h", 2)

    def ints(self, count: Int) -> Ints:
        return self._take(count, "i", 4)

    def words(self, count: Int) -> Words:
        return self._take(count, "Q", 8)

    def _take(self, count: int, code: Literal["B", "h", "i", "Q"], size: int) -> memoryview:
        try:
            return memoryview(mmap.mmap(-1, max(count, 1) * size, access=mmap.ACCESS_COPY)).cast(
                code
            )
        except OSError as error:
            raise MemoryError from error


def bytes_of(text: bytes) -> Bytes:
    """Native access to bytes, which the caller must keep alive and may only read."""
    return memoryview(text)


def words_of(buffer: memoryview) -> Words:
    """Native access to a Python buffer, which the caller must keep alive."""
    return buffer


def shorts_of(buffer: memoryview) -> Shorts:
    return buffer
