"""The vocabulary of the modules that are compiled, as it behaves when they are not.

`native.pxi` gives every name here its meaning in C, and `tools/join.py` puts it in front of the
modules that use them. Both meanings must give the same answers, so native code masks 64-bit
products with `& WORD_MASK`, never divides a negative number, and stores only values that fit.
"""

import mmap
from collections.abc import Callable
from contextlib import nullcontext
from operator import mul
from typing import Any, Final, Literal, TypeAlias, TypeVar

Int: TypeAlias = int  # signed, 64 bits
Word: TypeAlias = int  # unsigned, 64 bits
Bool: TypeAlias = bool

Bytes: TypeAlias = memoryview  # of unsigned 8-bit items
Shorts: TypeAlias = memoryview  # signed 16-bit
Ints: TypeAlias = memoryview  # signed 32-bit
Words: TypeAlias = memoryview  # unsigned 64-bit

ONE: Final[Word] = 1
WORD_MASK: Final[Word] = 0xFFFF_FFFF_FFFF_FFFF
LANES: Final = 32
OUTPUTS: Final = 16

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)

without_gil = nullcontext()


def native(function: _Function) -> _Function:
    """Marks a C function: no GIL, no exceptions, no Python objects, hidden from Python callers."""
    return function


def native_class(cls: _Class) -> _Class:
    """Marks a class whose annotated attributes are C fields, hidden from Python callers."""
    return cls


def count_bits(word: Word) -> Int:
    return word.bit_count()


def lowest_bit(word: Word) -> Int:
    """The index of the lowest set bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def copy_bytes(target: Bytes, to: Int, source: Bytes, start: Int, count: Int) -> None:
    """Copies between ranges, which may overlap."""
    target[to : to + count] = source[start : start + count]


def same_bytes(first: Bytes, first_at: Int, second: Bytes, second_at: Int, count: Int) -> Bool:
    return first[first_at : first_at + count] == second[second_at : second_at + count]


def word_at(source: Bytes, start: Int) -> Word:
    """Eight bytes as one word, the first of them lowest."""
    return int.from_bytes(source[start : start + 8], "little")


def sum_rows(
    total: Shorts, to: Int, table: Shorts, first: Int, rows: Shorts, start: Int, end: Int
) -> None:
    """Adds up the rows `rows[start:end]`, counted from row `first`, of a table LANES wide."""
    chosen = (table[(first + row) * LANES : (first + row + 1) * LANES] for row in rows[start:end])
    for lane, column in enumerate(zip(*chosen, strict=True)):
        total[to + lane] = (sum(column) + 0x8000) % 0x10000 - 0x8000


def multiply(total: Ints, to: Int, matrix: Shorts, at: Int, vector: Shorts, start: Int) -> None:
    """Multiplies a vector of LANES items by a matrix of OUTPUTS rows. The sums must fit."""
    items = vector[start : start + LANES]
    for row in range(OUTPUTS):
        total[to + row] = sum(map(mul, items, matrix[at + row * LANES : at + (row + 1) * LANES]))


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
