"""The prover on recorded positions, and how it keeps to its budgets."""

import pytest

from crescent_cli import Position, deal
from crescent_cli.game.position import is_won_by
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import moves_of
from crescent_cli.solver.proofs.prover import Prover, Status
from crescent_cli.solver.proofs.prunings import ALL, NONE, Pruning
from tests.helpers import records
from tests.solver.proofs.positions import prove, small_position
from tests.solver.proofs.winnable import tangled

VERDICTS = {"winnable": Status.WON, "unwinnable": Status.LOST}


def position_of(record):
    keys = dict(record["position"])
    return Position(shuffles_left=keys.pop("shuffles"), **keys)


def positions_along(record):
    position = deal(record["seed"]).position()
    for move in record["moves"]:
        position.play(move)
        yield position.copy()


@pytest.mark.parametrize("prunings", [ALL, NONE], ids=["pruned", "plain"])
def test_endgames_get_their_recorded_verdicts(prunings):
    for record in records("solver/endgames.jsonl"):
        assert prove(position_of(record), prunings=prunings)[0] is VERDICTS[record["verdict"]]


@pytest.mark.parametrize("record", records("solver/blunders.jsonl"), ids=lambda game: game["seed"])
def test_a_blunder_is_where_the_proofs_begin(record):
    positions = list(positions_along(record))
    assert prove(positions[record["blunder"] - 2], 20_000)[0] is not Status.LOST
    assert prove(positions[record["blunder"] - 1], 20_000)[0] is Status.LOST


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_no_position_on_a_winning_line_is_lost(rules):
    for record in records("solver/wins.jsonl"):
        for position in positions_along(record):
            if position.shuffles_left < 2:
                assert prove(position.copy(rules=rules), 2000)[0] is not Status.LOST, position


@pytest.mark.parametrize("record", records("solver/refuted.jsonl"), ids=lambda each: each["needs"])
def test_a_pruning_proves_a_loss_that_the_others_do_not(record):
    position, following = position_of(record), Pruning.APART | Pruning.SPLIT
    needed, others = Pruning[record["needs"]], ALL ^ Pruning.ENDING_ORDER ^ following
    if needed in following:
        others = ALL
    assert prove(position, 30_000, others | needed)[0] is Status.LOST
    assert prove(position, 30_000, others & ~needed)[0] is Status.NOT_YET


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
@pytest.mark.parametrize("seed", [4891, 7622])
def test_some_hard_deals_are_lost_from_the_start(seed, rules):
    assert prove(deal(seed, rules=rules).position(), 100)[0] is Status.LOST
    assert prove(deal(seed, rules=rules, shuffles=4).position(), 100)[0] is Status.NOT_YET


def test_small_allowances_add_up_to_the_same_verdict():
    position = max(
        map(position_of, records("solver/endgames.jsonl")),
        key=lambda each: prove(each, 20_000, NONE)[1] % 20_000,
    )
    meter = Meter()
    prover = Prover(position, meter, memory_bytes=64 << 20, prunings=NONE)
    calls = 1
    while (status := prover.run(100)) is Status.NOT_YET:
        calls += 1
    assert calls > 10
    assert status is prove(position, prunings=NONE)[0]


@pytest.mark.parametrize("shuffles", [0, 1, 3])
@pytest.mark.parametrize("states", [1, 300, 10_000])
def test_an_allowance_is_kept(shuffles, states):
    status, spent = prove(deal(7, shuffles=shuffles, rules="pysol").position(), states)
    assert status is Status.NOT_YET
    # The state in hand is finished first, and with many free cards one can cost thousands.
    assert states <= spent <= states + 2000 + states // 10


def test_a_win_is_traced_though_the_search_was_stopped_meanwhile():
    position, meter = tangled(138, "basic", 2), Meter()
    prover = Prover(position, meter, memory_bytes=1 << 20)
    assert prover.run(10_000) is Status.WON
    meter.stop()
    assert is_won_by(position, moves_of(position, prover.line()))


def test_a_stopped_meter_ends_the_run():
    meter = Meter()
    prover = Prover(deal(7, shuffles=1).position(), meter, memory_bytes=64 << 20)
    meter.stop()
    assert prover.run(10**30) is Status.NOT_YET
    assert meter.states < 100


@pytest.mark.parametrize("memory_bytes", [0, 100_000])
def test_a_full_table_is_no_proof(memory_bytes):
    prover = Prover(deal(1).position(), Meter(), memory_bytes=memory_bytes, prunings=NONE)
    assert [prover.run(100_000) for _ in range(2)] == [Status.OUT_OF_MEMORY] * 2


def test_no_shortage_of_memory_turns_a_win_into_a_loss():
    statuses = {
        prove(tangled(seed, "basic", 1 + seed % 3), 3000, memory_bytes=size)[0]
        for seed in range(40)
        for size in (1000, 3000, 10_000, 30_000, 100_000)
    }
    assert statuses == {Status.WON, Status.OUT_OF_MEMORY}


def test_refuting_needs_no_room_for_answers():
    for seed in range(100):
        position = small_position(seed, "basic", seed % 2)
        statuses = {prove(position, 5000, memory_bytes=size)[0] for size in (50_000, 64 << 20)}
        assert statuses != {Status.WON, Status.LOST}, position
    endgames = map(position_of, records("solver/endgames.jsonl"))
    refuting = Pruning.DEADLOCK
    assert any(prove(each, 5000, refuting, memory_bytes=0)[0] is Status.LOST for each in endgames)


def test_the_source_counts_the_same_states_as_the_compiled_module(monkeypatch):
    positions = [
        small_position(seed, rules, shuffles, 20)
        for seed in range(3)
        for rules in ("basic", "transfer", "pysol")
        for shuffles in range(3)
    ]
    cases = [(position, 300) for position in positions]
    cases += [(position_of(record), 2500) for record in records("solver/refuted.jsonl")]

    def results():
        for position, states in cases:
            meter = Meter()
            yield Prover(position, meter, memory_bytes=8 << 20).run(states), meter.states

    compiled = list(results())
    monkeypatch.setenv("CRESCENT_UNCOMPILED", "1")
    assert list(results()) == compiled
