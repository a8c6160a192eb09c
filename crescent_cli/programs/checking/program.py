"""Another program, kept at arm's length: a line goes in, a line comes out, and it is ended."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from crescent_cli.errors import quote

LONGEST_REPLY = 1 << 20
_KEPT_OF_STDERR = 4000
_GRACE = 1.0  # seconds for a program to end by itself


class ProgramError(RuntimeError):
    """The program cannot be started, dies, hangs or answers nonsense.

    `request` is the line that it was answering, and `stderr` the last that it wrote there.
    """

    def __init__(self, message: str, request: str | None = None, stderr: str = "") -> None:
        super().__init__(message)
        self.request = request
        self.stderr = stderr


class Program:
    """Threads do all the reading and writing, so that no pipe can hold up the caller."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            if len(command) == 1 and " " in command[0]:
                reason = f"{reason}; give the program and its arguments as separate words"
            raise ProgramError(f"cannot start {quote(command[0])}: {reason}") from None
        self._timeout = min(timeout, threading.TIMEOUT_MAX)
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._request: str | None = None
        self._has_answered = False
        self._stderr = b""
        self._listener = threading.Thread(target=self._listen, args=[self._child.stderr])
        talker = threading.Thread(target=self._talk, args=[self._child.stdin, self._child.stdout])
        for thread in (self._listener, talker):
            thread.daemon = True
            thread.start()

    def __enter__(self) -> Program:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._end(0 if failure else _GRACE)

    def ask(self, request: str) -> bytes:
        self._request = request
        self._requests.put(request.encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            advice = "" if self._has_answered else "; does it flush its output after each line?"
            silence = f"gave no reply within {self._timeout:g} s{advice}"
            raise self.failure(self._death(0) or silence) from None
        if not reply:
            raise self.failure(self._death(_GRACE) or "closed its input or output")
        if len(reply) > LONGEST_REPLY:
            raise self.failure(f"wrote a line of more than {LONGEST_REPLY:,} bytes")
        self._has_answered = True
        return reply

    def failure(self, what_it_did: str) -> ProgramError:
        """Ends the program, and gives the error to raise."""
        self._end(0)
        self._listener.join(_GRACE)
        stderr = "\n".join(self._stderr.decode(errors="replace").splitlines()[-12:])
        return ProgramError(f"the program {what_it_did}", self._request, stderr)

    def _death(self, patience: float) -> str | None:
        try:
            status = self._child.wait(patience)
        except subprocess.TimeoutExpired:
            return None
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        advice = "; it must answer until its input ends" * (status == 0)
        return f"{how} before it replied{advice}"

    def _talk(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdout:
            with suppress(OSError), stdin:
                while request := self._requests.get():
                    with suppress(OSError):  # what it wrote before it left says more
                        stdin.write(request)
                        stdin.flush()
                    while (line := stdout.readline(LONGEST_REPLY + 1)) in (b"\n", b"\r\n"):
                        pass
                    self._replies.put(line)
            stdout.read(LONGEST_REPLY)  # a farewell must not meet a closed pipe

    def _listen(self, stderr: IO[bytes]) -> None:
        with suppress(OSError), stderr:
            while chunk := os.read(stderr.fileno(), 1 << 16):
                self._stderr = (self._stderr + chunk)[-_KEPT_OF_STDERR:]

    def _end(self, grace: float) -> None:
        leader = self._child.pid
        family = _descendants(leader) if self._child.returncode is None else []
        try:
            self._requests.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
            else:
                for target in (-leader, *family):
                    with suppress(OSError):
                        os.kill(target, signal.SIGKILL)
            self._child.wait()


def _descendants(pid: int) -> list[int]:
    """On Linux, these include the children that have left the program's process group."""
    children: list[int] = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, listing.read_text().split())
    return [each for child in children for each in (child, *_descendants(child))]
