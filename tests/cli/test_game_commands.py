"""deal, show and apply, and the flags that they share with other commands."""

import json
import shutil
from pathlib import Path

import pytest

from crescent_cli import deal, load, loads
from crescent_cli.cli.inputs import load_game, overrides
from crescent_cli.formats.reading.deal_settings import DealFlags
from tests.helpers import DATA, run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.yaml").write_text("seed: 42\nmode: hard\nmoves: [14 6, QD f]  # mine\n")
    Path("more.yaml").write_text("- QC down\n")
    Path("two.yaml").write_text("seed: 1\n---\nseed: 42\n")


def position(*args, **options):
    result = run(*args, "--format", "json", **options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_deal_in_each_format():
    assert (
        position("deal", "--seed", "042", "--mode", "FACILE")
        == deal(42, mode="easy").position_json()
    )
    assert run("deal", "--seed", 42, "--format", "yaml").stdout == deal(42).to_yaml()
    assert run("deal", "--seed", 42, "-o", "-").stdout == deal(42).to_yaml()
    assert "96 cards left" in run("deal", "--seed", 42).stdout


def test_deal_names_the_seed_that_it_picked():
    result = run("deal", "--format", "yaml")
    assert f"seed {loads(result.stdout).seed}." in result.stderr


def test_output_replaces_a_file_only_with_force():
    assert run("deal", "--seed", 7, "-o", "game.yaml").exit_code == 2
    assert load("game.yaml").seed == "42"
    assert run("deal", "--seed", 7, "-o", "game.yaml", "--force").exit_code == 0
    assert load("game.yaml").seed == "7"


def test_show():
    assert position("show", "game.yaml", "--at", 1) == load("game.yaml").position_json(1)
    assert position("show", "-", input="seed: 42") == position("show", "two.yaml", "--game", 2)
    assert "QC 15 -> down" in run("show", "game.yaml").stdout
    assert "<svg" in run("show", "game.yaml", "--format", "svg").stdout


def test_at_stops_short_of_a_faulty_move():
    assert (
        position("show", "-", "--at", 1, input="seed: 42\nmoves: [QD f, 1 2]")["cards_left"] == 95
    )


def test_apply_plays_scripts_in_order_and_then_moves():
    assert position("apply", "game.yaml", "more.yaml", "-m", "QH f")["cards_left"] == 93
    assert position("apply", "more.yaml", "--seed", 42)["cards_left"] == 95
    assert position("apply", "two.yaml", "more.yaml", "--game", 2)["cards_left"] == 95
    assert position("apply", "game.yaml", "--at", 0, "-m", "shuffle")["cards_left"] == 96


def test_later_scripts_and_flags_fill_in_what_is_left_out():
    Path("deal.yaml").write_text("seed: ms32000\ndealer: pysol\nx-by: me\n")
    Path("empty.yaml").write_text("moves: []\n")
    text = run("apply", "empty.yaml", "deal.yaml", "--shuffles", 5, "-o", "-").stdout
    assert loads(text).start == deal("ms32000", dealer="pysol", shuffles=5).start
    assert "x-by: me" in text and "seed: ms32000" in text


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--seed", 7], "`--seed 7` contradicts `seed: 42`"),
        (["--shuffles", 9], "`--shuffles 9` contradicts `mode: hard`"),
        (["other.yaml"], "`seed: 7` contradicts `seed: 42` on line 1 of game.yaml"),
        (["more.yaml", "more.yaml"], "more.yaml:1:3: illegal-move: move 4"),
        (["-m", "shuffle", "-m", "1 2"], "illegal-move: move 4"),
    ],
)
def test_a_fault_is_reported_and_nothing_is_written(args, words):
    Path("other.yaml").write_text("seed: 7\n")
    before = Path("game.yaml").read_bytes()
    result = run("apply", "game.yaml", *args, "--in-place")
    assert (result.exit_code, result.stdout, Path("game.yaml").read_bytes()) == (1, "", before)
    assert words in result.stderr


def test_searching_commands_may_override_the_file():
    game = load_game("game.yaml", DealFlags(mode="easy", rules="transfer"), override=True)
    assert (game.start.shuffles_left, game.start.rules) == (9, "transfer")
    assert overrides(game) == ("--mode easy overrides the file's `mode: hard`",)
    assert loads(game.to_yaml()).start == game.start


def test_in_place_says_when_it_drops_expect():
    Path("game.yaml").write_text("seed: 42 # mine\nexpect: {cards_left: 96}\n")
    result = run("apply", "game.yaml", "-m", "QD f", "--in-place")
    text = Path("game.yaml").read_text()
    assert "`expect`" in result.stderr and "expect" not in text and "# mine" in text


def test_a_pysolfc_save_is_converted_and_never_written():
    save = Path(shutil.copyfile(DATA / "saves" / "3.6.1-midgame.pso", "save.pso"))
    before = save.read_bytes()
    for args in (["--in-place", "--force"], ["-o", save, "--force"]):
        assert run("apply", save, *args).exit_code == 2
    assert save.read_bytes() == before
    assert position("apply", save, "-o", "new.yaml") == position("show", "new.yaml")


@pytest.mark.parametrize(
    "line",
    [
        *("deal --seed -1", "deal --seed ms5", "deal --mode easy --shuffles 3", "deal --rules x"),
        *("deal -o no/folder.yaml", "deal -o . --force", "show", "show absent.yaml", "show ."),
        *("show two.yaml", "show two.yaml --game 3", "show game.yaml --game 2"),
        *("show game.yaml --at 3", "apply - --in-place", "apply game.yaml --in-place -o x"),
        *("apply more.yaml absent.yaml", "apply - -", "dael"),
    ],
)
def test_wrong_usage(line):
    result = run(*line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr


def test_a_fault_with_no_line_of_its_own_still_has_a_place():
    Path("cut.pso").write_bytes((DATA / "saves" / "3.6.1-won.pso").read_bytes()[:300])
    assert run("show", "cut.pso", "--game", 2).stderr.startswith("cut.pso:1:1: bad-file: ")
    failed = run("apply", "game.yaml", "-m", "{from: 15, to: down}", "-m", "3 3")
    assert failed.stderr.startswith("--move:2:1: illegal-move: move 4: ")
    games = json.loads(run("validate", "cut.pso", "absent", "--format", "json").stdout)["games"]
    assert [(p["line"], p["column"]) for game in games for p in game["problems"]] == [(1, 1)] * 2


@pytest.mark.parametrize(("cards_left", "kept"), [(95, False), (94, True)])
def test_an_earlier_script_can_outdate_expect(cards_left, kept):
    Path("last.yaml").write_text(f"seed: 42\nmoves: [QC f]\nexpect: {{cards_left: {cards_left}}}")
    result = run("apply", "game.yaml", "last.yaml", "-o", "out.yaml")
    assert ("expect" in Path("out.yaml").read_text(), "Dropped" in result.stderr) == (
        kept,
        not kept,
    )
    assert run("validate", "out.yaml").exit_code == 0


def test_what_a_write_leaves_out_is_named():
    assert (
        "Dropped 1 move after move 1." in run("apply", "game.yaml", "--at=1", "--in-place").stderr
    )
    result = run("apply", "-", "-o", "-", input="seed: 42\nmoves: [{from: 7, to: f, x-why: good}]")
    assert "Dropped the `x-` keys inside" in result.stderr


def test_the_daily_deal_goes_by_the_date_in_utc(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_767_225_599)
    assert position("deal", "--daily") == position("show", "--seed", 20251231)
    assert run("deal", "--daily", "--seed", 1).exit_code == 2


@pytest.mark.parametrize("flags", [(), ("--winnable", "--mode", "easy", "--count", 2)])
def test_a_name_that_ends_in_json_gets_json(flags):
    printed = run("deal", "--seed", 1, *flags, "-o", "w.json", "--format", "json").stdout
    with open("w.json") as file:
        written = json.load(file)
    games = written if flags else [written]
    for game, line in zip(games, map(json.loads, printed.splitlines()), strict=True):
        assert (line["seed"], line.get("grade")) == (str(game["seed"]), game.get("x-grade"))
        assert ("grade" in line) == bool(flags)


@pytest.mark.parametrize("command", ["apply", "solve"])
def test_writing_onto_the_input_says_which_moves_it_drops(command):
    Path("a.yaml").write_text("seed: 42\nmoves: [7 f, shuffle, shuffle]\n")
    assert "Dropped" not in run(command, "a.yaml", "--at=1", "-o", "b.yaml").stderr
    result = run(command, "a.yaml", "--at=1", "-o", "a.yaml", "--force")
    assert "Dropped 2 moves after move 1." in result.stderr
