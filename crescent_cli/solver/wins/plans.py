"""The settings of each pass of the beam.

A deal that resists one kind of pass often falls at once to another, so after a few plain passes
the settings are drawn at random, from a generator that is the same on every machine.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from crescent_cli.game.rules import Rules
from crescent_cli.native.hashing import scramble
from crescent_cli.solver.wins.beam import WIDEST
from crescent_cli.solver.wins.evaluation import UNIT
from crescent_cli.solver.wins.leaps import PREPARATIONS, RETURNS, TRANSFERS


class Plan(NamedTuple):
    width: int = 1
    kinds: int = 0
    """The kinds of leap to try besides the basic ones."""
    move_cost: int = 1000
    """What a move is worth, in 65,536ths of the chance to win."""
    noise: int = UNIT // 4
    """The most that luck adds to a board's log-odds."""
    haste: int = 0
    """Added to the log-odds for each shuffle used."""
    lean: int = 0
    """The most that each card of a foundation's lead over its twin adds or takes, by the suit."""
    floor: int = -4 * UNIT
    """The log-odds at which the pass gives up."""
    drop: int = 3 * UNIT
    """But they must first have fallen by so much."""
    slack: int = 0
    """A leap is not judged unless it is hoped to add so many 65,536ths to the chance to win."""
    hope: int = UNIT
    """What a leap that has no forecast is hoped to add to the log-odds."""
    margin: int = UNIT // 8
    """By how much a leap is hoped to beat its forecast."""
    depth: int = 1000
    """The most leaps in a line."""
    reach: int = 0
    """Added to a peak's log-odds for each leap to it. With none, no peak is looked for."""


# Takes the first leap that is good enough, and soon gives up.
_QUICK = Plan(move_cost=100, noise=0, floor=-600, drop=400, slack=1000, hope=-30, margin=10)

# Passes that look for a shorter win, each with the percentage of the best line that it keeps.
POLISHING = tuple(
    (kept, Plan(width, move_cost=move_cost, noise=32, hope=64, margin=0))
    for kept, width, move_cost in (
        (0, 6, 16_000),
        (0, 16, 6000),
        (20, 8, 9000),
        (40, 8, 9000),
        (60, 8, 9000),
    )
)


def kinds_of(rules: Rules) -> int:
    return TRANSFERS * rules.to_twin | RETURNS * rules.to_pile


def plans(kinds: int) -> Iterator[tuple[int, Plan]]:
    """Each pass, with the percentage that it keeps of the most promising line so far."""
    yield 0, _QUICK
    for _ in range(5):
        yield 20, _QUICK._replace(lean=20)
    for number, move_cost in enumerate((1000, 300, 2000, 500)):
        yield 0, Plan(move_cost=move_cost, kinds=kinds if number % 2 else 0)
    for number in count(1):
        draws = _draws(number)
        kept = next(draws) % 100
        plan = Plan(
            width=min(2 * (number & -number), WIDEST),  # each power of two gets the same work
            kinds=_pick(draws, (0, kinds)) | _pick(draws, (0, 0, PREPARATIONS)),
            move_cost=_pick(draws, (0, 300, 300, 1000, 1000, 4000)),
            noise=_pick(draws, (64, 64, 250, 700)),
            haste=_pick(draws, (-800, -300, 0, 0, 300, 800)),
            floor=_pick(draws, (-5 * UNIT, -8 * UNIT, -14 * UNIT)),
            lean=_pick(draws, (0, 40, 100)),
        )
        yield kept, plan


def _draws(seed: int) -> Iterator[int]:
    while True:
        seed = scramble(seed + 1)
        yield seed >> 32


def _pick(draws: Iterator[int], choices: Sequence[int]) -> int:
    return choices[next(draws) % len(choices)]
