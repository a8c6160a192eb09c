"""How tall piles are when only their tops show: two decks fix the sum, and guesses give way."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple


class Height(NamedTuple):
    cards: int
    is_guess: bool = False

    def __str__(self) -> str:
        return f"{self.cards}{'?' * self.is_guess}"


def read_height(word: str) -> Height | None:
    """`5`, or `5?` for a guess."""
    found = re.fullmatch(r"([0-9]{1,2})(\??)", word)
    return Height(int(found[1]), bool(found[2])) if found else None


def fitted(least: Mapping[int, int], said: Mapping[int, Height], total: int) -> dict[int, int]:
    """Heights that add up to `total`, if any do, and hold each pile's `least` cards.

    Piles of which nothing is said share what is left. Failing those, the guesses change, and
    only then the heights that were counted, the tallest first.
    """
    first = {pile: said[pile].cards if pile in said else least[pile] for pile in least}
    sizes = dict(first)

    def readiness(pile: int) -> tuple[int, ...]:
        if pile not in said:
            return 0, sizes[pile]
        return 1 if said[pile].is_guess else 2, abs(sizes[pile] - first[pile]), -sizes[pile]

    step = 1 if sum(sizes.values()) < total else -1
    for _ in range(abs(total - sum(sizes.values()))):
        able = [p for p in sizes if (first[p] or p not in said) and sizes[p] + step >= least[p]]
        if able:
            sizes[min(able, key=readiness)] += step
    return sizes
