"""Mixing the bits of a word, for the tables of both searches."""

from typing import Final

from crescent_cli.native.vocabulary import WORD_MASK, Word, native

_GOLDEN_RATIO: Final[Word] = 0x9E37_79B9_7F4A_7C15


@native
def scramble(word: Word) -> Word:
    product: Word = (word * _GOLDEN_RATIO) & WORD_MASK
    return product ^ product >> 32
