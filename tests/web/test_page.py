import json
import re

import pytest

from crescent_cli import IllegalMoveError, deal, loads
from crescent_cli.web import linker
from crescent_cli.web.page import game_page, replay_page
from tests.web.games import long_game, random_game, shipped_game


def page_data(page):
    return json.loads(re.search('type="application/json">(.*?)</script>', page)[1])


def test_a_usual_page_is_small_and_refers_only_to_itself():
    page = replay_page(*shipped_game("won.yaml"))
    assert len(page.encode()) < 260_000
    assert "://" not in page
    references = re.findall(r"""(?:href=|src=|\burl\(|@import)["']?(.)""", page)
    assert set(references) == {"#", "d"}  # The one `data:` address stops a request for an icon.


@pytest.mark.parametrize("script", ["replay.js", "live.js"])
def test_no_pattern_looks_behind_since_safari_15_would_refuse_the_whole_script(script):
    assert not re.search(r"\(\?<[=!]", linker.linked(script))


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


def test_a_faulty_move_among_bare_moves_is_an_error_unless_it_is_cut_off():
    start, moves = random_game(1, 5)
    with pytest.raises(IllegalMoveError):
        replay_page(start, [*moves, "3 -> 3"])
    assert page_data(replay_page(start, [*moves, "3 -> 3"], last=5))["study"]["fault"] is None


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ({"a.js": 'import * as b from "./b.js";'}, "cannot link"),
        ({"a.js": "export default 1;"}, "cannot link"),
        ({"a.js": "export let count = 1;"}, "cannot link"),
        ({"a.js": 'import { b } from "./b.js";', "b.js": 'import { a } from "./a.js";'}, "itself"),
    ],
)
def test_the_linker_refuses_what_it_would_get_wrong(monkeypatch, sources, message):
    monkeypatch.setattr(linker, "_source", sources.get)
    with pytest.raises(ImportError, match=message):
        linker.linked("a.js")


@pytest.mark.parametrize(
    ("written", "move", "cards"),
    [
        ("8C 6 -> 7", "8C 6 -> 7", [(6, 6)]),
        ("8C -> QD", "8C 6 -> 7", [(6, 6)]),
        ("7S 1 -> 2", "7S 1 -> 2", [(1, 3)]),
        ("6 -> f", None, [(6, 6)]),
        ("17 -> 3", None, []),
    ],
)
def test_a_faulty_move_is_placed_on_the_board_however_it_is_written(written, move, cards):
    game = deal(42).replace(moves=[written])
    fault = page_data(game_page(game, review=False))["study"]["fault"]
    assert (fault["move"], [(each["pile"], each["level"]) for each in fault["cards"]]) == (
        move,
        cards,
    )
    assert page_data(game_page(game, last=0, review=False))["study"]["fault"] is None


@pytest.mark.parametrize("settings", [{"mode": "easy"}, {"shuffles": 1}, {"dealer": "pysol"}])
def test_a_download_starts_as_the_deal_and_has_nothing_of_the_authors(settings):
    game = deal(7, **settings).replace(moves=["shuffle"], title="Mine", own_keys={"x-me": 1})
    assert loads(page_data(game_page(game, review=False))["file"]["head"]) == deal(7, **settings)
