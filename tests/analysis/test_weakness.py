import json
import shlex
from datetime import datetime, timedelta, timezone
from itertools import product
from math import comb

import pytest

from crescent_cli import Game, deal, load
from crescent_cli.analysis.pictures import picture_of
from crescent_cli.analysis.stats import Loss, PlayedGame, Stats, stats
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.analysis.weakness import trap_rows, weakness
from tests.helpers import run

LOSSES = {
    "b": Loss("pile", trap="blocked-pile"),
    "s": Loss("pile", trap="stranded-card"),
    "o": Loss("pile", trap="other"),
    "?": Loss("unknown"),
    ".": None,
}
FIRST_DAY = datetime(2025, 1, 1, tzinfo=timezone.utc)


def record(hard, easy="", *, is_dated=True):
    """A letter for each game, in order: what lost it, or a dot for a win."""
    games = []
    for day, letter in enumerate(hard + easy):
        outcome, mode = "won" if letter == "." else "lost", "hard" if day < len(hard) else "easy"
        date = FIRST_DAY + timedelta(day) if is_dated else None
        games.append(PlayedGame("", 1, outcome, mode, "fair", 9, 9, date, {}, LOSSES[letter]))
    return Stats(tuple(games), has_losses=True)


@pytest.mark.parametrize(
    ("games", "trap", "words"),
    [
        ("b.", "blocked-pile", "your one loss: Blocked pile."),
        ("bbsooo?.", "blocked-pile", "costs you most: Blocked pile, in 2 of 7 losses."),
        ("sbbs", "stranded-card", "Stranded card and Blocked pile, each in 2 of 4 losses."),
        ("bssb", "blocked-pile", "The latest was Blocked pile."),
    ],
)
def test_the_weakness_is_the_named_trap_that_lost_most(games, trap, words):
    found = weakness(record(games))
    assert (found.trap, found.sentences[-1]) == (trap, TRAPS[trap].check)
    assert words in " ".join(found.sentences)


def test_no_named_trap_is_no_weakness():
    assert weakness(record("o?.")) is None
    assert [(row.id, row.losses) for row in trap_rows(record("oobss?"))] == [
        ("stranded-card", 2),
        ("blocked-pile", 1),
        ("other", 2),
    ]


@pytest.mark.parametrize(
    ("games", "trend", "words"),
    [
        (record("bbbb.s.."), "better", "4 of your earlier 4 games, and 0 of the latest 4"),
        (record("b.....bbbb."), "worse", "0 of your earlier 5 games, and 4 of the latest 5"),
        (record("bbb....."), "unclear", "no clear trend: it lost 3 of your earlier 4"),
        (record("bbb..."), "unclear", "takes 8 dated games"),
        (record("bbbb....", is_dated=False), "unclear", "takes 8 dated games"),
        # A loss that was not pinned down may have been by the same trap.
        (record("bbbb????"), "unclear", "takes 8 dated games"),
        (record("bbbbbbbb", easy="........"), "unclear", "the mode and sight in which it struck"),
    ],
)
def test_a_trend_is_claimed_only_if_the_numbers_bear_it(games, trend, words):
    found = weakness(games)
    assert (found.trend, words in " ".join(found.sentences)) == (trend, True)


@pytest.mark.parametrize(("half", "rate"), [*product((4, 7, 15), (0.2, 0.5))])
def test_a_player_who_never_changes_is_seldom_told_otherwise(half, rate):
    fooled = 0
    for counts in product(range(half + 1), repeat=2):
        found = weakness(record("".join(("b" * n).ljust(half, ".") for n in counts)))
        if found and found.trend != "unclear":
            one, other = (comb(half, n) * rate**n * (1 - rate) ** (half - n) for n in counts)
            fooled += one * other
    assert 0 < fooled <= 1 / 20


def lost_by(trap):
    position, move, _, _ = picture_of(trap)
    return Game(position, [move])


@pytest.mark.parametrize(
    "names", [["a"], ["-my games/a", "-my games/b"], ["one/a", "two/b"], ["too-long" * 12]]
)
def test_the_commands_that_it_gives_drill_that_trap(tmp_path, monkeypatch, names):
    monkeypatch.chdir(tmp_path)
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        lost_by("stranded-card").save(tmp_path / f"{name}.yaml")
    found = json.loads(run("stats", "--losses", "--format", "json").stdout)
    assert found["losses"]["by_trap"] == {"stranded-card": len(names)}
    assert found["played"][0]["loss"]["trap"] == "stranded-card"
    *_, new, own = run("stats", "--losses").stdout.split("  crescent ")
    assert shlex.split(new, comments=True) == ["puzzle", "--theme", "stranded-card"]
    drill = run(*shlex.split(own.splitlines()[0], comments=True), "--format", "yaml").stdout
    (tmp_path / "drill.yaml").write_text(drill)
    assert load("drill.yaml").position() == lost_by("stranded-card").start
    # Nobody has tried it yet, and it is no game.
    assert (stats(".").games, stats(".").puzzles) == (len(names), 0)


def test_puzzles_count_once_each_by_their_trap(tmp_path):
    def save(name, day, theme, moves=(), **noted):
        played = {"date": f"2025-01-0{day}T10:00:00Z", "puzzle": True, "given": 3, **noted}
        keys = {"x-theme": theme, "x-played": played}
        deal(1).replace(moves=moves, own_keys=keys).save(tmp_path / f"{name}.yaml")

    save("clean", 1, "blocked-pile", solved=True)
    save("hinted", 2, "blocked-pile", solved=True, hints=1)
    save("failed", 3, "blocked-pile", failed=1)
    save("its branch", 3, "blocked-pile", ["shuffle"], failed=1, solved=True, after_loss=True)
    save("odd", 4, ["no", "trap"], failed=2)
    assert stats(tmp_path).to_json()["puzzles_by_trap"] == {
        "blocked-pile": {"tried": 3, "solved": 3, "clean": 1},
        "other": {"tried": 1, "solved": 0, "clean": 0},
    }
    text = " ".join(run("stats", tmp_path).stdout.split())
    assert "4 puzzles tried: 3 solved, 1 at the first try" in text
    assert "Blocked pile 3 of 3" in text
