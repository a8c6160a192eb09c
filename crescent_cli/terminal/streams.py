"""The standard streams: what they are attached to, lines in and notices out."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import click

from crescent_cli.errors import BadFileError, printable
from crescent_cli.formats.encoding import decoded, has_mark, unicode_form
from crescent_cli.formats.keys import MAX_BYTES
from crescent_cli.sentences import say
from crescent_cli.terminal.stand_ins import STAND_INS

_LONGEST_LINE = 65_536


def is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def can_draw() -> bool:
    """Is standard output a terminal that can move its cursor?"""
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return sys.stdout is not None and sys.stdout.isatty() and not dumb


def typed_lines() -> Iterator[str]:
    """Standard input, in any usual encoding, with a prompt if somebody is typing it."""
    while sys.stdin is not None:
        if is_typed():
            click.echo("> ", nl=False, err=True)
        line = sys.stdin.buffer.readline(_LONGEST_LINE)
        if not line:
            return
        if has_mark(line) and unicode_form(line) != "utf-8":
            # A saved script, then: nobody types UTF-16, so it can be read to its end.
            yield from decoded(line + sys.stdin.buffer.read(MAX_BYTES)).splitlines()
            return
        if len(line) == _LONGEST_LINE:
            raise BadFileError(
                say("a line of standard input is past the limit of {most:,} bytes", most=len(line))
            )
        yield from decoded(line).splitlines()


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
            stream.reconfigure(errors=STAND_INS)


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


def notice(message: str) -> None:
    click.echo(printable(message), err=True)
