from itertools import islice

import pytest
import yaml

from crescent_cli import BadDealError, check, deal, load_all, winnable_deals
from crescent_cli.analysis import GRADES, winnable
from crescent_cli.analysis.grades import try_players
from tests.analysis.games import watch_solver
from tests.helpers import ROOT

BANK = ROOT / "deals" / "bank"


def test_deals_that_are_not_won_are_passed_over(monkeypatch):
    watch_solver(monkeypatch, lambda position: position == deal(6).start)
    games = list(islice(winnable_deals(5), 3))
    assert [game.seed for game in games] == ["5", "7", "8"]
    assert not any(game.moves for game in games)


def test_a_grade_gives_the_first_deal_of_that_grade_with_its_solution():
    game = next(winnable_deals(1, grade="Tough", solution=True))
    grades = [try_players(deal(seed).start).grade for seed in range(1, int(game.seed) + 1)]
    assert grades.index("tough") == len(grades) - 1
    assert game.position().result == "won"
    assert yaml.safe_load(game.to_yaml()).items() >= {("expect", "won"), ("x-grade", "tough")}


@pytest.mark.parametrize(
    ("dealer", "seeds"),
    [("crescent", [str(2**64 - 2), str(2**64 - 1)]), ("pysol", ["ms8589934590", "ms8589934591"])],
)
def test_the_deals_end_with_the_dealers_seeds(dealer, seeds):
    tried = []
    list(winnable_deals(seeds[0], dealer=dealer, effort=1, progress=tried.append))
    assert tried == seeds


def test_a_grade_that_never_comes_is_given_up(monkeypatch):
    monkeypatch.setattr(winnable, "PATIENCE", 4)
    tried = []
    assert not list(winnable_deals(1, shuffles=40, grade="fiendish", progress=tried.append))
    assert tried == ["1", "2", "3", "4"]


def test_bad_arguments_are_refused_at_the_call():
    with pytest.raises(BadDealError, match="did you mean `gentle`"):
        winnable_deals(grade="gentel")


@pytest.mark.parametrize("grade", GRADES)
def test_the_bank_is_solved_and_its_grades_are_current(grade):
    games = list(load_all(BANK / f"{grade}.yaml"))
    assert len({game.seed for game in games}) >= 50
    for game in games:
        assert not check(game)
        assert (game.start.shuffles_left, game.position().result) == (3, "won")
    assert {try_players(game.start).grade for game in games[::5]} == {grade}


def test_the_bank_is_small():
    assert sum(path.stat().st_size for path in BANK.iterdir()) < 1_000_000
