import os
import re
import signal
import subprocess
import sys
import threading
from typing import get_args
from urllib.parse import urlsplit

import pytest

from crescent_cli import load
from crescent_cli.session import adviser, events
from crescent_cli.web.application import LARGEST_BODY
from crescent_cli.web.linker import linked
from crescent_cli.web.server import listen
from tests.web.client import Tab, play, request

QUEEN, EIGHT = "QD 7 -> down", "8C 6 -> 14"
COMMAND = [sys.executable, "-m", "crescent_cli", "play", "--web", "--no-browser"]


def saved(path="game.yaml"):
    return [str(move) for move in load(path).moves]


def test_only_our_own_page_with_the_secret_is_answered(start_server):
    address = start_server().address
    tab, path, port = Tab(address), urlsplit(address).path, urlsplit(address).port
    move, sync = tab.body(play(QUEEN)), f"{path}sync"
    for status, arguments in [
        (403, {"path": "/"}),
        (403, {"path": "/sync", "body": move}),
        (403, {"path": f"{path[:-2]}/sync", "body": move}),
        (403, {"path": "/%C3%A9/"}),
        (403, {"Host": f"example.invalid:{port}"}),
        (403, {"Host": "127.0.0.1"}),
        (403, {"path": sync, "body": move, "Origin": "http://example.invalid"}),
        (403, {"path": sync, "body": move, "Origin": "null"}),
        (403, {"path": sync, "body": move, "Origin": f"http://127.0.0.1:{port + 1}"}),
        (404, {"path": f"{path}game.yaml"}),
        (404, {"path": f"{path}../game.yaml"}),
        (405, {"path": sync}),
        (415, {"path": sync, "body": move, "Content_Type": "text/plain"}),
        (413, {"path": sync, "body": "", "Content_Length": str(LARGEST_BODY + 1)}),
    ]:
        answer = request(address, **arguments)
        assert (answer[0], path in answer[1]) == (status, False), arguments
    assert saved() == []
    status, _, headers = request(address, Origin=f"http://127.0.0.1:{port}")
    assert (status, "default-src 'none'" in headers["Content-Security-Policy"]) == (200, True)


def test_it_listens_on_this_machine_alone():
    with listen() as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_nonsense_is_refused_and_changes_nothing(start_server):
    tab = Tab(start_server().address)
    position = {"op": "open", "up": {}, "down": {}, "shuffles": 3, "rules": "basic"}
    for body in [
        *("", "{", "[]", "[" * 50_000, b"\xff", '{"tab": 1}', "9" * 5000),
        tab.body(*[{"op": "undo"}] * 51),
        *(
            tab.body(command)
            for command in (
                "undo",
                {"op": "save", "path": "elsewhere.yaml"},
                {"op": ["play"]},
                play(7),
                play("8C " * 100),
                {"op": "indicator", "on": 1},
                {"op": "new", "grade": "silly"},
                {"op": "take-over", "moves": [[]]},
                {**position, "tableau": [[7]]},
            )
        ),
    ]:
        assert request(tab.address, body=body)[0] == 400, body[:200]
    for command, words in [
        (play("8C 6 -> 7"), "piles build in the same suit"),
        (play("\ud800<b>"), "is not a move"),
        ({"op": "new", "seed": "../x"}, "seed"),
        ({"op": "new", "rules": "basic+free-base"}, "free-base"),
        ({"op": "puzzle", "seed": "-1"}, "seed"),
        ({"op": "take-over", "moves": ["3 -> 3"]}, "already on pile 3"),
        ({**position, "tableau": [["KS"]] * 16}, "not two decks"),
    ]:
        assert words in tab.send(command)["news"]["text"]
    assert (os.listdir(), saved()) == (["game.yaml"], [])


def test_a_tab_that_is_behind_is_refused_and_a_repeat_counts_once(start_server):
    address = start_server().address
    one, other = Tab(address, "one"), Tab(address, "other")
    again, further = (
        one.body(play("shuffle")),
        one.body(play("shuffle"), {"op": "undo"}, play(QUEEN)),
    )
    one.send(play("shuffle"))
    request(one.address, body=again)
    assert saved() == ["shuffle"]
    request(one.address, body=further)
    assert other.send(play(EIGHT))["stale"] and saved() == [QUEEN]
    assert other.send(play(EIGHT))["moves"] == saved() == [QUEEN, EIGHT]


def test_a_move_meant_for_the_last_game_is_not_made_in_the_next(start_server):
    tab = Tab(start_server().address)
    state = tab.send({"op": "new", "seed": "7"}, play("shuffle"))
    assert (state["seed"], state["moves"], state["stale"]) == ("7", [], True)


def test_a_change_by_another_program_is_never_overwritten(start_server):
    tab = Tab(start_server().address)
    load("game.yaml").replace(moves=[EIGHT]).save()
    assert tab.send(play(QUEEN))["failure"]
    state = tab.send({"op": "save-copy"})
    assert (state["failure"], saved(), saved(state["path"])) == (None, [EIGHT], [QUEEN])


def test_a_move_is_saved_and_answered_while_the_solver_is_busy(start_server, monkeypatch):
    searching, done = threading.Event(), threading.Event()
    search = adviser.hint

    def slow(*arguments, **keywords):
        searching.set()
        done.wait(20)
        return search(*arguments, **keywords)

    monkeypatch.setattr(adviser, "hint", slow)
    tab = Tab(start_server(indicator=True).address)
    assert searching.wait(20)
    state = tab.send(play(QUEEN))
    done.set()
    assert (state["outlook"], state["moves"], saved()) == (None, [QUEEN], [QUEEN])


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 0), ("SIGKILL", -9)])
def test_the_command_prints_one_address_and_loses_nothing(tmp_path, ending, status):
    with subprocess.Popen(
        [*COMMAND, "--seed", "42", "--indicator"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            address = server.stdout.readline().strip()
            Tab(address).send(play(QUEEN))
            server.send_signal(getattr(signal, ending))
            assert (server.wait(20), server.stdout.read()) == (status, "")
        finally:
            server.kill()
    assert address.startswith("http://127.0.0.1:")
    assert saved(tmp_path / "crescent-42.yaml") == [QUEEN]


def test_a_port_in_use_is_a_clear_error_before_any_file_is_made(tmp_path):
    with listen() as taken:
        port = taken.getsockname()[1]
        command = [*COMMAND, "--port", str(port)]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, os.listdir(tmp_path)) == (2, [])
    assert f"port {port} is in use" in ran.stderr


def test_the_page_has_words_for_all_that_the_session_declines():
    script = linked("live.js")
    for why in get_args(events.Obstacle):
        assert re.search(f'^  "?{why}"?:', script, re.MULTILINE), why
