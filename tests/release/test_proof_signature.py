"""The prover's exact count of states on a few lost deals, as the signature of a change to it."""

import pytest

import crescent_cli as crescent
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import ALL, Pruning
from tests.solver.proofs.positions import prove

# Rules, seed, shuffles, states.
SIGNATURE = [
    ("basic", 8, 0, 8114),
    ("transfer", 8, 0, 6311),
    ("basic", 22, 2, 129905),
    ("pysol", 141, 0, 11887),
]


@pytest.mark.parametrize(("rules", "seed", "shuffles", "states"), SIGNATURE)
def test_the_proof_takes_the_same_course(rules, seed, shuffles, states):
    start = crescent.deal(seed, rules=rules, shuffles=shuffles).start
    assert prove(start, prunings=ALL ^ Pruning.ENDING_ORDER) == (Status.LOST, states)
