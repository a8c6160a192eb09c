"""The split, run as plain Python in a table that few positions fill."""

import pytest

from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import NONE
from tests.solver.proofs.positions import prove, small_position, splits
from tests.solver.proofs.winnable import tangled


@pytest.mark.parametrize("seed", [302, 415, 758, 984])
def test_too_many_positions_are_made_few_by_refuting_some(seed):
    position = small_position(seed, "basic", 1, 24)
    assert prove(position, 1000, NONE)[0] is Status.LOST
    assert splits(position) == (False, True)


@pytest.mark.parametrize("rules", ["basic", "transfer", "basic+fill-king"])
def test_no_winnable_position_is_refuted(rules):
    for seed in range(25):
        assert splits(tangled(seed, rules, 1 + seed % 2)) == (False, False), seed
