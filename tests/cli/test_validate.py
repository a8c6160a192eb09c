import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from tests.helpers import run

GOOD = "seed: 42\nmoves:\n  - 14 -> 6\n"
BAD = "seed: 42\nmoves:\n  - 14 -> 6\n  - 3 -> 3\n"
TABS = "seed: 42\nmoves:\n\t- 14 -> 6\n"
FORMATS = ["text", "json", "github", "junit"]
ODD_NAME = '::error a,b%0A\n::warning::<&">\x1b[31m[red]é.yaml'
ODD_GAME = 'seed: 1\nmoves: ["x\\n::error::%0A \\e[2J ]]> </failure> \\uFFFE ##[error]"]\n'


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("bad", BAD), ("good", GOOD), ("tabs", TABS)):
        Path(f"{name}.yaml").write_text(text)


@pytest.mark.parametrize("output_format", FORMATS)
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("good.yaml tabs.yaml", 0),
        (". --exclude bad.*", 0),
        ("tabs.yaml --strict", 1),
        ("bad.yaml good.yaml", 1),
        ("missing.yaml good.yaml", 2),
        ("bad.yaml missing.yaml", 2),
        (". --exclude *", 2),
        ("", 2),
    ],
)
def test_exit_status(output_format, arguments, status):
    assert run("validate", "--format", output_format, *arguments.split()).exit_code == status


def test_text_shows_each_problem_and_ends_with_a_summary():
    lines = run("validate", ".").stdout.splitlines()
    assert lines[0].startswith("bad.yaml:4:5: illegal-move: move 2: ")
    assert lines[1] == "   4 |   - 3 -> 3"
    assert lines[3].startswith("tabs.yaml:3:1: bad-file: warning: tabs")
    assert lines[6:] == ["Checked 3 games in 3 files: 2 valid, 1 invalid, 1 warning"]


def test_standard_input():
    result = run("validate", "-", input=f"{GOOD}---\n{BAD}")
    assert result.stdout.startswith("<stdin>:8:5: illegal-move")
    assert result.stdout.endswith("Checked 2 games in 1 file: 1 valid, 1 invalid\n")


def test_json():
    result = run("validate", ".", "missing", "--format", "json")
    bad, good, tabs, missing = json.loads(result.stdout)["games"]
    assert good == {"path": "good.yaml", "game": 1, "valid": True, "warnings": [], "problems": []}
    [problem] = bad["problems"]
    assert problem.pop("message")
    assert problem == {"code": "illegal-move", "line": 4, "column": 5, "move": 2}
    assert (tabs["valid"], tabs["warnings"][0]["move"]) == (True, None)
    assert not missing["valid"]
    assert "missing: cannot read" in result.stderr


@pytest.mark.parametrize(("flags", "level"), [([], "warning"), (["--strict"], "error")])
def test_github(flags, level):
    first, second = run("validate", ".", "--format", "github", *flags).stdout.splitlines()
    assert first.startswith("::error file=bad.yaml,line=4,col=5,title=illegal-move::bad.yaml:4:5")
    assert second.startswith(f"::{level} file=tabs.yaml,line=3,col=1,title=bad-file::")


def test_junit():
    root = ElementTree.fromstring(run("validate", ".", "missing", "--format", "junit").stdout)
    [suite] = root
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [
        ["failure"],
        [],
        ["system-out"],
        ["error"],
    ]
    assert suite[0][0].get("type") == "illegal-move"
    assert "   4 |   - 3 -> 3" in suite[0][0].text


@pytest.mark.parametrize("output_format", FORMATS)
def test_users_text_stays_text(output_format):
    Path(ODD_NAME).write_text(ODD_GAME)
    output = run("validate", ODD_NAME, "--format", output_format).stdout
    assert "\x1b" not in output
    commands = [line for line in output.splitlines() if line.lstrip().startswith("::")]
    assert len(commands) == (output_format == "github")
    if output_format == "github":
        properties, message = commands[0].removeprefix("::error ").split("::", 1)
        values = dict(pair.split("=") for pair in properties.split(","))
        assert unquote(values["file"]) == ODD_NAME.replace("\x1b", "\\x1b")
        assert "%250A" in message
    elif output_format == "json":
        assert json.loads(output)["games"][0]["path"] == ODD_NAME
    elif output_format == "junit":
        [failure] = ElementTree.fromstring(output).iter("failure")
        assert "]]> </failure>" in failure.get("message")


def program(*arguments, setup=""):
    code = f"{setup}\nfrom crescent_cli.cli.main import main\nmain()"
    return [sys.executable, "-c", code, "validate", *arguments]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize("output_format", FORMATS)
def test_a_name_that_is_not_utf8_on_an_ascii_stream(output_format):
    Path(os.fsdecode(b"caf\xe9.yaml")).write_text("seed: 1\nmoves: [♥]\n", encoding="utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = program(".", "--format", output_format)
    done = subprocess.run(command, capture_output=True, env=environment)
    assert done.returncode == 1
    assert rb"caf\udce9.yaml" in done.stdout


def test_neither_rich_nor_the_solver_is_imported():
    setup = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    modules = subprocess.run(program(".", setup=setup), capture_output=True, text=True).stdout
    assert {"yaml", "rich", "crescent_cli.solver"} & set(modules.split()) == {"yaml"}


@pytest.mark.parametrize(("patience", "has_bar"), [(0, True), (600, False)])
def test_a_long_run_in_a_terminal_shows_progress(patience, has_bar):
    setup = f"import crescent_cli.terminal.activity as a; a.FilesBar._PATIENCE = {patience}"
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    command = program(".", "--format", "json", setup=setup)
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, env=environment)
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    assert len(json.loads(done.stdout)["games"]) == 3
    assert bool(re.search(rb"\d/3 files", shown)) == has_bar


def test_junit_has_only_what_jenkins_knows_and_a_class_for_each_file():
    Path("v1.0").mkdir()
    Path("v1.0/first.yaml").write_text("seed: 1")
    report = run("validate", "--format", "junit", "./v1.0").stdout
    assert '<testcase classname="v1_0.first_yaml" name="./v1.0/first.yaml, game 1"/>' in report
