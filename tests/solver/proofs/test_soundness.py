"""No pruning, alone or with the others, changes the verdict of plain exhaustion."""

from functools import cache

import pytest

from crescent_cli.game.rules import RULE_SETS, Rules
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import ALL, NONE, Pruning
from tests.solver.proofs.positions import exhaust, prove, small_position

REFUTING = Pruning.ONE_SUIT | Pruning.DEADLOCK | Pruning.WALLS
SWITCHES = [
    NONE,
    ALL,
    Pruning.ENDING_ORDER,
    Pruning.ONE_SUIT,
    Pruning.DEADLOCK,
    Pruning.WALLS,
    Pruning.TURNS,
    REFUTING | Pruning.LOOSE_BOTTOMS,
    REFUTING | Pruning.WIDENING,
]
GAMES = [*RULE_SETS, Rules(to_pile=True)]
every_game = pytest.mark.parametrize(
    ("rules", "shuffles"), [(rules, shuffles) for rules in GAMES for shuffles in (0, 1, 2)]
)


@cache
def decided_by_the_engine(rules, shuffles):
    positions = (small_position(seed, rules, shuffles, 10) for seed in range(60))
    verdicts = ((position, exhaust(position, 300)) for position in positions)
    return [(position, verdict) for position, verdict in verdicts if verdict]


@every_game
@pytest.mark.parametrize("prunings", SWITCHES, ids=lambda prunings: prunings.value)
def test_verdicts_are_those_of_the_plain_engine(rules, shuffles, prunings):
    cases = decided_by_the_engine(rules, shuffles)
    assert {verdict for _, verdict in cases} == {Status.WON, Status.LOST}
    for position, verdict in cases:
        status, _ = prove(position, 10**6 if verdict is Status.LOST else 20_000, prunings)
        # Exhaustion ends on a loss in any order, but may wander before it meets a win.
        assert status is verdict or (verdict, status) == (Status.WON, Status.NOT_YET), position


@every_game
def test_larger_positions_agree_with_the_unpruned_search(rules, shuffles):
    verdicts = []
    for seed in range(250):
        position = small_position(seed, rules, shuffles, 18)
        plain, _ = prove(position, 1500, NONE)
        if plain is not Status.NOT_YET:
            assert prove(position, 1500)[0] in (plain, Status.NOT_YET), position
            verdicts.append(plain)
    assert min(verdicts.count(Status.WON), verdicts.count(Status.LOST)) >= 5
