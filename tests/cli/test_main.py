import os
import subprocess
import sys

import pytest

import crescent_cli
from crescent_cli.native.loader import backend_name
from tests.helpers import ROOT, run

PROGRAM = [sys.executable, "-m", "crescent_cli"]


def test_version_names_the_back_end():
    assert (
        run("--version").stdout
        == f"crescent {crescent_cli.__version__} (solver: {backend_name()})\n"
    )


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (ZeroDivisionError, 70)])
def test_statuses_of_an_interrupt_and_of_a_bug(monkeypatch, error, status):
    def fail(*args):
        raise error

    monkeypatch.setattr("crescent_cli.cli.commands.deal.print_game", fail)
    assert run("deal", "--seed", 1).exit_code == status


@pytest.mark.parametrize(
    "args", [["deal", "--seed", "1"], ["deal", "--seed", "1", "-o", "-"], ["-h"]]
)
def test_a_closed_pipe_ends_quietly(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *args], stdout=writer, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_game_file_is_utf8_on_any_stream():
    done = subprocess.run(
        [*PROGRAM, "apply", "-", "--format", "yaml"],
        input="seed: 1\ntitle: ♥\n".encode(),
        capture_output=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert "title: ♥".encode() in done.stdout


def test_help_imports_nothing_heavy():
    script = "import sys; from crescent_cli.cli.main import main\n"
    script += "main(['--help'], standalone_mode=False); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert "click" in done.stdout.split()
    assert not {"yaml", "rich", "cython"} & set(done.stdout.split())


def test_every_public_name_can_be_imported():
    assert all(hasattr(crescent_cli, name) for name in crescent_cli.__all__)
    assert callable(crescent_cli.replaying)
