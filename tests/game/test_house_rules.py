import random

import pytest

from crescent_cli import SHUFFLE, BadDealError, IllegalMoveError, Move, deal, loads
from crescent_cli.game.moves import PLACES
from crescent_cli.game.rules import Rules, all_rules
from tests.game.positions import arranged, endgame


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("basic+to-twin", "transfer"),
        ("transfer+free-base+to-pile", "pysol"),
        ("pysol+to-twin", "pysol"),
        ("to-twin+basic", "transfer"),
        ("transfer+to-pile", "basic+to-twin+to-pile"),
        (" Basic + Reverse + fill_king ", "basic+fill-king+reverse"),
    ],
)
def test_rules_are_written_in_one_way(typed, name):
    assert deal(1, rules=typed).start.rules == name


def test_every_combination_reads_back():
    assert [Rules.of(rules.name) for rules in all_rules()] == list(all_rules())
    assert len(all_rules()) == 7 * 3 * 3


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("basic+fill-any+fill-king", "choose one"),
        ("pysol+reverse+top-to-bottom", "choose one"),
        ("basic+free-base", "needs `to-twin` or `to-pile`"),
        ("basic+fill-kings", "did you mean `fill-king`"),
        ("reverse", "write `basic.reverse`"),
        ("basic+", "it is empty"),
        ("basic,reverse", "join the options"),
    ],
)
def test_rules_that_make_no_game(typed, words):
    with pytest.raises(BadDealError, match=words):
        deal(1, rules=typed)


@pytest.mark.parametrize(
    ("rules", "pile"),
    [("basic", "5D 9H 2C"), ("basic+top-to-bottom", "9H 2C 5D"), ("basic+reverse", "9H 5D 2C")],
)
def test_each_way_to_shuffle(rules, pile):
    position = arranged("2C 5D 9H", rules=rules)
    position.play(SHUFFLE)
    assert position.tableau[0] == tuple(pile.split())


@pytest.mark.parametrize(
    ("rules", "move", "kind", "legal_under"),
    [
        ("basic", "KH -> 9", "empty-pile", "basic+fill-king"),
        ("transfer", "7C 1 -> 9", "empty-pile", "basic+to-twin+fill-any"),
        ("basic+fill-king", "7C 1 -> 9", "empty-pile", "basic+fill-any"),
        ("basic+reverse", "6C up -> down", "no-transfer", "basic+to-twin+reverse"),
        ("basic+fill-any", "6C up -> 9", "no-return", "basic+to-pile+fill-any"),
        ("basic+to-pile", "AH up -> 2", "base-card", "pysol"),
    ],
)
def test_a_refusal_names_the_rules_that_allow_the_move(rules, move, kind, legal_under):
    position = arranged("7C", "KH", up={"C": "6"}, down={"C": "7"}, rules=rules)
    move = move.replace("KH ->", "KH 2 ->")
    with pytest.raises(IllegalMoveError) as caught:
        position.play(move)
    assert (caught.value.refusal.kind, caught.value.refusal.legal_under) == (kind, legal_under)
    assert f"legal under `rules: {legal_under}`" in str(caught.value)
    position.copy(rules=legal_under).play(move)


def test_nothing_fills_a_pile_after_a_win():
    position = endgame(up={}, down={}, rules="pysol+fill-any")
    assert position.legal_moves() == []
    with pytest.raises(IllegalMoveError, match="already won"):
        position.play("KC up -> 1")


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.name)
def test_listed_moves_are_the_accepted_ones_and_each_can_be_undone(rules):
    chance = random.Random(rules.name)
    piles = ("7C KH", "2H QH", "8C 6D KS", "7D", "5C AS 9C")
    position = arranged(*piles, up={"C": "6", "D": "6"}, down={"C": "7"}, rules=rules)
    passed = []
    while len(passed) < 12 and (legal := position.legal_moves()):
        tops = position._table.tops(PLACES)
        tried = [Move(*top, target) for top in tops for target in PLACES]
        assert [move for move in legal if move != SHUFFLE] == [
            move
            for move in tried
            if position._table.make(move) and not position._table.take_back(move)
        ]
        before = position.copy()
        passed.append((before, position.play(chance.choice(legal))))
    assert loads(str(position)).start == position
    for before, move in reversed(passed):
        assert position.undo() == move
        assert (position, position.key(), repr(position)) == (before, before.key(), repr(before))
    with pytest.raises(IndexError, match="no move to undo"):
        position.undo()
