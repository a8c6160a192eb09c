import pytest

from tools.check_imports import faults


def faults_of(root, files):
    for name, source in files.items():
        path = root / "crescent_cli" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    return list(faults(root))


@pytest.mark.parametrize(
    ("module", "source", "complaint"),
    [
        ("game/a.py", "from crescent_cli.formats import b", "game may not import formats"),
        ("game/a.py", "from ..terminal.board import board", "game may not import terminal"),
        ("game/a.py", "from .. import solver", "game may not import solver"),
        ("replaying.py", "def f():\n    import crescent_cli.cli", "replaying may not import cli"),
        ("solver/a.py", "from crescent_cli import load", "solver may not import __init__"),
        ("cli/a.py", "from rich.text import Text", "only terminal may import rich"),
        ("game/a.py", "import numpy", "only the standard library"),
        ("checker.py", "from crescent_cli import errors", "checker may not import errors"),
        ("game/a.py", "from .b import _helper", "crescent_cli.game.b._helper is private"),
        ("game/a.py", "from . import b\nb._helper()", "_helper is private"),
        ("game/a.py", "def f(game):\n    game._file = 1", "_file is private"),
        ("game/a.py", "def _file(game):\n    getattr(game, '_file')", "_file is private"),
        ("game/a.py", "class A(B):\n    def f(self):\n        self._g()", "_g is private"),
        ("game/a.py", "class A:\n    def _f(self, a):\n        self._x = a._x, a._f", None),
        ("game/a.py", "class A:\n    _x: int\nA()._x.__class__._replace()", None),
        ("misc.py", "", "no place in LAYERS"),
        ("formats/a.py", "import yaml\nfrom ..game import cards\nfrom . import b", None),
        ("cli/a.py", "import click\nfrom crescent_cli import load", None),
    ],
)
def test_only_uses_against_the_grain_are_reported(tmp_path, module, source, complaint):
    found = faults_of(tmp_path, {module: source})
    assert [complaint in fault for fault in found] == ([True] if complaint else [])


@pytest.mark.parametrize(
    "closing",
    [
        "\nimport crescent_cli.game.a",
        "if TYPE_CHECKING:\n    from .a import A",
        "def f():\n    from crescent_cli.game import a",
    ],
)
def test_a_cycle_is_reported_with_each_of_its_imports(tmp_path, closing):
    chain = {"game/a.py": "from .b import B", "game/b/__init__.py": "from ..c import C"}
    assert faults_of(tmp_path, {**chain, "game/c.py": ""}) == []
    (found,) = faults_of(tmp_path, {"game/c.py": closing})
    assert all(part in found for part in ("cycle", "a.py:1", "__init__.py:1", "c.py:2"))
