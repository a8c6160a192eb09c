import threading

import pytest

from crescent_cli import BadDealError, IllegalMoveError, loads, solve
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.puzzles import puzzle
from tests.analysis.games import wins


@pytest.mark.parametrize(
    ("seed", "rules"), [(1, None), (2, None), (20261225, None), (3, "transfer")]
)
def test_a_puzzle_is_winnable_but_not_by_its_natural_move(seed, rules):
    found = puzzle(seed, rules=rules)
    position = loads(found.game.to_yaml()).position()
    assert position == found.position
    assert wins(position, found.winning_line)
    assert solve(after(position, [found.natural_move])).verdict == "unwinnable"
    assert 2 <= len(found.solution) <= 5

    failed = found.judge([found.natural_move])
    assert (failed.verdict, failed.solved) == ("unwinnable", False)
    assert failed.reason.text
    for made, move in enumerate(found.solution):
        assert found.judge(found.solution[:made]) == ("winnable", False, None, move)
    assert found.judge(map(str, found.solution)).solved


def test_other_moves_are_judged_on_their_merits():
    found = puzzle(1)
    for move in found.position.legal_moves():
        judged = found.judge([move])
        assert (judged.verdict, judged.solved) == (
            solve(after(found.position, [move])).verdict,
            False,
        )
    with pytest.raises(IllegalMoveError):
        found.judge(["3 -> 3"])


def test_a_seed_keeps_its_puzzle(monkeypatch):
    monkeypatch.setattr("crescent_cli.analysis.puzzles.random_seed", lambda: "2")
    picked = puzzle()
    assert puzzle(picked.seed) == picked
    stop = threading.Event()
    stop.set()
    with pytest.raises(ValueError, match="stopped"):
        puzzle(1, stop=stop)
    with pytest.raises(BadDealError):
        puzzle("x")
