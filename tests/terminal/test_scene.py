import re

import pytest
from rich.cells import cell_len

from crescent_cli import deal, load, loads, post_mortem
from crescent_cli.analysis.annotating import annotated
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from crescent_cli.terminal.play_frames import play_frame
from crescent_cli.terminal.viewer_frames import viewer_frame
from crescent_cli.terminal.window import Window
from tests.boards import WON, shows_every_card, with_long_pile
from tests.session.sessions import ANNOTATED, lost_game, new_dialogue, say

SIZES = [(40, 24), (60, 24), (80, 24), (80, 40), (100, 30), (132, 43), (250, 70)]


def text_of(frame, window):
    lines = ["".join(segment.text for segment in line) for line in frame]
    assert len(lines) <= window.height
    assert max(map(cell_len, lines)) <= window.width
    return "\n".join(lines)


def played(dialogue, window, page=0):
    return play_frame(dialogue, window, page)


def viewed(playback, width, height, encoding="utf-8", title="A title"):
    window = Window(width, height, encoding)
    return text_of(viewer_frame(playback, window, title), window)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_viewer_shows_every_card_all_through_a_game(width, height):
    game = load(WON)
    playback = Playback(Timeline(game.start, game.moves))
    for number in range(0, game.move_count + 1, 3):
        playback.go_to(number)
        text = viewed(playback, width, height)
        assert shows_every_card(text, game.position(number))
        assert "q quit" in text
        if number and width >= 80:
            assert f"{number} {game.moves[number - 1]}" in text.split("▸")[1].splitlines()[0]


def test_the_foundations_stay_put_while_the_arch_grows():
    game = load(WON)
    playback = Playback(Timeline(game.start, game.moves))
    rows = set()
    for number in range(game.move_count + 1):
        playback.go_to(number)
        rows.add(viewed(playback, 132, 50).split("down: king")[0].count("\n"))
    assert len(rows) == 1


@pytest.mark.parametrize("pile", [1, 8, 16])
def test_a_pile_of_25_fits_80_by_24_beside_the_move_list(pile):
    position = with_long_pile(pile, 25)
    text = viewed(Playback(Timeline(position)), 80, 24)
    assert shows_every_card(text, position)
    assert "start" in text


@pytest.mark.parametrize(("width", "height"), [(80, 12), (40, 3), (1, 1), (7, 10)])
def test_a_window_too_small_says_so_instead_of_failing(width, height):
    frame = viewer_frame(Playback(Timeline(deal(1).start)), Window(width, height, "ascii"), "")
    assert len(frame) <= height
    if width == 80:
        assert "Enlarge the window" in "".join(part.text for line in frame for part in line)


def test_an_ascii_window_gets_ascii_and_a_title_as_text():
    text = viewed(Playback(Timeline(deal(1).start)), 80, 24, "ascii", "♥\x1b[2J" * 99)
    assert text.isascii()
    assert text.startswith(r"\u2665\x1b[2J")


@pytest.mark.parametrize(("width", "height"), SIZES)
@pytest.mark.parametrize(
    ("line", "reply"), [("TC 4", "build in the same suit"), ("legal", "down,")]
)
def test_play_keeps_every_card_in_view_above_a_reply(tmp_path, width, height, line, reply):
    dialogue = new_dialogue(tmp_path)
    dialogue.enter(line)
    window = Window(width, height - 1, "utf-8")
    text = text_of(played(dialogue, window), window)
    assert shows_every_card(text, dialogue.session.current.position)
    assert reply in " ".join(text.split())


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_help_fits(tmp_path, width, height):
    dialogue = new_dialogue(tmp_path)
    dialogue.enter("help")
    window = Window(width, height - 1, "utf-8")
    pages = (text_of(played(dialogue, window, page), window) for page in range(3))
    assert "quit, q" in "".join(pages)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_whole_line_can_be_read_page_by_page_with_every_card_in_view(tmp_path, width, height):
    dialogue = new_dialogue(tmp_path, load(WON).up_to(70))
    say(dialogue, "solve")
    window = Window(width, height - 1, "utf-8")
    pages = [text_of(played(dialogue, window), window)]
    count = re.search(r"\(1 of (\d+)\)", pages[0])
    pages += [
        text_of(played(dialogue, window, page), window)
        for page in range(1, int(count[1]) if count else 1)
    ]
    assert all(shows_every_card(page, dialogue.session.current.position) for page in pages)
    line = [move for step in dialogue.reply.steps for move in step.moves]
    assert all(f"{number}. {move}" in "".join(pages) for number, move in enumerate(line, 71))


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_viewer_shows_the_verdicts_and_the_cards_behind_a_loss(width, height):
    game = lost_game()
    found = post_mortem(game.start, game.moves, effort=50_000)
    playback = Playback(Timeline(game.start, game.moves))
    playback.reviewed(found, annotated(game, found).annotations)
    assert re.search("◆█+▒*×+ paused", viewed(playback, width, height))
    playback.to_mistake()
    text = viewed(playback, width, height)
    assert shows_every_card(text, game.position(found.first_unwinnable))
    assert len(re.findall("< ?.[♣♦♥♠] ?>", text)) == len(found.lesson.cards_after) > 0
    assert "This lost the game" in text


def test_a_note_stays_text():
    game = loads(ANNOTATED)
    playback = Playback(Timeline(game.start, game.moves), 2, annotations=game.annotations)
    assert r"shuffle ?? Too [red]early\x1b[2J." in viewed(playback, 80, 24)
