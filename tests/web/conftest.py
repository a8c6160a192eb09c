import os
import queue
import shutil
import threading
from contextlib import ExitStack

import pytest

from crescent_cli import deal
from crescent_cli.web.page import game_page, replay_page
from crescent_cli.web.server import serve

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        reason = f"no browser to test the page in: none of {', '.join(BROWSERS)} is on PATH"
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(reason)
        pytest.skip(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def idle_tabs(browser):
    """Tabs with a mouse and with a touch screen. A new one costs more than most tests do."""
    return {False: [], True: []}


@pytest.fixture
def open_file(browser, idle_tabs):
    """Open a file or an address in a tab that shares nothing with the others.

    The test fails if it fetches anything from elsewhere, or if its script throws.
    """
    faults = []

    def open_file(path, fragment="", size=(1366, 768), touch=False, **media):
        url = path if isinstance(path, str) else path.as_uri()
        idle = idle_tabs[touch]
        # Painting in software is slow, and no test looks at pixels.
        screen = {"has_touch": touch, "is_mobile": touch, "device_scale_factor": 0.25}
        tab = idle.pop() if idle else browser.new_page(**screen)
        cleanups.callback(put_away, tab, idle)
        for event, listener in [
            ("pageerror", lambda error: faults.append(error)),
            ("request", lambda request: request.url.startswith(url) or faults.append(request)),
        ]:
            tab.on(event, listener)
            cleanups.callback(tab.remove_listener, event, listener)
        tab.set_viewport_size({"width": size[0], "height": size[1]})
        tab.emulate_media(**{"reduced_motion": "reduce", "color_scheme": "light", **media})
        tab.goto(url + fragment)
        return tab

    with ExitStack() as cleanups:
        yield open_file
    assert faults == []


def put_away(tab, idle):
    if not tab.is_closed():
        tab.evaluate("localStorage.clear(); sessionStorage.clear()")
        tab.goto("about:blank")
        idle.append(tab)


@pytest.fixture
def open_replay(open_file, tmp_path):
    def open_replay(start, moves, page_options=None, **settings):
        path = tmp_path / "replay.html"
        path.write_text(replay_page(start, moves, **(page_options or {})), encoding="utf-8")
        return open_file(path, **settings)

    return open_replay


@pytest.fixture
def open_game(open_file, tmp_path):
    def open_game(game, page_options=None, **settings):
        path = tmp_path / "game.html"
        path.write_text(game_page(game, **(page_options or {})), encoding="utf-8")
        return open_file(path, **settings)

    return open_game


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
