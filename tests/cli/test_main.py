import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import crescent_cli
from crescent_cli.cli import statuses
from crescent_cli.native.loader import backend_name
from crescent_cli.terminal.streams import with_globs_expanded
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
    assert callable(crescent_cli.replay)


def test_running_out_of_memory_is_no_bug(monkeypatch):
    def fail(*args):
        raise MemoryError

    monkeypatch.setattr("crescent_cli.cli.commands.deal.print_game", fail)
    result = run("deal", "--seed", 1)
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: out of memory")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(("args", "status"), [(["deal"], 0), (["show", "absent.yaml"], 2)])
def test_an_unwritable_standard_error_changes_no_status(args, status):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*PROGRAM, *args], stdout=subprocess.PIPE, stderr=full, cwd=ROOT)
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)


def test_a_file_size_limit_is_named(tmp_path):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [*PROGRAM, "deal", "--seed", "1", "-o", tmp_path / "game.yaml"],
        capture_output=True,
        text=True,
        cwd=ROOT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )
    assert done.returncode == 2
    assert "size limit of 10 bytes" in done.stderr
    assert not list(tmp_path.iterdir())


def test_an_interrupt_at_start_up_prints_no_traceback():
    script = (
        "import sys, runpy\n"
        "class Interrupting:\n"
        "    def find_spec(name, *rest):\n"
        "        if name in ('click', 'crescent_cli.errors'): raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupting)\n"
        "runpy.run_module('crescent_cli', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    "args", [["deal", "\x1b]0;x\x07"], ["\x1b]0;x\x07"], ["deal", "--\x1b]0;x"]]
)
def test_an_escape_sequence_in_an_argument_stays_text(args):
    result = run(*args)
    assert result.exit_code == 2
    assert "\x1b" not in result.stderr
    assert "\\x1b]0;x" in result.stderr


def test_on_windows_paths_are_expanded_and_patterns_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).touch()
    typed = ["validate", "--exclude", "*.yaml", "*.yaml", "*.none"]
    assert with_globs_expanded(typed) == [*typed[:3], "a.yaml", "b.yaml", "*.none"]


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, status):
    def fail(*args):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("crescent_cli.cli.commands.deal.print_game", fail)
    monkeypatch.setattr(statuses, "sys", SimpleNamespace(**vars(sys) | {"platform": platform}))
    monkeypatch.setattr(statuses, "_discard_output", lambda *_: None)
    assert run("deal", "--seed", 1).exit_code == status


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("check", "`validate`, `verify` or `check-engine`"),
        ("chekc", "`validate`, `verify` or `check-engine`"),
        ("new", "`deal` or `play`"),
        ("view", "`show` or `replay`"),
        ("lint", "`validate`"),
        ("format", "`fmt`"),
        ("analyse", "`analyze`"),
        ("Review", "`analyze`"),
        ("v", "`validate` or `verify`"),
        ("vlaidate", "`validate`"),
        ("help", "`--help`"),
    ],
)
def test_a_near_miss_suggests_commands(word, meant):
    result = run(word)
    assert result.exit_code == 2
    assert f"No such command `{word}`. Did you mean {meant}?" in result.stderr


def test_a_wide_miss_suggests_nothing():
    assert run("xyzzy").stderr.endswith("No such command `xyzzy`.\n")
