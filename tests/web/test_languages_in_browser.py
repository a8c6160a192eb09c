"""Both pages in French, on the narrowest phone."""

import re

from crescent_cli import language
from crescent_cli.web.page import game_page
from tests.web.games import lost_game
from tests.web.gestures import offer
from tests.web.reading import OUT_OF_VIEW, move_number, wait_for_words

PHONE = {"size": (320, 568), "touch": True}
ALL_WORDS = """() => [...document.querySelectorAll("body *:not(script, style, noscript)")]
.flatMap((each) => [
  ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name) ?? ""),
]).join("\\n")"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog, fieldset")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id || each.tagName)"""
ENGLISH = (
    r"(?i)\b(the|and|of|to|moves?|cards?|shuffles?|game|won|lost|play|up|down|back|next|seed"
    r"|clubs|diamonds|hearts|spades|queen|king|jack|(?-i:[JQK][♣♦♥♠CDHS]))\b"
)


def check(tab):
    words = re.sub(
        r"\S+\.yaml|\b(to|top|fill)-[a-z-]+|crescent [a-z]+.*", "", tab.evaluate(ALL_WORDS)
    )
    assert not (found := [line for line in words.splitlines() if re.search(ENGLISH, line)]), str(
        found
    )
    assert tab.evaluate(TOO_WIDE) == []
    assert tab.locator("dialog[open]").count() or tab.evaluate(OUT_OF_VIEW) == []


def switch(tab):
    tab.click("#show-help")
    with tab.expect_navigation():
        tab.click("#help .language")


def test_a_replay_switches_both_ways_and_keeps_its_place(open_file, tmp_path):
    path = tmp_path / "game.html"
    path.write_text(game_page(lost_game()), encoding="utf-8")
    tab = open_file(path, **PHONE)
    tab.keyboard.press("m")
    number, english = move_number(tab), tab.inner_text("#stage")
    switch(tab)
    wait_for_words(tab, "Le piège")
    assert (move_number(tab), tab.get_attribute("html", "lang")) == (number, "fr")
    check(tab)
    switch(tab)
    assert tab.inner_text("#stage") == english


def test_a_page_that_was_made_in_french_starts_so_and_has_english_too(open_file, tmp_path):
    path = tmp_path / "game.html"
    with language("fr"):
        path.write_text(game_page(lost_game()), encoding="utf-8")
    tab = open_file(path, **PHONE)
    check(tab)
    switch(tab)
    tab.keyboard.press("m")
    wait_for_words(tab, "The trap")
    assert not re.findall("[éèàê]", tab.evaluate(ALL_WORDS))


def test_a_loss_a_review_a_puzzle_and_the_editor_in_french(start_server, open_file):
    tab = open_file(start_server(lost_game()).address, **PHONE)
    switch(tab)
    tab.click("#review")
    wait_for_words(tab, "Le piège")
    check(tab)
    tab.click("#menu >> text='Retour au jeu'")
    tab.click("#new-game")
    check(tab)
    tab.click("label:has-text('Un problème')")
    tab.click("label:has-text('Par numéro')")
    tab.get_by_label("Numéro", exact=True).fill("3")
    tab.click("#new-dialog >> text='Commencer'")
    wait_for_words(tab, "Problème")
    check(tab)
    offer(tab, "Voir la réponse")
    wait_for_words(tab, "Dans cette position")
    check(tab)
    tab.click("#menu >> text='Retour au jeu'")
    tab.click("#edit")
    wait_for_words(tab, "Il manque")
    assert tab.evaluate(TOO_WIDE) == [] == re.findall(ENGLISH, tab.inner_text("#stage"))


def test_two_tabs_of_one_game_each_have_their_language(start_server, open_file):
    address = start_server().address
    english, french = open_file(address), open_file(address, "?lang=fr")
    english.keyboard.press("h")
    wait_for_words(english, "Hint")
    wait_for_words(french, "Indice")
