import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from crescent_cli import load
from crescent_cli.session import adviser
from crescent_cli.web.server import LARGEST_BODY, listen, open_in_browser
from tests.web.client import Tab, play, request

QUEEN, EIGHT = "QD 7 -> down", "8C 6 -> 14"
COMMAND = [sys.executable, "-m", "crescent_cli", "play", "--web", "--no-browser"]


def saved(path="game.yaml"):
    return [str(move) for move in load(path).moves]


@contextmanager
def serving(folder, *arguments):
    command = [*COMMAND, *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.kill()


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
        (403, {"path": "/form", "body": "{}"}),
        (403, {"path": f"{path}form", "body": "{}", "Origin": "null"}),
        (405, {"path": f"{path}form"}),
        (400, {"path": f"{path}form", "body": "{}"}),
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
    position = {"op": "open", "up": {}, "down": {}, "shuffles_left": 3, "rules": "basic"}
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
                {"op": "puzzle", "theme": "../games"},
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
        assert words in tab.send(command)["reply"]["text"].lower()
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
    assert (state["name"], state["moves"], state["stale"]) == ("Seed 7", [], True)


def test_a_change_by_another_program_is_never_overwritten(start_server):
    tab = Tab(start_server().address)
    load("game.yaml").replace(moves=[EIGHT]).save()
    assert tab.send(play(QUEEN))["warning"]
    state = tab.send({"op": "save-copy"})
    assert (state["warning"], saved(), saved(state["path"])) == ("", [EIGHT], [QUEEN])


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
    assert (state["indicator"]["verdict"], state["moves"], saved()) == (None, [QUEEN], [QUEEN])


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 0), ("SIGKILL", -9)])
def test_the_command_prints_one_address_and_loses_nothing(tmp_path, ending, status):
    with serving(tmp_path, "--seed", "42", "--indicator") as (server, address):
        Tab(address).send(play(QUEEN))
        server.send_signal(getattr(signal, ending))
        assert (server.wait(20), server.stdout.read()) == (status, "")
    assert address.startswith("http://127.0.0.1:")
    assert saved(tmp_path / "crescent-42.yaml") == [QUEEN]


def test_a_port_in_use_is_a_clear_error_before_any_file_is_made(tmp_path):
    with listen() as taken:
        port = taken.getsockname()[1]
        command = [*COMMAND, "--port", str(port)]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, os.listdir(tmp_path)) == (2, [])
    assert f"port {port} is in use" in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_move_that_could_not_be_saved_is_saved_as_the_server_ends(tmp_path, ending):
    folder = tmp_path / "games"
    folder.mkdir()
    with serving(tmp_path, "--seed", "42", "-o", "games/game.yaml") as (server, address):
        folder.rename(tmp_path / "away")
        assert Tab(address).send(play(QUEEN))["warning"]
        (tmp_path / "away").rename(folder)
        server.send_signal(getattr(signal, ending))
        assert server.wait(20) == (0 if ending == "SIGINT" else -getattr(signal, ending))
    assert (os.listdir(folder), saved(folder / "game.yaml")) == (["game.yaml"], [QUEEN])


def test_saving_goes_on_after_the_file_is_renamed(tmp_path):
    (tmp_path / "g.yaml").write_text("seed: 1\n---\nseed: 42\n")
    with serving(tmp_path, "g.yaml", "--game", "2") as (_, address):
        (tmp_path / "g.yaml").rename(tmp_path / "h.yaml")
        tab = Tab(address)
        assert "saved afresh in g.yaml" in tab.send(play(QUEEN))["reply"]["file_news"]
        assert tab.send(play(EIGHT))["path"] == "g.yaml"
    assert saved(tmp_path / "g.yaml") == [QUEEN, EIGHT]


def test_idle_connections_do_not_shut_the_page_out(start_server):
    address = start_server().address
    with ExitStack() as idle:
        for _ in range(130):
            idle.enter_context(socket.create_connection(("127.0.0.1", urlsplit(address).port)))
        assert Tab(address).send(play(QUEEN))["moves"] == [QUEEN]


def test_it_serves_in_a_program_with_many_files_open(start_server):
    resource = pytest.importorskip("resource")
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < 1500:
        pytest.skip("this process may not open that many files")
    with ExitStack() as files:
        for _ in range(1100):
            files.enter_context(open(os.devnull))
        assert Tab(start_server().address).send(play(QUEEN))["moves"] == [QUEEN]


@pytest.mark.parametrize(("name", "is_opened"), [("/usr/bin/lynx", False), ("firefox", True)])
def test_a_text_browser_is_not_opened(monkeypatch, name, is_opened):
    opened = []
    monkeypatch.setattr("webbrowser.get", lambda: SimpleNamespace(name=name, open=opened.append))
    open_in_browser("an address")
    assert bool(opened) is is_opened
