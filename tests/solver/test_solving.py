import threading
from dataclasses import replace

import pytest

from crescent_cli import Position, deal, solve
from crescent_cli.game.rules import all_rules
from crescent_cli.native import loader
from crescent_cli.solver import alternation
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.searcher import Searcher
from tests.helpers import records
from tests.solver.proofs.positions import exhaust, small_position

RULES = ("basic", "transfer", "pysol")


def position_of(record):
    keys = dict(record["position"])
    return Position(shuffles_left=keys.pop("shuffles"), **keys)


def result_of(position, moves):
    position = position.copy()
    for move in moves:
        position.play(move)
    return position.result


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("shuffles", [3, 9, 99])
def test_deals_are_won_by_lines_that_replay(rules, shuffles):
    for seed in (1, 42, 2**64 - 1):
        start = deal(seed, rules=rules, shuffles=shuffles).start
        solution = solve(start)
        assert (solution.verdict, solution.rules, solution.shuffles) == (
            "winnable",
            rules,
            shuffles,
        )
        assert result_of(start, solution.moves) == "won"
        assert start.cards_left == 96


def test_a_hard_deal_is_won_under_every_combination_of_options():
    searcher = Searcher(Budget.of(50_000))
    for seed, rules in enumerate(all_rules()):
        start = deal(seed).start.copy(rules=rules)
        assert result_of(start, searcher.search(start, shorten=False).moves) == "won", rules


@pytest.mark.parametrize("rules", ["basic+fill-any", "basic+fill-king+top-to-bottom"])
def test_lines_fill_empty_piles_and_stay_legal_when_shortened(rules):
    filled = 0
    for seed in range(6):
        position = deal(seed, rules=rules, shuffles=2).start
        for move in solve(position, effort=20_000).moves:
            filled += move.target in range(1, 17) and not position.tableau[move.target - 1]
            position.play(move)
    assert filled


def test_a_line_that_is_not_shortened_costs_less():
    searcher, start = Searcher(Budget.of()), deal(42).start
    quick, short = searcher.search(start, shorten=False), searcher.search(start)
    assert quick.states < short.states and len(quick.moves) > len(short.moves)


def test_endgames_get_their_known_verdicts():
    for record in records("solver/endgames.jsonl"):
        assert solve(position_of(record)).verdict == record["verdict"], record


@pytest.mark.parametrize("rules", RULES)
def test_small_positions_agree_with_plain_exhaustion(rules):
    verdicts = {Status.WON: "winnable", Status.LOST: "unwinnable"}
    compared = set()
    for seed in range(40):
        position = small_position(seed, rules, seed % 3, 8)
        if status := exhaust(position, 300):
            assert solve(position).verdict == verdicts[status], position
            compared.add(status)
    assert compared == set(verdicts)


@pytest.mark.parametrize("rules", RULES)
def test_many_shuffles_are_used_where_only_they_help(rules):
    position = Position(
        ["2S KD 2D AH 3S AD KH AS 2C QH KS QS 2H AC", *[""] * 15],
        up={"C": "K", "D": "Q", "H": "J", "S": "J"},
        down={"C": "3", "D": "3", "H": "3", "S": "4"},
        shuffles_left=99,
        rules=rules,
    )
    assert solve(position, effort=20_000).verdict == "winnable"


def test_a_won_position_is_winnable_in_no_moves():
    record = records("solver/wins.jsonl")[0]
    solution = solve(deal(record["seed"]).replace(moves=record["moves"]).position())
    assert (solution.verdict, solution.moves, solution.shuffles_used) == ("winnable", (), 0)


def test_the_same_effort_gives_the_same_answer():
    first, second = (solve(deal(7, shuffles=1).start, effort=30_000) for _ in range(2))
    assert replace(first, seconds=0) == replace(second, seconds=0)


@pytest.mark.skipif(not loader.is_compiled(), reason="there is no compiled solver to compare")
@pytest.mark.parametrize("rules", RULES)
def test_the_source_warns_and_gives_the_compiled_answers(rules, monkeypatch):
    positions = [small_position(seed, rules, seed % 2, 24) for seed in range(3)]
    positions.append(deal(42, rules=rules).start)
    compiled = [replace(solve(each, effort=700), seconds=0) for each in positions]
    monkeypatch.setenv("CRESCENT_UNCOMPILED", "1")
    with pytest.warns(RuntimeWarning, match="not compiled"):
        assert [replace(solve(each, effort=700), seconds=0) for each in positions] == compiled


def test_unknown_names_the_budget_that_ended():
    start = deal(42).start
    assert (solve(start, effort=20).verdict, solve(start, effort=20).limit) == ("unknown", "effort")
    assert solve(start, effort=20).shuffles_used is None
    assert solve(start, time_limit=1e-9).limit == "time"
    stop = threading.Event()
    stop.set()
    assert solve(start, stop=stop).limit == "stopped"


def test_one_megabyte_is_enough_for_a_usual_deal():
    assert solve(deal(42).start, memory=1).verdict == "winnable"


@pytest.mark.parametrize(
    "limits", [{"effort": 0}, {"time_limit": 0}, {"time_limit": float("nan")}, {"memory": 0}]
)
def test_senseless_limits_are_refused(limits):
    with pytest.raises(ValueError, match=next(iter(limits))):
        solve(deal(42).start, **limits)


def test_fewest_shuffles_is_exact_on_small_positions():
    needed = set()
    for seed in range(60):
        position = small_position(seed, "basic", 3, 8)
        solution = solve(position, fewest_shuffles=True)
        if solution.verdict == "winnable":
            used = solution.shuffles_used
            assert (solution.shuffles, solution.shuffles_at_least) == (3, used)
            assert not used or exhaust(position.copy(shuffles_left=used - 1), 10**5) is Status.LOST
            needed.add(used)
    assert needed >= {0, 1, 2}


def test_a_line_that_does_not_win_is_never_reported(monkeypatch):
    start = deal(42).start
    monkeypatch.setattr(alternation.WinSearch, "shortened", lambda _, steps: steps[:1])
    with pytest.raises(RuntimeError, match="does not win"):
        solve(start)
