import io
import re
from collections import Counter

import pytest
from rich.cells import cell_len
from rich.console import Console

from crescent_cli import deal, load
from crescent_cli.terminal.board import board
from crescent_cli.terminal.console import make_console, safe_text
from crescent_cli.terminal.layouts import Spread, arch_height
from crescent_cli.terminal.theme import ACCENT, BAD, GOOD, QUIET, SUIT_STYLES, UNICODE
from tests.boards import WON, cards_in, cards_of, random_moves, with_long_pile

POSITIONS = {
    "fresh": deal(42).start,
    "long pile at the tip": with_long_pile(16, 25),
    "long pile in the middle": with_long_pile(8, 25),
    "one pile": with_long_pile(6, 96),
    "won": load(WON).position(),
}


def drawn(renderable, width=80, encoding="utf-8", **options):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    Console(file=stream, width=width, height=24, **options).print(renderable)
    return stream.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
@pytest.mark.parametrize("name", POSITIONS)
def test_every_card_and_pile_number_is_shown_at_every_width(name, encoding):
    position = POSITIONS[name]
    for width in (40, 41, 55, 56, 64, 78, 79, 80, 95, 111, 132, 300):
        text = drawn(board(position), width, encoding)
        assert max(map(cell_len, text.splitlines())) <= width
        assert Counter(cards_in(text)) == cards_of(position)
        numbers = re.findall(r"(?<!\S)\d+(?!\S)", text.split("\n\n", 1)[1])
        assert sorted(map(int, numbers)) == list(range(1, 17))


def test_the_arch_has_each_pile_above_its_number_bottom_card_first():
    position = with_long_pile(8, 25)
    lines = drawn(board(position), 80).splitlines()[2:]
    rows = []
    for number, pile in enumerate(position.tableau, 1):
        column = [line[5 * number - 5 : 5 * number - 1].strip() for line in lines]
        rows.append(column.index(str(number)))
        assert tuple(cards_in(" ".join(column[: rows[-1]]))) == pile
    assert rows == rows[::-1]
    assert rows[:8] == sorted(rows[:8], reverse=True)
    kings = next(row for row, line in enumerate(lines) if "│K♣│ │K♦│" in line)
    aces = next(row for row, line in enumerate(lines) if "│A♣│ │A♦│" in line)
    assert rows[7] < kings < aces < rows[0]


@pytest.mark.parametrize("width", [40, 60])
def test_narrow_layouts_keep_the_order_and_bracket_the_playable_card(width):
    position = with_long_pile(8, 25)
    text = drawn(board(position), width, "ascii")
    text = re.sub(r"(\[..\] ){3}\[..\]", "", text)
    assert cards_in(text) == [card for pile in position.tableau for card in pile]
    assert re.findall(r"\[(..)\]", text) == [pile[-1] for pile in position.tableau]


@pytest.mark.parametrize("width", [40, 60, 80])
def test_just_the_card_that_moved_is_marked_without_colour(width):
    position = deal(7, rules="pysol", shuffles=99).start
    for number, move in enumerate(random_moves(position, 60), 1):
        position.play(move)
        text = drawn(board(position, last_move=move, move_number=number), width, "ascii")
        assert f"Move {number}: {move}" in text
        assert re.findall(r"\*(\w\w)\*", text) == ([] if move.is_shuffle else [move.card])
        assert Counter(cards_in(text.split("\n\n", 1)[1])) == cards_of(position)


@pytest.mark.parametrize("width", [40, 56, 80, 132])
@pytest.mark.parametrize("name", ["fresh", "long pile in the middle"])
def test_just_the_marked_cards_stand_out_without_colour(name, width):
    position = POSITIONS[name]
    piles = enumerate(position.tableau, 1)
    cards = [(card, at, level) for at, pile in piles for level, card in enumerate(pile, 1)]
    for marked in (cards[::7], cards):
        text = drawn(board(position, marked=marked), width, "ascii")
        assert Counter(re.findall(r"< ?(\w\w) ?>", text)) == Counter(card for card, *_ in marked)
        assert Counter(cards_in(text)) == cards_of(position)
        assert max(map(cell_len, text.splitlines())) <= width


def test_the_heading_counts_and_gives_the_result():
    assert "96 cards left · 1 shuffle left · transfer rules" in drawn(
        board(deal(1, shuffles=1, rules="transfer").start)
    )
    assert drawn(board(POSITIONS["won"])).splitlines()[0].endswith("won")


@pytest.mark.parametrize("name", POSITIONS)
def test_arch_height_is_that_of_the_arch(name):
    sizes = [len(pile) for pile in POSITIONS[name].tableau]
    assert arch_height(sizes) == len(Spread(POSITIONS[name], None, UNICODE).arch(80))


def test_a_title_stays_text():
    text = drawn(board(deal(1).start, title="[red]:smile:\x1b[2J\u202e\nend"), 80)
    assert text.splitlines()[0] == r"[red]:smile:\x1b[2J\u202e end"


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_a_long_title_of_wide_characters_fits(encoding):
    text = drawn(board(deal(1).start, title="三日月é" * 500), 40, encoding)
    assert max(map(cell_len, text.splitlines())) <= 40
    assert len(text.splitlines()) < 60


def test_safe_text_escapes_only_what_the_stream_lacks():
    assert safe_text("é♥\udc80", "cp1252") == r"é\u2665\udc80"


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_is_obeyed(monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    text = drawn(board(deal(1).start), force_terminal=True, color_system="256")
    assert ("38;5" in text) is not bool(no_color)


@pytest.mark.parametrize(
    "style", [*(SUIT_STYLES[suit] for suit in "CDH"), ACCENT, BAD, GOOD, QUIET]
)
def test_colours_contrast_with_both_black_and_white(style):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in style.color.get_truecolor().normalized
    ]
    luminance = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    assert min((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05)) >= 4.5


def test_a_dumb_terminal_still_obeys_columns(monkeypatch):
    for name, value in {"TERM": "dumb", "COLUMNS": "45", "FORCE_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    assert make_console().width == 45
