import json
import shutil

import pytest

from crescent_cli import Game, Position, deal, load
from crescent_cli.analysis.stats import stats
from tests.helpers import ROOT, run


def ending(*piles, moves=(), shuffles=0):
    """Only the last hearts of the up foundation are left."""
    top = "KQJT9"[sum(len(pile.split()) for pile in piles)]
    up, down = {"C": "K", "D": "K", "H": top, "S": "K"}, dict.fromkeys("CDHS", "A")
    piles = [*piles, *[""] * (16 - len(piles))]
    return Game(Position(piles, up=up, down=down, shuffles_left=shuffles), moves)


WON = ending("KH", moves=["KH -> up"])
STUCK = ending("KH QH", moves=["shuffle"], shuffles=1)
BACK_AND_FORTH = ending("TH KH QH", "JH")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, game, day=None, **record):
    if day:
        game = game.replace(own_keys={"x-played": {"date": f"2025-{day}T10:00:00Z", **record}})
    game.save(f"{name}.yaml")


def test_wins_streaks_and_help_follow_the_dates_not_the_names():
    save("f", WON, "01-01")
    save("e", WON, "01-02")
    save("d", WON, "01-03", hints=2)
    save("c", STUCK, "02-01")
    save("b", WON, "01-04", last="2025-02-02T10:00:00Z")
    save("a", deal(1, mode="easy").replace(own_keys={"x-grade": "tough"}), "02-03")
    save("undated", WON)
    record = stats(".").to_json()
    counts = {"games": 7, "won": 5, "clean": 3, "helped": 1, "lost": 1, "unfinished": 1}
    assert record.items() >= counts.items()
    assert record["streak"] == {"current": 1, "longest": 3}
    assert record["clean_streak"] == {"current": 1, "longest": 2}
    assert {month: each["won"] for month, each in record["by_month"].items()} == {
        "2025-01": 3,
        "2025-02": 1,
    }
    assert record["by_mode"]["easy"]["games"] == record["by_grade"]["tough"]["games"] == 1
    assert json.loads(run("stats", "--format", "json").stdout) == record
    text = run("stats").stdout
    assert "Wins: 3 clean, 1 with help and 1 with no record." in text
    assert "crescent play a.yaml" in text


def test_a_line_that_was_not_read_is_named(tmp_path):
    (tmp_path / "typed.txt").write_text("seed: 42\n7C -> 8C\nshufle now please\n")
    record = stats("typed.txt").to_json()
    assert (record["games"], record["skipped"]) == (1, [])
    assert [(each["path"], each["line"]) for each in record["notices"]] == [("typed.txt", 3)]
    assert "typed.txt: line 3 was passed over" in run("stats", "typed.txt").stdout


def test_a_game_with_moves_left_but_no_hope_is_lost():
    save("lost", BACK_AND_FORTH)
    save("open", ending("KH QH"))
    assert BACK_AND_FORTH.position().result == "playing"
    assert [game.outcome for game in stats(".").played] == ["lost", "unfinished"]


def test_the_grade_is_computed_where_the_file_has_none():
    banked = load(ROOT / "deals/bank/fiendish.yaml", game=1)
    save("plain", deal(banked.seed))
    assert list(stats(".").to_json()["by_grade"]) == ["fiendish"]


def test_copies_and_puzzles_are_left_out():
    save("game", WON, "01-01")
    shutil.copy("game.yaml", "copy.yaml")
    save("puzzle", WON, "01-02", puzzle=True)
    found = stats(".", "game.yaml")
    assert (found.games, found.won, found.puzzles) == (1, 1, 1)


def test_losses_name_the_move():
    save("shuffled", STUCK)
    save("open", ending("KH QH", moves=["QH -> up"]))
    losses = stats(".", losses=True).to_json()["losses"]
    assert (losses["by_cause"], losses["by_shuffle"]) == ({"shuffle": 1}, {"1": 1})
    assert "crescent analyze shuffled.yaml  # move 1: shuffle" in run("stats", "--losses").stdout


def test_a_faulty_game_is_skipped_aloud_and_its_neighbours_count(tmp_path):
    faults = "---\nsed: 1\n---\nseed: 1\nmoves: [1 -> 1]\n---\n"
    (tmp_path / "several.yaml").write_text(faults + WON.to_yaml())
    result = run("stats", "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["won"]) == (0, 1)
    assert result.stderr.count("warning") == 2


def test_nothing_to_count(tmp_path):
    assert run("stats").stdout.startswith("No games yet")
    assert run("stats", "missing").exit_code == 2
    (tmp_path / "other.yaml").write_text("jobs: []")
    assert run("stats").exit_code == 1
