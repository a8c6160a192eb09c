"""The console that every view prints to, and users' text made safe for it."""

from __future__ import annotations

import io
import sys
import unicodedata

from rich.console import Console

# These reorder the text around them, so a title could disguise what follows it.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with 1, which here means a faulty game.
        raise BrokenPipeError


def make_console(stderr: bool = False) -> Console:
    """A console that reads no markup in strings and survives any stream's encoding."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper) and stream.errors in ("strict", "surrogateescape"):
        stream.reconfigure(errors="backslashreplace")
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # rich takes a dumb terminal for 80 by 25 unless it is given both measures.
    if console.is_dumb_terminal:
        import shutil

        console.size = shutil.get_terminal_size()
    if console.width < 1:  # COLUMNS=0
        console.width = 80
    return console


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def safe_text(text: str, encoding: str = "utf-8") -> str:
    """`text` on one line, with control characters and what `encoding` lacks spelled as escapes.

    Escaping before the layout, not in the stream, keeps measured widths true.
    """
    one_line = " ".join(text.replace("\t", " ").splitlines())
    return "".join(
        ascii(char)[1:-1] if _is_control(char) or not can_encode(char, encoding) else char
        for char in one_line
    )


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_CONTROLS
