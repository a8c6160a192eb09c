import json

import pytest

from crescent_cli import deal
from crescent_cli.game.moves import SHUFFLE
from tests.web.games import (
    AWKWARD_TEXTS,
    long_game,
    played,
    random_game,
    shipped_game,
    visible_cards,
)
from tests.web.reading import READ_BOARD, board, caption, cards_in, move_number

WALK = f"""([button, count]) => JSON.stringify(Array.from({{length: count}}, () => {{
  document.getElementById(button).click();
  const counters = ["cards-left", "shuffles-left"].map((id) => document.getElementById(id));
  return [({READ_BOARD})(), ...counters.map((counter) => Number(counter.textContent))];
}}))"""


@pytest.fixture(scope="module")
def won():
    return shipped_game("won.yaml")


def seen(positions):
    return [[visible_cards(p), p.cards_left, p.shuffles_left] for p in positions]


def walk(tab, button, count):
    return json.loads(tab.evaluate(WALK, [button, count]))


def test_stepping_to_the_end_shows_the_engines_positions(open_replay, won):
    start, moves = won
    tab = open_replay(start, moves)
    assert walk(tab, "forward", len(moves)) == seen(played(start, moves)[1:])


def test_stepping_back_undoes_shuffles_and_moves_off_foundations(open_replay):
    start, moves = random_game(5, 60)
    assert SHUFFLE in moves and any(move.source == "up" for move in moves)
    tab = open_replay(start, moves, fragment="#move=60")
    assert walk(tab, "back", len(moves)) == seen(played(start, moves)[-2::-1])


def test_keys_buttons_slider_and_list_all_steer(open_replay, won):
    start, moves = won
    positions, shuffle = played(start, moves), moves.index(SHUFFLE) + 1
    tab = open_replay(start, moves)
    press = tab.keyboard.press
    for act, argument, number in [
        (press, "ArrowLeft", 0),
        (press, "ArrowRight", 1),
        (press, "]", shuffle),
        (press, "ArrowRight", shuffle + 1),
        (press, "[", shuffle),
        (press, "End", len(moves)),
        (press, "ArrowRight", len(moves)),
        (press, "Home", 0),
        (tab.click, "#next-shuffle", shuffle),
        (tab.click, "#forward", shuffle + 1),
        (tab.click, "#previous-shuffle", shuffle),
        (tab.click, "#to-end", len(moves)),
        (tab.click, "#back", len(moves) - 1),
        (tab.click, "#to-start", 0),
        (tab.locator("#slider").fill, "70", 70),
        (press, "ArrowRight", 71),
        (tab.click, "a[href='#move=12']", 12),
        (press, "ArrowDown", 13),
    ]:
        act(argument)
        assert move_number(tab) == number, argument
        assert board(tab) == visible_cards(positions[number])
        assert tab.get_attribute("[aria-current=step]", "title") == (
            str(moves[number - 1]) if number else "start"
        )
        assert tab.is_visible("#result") == (number == len(moves))


def test_playing_pauses_and_runs_to_the_win(open_replay, won):
    start, moves = won
    tab = open_replay(
        start, moves, fragment=f"#move={len(moves) - 9}", reduced_motion="no-preference"
    )
    tab.focus("#speed")
    tab.click("#play")
    assert tab.get_attribute("#play", "aria-label") == "Pause"
    tab.keyboard.press(" ")
    assert tab.get_attribute("#play", "aria-label") == "Play"
    for key in "+++ ":
        tab.keyboard.press(key)
    tab.wait_for_selector("#result")
    tab.wait_for_selector(".flying", state="detached")
    assert tab.input_value("#speed") == "8"
    assert tab.inner_text("#result") == "Won"
    assert tab.get_attribute("#play", "aria-label") == "Play"
    assert board(tab) == visible_cards(played(start, moves)[-1])


def test_a_link_opens_its_move_and_the_address_follows(open_replay, won):
    start, moves = won
    tab = open_replay(start, moves, fragment="#move=40")
    assert board(tab) == visible_cards(played(start, moves)[40])
    for _ in range(3):
        tab.keyboard.press("ArrowRight")
    tab.wait_for_url("**#move=43")
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.click("#copy-link")
    tab.wait_for_selector(".copied")
    assert tab.evaluate("navigator.clipboard.readText()") == tab.url
    for fragment, number in [("7", 7), ("move=42.", 42), ("move=999", len(moves)), ("nonsense", 0)]:
        tab.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        tab.wait_for_selector(f"[aria-current=step][href='#move={number}']")
        tab.wait_for_url(f"**#move={number}")


def test_back_undoes_a_click_in_the_list(open_replay, won):
    tab = open_replay(*won)
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("ArrowRight")
    tab.click("a[href='#move=9']")
    tab.go_back()
    tab.wait_for_selector("[aria-current=step][href='#move=2']")


def test_the_list_stays_where_it_is_scrolled_during_play(open_replay, won):
    tab = open_replay(*won)
    tab.keyboard.type("+++ ")
    tab.eval_on_selector("#moves", "(list) => { list.scrollTop = 2000; }")
    tab.wait_for_function(
        "(n) => document.querySelector('#slider').value > n", arg=move_number(tab) + 1
    )
    assert tab.eval_on_selector("#moves", "(list) => list.scrollTop") == 2000


@pytest.mark.parametrize(
    ("rules", "meaning"), [("basic", "bottom card to the top"), ("basic+reverse", "each pile over")]
)
def test_a_shuffle_marks_what_came_up_and_says_what_it_does(open_replay, rules, meaning):
    tab = open_replay(deal(42, rules=rules).start, [SHUFFLE], fragment="#move=1")
    assert cards_in(tab, "moved") == [(pile, 6) for pile in range(1, 17)]
    assert meaning in caption(tab)


def test_moves_and_shuffles_are_animated_unless_motion_is_reduced(open_replay, won):
    start, moves = won
    tab = open_replay(start, moves, fragment=f"#{moves.index(SHUFFLE) - 1}")
    step = """(id) => {
      document.getElementById(id).click();
      return document.getAnimations().length > 0;
    }"""
    for motion, animated in [("reduce", False), ("no-preference", True)]:
        tab.emulate_media(reduced_motion=motion)
        for button in ("forward", "forward", "back", "back"):
            assert tab.evaluate(step, button) == animated


def test_part_of_a_game_keeps_its_move_numbers(open_replay, won):
    start, moves = won
    positions = played(start, moves)
    tab = open_replay(start, moves, {"first": 30, "last": 50})
    assert (move_number(tab), board(tab)) == (30, visible_cards(positions[30]))
    tab.keyboard.press("End")
    assert (move_number(tab), board(tab)) == (50, visible_cards(positions[50]))
    assert f"the game is won on move {len(moves)}" in caption(tab)


def test_a_stuck_position_without_moves_says_so(open_replay):
    stuck = played(*shipped_game("conformance/result-stuck.yaml"))[-1]
    tab = open_replay(stuck, [])
    for key in (" ", "End", "]"):
        tab.keyboard.press(key)
    assert (tab.inner_text("#result"), board(tab)) == ("Stuck", visible_cards(stuck))


def test_a_long_game_keeps_few_rows_and_every_move_in_reach(open_replay):
    start, moves = long_game()
    tab = open_replay(start, moves, fragment="#move=10000")
    assert move_number(tab) == 10_000
    assert tab.locator("#moves a").count() < 1000
    tab.eval_on_selector("#moves", "(list) => { list.scrollTop = list.scrollHeight / 2; }")
    tab.click("a[href='#move=5005']")
    assert board(tab) == visible_cards(played(start, moves[:5005])[-1])


def test_users_text_stays_text(open_replay, won):
    text = " ".join(AWKWARD_TEXTS)
    tab = open_replay(*won, {"title": text, "notes": f"{text}\nmore", "fault": text})
    assert tab.title() == tab.inner_text("h1") == text
    assert tab.inner_text("#notes") == f"{text}\nmore"
    tab.keyboard.press("End")
    assert tab.inner_text("#fault").endswith(text)


def test_the_speed_menu_has_the_arrows_while_it_has_focus(open_replay, won):
    tab = open_replay(*won)
    tab.press("#speed", "ArrowDown")
    assert (tab.input_value("#speed"), move_number(tab)) == ("2", 0)
    tab.dispatch_event("#speed", "pointerdown")
    tab.select_option("#speed", "4")
    tab.keyboard.press("ArrowDown")
    assert (tab.input_value("#speed"), move_number(tab)) == ("4", 1)
