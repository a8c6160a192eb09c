"""No pruning, alone or with the others, changes the verdict of plain exhaustion."""

import random
from itertools import islice

import pytest

from crescent_cli import SHUFFLE
from crescent_cli.game.rules import RULE_SETS, Rules, all_rules
from crescent_cli.native.packing import moves_of, pack
from crescent_cli.solver.proofs.examiner import Examiner
from crescent_cli.solver.proofs.legal_steps import MOST_LEGAL_STEPS, list_card_steps
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import ALL, ARGUED_FOR, NONE, Pruning, sound_under
from tests.solver.proofs.positions import crowded_position, exhaust, prove, small_position
from tests.solver.proofs.winnable import SEEDS, dense, rewound, rewound_game, tangled, twins

REFUTING = Pruning.ONE_SUIT | Pruning.DEADLOCK | Pruning.WALLS
SWITCHES = [NONE, ALL, *Pruning, REFUTING | Pruning.LOOSE_BOTTOMS, REFUTING | Pruning.WIDENING]
SWITCHES += [Pruning.APART | Pruning.ENDING_ORDER, REFUTING | Pruning.SPLIT]
every_combination = pytest.mark.parametrize("rules", [rules.name for rules in all_rules()])


def decided_by_the_engine(positions, most_positions):
    verdicts = ((position, exhaust(position, most_positions)) for position in positions)
    return ((position, verdict) for position, verdict in verdicts if verdict)


def check_verdicts(cases, prunings):
    for position, verdict in cases:
        status, _ = prove(position, 10**6 if verdict is Status.LOST else 3000, prunings)
        # Exhaustion ends on a loss in any order, but may wander before it meets a win.
        assert status is verdict or (verdict, status) == (Status.WON, Status.NOT_YET), position


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_pruning_gives_the_verdicts_of_the_plain_engine(rules):
    positions = (small_position(seed, rules, seed % 4, 10) for seed in range(120))
    cases = list(decided_by_the_engine(positions, 200))
    assert {verdict for _, verdict in cases} == {Status.WON, Status.LOST}
    for prunings in SWITCHES:
        check_verdicts(cases, prunings)


@every_combination
def test_house_rules_give_the_verdicts_of_the_plain_engine(rules):
    small = (small_position(seed, rules, seed % 3, 4 + seed % 5) for seed in range(60))
    crowded = (crowded_position(seed, rules, seed % 2) for seed in range(60))
    cases = [*islice(decided_by_the_engine(small, 60), 6)]
    cases += islice(decided_by_the_engine(crowded, 30), 2)
    assert {verdict for _, verdict in cases} == {Status.WON, Status.LOST}
    check_verdicts(cases, ALL)
    for seed in range(12):
        assert prove(rewound(seed, rules, seed % 3), 300)[0] is not Status.LOST, seed


@every_combination
def test_exhaustion_plays_every_legal_move(rules):
    position, line = rewound_game(rules, rules, 1)
    steps = [0] * MOST_LEGAL_STEPS
    for move in line[:12]:
        count = list_card_steps(pack(position), 15, steps)
        moves = [each for step in steps[:count] for each in moves_of(position, [step])]
        assert sorted(moves, key=str) == sorted({*position.legal_moves()} - {SHUFFLE}, key=str)
        position.play(move)


@pytest.mark.parametrize("shuffles", range(3))
@pytest.mark.parametrize("rules", RULE_SETS)
def test_larger_positions_agree_with_the_unpruned_search(rules, shuffles):
    verdicts = []
    for seed in range(200):
        position = small_position(seed, rules, shuffles, 18)
        plain, _ = prove(position, 1500, NONE)
        if plain is not Status.NOT_YET:
            assert prove(position, 1500)[0] in (plain, Status.NOT_YET), position
            verdicts.append(plain)
    assert min(verdicts.count(Status.WON), verdicts.count(Status.LOST)) >= 3


@pytest.mark.parametrize("generator", [rewound, twins, dense])
@pytest.mark.parametrize(
    ("rules", "shuffles"),
    [
        *(("basic", shuffles) for shuffles in range(4)),
        ("pysol", 1),
        ("basic+to-pile", 0),
        ("basic+fill-king", 0),
        ("basic+reverse", 1),
    ],
)
def test_no_winnable_position_is_lost(generator, rules, shuffles):
    for seed in SEEDS:
        assert prove(generator(seed, rules, shuffles), 500)[0] is not Status.LOST, seed


@pytest.mark.parametrize(
    ("rules", "shuffles"),
    [
        *(("basic", shuffles) for shuffles in range(5)),
        ("transfer", 2),
        ("basic+reverse", 2),
        ("basic+top-to-bottom", 1),
        ("basic+top-to-bottom", 3),
    ],
)
def test_with_the_suits_apart_every_win_is_found(rules, shuffles):
    for seed in SEEDS:
        position = tangled(seed, rules, shuffles)
        for prunings in (Pruning.APART, ALL):
            assert prove(position, 10**6, prunings, 8 << 20)[0] is Status.WON, seed


@pytest.mark.parametrize("rules", [*RULE_SETS, "basic+to-pile+fill-king"])
def test_no_choice_of_loose_cards_loses_a_win(rules):
    rng = random.Random(1)
    for seed in SEEDS:
        position = rewound(seed, rules, seed % 4)
        piles, examiner = position.tableau, Examiner(position)
        spots = [(p, level) for p, pile in enumerate(piles) for level in range(len(pile))]
        for suit in "CDHS":
            loose = rng.sample(spots, rng.randint(0, len(spots)))
            assert examiner.ask(suit, loose=loose, states=500).can is not False, seed


@pytest.mark.parametrize("rules", ["pysol", "basic+fill-any+reverse", "basic+top-to-bottom"])
def test_a_rewound_game_is_won_by_its_line(rules):
    for seed in range(30):
        position, line = rewound_game(seed, rules, seed % 4)
        for move in line:
            position.play(move)
        assert position.result == "won"


def test_a_pruning_is_skipped_under_an_option_that_it_was_not_argued_for():
    assert set(ARGUED_FOR) == set(Pruning)
    assert sound_under(Rules()) == ALL
    assert sound_under(Rules(fill_any=True)) == NONE
    assert Pruning.ENDING_ORDER not in sound_under(Rules(fill_king=True))
