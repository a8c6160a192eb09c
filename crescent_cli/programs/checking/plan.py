"""What a check consists of: the conformance cases, then random games and awkward positions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count, islice
from random import Random
from typing import NamedTuple

from crescent_cli.errors import BadDealError
from crescent_cli.formats.game import deal
from crescent_cli.formats.reading.loading import load
from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import parse_move
from crescent_cli.game.position import Position, position_on
from crescent_cli.game.rules import MODES, Rules
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import BUILD_ORDER, Heights
from crescent_cli.programs.checking.trials import Explorer, Trial
from crescent_cli.programs.conformance import conformance_folder

# These stand for paths in a report, so they are the same in every language.
RANDOM_GAMES, AWKWARD_POSITIONS = "random games", "awkward positions"

_STEPS_A_GAME = 60
_POSITIONS_A_GAME = 12
_STEPS_A_POSITION = (2, 4, 4, 6, 14)
_SHUFFLES = (0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 9, 10, 99)


class Test(NamedTuple):
    """A case, a game or a position, as a report names it, and its trials."""

    name: str
    number: int
    trials: Iterable[Trial]


def tests(rules: Rules, games: int, seed: int) -> Iterator[Test]:
    # A case of other rules is still a good question, to which our engine has the answer.
    for name, (start, moves) in _cases().items():
        with suppress(BadDealError):
            whole = Trial(start.copy(rules=rules), moves).trimmed()
            trials = [Trial(whole.start, moves[:end]) for end in range(len(whole.moves) + 1)]
            yield Test(f"conformance/{name}", 1, trials)
    random = Random(seed)
    explorer, positions = Explorer(random), count(1)
    for number in range(1, games + 1):
        game = deal(random.getrandbits(64), mode=random.choice(list(MODES)), rules=rules.name)
        yield Test(RANDOM_GAMES, number, explorer.walk(game.start, _STEPS_A_GAME))
        for serial in islice(positions, _POSITIONS_A_GAME):
            start, steps = awkward_position(random, rules), random.choice(_STEPS_A_POSITION)
            yield Test(AWKWARD_POSITIONS, serial, explorer.walk(start, steps))


@cache
def _cases() -> dict[str, Trial]:
    cases = {}
    for name in sorted(path.name for path in conformance_folder().iterdir()):
        if name.endswith(".yaml"):
            game = load(conformance_folder() / name)
            written = game.to_json().get("moves", [])
            cases[name] = Trial(game.start, tuple(Move(*parse_move(move)) for move in written))
    return cases


def awkward_position(random: Random, rules: Rules) -> Position:
    """One that a game from a deal seldom reaches, and where engines go wrong."""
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
