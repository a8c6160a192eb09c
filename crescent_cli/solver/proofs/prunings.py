"""The ways in which a proof may be shorter than plain exhaustion, and the rules that each needs."""

from __future__ import annotations

from enum import Flag

from crescent_cli.game.rules import Rules
from crescent_cli.solver.proofs import switches


class Pruning(Flag):
    ENDING_ORDER = switches.ENDING_ORDER
    ONE_SUIT = switches.ONE_SUIT
    DEADLOCK = switches.DEADLOCK
    LAST_SHUFFLE = switches.LAST_SHUFFLE
    LOOSE_BOTTOMS = switches.LOOSE_BOTTOMS
    WIDENING = switches.WIDENING
    TURNS = switches.TURNS


NONE = Pruning(0)
ALL = ~NONE

_TAKING_BACK = Rules(to_twin=True, to_pile=True, free_base=True)
# Under the other shuffles, these act only once none is left.
_ANY_SHUFFLE = _TAKING_BACK._replace(top_to_bottom=True, reverse=True)

ARGUED_FOR = {
    Pruning.ENDING_ORDER: _ANY_SHUFFLE,
    Pruning.ONE_SUIT: _ANY_SHUFFLE,
    Pruning.DEADLOCK: _ANY_SHUFFLE,
    Pruning.LAST_SHUFFLE: _TAKING_BACK,
    Pruning.LOOSE_BOTTOMS: _ANY_SHUFFLE,
    Pruning.WIDENING: _ANY_SHUFFLE,
    Pruning.TURNS: _ANY_SHUFFLE,
}
"""The options that each argument covers, in any mix. Any other option switches it off."""


def sound_under(rules: Rules) -> Pruning:
    return Pruning(sum(each.value for each, argued in ARGUED_FOR.items() if rules.within(argued)))
