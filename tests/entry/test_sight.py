"""Typing in only the cards that show."""

from pathlib import Path

import pytest

from crescent_cli import deal, load
from crescent_cli.entry.form import Form
from crescent_cli.entry.heights import Height, fitted
from crescent_cli.entry.pasting import paste
from crescent_cli.formats.play_record import guessed_piles
from tests.boards import WON
from tests.helpers import run

BASES = ["", "", ""]
LATER = load(WON).position(40).copy(sight=2)
FOUNDATIONS = [" ".join(r + s for s, r in each.items()) for each in (LATER.up, LATER.down)]
BEFORE_PILES = [*FOUNDATIONS, str(LATER.shuffles_left)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def enter(lines, *flags):
    return run("enter", *flags, input="".join(f"{line}\n" for line in lines))


def showing(position, height="{}"):
    return [
        f"{height.format(len(pile))} {' '.join(pile[-position.sight :])}".strip() if pile else "-"
        for pile in position.tableau
    ]


@pytest.mark.parametrize("sight", [1, 2])
def test_a_fresh_deal_needs_no_heights_and_leads_into_play(sight):
    start = deal(42, sight=sight).start
    lines = [*BASES, *showing(start, ""), "", "", "quit"]
    result = enter(lines, "--sight", str(sight))
    game = load("position.yaml")
    assert (result.exit_code, game.start, guessed_piles(game)) == (0, start, [])
    assert "Chance of winning" in result.output
    assert game.moves


def test_counted_heights_give_the_very_position():
    assert enter([*BEFORE_PILES, *showing(LATER)], "--sight", "2").exit_code == 0
    game = load("position.yaml")
    assert (game.start, guessed_piles(game)) == (LATER, [])


@pytest.mark.parametrize("height", ["", "4?"])
def test_heights_that_are_not_counted_are_guessed(height):
    lines = [
        each if len(pile) < 2 else guess
        for pile, each, guess in zip(
            LATER.tableau, showing(LATER), showing(LATER, height), strict=True
        )
    ]
    result = enter([*BEFORE_PILES, *lines], "--sight", "2")
    game = load("position.yaml")
    assert (game.start.playable, game.start.cards_left) == (LATER.playable, LATER.cards_left)
    assert guessed_piles(game)
    assert "are guesses" in result.stderr


def test_heights_that_do_not_add_up_are_pointed_out():
    lines = showing(LATER)
    lines[0] = f"{len(LATER.tableau[0]) + 2} {' '.join(LATER.tableau[0][-2:])}"
    result = enter([*BEFORE_PILES, *lines], "--sight", "2")
    left = LATER.cards_left
    assert f"add up to {left + 2}, but the foundations leave {left} cards" in result.stderr


def test_an_unfinished_entry_keeps_its_sight_and_heights():
    lines = showing(LATER)
    assert enter([*BEFORE_PILES, *lines[:9]], "--sight", "2").exit_code == 1
    assert "x-unfinished" in Path("position.yaml").read_text()
    assert "crescent enter" in run("play", "position.yaml", input="").stderr
    assert enter(lines[9:], "position.yaml").exit_code == 0
    assert load("position.yaml").start == LATER
    assert enter(["quit"], "position.yaml").exit_code == 0


@pytest.mark.parametrize(
    ("line", "fault"), [("7", "give the cards that show"), ("1 9C 5C", "cannot show 2 cards")]
)
def test_a_faulty_height_waits(line, fault):
    result = enter([*BASES, line], "--sight", "2")
    assert fault in result.stderr
    assert line in Path("position.yaml").read_text()


@pytest.mark.parametrize("is_numbered", [False, True])
def test_a_paste_tells_heights_from_the_numbers_of_piles(is_numbered):
    start, form = deal(42, sight=2).start, Form(question="up")
    form.set_sight(2)
    rows = showing(start, "" if is_numbered else "{}")
    rows = [f"{number} {row}" for number, row in enumerate(rows, 1)] if is_numbered else rows
    paste(form, "\n".join([*BASES, *rows, ""]))
    assert form.finished() == start


def test_a_pasted_game_brings_its_sight():
    form = Form(question="up")
    paste(form, str(LATER))
    assert form.finished() == LATER


def test_guesses_give_way_before_counts():
    said = {1: Height(5), 2: Height(5, is_guess=True), 3: Height(0)}
    assert fitted({1: 2, 2: 2, 3: 0}, said, 12) == {1: 5, 2: 7, 3: 0}
    assert fitted({1: 2, 2: 2, 3: 0}, said, 6) == {1: 4, 2: 2, 3: 0}
    assert fitted({1: 2, 2: 2, 3: 0, 4: 2}, said, 14) == {1: 5, 2: 5, 3: 0, 4: 4}
