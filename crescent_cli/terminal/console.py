"""The console that every view prints to, and users' text made safe for it."""

from __future__ import annotations

import io
import re
import sys
import textwrap

from rich import _wrap
from rich.console import Console

from crescent_cli.errors import printable
from crescent_cli.terminal.stand_ins import STAND_INS


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with 1, which here means a faulty game.
        raise BrokenPipeError


def make_console(stderr: bool = False) -> Console:
    """A console that reads no markup in strings and survives any stream's encoding."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper) and stream.errors in ("strict", "surrogateescape"):
        stream.reconfigure(errors=STAND_INS)
    # rich has no setting for this, and would end a line at a no-break space.
    vars(_wrap).update(re_word=re.compile(r"\s*\S+\s*", re.ASCII))
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # rich takes a dumb terminal for 80 by 25 unless it is given both measures.
    if console.is_dumb_terminal:
        import shutil

        console.size = shutil.get_terminal_size()
    if console.width < 1:  # COLUMNS=0
        console.width = 80
    return console


def safe_text(text: str, encoding: str = "utf-8") -> str:
    """`text` on one line, with control characters and what `encoding` lacks spelled as escapes.

    Escaping before the layout, not in the stream, keeps measured widths true.
    """
    one_line = " ".join(text.replace("\t", " ").splitlines())
    return printable(one_line).encode(encoding, STAND_INS).decode(encoding)


def wrapped(text: str, width: int) -> list[str]:
    """Safe text in lines, none of which ends inside a `quoted` move."""
    # It has no NUL, so that can stand for a space that must not break.
    text = re.sub("`[^`]*`", lambda quoted: quoted[0].replace(" ", "\0"), text)
    return [line.replace("\0", " ") for line in textwrap.wrap(text, width, break_on_hyphens=False)]
