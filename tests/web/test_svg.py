import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crescent_cli import deal
from crescent_cli.web.svg import board_svg
from tests.web.games import AWKWARD_TEXTS, played, random_game, shipped_game, visible_cards

SVG = "{http://www.w3.org/2000/svg}"
DEAL = deal(42).start


def drawn_cards(picture):
    return {
        place.get("aria-label"): [
            card.findtext(f"{SVG}title") for card in place if card.get("display") != "none"
        ]
        for place in ElementTree.fromstring(picture).iterfind(".//*[@class='place']")
    }


def test_every_card_is_there_as_text():
    positions = played(*random_game(5, 120))
    assert any("" in (*p.up.values(), *p.down.values()) for p in positions[::10])
    for position in positions[::10]:
        assert drawn_cards(board_svg(position)) == visible_cards(position)


def test_the_picture_refers_only_to_what_it_defines():
    picture = board_svg(DEAL)
    references = re.findall(r'(?:href="|url\()([^")]*)', picture)
    assert set(references) <= {f"#{name}" for name in re.findall(r' id="([^"]*)"', picture)}
    assert len(references) > 200
    assert not re.search("@import|@font-face|<script", picture)


def test_the_description_has_the_result_and_the_legal_moves():
    def description(position):
        return ElementTree.fromstring(board_svg(position)).findtext(f"{SVG}desc")

    assert description(DEAL).startswith("96 cards left · 3 shuffles left.")
    assert all(str(move) in description(DEAL) for move in DEAL.legal_moves())
    assert description(played(*shipped_game("won.yaml"))[-1]).startswith("Won · 0 cards left")


@pytest.mark.parametrize("title", AWKWARD_TEXTS)
def test_a_title_stays_text(title):
    picture = board_svg(DEAL, title=title)
    assert picture.isascii()
    assert ElementTree.fromstring(picture).findtext(f"{SVG}title") == title


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters() | st.sampled_from("\x00\x0b\x1b\x85\ud800\ufffe\uffff<&")))
def test_any_title_gives_well_formed_xml(title):
    assert drawn_cards(board_svg(DEAL, title=title)) == visible_cards(DEAL)


def test_a_long_title_is_cut_on_the_picture_but_kept_in_its_name():
    root = ElementTree.fromstring(board_svg(DEAL, title="W" * 500))
    assert root.findtext(f"{SVG}title") == "W" * 500
    assert re.fullmatch("W{20,40}…", root.findtext(f"{SVG}g/{SVG}text"))


def test_only_the_marked_copy_of_a_card_stands_out():
    root = ElementTree.fromstring(board_svg(DEAL, marked=[("7S", 1, 3), ("5C", 1, 6)]))
    cards = root.findall(".//*[@class='card']")
    marked = [card for card in cards if card.get("aria-label").endswith(", marked")]
    assert marked == [cards[2], cards[5]]
    plain = {card.get("fill") for card in cards if card not in marked}
    assert plain.isdisjoint(card.get("fill") for card in marked)


@pytest.mark.parametrize("card", [("7S", 1, 2), ("7S", 17, 3), ("9C", 1, -1), ("5C", 1, 7)])
def test_a_card_that_is_not_there_cannot_be_marked(card):
    with pytest.raises(ValueError, match="cannot mark"):
        board_svg(DEAL, marked=[card])


def test_a_caption_is_wrapped_whole_inside_the_picture():
    caption = " ".join(AWKWARD_TEXTS * 3)
    root = ElementTree.fromstring(board_svg(DEAL, caption=caption))
    lines = root.find(f"{SVG}g").findall(f"{SVG}text")[2:]
    assert len(lines) > 2 and " ".join(line.text for line in lines) == caption
    _, top, _, height = map(int, root.get("viewBox").split())
    assert int(lines[-1].get("y")) < top + height
