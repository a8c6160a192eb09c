import random
from collections import Counter
from itertools import islice, permutations, product
from threading import Event

import pytest

from crescent_cli import BadDealError, Position, autoplay, best_try, deal, hint, judge_moves
from crescent_cli.analysis.advice import advise
from crescent_cli.analysis.autoplay import hints_followed
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.outcome import outcome
from crescent_cli.game.position import position_from, unseen_cards, unseen_count, view_of
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.proofs.ending_order import lacks_ending_order
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.unseen.chances import is_better
from crescent_cli.solver.wins.features import Features
from tests.solver.proofs.positions import exhaust, small_position

HOUSE_RULES = ["pysol", "basic+fill-any+reverse", "transfer+to-pile+fill-king+top-to-bottom"]


def searcher(effort=300):
    return Searcher(Budget.of(effort))


def with_unseen_as(position, cards):
    """The face-up position that has these cards in the unseen places."""
    cards = iter(cards)
    piles = [[next(cards) if c == "??" else c for c in pile] for pile in position.tableau]
    rest = {"shuffles_left": position.shuffles_left, "rules": position.rules}
    return Position(piles, up=position.up, down=position.down, **rest)


def answer(position):
    advice, solution = advise(position, searcher(), all_moves=True)
    return advice.to_json(), solution.to_json() | {"seconds": 0}


@pytest.mark.parametrize("sight", [1, 2])
@pytest.mark.parametrize("rules", ["basic", *HOUSE_RULES])
def test_exchanging_unseen_cards_changes_no_advice(sight, rules):
    for seed in range(3):
        start = deal(seed, rules=rules, sight=sight).start
        cards = unseen_cards(view_of(start))
        random.Random(seed).shuffle(cards)
        other = with_unseen_as(start, cards).copy(sight=sight)
        assert other.copy(sight="all") != start.copy(sight="all")
        assert answer(other) == answer(start) == answer(position_from(view_of(start)))


def test_advice_does_not_depend_on_what_was_asked_before():
    position, shared = deal(4, sight=1).start, searcher()
    for found in islice(hints_followed(position, shared), 60):
        fresh = hint(position, effort=300)
        assert (fresh.plan, fresh.chance) == (found.plan, found.chance)


@pytest.mark.parametrize("sight", [1, 2])
@pytest.mark.parametrize("rules", ["basic", *HOUSE_RULES])
def test_a_plan_stops_at_its_first_commitment_and_never_leads_back(sight, rules):
    position, met = deal(sight, rules=rules, sight=sight).start, set()
    for found in hints_followed(position, searcher()):
        assert position.key() not in met
        met.add(position.key())
        trial, commitments = position.copy(), []
        for move in found.plan:
            unseen, is_reversible = unseen_count(trial), trial.is_reversible(move)
            trial.play(move)
            commitments.append(not is_reversible or unseen_count(trial) < unseen)
        assert commitments in ([], [False] * (len(commitments) - 1) + [True])
        assert {"winnable": 1, "unwinnable": 0}.get(found.verdict, found.chance) == found.chance
        assert found.verdict != "unknown" or 0 < found.chance < 1
        if found.verdict == "winnable":
            assert not unseen_count(position)
            assert after(position, found.moves).result == "won"
    assert len(met) > 20


def losses_claimed(rule_sets, seeds):
    """For each small position that is called lost: why, and whether some placing wins."""
    for rules, seed in product(rule_sets, seeds):
        position = small_position(seed, rules, seed % 3 // 2, 8).copy(sight=1 + seed % 2)
        if 2 <= unseen_count(position) <= 3 and (reason := hint(position, effort=1).reason):
            placings = set(permutations(unseen_cards(view_of(position))))
            ends = (exhaust(with_unseen_as(position, cards), 100) for cards in placings)
            yield reason.kind, Status.WON in ends


def test_a_loss_is_claimed_only_if_every_placing_of_the_unseen_cards_loses():
    claims = Counter(losses_claimed(["basic", "pysol", "basic+fill-king+reverse"], range(250)))
    assert set(claims) == {("exhaustion", False), ("ending-order", False)}
    assert min(claims.values()) >= 5


def test_that_check_catches_an_ending_order_that_forgets_the_unseen_cards(monkeypatch):
    monkeypatch.setenv("CRESCENT_UNCOMPILED", "1")
    monkeypatch.setattr(
        Features, "is_dead", lambda _, boards, at, hopeful: lacks_ending_order(boards, at, 0)
    )
    assert ("ending-order", True) in losses_claimed(["basic"], range(250))


def test_there_is_no_plan_only_where_no_move_leads_anywhere():
    without = 0
    for seed in range(200):
        position = small_position(seed, "basic", 0, 12).copy(sight=1)
        if unseen_count(position) and not hint(position, effort=1).plan:
            without += 1
            assert all(map(position.is_reversible, position.legal_moves()))
            assert outcome(position) == "lost"
    assert without > 5


def test_the_advice_wins_most_hard_deals():
    starts = [deal(seed).start for seed in range(1, 7)]
    ends = [after(start, autoplay(start, "best", sight=2, effort=300)) for start in starts]
    assert sum(end.result == "won" for end in ends) >= 3


def test_the_chance_rises_with_the_shuffles_and_the_sight():
    def mean(**terms):
        return sum(hint(deal(seed, **terms), effort=300).chance for seed in range(10)) / 10

    chances = [mean(shuffles=shuffles, sight=2) for shuffles in (0, 1, 2, 3, 6)]
    assert chances == sorted(set(chances))
    assert mean(sight=1) < mean(sight=2)


def test_no_move_is_called_worse_by_less_than_the_noise():
    position, worse = deal(5, sight=2).start, 0
    for found in islice(hints_followed(position, searcher()), 40):
        options = judge_moves(position, effort=300)
        assert {option.move for option in options} == set(position.legal_moves())
        assert (options[0].move, options[0].chance) == (found.plan[0], found.chance)
        for option in options:
            assert option.chance == found.chance or is_better(found.chance, option.chance)
            worse += option.chance < found.chance
    assert worse


def test_a_verdict_on_a_move_still_unpacks_into_three():
    move, verdict, line = judge_moves(deal(5, sight=2).start, effort=300)[0]
    assert (verdict, line) == ("unknown", ())
    assert move in deal(5).start.legal_moves()
    assert judge_moves(deal(5).start, effort=5000)[0].chance is None


def test_a_sight_may_be_given_as_an_argument():
    own = hint(deal(9, sight=2))
    assert hint(deal(9), sight=2).plan == hint(deal(9).start, sight=2).plan == own.plan
    assert best_try(deal(9, sight=2).start) == own.plan[0]
    assert hint(deal(9, sight=2), sight="all", effort=5000).chance is None


def test_advice_needs_every_top_card():
    followed = position_from(view_of(deal(42, sight=1).start))
    followed.play("QD 7 -> down")
    with pytest.raises(BadDealError, match="that of pile 7 is not known"):
        hint(followed)
    assert outcome(followed.copy(shuffles_left=0)) == "unfinished"


def test_a_search_that_is_cut_short_still_has_a_plan():
    stop = Event()
    stop.set()
    for limits in ({"stop": stop}, {"time_limit": 1e-9}, {"effort": 1}):
        assert hint(deal(3, sight=2), **limits).plan


def test_the_source_gives_the_compiled_advice(monkeypatch):
    position = deal(6, sight=2).start
    for _ in islice(hints_followed(position, searcher()), 50):
        pass
    compiled = hint(position, effort=1)
    monkeypatch.setenv("CRESCENT_UNCOMPILED", "1")
    plain = hint(position, effort=1)
    assert unseen_count(position)
    assert (plain.plan, plain.chance, plain.states) == (
        compiled.plan,
        compiled.chance,
        compiled.states,
    )


def test_simple_players_refuse_a_sight():
    with pytest.raises(ValueError, match="greedy needs to see every card"):
        autoplay(deal(1).start, "greedy", sight=2)
    assert after(deal(1).start, autoplay(deal(1).start, "best")).result == "won"
