"""Positions that a game from a deal seldom reaches, and where engines go wrong."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from crescent_cli.game.cards import SUITS
from crescent_cli.game.position import Position, position_on
from crescent_cli.game.rules import Rules
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import BUILD_ORDER, Heights

_SHUFFLES = (0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 9, 10, 99)


def awkward_position(random: Random, rules: Rules) -> Position:
    heights = _heights(random, lowest=0 if rules.free_base else 1)
    cards = _unbuilt(random, heights)
    if random.random() < 0.6:
        random.shuffle(cards)
    return position_on(Table(_piles(random, cards), heights, random.choice(_SHUFFLES), rules))


def _heights(random: Random, lowest: int) -> Heights:
    def meeting() -> tuple[int, int]:
        """A top card fits the other foundation, or nearly."""
        up = random.choice((lowest, 1, 2, 11, 12, 13, random.randint(1, 12)))
        return up, min(13, max(lowest, 13 - up + random.choice((0, 0, 0, 0, 1, -1))))

    def between(least: int, most: int) -> Callable[[], tuple[int, int]]:
        return lambda: (random.randint(least, most), random.randint(least, most))

    def extreme() -> tuple[int, int]:
        return random.choice((lowest, 13)), random.choice((lowest, 13))

    full, anything = between(13, 13), between(lowest, 13)
    kinds = [meeting, extreme, anything, between(lowest, 2), between(10, 13)]
    suits = random.choice(
        [
            [random.choice(kinds)] * 4,
            random.choices(kinds, k=4),
            random.choices(kinds, k=4),
            random.sample([random.choice(kinds), full, full, full], 4),
            random.sample([random.choice((between(12, 13), meeting)), full, full, full], 4),
        ]
    )
    ups, downs = zip(*(kind() for kind in suits), strict=True)
    return {"up": dict(zip(SUITS, ups, strict=True)), "down": dict(zip(SUITS, downs, strict=True))}


def _unbuilt(random: Random, heights: Heights) -> list[str]:
    """The cards off the foundations, in an order that wins when played from its end."""
    runs = [
        [rank + suit for rank in ranks[heights[foundation][suit] :]]
        for foundation, ranks in BUILD_ORDER.items()
        for suit in SUITS
    ]
    turns = [run for run in runs for _ in run]
    random.shuffle(turns)
    return [run.pop() for run in turns]


def _piles(random: Random, cards: list[str]) -> list[list[str]]:
    piles: list[list[str]] = [[] for _ in range(16)]
    used = random.sample(piles, random.choice((1, 2, 3, 5, 8, 12, 15, 16, 16, 16)))
    # Often one pile takes all but a card or two for each of the others.
    most = random.choice((1, 2, 3, 104, 104))
    for card in cards:
        pile = random.choice(used)
        (pile if len(pile) < most else used[0]).append(card)
    return piles
