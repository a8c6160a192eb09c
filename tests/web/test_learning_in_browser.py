"""The guide, lessons, themed puzzles and the record, on both pages."""

from crescent_cli import post_mortem
from crescent_cli.analysis.guide import guide
from crescent_cli.session import next_game
from tests.session.sessions import TRAP, lost_ending, quick_puzzle
from tests.web.gestures import offer
from tests.web.reading import OUT_OF_VIEW, caption, cards_in, wait_for_words

ENTRIES = [entry for section in guide() for entry in section.entries]
SMALL = {"size": (320, 568), "touch": True}


def test_one_file_marks_a_lesson_on_both_sides_and_holds_the_whole_guide(open_game):
    game = lost_ending()
    found = post_mortem(game.start, game.moves)
    tab = open_game(game, fragment=f"#move={found.first_unwinnable}", **SMALL)
    assert tab.evaluate(OUT_OF_VIEW) == []
    tab.click("#links >> text='Show before'")
    assert cards_in(tab, "blamed") == sorted(card[1:] for card in found.lesson.cards)
    tab.click("#links >> text='In the guide'")
    assert tab.evaluate("document.activeElement.id") == f"guide-{TRAP}"
    assert tab.locator("#guide h4").all_inner_texts() == [entry.name for entry in ENTRIES]
    assert tab.locator("#guide figure").count() == sum(bool(each.picture) for each in ENTRIES)
    assert f"crescent puzzle --theme {TRAP}" in tab.inner_text("#guide")
    assert tab.eval_on_selector("#guide", "(guide) => guide.scrollWidth <= guide.clientWidth")


def test_the_record_names_the_weakness_and_leads_to_puzzles_that_then_count(
    start_server, open_file, monkeypatch
):
    monkeypatch.setattr(next_game, "puzzle", lambda *_, **__: quick_puzzle())
    tab = open_file(start_server(lost_ending()).address, **SMALL)
    tab.click("#cues >> text='Record'")
    tab.wait_for_selector("#record .check:has-text('Last card shuffled away')")
    tab.click("#record >> text='Replay my mistakes'")
    wait_for_words(tab, "A game was lost from here")
    assert "trap" not in caption(tab)
    tab.click("#shuffle")
    wait_for_words(tab, "The trap: Last card shuffled away")
    assert tab.evaluate(OUT_OF_VIEW) == []
    offer(tab, "Next puzzle")
    wait_for_words(tab, "comes again")
    tab.click("#cues >> text='Record'")
    tab.wait_for_selector("#record td:text-is('0 of 1')")
    tab.click("#record >> text='Practise it'")
    tab.wait_for_selector("#words strong:text-is('Puzzle.')")
    tab.click("#new-game")
    assert tab.input_value("#theme") == TRAP
