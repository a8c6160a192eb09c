"""The ways in which a proof may be shorter than plain exhaustion, and the rules that each needs."""

from __future__ import annotations

from enum import Flag

from crescent_cli.game.rules import Rules
from crescent_cli.solver.proofs import switches


class Pruning(Flag):
    ENDING_ORDER = switches.ENDING_ORDER
    ONE_SUIT = switches.ONE_SUIT
    DEADLOCK = switches.DEADLOCK
    WALLS = switches.WALLS
    LOOSE_BOTTOMS = switches.LOOSE_BOTTOMS
    WIDENING = switches.WIDENING
    APART = switches.APART
    SPLIT = switches.SPLIT


NONE = Pruning(0)
ALL = ~NONE

# Under the two other shuffles, all but APART act only once no shuffle is left.
_NO_FILLING = Rules(to_twin=True, to_pile=True, free_base=True, top_to_bottom=True, reverse=True)
_KINGS_FILL = _NO_FILLING._replace(fill_king=True)

ARGUED_FOR = {
    Pruning.ENDING_ORDER: _NO_FILLING,
    Pruning.ONE_SUIT: _KINGS_FILL,
    Pruning.DEADLOCK: _KINGS_FILL,
    Pruning.WALLS: _KINGS_FILL,
    Pruning.LOOSE_BOTTOMS: _KINGS_FILL,
    Pruning.WIDENING: _KINGS_FILL,
    Pruning.APART: _NO_FILLING,
    Pruning.SPLIT: _KINGS_FILL,
}
"""The options that each argument covers, in any mix. Any other option switches it off."""


def sound_under(rules: Rules) -> Pruning:
    return Pruning(sum(each.value for each, argued in ARGUED_FOR.items() if rules.within(argued)))
