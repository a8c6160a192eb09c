"""Problems as text: `path:line:column: code: message`, then the offending line.

Nothing here imports rich, which takes longer to load than a game takes to check.
"""

from __future__ import annotations

import os
import sys
import unicodedata
from typing import TextIO

from crescent_cli.errors import Problem, printable
from crescent_cli.sentences import say
from crescent_cli.terminal.stand_ins import STAND_INS

# The theme's colours, as terminal codes.
BOLD, BAD, WARNING, GOOD, QUIET = "1", "1;38;5;163", "1;38;5;166", "1;38;5;29", "38;5;243"


def print_problem(problem: Problem, stream: TextIO | None = None, *, warning: bool = False) -> None:
    """Write a problem to `stream`, by default standard error, in colour on a terminal."""
    stream = stream or sys.stderr
    style = Style.of(stream)
    stream.write(problem_text(problem, style, warning=warning) + "\n")


class Style:
    """What a stream can show."""

    def __init__(self, colour: bool = False, encoding: str = "utf-8") -> None:
        self.colour = colour
        self.encoding = encoding

    @classmethod
    def of(cls, stream: TextIO) -> Style:
        wanted = bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and _reads_codes())
        return cls(wanted and not os.environ.get("NO_COLOR"), stream.encoding or "utf-8")

    def paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and text else text

    def plain(self, text: str) -> str:
        """Users' text with nothing that a terminal or a CI log would act on."""
        text = printable(text).replace("##[", "##\\[").replace("##vso[", "##vso\\[")
        return text.encode(self.encoding, STAND_INS).decode(self.encoding)

    def path(self, path: str) -> str:
        # GitHub takes a line of the log that starts with two colons for a command.
        return self.plain("./" * path.lstrip().startswith("::") + path)


def problem_text(problem: Problem, style: Style | None = None, *, warning: bool = False) -> str:
    style = style or Style()
    colour = WARNING if warning else BAD
    parts = (problem.path and style.path(problem.path), problem.line, problem.column)
    place = ":".join(str(part) for part in parts if part is not None)
    label = say("{code}: warning:", code=problem.code) if warning else f"{problem.code}:"
    lines = [
        (style.paint(f"{place}:", BOLD) + " " if place else "")
        + style.paint(label, colour)
        + f" {style.plain(problem.message)}"
    ]
    if problem.excerpt and problem.excerpt.strip():
        number = f"{problem.line or '':>4}"
        lines.append(f"{style.paint(f'{number} |', QUIET)} {style.plain(problem.excerpt)}")
        if problem.caret is not None:
            indent = " " * _width(style.plain(problem.excerpt[: problem.caret]))
            gutter = style.paint(" " * len(number) + " |", QUIET)
            lines.append(f"{gutter} {indent}{style.paint('^', colour)}")
    return "\n".join(lines)


def _width(text: str) -> int:
    """The number of terminal cells that `text` covers."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me")
    )


def _reads_codes() -> bool:
    if os.name == "nt":  # The old Windows console prints them as text.
        return "WT_SESSION" in os.environ or "TERM" in os.environ
    return os.environ.get("TERM") != "dumb"
