import sys
from types import SimpleNamespace

import pytest

from crescent_cli.native import loader
from tests.conftest import pytest_configure


@pytest.fixture
def install(tmp_path, monkeypatch):
    """An install with no checkout around it, of two modules that are compiled."""
    monkeypatch.delenv("CRESCENT_UNCOMPILED", raising=False)
    monkeypatch.setattr(loader, "ROOT", tmp_path)
    monkeypatch.setattr(loader, "NATIVE_MODULES", ("one", "two"))
    monkeypatch.setattr(loader, "_build_state", loader._build_state.__wrapped__)
    for name in loader.NATIVE_MODULES:
        (tmp_path / name).write_text("as built")
        hashes = {name: loader.source_hash(tmp_path / name), loader.JOINER: 1}
        monkeypatch.setitem(sys.modules, name, "source")
        monkeypatch.setitem(sys.modules, f"{name}_compiled", SimpleNamespace(SOURCE_HASHES=hashes))
    return tmp_path


def test_a_current_module_is_used(install):
    assert loader.load("two") is sys.modules["two_compiled"]
    assert loader.backend_name() == "compiled"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda root: (root / "two").write_text("edited"), "two is stale"),
        (lambda root: (root / "two").unlink(), "two is stale"),
        (lambda _: delattr(sys.modules["two_compiled"], "SOURCE_HASHES"), "two is stale"),
        (lambda _: sys.modules.update(two_compiled=None), "two is missing"),
    ],
)
def test_any_other_is_passed_over_aloud(install, spoil, fault):
    spoil(install)
    with pytest.warns(RuntimeWarning, match=fault):
        assert loader.load("two") == "source"
    assert loader.backend_name() == f"uncompiled, {fault}"
    with pytest.raises(pytest.UsageError, match=fault):
        pytest_configure()


def test_in_a_checkout_the_joiner_counts_too(install):
    (install / "tools").mkdir()
    (install / loader.JOINER).write_text("edited")
    assert loader.build_faults() == ["one is stale", "two is stale"]


def test_a_module_is_not_hidden_by_another_of_its_name(monkeypatch):
    states = {"crescent_cli.a.kernel": "stale", "crescent_cli.b.kernel": "current"}
    monkeypatch.delenv("CRESCENT_UNCOMPILED", raising=False)
    monkeypatch.setattr(loader, "NATIVE_MODULES", tuple(states))
    monkeypatch.setattr(loader, "_build_state", states.get)
    assert loader.build_faults() == ["a.kernel is stale"]
