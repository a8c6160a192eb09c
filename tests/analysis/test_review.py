import random

import pytest

from bench.casual import casual_game
from crescent_cli import Game, autoplay, deal, hint
from crescent_cli.analysis.findings import cost_sentence
from crescent_cli.analysis.pictures import picture_of
from crescent_cli.analysis.review import reviewed
from crescent_cli.game.position import position_from, unseen_cards, unseen_count, view_of
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from tests.solver.unseen.test_advising import with_unseen_as

EFFORT = 300


def review_of(game):
    return reviewed(game, Searcher(Budget.of(EFFORT)))


@pytest.mark.parametrize(("seed", "sight", "rules"), [(1, 2, "basic"), (2, 1, "pysol")])
def test_luck_and_cost_add_up_move_by_move(seed, sight, rules):
    game = casual_game(seed, rules).replace(sight=sight)
    review = review_of(game)
    assert [each.move for each in review.moves] == list(game.moves)
    assert review.start + review.luck - review.cost == pytest.approx(review.end)
    afterwards = [*(each.chance for each in review.moves[1:]), review.end]
    for each, chance in zip(review.moves, afterwards, strict=True):
        assert each.chance + each.luck - each.cost == pytest.approx(chance)
        assert 0 <= each.cost <= each.chance
        assert bool(each.better) == bool(each.cost)
    assert review.costly
    for each in review.costly:
        position = game.position(each.number - 1)
        if unseen_count(position):
            advice = hint(position, effort=EFFORT)
            assert (each.chance, each.better) == (advice.chance, advice.plan)


def test_following_the_advice_costs_nothing_while_a_card_is_unseen():
    game = deal(3, sight=2)
    game = game.replace(moves=autoplay(game.start, "best", effort=EFFORT))
    review = review_of(game)
    assert review.end == (game.position().result == "won")
    blind = [each for each in review.moves if 0 < each.chance < 1]
    assert len(blind) > 30
    assert sum(each.cost for each in blind) == 0


def test_shuffling_at_once_is_costly_and_no_bad_luck():
    review = review_of(deal(3, sight=2).replace(moves=["shuffle"] * 3))
    assert review.cost > 0.5
    assert review.costly[0].number == 1
    assert review.end < 0.3


def test_a_costly_move_names_the_habit_that_it_breaks():
    review = review_of(deal(3, sight=2).replace(moves=["shuffle"] * 3))
    move = next(each for each in review.costly if each.habit)
    assert move.topic == move.to_json()["habit"] == "shuffle-last"
    assert "It goes against a habit: Shuffle last." in cost_sentence(move)
    assert all(each in review.costly for each in review.moves if each.topic)


def test_once_every_card_is_seen_the_losing_move_names_its_trap():
    position, move, _, _ = picture_of("spent-last-card")
    (costly,) = review_of(Game(position.copy(sight=2), [move])).costly
    assert (costly.topic, costly.habit) == ("spent-last-card", None)
    assert f"The trap: Last card spent. {costly.harm} Better: " in cost_sentence(costly)


def test_cards_that_were_never_seen_change_nothing():
    game = casual_game(4).up_to(12).replace(sight=2)
    start, end = game.start, game.position()
    cards = unseen_cards(view_of(end))
    random.Random(0).shuffle(cards)
    other = with_unseen_as(end, cards)
    for move in reversed(game.moves):
        other._table.take_back(move)
    assert other != start.copy(sight="all")
    assert review_of(Game(other.copy(sight=2), game.moves)) == review_of(game)


def test_a_followed_game_may_end_on_a_card_that_was_not_named():
    game = Game(position_from(view_of(deal(42, sight=1).start)), ["QD 7 -> down"])
    assert 0 < review_of(game).end < 1


def test_a_shuffle_whose_cards_were_not_named_is_no_luck():
    game = Game(position_from(view_of(deal(42, sight=2).start)), ["shuffle"])
    assert abs(review_of(game).luck) < 0.1


def test_a_game_with_no_move_has_only_its_chance():
    review = review_of(deal(3, sight=1))
    assert (review.moves, review.luck, review.cost) == ((), 0, 0)
    assert review.start == review.end == hint(deal(3, sight=1), effort=EFFORT).chance
