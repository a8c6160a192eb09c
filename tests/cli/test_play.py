import errno
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from crescent_cli import autoplay, deal, load, loads, stats
from crescent_cli.analysis.puzzles import puzzle
from crescent_cli.formats.play_record import record_of
from crescent_cli.solver.solve import solve
from tests.boards import WON, shows_every_card
from tests.cli.pseudo_terminal import Terminal
from tests.helpers import DATA, run
from tests.session.sessions import PUZZLE_SEED, lost_game

GAME = load(WON)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def moves_in(path, **options):
    return [str(move) for move in load(path, **options).moves]


def near_the_end(moves_left):
    GAME.replace(moves=GAME.moves[:-moves_left]).save("game.yaml")


def test_piped_moves_win_and_the_post_mortem_follows():
    near_the_end(20)
    result = run("play", "game.yaml", input="\r\n".join([*map(str, GAME.moves[-20:]), "y"]))
    assert result.exit_code == 0
    assert "You won" in result.stdout
    assert "no move lost it" in result.stdout
    assert load("game.yaml").moves == GAME.moves


def test_a_new_game_is_named_and_never_replaces_an_earlier_one():
    first = run("play", "--seed", 3, input="TC 4\nTS\n")
    second = run("play", "--seed", 3, input="shuffle\nquit\nshuffle\n")
    assert (first.exit_code, second.exit_code) == (0, 0)
    assert "same suit" in first.stdout
    assert "crescent-3-2.yaml" in second.stderr
    assert moves_in("crescent-3.yaml") == ["TS 5 -> 1"]
    assert moves_in("crescent-3-2.yaml") == ["shuffle"]
    assert run("validate", "--strict", ".").exit_code == 0


def test_new_games_started_at_once_each_get_a_file():
    command = [sys.executable, "-m", "crescent_cli", "play", "--seed", "3"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    players = {move: subprocess.Popen(command, **pipes) for move in ("TS 5 -> 1", "shuffle")}
    for move, player in players.items():
        player.communicate(move.encode())
    assert [player.returncode for player in players.values()] == [0, 0]
    assert sorted(move for path in Path().iterdir() for move in moves_in(path)) == sorted(players)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_lines_may_come_in_any_usual_encoding(encoding):
    run("play", "new.yaml", "--seed", 3, input="5 – 1\r\nmélanger\r\n".encode(encoding))
    assert moves_in("new.yaml") == ["TS 5 -> 1", "shuffle"]


def test_a_file_keeps_its_comments_and_other_games():
    other = "seed: 1  # the first\n---\n"
    Path("games.yaml").write_text(other + "# mine\nseed: 3\nexpect: {cards_left: 96}\n")
    result = run("play", "games.yaml", "--game", 2, input="QS down\n")
    assert Path("games.yaml").read_text().startswith(other + "# mine\n")
    assert moves_in("games.yaml", game=2) == ["QS 2 -> down"]
    assert "Dropped `expect`" in result.stderr
    assert "crescent play games.yaml --game 2" in result.stderr


def test_a_file_that_would_lose_something_is_refused_without_force():
    text = "seed: 3\nmoves:\n  - {from: 5, to: 1, x-why: mine}\n"
    Path("game.yaml").write_text(text)
    assert run("play", "game.yaml", input="s\n").exit_code == 2
    assert Path("game.yaml").read_text() == text
    assert run("play", "game.yaml", "--force", input="s\n").exit_code == 0
    assert moves_in("game.yaml") == ["TS 5 -> 1", "shuffle"]


@pytest.mark.parametrize(
    ("source", "flags", "saved_in"),
    [
        (WON, ["--at", 5], "old-2.yaml"),
        (WON, ["--at", 5, "-o", "new.yaml"], "new.yaml"),
        (DATA / "saves" / "3.6.1-midgame.pso", ["--at", 5], "old.yaml"),
    ],
)
def test_play_branches_off_into_a_new_file(source, flags, saved_in):
    old = Path(shutil.copy(source, f"old{source.suffix}"))
    assert run("play", old, *flags, input="shuffle\n").exit_code == 0
    assert old.read_bytes() == source.read_bytes()
    assert moves_in(saved_in) == [*moves_in(source)[:5], "shuffle"]


@pytest.mark.parametrize(
    "arguments", ["missing.yaml", "-", "-o old.yaml", "old.yaml --winnable", "-o no/folder.yaml"]
)
def test_wrong_usage_touches_nothing(arguments):
    Path("old.yaml").write_text("seed: 3\n")
    assert run("play", *arguments.split(), input="shuffle\n").exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.yaml": "seed: 3\n"}


def test_on_a_full_disk_play_goes_on_and_the_game_is_handed_over(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    result = run("play", "--seed", 3, input="TS\nshuffle\n")
    assert "Warning: Not saved in crescent-3.yaml: No space left" in result.stderr
    assert result.exit_code == 2
    assert loads(result.stdout[result.stdout.index("format: 1") :]).move_count == 2


def test_winnable_starts_a_deal_that_can_be_won():
    result = run("play", "new.yaml", "--winnable", "--seed", 3, "--mode", "easy", input="i\n")
    game = load("new.yaml")
    assert (game.move_count, game.start.shuffles_left) == (0, 9)
    assert solve(game.start).verdict == "winnable"
    assert "Outlook: winnable" in result.stdout


def test_on_a_terminal_hints_lead_to_the_win_and_the_post_mortem():
    near_the_end(4)
    with Terminal("play", "game.yaml", "--indicator") as terminal:
        terminal.wait_for("winnable")
        terminal.press("hint\r", until="Enter plays")
        terminal.press("\r", until=f"Move {GAME.move_count - 3}")
        terminal.press("auto\r", until="You won")
        terminal.press("analyze\r", until="no move lost it")
        terminal.press("quit\r")
        assert terminal.exit_status() == 0
        assert terminal.is_restored()
    assert load("game.yaml").position().result == "won"


def test_on_a_terminal_a_kill_loses_only_the_move_being_typed():
    with Terminal("play", "--seed", 3) as terminal:
        terminal.wait_for("saved in crescent-3.yaml")
        terminal.wait_for(lambda text: shows_every_card(text, deal(3).start))
        terminal.press("TC 4\r", until="piles build in the same suit")
        terminal.press("help\r", until="judge every legal move")
        terminal.press("\x1b[200~QS down\r\nshuffle\r\nundo\r\n\x1b[201~", until="Took back")
        terminal.press("tx\x7fs\r2D u", until="> 2D u")
        terminal.process.kill()
    assert moves_in("crescent-3.yaml") == ["QS 2 -> down", "TS 5 -> 1"]


def test_on_a_terminal_an_endless_search_holds_up_neither_a_move_nor_ctrl_c():
    flags = "--seed", 3, "--shuffles", 1, "--indicator", "--time-limit", 3600, "--memory", 64
    with Terminal("play", *flags) as terminal:
        terminal.wait_for("Move 0")
        terminal.press("hint\rTS\r", until="Move 1")
        terminal.press("\x03")
        assert terminal.exit_status() == 130
        assert terminal.is_restored()
        assert b"saved in crescent-3.yaml." in terminal.output


def test_what_flags_add_to_a_file_is_saved_even_if_no_move_is_made():
    Path("moves.yaml").write_text("- QD 7 -> down\n")
    assert run("play", "moves.yaml", "--seed", 42, "--mode", "easy", input="").exit_code == 0
    game = load("moves.yaml")
    assert (game.seed, game.start.shuffles_left, game.move_count) == ("42", 9, 1)


def test_save_reads_a_name_as_a_shell_would():
    run("play", "a.yaml", "--seed", 3, input='save -\nsave "my game.yaml"\nshuffle\n')
    assert sorted(path.name for path in Path().iterdir()) == ["a.yaml", "my game.yaml"]
    assert moves_in("my game.yaml") == ["shuffle"]


def test_on_a_terminal_an_unsaved_game_is_handed_over_before_a_signal_ends_play():
    Path("gone").mkdir()
    with Terminal("play", "--seed", 3, "-o", "gone/game.yaml") as terminal:
        terminal.wait_for("Move 0")
        shutil.rmtree("gone")
        terminal.press("TS\r", until="Not saved")
        terminal.process.terminate()
        assert terminal.exit_status() == -signal.SIGTERM
        assert b"  - TS 5 -> 1" in terminal.output


def test_a_grade_is_dealt_and_the_indicator_is_remembered():
    run("play", "a.yaml", "--grade", "gentle", "--mode", "easy", "--seed", 3, "--indicator")
    game = load("a.yaml")
    assert (game.own_keys["x-grade"], record_of(game).indicator) == ("gentle", True)
    assert "Outlook: winnable" in run("play", "a.yaml").stdout
    assert "Outlook" not in run("play", "a.yaml", "--no-indicator").stdout


def test_in_a_pipe_a_finished_game_asks_nothing_new():
    shutil.copy(WON, "won.yaml")
    result = run("play", "won.yaml", input="yes\n")
    assert "no move lost it" in result.stdout
    assert [path.read_bytes() for path in Path().iterdir()] == [WON.read_bytes()]


def test_a_puzzle_is_printed_or_played_and_saved_with_its_tries():
    posed = puzzle(PUZZLE_SEED)
    printed = run("puzzle", "--seed", PUZZLE_SEED, "--format", "yaml").stdout
    assert loads(printed).position() == posed.position
    lines = [posed.natural_move, "retry", *posed.solution]
    result = run("puzzle", "--seed", PUZZLE_SEED, input="\n".join(map(str, lines)))
    assert result.stdout.index("That loses") < result.stdout.index("Solved")
    (path,) = Path().iterdir()
    record = record_of(load(path))
    assert (result.exit_code, record.solved, record.failed) == (0, True, 1)
    assert "crescent play" not in result.stderr, "a puzzle is no game to go on with"
    assert run("puzzle", "--seed", "x").exit_code == 2


def test_on_a_terminal_a_game_is_taken_over_in_the_better_line_and_reviewed():
    lost_game().save("lost.yaml")
    before = Path("lost.yaml").read_bytes()
    with Terminal("replay", "lost.yaml") as terminal:
        terminal.wait_for("q quit")
        terminal.press("m", until="This lost the game")
        terminal.press("v", until="b back")
        terminal.press("t", until="saved in lost-2.yaml")
        terminal.press("review\r", until="No move is proved")
        terminal.press("q", until="Type a move")
        terminal.press("\x04")
        assert terminal.exit_status() == 0
        assert terminal.is_restored()
    taken = load("lost-2.yaml")
    assert Path("lost.yaml").read_bytes() == before
    assert solve(taken.position()).verdict == "winnable"
    assert record_of(taken).given == taken.move_count


@pytest.mark.parametrize("seed", [12, 35])
@pytest.mark.parametrize("lines", ["restart", "undo all", "retry\nshuffle\nretry", "u\nu\ns\nu"])
def test_what_the_record_calls_lost_stays_lost(seed, lines):
    deal(seed).replace(moves=autoplay(deal(seed).start)).save("game.yaml")
    before = Path("game.yaml").read_bytes()
    assert "The game is lost" in run("play", "game.yaml", input=lines).stdout
    assert (Path("game.yaml").read_bytes(), stats(".").to_json()["lost"]) == (before, 1)


def test_a_look_back_at_a_won_game_changes_nothing():
    shutil.copy(WON, "won.yaml")
    result = run("play", "won.yaml", input="undo\nhint\nindicator\nsave\nredo\nundo\n")
    assert "The finished game stays in won.yaml" in result.stdout
    assert [path.read_bytes() for path in Path().iterdir()] == [WON.read_bytes()]


def test_one_undo_takes_back_a_restart():
    near_the_end(100)
    run("play", "game.yaml", input="restart\nundo\n")
    assert load("game.yaml").moves == GAME.moves[:-100]


def test_playing_from_an_earlier_move_never_cuts_the_file():
    shutil.copy(WON, "won.yaml")
    run("play", "won.yaml", "--at", 3, "-o", "won.yaml", "--force", input="shuffle\n")
    assert (Path("won.yaml").read_bytes(), len(moves_in("won-2.yaml"))) == (WON.read_bytes(), 4)


def test_a_puzzle_that_is_played_on_is_saved():
    posed = puzzle(PUZZLE_SEED)
    moves = posed.winning_line[: len(posed.solution) + 1]
    run("puzzle", "--seed", PUZZLE_SEED, input="\n".join(map(str, moves)))
    (path,) = Path().iterdir()
    assert (load(path).moves, stats(".").puzzles) == (posed.game.moves + moves, 1)


def test_on_a_terminal_a_paste_waits_at_a_faulty_line_and_for_the_viewer():
    with Terminal("play", "--seed", 3) as terminal:
        terminal.wait_for("Move 0")
        terminal.press("\x1b[200~QS down\nTC 4\ns\nundo\nreview\ns\nau\x1b[201~", until="> TC 4")
        terminal.wait_for("5 more follow")
        assert moves_in("crescent-3.yaml") == ["QS 2 -> down"]
        terminal.press("\x7f6\r", until="t take over")
        terminal.press("q", until="> au")
    assert moves_in("crescent-3.yaml") == ["QS 2 -> down", "TC 3 -> 6", "shuffle"]


def test_an_undo_too_many_does_not_bring_back_an_earlier_restart():
    run("play", "a.yaml", "--seed", 42, input="QD\nrestart\ns\ns\nundo all\nundo\nredo all\n")
    assert moves_in("a.yaml") == ["shuffle"] * 2


@pytest.mark.parametrize("lines", [[], ["undo"], ["undo", "save"], ["new 7"]])
def test_a_finished_game_whose_file_is_deleted_is_saved_afresh(lines, monkeypatch):
    def typed():
        yield "auto"
        Path("game.yaml").unlink()
        yield from lines

    near_the_end(1)
    monkeypatch.setattr("crescent_cli.terminal.play_lines.typed_lines", typed)
    assert run("play", "game.yaml").exit_code == 0
    assert load("game.yaml").moves == GAME.moves


def test_a_branch_that_ends_as_its_game_did_is_not_counted_again():
    run("play", "lost.yaml", "--seed", 42, input="a\ns\n" * 3 + "a")
    run("play", "lost.yaml", "--at", load("lost.yaml").move_count - 1, input="a")
    near_the_end(20)
    ending = "\n".join(map(str, GAME.moves[-20:]))
    position = load("game.yaml").position()
    there = next(filter(position.is_reversible, position.legal_moves()))
    detour = f"{there}\n{there.target} -> {there.source}"
    run("play", "game.yaml", input=f"{ending}\nundo 20\n{detour}\n{ending}")
    record = stats(".").to_json()
    assert (len(list(Path().iterdir())), record["won"], record["lost"]) == (4, 1, 1)
