"""What a refutation rests on, and which rules it is tried under."""

import pytest

from bench.casual import casual_game
from crescent_cli import Position
from crescent_cli.solver.proofs.examiner import Claim, Examiner


def endgame(piles, up, down, shuffles=0, rules="basic"):
    up, down = dict.fromkeys("CDHS", "K") | up, dict.fromkeys("CDHS", "A") | down
    piles = piles + [""] * (16 - len(piles))
    return Position(piles, up=up, down=down, shuffles_left=shuffles, rules=rules)


@pytest.mark.parametrize(
    ("rules", "shuffles", "is_refuted"),
    [
        ("basic", 0, True),
        ("basic+fill-king", 0, True),
        ("basic+reverse", 0, True),
        ("basic+fill-any", 0, False),
        ("basic+top-to-bottom", 1, False),
    ],
)
def test_a_suit_is_refuted_under_the_rules_that_leave_it_lost(rules, shuffles, is_refuted):
    examiner = Examiner(endgame(["AD 3D 2D"], {}, {"D": "4"}, shuffles, rules))
    assert examiner.refutation(1000) == ([Claim("suit", "D")] if is_refuted else None)


def test_a_suit_is_followed_through_three_shuffles():
    position = casual_game(100045).position(2)
    assert position.shuffles_left == 3
    assert Examiner(position).refutation(200_000)[-1] == Claim("suit", "H")


def test_a_wall_changes_what_a_suit_can_do():
    piles = ["3D 2D 4D 5D AD", "QS KD KS AS"]
    examiner = Examiner(endgame(piles, {"D": "Q", "S": "J"}, {"D": "6", "S": "2"}, 1))
    assert examiner.ask("S", gates={(1, 2)}, must_win=False, states=100).can is False
    assert examiner.ask("D", gates={(0, 4)}, must_win=False, states=100).opened == (0, 4)
    assert examiner.ask("D", states=100).can is True
    assert examiner.ask("D", walls={(1, 2): 1}, states=100).can is False
    assert examiner.ask("D", states=1).can is None
