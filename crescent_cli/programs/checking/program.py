"""Another program, kept at arm's length: a line goes in, a line comes out, and it is ended."""

from __future__ import annotations

import os
import shutil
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
from crescent_cli.sentences import phrase, say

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
            # Left to itself, Windows would not find a script such as npx.cmd.
            words = [shutil.which(command[0]) or command[0], *command[1:]]
            self._child = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            template = phrase("cannot start {name}: {reason}")
            if len(command) == 1 and " " in command[0]:
                template = phrase(
                    "cannot start {name}: {reason}; "
                    "give the program and its arguments as separate words"
                )
            raise ProgramError(say(template, name=quote(command[0]), reason=reason)) from None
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
            raise self.failure(self._death(0) or self._silence()) from None
        if not reply:
            raise self.failure(self._death(_GRACE) or say("the program closed its input or output"))
        if len(reply) > LONGEST_REPLY:
            raise self.failure(
                say("the program wrote a line of more than {size:,} bytes", size=LONGEST_REPLY)
            )
        self._has_answered = True
        return reply

    def failure(self, message: str) -> ProgramError:
        """Ends the program, and gives the error to raise."""
        self._end(0)
        self._listener.join(_GRACE)
        stderr = "\n".join(self._stderr.decode(errors="replace").splitlines()[-12:])
        return ProgramError(message, self._request, stderr)

    def _silence(self) -> str:
        if self._has_answered:
            return say("the program gave no reply within {seconds:g} s", seconds=self._timeout)
        return say(
            "the program gave no reply within {seconds:g} s; "
            "does it flush its output after each line?",
            seconds=self._timeout,
        )

    def _death(self, patience: float) -> str | None:
        try:
            status = self._child.wait(patience)
        except subprocess.TimeoutExpired:
            return None
        if status < 0:
            return say(
                "the program was killed by signal {number} before it replied", number=-status
            )
        if status:
            return say("the program exited with status {status} before it replied", status=status)
        return say(
            "the program exited with status 0 before it replied; "
            "it must answer until its input ends"
        )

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
        for task in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, task.read_text().split())
    return [each for child in children for each in (child, *_descendants(child))]
