"""The packed board and its leaps, against the plain engine."""

import random

import pytest

from crescent_cli import deal
from crescent_cli.game.rules import RULE_SETS, Rules
from crescent_cli.native.board import BOARD, STEP_BITS, play_step
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.packing import moves_of, pack, steps_of
from crescent_cli.native.vocabulary import Arena
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.wins import features
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation, log_chance
from crescent_cli.solver.wins.leaps import PREPARATIONS, Leaps
from crescent_cli.solver.wins.plans import kinds_of
from crescent_cli.solver.wins.shortening import Shortener
from crescent_cli.solver.wins.shortlist import Shortlist
from crescent_cli.solver.wins.weights import fitted_weights
from tests.helpers import records
from tests.solver.proofs.positions import exhaust, small_position


def board_of(position):
    board = Arena().bytes(BOARD)
    board[:] = pack(position)
    return board


def wander(rules):
    """Positions along random games, and small ones with emptied and meeting foundations."""
    rng = random.Random(str(rules))
    for start in [
        deal(5).start.copy(rules=rules),
        *(small_position(n, rules, 1, 30) for n in range(30)),
    ]:
        for _ in range(start.cards_left):
            yield start.copy()
            if not (moves := start.legal_moves()):
                break
            start.play(rng.choice(moves))


@pytest.mark.parametrize(
    "rules", [*RULE_SETS, Rules(fill_any=True, reverse=True), Rules(top_to_bottom=True)]
)
def test_a_step_changes_the_board_as_its_move_changes_the_position(rules):
    for position in list(wander(rules))[::3]:
        for move in position.legal_moves():
            board, after = board_of(position), position.copy()
            play_step(board, 0, *steps_of([move]))
            after.play(move)
            assert bytes(board) == pack(after), (position, move)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_leap_is_legal_and_every_foundation_move_is_a_leap(rules):
    leaps = Leaps()
    for position in wander(rules):
        if position.result == "won":
            continue
        count = leaps.generate(
            board_of(position), 0, kinds_of(position.rule_options) | PREPARATIONS
        )
        lines = [
            list(moves_of(position, divmod(leap, 1 << STEP_BITS))) for leap in leaps.found[:count]
        ]
        for move in position.legal_moves():
            if isinstance(move.source, int) and move.target in ("up", "down"):
                assert [move] in lines


@pytest.mark.parametrize("rules", RULE_SETS)
def test_features_stay_within_their_tables(rules):
    seen = features.Features()
    for position in wander(rules):
        seen.extract(board_of(position), 0)
        for suit, end in enumerate(seen.ends):
            start = suit * features.ROWS_A_SUIT
            assert end <= start + features.ROWS_A_SUIT
            assert all(0 <= row < features.ROWS for row in seen.rows[start:end])


def test_the_evaluation_prefers_more_shuffles():
    evaluation = Evaluation(fitted_weights())
    totals = []
    for shuffles in (0, 1, 2, 3, 6):
        totals.append(0)
        for seed in range(10):
            evaluation.judge(board_of(deal(seed, shuffles=shuffles).start), 0)
            totals[-1] += evaluation.odds
    assert totals == sorted(set(totals))


def test_log_chance_rises_with_the_odds():
    values = [log_chance(odds) for odds in range(-20 * UNIT, 20 * UNIT)]
    assert values == sorted(values)
    assert log_chance(0) / UNIT**2 == pytest.approx(-0.693, abs=0.01)


def test_the_shortlist_keeps_the_highest():
    entries = random.Random(1).sample(range(1, 1000), 200)
    shortlist = Shortlist(20)
    shortlist.restart(20)
    for entry in entries:
        shortlist.offer(entry)
    shortlist.sort()
    assert list(shortlist.entries) == sorted(entries, reverse=True)[:20]


def test_shortening_takes_out_a_detour():
    record = records("solver/wins.jsonl")[0]
    game = deal(record["seed"]).replace(moves=record["moves"])
    steps = Shortener(pack(game.start), steps_of(game.moves), Allowance(Meter())).run(10**6)
    shorter = game.replace(moves=moves_of(game.start, steps))
    assert shorter.position().result == "won"
    assert shorter.move_count < game.move_count


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_board_is_dropped_as_dead_only_if_it_is_lost(rules):
    seen, dead = features.Features(), 0
    for seed in range(120):
        position = small_position(seed, rules, seed % 4, 8)
        seen.extract(board_of(position), 0)
        if seen.is_dead:
            assert exhaust(position, 300) is not Status.WON, position
            dead += 1
    assert dead >= 5
