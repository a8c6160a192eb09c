"""The settings of each pass of the beam.

A deal that resists one temperament often falls at once to another, so after a few plain passes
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
    floor: int = -4 * UNIT
    """The log-odds at which the pass gives up."""
    slack: int = 0
    """A leap is not judged unless it is hoped to add so many 65,536ths to the chance to win."""
    hope: int = UNIT
    """What a leap that has no forecast is hoped to add to the log-odds."""


# Passes that look for a shorter win, each with the percentage of the best line that it keeps.
POLISHING = (
    (0, Plan(4, move_cost=12_000, noise=32)),
    (0, Plan(8, move_cost=4000, noise=32)),
    (20, Plan(4, move_cost=6000, noise=32)),
    (40, Plan(4, move_cost=6000, noise=32)),
    (60, Plan(4, move_cost=6000, noise=32)),
)


def kinds_of(rules: Rules) -> int:
    return TRANSFERS * rules.to_twin | RETURNS * rules.to_pile


def plans(kinds: int) -> Iterator[tuple[int, Plan]]:
    """Each pass, with the percentage that it keeps of the most promising line so far."""
    yield 0, Plan(move_cost=200, noise=0, slack=1800, hope=0)
    yield 0, Plan(move_cost=200, slack=1000, hope=0)
    for number, move_cost in enumerate((1000, 3000, 500, 2000, 300, 1000)):
        yield 0, Plan(move_cost=move_cost, kinds=kinds if number % 2 else 0)
    for number in count(1):
        draws = _draws(number)
        kept = next(draws) % 100
        plan = Plan(
            width=min(number & -number, WIDEST),  # each power of two gets the same work
            kinds=_pick(draws, (0, kinds)) | _pick(draws, (0, 0, PREPARATIONS)),
            move_cost=_pick(draws, (0, 300, 1000, 3000, 8000)),
            noise=_pick(draws, (64, 64, 250, 700)),
            haste=_pick(draws, (-800, -300, 0, 0, 300, 800)),
            floor=_pick(draws, (-6 * UNIT, -14 * UNIT)),
        )
        yield kept, plan


def _draws(seed: int) -> Iterator[int]:
    while True:
        seed = scramble(seed + 1)
        yield seed >> 32


def _pick(draws: Iterator[int], choices: Sequence[int]) -> int:
    return choices[next(draws) % len(choices)]
