"""Ending on a signal as on Ctrl-C: whatever is under way gets to save its work first."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

ENDING_SIGNALS = () if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Such a signal raises `KeyboardInterrupt` within, and takes its course on the way out."""
    received: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        if len(received) == 1:  # a closing terminal may send two
            raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    heeded = [n for n in ENDING_SIGNALS if is_main and signal.getsignal(n) == signal.SIG_DFL]
    for number in heeded:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
