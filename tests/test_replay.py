import pytest

from crescent_cli import IllegalMoveError, check, loads, replay


def test_a_replay_runs_up_to_a_faulty_move():
    steps = replay(loads("seed: 42\nmoves:\n- 14 6\n- QD f\n- 1 2\n- shuffle"))
    seen = [next(steps), next(steps)]
    assert [(step.number, str(step.move)) for step in seen] == [
        *((1, "7C 14 -> 6"), (2, "QD 7 -> down"))
    ]
    assert seen[1].position.cards_left == 95
    with pytest.raises(IllegalMoveError) as caught:
        next(steps)
    assert (caught.value.problem.move, caught.value.problem.line) == (3, 5)


@pytest.mark.parametrize(
    ("moves", "expect", "codes"),
    [
        ("QD f, shuffle", "{result: playing, cards_left: 95, shuffles_left: 2}", []),
        ("QD f", "{result: Won, cards_left: 96}", ["expectation", "expectation"]),
        ("1 2", "playing", ["illegal-move"]),
        ("QD f, 1 2, nonsense", "{illegal_move: 2, cards_left: 95}", []),
        ("QD f, 1 2", "{illegal_move: 2, cards_left: 96}", ["expectation"]),
        ("QD f, 1 2", "{illegal_move: 1}", ["expectation"]),
        ("QD f", "{illegal_move: 2}", ["expectation"]),
        ("1 2, 1 2", "{illegal_move: 2}", ["illegal-move", "expectation"]),
        ("17 2", "{illegal_move: 1}", ["bad-move", "expectation"]),
    ],
)
def test_expectations(moves, expect, codes):
    game = loads(f"seed: 42\nmoves: [{moves}]\nexpect: {expect}")
    assert [problem.code for problem in check(game)] == codes
