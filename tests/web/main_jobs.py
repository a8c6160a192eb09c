"""The pages' main jobs in Chromium, Firefox and WebKit. Only `make test-browsers` runs these."""

import os
import shutil
from glob import glob

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from crescent_cli import SHUFFLE, Move, deal, game_page, load, puzzle
from tests.web import gestures
from tests.web.games import ROOT, visible_cards
from tests.web.reading import OUT_OF_VIEW, READ_BOARD

QUEEN = Move("QD", 7, "down")
LOST = load(ROOT / "deals/lost.yaml")


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail(f"{names[0]} is not on PATH: docs/contributing.md lists what to install")
    return path


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "google-chrome")
    for flag in ("headless", "disable-gpu", "disable-quic", "disable-component-update"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Window:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def wait(self, condition, what):
        WebDriverWait(self.driver, 30, 0.1).until(lambda _: condition(), what)

    def shows(self, selector, text):
        self.wait(lambda: text in self.find(selector).text, f"{selector} never said {text}")

    def shows_position(self, position):
        self.wait(lambda: self.evaluate(READ_BOARD) == visible_cards(position), "other cards")
        self.wait(lambda: not self.evaluate("() => document.getAnimations().length"), "moving")

    def click(self, selector):
        self.find(selector).click()

    def take_offer(self, label):
        self.shows("#offers", label)
        self.driver.find_element("xpath", f"//*[@id='offers']/*[.='{label}']").click()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def make(self, move):
        if move == SHUFFLE:
            return self.type("s")
        (x, y), (end_x, end_y) = gestures.ends(self, move)
        actions = webdriver.ActionChains(self.driver, duration=50)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(x, y).pointer_down()
        mouse.move_to_location((x + end_x) / 2, (y + end_y) / 2)
        mouse.move_to_location(end_x, end_y).pointer_up()
        actions.perform()


@pytest.fixture(scope="module", params=[chromium, firefox, webkit])
def window(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield Window(driver)


def test_a_game_is_played_advised_and_saved(window, start_server):
    game = deal(42)
    window.driver.get(start_server(game).address)
    window.shows_position(game.start)
    assert window.evaluate(OUT_OF_VIEW) == []
    window.make(QUEEN)
    window.shows_position(game.followed_by([QUEEN]).position())
    window.type("su")
    window.shows("#words", "Took back")
    window.click("#hint")
    window.take_offer("Play it")
    window.wait(lambda: load("game.yaml").move_count == 2, "the hint was not saved")
    window.driver.refresh()
    window.shows_position(load("game.yaml").position())


def test_a_loss_is_reviewed_and_retried(window, start_server):
    window.driver.get(start_server(LOST, indicator=True).address)
    window.take_offer("Review")
    window.shows("#words", "This lost the game")
    window.take_offer("Retry")
    window.shows_position(LOST.position(42))
    window.make(LOST.moves[42])
    window.shows("#words", "That loses")
    window.shows("#indicator", "Lost")
    assert load("game.yaml").moves == LOST.moves


def test_a_puzzle_is_chosen_and_solved(window, start_server):
    window.driver.get(start_server().address)
    for selector in ("#new-game", "[value=puzzle]", "[value=seed]"):
        window.click(selector)
    window.find("#seed").send_keys("7\ue007")
    position = puzzle(7).position
    for move in puzzle(7).solution:
        window.shows_position(position)
        window.make(position.play(move))
    window.shows("#words", "Solved")


def test_a_position_is_typed_in(window, start_server):
    start = deal(42).start
    window.driver.get(start_server(deal(1)).address)
    window.click("#edit")
    window.type("".join(" ".join(pile).lower() + "\ue007" for pile in start.tableau))
    window.shows_position(start)
    window.click("#ask")
    window.shows("#words", "wins in")
    assert load("crescent-game.yaml").start == start


def test_a_page_is_studied_and_played_on(window, tmp_path):
    path = tmp_path / "lost.html"
    path.write_text(game_page(LOST), encoding="utf-8")
    window.driver.get(path.as_uri())
    window.type("m")
    window.shows("#words", "This lost the game")
    window.click("#back")
    window.shows_position(LOST.position(42))
    window.click("#take-over")
    window.make(Move("QS", 3, 7))
    played = LOST.up_to(42).followed_by(["QS 3 -> 7"]).position()
    window.shows_position(played)
    window.driver.refresh()
    window.shows_position(played)
