"""The strategy guide and a lesson's cards, as `play` and the viewer draw them."""

import re

import pytest

from crescent_cli import post_mortem
from crescent_cli.analysis.annotating import annotated
from crescent_cli.analysis.guide import guide
from crescent_cli.session.commands import Review
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from crescent_cli.terminal.play_frames import play_frame
from crescent_cli.terminal.viewer_frames import viewer_guide
from crescent_cli.terminal.window import Window
from tests.helpers import run
from tests.session.sessions import lost_ending, new_dialogue, say
from tests.terminal.test_scene import text_of, viewed

ENTRIES = [entry for section in guide() for entry in section.entries]


def marked(text):
    return re.findall("<(.[CDHS])>", text)


@pytest.mark.parametrize(("width", "encoding"), [(40, "ascii"), (80, "utf-8")])
def test_the_whole_guide_can_be_read_page_by_page(tmp_path, width, encoding):
    dialogue, window = new_dialogue(tmp_path), Window(width, 23, encoding)
    dialogue.enter("guide")
    count = int(re.search(r"\(1 of (\d+)\)", text_of(play_frame(dialogue, window), window))[1])
    text = "\n".join(text_of(play_frame(dialogue, window, page), window) for page in range(count))
    assert text.isascii() == (encoding == "ascii")
    words = " ".join(re.sub("Tab: more.*\n.*", "", text).split())
    assert all(entry.name in words and entry.check in words for entry in ENTRIES)


def test_in_a_pipe_an_entry_is_printed_with_its_picture(tmp_path):
    entry = ENTRIES[-1]
    said = run("play", tmp_path / "new.yaml", "--seed", 3, input=f"guide {entry.id}\n").stdout
    assert entry.name in said and ENTRIES[0].name not in said
    assert f"After {entry.picture.move}" in said and f"puzzle {entry.id}" in said


def test_a_loss_shows_its_cards_after_the_move_and_in_a_sketch_before_it(tmp_path):
    dialogue, window = new_dialogue(tmp_path, lost_ending(), asks=True), Window(80, 23, "ascii")
    dialogue.do(Review(shows_win=False))
    say(dialogue)
    lesson = dialogue.session.news.post_mortem.lesson
    text = text_of(play_frame(dialogue, window), window)
    assert "Before the move" in text and "Instead" not in text
    assert sorted(marked(text)) == sorted(at.card for at in (*lesson.cards, *lesson.cards_after))


def test_the_viewer_marks_a_lesson_on_both_sides_and_opens_the_guide_at_its_trap():
    game, window = lost_ending(), Window(80, 24, "ascii")
    found = post_mortem(game.start, game.moves)
    playback = Playback(Timeline(game.start, game.moves))
    assert ENTRIES[0].name in text_of(viewer_guide(playback, window, 0), window)
    playback.reviewed(found, annotated(game, found).annotations)
    for number in (found.last_winnable, found.first_unwinnable):
        playback.go_to(number)
        text = viewed(playback, 80, 24, "ascii")
        assert sorted(marked(text)) == sorted(at.card for at in found.lesson.cards)
        assert "g guide  p practise" in text
        assert text_of(viewer_guide(playback, window, 0), window).startswith("Last card shuffled")
