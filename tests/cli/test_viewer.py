import signal

import pytest

from crescent_cli import load
from tests.boards import WON, shows_every_card
from tests.cli.pseudo_terminal import END, HOME, LEFT, RIGHT, Terminal
from tests.session.sessions import lost_ending

GAME = load(WON)
LAST = GAME.move_count


def test_keys_move_through_the_game_without_clearing_the_screen():
    with Terminal("replay", WON) as terminal:
        terminal.wait_for("q quit")
        drawn = len(terminal.output)
        steps = [(RIGHT * 2, 2), (LEFT, 1), (END, LAST), (LEFT, LAST - 1), ("42\r", 42), (HOME, 0)]
        for keys, number in steps:
            terminal.press(keys, until=f"Move {number} of {LAST}")
            terminal.wait_for(lambda text, at=number: shows_every_card(text, GAME.position(at)))
        terminal.press("+++++ ", until="playing, 0.02 s")
        terminal.wait_for(lambda text: "Move 0" not in text)
        terminal.press(" ", until="paused")
        assert not any(erase in terminal.output[drawn:] for erase in (b"\x1b[2J", b"\x1b[J"))
        terminal.press("q")
        assert terminal.exit_status() == 0
        assert terminal.is_restored()


def test_it_follows_a_resize():
    with Terminal("replay", WON) as terminal:
        terminal.wait_for("q quit")
        terminal.resize(132, 50)
        terminal.wait_for(lambda text: "┏━" in text and shows_every_card(text, GAME.start))
        terminal.resize(40, 24)
        terminal.wait_for(lambda text: "┏━" not in text and shows_every_card(text, GAME.start))


@pytest.mark.parametrize(
    ("ending", "status"),
    [("\x03", 130), ("\x04", 0), (signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGHUP, -1)],
)
def test_the_terminal_is_restored_however_it_ends(ending, status):
    with Terminal("replay", WON) as terminal:
        terminal.wait_for("q quit")
        if isinstance(ending, str):
            terminal.press(ending)
        else:
            terminal.process.send_signal(ending)
        assert terminal.exit_status() == status
        assert terminal.is_restored()
        assert b"Traceback" not in terminal.output


def test_with_a_delay_it_needs_no_key_and_leaves_the_last_board():
    with WON.open() as game, Terminal("replay", "-", "--delay", 0.001, stdin=game) as terminal:
        assert terminal.exit_status() == 0
        assert terminal.is_restored()
        assert f"Move {LAST}".encode() in terminal.output.rpartition(b"\x1b[?1049l")[2]


def test_a_faulty_move_is_shown_at_the_end_and_reported(tmp_path):
    (tmp_path / "game.yaml").write_text("seed: 3\nmoves:\n  - QS down\n  - TC 4\n")
    with Terminal("replay", "game.yaml", cwd=tmp_path, PYTHONIOENCODING="ascii") as terminal:
        terminal.wait_for("q quit")
        terminal.press(END, until="Move 2 is faulty")
        terminal.press("q")
        assert terminal.exit_status() == 1
        assert b"game.yaml:4:5:" in terminal.output
        assert terminal.output.isascii()


def test_a_mistake_leads_to_the_guide_and_to_a_puzzle_on_its_trap(tmp_path):
    lost_ending().save(tmp_path / "game.yaml")
    with Terminal("replay", "game.yaml", cwd=tmp_path) as terminal:
        terminal.wait_for("q quit")
        terminal.press("m", until="p practise")
        terminal.press("g", until="Any key goes back")
        terminal.press("x", until="This lost the game")
        terminal.press("p", until="Puzzle.")
        assert "Last card shuffled away" in terminal.text
