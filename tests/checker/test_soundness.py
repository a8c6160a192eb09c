"""No certificate, honest or forged, is accepted for a position that can be won."""

import random
from itertools import chain

import pytest

from crescent_cli import checker, deal, solve
from crescent_cli.solver.evidence.certificates import certify
from crescent_cli.solver.evidence.findings import engine_position, plain
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import NONE
from crescent_cli.solver.searcher import Searcher
from tests.checker.samples import ARGUED_RULES, BUDGET, EVERY_RULES, claiming, decided, refusal
from tests.solver.proofs.positions import prove, small_position
from tests.solver.proofs.winnable import tangled


def objection(position, proof):
    """With a low limit of work, as some forgeries take long to see through."""
    try:
        checker.check_proof(position, proof, checker.Work(1000))
    except checker.Refused as refused:
        return str(refused)
    return ""


def forged_steps(position, rng):
    """Lists of steps that go as far as the checker lets them: each begins with gates that hold."""
    places = [(p, at) for p, pile in enumerate(position.piles) for at in range(len(pile))]
    fixed = [[p + 1, at + 1] for p, at in places if checker.is_fixed(position, p, at)]
    steps = []
    for _ in range(4):
        loose = rng.sample(fixed, rng.choice([0, rng.randint(0, len(fixed))]))
        gates = rng.sample(fixed, min(len(fixed), rng.choice([1, 2, 4, 26])))
        deadline, then_win = rng.randint(0, position.shuffles), rng.random() < 0.7
        step = {"gates": gates, "deadline": deadline, "then_win": then_win, "loose": loose}
        yield [*steps, step]
        steps += [step] * (
            "no conclusion" in objection(position, {"kind": "steps", "steps": [*steps, step]})
        )
    for suit in {position.piles[p][at][1] for p, at in places}:
        yield [*steps, {"suit": suit, "loose": []}]
        yield [*steps, {"suit": suit, "loose": loose}]


def assert_no_forgery_passes(position, rng, proofs=()):
    position = plain(position)
    forged = [{"kind": "steps", "steps": steps} for steps in forged_steps(position, rng)]
    for proof in [{"kind": "ending-order"}, {"kind": "suits-apart"}, *forged, *proofs]:
        assert objection(position, proof), (position, proof)


def test_proofs_do_not_move_onto_winnable_positions_under_any_rules():
    rng, certified, losses = random.Random(1), 0, 0
    for rules in EVERY_RULES:
        won, lost = decided(rules, 5)
        proofs = [
            each["proof"] for position in lost if (each := certify(position, Searcher(BUDGET)))
        ]
        certified, losses = certified + len(proofs), losses + len(lost)
        for position in won:
            assert_no_forgery_passes(position, rng, proofs)
    assert certified == losses > 50


@pytest.mark.parametrize("rules", ARGUED_RULES, ids=lambda rules: rules.name)
def test_forged_steps_fail_on_positions_that_are_barely_won(rules):
    rng, (won, _) = random.Random(2), decided(rules, 80)
    assert len(won) > 10
    for position in won:
        assert_no_forgery_passes(position, rng)


def test_forged_steps_fail_along_a_real_win():
    rng, position = random.Random(3), deal(3, shuffles=1).start
    line = solve(position).moves
    assert line
    for number, move in enumerate(line[:-1]):
        position.play(move)
        if number % 12 == 0 and position.cards_left < 60:
            assert_no_forgery_passes(position, rng)


def test_a_proof_does_not_survive_the_rule_or_the_shuffle_that_saves_its_position():
    saved = 0
    for position in decided(ARGUED_RULES[0], 80)[1][:20]:
        proof = certify(position, Searcher(BUDGET))["proof"]
        others = [position.copy(rules=rules) for rules in EVERY_RULES if sum(rules) == 1]
        for other in [*others, position.copy(shuffles_left=position.shuffles_left + 1)]:
            if solve(other, effort=500).verdict == "winnable":
                saved += 1
                assert refusal(claiming(other, proof)), other
    assert saved > 10


def test_taking_turns_hides_no_win():
    small = (small_position(seed, ("basic", "transfer")[seed % 2], 0, 9) for seed in range(150))
    won = [each for each in small if prove(each, 2000, memory_bytes=4 << 20)[0] is Status.WON]
    assert len(won) > 20
    for position in won:
        with pytest.raises(checker.Refused, match="can be won"):
            checker.walk(plain(position), lambda *_: False, checker.Work())


@pytest.mark.parametrize("rules", ["basic", "transfer", "basic+reverse", "basic+top-to-bottom"])
def test_taking_the_suits_apart_hides_no_win(rules):
    for seed in range(60):
        with pytest.raises(checker.Refused, match="can be won"):
            checker.check_suits_apart(plain(tangled(seed, rules, seed % 4)), checker.Work())


def test_with_the_suits_apart_it_agrees_with_plain_exhaustion():
    verdicts = set()
    for seed, rules in enumerate(
        each for each in EVERY_RULES * 4 if not (each.fill_any or each.fill_king)
    ):
        position = small_position(seed, rules, seed % 4, 8)
        if (status := prove(position, 500, NONE, 1 << 20)[0]) is not Status.NOT_YET:
            try:
                checker.check_suits_apart(plain(position), checker.Work(5000))
                verdicts.add((status, "lost"))
            except checker.Refused as refused:
                verdicts.add((status, str(refused)))
    verdicts -= {(each, "checking it passes the limit of 5,000 steps") for each in Status}
    assert verdicts == {(Status.WON, "the position can be won"), (Status.LOST, "lost")}


def test_the_checker_moves_as_the_engine_does():
    for rules in EVERY_RULES:
        for position in chain(*decided(rules, 5)):
            ours = plain(position)
            moved = [checker.moved(ours, *move) for move in checker.card_moves(ours)]
            moved += [checker.shuffled(ours)] if ours.shuffles else []
            played = [position.copy() for _ in position.legal_moves()]
            for each, move in zip(played, position.legal_moves(), strict=True):
                each.play(move)
            assert sorted(engine_position(each).key() for each in moved) == sorted(
                each.key() for each in played
            )


@pytest.mark.parametrize("shuffles", range(4))
def test_a_card_is_fixed_if_a_shuffle_can_take_its_neighbour_from_under_it(shuffles):
    run = ("5C", "6C", "7C", "8C", "9C")
    position = checker.Position((run,), (1,) * 8, shuffles, frozenset())
    fixed = [card for level, card in enumerate(run) if checker.is_fixed(position, 0, level)]
    assert fixed == list(run[: shuffles + 1])
