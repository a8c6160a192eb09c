import re

import pytest

from crescent_cli import Game, deal
from crescent_cli.analysis.lessons.seen_traps import seen_trap
from crescent_cli.game.position import unseen_count, view_of
from tests.analysis.lesson_claims import CARD
from tests.analysis.test_review import review_of
from tests.helpers import records


def views_before_the_loss(sight):
    """Each with its move: the last move that kept a game winnable, and the one that lost it."""
    for record in records("losing_moves.jsonl"):
        terms = {key: record[key] for key in ("rules", "shuffles")}
        game = deal(record["seed"], sight=sight, **terms).replace(moves=record["moves"])
        yield [(game.position(at), game.moves[at]) for at in range(game.move_count)[-2:]]


@pytest.mark.parametrize("sight", [1, 2])
def test_only_a_losing_move_has_one_and_no_unseen_card_is_named(sight):
    found = 0
    for (safe, safe_move), (position, move) in views_before_the_loss(sight):
        assert seen_trap(view_of(safe), safe_move) is None
        view = view_of(position)
        if unseen_count(position) and (seen := seen_trap(view, move)):
            found += 1
            named = re.findall(CARD, seen[1])
            assert named and {*named} <= {card for pile in view.tableau for card in pile}
    assert found


def test_a_review_names_it_while_cards_are_unseen():
    position, move = next(
        (position, move)
        for _, (position, move) in views_before_the_loss(2)
        if unseen_count(position) and seen_trap(view_of(position), move)
    )
    (costly,) = review_of(Game(position, [move])).costly
    assert (costly.trap, costly.harm) == seen_trap(view_of(position), move)
    assert not costly.habit
