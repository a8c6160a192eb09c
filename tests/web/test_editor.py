"""The editor of `play --web`, in a browser. tests/entry has what the form makes of each text."""

import pytest

from crescent_cli import Move, deal, load
from crescent_cli.formats.json_fields import FieldError
from crescent_cli.game.cards import DECK
from crescent_cli.web.editor import edit
from tests.entry.fronts import FRESH, PILES, Page
from tests.web import gestures
from tests.web.games import played, visible_cards
from tests.web.reading import board

TYPO = "10s ac 7x 4h 9c 5c"


@pytest.fixture
def tab(start_server, open_file):
    tab = open_file(start_server(deal(1)).address)
    tab.click("#edit")
    says(tab, "96 cards missing")
    return tab


def says(tab, words):
    tab.wait_for_selector(f"#words:has-text('{words}')")


def is_at(tab, place, line):
    tab.wait_for_selector(f"#place-name:text-is('{place}')")
    tab.wait_for_function(
        "(line) => document.querySelector('#typed-cards').value == line", arg=line
    )


def paste(tab, text):
    tab.context.grant_permissions(["clipboard-write"])
    tab.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    tab.keyboard.press("ControlOrMeta+v")


def test_a_position_is_typed_pasted_and_clicked_in_and_the_game_is_not_lost(tab):
    position = played(FRESH, [Move("QD", 7, "down")])[-1]
    piles = position.tableau
    for text, words in [
        ("ks xx ", "XX is not a card"),
        ("queen of hea", "96 cards missing"),
        ("roi de pique, RS", "but that makes 3"),
        ("", "96 cards missing"),
    ]:
        tab.fill("#typed-cards", text)
        says(tab, words)
    tab.keyboard.type(" ".join(piles[0]).lower().replace("t", "10") + "\n")
    paste(tab, "\n".join(f"{n}. {' '.join(pile)}" for n, pile in enumerate(piles[1:15], 2)))
    says(tab, "7 cards missing")
    tab.reload()
    says(tab, "Q♦")
    for place, cards in ((16, piles[15]), ("down", ["QD"])):
        tab.mouse.click(*gestures.middle(tab, place))
        for card in cards:
            tab.locator("#palette button").nth(DECK.index(card)).click()
    says(tab, "Every card is placed")
    assert board(tab) == visible_cards(position)
    tab.click("#ask")
    says(tab, "wins in")
    assert load("crescent-game.yaml").start == position
    tab.click("#offers >> text='Back to your game'")
    tab.wait_for_selector("h1:text-is('Seed 1')")


def test_typing_that_runs_ahead_of_the_server_survives_even_a_reload(tab):
    tab.route("**/form?*", lambda route: None)
    tab.keyboard.type("\n".join(PILES)[:-1])
    tab.goto("about:blank")
    tab.unroute("**/form?*")
    tab.go_back()
    is_at(tab, "Pile 16", PILES[15][:-1])
    tab.keyboard.type(PILES[15][-1])
    says(tab, "Every card is placed")
    assert board(tab) == visible_cards(FRESH)


def test_a_faulty_text_waits_in_sight_and_a_reload_keeps_it_and_the_place(tab):
    tab.keyboard.type(TYPO)
    tab.dblclick("#next-place")
    is_at(tab, "Pile 3", "")
    tab.mouse.click(*gestures.middle(tab, 9))
    tab.keyboard.type("2h 3")
    is_at(tab, "Pile 9", "2h 3")
    tab.reload()
    is_at(tab, "Pile 9", "2h 3")
    says(tab, "7X is not a card")
    tab.keyboard.type("h")
    tab.click(f"#waiting button:has-text('{TYPO}')")
    is_at(tab, "Pile 1", f"{TYPO} ")
    assert board(tab)["Pile 9"] == ["2H", "3H"]


def test_clear_can_be_taken_back(tab):
    paste(tab, deal(42).to_yaml())
    says(tab, "Every card is placed")
    tab.click("#clear-table")
    says(tab, "96 cards missing")
    tab.click("#restore")
    says(tab, "Every card is placed")
    assert board(tab) == visible_cards(FRESH)


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": {"1": ["7H"] * 3}},
        {"cards": {"up": ["??"]}},
        {"rules": "x"},
        {"waiting": {"1": 7}},
    ],
)
def test_a_damaged_draft_is_refused(damage):
    [draft] = Page().view["draft"]
    with pytest.raises(FieldError):
        edit({"draft": [draft | damage], "op": "type", "text": ""}, FRESH)
