import pytest

from crescent_cli import Game, analyze, deal
from crescent_cli.analysis.analyze import Copy, needs, turned_up
from tests.analysis.games import BLUNDERS, WON, watch_solver


def test_fewest_shuffles_are_bounds_where_nothing_is_proved(monkeypatch):
    watch_solver(monkeypatch, lambda position: position.shuffles_left < 3)
    analysis = analyze(deal(42))
    assert (analysis.verdict, analysis.shuffles_at_least) == ("winnable", 0)
    assert analysis.shuffles_at_most in range(4)
    assert analysis.verdict_with(9) == "winnable"
    assert analysis.post_mortem is None


def test_a_lost_position_has_no_grade_and_is_tried_with_more_shuffles():
    game, blunder = BLUNDERS[0]
    analysis = analyze(Game(game.position(blunder)))
    assert (analysis.verdict, analysis.grade) == ("unwinnable", None)
    assert 1 <= analysis.shuffles_at_least <= analysis.shuffles_at_most


def test_nothing_is_claimed_when_every_search_fails(monkeypatch):
    searched = watch_solver(monkeypatch, lambda position: True)
    report = analyze(deal(42)).to_json()
    assert (report["verdict"], report["grade"]) == ("unknown", None)
    assert report["fewest_shuffles"] == {"at_least": 0, "at_most": None}
    assert set(report["modes"].values()) == {"unknown"}
    assert len(searched) == len({position.shuffles_left for position in searched})


def test_a_limit_is_named_only_for_what_is_left_unknown(monkeypatch):
    game = WON.replace(moves=WON.moves[:-3])
    watch_solver(monkeypatch, lambda position: position.cards_left == 96)
    decided = analyze(game, effort=20_000)
    assert (decided.limit, decided.post_mortem.limit) == (None, None)
    watch_solver(monkeypatch, lambda position: True, "memory")
    undecided = analyze(game)
    assert (undecided.limit, undecided.post_mortem.limit) == ("memory", "memory")


def test_a_win_that_was_played_counts_as_proof(monkeypatch):
    watch_solver(monkeypatch, lambda position: True)
    assert analyze(WON).verdict == "winnable"


def test_a_win_found_later_in_the_game_holds_for_the_deal(monkeypatch):
    watch_solver(monkeypatch, lambda position: position.cards_left == 96)
    assert analyze(WON.replace(moves=WON.moves[:-3])).verdict == "winnable"


def test_needed_cards_are_found_nearest_first():
    found = {(need.foundation, need.card): need.copies for need in needs(deal(42).start)}
    assert len(found) == 8
    assert found["up", "2C"] == [Copy(3, under=1), Copy(4, under=4)]
    assert found["down", "QC"] == [Copy(15, under=0), Copy(5, under=4)]
    assert needs(WON.position()) == []


@pytest.mark.parametrize("rules", ["basic", "basic+top-to-bottom", "basic+reverse"])
def test_turned_up_cards_are_those_that_shuffling_shows(rules):
    position = WON.position(100).copy(shuffles_left=9, rules=rules)
    rows = turned_up(position)
    assert len(rows) == 9
    for row in rows:
        position.play("shuffle")
        assert row == [pile[-1] if pile else "" for pile in position.tableau]


def test_a_position_is_analysed_as_a_game_with_no_moves():
    analysis = analyze(deal(4891).start, effort=20_000)
    assert (analysis.verdict, analysis.post_mortem) == ("unwinnable", None)
    assert analysis.reason.cards
    assert analysis.reason.text in analysis.annotated().notes
    assert repr(analysis) == "<Analysis: unwinnable>"
