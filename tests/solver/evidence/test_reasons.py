import re
import threading
from contextlib import suppress

import pytest

from crescent_cli import Position, checker, deal, hint, solve
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence import next_shuffle, suits
from crescent_cli.solver.evidence.dead_ends import held_levels, within_reach
from crescent_cli.solver.evidence.findings import plain
from crescent_cli.solver.evidence.knots import knot_finding, widest_knot
from crescent_cli.solver.evidence.last_cards import ending_finding, last_cards, unending_suits
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from tests.boards import cards_in
from tests.checker.samples import ARGUED_RULES, BUDGET, EVERY_RULES, decided
from tests.helpers import records
from tests.solver.evidence.reason_claims import CLAIMS, TooManyPositionsError, false_claims
from tests.solver.proofs.positions import crowded_position, small_position

TOLD = records("reasons.jsonl")  # each text was read against its board
SMALL_LOSSES = [Position(**each) for each in records("small_losses.jsonl")]
SAMPLES = [(rules, 5) for rules in EVERY_RULES] + [(rules, 80) for rules in ARGUED_RULES]


def assert_fits_the_board(reason, position):
    assert reason.cards, reason.text
    assert len(set(reason.cards)) == len(reason.cards)
    for card, pile, level in reason.cards:
        assert level >= 1 and position.tableau[pile - 1][level - 1] == card
        assert card in cards_in(reason.text)
    assert not re.search(r"gate|slot|loose|wall|knot|anchor|  |\.\.", reason.text)


@pytest.mark.parametrize("record", TOLD, ids=lambda record: record["kind"])
def test_the_wording(record):
    position = Position(**record["position"])
    reason = why_lost(position, Searcher(Budget.of()))
    assert (reason.kind, reason.text) == (record["kind"], record["text"])
    assert_fits_the_board(reason, position)


def test_every_loss_has_a_reason_that_fits_its_board():
    for sample in SAMPLES:
        for position in decided(*sample)[1]:
            assert_fits_the_board(why_lost(position, Searcher(BUDGET)), position)


def disproved(position, checked, most=5000):
    return false_claims(plain(position), why_lost(position, Searcher(BUDGET)).text, checked, most)


def test_no_line_disproves_any_kind_of_claim():
    checked = set()
    assert [each for position in SMALL_LOSSES for each in disproved(position, checked)] == []
    crowded = plain(crowded_position(0, "basic+fill-any", 0))
    assert false_claims(crowded, knot_finding(crowded).text, checked) == []
    assert {pattern for pattern, _ in checked} == set(CLAIMS)
    assert sum(is_conditional for _, is_conditional in checked) >= 7


def test_no_line_disproves_a_reason_under_any_rules():
    checked = set()
    for rules in EVERY_RULES:
        for position in decided(rules, 5)[1]:
            with suppress(TooManyPositionsError):
                assert disproved(position, checked, 300) == []
    assert len(checked) >= 3


def test_a_dropped_condition_is_caught(monkeypatch):
    monkeypatch.setattr(suits, "is_sure", lambda *_: True)
    never, no_way = (disproved(position, set()) for position in SMALL_LOSSES[:2])
    assert any("JS (pile 3) can never move" in each for each in never)
    assert any("no way for QS" in each for each in no_way)


def test_no_argument_holds_for_a_position_that_can_be_won():
    for sample in SAMPLES:
        for position in map(plain, decided(*sample)[0]):
            assert not knot_finding(position)
            assert not ending_finding(position)
            if position.shuffles:
                assert not ending_finding(position, widest_knot(position))


def test_the_cards_of_a_knot_stay_in_every_position_within_reach():
    for rules in EVERY_RULES[::2]:
        for position in map(plain, decided(rules, 5)[1]):
            if reach := within_reach(position):
                held = held_levels(reach)
                assert all(held[p] >= level for p, level in widest_knot(position).items())


def misjudged_shuffles(rules, seeds=range(60)):
    """Sets of suits on which a list of every position within reach disagrees; and how many fail."""
    wrong, failing = [], 0
    for seed in seeds:
        position = plain(small_position(seed, rules, 1 + seed % 2, 30))
        suspects = unending_suits(checker.shuffled(position))
        if suspects and (reach := within_reach(position)):
            later = [*map(checker.shuffled, reach)]
            expected = [each for each in suspects if not any(may_end(p, each) for p in later)]
            failing += bool(expected)
            if next_shuffle.always_unending(position, suspects, checker.Work()) != expected:
                wrong.append(seed)
    return wrong, failing


def may_end(position, suits):
    left = {card[1] for pile in position.piles for card in pile}
    return last_cards(position, suits) or not left.issuperset(suits)


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol", "basic+reverse"])
def test_the_suits_said_to_fail_after_any_play_are_those_that_do(rules):
    wrong, failing = misjudged_shuffles(rules)
    assert wrong == [] and failing >= 3


def test_leaving_out_the_hopeless_lines_is_caught(monkeypatch):
    monkeypatch.delattr(next_shuffle._UntilTheShuffle, "_ends")
    assert misjudged_shuffles("basic", [242, 373])[0] == [242, 373]


@pytest.mark.parametrize("ask", [solve, hint])
def test_a_solution_has_a_reason_only_for_a_loss(ask):
    lost = ask(deal(4891))
    assert lost.to_json()["reason"]["cards"][0] == lost.reason.cards[0]._asdict()
    assert repr(lost) == "<Solution unwinnable (ending-order): basic rules, 3 shuffles left>"
    assert ask(deal(42)).to_json()["reason"] is None
    assert ask(deal(42), effort=1).reason is None


def test_once_stopped_it_still_says_something_true():
    stop = threading.Event()
    stop.set()
    record = next(each for each in TOLD if each["kind"] == "too-late")
    reason = why_lost(Position(**record["position"]), Searcher(Budget.of(), stop=stop))
    assert reason.text.startswith("Every way of playing on")
