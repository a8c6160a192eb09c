"""Programs that misbehave get a clear message, and are not left running."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from crescent_cli.programs.checking.check import check_engine
from crescent_cli.programs.checking.program import ProgramError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses sh and /proc")
FIELDS = '"up": {}, "down": {}, "shuffles_left": 0, "cards_left": 0, "result": "won", "legal": []'


def has_ended(pid):
    for _ in range(500):
        try:
            if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("exit 3", "exited with status 3"),
        ("read x", "must answer until its input ends"),
        ("read x; kill -KILL $$", "killed by signal 9"),
        ("exec >&-; sleep 60", "closed its input or output"),
        ("cat /dev/zero", "a line of more than 1,048,576 bytes"),
        ("yes", "`y`, which is not one line of JSON"),
        (r"printf '\033[2J\377\n'; cat", r"`\\x1b\[2J"),
        ("printf '%100000s\\n' | tr ' ' '['; cat", "not one line of JSON"),
        ("echo []; cat", "not a JSON object"),
        ("cat", "lacks `tableau`, `up`"),
        ("""echo '{"id": "1"}'; cat""", "the request's `id`, 1"),
        ("""echo '{"id": 1, "error": "no"}'; cat""", "has an `error` that is not like"),
        (f"""echo '{{"id": 1, "tableau": ["AC"], {FIELDS}}}'; cat""", "where a list of piles"),
    ],
)
def test_a_breakdown_is_explained(script, complaint):
    with pytest.raises(ProgramError, match=complaint) as caught:
        check_engine(["sh", "-c", script])
    assert '"op": "apply"' in caught.value.request


@pytest.mark.parametrize("script", ["sleep 60", "yes ''", "yes >&2", "printf '{'; sleep 60"])
def test_silence_has_a_limit_whatever_else_goes_on(script):
    with pytest.raises(ProgramError, match=r"no reply within 0\.1 s; does it flush") as caught:
        check_engine(["sh", "-c", script], timeout=0.1)
    assert len(caught.value.stderr) < 100


def test_a_program_that_cannot_start(tmp_path):
    with pytest.raises(ProgramError, match=r"cannot start .*: Permission denied"):
        check_engine([tmp_path])
    with pytest.raises(ProgramError, match="as separate words"):
        check_engine(["node adapter.js"])


def test_a_program_is_looked_up_as_a_shell_would(monkeypatch):
    """As Windows finds npx.cmd for npx."""
    monkeypatch.setattr("shutil.which", {"npx": shutil.which("sh")}.get)
    with pytest.raises(ProgramError, match="exited with status 3"):
        check_engine(["npx", "-c", "exit 3"])


def test_its_last_words_are_kept():
    with pytest.raises(ProgramError) as caught:
        check_engine("sh -c 'seq 100000 >&2; exit 1'")
    assert caught.value.stderr.split() == [str(n) for n in range(99_989, 100_001)]


def test_a_disagreement_stands_if_the_program_then_dies():
    found = check_engine(["sh", "-c", """read x; echo '{"id": 1, "error": {"code": "no"}}'"""])
    assert found.differences == ("it refuses the position, which is legal, with `no`",)


@pytest.mark.parametrize(
    ("child", "ending"), [("sleep", "exit"), ("setsid sleep", "echo x; sleep 60")]
)
def test_its_children_are_ended_too(tmp_path, child, ending):
    script = f"trap '' TERM; {child} 60 >/dev/null & echo $$ $! > {tmp_path}/pids; {ending}"
    with pytest.raises(ProgramError):
        check_engine(["sh", "-c", script])
    assert all(map(has_ended, (tmp_path / "pids").read_text().split()))


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGQUIT"])
def test_it_ends_with_a_cancelled_job(tmp_path, name):
    number = getattr(signal, name)
    os.mkfifo(pipe := tmp_path / "pid")
    command = [sys.executable, "-m", "crescent_cli", "check-engine", "--"]
    command += ["sh", "-c", f"read x; echo $$ > {pipe}; sleep 60"]
    # Under nohup, or as a shell's background job, the signal would be inherited as ignored.
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as ours:
        pid = pipe.read_text().strip()
        ours.send_signal(number)
    assert ours.returncode == 128 + number
    assert has_ended(pid)
