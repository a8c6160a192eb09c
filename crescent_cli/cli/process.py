"""What a process is handed at its start, made the same everywhere: its streams and arguments."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

# The values of these flags have `*` and `?` of their own.
_NOT_PATHS = ("--exclude", "--include", "-m", "--move", "--seed")


class _Forgiving(io.FileIO):
    """Notices that cannot be written are dropped: there is nowhere left to complain."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            raise
        except OSError:
            return len(data)


def prepare_streams() -> None:
    """No character that a stream cannot encode, and no closed or full one, is a crash."""
    errors = sys.__stderr__
    if errors is not None and errors is sys.stderr:
        with suppress(OSError):
            if not errors.isatty():  # a Windows console is more than its descriptor
                raw = _Forgiving(errors.fileno(), "w", closefd=False)
                buffer = io.BufferedWriter(raw)
                sys.stderr = io.TextIOWrapper(buffer, errors.encoding, line_buffering=True)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, "w")  # noqa: SIM115 (open until the program ends)
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def with_globs_expanded(arguments: Iterable[str]) -> list[str]:
    """What a Unix shell would do for paths. click does it on Windows, but to every argument."""
    from glob import glob

    expanded, previous = [], ""
    for argument in arguments:
        if previous in _NOT_PATHS:
            expanded.append(argument)
        else:
            path = os.path.expandvars(os.path.expanduser(argument))
            expanded += (
                [path] if os.path.lexists(path) else sorted(glob(path, recursive=True)) or [path]
            )
        previous = argument
    return expanded
