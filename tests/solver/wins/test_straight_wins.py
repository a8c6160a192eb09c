import random
from functools import cache

from bench.rewinding import Rewinder
from crescent_cli import deal, solve
from crescent_cli.game.cards import SUITS
from crescent_cli.native.meter import Meter
from crescent_cli.solver.wins.win_search import WinSearch
from tests.analysis.games import wins
from tests.solver.proofs.positions import small_position


def straight_win(position):
    with WinSearch(position, Meter(), 0) as search:
        return search.moves(search.straight_win(10**6))


def builds_win(start):
    @cache
    def won_from(key):
        position = known[key]
        for move in position.legal_moves():
            if isinstance(move.source, int) and move.target in ("up", "down"):
                after = position.copy()
                after.play(move)
                known[after.key()] = after
                if won_from(after.key()):
                    return True
        return not position.cards_left

    known = {start.key(): start}
    return won_from(start.key())


def test_a_win_is_found_exactly_where_trying_every_order_finds_one():
    answers = []
    for seed in range(300):
        position = small_position(seed, "pysol" if seed % 2 else "basic", 0, 10)
        moves = straight_win(position)
        assert bool(moves) == builds_win(position), position
        assert not moves or wins(position, moves)
        answers.append(bool(moves))
    assert 20 < sum(answers) < 280


def test_whole_decks_that_foundation_moves_win_are_never_unknown():
    for seed in range(40):
        game = Rewinder(random.Random(seed), "pysol" if seed % 2 else "basic", SUITS, 2 + seed % 15)
        position = game.rewind(130, 0, [0])[0]
        assert len(solve(position, effort=1).moves) == position.cards_left


def test_a_deal_costs_no_state_to_rule_out():
    meter = Meter()
    with WinSearch(deal(42).start, meter, 0) as search:
        assert (search.straight_win(1000), meter.states) == ([], 0)
