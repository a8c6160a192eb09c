"""The examples in the README and the manual, run in a scratch folder that has `deals/`.

- `pycon` blocks are doctests, and `python` blocks must run; those of a page share their names.
- In `console` blocks, each `$ crescent ...` must print what follows it, where `...` stands for any
  text. With nothing shown after it, it must just succeed.
- `yaml` blocks in the file format's page must be valid games.

A block is skipped when the line before it is `<!-- not run -->`.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import crescent_cli
from tests.helpers import ROOT

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BLOCK = re.compile(r"^(<!-- not run -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, *languages):
    found = BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))
    return [text for skipped, language, text in found if language in languages and not skipped]


def pages_with(*languages):
    return [page for page in PAGES if blocks(page, *languages)]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "deals", tmp_path / "deals")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", pages_with("python", "pycon"))
def test_python_examples(page):
    names = {}
    for block in blocks(page, "python", "pycon"):
        if ">>>" not in block:
            exec(block, names)
            continue
        examples = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
        outcome = doctest.DocTestRunner(optionflags=LOOSELY).run(examples, clear_globs=False)
        assert outcome.attempted and not outcome.failed
        names = examples.globs


@pytest.mark.parametrize("page", pages_with("console"))
def test_console_examples(page):
    program = f'crescent() {{ {shlex.quote(sys.executable)} -m crescent_cli "$@"; }}; '
    plain = {"COLUMNS": "80", "PYTHONUTF8": "1", "NO_COLOR": "1", "PYTHONUNBUFFERED": "1"}
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            if not re.search(r"(^|\| )crescent ", command):
                continue
            done = subprocess.run(
                ["sh", "-c", program + command],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                env=os.environ | plain | {"PYTHONPATH": str(ROOT)},
            )
            report = f"$ {command}\n{done.stdout}"
            if shown.strip():
                assert doctest.OutputChecker().check_output(shown, done.stdout, LOOSELY), report
            else:
                assert done.returncode == 0, report


@pytest.mark.parametrize("text", blocks("docs/file-format.md", "yaml"))
def test_example_files(text):
    assert crescent_cli.check(crescent_cli.loads(text)) == []


def test_the_package_docstring():
    outcome = doctest.testmod(crescent_cli, extraglobs={"deal": crescent_cli.deal})
    assert outcome.attempted and not outcome.failed
