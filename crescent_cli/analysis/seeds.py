"""Runs of consecutive seeds, for either dealer."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from crescent_cli.errors import BadDealError
from crescent_cli.game.dealing import parse_seed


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


class SeedRange(NamedTuple):
    prefix: str
    first: int
    last: int

    @classmethod
    def parse(cls, first: int | str, last: int | str, dealer: str) -> SeedRange:
        prefix, low = split_seed(parse_seed(first, dealer))
        last_prefix, high = split_seed(parse_seed(last, dealer))
        if last_prefix not in ("", prefix):
            raise BadDealError(f"{first} and {last} are game numbers of different kinds")
        parse_seed(f"{prefix}{high}", dealer)
        if high < low:
            raise BadDealError(f"the first seed, {first}, is above the last, {last}")
        return cls(prefix, low, high)

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    def seed(self, index: int) -> str:
        return f"{self.prefix}{self.first + index}"

    def place_of(self, seed: str) -> int | None:
        prefix, number = split_seed(seed)
        is_inside = prefix == self.prefix and self.first <= number <= self.last
        return number - self.first if is_inside else None

    def __str__(self) -> str:
        first, last = self.seed(0), self.seed(self.size - 1)
        return f"seed {first}" if first == last else f"seeds {first} to {last}"
