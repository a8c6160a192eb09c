import shutil

import pytest

from tools.join import LOADER, PRELUDE, ROOT, VOCABULARY, JoinError, join

USES_B = "from crescent_cli.b import f\n"


@pytest.fixture
def joined(tmp_path):
    shutil.copytree(ROOT / "crescent_cli/native", tmp_path / "crescent_cli/native")

    def join_a(**modules):
        for name, source in {"b": "def f(): pass", **modules}.items():
            (tmp_path / f"crescent_cli/{name}.py").write_text(source)
        return join("crescent_cli.a", tmp_path)

    return join_a


def test_each_module_comes_once_and_after_what_it_imports(joined):
    shared = "from array import array\n__all__ = []\n"
    text = joined(
        a=f"{shared}from crescent_cli.c import g\n{USES_B}def h(): pass",
        c=f"{shared}{USES_B}def g(): pass",
    )
    assert text.index("def f(") < text.index("def g(") < text.index("def h(")
    assert text.count("def f(") == 1
    assert "from crescent_cli" not in text


def test_constants_become_literals_and_decorators_are_spelt_out(joined):
    text = joined(a="N: Final = -2\nW: Final[Word] = ONE << 63\n@native\ndef f() -> None: g(N, W)")
    assert f"g((-2), {2**63}ULL)" in text
    assert "@cython.nogil" in text
    assert "def f() -> cython.void" in text


@pytest.mark.parametrize(
    ("a", "b", "complaint"),
    [
        (USES_B + "LIMIT = 1", "LIMIT = 2", "a.py:2: LIMIT is also defined by crescent_cli/b.py"),
        (USES_B + "if 1:\n  x, y = 1, 2", "class y: pass", "y is also defined"),
        (USES_B + "from math import pow as p", "from operator import pow as p", "p is also"),
        ("def min(): pass", "", "min is also defined by Python"),
        ("def count_bits(): pass", "", f"count_bits is also defined by {VOCABULARY}"),
        ("from crescent_cli.b import f as g", "", "renamed"),
        ("import crescent_cli.b as b", "", "write `from"),
        ("from .b import f", "", "write `from"),
        ("def g():\n  " + USES_B, "", "at the top"),
        ("from crescent_cli.native import board", "", "names, not modules"),
        ("from math import *", "", "would change the other files"),
        ("from __future__ import annotations", "", "would change the other files"),
        (USES_B, "from crescent_cli.a import g", "b.py:1: crescent_cli/a.py imports this file"),
        (USES_B + "def g():\n  N = 2", "N: Final = 1", "a.py:3: N is already a constant"),
        (USES_B + "def g(N): pass", "N: Final = 1", "N is already a constant"),
        ("N: Final = 1\nN: Final = 2", "", "N is already a constant"),
        ("N: Final = 0.5", "", "for top-level integers"),
        ("N: Final = 1 << 63", "", "that fit"),
        ("N: Final[Word] = -1", "", "that fit"),
        ("M = 1\nN: Final = M", "", "made of earlier ones"),
        ("def g():\n  N: Final = 1", "", "top-level"),
    ],
)
def test_what_would_change_its_meaning_is_refused(joined, a, b, complaint):
    with pytest.raises(JoinError, match=complaint):
        joined(a=a, b=b)


def test_the_hashes_cover_all_that_went_in(joined):
    def hashes(b):
        return eval(joined(a=USES_B, b=b).rpartition("SOURCE_HASHES = ")[2])

    before, after = hashes("f = 1"), hashes("f = 2")
    assert {"crescent_cli/a.py", VOCABULARY, PRELUDE, LOADER["JOINER"]} < before.keys()
    assert [file for file in before if before[file] != after[file]] == ["crescent_cli/b.py"]
