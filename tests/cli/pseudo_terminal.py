"""`crescent` on a real pseudo-terminal, with what it draws read back by a terminal emulator."""

import os
import select
import signal
import struct
import subprocess
import sys
import time

import pyte
import pytest

fcntl = pytest.importorskip("fcntl")
termios = pytest.importorskip("termios")

LEFT, RIGHT, HOME, END = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F"
_PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, size=(80, 24), cwd=None, stdin=None, **variables):
        self._ours, self._theirs = os.openpty()
        self._settings = termios.tcgetattr(self._theirs)
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._set_size(*size)
        self.output = b""
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "NO_COLOR")}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "crescent_cli", *map(str, arguments)],
            stdin=stdin or self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            cwd=cwd,
            env={**inherited, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **variables},
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def press(self, keys, *, until=None):
        os.write(self._ours, keys.encode())
        if until:
            self.wait_for(until)

    def wait_for(self, wanted):
        """Until the screen holds a text, or meets a condition; and then until it is still."""
        deadline = time.monotonic() + _PATIENCE
        ended = False
        while not (wanted(self.text) if callable(wanted) else wanted in self.text):
            assert not ended and time.monotonic() < deadline, self.text
            was_running = self.process.poll() is None
            ended = not (self._read() or was_running)
        while self._read(0.01):
            pass

    def resize(self, width, height):
        self._screen.resize(height, width)
        self._set_size(width, height)
        self.process.send_signal(signal.SIGWINCH)

    def exit_status(self):
        self.wait_for(lambda _: self.process.poll() is not None)
        return self.process.returncode

    def is_restored(self):
        """Echo and line editing are back, the main screen too, and the cursor shows."""
        left_window = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h") >= 0
        same_settings = termios.tcgetattr(self._theirs) == self._settings
        return left_window and same_settings and not self._screen.cursor.hidden

    def _read(self, timeout=0.05):
        if not select.select([self._ours], [], [], timeout)[0]:
            return False
        data = os.read(self._ours, 1 << 16)
        self.output += data
        self._stream.feed(data)
        return True

    def _set_size(self, width, height):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
