"""The solver's verdict and exact count of states on a few quick positions.

A search takes the same course on every machine, so moving code must leave these as they are.
A deliberate change to the search updates the counts, in the same commit. No verdict may change.
"""

import pytest

import crescent_cli as crescent

# Rules, seed, shuffles, verdict, states.
SIGNATURE = [
    ("basic", 1, 3, "winnable", 8763),
    ("transfer", 2, 1, "winnable", 7727),
    ("pysol", 7, 0, "winnable", 12040),
]


@pytest.mark.parametrize(("rules", "seed", "shuffles", "verdict", "states"), SIGNATURE)
def test_the_search_takes_the_same_course(rules, seed, shuffles, verdict, states):
    solution = crescent.solve(crescent.deal(seed, rules=rules, shuffles=shuffles).start)
    assert (solution.verdict, solution.states) == (verdict, states)
