import random
import re

import pytest

from crescent_cli import IllegalMoveError, deal, solve
from crescent_cli.analysis.steps import line_steps
from crescent_cli.game.rules import OPTIONS
from tests.analysis.games import WON


def purposes(*moves):
    return [step.purpose for step in line_steps(deal(42).start, moves)]


def test_each_kind_of_step_is_put_in_words():
    assert purposes("QD 7 -> down") == ["puts the QD on the down foundation"]
    assert purposes("QD 7 -> down", "QC 15 -> down") == [
        "puts the QD on the down foundation, and the QC follows"
    ]
    assert purposes("7C 14 -> 6", "shuffle") == [
        "uncovers the 5S before the shuffle",
        "turns up other cards",
    ]
    assert purposes("QS 4 -> 5", "QD 7 -> down", "JD 4 -> down") == [
        "frees the JD for the down foundation",
        "puts the QD on the down foundation, and the JD follows",
    ]
    assert purposes("shuffle", "QS 3 -> down")[0] == "turns up the QS"
    assert purposes() == []


def test_a_card_that_is_said_to_be_freed_was_covered_and_is_then_played():
    freed = 0
    for game in [
        WON,
        *(deal(seed).replace(moves=solve(deal(seed).start).moves) for seed in (1, 2)),
    ]:
        steps, made = line_steps(game.start, game.moves), 0
        for step in steps:
            if said := re.match(r"frees the (..) for the (\w+)", step.purpose):
                goals = (m for m in game.moves[made:] if (m.card, m.target) == said.groups())
                tableau = game.position(made).tableau
                assert any(said[1] in tableau[goal.source - 1][:-1] for goal in goals)
                freed += 1
            made += len(step.moves)
        assert len(steps) < game.move_count / 2
        assert steps[-1].purpose.endswith(("win", "wins"))
    assert freed > 20


@pytest.mark.parametrize("option", OPTIONS)
def test_any_line_under_any_rules_is_kept_whole(option):
    chance = random.Random(option)
    for seed in range(5):
        start = deal(seed, rules=f"pysol+{option}").start
        position, moves = start.copy(), []
        while len(moves) < 120 and (legal := position.legal_moves()):
            moves.append(position.play(chance.choice(legal)))
        steps = line_steps(start, moves)
        assert [move for step in steps for move in step.moves] == moves
        assert not any("the  " in f"{step.purpose} " for step in steps)


def test_a_faulty_move_is_refused():
    with pytest.raises(IllegalMoveError):
        purposes("3 -> 3")
