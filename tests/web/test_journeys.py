"""Whole journeys through `play --web`, in a browser."""

import os
from urllib.parse import urlsplit

from crescent_cli import SHUFFLE, Move, deal, load, post_mortem, puzzle
from crescent_cli.game.dealing import daily_seed
from tests.web import gestures
from tests.web.games import AWKWARD_TEXTS, ROOT, lost_game, visible_cards
from tests.web.gestures import offer
from tests.web.reading import OUT_OF_VIEW, board, cards_in, move_number, wait_for_words

PHONE = {"size": (360, 640), "touch": True, "color_scheme": "dark"}
QUEEN, EIGHT = Move("QD", 7, "down"), Move("8C", 6, 14)


def make(tab, move, gesture=gestures.drag):
    if move == SHUFFLE:
        tab.click("#shuffle")
    else:
        gesture(tab, move)


def test_on_a_phone_a_hint_and_send_up_win_the_game(start_server, open_file):
    won = load(ROOT / "deals/won.yaml")
    title = " ".join(AWKWARD_TEXTS)
    server = start_server(won.up_to(won.move_count - 4).replace(title=title, notes=title))
    tab = open_file(server.address, **PHONE)
    assert tab.title() == tab.text_content("h1") == tab.inner_text("#notes") == title
    tab.tap("#indicator")
    tab.wait_for_selector("#indicator:text('Winnable')")
    tab.tap("#hint")
    wait_for_words(tab, "wins in")
    assert tab.evaluate(OUT_OF_VIEW) == []
    offer(tab, "Play it")
    tab.tap("#auto")
    tab.wait_for_selector("#banner")
    assert load("game.yaml").position().result == "won"


def test_a_loss_is_explained_reviewed_and_retried(start_server, open_file):
    game = lost_game()
    server = start_server(game, indicator=True)
    tab = open_file(server.address)
    tab.wait_for_selector(".blamed")
    assert tab.inner_text("#indicator") == "Lost"
    offer(tab, "Review")
    wait_for_words(tab, "This lost the game")
    found = post_mortem(game.start, game.moves)
    assert move_number(tab) == found.first_unwinnable
    assert cards_in(tab, "blamed") == sorted(card[1:] for card in found.lesson.cards_after)
    offer(tab, "Retry")
    wait_for_words(tab, "Find a better way")
    assert board(tab) == visible_cards(game.position(found.last_winnable))
    tab.keyboard.press("m")
    wait_for_words(tab, "Shuffling now loses")
    assert tab.locator("#options button").count() == len(
        game.position(found.last_winnable).legal_moves()
    )
    make(tab, found.losing_move)
    wait_for_words(tab, "That loses")
    offer(tab, "Show the answer")
    tab.wait_for_selector("[data-mode=study]")
    tab.keyboard.press("End")
    assert tab.inner_text("#result") == "Won"
    tab.go_back()
    tab.wait_for_selector("[data-mode=play]")


def test_new_games_and_a_puzzle(start_server, open_file):
    server = start_server()
    tab = open_file(server.address, **PHONE)
    tab.tap("#new-game")
    for choice in ("seed", "easy"):
        tab.check(f"[value={choice}]")
    tab.tap("#new-rules summary")
    tab.check("#new-rules [value=fill-king]")
    tab.fill("#seed", "seven")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#new-error:has-text('seven')")
    tab.fill("#seed", "7")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("h1:text-is('Seed 7')")
    assert load("crescent-7.yaml").start == deal(7, mode="easy", rules="basic+fill-king").start

    tab.tap("#new-game")
    for choice in ("daily", "winnable"):
        tab.check(f"[value={choice}]")
    tab.get_by_role("button", name="Start", exact=True).tap()
    tab.wait_for_selector(f"h1:has-text('Seed {daily_seed()[:4]}')")

    tab.tap("#new-game")
    assert tab.is_checked("[name=grade][value=any]"), "no choice is left over"
    for choice in ("puzzle", "seed"):
        tab.check(f"[value={choice}]")
    tab.fill("#seed", "7")
    tab.press("#seed", "Enter")
    tab.wait_for_selector("#words strong:text-is('Puzzle.')")
    for move in puzzle(7).solution:
        make(tab, move, gestures.swipe)
    wait_for_words(tab, "Solved")
    offer(tab, "Back to your game")
    tab.wait_for_selector(f"h1:has-text('Seed {daily_seed()[:4]}')")


def test_two_tabs_follow_each_other_and_a_lost_server_is_told(start_server, open_file):
    server = start_server()
    one, other = open_file(server.address), open_file(server.address)
    held = []
    one.route("**/sync?*", lambda route: held.append(route))
    gestures.drag(one, EIGHT)
    assert move_number(one) == 1, "a move shows before the server answers"
    gestures.drag(other, QUEEN)
    other.keyboard.press("i")
    other.wait_for_selector("#indicator[aria-pressed=true]")
    one.unroute("**/sync?*")
    wait_for_words(one, "in another tab")
    assert board(one) == board(other) == visible_cards(deal(42).followed_by([QUEEN]).position())
    gestures.drag(one, EIGHT)
    one.close()
    other.wait_for_selector("#move-number:text-is('2')")

    server.stop()
    other.wait_for_selector("#warning:has-text('saved up to move 2 in game.yaml')")
    other.keyboard.press("s")
    assert move_number(other) == 2
    assert load("game.yaml").moves == (QUEEN, EIGHT)
    os.remove("game.yaml")
    start_server(port=urlsplit(server.address).port)
    other.wait_for_selector("#warning:has-text('open the new address')")
