"""What a release made public stays: additions pass, removals and changes fail.

`surface.py` says how a later release adds its own pins.
"""

import inspect
import io
import os
import shlex
import subprocess
import sys

import pytest

import crescent_cli as crescent
from tests.helpers import ROOT, run
from tests.release.surface import (
    FILES,
    describe_command,
    describe_name,
    json_keys,
    piles,
    pinned,
    reply_keys,
)

# A quick call of each command, to which one choice is added.
QUICK = {
    "deal": "--seed 2 --winnable",
    "show": "--seed 2",
    "apply": "--seed 2 -m shuffle",
    "replay": "- --print",
    "play": "--seed 2 -o played.yaml --force",
    "solve": "--seed 2",
    "hint": "--seed 2",
    "validate": "-",
    "analyze": "--seed 2 --effort 1",
    "survey": "--seeds 1-1 --jobs 1 --effort 1",
    "completion": "",
    "puzzle": "--seed 7",
    "verify": "{files}/certificate.json",
    "fmt": "-",
    "stats": "{files}/played.yaml",
    "check-engine": "--games 0 -- {python} -m crescent_cli engine",
}
STATUSES = [
    (0, "solve --seed 2"),
    (0, "hint --seed 2"),
    (0, "analyze --seed 1 --shuffles 0 --effort 1"),
    (0, "survey --seeds 1-1 --shuffles 0 --jobs 1"),
    (1, "apply --seed 2 -m '3 -> 3'"),
    (1, "validate faulty.yaml"),
    (1, "fmt faulty.yaml"),
    (1, "verify faulty.yaml"),
    (1, "stats faulty.yaml"),
    (2, "check-engine -- no-such-program"),
    (2, "show --no-such-flag"),
    (2, "show absent.yaml"),
    (2, "deal --seed 2 -o faulty.yaml"),
    (2, "validate faulty.yaml absent.yaml"),
    (3, "solve --seed 2 --effort 1"),
    (3, "hint --seed 2 --effort 1"),
    (3, "deal --seed 18446744073709551615 --winnable --count 2"),
    (4, "solve --seed 1 --shuffles 0"),
    (4, "hint --seed 1 --shuffles 0"),
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def each(section):
    entries = pinned(section)
    return pytest.mark.parametrize(("name", "pin"), entries, ids=[name for name, _ in entries])


def assert_kept(old, new):
    assert [item for item in old if item not in new] == []


def assert_takes_the_same_calls(old_text, new_text):
    old, new = (
        inspect.signature(eval(f"lambda {text[1:-1]}: None")).parameters
        for text in (old_text, new_text)
    )
    change = f"{old_text} became {new_text}"
    assert [name for name in new if name in old] == list(old), change
    for place, (name, was) in enumerate(old.items()):
        assert new[name].kind == was.kind, change
        if was.default is ...:
            assert new[name].default is not was.empty, change
        elif was.default is not was.empty:  # a required one may become optional
            assert repr(new[name].default) == repr(was.default), change
        if was.kind <= was.VAR_POSITIONAL:
            assert list(new).index(name) == place, change
    for added in (new[name] for name in new.keys() - old.keys()):
        variadic = added.kind in (added.VAR_POSITIONAL, added.VAR_KEYWORD)
        assert variadic or added.default is not added.empty, change


@each("library")
def test_a_public_name_keeps_its_shape(name, pin):
    assert name in crescent.__all__
    now = describe_name(name)
    # A named tuple cannot even gain a field, since callers unpack it.
    for key in ("value", "fields", "code"):
        if key in pin:
            assert now.get(key) == pin[key]
    for key in ("attributes", "methods", "bases", "json"):
        assert_kept(pin.get(key, ()), now.get(key, ()))
    if "call" in pin:
        assert_takes_the_same_calls(pin["call"], now["call"])
    for method, signature in pin.get("methods", {}).items():
        assert_takes_the_same_calls(signature, now["methods"][method])


def spellings(command):
    """Each way to write a flag, with what follows it."""
    return [
        (word, flag.partition(" VALUE")[1:])
        for flag in command["flags"]
        for word in flag.split()
        if word.startswith("-")
    ]


@each("commands")
def test_a_command_keeps_its_flags_and_arguments(name, pin):
    now = describe_command(name)
    assert_kept(spellings(pin), spellings(now))
    for flag in pin["flags"]:
        names = set(flag.split())
        assert any(names <= set(other.split()) for other in now["flags"]), f"{flag} was split"
    assert_kept(now.get("required", ()), pin.get("required", ()))

    old, new = pin.get("arguments", []), now.get("arguments", [])
    assert len(new) >= len(old)
    for was, argument in zip(old, new, strict=False):  # Nobody types an argument's name.
        assert argument.startswith("[") or not was.startswith("[")
        assert argument.endswith("...") or not was.endswith("...")
    assert all(added.startswith("[") for added in new[len(old) :])


CHOICES = {
    (command, flag, choice)
    for command, pin in pinned("commands")
    for flag, choices in pin.get("choices", {}).items()
    for choice in choices
}


@pytest.mark.parametrize(("command", "flag", "choice"), sorted(CHOICES))
def test_a_choice_still_runs(command, flag, choice):
    words = [flag, choice] if flag.startswith("-") else [choice]
    text = "" if command in ("play", "puzzle") else "seed: 2\n"
    quick = [word.format(files=FILES, python=sys.executable) for word in QUICK[command].split()]
    result = run(command, *words, *quick, input=text)
    assert result.exit_code == 0, result.stderr


@each("json")
def test_a_command_keeps_its_json_keys(name, pin):
    assert_kept(pin, json_keys(name))


@each("replies")
def test_a_reply_of_the_engine_keeps_its_keys(name, pin):
    assert_kept(pin, reply_keys(name))


@each("deals")
def test_a_seed_keeps_its_deal(name, pin):
    dealer, seed = name.split()
    assert piles(crescent.deal(int(seed), dealer=dealer).start) == pin


@pytest.mark.parametrize(("status", "line"), STATUSES)
def test_exit_status(status, line, tmp_path):
    (tmp_path / "faulty.yaml").write_text("seed: 2\nmoves: [3 -> 3]\n")
    assert run(*shlex.split(line)).exit_code == status


@pytest.mark.parametrize(("status", "error"), [(70, RuntimeError), (130, KeyboardInterrupt)])
def test_exit_status_of_a_bug_and_of_an_interrupt(status, error):
    class Failing(io.BytesIO):
        def read(self, size=-1):
            if size == 0:  # click's probe for a binary stream
                return b""
            raise error

        read1 = read

    assert run("show", "-", input=Failing()).exit_code == status


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
def test_exit_status_when_the_reader_of_a_pipe_has_left():
    reader, writer = os.pipe()
    os.close(reader)
    program = "from crescent_cli.cli.main import main; main()"
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-c", program, "show", "--seed", "2"], stdout=pipe, cwd=ROOT
        )
    assert done.returncode == 141
