"""What the standard streams are attached to, and the lines that come in."""

from __future__ import annotations

import codecs
import os
import sys
from collections.abc import Iterator

import click

from crescent_cli.errors import BadFileError
from crescent_cli.formats.limits import MAX_BYTES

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
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            # A saved script, then: nobody types UTF-16, so it can be read to its end.
            script = line + sys.stdin.buffer.read(MAX_BYTES)
            yield from script.decode("utf-16", "replace").splitlines()
            return
        if len(line) == _LONGEST_LINE:
            raise BadFileError(
                f"a line of standard input is past the limit of {_LONGEST_LINE:,} bytes"
            )
        yield from _decode(line).splitlines()


def _decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
