import pytest

from crescent_cli import deal, hint, solve
from crescent_cli.analysis.best_try import best_try
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.move_verdicts import judge_moves
from tests.analysis.games import BLUNDERS, WON, watch_solver, wins

EFFORT = 20_000


@pytest.mark.parametrize(("game", "blunder"), BLUNDERS[:3], ids=range(3))
def test_every_move_gets_the_verdict_of_solve_best_first(game, blunder):
    position = game.position(blunder - 1)
    judged = judge_moves(position, effort=EFFORT)
    assert sorted(str(each.move) for each in judged) == sorted(map(str, position.legal_moves()))
    assert judged[0].move == hint(position, effort=EFFORT).moves[0]
    verdicts = [each.verdict for each in judged]
    assert verdicts == sorted(verdicts, key=["winnable", "unknown", "unwinnable"].index)
    assert verdicts[-1] == "unwinnable"
    for move, verdict, line in judged:
        assert solve(after(position, [move]), effort=EFFORT).verdict in (verdict, "unknown")
        assert (line[:1] == (move,) and wins(position, line)) == (verdict == "winnable")


def test_a_lost_position_takes_one_search_for_all_its_moves(monkeypatch):
    monkeypatch.setattr("crescent_cli.analysis.move_verdicts.best_try", lambda _: None)
    searched = watch_solver(monkeypatch)
    assert {each.verdict for each in judge_moves(deal(4891).start)} == {"unwinnable"}
    assert len(searched) == 1


def test_a_win_after_one_move_serves_those_that_can_be_taken_back(monkeypatch):
    start = WON.position(10)
    reversible = list(filter(start.is_reversible, start.legal_moves()))
    hidden = [start, *(after(start, [move]) for move in reversible)]
    watch_solver(monkeypatch, lambda position: position in hidden)
    assert reversible
    assert {each.verdict for each in judge_moves(start)} == {"winnable"}


def test_a_finished_game_has_no_move_and_no_best_try():
    assert (judge_moves(WON.position()), best_try(WON.position())) == ((), None)


@pytest.mark.parametrize("seed", [1, 2])
def test_following_best_tries_never_goes_in_a_circle(seed):
    position, seen = deal(seed, shuffles=0).start, set()
    while position.key() not in seen and (move := best_try(position)):
        seen.add(position.key())
        position.play(move)
    assert position.cards_left < 96
    assert all(map(position.is_reversible, position.legal_moves()))
