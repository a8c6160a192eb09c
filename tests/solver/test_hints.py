import random
from types import SimpleNamespace

import pytest

from crescent_cli import Solution, deal, hint, solve
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.solver.hints import steady_solution
from tests.solver.proofs.positions import small_position


def follow(position, adviser):
    """Plays the first move of each answer; says whether that wins without repeating a position."""
    seen = set()
    while position.result != "won" and repr(position) not in seen:
        seen.add(repr(position))
        position.play(adviser(position).moves[0])
    return position.result == "won"


@pytest.mark.parametrize(("seed", "rules"), [(42, "basic"), (7, "pysol")])
def test_following_hints_wins(seed, rules):
    assert follow(deal(seed, rules=rules).start, hint)


def dithering(position):
    """A sound solver at its worst: where it can, it first moves a card away and back."""
    moves = solve(position).moves
    idle = [
        move
        for move in position.legal_moves()
        if move.source in range(1, 17)
        and move.target in range(1, 17)
        and set(position.tableau[move.source - 1][-2:-1]) & set(NEIGHBOURS[move.card])
    ]
    if idle:
        away = random.Random(repr(position)).choice(idle)
        moves = (away, away._replace(source=away.target, target=away.source), *moves)
    return Solution(verdict="winnable", rules=position.rules, shuffles=0, moves=moves)


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_hints_win_where_the_solver_alone_goes_in_circles(rules):
    positions = [small_position(seed, rules, 1, 12) for seed in range(25)]
    winnable = [each for each in positions if solve(each, effort=20_000).verdict == "winnable"]
    circling = [each for each in winnable if not follow(each.copy(), dithering)]
    assert circling
    searcher = SimpleNamespace(search=dithering)
    for position in circling:
        assert follow(position, lambda here: steady_solution(here, searcher))
