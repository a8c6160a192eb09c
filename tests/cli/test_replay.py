import json
import re
import subprocess
import sys
from collections import Counter

import pytest

from crescent_cli import load
from tests.boards import WON, cards_in, cards_of
from tests.helpers import DATA, run
from tests.session.sessions import ANNOTATED

FAULTY = "seed: 3\nmoves:\n  - QS down\n  - TC 4\n  - shuffle\n"


def numbers(result):
    return [int(number) for number in re.findall(r"^Move (\d+)", result.stdout, re.MULTILINE)]


def test_in_a_pipe_every_position_is_printed():
    game, result = load(WON), run("replay", WON, env={"COLUMNS": "80"})
    assert (result.exit_code, numbers(result)) == (0, list(range(game.move_count + 1)))
    assert "\x1b" not in result.stdout
    boards = re.split(r"^Move .*", result.stdout, flags=re.MULTILINE)[1:]
    for number, text in enumerate(boards):
        assert Counter(cards_in(text)) == cards_of(game.position(number))


def test_from_and_to_bound_the_replay():
    assert numbers(run("replay", WON, "--from", 5, "--to", 7)) == [5, 6, 7]
    last = load(WON).move_count
    assert numbers(run("replay", WON, "--from", last, "--to", 10**30)) == [last]


def test_delay_pauses_between_printed_boards(monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    run("replay", WON, "--to", 2, "--delay", 0.25)
    assert pauses == [0.25, 0.25]


def test_it_stops_at_a_faulty_move_unless_that_is_out_of_range():
    result = run("replay", "-", input=FAULTY)
    assert (result.exit_code, numbers(result)) == (1, [0, 1])
    assert result.stderr.startswith("<stdin>:4:5: illegal-move:")
    assert run("replay", "-", "--to", 1, input=FAULTY).exit_code == 0
    assert run("replay", "-", "--from", 3, input=FAULTY).exit_code == 1


@pytest.mark.parametrize(
    "flags",
    [
        "--from 9 --to 8",
        "--from 9999",
        "--delay -1",
        "--delay nan",
        "--html - --delay 1",
        "--html - --format json",
    ],
)
def test_wrong_usage(flags):
    result = run("replay", WON, *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")


def test_html_writes_a_page_and_replaces_one_only_with_force(tmp_path):
    page = tmp_path / "game.html"
    assert run("replay", WON, "--html", page).exit_code == 0
    first = page.read_text(encoding="utf-8")
    assert load(WON).title in first
    assert run("replay", "-", "--html", page, input=FAULTY).exit_code == 2
    assert page.read_text(encoding="utf-8") == first
    assert run("replay", "-", "--html", page, "--force", input=FAULTY).exit_code == 1
    assert "Move 2 is faulty: TC cannot go on JH" in page.read_text(encoding="utf-8")


def test_a_pysol_save_replays_to_its_win():
    result = run("replay", DATA / "saves" / "3.6.1-won.pso", env={"COLUMNS": "132"})
    assert "0 cards left" in re.findall(r"^Move .*", result.stdout, re.MULTILINE)[-1]


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, "-m", "crescent_cli", "replay", WON]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_page_never_replaces_its_own_game(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text("seed: 3\n")
    assert run("replay", game, "--html", game, "--force").exit_code == 2
    assert game.read_text() == "seed: 3\n"


def test_json_has_a_line_for_each_position_up_to_a_faulty_move():
    game, result = load(WON), run("replay", WON, "--from", 5, "--to", 7, "--format", "json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert lines == [
        {"number": at, "move": str(game.moves[at - 1]), **game.position_json(at)}
        for at in (5, 6, 7)
    ]
    result = run("replay", "-", "--format", "json", input=FAULTY)
    moves = [json.loads(line)["move"] for line in result.stdout.splitlines()]
    assert (result.exit_code, moves) == (1, [None, "QS 2 -> down"])


def test_printed_boards_have_their_notes():
    text = run("replay", "-", input=ANNOTATED).stdout
    assert "shuffle ??\nToo [red]early\\x1b[2J.\nInstead: TC 3 -> 6\n" in text
