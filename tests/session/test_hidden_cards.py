"""Playing a game that was dealt here under a sight."""

import random
from contextlib import closing
from io import StringIO

import pytest
from rich.console import Console

from crescent_cli import SHUFFLE, Game, deal, load, stats
from crescent_cli.formats.play_record import record_of
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.session import Session
from crescent_cli.terminal import play_frames
from crescent_cli.terminal.window import Window
from tests.boards import WON
from tests.helpers import run
from tests.session.elsewhere import QUICK, exchanged
from tests.session.sessions import lost_game, new_dialogue, say

ASKING = ["hint", "moves", "solve", "legal", "KH 1", "4 f", "AS", "3 f, 3 f, 3 f"]


def everything_shown(game, lines):
    shown = []
    with closing(Session(game, budget=QUICK, indicator=True)) as session:
        dialogue = Dialogue(session, asks=True)
        for line in lines:
            say(dialogue, line)
            console = Console(file=StringIO(), width=80)
            play_frames.print_position(console, session.current, None, dialogue.reply)
            frame = play_frames.play_frame(dialogue, Window(80, 24, "utf-8"))
            shown.append((line, dialogue.reply, console.file.getvalue(), frame))
    return shown


def seen_by(game, lines):
    """The longest line that these reach, as they undo only what they play again."""
    with closing(Session(game, budget=QUICK)) as session:
        say(Dialogue(session), *lines)
        return session.current.game


@pytest.mark.parametrize(("seed", "sight", "shuffles"), [(1, 2, 1), (2, 1, 0)])
def test_exchanging_unseen_cards_changes_no_reply(seed, sight, shuffles):
    game = Game(deal(seed, sight=sight, shuffles=shuffles).start)
    chance, lines = random.Random(seed), []
    for word in ["auto", "undo", "redo", *["shuffle", "auto"] * shuffles]:
        lines += [word] if word == "undo" else [word, *chance.sample(ASKING, 3)]
    other = exchanged(seen_by(game, lines))
    assert other.start.copy(sight="all") != game.start.copy(sight="all")
    lines += ["analyze", "retry"]
    assert everything_shown(other, lines) == everything_shown(game, lines)


def test_a_line_that_fails_after_turning_a_card_up_stays_played(tmp_path):
    dialogue = new_dialogue(tmp_path, deal(3, sight=1), budget=QUICK)
    assert "played up to its move 2" in say(dialogue, "QS down, 2 down")
    assert load(tmp_path / "game.yaml").move_count == 1


def test_undo_hides_a_card_again_and_is_help(tmp_path):
    dialogue = new_dialogue(tmp_path, deal(3, sight=1), budget=QUICK)
    say(dialogue, "QS down", "undo")
    assert dialogue.session.current.position.tableau[1][-2:] == ("??", "QS")
    assert record_of(load(tmp_path / "game.yaml")).help == {"undos": 1}


def test_enter_plays_the_whole_plan_as_one_turn(tmp_path):
    dialogue = new_dialogue(tmp_path, deal(3, sight=2), budget=QUICK)
    assert "Chance of winning" in say(dialogue, "hint")
    plan = dialogue.reply.plan
    say(dialogue, "")
    assert tuple(dialogue.session.current.timeline.moves) == plan
    say(dialogue, "undo")
    assert dialogue.session.current.move_count == 0


def test_hindsight_is_help_in_a_game_that_goes_on(tmp_path):
    dialogue = new_dialogue(tmp_path, deal(3, sight=2))
    assert "With hindsight" in say(dialogue, "hindsight")
    assert dialogue.reply.is_face_up
    assert record_of(load(tmp_path / "game.yaml")).help == {"peeks": 1}


def test_hindsight_on_a_finished_game_is_help_only_if_play_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dialogue = new_dialogue(tmp_path, load(WON).replace(sight=2))
    say(dialogue, "hindsight")
    assert not dialogue.session.current.record.peeks
    say(dialogue, "undo")
    assert dialogue.session.current.record.peeks == 1


def test_retry_after_hindsight_judges_no_move_by_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dialogue = new_dialogue(tmp_path, lost_game().replace(sight=2))
    say(dialogue, "hindsight")
    assert "You played `shuffle` here" in say(dialogue, "retry")
    assert "loses" not in say(dialogue, "shuffle")


@pytest.mark.parametrize(("flag", "peeks"), [("all", 1), ("2", 1), ("1", 0)])
def test_seeing_more_than_the_file_allows_is_help(flag, peeks, tmp_path):
    path = tmp_path / "game.yaml"
    deal(3, sight=1).save(path)
    assert run("play", str(path), "--sight", flag, input="QS down\n").exit_code == 0
    game = load(path)
    assert (game.sight, game.move_count, record_of(game).peeks) == (1, 1, peeks)


def test_new_keeps_the_sight_unless_told(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dialogue = new_dialogue(tmp_path, deal(3, sight=2), budget=QUICK)
    for line, sight in {"new 5": 2, "new sight 1": 1, "new": 1, "new sight all": "all"}.items():
        say(dialogue, line)
        assert dialogue.session.current.game.sight == sight


def test_the_record_keeps_sights_apart_and_spoils_nothing(tmp_path):
    load(WON).save(tmp_path / "open.yaml")
    load(WON).replace(sight=2).save(tmp_path / "won.yaml")
    lost_game().up_to(lost_game().move_count // 2).replace(sight=1).save(tmp_path / "going.yaml")
    record = stats(tmp_path, losses=True).to_json()
    counts = {sight: (each["games"], each["won"]) for sight, each in record["by_sight"].items()}
    assert counts == {"all": (1, 1), "2": (1, 1), "1": (1, 0)}
    (going,) = (each for each in record["played"] if each["sight"] == 1)
    assert (going["grade"], going["loss"]) == ("other", None)
    text = run("stats", str(tmp_path)).output
    assert "With a sight of 2\n1 game: 1 won" in text


@pytest.mark.parametrize(
    ("sight", "heading"), [(2, "1 game"), ("all", "2 games, counting 1 unfinished")]
)
def test_the_losses_say_how_many_unfinished_games_they_count(sight, heading, tmp_path):
    game = lost_game().replace(sight=sight)
    game.save(tmp_path / "lost.yaml")
    game.up_to(game.moves.index(SHUFFLE, game.moves.index(SHUFFLE) + 1) + 1).save(
        tmp_path / "on.yaml"
    )
    assert f"What lost {heading}\n" in run("stats", str(tmp_path), "--losses").output
