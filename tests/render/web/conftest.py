import os
import shutil

import pytest

from crescent_cli.render.web.page import game_page, replay_page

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


@pytest.fixture
def open_file(browser):
    """Open a file or an address in a new tab.

    The test fails if it fetches anything from elsewhere, or if its script throws.
    """
    tabs, faults = [], []

    def open_file(path, fragment="", size=(1366, 768), **settings):
        url = path if isinstance(path, str) else path.as_uri()
        settings.setdefault("reduced_motion", "reduce")
        tab = browser.new_page(viewport={"width": size[0], "height": size[1]}, **settings)
        tab.on("pageerror", faults.append)
        tab.on("request", lambda request: request.url.startswith(url) or faults.append(request))
        tab.set_default_timeout(20_000)
        tabs.append(tab)
        tab.goto(url + fragment)
        return tab

    yield open_file
    for tab in tabs:
        tab.close()
    assert faults == []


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
