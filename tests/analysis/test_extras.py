import sys

import pytest

from crescent_cli.analysis import extras


@pytest.mark.parametrize(
    ("file", "text", "has_pip", "command"),
    [
        ("pipx_metadata.json", "{}", True, "pipx inject crescent matplotlib"),
        ("pyvenv.cfg", "home = x\nuv = 0.5\n", False, "uv pip install --python py matplotlib"),
        ("pyvenv.cfg", "home = x\n", True, "py -m pip install matplotlib"),
    ],
)
def test_the_advice_reaches_this_environment(tmp_path, monkeypatch, file, text, has_pip, command):
    home = tmp_path / "crescent"
    home.mkdir()
    (home / file).write_text(text)
    monkeypatch.setattr(sys, "prefix", str(home))
    monkeypatch.setattr(sys, "executable", "py")
    monkeypatch.setattr(extras, "find_spec", lambda _: has_pip or None)
    assert extras.install_command("matplotlib") == command
