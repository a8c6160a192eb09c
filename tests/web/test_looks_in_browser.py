import pytest

from crescent_cli.game.moves import SHUFFLE
from crescent_cli.web.svg import board_svg
from tests.web.games import shipped_game, tall_piles, visible_cards
from tests.web.reading import OUT_OF_VIEW, board, unreadable_cards

CENTRES = """() => [...document.querySelectorAll(".card:not([display], .stacked)")].map((card) => {
  const onBoard = card.ownerSVGElement.getScreenCTM().inverse().multiply(card.getScreenCTM());
  return [onBoard.e, onBoard.f, 100 * onBoard.b];
}).flat()"""
IS_CUT_WITH_ELLIPSIS = """(title) => title.scrollWidth > title.clientWidth &&
  getComputedStyle(title).textOverflow === "ellipsis" """


def resize(tab, width, height, layout):
    tab.set_viewport_size({"width": width, "height": height})
    tab.wait_for_selector(f"#felt[data-layout={layout}]")
    tab.evaluate("scrollTo(0, 0)")


def test_every_card_can_be_read_even_in_tall_piles(open_replay):
    position = tall_piles(1, 8, 9)
    tab = open_replay(position, [SHUFFLE], {"title": "Unbroken" * 40})
    assert board(tab) == visible_cards(position)
    for width, height, layout in [
        (1366, 700, "crescent"),
        (360, 740, "folded"),
        (320, 568, "rows"),
    ]:
        resize(tab, width, height, layout)
        assert unreadable_cards(tab, smallest_pixels=9.5) == []
        assert tab.evaluate("document.documentElement.scrollWidth") == width


def test_the_board_the_controls_and_the_list_fit_every_window(open_replay):
    options = {"title": "A long title " * 40, "notes": "Long notes. " * 300, "fault": "Why. " * 99}
    tab = open_replay(*shipped_game("opening.yaml"), options, fragment="#move=999")
    for width, height, layout in [
        (1280, 585, "crescent"),
        (768, 1024, "folded"),
        (360, 740, "folded"),
        (375, 553, "rows"),
        (667, 331, "arch"),
    ]:
        resize(tab, width, height, layout)
        assert tab.evaluate(OUT_OF_VIEW) == [], (width, height)
        assert tab.locator("#moves").bounding_box()["height"] > 120
        assert tab.eval_on_selector("h1", IS_CUT_WITH_ELLIPSIS)
        assert unreadable_cards(tab, smallest_pixels=9.5) == []


def test_a_tall_pile_leaves_the_foundations_and_every_top_card_in_sight(open_replay):
    tab = open_replay(tall_piles(3, 12, height=14), [], size=(667, 331))
    assert tab.eval_on_selector("#felt", "(felt) => felt.scrollHeight > felt.clientHeight + 50")
    assert tab.evaluate(OUT_OF_VIEW) == []


@pytest.mark.parametrize("size", [(320, 568), (667, 331)])
def test_cues_lead_down_to_the_panels_and_a_choice_leads_back(open_replay, size):
    tab = open_replay(*shipped_game("opening.yaml"), size=size)
    tab.get_by_role("button", name="Move list").wait_for()
    assert tab.locator("#cues button:visible").all_inner_texts() == ["Guide", "Move list"]
    tab.click("#try-deal")
    tab.click("#to-replay")
    for cue, choice in [("Move list", "a[href='#move=1']"), ("Your games", ".resume")]:
        tab.get_by_role("button", name=cue).click()
        box = tab.locator(choice).bounding_box()
        assert 0 <= box["y"] < size[1] - box["height"]
        tab.click(choice)
        assert tab.evaluate(OUT_OF_VIEW) == []


@pytest.mark.parametrize("size", [(320, 568), (667, 331)])
def test_a_long_text_can_be_read_whole(open_replay, size):
    is_cut = "(words) => words.scrollHeight > words.clientHeight + 2"
    start, moves = shipped_game("opening.yaml")
    tab = open_replay(start, moves, {"fault": "It is a long story. " * 20}, size=size)
    for _ in ("the first time", "and again after other words"):
        tab.keyboard.press("End")
        assert tab.eval_on_selector("#words", is_cut)
        tab.get_by_role("button", name="More").click()
        assert not tab.eval_on_selector("#words", is_cut)
        tab.keyboard.press("ArrowLeft")
        assert not tab.is_visible("#more")


def test_the_picture_is_the_board_of_the_page(open_replay, open_file, tmp_path):
    position = tall_piles(3, 16)
    path = tmp_path / "board.svg"
    path.write_text(board_svg(position))
    picture, page = open_file(path, size=(2200, 1300)), open_replay(position, [])
    assert board(picture) == visible_cards(position)
    assert unreadable_cards(picture) == []
    assert picture.evaluate(CENTRES) == pytest.approx(page.evaluate(CENTRES), abs=0.2)


def test_the_page_follows_the_colour_scheme(open_replay):
    tab = open_replay(*shipped_game("opening.yaml"))
    green = "(name) => Number(getComputedStyle(document.body)[name].match(/\\d+/g)[1])"
    for scheme, sign in (("light", 1), ("dark", -1)):
        tab.emulate_media(color_scheme=scheme)
        assert sign * (tab.evaluate(green, "backgroundColor") - tab.evaluate(green, "color")) > 180


def test_cards_and_controls_have_names(open_replay):
    start, moves = shipped_game("opening.yaml")
    tab = open_replay(start, moves)
    assert tab.get_by_role("group", name="Board").get_by_role("img").count() == 104
    foundation = tab.get_by_role("group", name="The down foundation of hearts")
    assert foundation.get_by_role("img", name="king of hearts").count() == 1
    tab.get_by_role("button", name="Next move").click()
    spoken = f"Move 1: {moves[0].card} {moves[0].source} to {moves[0].target}"
    assert tab.get_by_role("status").text_content().startswith(spoken)
    assert tab.get_by_role("slider", name="Move").get_attribute("aria-valuetext") == spoken
