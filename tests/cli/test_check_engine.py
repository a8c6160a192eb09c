import json
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rich.text import Text

from crescent_cli.terminal.engine_check import check_view
from tests.helpers import ROOT, run
from tests.programs.engines import checked, planted

PYTHON = ["--", sys.executable, ROOT / "examples/adapter.py"]
NODE = ["--", "node", ROOT / "examples/adapter.mjs"]
REFUSER = ["--", sys.executable, "-S", "-c", """print('{"id": 1, "error": {"code": "<no>"}}')"""]


def test_the_python_example_agrees():
    result = run("check-engine", "--games", 0, "--rules", "pysol+reverse", *PYTHON)
    assert result.exit_code == 0
    assert result.stdout.startswith("The program agrees with the rules `basic+to-twin+")


@pytest.mark.skipif(not shutil.which("node"), reason="there is no node")
def test_the_javascript_example_plays_basic_and_no_other_rules(tmp_path):
    file = tmp_path / "bug.yaml"
    result = run("check-engine", "--games", 0, "--rules", "transfer", "-o", file, *NODE)
    assert result.exit_code == 1
    assert "Its legal moves leave out" in result.stdout
    assert "add --rules basic." in result.stdout
    assert "king to ace" in result.stdout
    assert run("validate", "--strict", file).exit_code == 0
    assert "legal:" in file.read_text()
    assert run("check-engine", "-o", file, *NODE).exit_code == 2


@pytest.mark.parametrize(
    ("program", "status", "code"),
    [(REFUSER, 1, "disagreement"), (["no-such-program"], 2, "bad-program")],
)
def test_the_formats_of_validate(program, status, code):
    results = {
        name: run("check-engine", "--format", name, *program)
        for name in ("json", "github", "junit")
    }
    assert {result.exit_code for result in results.values()} == {status}
    assert json.loads(results["json"].stdout)["games"][-1]["problems"][0]["code"] == code
    assert results["github"].stdout.startswith("::error ")
    assert ElementTree.fromstring(results["junit"].stdout).find(f".//*[@type='{code}']") is not None
    assert '<testsuite name="crescent check-engine"' in results["junit"].stdout


def test_a_few_cards_are_listed_without_an_arch_of_empty_piles():
    right = planted("", "")
    found = checked(lambda game: {**right(game), "result": "playing"}, games=0)
    lines = list(map(str, check_view(found)))
    assert "up, ace to king: KC KD KH KS" in lines
    assert all(isinstance(part, str | Text) for part in check_view(found))


def test_a_crash_shows_the_request_and_the_last_words_as_text():
    result = run("check-engine", sys.executable, "-S", "-c", r"raise SystemExit('\x1b[2Joops')")
    assert result.exit_code == 2
    assert '{"id": 1, "op": "apply"' in result.stderr
    assert r"| \x1b[2Joops" in result.stderr


def test_the_cases_can_be_found():
    assert Path(run("check-engine", "--cases").stdout.strip(), "result-won.yaml").is_file()
