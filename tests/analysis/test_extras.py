import sys

import pytest

from crescent_cli.analysis import extras


@pytest.mark.parametrize(
    ("has_pip", "command"),
    [(False, "uv pip install --python py matplotlib"), (True, "py -m pip install matplotlib")],
)
def test_the_advice_reaches_this_environment(monkeypatch, has_pip, command):
    monkeypatch.setattr(sys, "executable", "py")
    monkeypatch.setattr(extras, "find_spec", lambda _: has_pip or None)
    assert extras.install_command("matplotlib") == command
