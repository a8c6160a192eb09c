import pytest

from tests.fuzz.targets import CODES, fuzz


@pytest.mark.parametrize(
    ("name", "inputs", "outcomes"),
    [
        ("notation", 5000, {"move", "bad-move", "illegal-move"}),
        ("game-file", 1500, {"game", *CODES} - {"ambiguous-move"}),
        ("rewrite", 700, {"rewritten"}),
        ("fmt", 300, {"rewritten", "left"}),
        ("save", 500, {"game", "bad-file"}),
    ],
)
def test_any_input_gives_a_game_or_a_problem(name, inputs, outcomes):
    assert {fuzz(name, seed) for seed in range(inputs)} >= outcomes
