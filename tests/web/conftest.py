import queue
import threading

import pytest

from crescent_cli import deal
from crescent_cli.web.server import serve
from tests.render.web.conftest import browser, idle_tabs, open_file  # noqa: F401


class Server:
    """`serve` in a thread, on a game that is saved in the current folder."""

    def __init__(self, game, **options):
        self._stop, addresses = threading.Event(), queue.Queue()
        options |= {"open_browser": False, "announce": addresses.put, "stop": self._stop}
        self._thread = threading.Thread(target=serve, args=[game, "game.yaml"], kwargs=options)
        self._thread.start()
        self.address = addresses.get(timeout=20)

    def stop(self):
        self._stop.set()
        self._thread.join()


@pytest.fixture
def start_server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    servers = []

    def start_server(game=None, **options):
        servers.append(Server(game or deal(42), **options))
        return servers[-1]

    yield start_server
    for server in servers:
        server.stop()
