import random

import pytest

from crescent_cli import SHUFFLE, Game, IllegalMoveError, Move, deal, post_mortem, solve
from tests.analysis.games import BLUNDERS, WON, watch_solver, wins


@pytest.mark.parametrize(("game", "blunder"), BLUNDERS, ids=[game.seed for game, _ in BLUNDERS])
def test_the_losing_move_is_named_with_few_searches(game, blunder, monkeypatch):
    searched = watch_solver(monkeypatch)
    found = post_mortem(game.start, game.moves)
    assert (found.last_winnable, found.first_unwinnable) == (blunder - 1, blunder)
    assert found.losing_move == game.moves[blunder - 1] != found.better_move
    assert wins(game.position(blunder - 1), found.winning_line)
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
    assert found.losing_move is None


def test_a_won_game_needs_no_search(monkeypatch):
    searched = watch_solver(monkeypatch)
    found = post_mortem(WON.start, WON.moves)
    assert found.to_json() == {
        "last_winnable": WON.move_count,
        "first_unwinnable": None,
        "better_move": None,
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
    assert len({repr(position) for position in searched}) == 1


def test_a_faulty_move_is_refused():
    with pytest.raises(IllegalMoveError):
        post_mortem(deal(42).start, ["3 -> 3"])
