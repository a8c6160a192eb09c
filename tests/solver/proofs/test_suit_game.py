"""The parts of the relaxation, run as plain Python so that the tests can reach inside."""

import random
from itertools import product

from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver.proofs.arrangements import MEMO_BYTES, POSSIBLE, Arrangements, bag_of
from crescent_cli.solver.proofs.key_table import KeyTable
from crescent_cli.solver.proofs.suit_solver import SuitSolver
from crescent_cli.solver.proofs.suit_task import CAN_WIN, SuitTask
from tests.solver.proofs.positions import small_position


def stackings(tops, free):
    """The top cards of every way to put the free cards on the stacks, one at a time."""
    if not free:
        yield tops
    for (stack, top), (index, card) in product(enumerate(tops), enumerate(free)):
        if (top - card) % 13 in (1, 12):
            yield from stackings(
                [*tops[:stack], card, *tops[stack + 1 :]], free[:index] + free[index + 1 :]
            )


def test_arrangements_are_those_of_trying_every_way():
    arrangements, rng, possible = Arrangements(), random.Random(1), 0
    for _ in range(400):
        lowest = rng.randrange(13)
        cards = rng.sample([(lowest + step) % 13 for step in range(6)] * 2, rng.randint(2, 8))
        anchors, free = cards[::2][:3], cards[1::2] + cards[::2][3:]
        tops = {top for stacking in stackings(anchors, free) for top in stacking}
        expected = POSSIBLE + sum(map(bag_of, tops)) if tops else 0
        assert arrangements.tops(sum(map(bag_of, anchors)), sum(map(bag_of, free))) == expected
        possible += bool(tops)
    assert 100 < possible < 300


def test_the_table_keeps_keys_apart_when_their_hashes_are_equal(monkeypatch):
    monkeypatch.setattr("crescent_cli.solver.proofs.key_table.scramble", lambda word: 0)
    table = KeyTable(8, 50)
    keys = [memoryview(number.to_bytes(8, "big")) for number in range(51)]
    assert [table.enter(key) for key in keys] == [*range(1, 51), 0]
    assert [table.enter(key) for key in keys] == [*range(1, 51), 0]


def test_the_table_finds_every_key_as_it_grows():
    table = KeyTable(16, 3000)
    keys = [memoryview(random.Random(seed).randbytes(16)) for seed in range(3000)]
    for number, key in enumerate(keys, 1):
        assert table.enter(key) == number
        assert table.enter(keys[number // 2]) == number // 2 + 1


def test_a_cleared_table_has_forgotten_every_key():
    table = KeyTable(16, 300)
    keys = [memoryview(random.Random(seed).randbytes(16)) for seed in range(300)]
    for order in (keys, keys[::-1], keys[100:]):
        table.clear()
        assert [table.enter(key) for key in order * 2] == [*range(1, len(order) + 1)] * 2


def test_a_suit_solver_that_has_run_out_of_room_gives_the_answers_of_one_that_has_not():
    allowance, task = Allowance(Meter()), SuitTask()
    allowance.grant(10**9)
    cramped, roomy = (SuitSolver(0, allowance, MEMO_BYTES + size, 0) for size in (1000, 10**5))
    answers = []
    for seed in [*range(30)] * 2:
        for suit in range(4):
            task.write(CAN_WIN, 0, pack(small_position(seed, "basic", 0)), suit)
            answers.append(cramped.solve(task.text, 100))
            assert answers[-1] == roomy.solve(task.text, 100)
    assert len(set(answers)) > 1
    assert roomy.tasks.count > 5 * cramped.tasks.capacity
