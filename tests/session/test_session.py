import shutil

import pytest

from crescent_cli import Game, Position, deal, load
from crescent_cli.session.adviser import Adviser
from crescent_cli.session.autosave import Autosave
from crescent_cli.session.session import Session
from crescent_cli.session.shorthand import foundation_run
from tests.boards import WON
from tests.session.sessions import new_session, no_search, say


def saved(session):
    return [str(move) for move in load(session.file.path).moves]


@pytest.mark.parametrize(
    "line",
    [
        *("TS 5 -> 1", "5 1", "t♠ → js", "TS", "10♠", "5", "05", "  - TS 5 -> 1  # why not"),
        *("{from: 5, to: 1}", "- {card: TS, to: 1}", '- "TS 5 -> 1"', "-\t5: 1"),
    ],
)
def test_a_move_in_any_spelling_is_played_and_saved(tmp_path, line):
    session = new_session(tmp_path)
    assert say(session, line) == ""
    assert saved(session) == ["TS 5 -> 1"]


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
    session = new_session(tmp_path)
    assert reply in say(session, line)
    assert session.position == deal(3).start
    assert saved(session) == []


def test_undo_and_redo_work_by_turns_and_are_saved(tmp_path):
    session = new_session(tmp_path)
    say(session, "auto", "shuffle")
    moves = saved(session)
    assert len(moves) > 3
    say(session, "undo")
    assert saved(session) == moves[:-1]
    say(session, "u")
    assert (saved(session), session.position) == ([], deal(3).start)
    say(session, "redo 9")
    assert saved(session) == moves


def test_another_move_ends_redo_but_the_same_move_does_not(tmp_path):
    session = new_session(tmp_path)
    assert "`shuffle` again" in say(session, "TS", "s", "undo 2", "TS", "redo")
    assert "nothing to redo" in say(session, "undo 2", "QS down", "redo")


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
    reply = say(new_session(tmp_path), "moves")
    assert reply.split("`")[1::2] == [str(move) for move in deal(3).start.legal_moves()]


def test_a_win_offers_the_post_mortem(tmp_path):
    game = load(WON)
    session = new_session(tmp_path, game.replace(moves=game.moves[:-1]))
    assert "You won" in say(session, "auto")
    say(session, "yes")
    assert session.ended_by == "analyze"


def test_being_stuck_offers_the_post_mortem(tmp_path):
    ranks = dict.fromkeys("CDH", "K"), dict.fromkeys("CDH", "A")
    start = Position(
        ["QS KS JS", *[""] * 15],
        up={**ranks[0], "S": "T"},
        down={**ranks[1], "S": "A"},
        shuffles_left=0,
    )
    assert "No move is left. See the post-mortem?" in say(new_session(tmp_path, Game(start)), "JS")


def test_a_failed_save_warns_and_the_next_one_catches_up(tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    session = new_session(folder)
    shutil.rmtree(folder)
    say(session, "TS")
    assert "its folder does not exist" in session.file.warning
    folder.mkdir()
    say(session, "shuffle")
    assert (session.file.warning, saved(session)) == (None, ["TS 5 -> 1", "shuffle"])


def test_save_moves_to_another_file_but_never_over_one(tmp_path):
    session = new_session(tmp_path)
    assert "exists" in say(session, f"save {tmp_path}/game.yaml")
    say(session, f"save {tmp_path}/My Game.yaml", "TS")
    assert load(tmp_path / "My Game.yaml").move_count == 1
    assert load(tmp_path / "game.yaml").move_count == 0


def test_a_comment_added_during_play_is_kept(tmp_path):
    session = new_session(tmp_path)
    path = tmp_path / "game.yaml"
    path.write_text("# added meanwhile\ntitle: Renamed\n" + path.read_text())
    say(session, "TS")
    assert path.read_text().startswith("# added meanwhile\ntitle: Renamed\n")
    assert saved(session) == ["TS 5 -> 1"]


def test_two_sittings_do_not_overwrite_each_other(tmp_path):
    first = new_session(tmp_path)
    second = Session(Autosave(load(first.file.path)), Adviser(no_search))
    say(first, "TS")
    say(second, "shuffle")
    assert "something else has changed" in second.file.warning
    assert saved(first) == ["TS 5 -> 1"]
