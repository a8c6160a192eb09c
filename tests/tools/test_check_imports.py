import runpy
from pathlib import Path

import pytest

faults = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "check_imports.py"))["faults"]


@pytest.mark.parametrize(
    ("module", "source", "complaint"),
    [
        ("game/a.py", "from crescent_cli.formats import b", "game may not import formats"),
        ("game/a.py", "from ..render.board import board", "game may not import render"),
        ("game/a.py", "from .. import solver", "game may not import solver"),
        ("replay.py", "def f():\n    import crescent_cli.cli", "replay may not import cli"),
        ("solver/a.py", "from crescent_cli import load", "solver may not import __init__"),
        ("cli/a.py", "from rich.text import Text", "only render may import rich"),
        ("game/a.py", "import numpy", "only the standard library"),
        ("misc.py", "", "no place in LAYERS"),
        ("formats/a.py", "import yaml\nfrom ..game import cards\nfrom . import b", None),
        ("cli/a.py", "import click\nfrom crescent_cli import load", None),
    ],
)
def test_only_imports_against_the_grain_are_reported(tmp_path, module, source, complaint):
    path = tmp_path / "crescent_cli" / module
    path.parent.mkdir(parents=True)
    path.write_text(source)
    found = list(faults(tmp_path))
    assert [complaint in fault for fault in found] == ([True] if complaint else [])
