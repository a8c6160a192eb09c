"""The packed board and its leaps, against the plain engine."""

import random

import pytest

from crescent_cli import Position, deal
from crescent_cli.game.cards import SUITS
from crescent_cli.game.rules import RULE_SETS, Rules
from crescent_cli.native.board import BOARD, DOWN, SHUFFLE_STEP, STEP_BITS, UP, make_step, play_step
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.packing import moves_of, pack
from crescent_cli.native.vocabulary import Arena
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.wins import card_rows, features
from crescent_cli.solver.wins.evaluation import UNIT, Evaluation, log_chance
from crescent_cli.solver.wins.fact_sheet import COLUMN, ROW, ROWS_A_LANE, SUIT_LANES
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


def step_of(move):
    if move.is_shuffle:
        return SHUFFLE_STEP
    suit = SUITS.index(move.card[1])
    foundations = {"up": UP + suit, "down": DOWN + suit}
    return make_step(*(foundations.get(place) or place - 1 for place in move[1:]), 1)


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
    for position in list(wander(rules))[::6]:
        for move in position.legal_moves():
            board, after = board_of(position), position.copy()
            play_step(board, 0, step_of(move))
            after.play(move)
            assert bytes(board) == pack(after), (position, move)


@pytest.mark.parametrize(
    "rules", [*RULE_SETS, "basic+to-pile", "transfer+to-pile+fill-king", "pysol+fill-any+reverse"]
)
def test_every_leap_is_legal_and_every_foundation_move_is_a_leap(rules):
    leaps = Leaps()
    for position in list(wander(rules))[::4]:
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


def rows_of(seen, position):
    seen.extract(board_of(position), 0)
    return [
        sorted(
            tuple(seen.sheet[ROW + suit * SUIT_LANES + lane :: COLUMN][:ROWS_A_LANE])
            for lane in range(SUIT_LANES)
            if seen.lanes(suit) >> lane & 1
        )
        for suit in range(4)
    ]


@pytest.mark.parametrize("rules", ["pysol", "basic+fill-any+reverse"])
def test_each_card_has_a_row_in_each_family_whatever_was_judged_before(rules):
    seen, fresh = features.Features(), features.Features()
    starts = [card_rows.CARD_PLACE, card_rows.CARD_PROSPECT, card_rows.CARD_LANDING]
    starts += [card_rows.CARD_BURDEN, features.FOUNDATIONS]
    tall = deal(3).start.tableau
    towers = Position([sum(tall[:4], ()), sum(tall[4:], ()), *[()] * 14], rules=rules)
    for position in [towers, *list(wander(rules))[::11], towers]:
        rows = rows_of(seen, position)
        fresh.extract(board_of(deal(1).start), 0)
        assert rows == rows_of(fresh, position)
        assert sum(map(len, rows)) == position.cards_left + 4
        for *cards, whole_suit in rows:
            assert all(features.FOUNDATIONS <= row < features.ROWS for row in whole_suit)
            for card in cards:
                assert all(starts[n] <= row < starts[n + 1] for n, row in enumerate(card))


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
    steps = Shortener(pack(game.start), [*map(step_of, game.moves)], Allowance(Meter())).run(10**6)
    shorter = game.replace(moves=moves_of(game.start, steps))
    assert shorter.position().result == "won"
    assert shorter.move_count < game.move_count


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_board_is_dropped_as_dead_only_if_it_is_lost(rules):
    seen, dead = features.Features(), 0
    for seed in range(120):
        position = small_position(seed, rules, seed % 4, 8)
        seen.extract(board_of(position), 0)
        if seen.is_dead(board_of(position), 0, 0):
            assert exhaust(position, 300) is not Status.WON, position
            dead += 1
    assert dead >= 5
