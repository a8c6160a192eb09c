import json
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crescent_cli import deal, load
from crescent_cli.formats.writing.fmt import format_files
from tests.helpers import ROOT, run

PILES = [" ".join(pile) for pile in deal(42).start.tableau]
OTHERS = "".join(f"  - {pile}\n" for pile in PILES[2:])
END = 'tableau: [KC, "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]\nshuffles: 0\n'


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "# a\r\nSeed: 042\r\nmoves:\r\n- 7 f   # b\r\n\r\n- '4>f'\r\n",
            "# a\r\nSeed: 042\r\nmoves:\r\n- QD 7 -> down   # b\r\n\r\n- 'QS 4 -> down'\r\n",
        ),
        (
            "seed: 42\nmoves:\n  - from: 7  # a\n    to: f  # b\n  - {card: qc, to: f}\n  - 4: f\n",
            "seed: 42\nmoves:\n  - QD 7 -> down  # a\n    # b\n"
            "  - QC 15 -> down\n  - QS 4 -> down\n",
        ),
        (
            "format: 1\nseed: 42\nmoves: [1. 7 f! (yes), {from: 15, x-a: 1, to: f}]",
            'format: 2\nseed: 42\nmoves: [{move: QD 7 -> down, mark: "!", note: "yes"}, '
            "{move: QC 15 -> down, x-a: 1}]",
        ),
        (
            "seed: 42\nmoves:\n- from: 7\n  to: f\n  variations: [[{move: 4 f, mark: '?'}]]\n",
            "seed: 42\nmoves:\n- move: QD 7 -> down\n"
            "  variations: [[{move: QS 4 -> down, mark: '?'}]]\n",
        ),
        (
            "seed: 42\nmoves: [7 f, 1-2, redeal]\nexpect: {illegal_move: 2, legal: [4 f, 3-3]}",
            "seed: 42\nmoves: [QD 7 -> down, 1 -> 2, shuffle]\n"
            "expect: {illegal_move: 2, legal: [QS 4 -> down, 3 -> 3]}",
        ),
        (
            f"tableau:\n  - 10♠, ac 7s 4h 9c 5c # a\n"
            f"  - [6d, 6C, 7H, 5H, 7D, six of hearts]\n{OTHERS}",
            f"tableau:\n  - {PILES[0]} # a\n  - [6D, 6C, 7H, 5H, 7D, 6H]\n{OTHERS}",
        ),
        (
            END + "up: {clubs: dame, d: k, H: K, S: K}\ndown: 1♣ ad ah as\n",
            END + "up: {C: Q, D: K, H: K, S: K}\ndown: AC AD AH AS\n",
        ),
        (
            '{"seed": 42, "moves": [{"from": 7, "to": "f"}], "x-a": "\\ud83c\\udf89"}\n'
            '{"seed": 42, "moves": ["4 f?"]}',
            '{"seed": 42, "moves": ["QD 7 -> down"], "x-a": "\\ud83c\\udf89"}\n'
            '{"seed": 42, "moves": [{"move": "QS 4 -> down", "mark": "?"}]}',
        ),
        (
            "- 7c 8c\n- 3:7\n---\nseed: 42\nmoves: [7 f]\n",
            "- 7C -> 8C\n- 3 -> 7\n---\nseed: 42\nmoves: [QD 7 -> down]\n",
        ),
        (
            "seed: 42\nmoves:\n- 7 f (idea: free the 8)\n- 15: f (good one)\n",
            'seed: 42\nmoves:\n- {move: QD 7 -> down, note: "idea: free the 8"}\n'
            "- {move: QC 15 -> down, note: good one}\n",
        ),
        (
            "seed: 42\nexpect:\n  legal: [7 f (the queen), qc f!]\n",
            'seed: 42\nexpect:\n  legal: ["QD 7 -> down (the queen)", "QC 15 -> down!"]\n',
        ),
        ("seed: 42\n1. 7 f! # a\n2. 4 f\n", "seed: 42\n1. QD 7 -> down! # a\n2. QS 4 -> down\n"),
        (
            "seed: 42\nx-a: &a [7 f]\nmoves: &b\n- *a\n- &c 4 f\n",
            "seed: 42\nx-a: &a [7 f]\nmoves: &b\n- *a\n- &c QS 4 -> down\n",
        ),
    ],
)
def test_only_moves_and_cards_change_and_only_once(before, after):
    path = Path("game.yaml")
    path.write_bytes(before.encode())
    [result] = format_files(path)
    assert (result.problems, path.read_bytes().decode()) == ((), after)
    assert not format_files(path)[0].changed


def test_every_readable_case_stays_the_same_game():
    for case in (ROOT / "tests/data/cases/readable").iterdir():
        Path("game.yaml").write_bytes(case.read_bytes())
        assert format_files("game.yaml")[0].problems == ()
        assert load("game.yaml") == load(case) and not format_files("game.yaml")[0].changed


def test_check_and_diff_write_nothing():
    Path("games").mkdir()
    Path("games/a.yaml").write_text(typed := "seed: 42\nmoves:\n- 7 f\n")
    assert run("fmt", "--check", "games").exit_code == 1
    shown = run("fmt", "--diff", "games")
    assert shown.exit_code == 0 and shown.stdout.endswith("-- 7 f\n+- QD 7 -> down\n")
    assert Path("games/a.yaml").read_text() == typed
    assert "1 of 1 file changed" in run("fmt", "games").stderr
    assert run("fmt", "--check", "games").exit_code == 0
    assert run("fmt", "-", "--seed", 42, input="[7 f]").stdout == "[QD 7 -> down]"
    assert run("fmt", "absent.yaml").exit_code == 2


def test_a_faulty_game_is_reported_and_left_as_it_is():
    Path("a.yaml").write_text("seed: 42\nmoves: [7 f, 1 1]\n---\nseed: 42\nmoves: [7 f]\n")
    result = run("fmt", "a.yaml")
    assert result.exit_code == 1 and "a.yaml:2:14: illegal-move" in result.stderr
    assert Path("a.yaml").read_text().endswith("1 1]\n---\nseed: 42\nmoves: [QD 7 -> down]\n")


def test_json_games_in_a_folder_get_a_notice_or_are_included():
    Path("good.yaml").write_text("seed: 1")
    Path("._good.yaml").write_bytes(b"\0\5\26\7")
    Path("package.json").write_text('{"name": "mine"}')
    assert run("validate", ".").stderr == ""
    Path("bad.json").write_text(json.dumps({"seed": 1, "moves": ["1 1"]}))
    result = run("validate", "--strict", ".")
    assert result.exit_code == 0 and "bad.json: --include '*.json' takes" in result.stderr
    assert run("validate", ".", "--include", "b*.json").exit_code == 1


@pytest.mark.parametrize("command", ["validate", "fmt"])
def test_as_a_hook(command):
    Path("-x.yaml").write_text("seed: 1")
    Path("package.json").write_text('{"name": "mine"}')
    Path("bad.json").write_text(json.dumps({"seed": 1, "moves": ["1 1"]}))
    Path("training.json").write_text('{"seed": 42, "lr": 0.1}')
    Path("typo.json").write_text('{"seed": 42, "mvoes": []}')
    assert run(command, "--hook", "-x.yaml", "package.json", "training.json").exit_code == 0
    for text in ('{"seed": -1, "shuffle": true}', '{"seed": 42, "mode": "train"}'):
        Path("training.json").write_text(text)
        assert run(command, "--hook", "training.json").exit_code == 0
    assert run(command, "--hook", "typo.json").exit_code == 1
    assert run(command, "--hook", "-x.yaml", "bad.json").exit_code == 1
    assert run(command, "--hook", "--exclude", "bad*", "bad.json").exit_code == 0
    assert run(command, "--exclude", "bad*", "bad.json").exit_code == 2


SHAPES = [
    *("{0} f{1}", "{0}: f{1}", "'{0} > f{1}'", "move: {0} f{1}", "move:\n    {0}: f{1}"),
    *("from: {0} # a\n  to: f{1}", "to: f{1}\n  x-a: 1\n  from: {0}", "{0}: f{1}\n  note: mine"),
    "move: {0} f{1}\n  variations:\n  - - 14: 6{1}",
]
REMARKS = ["", "!", " (good one)", "?! [so (so)]", " {1. 14 6}", " # b"]
ITEMS = st.tuples(st.sampled_from(SHAPES), st.sampled_from(REMARKS)).filter(
    lambda item: not (item[0][0] == "'" and "#" in item[1])
)


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(ITEMS, min_size=1, max_size=3))
def test_fmt_keeps_the_game_and_changes_nothing_the_second_time(items):
    piles = zip((7, 15, 4), items, strict=False)
    moves = "".join(f"- {shape.format(pile, remark)}\n" for pile, (shape, remark) in piles)
    path = Path("game.yaml")
    path.write_text(text := f"seed: 42\nmoves:\n{moves}")
    before = load(path)
    assert format_files(path)[0].problems == ()
    assert load(path) == before and path.read_text().count("#") == text.count("#")
    assert not format_files(path)[0].changed


@pytest.mark.skipif(not shutil.which("patch"), reason="there is no `patch`")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_diff_is_a_patch(encoding, newline):
    path = Path("my game.yaml")
    path.write_text("seed: 42 # Noël\nmoves:\n- 7 f\n", encoding, newline=newline)
    wanted = format_files(path, check=True)[0].after
    subprocess.run(["patch", "-sp0"], input=run("fmt", "--diff", path).stdout_bytes, check=True)
    assert path.read_bytes() == wanted != b""
