"""What tests in several folders share."""

import inspect
import json
from pathlib import Path

from click.testing import CliRunner

from crescent_cli.cli.main import main

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def run(*args, input=None, env=None):
    """Run `crescent` in this process; the result has `stdout`, `stderr` and `exit_code`."""
    old_click = "mix_stderr" in inspect.signature(CliRunner).parameters
    runner = CliRunner(mix_stderr=False) if old_click else CliRunner()
    return runner.invoke(main, list(map(str, args)), input=input, env=env, catch_exceptions=False)


def records(name):
    """The lines of a JSON Lines file under tests/data."""
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]
