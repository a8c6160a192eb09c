"""`play` where there is no window to draw in: a line in, a board out."""

from __future__ import annotations

import codecs
import sys
from collections.abc import Iterator

import click

from crescent_cli.cli.output import notice
from crescent_cli.cli.screens.dialogue import Dialogue
from crescent_cli.cli.streams import is_typed
from crescent_cli.errors import BadFileError
from crescent_cli.formats.limits import MAX_BYTES
from crescent_cli.render.terminal import playing
from crescent_cli.render.terminal.console import make_console

_LONGEST_LINE = 65_536


def play_by_lines(dialogue: Dialogue, title: str) -> None:
    console, session = make_console(), dialogue.session
    shown = outlook = None
    lines = _lines()
    while not dialogue.ended_by:
        if session.position is not shown:
            playing.print_position(console, session, None if shown else title)
            shown, outlook = session.position, None
        dialogue.catch_up(wait=True)  # nothing can be redrawn later
        playing.print_reply(console, dialogue.reply)
        if dialogue.store.failure:
            notice(f"Warning: {playing.unsaved_warning(dialogue.store)}")
        if session.outlook and session.outlook != outlook:
            playing.print_outlook(console, session.outlook.verdict)
        outlook = session.outlook
        if not any(dialogue.enter(line) for line in lines):
            return


def _lines() -> Iterator[str]:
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
