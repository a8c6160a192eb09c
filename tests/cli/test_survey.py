import json
import sys

import pytest

from crescent_cli import __version__
from crescent_cli.terminal.activity import duration
from tests.helpers import run

SURVEY = "survey", "--seeds", "1-4", "--effort", 2000


def test_json_has_each_count_with_its_bounds():
    found = json.loads(run(*SURVEY, "--shuffles", "9, 2-3", "--format", "json").stdout)
    terms = {"dealer": "crescent", "rules": "basic", "effort": 2000, "version": __version__}
    assert found.items() >= terms.items()
    assert [each["shuffles"] for each in found["results"]] == [2, 3, 9]
    for each in found["results"]:
        assert each["deals"] == each["winnable"] + each["unwinnable"] + each["unknown"] == 4
        assert each["low"] <= each["winnable"] / 4 <= each["high"]


@pytest.mark.parametrize("columns", [40, 80])
def test_the_table_states_its_terms_and_fits(columns):
    result = run(*SURVEY, "--mode", "easy", "--rules", "transfer", env={"COLUMNS": str(columns)})
    assert "Seeds 1 to 4, transfer rules" in result.stdout
    assert "% to 100.0%" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= columns
    assert not result.stderr


def test_lists_of_seeds_and_of_rules():
    flags = "--seeds", "3,17,40-42", "--rules", "transfer,basic"
    found = json.loads(run(*SURVEY, *flags, "--format", "json").stdout)
    assert (found["first_seed"], found["last_seed"], found["rules"]) == ("3", "42", "transfer")
    assert [(each["rules"], each["deals"]) for each in found["results"]] == [
        ("transfer", 5),
        ("basic", 5),
    ]
    assert "5 of seeds 3 to 42, transfer and basic rules" in run(*SURVEY, *flags).stdout


def test_lines_can_go_to_standard_output():
    result = run(*SURVEY, "-o", "-")
    assert {json.loads(line)["seed"] for line in result.stdout.splitlines()} == set("1234")
    assert "share winnable" in result.stderr


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (("--seeds", "5-1"), "is above the last"),
        (("--seeds", "-1-5"), "from 0 to 18446744073709551615"),
        (("--seeds", "1-"), "not a range"),
        (("--seeds", "1-10,000"), "commas separate seeds"),
        (("--seeds", "3,,4"), "not a seed"),
        (("--rules", "basic,pysl"), "did you mean `pysol`"),
        (("--shuffles", "3,100"), "0 to 99"),
        (("--shuffles", "3,6", "--mode", "hard"), "contradicts"),
        (("--jobs", 2, "--scheduler", "127.0.0.1:0"), "has its own workers"),
        (("--plot", "rates.doc"), "must end in .png, .svg or .pdf"),
        (("--plot", "absent/rates.png"), "folder does not exist"),
        (("--plot", "a.png", "-o", "a.png"), "the same file"),
        (("-o", "."), "directory"),
    ],
)
def test_wrong_usage(flags, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*SURVEY, *flags)
    assert result.exit_code == 2
    assert reason in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("library", "extra", "flags"),
    [
        ("matplotlib", "plot", ("--plot", "a.png")),
        ("distributed", "dask", ("--scheduler", "127.0.0.1:0")),
    ],
)
def test_a_missing_extra_is_named_before_any_work(library, extra, flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, library, None)
    result = run(*SURVEY, "-o", "deals.jsonl", *flags)
    assert result.exit_code == 2
    assert f"`{extra}` extra" in result.stderr
    assert f" {library}`" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "opening"), [("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_a_plot_replaces_a_plot_and_nothing_else(name, opening, tmp_path):
    pytest.importorskip("matplotlib", reason="needs the plot extra")
    path, pictures = tmp_path / name, []
    for shuffles in ("9", "3,9"):
        assert run(*SURVEY, "--shuffles", shuffles, "--plot", path).exit_code == 0
        pictures.append(path.read_bytes())
    assert pictures[0] != pictures[1]
    assert pictures[1].startswith(opening)
    path.write_text("a holiday snap")
    assert run(*SURVEY, "--plot", path).exit_code == 2
    assert path.read_text() == "a holiday snap"


def test_time_left_is_written_for_people():
    assert [duration(each) for each in (5.4, 754, 7265, 1e7)] == [
        "0:05",
        "12:34",
        "2:01:05",
        "115 days",
    ]
