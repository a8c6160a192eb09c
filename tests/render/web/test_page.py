import re

import pytest

from crescent_cli.render.web.frames import Frames
from crescent_cli.render.web.page import replay_page
from crescent_cli.render.web.table import places
from tests.render.web.games import long_game, played, random_game, shipped_game


def test_a_usual_page_is_small_and_refers_only_to_itself():
    page = replay_page(*shipped_game("won.yaml"))
    assert len(page.encode()) < 120_000
    assert "://" not in page
    references = re.findall(r"""(?:href=|src=|url\(|@import)["']?(.)""", page)
    assert set(references) == {"#", "d"}  # The one `data:` address stops a request for an icon.


def test_ten_thousand_moves_stay_under_400_kilobytes():
    start, moves = long_game()
    assert len(replay_page(start, moves).encode()) < 400_000


def test_the_start_is_left_alone():
    start, moves = random_game(1, 20)
    before = start.copy()
    replay_page(start, moves, first=5)
    assert start == before


def test_text_that_utf8_cannot_hold_is_replaced():
    page = replay_page(*random_game(1, 0), title="a\ud800b", notes="c\x00\x1b[31md")
    assert "a\ufffdb".encode() in page.encode()
    assert "c\ufffd\ufffd[31md" in page


def test_a_fault_is_told_only_where_the_replay_reaches_it():
    game = random_game(1, 20)
    assert "5H is buried" in replay_page(*game, fault="5H is buried", last=25)
    assert "5H is buried" not in replay_page(*game, fault="5H is buried", last=19)


@pytest.mark.parametrize(("first", "last"), [(-1, None), (21, None), (5, 4)])
def test_a_range_outside_the_game_is_refused(first, last):
    with pytest.raises(ValueError, match="cannot replay"):
        replay_page(*random_game(1, 20), first=first, last=last)


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
@pytest.mark.parametrize("seed", range(5))
def test_the_steps_rebuild_every_position_and_move_no_other_card(seed, rules):
    start, moves = random_game(seed, 200, rules)
    frames = Frames(start.copy(), moves)
    steps = list(frames.steps)
    faces = [card for cards in places(start) for card in cards]
    numbers = iter(range(104))
    table = [[next(numbers) for _ in cards] for cards in places(start)]
    for index, move, position in zip(frames.order, moves, played(start, moves)[1:], strict=True):
        homes = {card: place for place, cards in enumerate(table) for card in cards}
        for place, kept, *laid in steps[index].edits:
            table[place][kept:] = laid
        assert tuple(tuple(faces[card] for card in cards) for cards in table) == places(position)
        moved = [faces[c] for place, cards in enumerate(table) for c in cards if homes[c] != place]
        assert moved == ([] if move.is_shuffle else [move.card])
