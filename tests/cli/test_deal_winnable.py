import json

import pytest
import yaml

from crescent_cli import deal, load_all
from crescent_cli.cli import deal_winnable
from tests.helpers import run

WINNABLE = "deal", "--winnable", "--seed", 10


def test_each_deal_is_a_document_that_validates():
    printed = run(*WINNABLE, "--count", 3, "--solution").stdout
    documents = list(yaml.safe_load_all(printed))
    assert [(each["seed"], each["expect"]) for each in documents] == [
        (n, "won") for n in (10, 11, 12)
    ]
    assert run("validate", "--strict", "-", input=printed).exit_code == 0


def test_without_solution_nothing_is_given_away():
    document = yaml.safe_load(run(*WINNABLE, "--grade", "gentle").stdout)
    assert (document["x-grade"], document["moves"], "expect" in document) == ("gentle", [], False)


def test_a_file_gets_the_solution_and_the_screen_the_deal(tmp_path):
    path = tmp_path / "deals.yaml"
    printed = run(*WINNABLE, "--solution", "-o", path, "--format", "json").stdout
    assert json.loads(printed).items() > deal(10).position_json().items()
    assert [game.position().result for game in load_all(path)] == ["won"]
    assert run(*WINNABLE, "-o", path).exit_code == 2


def test_running_out_of_seeds_is_reported():
    result = run("deal", "--winnable", "--seed", 2**64 - 1, "--count", 2, "--effort", 1)
    assert result.exit_code == 3
    assert "of 2 winnable deals: the seeds ran out" in result.stderr


def test_a_grade_that_never_comes_is_explained(monkeypatch):
    monkeypatch.setattr("crescent_cli.analysis.winnable.PATIENCE", 3)
    monkeypatch.setattr(deal_winnable, "PATIENCE", 3)
    result = run(*WINNABLE, "--grade", "fiendish", "--mode", "easy")
    assert result.exit_code == 3
    assert "3 seeds in a row gave none; a deal grades easier" in result.stderr


def test_no_file_is_made_too_large_to_read(tmp_path, monkeypatch):
    monkeypatch.setattr(deal_winnable, "MAX_BYTES", 1000)
    result = run(*WINNABLE, "--count", 5, "-o", tmp_path / "deals.yaml")
    assert result.exit_code == 3
    assert len(list(load_all(tmp_path / "deals.yaml"))) == 2


@pytest.mark.parametrize(
    "flags",
    [
        ("--count", 2),
        ("--solution",),
        ("--grade", "fair"),
        ("--winnable", "--solution", "--format", "board"),
    ],
)
def test_flags_that_would_do_nothing_are_refused(flags):
    assert run("deal", *flags).exit_code == 2
