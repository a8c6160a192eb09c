import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings

from crescent_cli import (
    SHUFFLE,
    BadDealError,
    BadMoveError,
    IllegalMoveError,
    Move,
    Position,
    deal,
    solve,
)
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import PLACES
from crescent_cli.game.position import is_won_by
from tests.game.positions import arranged, built_cards, endgame, games
from tests.helpers import records

seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)


@pytest.mark.parametrize("game", records("pysolfc/playouts.jsonl"), ids=lambda game: game["number"])
def test_agrees_with_pysolfc_at_every_step(game):
    position = deal(game["number"], dealer="pysol").start
    for step in game["steps"]:
        assert sorted(map(str, position.legal_moves())) == step["legal"]
        position.play(step["move"])
    assert position == Position(**game["final"], rules="pysol")


def perft(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        child = position.copy()
        child.play(move)
        total += perft(child, depth - 1)
    return total


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ("basic", [9, 64, 389, 2022]),
        ("transfer", [11, 98, 757, 5124]),
        ("pysol", [16, 230, 3053, 38204]),
    ],
)
def test_move_counts_to_a_fixed_depth(rules, counts):
    # Both foundations of clubs are close to meeting, so that the rule sets part at once.
    piles = ("8C 6C", "5C 7C", "KH 2H", "AH QH", "3H")
    position = arranged(*piles, up={"C": "6"}, down={"C": "7"}, rules=rules, shuffles_left=1)
    assert [perft(position, depth) for depth in (1, 2, 3, 4)] == counts


@seeded
@given(games())
def test_cards_are_conserved(game):
    position = game.position()
    in_piles = [card for pile in position.tableau for card in pile]
    assert Counter(in_piles + built_cards(position.up, position.down)) == Counter(DECK * 2)
    assert position.cards_left == len(in_piles)


@seeded
@given(games())
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    position = game.position()
    legal = position.legal_moves()
    tops = [*position._table.tops(PLACES), ("7H", 1), ("2S", "up")]
    for move in [SHUFFLE, *(Move(*top, target) for top in tops for target in PLACES)]:
        trial = position.copy()
        if move in legal:
            assert trial.play(str(move)) == move
        else:
            with pytest.raises(IllegalMoveError):
                trial.play(move)
            assert trial == position


@pytest.mark.parametrize(
    ("move", "allowed"),
    [
        ("6C up -> down", {"transfer", "pysol"}),
        ("7C down -> up", {"transfer", "pysol"}),
        ("6C up -> 1", {"pysol"}),
        ("AH up -> 2", {"pysol"}),
        ("AD up -> down", {"pysol"}),
    ],
)
@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_what_may_leave_a_foundation(move, allowed, rules):
    position = arranged("5C", "KH", up={"C": "6"}, down={"C": "7", "D": "2"}, rules=rules)
    assert (move in map(str, position.legal_moves())) == (rules in allowed)


def test_a_base_card_leaves_and_comes_back():
    position = arranged("2H", rules="pysol")
    position.play("AH up -> 1")
    assert (position.up["H"], position.cards_left) == ("", 97)
    with pytest.raises(BadDealError, match="only `rules: pysol`"):
        position.copy(rules="basic")
    position.play("AH -> up")
    assert position.up["H"] == "A"


def test_a_shuffle_brings_each_bottom_card_to_the_top():
    position = arranged("2H 5C 9D", "4S", shuffles_left=1)
    position.play("shuffle")
    assert position.tableau[:3] == (("5C", "9D", "2H"), ("4S",), ())
    assert SHUFFLE not in position.legal_moves()


def test_the_three_results():
    last = endgame("KC", up={"C": "Q"}, down={}, rules="pysol")
    assert last.result == "playing"
    last.play("KC -> up")
    assert (last.result, last.legal_moves()) == ("won", [])
    blocked = endgame("QC KC", up={"C": "J"}, down={}, shuffles_left=0)
    assert (blocked.result, blocked.copy(shuffles_left=1).result) == ("stuck", "playing")


def test_copies_are_independent():
    position = deal(42).start
    for twin in (position.copy(), copy.copy(position), pickle.loads(pickle.dumps(position))):
        assert twin == position
        twin.play("shuffle")
        assert twin != position


@pytest.mark.parametrize("move", [Move("7C", 14, 0), Move("7C", 17, 6), Move("7c", 14, "left")])
def test_a_made_up_move_is_bad(move):
    with pytest.raises(BadMoveError):
        deal(42).start.play(move)


def test_wrong_cards_are_named_with_their_places():
    tableau = [list(pile) for pile in deal(42).start.tableau]
    tableau[0][0] = "KH"
    with pytest.raises(BadDealError) as caught:
        Position(tableau)
    assert str(caught.value).endswith(
        "missing: TS; in excess: KH (3 times: pile 1, pile 9 and the down foundation)"
    )


@seeded
@given(games())
def test_a_move_is_reversible_when_the_way_back_is_legal(game):
    position = game.position()
    for move in position.legal_moves():
        after = position.copy()
        after.play(move)
        back = Move(move.card, move.target, move.source)
        assert position.is_reversible(move) == (move != SHUFFLE and back in after.legal_moves())
        assert after.key() != position.key()


def test_a_position_in_a_notebook():
    position = arranged("8C")
    assert position._repr_svg_().startswith("<svg")
    assert repr(position).endswith(": 96 cards and 3 shuffles left, basic>")
    assert '  1:  8C\n  2:  ""\n' in str(position)


def test_a_line_wins_only_if_it_is_legal_throughout_and_ends_the_game():
    start = deal(42).start
    line = solve(start).moves
    assert is_won_by(start, line)
    assert start == deal(42).start
    assert not is_won_by(start, line[:-1])
    assert not is_won_by(start, (line[-1], *line))
