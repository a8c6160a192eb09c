"""Puzzles in a sitting: their themes and sources, what they give away, and what they leave."""

import os
from pathlib import Path

import pytest

from crescent_cli import deal, load, stats
from crescent_cli.formats.play_record import record_of
from crescent_cli.session import next_game
from crescent_cli.session.commands import NewPuzzle, ShowRecord
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.session import Session
from tests.helpers import run
from tests.session.sessions import (
    NAMED,
    TRAP,
    lost_ending,
    lost_game,
    new_dialogue,
    quick_puzzle,
    say,
    told,
)

FILE = "crescent-puzzle-3.yaml"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def asked(monkeypatch):
    """What each new puzzle is asked for with. The same one comes, to save the search."""
    asked = []

    def noting(seed, *, rules, theme, stop):
        asked.append((rules, theme))
        return quick_puzzle()

    monkeypatch.setattr(next_game, "puzzle", noting)
    return asked


def at_puzzle():
    return Dialogue(Session(quick_puzzle()), asks=True)


def play(dialogue, *lines):
    for line in lines:
        say(dialogue, str(line))


def test_the_trap_is_named_once_it_is_sprung_and_the_remedy_once_it_is_solved():
    dialogue, lesson = at_puzzle(), quick_puzzle().lesson
    assert "trap" not in told(dialogue) and not dialogue.reply.links
    play(dialogue, quick_puzzle().natural_move)
    assert f"{NAMED} {lesson.harm}" in told(dialogue)
    assert str(lesson.play[0]) not in told(dialogue)
    assert dialogue.reply.marks == lesson.cards_after
    play(dialogue, "retry", *lesson.play, "shuffle")
    assert told(dialogue).startswith("Solved!") and lesson.remedy in told(dialogue)


@pytest.mark.parametrize(
    ("lines", "solved", "failed"),
    [
        (["answer"], True, 0),
        (["trap", "auto", "undo", "undo", "trap", "retry", "answer"], True, 2),
        (["answer", "undo all", "trap"], True, 0),
        (["trap"], False, 1),
        (["solve"], False, 0),
        (["solve", "answer"], False, 0),
        (["trap", "analyze", "retry", "answer"], False, 1),
    ],
)
def test_a_puzzle_that_was_tried_counts_once_in_the_record(lines, solved, failed):
    dialogue, moves = (
        at_puzzle(),
        {"trap": [quick_puzzle().natural_move], "answer": quick_puzzle().solution},
    )
    play(dialogue, *(each for line in lines for each in moves.get(line, [line])))
    assert os.listdir() == [FILE]
    record, counted = record_of(load(FILE)), stats(".")
    assert (record.solved, record.failed) == (solved, failed)
    assert (counted.games, [each[:2] for each in counted.tried]) == (0, [(TRAP, solved)])


def test_a_puzzle_that_was_only_looked_at_leaves_no_file(asked):
    play(at_puzzle(), "legal", "guide", "nonsense", "undo", "puzzle")
    assert os.listdir() == []


def test_a_folder_that_takes_no_file_stops_no_puzzle(asked):
    Path("gone").mkdir()
    os.chdir("gone")
    os.rmdir("../gone")
    result = run("puzzle", "--seed", 3, "--theme", TRAP, input="shuffle\npuzzle\nshuffle\n")
    assert (result.exit_code, result.stdout.count("That loses")) == (0, 2)
    assert "your record does not count it" in result.stderr


def test_the_next_puzzle_keeps_the_theme_until_another_is_chosen(tmp_path, asked):
    dialogue = new_dialogue(tmp_path, asks=True)
    play(dialogue, "puzzle 7 shuffled", "puzzle", "new", *quick_puzzle().solution, "yes")
    assert NAMED in told(dialogue)
    play(dialogue, "puzzle any", "puzzle")
    assert NAMED not in told(dialogue)
    assert [theme for _, theme in asked] == [TRAP] * 4 + [None] * 2
    play(dialogue, "resume")
    assert dialogue.session.current.store.path.endswith("game.yaml")


def test_the_flags_of_the_first_puzzle_hold_for_the_next(asked):
    run("puzzle", "--seed", 3, "--theme", TRAP, "--rules", "basic", input="puzzle\n")
    assert asked == [("basic", TRAP)]


def test_own_mistakes_are_set_from_the_folder_and_come_again_only_with_a_word(tmp_path):
    dialogue = new_dialogue(tmp_path, asks=True)
    assert "No mistake that makes a puzzle" in say(dialogue, "puzzle mine")
    lost_ending().save("lost.yaml")
    Path("config.yaml").write_text("[not, a, game]")
    before = Path("lost.yaml").read_text()
    say(dialogue, "puzzle mine")
    assert "A game was lost from here" in told(dialogue)
    current = dialogue.session.current
    assert current.position == lost_ending().position(current.puzzle.at)
    assert current.puzzle.trap == lost_ending().moves[current.puzzle.at]
    assert "comes again" in say(dialogue, "shuffle", "puzzle")
    assert Path("lost.yaml").read_text() == before


def test_an_own_mistake_never_shows_the_cards_that_the_game_in_play_hides(tmp_path):
    lost_game().save("lost.yaml")
    dialogue = new_dialogue(tmp_path, deal(lost_game().seed, sight=2))
    assert "No mistake that makes a puzzle" in say(dialogue, "puzzle mine")
    say(dialogue, "new 3", "puzzle mine")  # `resume` would still go back to it
    assert not dialogue.session.current.puzzle
    say(dialogue, "new 4", "puzzle mine")
    assert dialogue.session.current.puzzle


def test_from_names_the_games_of_every_puzzle_in_the_sitting():
    Path("old").mkdir()
    lost_ending().save("old/lost.yaml")
    said = run("puzzle", "--from", "old", input="puzzle\n").stdout
    assert (said.count("A game was lost from here"), said.count("comes again")) == (2, 1)


def test_a_theme_that_no_own_mistake_has_leaves_the_board_alone(tmp_path):
    lost_ending().save("lost.yaml")
    session = new_dialogue(tmp_path).session
    session.do(NewPuzzle(theme="blocked-pile", games=session.own_files))
    session.poll(wait=True)
    assert (session.news.why, session.current.puzzle) == ("no-own-mistake", None)


def test_the_record_is_of_this_folder_alone_and_leaves_the_reply_alone(tmp_path):
    Path("below").mkdir()
    for path in ("lost.yaml", "below/lost.yaml"):
        lost_ending().save(path)
    dialogue = new_dialogue(tmp_path)
    before = say(dialogue, "legal")
    dialogue.do(ShowRecord())
    assert say(dialogue) == before
    played = dialogue.session.record.stats.played
    assert [game.loss and game.loss.trap for game in played] == [None, TRAP]
