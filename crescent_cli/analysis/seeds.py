"""Runs and lists of seeds, for either dealer."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, count

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.dealing import parse_seed
from crescent_cli.sentences import say

_TO = re.compile(r"(?<=\S)\s*(?:[-‐-―]|\.\.)\s*")
_THOUSANDS = re.compile(r"\d,0\d\d(?!\d)")

Span = tuple[int | str, int | str]
"""The first and the last of a run."""


def spans_in(text: str) -> list[Span]:
    """The runs in a list such as `3,17,40-50`, with their ends as they are written."""
    ends = (_TO.split(part.strip(), maxsplit=1) for part in text.split(","))
    return [(each[0], each[-1]) for each in ends]


def split_seed(seed: str) -> tuple[str, int]:
    """A seed from `parse_seed` as its prefix, which is "" or PySolFC's "ms", and its number."""
    digits = seed.removeprefix("ms")
    return seed.removesuffix(digits), int(digits)


def seeds_from(first: str, dealer: str) -> Iterator[str]:
    """Every seed from `first` to the last that the dealer has."""
    prefix, number = split_seed(first)
    try:
        for each in count(number):
            yield parse_seed(f"{prefix}{each}", dealer)
    except BadDealError:
        return


class SeedList:
    """Seeds in rising order, each once, kept as runs so that there may be any number of them."""

    def __init__(self, spans: Iterable[Span], dealer: str) -> None:
        runs = sorted(_run(first, last, dealer) for first, last in spans)
        if not runs:
            raise ValueError(say("seeds must hold at least one seed"))
        self._prefix = runs[0][0]
        if runs[-1][0] != self._prefix:
            raise BadDealError(
                say("the list has game numbers of different kinds, with and without ms")
            )
        self._firsts: list[int] = []
        self._lasts: list[int] = []
        for _, first, last in runs:
            if self._lasts and first <= self._lasts[-1] + 1:
                self._lasts[-1] = max(self._lasts[-1], last)
            else:
                self._firsts.append(first)
                self._lasts.append(last)
        sizes = (last - first + 1 for first, last in zip(self._firsts, self._lasts, strict=True))
        *self._places, self.size = accumulate(sizes, initial=0)
        self.first = f"{self._prefix}{self._firsts[0]}"
        self.last = f"{self._prefix}{self._lasts[-1]}"

    @classmethod
    def parse(cls, seeds: str | Iterable[int | str], dealer: str) -> SeedList:
        """From text such as `3,17,40-50`, or from the seeds themselves."""
        if isinstance(seeds, range) and seeds and seeds.step == 1:
            return cls([(seeds[0], seeds[-1])], dealer)
        if not isinstance(seeds, str):
            return cls((span for each in seeds for span in spans_in(str(each))), dealer)
        if _THOUSANDS.search(seeds):
            raise BadDealError(
                say("commas separate seeds: write no thousands as in {text}", text=quote(seeds))
            )
        return cls(spans_in(seeds), dealer)

    def __iter__(self) -> Iterator[str]:
        for first, last in zip(self._firsts, self._lasts, strict=True):
            yield from (f"{self._prefix}{number}" for number in range(first, last + 1))

    def place_of(self, seed: str) -> int | None:
        """How many seeds of the list come before this one; None if it is not among them."""
        prefix, number = split_seed(seed)
        run = bisect_right(self._firsts, number) - 1
        if prefix != self._prefix or run < 0 or number > self._lasts[run]:
            return None
        return self._places[run] + number - self._firsts[run]


def _run(first: int | str, last: int | str, dealer: str) -> tuple[str, int, int]:
    prefix, low = split_seed(parse_seed(first, dealer))
    last_prefix, high = split_seed(parse_seed(last, dealer))
    if last_prefix not in ("", prefix):
        raise BadDealError(
            say("{first} and {last} are game numbers of different kinds", first=first, last=last)
        )
    parse_seed(f"{prefix}{high}", dealer)
    if high < low:
        raise BadDealError(
            say("the first seed, {first}, is above the last, {last}", first=first, last=last)
        )
    return prefix, low, high
