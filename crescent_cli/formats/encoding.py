"""The one place where bytes become text."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, TextIO, cast

MARK = "\ufeff"
"""The byte order mark, which PowerShell's `>` and Notepad put first."""

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_MARKS = {MARK.encode(name): name for name in _MARKED}
# Accented letters, dashes, arrows and suits in UTF-8: as Windows-1252 these bytes are gibberish.
_SURELY_UTF8 = rb"\xc3[\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]"


def decoded(data: bytes, errors: str = "replace") -> str:
    """The text, with no byte order mark. `errors` is as for `bytes.decode`."""
    return data.decode(encoding_of(data), errors).removeprefix(MARK)


def encoding_of(data: bytes) -> str:
    """Some form of Unicode, or else Windows-1252. Damaged UTF-8 still counts as UTF-8."""
    name = unicode_form(data)
    if name != "utf-8" or has_mark(data) or _fits(data, name) or re.search(_SURELY_UTF8, data):
        return name
    return "cp1252" if _fits(data, "cp1252") else name


def unicode_form(opening: bytes) -> str:
    """What the first bytes show: by a mark, or as every other byte of UTF-16 is zero."""
    for mark, name in _MARKS.items():
        if opening.startswith(mark):
            return name
    even, odd = opening[0:200:2], opening[1:200:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) / 2 > odd.count(0):
        return "utf-16-be"
    return "utf-8"


def has_mark(data: bytes) -> bool:
    return data.startswith(tuple(_MARKS))


@contextmanager
def decoding(stream: BinaryIO) -> Iterator[TextIO]:
    """A stream of any length as text, in the form that its first bytes show. It is left open."""
    data = io.BufferedReader(cast(io.RawIOBase, stream))  # not every stream can `peek`
    opening = data.peek(200)
    name = unicode_form(opening)
    if has_mark(opening):
        data.read(len(MARK.encode(name)))
    text = io.TextIOWrapper(data, name, "replace")
    try:
        yield text
    finally:
        text.detach().detach()


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
