import random
from dataclasses import replace

import pytest

from bench.casual import casual_game, hasty_game
from crescent_cli import SHUFFLE, Game, IllegalMoveError, Move, deal, post_mortem, solve
from crescent_cli.solver import searcher
from tests.analysis.games import BLUNDERS, WON, watch_solver, wins


@pytest.mark.parametrize(("game", "blunder"), BLUNDERS, ids=[game.seed for game, _ in BLUNDERS])
def test_the_losing_move_is_named_with_few_searches(game, blunder, monkeypatch):
    searched = watch_solver(monkeypatch)
    found = post_mortem(game.start, game.moves)
    assert (found.last_winnable, found.first_unwinnable) == (blunder - 1, blunder)
    assert found.losing_move == game.moves[blunder - 1] != found.better_move
    assert wins(game.position(blunder - 1), found.winning_line)
    assert found.winning_line == found.lesson.winning_line
    assert found.reason == solve(game.position(blunder)).reason
    assert len(searched) < game.move_count / 5


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_it_agrees_with_solving_every_position(rules):
    chance, compared = random.Random(rules), set()
    game, blunder = BLUNDERS[0]
    for _ in range(8):
        start = game.position(blunder - chance.randint(1, 5)).copy(rules=rules)
        position, moves = start.copy(), []
        while len(moves) < 8 and position.result == "playing":
            moves.append(position.play(chance.choice(position.legal_moves())))
        played = Game(start, moves)
        found = post_mortem(start, moves, effort=5000)
        for at in range(len(moves) + 1):
            if (verdict := solve(played.position(at), effort=5000).verdict) != "unknown":
                assert found.verdict_at(at) == verdict
                compared.add(verdict)
        assert wins(played.position(found.last_winnable), found.winning_line)
    assert "winnable" in compared
    assert "unwinnable" in compared or rules != "basic"


def test_unknown_positions_stay_between_the_bounds(monkeypatch):
    game, blunder = BLUNDERS[1]
    hidden = [game.position(at) for at in range(blunder - 6, blunder + 1)]
    watch_solver(monkeypatch, lambda position: position in hidden)
    found = post_mortem(game.start, game.moves)
    assert found.last_winnable < blunder
    assert found.verdict_at(blunder) == "unknown"
    assert found.losing_move is found.lesson is None


def test_a_won_game_needs_no_search(monkeypatch):
    searched = watch_solver(monkeypatch)
    found = post_mortem(WON.start, WON.moves)
    assert found.to_json() == {
        "last_winnable": WON.move_count,
        "first_unwinnable": None,
        "better_move": None,
        "losing_move": None,
        "reason": None,
        "lesson": None,
        "suspect": None,
        "winning_line": [],
        "steps": [],
        "before_shuffle": [],
    }
    assert not searched


def test_a_game_lost_from_its_start_blames_no_move():
    game, blunder = BLUNDERS[1]
    found = post_mortem(game.position(blunder), game.moves[blunder:])
    assert (found.last_winnable, found.first_unwinnable, found.losing_move) == (None, 0, None)


def test_moves_that_can_be_taken_back_share_one_search(monkeypatch):
    def back(move):
        return Move(move.card, move.target, move.source)

    def can_be_taken_back(at):
        return back(WON.moves[at]) in WON.position(at + 1).legal_moves()

    at = next(at for at, move in enumerate(WON.moves) if move != SHUFFLE and can_be_taken_back(at))
    searched = watch_solver(monkeypatch)
    found = post_mortem(WON.position(at), [WON.moves[at], back(WON.moves[at])] * 5000)
    assert found.last_winnable == 10_000
    assert len({position.key() for position in searched}) <= 2  # the hint looks a move ahead


def test_a_faulty_move_is_refused():
    with pytest.raises(IllegalMoveError):
        post_mortem(deal(42).start, ["3 -> 3"])


@pytest.mark.parametrize("seed", range(100_000, 100_005))
def test_solve_decides_neither_edge_of_a_gap(seed):
    game = casual_game(seed)
    found = post_mortem(game.start, game.moves, effort=3000)
    gap = [at for at in range(game.move_count + 1) if found.verdict_at(at) == "unknown"]
    assert (found.limit == "effort") == bool(gap)
    for at in gap[:1] + gap[-1:]:
        assert solve(game.position(at), effort=3000).verdict == "unknown"


def test_a_loss_that_only_the_whole_effort_proves_is_found_at_the_far_edge(monkeypatch):
    game, blunder = BLUNDERS[1]
    real = searcher.search_once

    def weak_on_losses(position, budget, *how):
        found = real(position, budget, *how)
        is_hidden = budget.effort < 50_000 or position == game.position(blunder)
        if found.verdict == "unwinnable" and is_hidden:
            return replace(found, verdict="unknown", limit="effort")
        return found

    monkeypatch.setattr(searcher, "search_once", weak_on_losses)
    found = post_mortem(game.start, game.moves, effort=50_000)
    assert found.first_unwinnable <= blunder + 1


def test_a_fatal_shuffle_comes_with_all_that_had_to_be_done_first():
    game = hasty_game(12)
    found = post_mortem(game.start, game.moves)
    assert found.losing_move == SHUFFLE
    first = [move for step in found.before_shuffle for move in step.moves]
    assert len(first) > 1
    position = game.replace(moves=[*game.moves[: found.last_winnable], *first, SHUFFLE]).position()
    assert tuple(first) == found.winning_line[: len(first)]
    assert solve(position).verdict == "winnable"
