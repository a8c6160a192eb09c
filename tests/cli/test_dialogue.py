import shutil

import pytest

from crescent_cli import Game, Position, deal, load
from crescent_cli.cli.screens.dialogue import Dialogue
from crescent_cli.session.auto import foundation_run
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from tests.boards import WON
from tests.session.sessions import new_dialogue, say


def saved(dialogue):
    return [str(move) for move in load(dialogue.store.path).moves]


@pytest.mark.parametrize(
    "line",
    [
        *("TS 5 -> 1", "5 1", "t♠ → js", "TS", "10♠", "5", "05", "  - TS 5 -> 1  # why not"),
        *("{from: 5, to: 1}", "- {card: TS, to: 1}", '- "TS 5 -> 1"', "-\t5: 1"),
    ],
)
def test_a_move_in_any_spelling_is_played_and_saved(tmp_path, line):
    dialogue = new_dialogue(tmp_path)
    assert say(dialogue, line) == ""
    assert saved(dialogue) == ["TS 5 -> 1"]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("QS", "QS has 2 moves: `QS 2 -> 1` or `QS 2 -> down`"),
        ("9H", "9H is buried in pile 4"),
        ("7", "5D has no move now"),
        ("17", "numbered 1 to 16"),
        ("9" * 5000, "is not a move"),
        ("TC 4", "piles build in the same suit"),
        ("undi", "did you mean `undo`?"),
        ("undo -1", "not a number of turns"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("yes", "not a move or a command"),
        ("save \0", "Not saved"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_explained_and_costs_nothing(tmp_path, line, reply):
    dialogue = new_dialogue(tmp_path)
    assert reply in say(dialogue, line)
    assert dialogue.session.position == deal(3).start
    assert saved(dialogue) == []


def test_undo_and_redo_work_by_turns_and_are_saved(tmp_path):
    dialogue = new_dialogue(tmp_path)
    say(dialogue, "auto", "shuffle")
    moves = saved(dialogue)
    assert len(moves) > 3
    say(dialogue, "undo")
    assert saved(dialogue) == moves[:-1]
    say(dialogue, "u")
    assert (saved(dialogue), dialogue.session.position) == ([], deal(3).start)
    say(dialogue, "redo 9")
    assert saved(dialogue) == moves


def test_another_move_ends_redo_but_the_same_move_does_not(tmp_path):
    dialogue = new_dialogue(tmp_path)
    assert "`shuffle` again" in say(dialogue, "TS", "s", "undo 2", "TS", "redo")
    assert "nothing to redo" in say(dialogue, "undo 2", "QS down", "redo")


@pytest.mark.parametrize("rules", ["basic", "transfer", "pysol"])
def test_auto_sends_all_that_fit_and_takes_nothing_off_a_foundation(rules):
    game = load(WON)
    for number in range(0, game.move_count, 7):
        position = game.position(number).copy(rules=rules)
        left, run = position.cards_left, foundation_run(position)
        for move in run:
            position.play(move)
        assert position.cards_left == left - len(run)
        for move in position.legal_moves():
            assert not (isinstance(move.source, int) and isinstance(move.target, str))


def test_moves_lists_every_legal_move(tmp_path):
    reply = say(new_dialogue(tmp_path), "moves")
    assert reply.split("`")[1::2] == [str(move) for move in deal(3).start.legal_moves()]


def test_a_win_offers_the_post_mortem(tmp_path):
    game = load(WON)
    dialogue = new_dialogue(tmp_path, game.replace(moves=game.moves[:-1]))
    assert "You won" in say(dialogue, "auto")
    say(dialogue, "yes")
    assert dialogue.ended_by == "analyze"


def test_being_stuck_offers_the_post_mortem(tmp_path):
    ranks = dict.fromkeys("CDH", "K"), dict.fromkeys("CDH", "A")
    start = Position(
        ["QS KS JS", *[""] * 15],
        up={**ranks[0], "S": "T"},
        down={**ranks[1], "S": "A"},
        shuffles_left=0,
    )
    assert "No move is left. See the post-mortem?" in say(new_dialogue(tmp_path, Game(start)), "JS")


def test_a_failed_save_warns_and_the_next_one_catches_up(tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    dialogue = new_dialogue(folder)
    shutil.rmtree(folder)
    say(dialogue, "TS")
    assert "its folder does not exist" in dialogue.store.failure
    folder.mkdir()
    say(dialogue, "shuffle")
    assert (dialogue.store.failure, saved(dialogue)) == (None, ["TS 5 -> 1", "shuffle"])


def test_save_moves_to_another_file_but_never_over_one(tmp_path):
    dialogue = new_dialogue(tmp_path)
    assert "exists" in say(dialogue, f"save {tmp_path}/game.yaml")
    say(dialogue, f"save {tmp_path}/My Game.yaml", "TS")
    assert load(tmp_path / "My Game.yaml").move_count == 1
    assert load(tmp_path / "game.yaml").move_count == 0


def test_a_comment_added_during_play_is_kept(tmp_path):
    dialogue = new_dialogue(tmp_path)
    path = tmp_path / "game.yaml"
    path.write_text("# added meanwhile\ntitle: Renamed\n" + path.read_text())
    say(dialogue, "TS")
    assert path.read_text().startswith("# added meanwhile\ntitle: Renamed\n")
    assert saved(dialogue) == ["TS 5 -> 1"]


def test_two_sittings_do_not_overwrite_each_other(tmp_path):
    first = new_dialogue(tmp_path)
    game = load(first.store.path)
    store = FileStore.rewriting(game, first.store.path)
    second = Dialogue(Session(game, store), store)
    say(first, "TS")
    say(second, "shuffle")
    assert "changed" in second.store.failure
    assert saved(first) == ["TS 5 -> 1"]
