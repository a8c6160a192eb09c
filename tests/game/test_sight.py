import copy
import pickle
from random import Random

import pytest

from crescent_cli import (
    BadDealError,
    BadMoveError,
    Game,
    IllegalMoveError,
    MoveError,
    Position,
    deal,
    loads,
)
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import PLACES
from crescent_cli.game.position import awaited, position_from, unseen_cards, view_of
from tests.game.positions import endgame
from tests.game.sights import (
    Watcher,
    followed,
    random_game,
    watched,
    with_unseen_cards_exchanged,
)

SEEDS = range(20)


def typed_in(sight):
    return followed(deal(42, sight=sight)).start


def refusal(position, move):
    try:
        position.copy().play(move)
    except MoveError as error:
        return str(error), error.refusal
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_is_seen_from_when_it_comes_within_sight_until_that_is_undone(seed):
    game = random_game(seed)
    position, truth = game.start, game.start.copy(sight="all")
    watcher, before = Watcher(truth, game.sight), []
    for move in game.moves:
        before.append(position.tableau)
        for each in (position, truth, watcher):
            each.play(move)
        assert position.tableau == watcher.tableau
        assert (position.legal_moves(), position.result) == (truth.legal_moves(), truth.result)
    assert position.copy(sight="all") == truth
    assert unseen_cards(view_of(position)) == sorted(
        (card.name for card in watcher.unseen), key=DECK.index
    )
    for tableau in reversed(before):
        position.undo()
        assert position.tableau == tableau
    assert position.copy(sight="all") == game.start.copy(sight="all")


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_a_position_says_depends_on_an_unseen_card(seed):
    game, random = random_game(seed, 25), Random(seed)
    tries = [f"{random.choice(DECK)} -> {random.choice([*PLACES, *DECK])}" for _ in range(12)]
    tries += [f"{random.choice(DECK)} {random.choice(PLACES)} -> up" for _ in range(12)]

    def said(position):
        refusals = [refusal(position, move) for move in tries]
        return str(position), repr(position), position.key(), position.to_json(), refusals

    others = with_unseen_cards_exchanged(game), followed(game)
    assert [said(each.position()) for each in others] == [said(game.position())] * 2


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_a_position_read_back_knows_what_it_showed(seed):
    game = random_game(seed)
    position = game.position()
    assert ("sight" in position.to_json()) == bool(watched(game).unseen)
    assert Game.from_json(game.position_json()).start == position
    assert loads(str(position)).start == position_from(view_of(position)) == position


def test_the_last_unseen_card_is_deduced_and_hidden_again():
    position = endgame("?? ?? JC", up={"C": "T"}, down={})
    assert position.sight == 1
    position.play("JC up", shows={1: "QC"})
    assert position.tableau[0] == ("KC", "QC")
    assert "sight" not in position.to_json()
    assert position.copy(sight="all").sight == "all"
    position.undo()
    assert position.tableau[0] == ("??", "??", "JC")
    with pytest.raises(BadDealError, match="`hint`"):
        position.copy(sight="all")


@pytest.mark.parametrize(
    "move",
    [
        *("7 -> up", "8D 7 -> 8", "8C -> 7", "8C 6 -> 7", "8D -> 3", "8C -> 9C"),
        *("?? 7 -> 8", "?? -> up", "8C 6 -> ??", "6 -> ??", "?? -> ??"),
    ],
)
def test_a_move_from_or_onto_an_unseen_card_is_refused(move):
    position = typed_in(1)
    position.play("QD down")
    assert awaited(position) == [(7, 4)]
    with pytest.raises(IllegalMoveError, match="known") as caught:
        position.play(move, shows={7: "JC"})
    assert caught.value.refusal.kind == "unseen"


@pytest.mark.parametrize("move", ["?? 6 -> 14", "?? 7 -> ?? 8", "XX 7 -> 8"])
def test_a_back_that_is_no_unseen_top_card_is_a_bad_move(move):
    position = typed_in(1)
    position.play("QD down")
    with pytest.raises(BadMoveError) as caught:
        position.play(move)
    assert str(caught.value).startswith(f"`{move}` is not a move: `{move[:2]}` names no card")


def test_an_unknown_top_card_has_no_move_and_the_game_is_not_stuck():
    position = endgame("?? ??", "KC", up={"C": "T"}, down={}, shuffles_left=0)
    assert (position.legal_moves(), position.result) == ([], "playing")
    assert {move.card for move in position.copy(rules="basic+fill-any").legal_moves()} == {"KC"}


@pytest.mark.parametrize(
    ("shows", "words"),
    [
        ({7: "8D JC"}, "ends in ?? 8D"),
        ({7: "KD 8D", 1: "KD 9C 5C"}, "KD (3 times: pile 1, pile 7 and the down foundation)"),
        ({7: "2C 3C 4C 5C 6C 8D"}, "holds 5 cards"),
        ({17: "JC"}, "not a pile"),
        ({7: "JX 8D"}, "not a card"),
        ({7: 5}, "like `{7: JC 8D}`"),
        ("JC 8D", "like `{7: JC 8D}`"),
    ],
)
def test_a_faulty_shows_is_a_bad_move_and_changes_nothing(shows, words):
    position = typed_in(2)
    with pytest.raises(BadMoveError) as caught:
        position.play("QD down", shows)
    assert words in str(caught.value)
    assert position == typed_in(2)


@pytest.mark.parametrize("sight", [1, 2, "all"])
def test_in_a_whole_deal_shows_must_be_true_and_turns_nothing_up(sight):
    position, plain = deal(42, sight=sight).start, deal(42, sight=sight).start
    with pytest.raises(BadMoveError) as caught:
        position.play("QD down", {7: "2C JC 8D"})
    assert ("8H" in str(caught.value)) == (sight == "all")
    assert position.play("QD down", {7: "8H JC 8D"}) == plain.play("QD down")
    assert position == plain


def test_a_move_shows_its_cards_wherever_it_is_played_again():
    move = typed_in(2).play("QD down", {"7": ["j♣", "8d"]})
    for same in (move, copy.deepcopy(move), pickle.loads(pickle.dumps(move))):
        position = typed_in(2)
        position.play(same)
        assert position.tableau[6][-2:] == ("JC", "8D")
    assert repr(move) == "Move(card='QD', source=7, target='down')"


@pytest.mark.parametrize("sight", [0, 3, True, "two", "", 1.5])
def test_a_sight_is_one_two_or_all(sight):
    with pytest.raises(BadDealError, match="1, 2 or all"):
        Position(deal(42).start.tableau, sight=sight)


def test_a_copy_with_other_terms_turns_up_the_cards_of_those_terms():
    position = deal(42, sight=1, shuffles=0).start.copy(shuffles_left=1, rules="basic+reverse")
    position.play("shuffle")
    assert position.tableau[0] == ("5C", "??", "??", "??", "??", "TS")
    assert position.copy(sight=2).tableau[0] == ("5C", "??", "??", "??", "AC", "TS")
