"""What can be wrong with a file, a deal or a move, and where."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from crescent_cli.sentences import in_flags, phrase, say
from crescent_cli.words import as_sentence


@dataclass(frozen=True)
class Problem:
    """One fault. `str()` gives `path:line:column: code: message`, less what is unknown."""

    code: str
    message: str
    path: str | None = None
    line: int | None = None
    column: int | None = None
    move: int | None = None
    """The number of the faulty move, counted from 1."""
    excerpt: str | None = None
    """The offending line, shortened and free of control characters."""
    caret: int | None = None
    """The index in `excerpt` of the character at `column`."""

    def __post_init__(self) -> None:
        # Programs match `path:line:column:`, so a fault of a whole file lies at its start.
        if self.path is not None:
            object.__setattr__(self, "line", self.line or 1)
            object.__setattr__(self, "column", self.column or 1)

    def __str__(self) -> str:
        parts = (self.path, self.line, self.column)
        place = ":".join(printable(str(part)) for part in parts if part is not None)
        return f"{place}: " * bool(place) + f"{self.code}: {self.message}"

    def to_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "message": self.message,
            "line": self.line,
            "column": self.column,
            "move": self.move,
        }


def problem_in_flags(problem: Problem) -> Problem:
    return replace(problem, message=in_flags(problem.message))


class Refusal(NamedTuple):
    """Why the rules forbid a move. `card`, `source` and `target` are None where not known."""

    kind: str
    card: str | None = None
    source: int | str | None = None
    target: int | str | None = None
    cards: tuple[str, ...] = ()
    """The other cards that the refusal is about: those in the way, or those that are needed."""
    legal_under: str | None = None
    """Rules that would allow the move."""


class CrescentError(ValueError):
    """The base of every error about a file, a deal or a move; `problem` has the details."""

    code: ClassVar[str] = "bad-file"

    def __init__(self, problem: Problem | str) -> None:
        self.problem = Problem(self.code, problem) if isinstance(problem, str) else problem
        super().__init__(self.problem)

    def __str__(self) -> str:
        return self.problem.message if self.problem.line is None else str(self.problem)


class BadFileError(CrescentError):
    """Not a game file: its encoding, YAML or keys are wrong, or it is past a limit."""

    code = "bad-file"


class BadDealError(CrescentError):
    """The seed, dealer, mode, shuffles, rules or cards make no game."""

    code = "bad-deal"


class WhichGameError(BadFileError):
    """A file holds several games and none was chosen, or it lacks the chosen one."""


class MoveError(CrescentError):
    """The base of the three ways in which a move is refused.

    `reason` is the message without the move's number, and `refusal` an illegal move's, as data.
    """

    def __init__(self, problem: Problem | str, refusal: Refusal | None = None) -> None:
        super().__init__(problem)
        self.reason = self.problem.message
        self.refusal = refusal


def located(error: MoveError, problem: Problem) -> MoveError:
    """`error` again, as `problem` words and places it, with the move's number in front."""
    message = say("move {move}: {message}", move=problem.move, message=problem.message)
    placed = type(error)(replace(problem, message=message))
    placed.reason, placed.refusal = problem.message, error.refusal
    return placed


class BadMoveError(MoveError):
    """The text is not a move at all."""

    code = "bad-move"


class IllegalMoveError(MoveError):
    """A well-formed move that the rules forbid in this position."""

    code = "illegal-move"


class AmbiguousMoveError(MoveError):
    """A short form that stands for more than one legal move."""

    code = "ambiguous-move"


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot drive a terminal."""
    if text.isprintable():
        return text
    import unicodedata

    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def quote(text: str, limit: int = 60) -> str:
    """Users' text as a message repeats it: short, on one line, between backticks."""
    shown = printable(text[: limit + 1])
    return f"`{shown[: limit - 3]}...`" if len(shown) > limit else f"`{shown}`"


def suggestion(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    import difflib

    return next(iter(difflib.get_close_matches(word[:40].lower(), list(known), n=1)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    close = suggestion(word, known)
    return close and say("did you mean `{close}`?", close=close)


_OS_REASONS = {
    errno.ENOENT: phrase("No such file or directory"),
    errno.EACCES: phrase("Permission denied"),
    errno.EPERM: phrase("Operation not permitted"),
    errno.EISDIR: phrase("Is a directory"),
    errno.ENOTDIR: phrase("Not a directory"),
    errno.EEXIST: phrase("File exists"),
    errno.ENOSPC: phrase("No space left on device"),
    errno.EROFS: phrase("Read-only file system"),
    errno.ENAMETOOLONG: phrase("File name too long"),
    errno.ELOOP: phrase("Too many levels of symbolic links"),
    errno.EIO: phrase("Input/output error"),
}


def os_reason(error: Exception) -> str:
    """Python gives the system's words in English alone."""
    number, reason = getattr(error, "errno", None), getattr(error, "strerror", None)
    if number in _OS_REASONS and reason == os.strerror(number):
        return say(_OS_REASONS[number])
    return reason or str(error)


def describe_os_error(error: OSError) -> str:
    reason = in_flags(os_reason(error))
    # A write that the limit cuts short has no number, and Python calls it just "Error".
    if error.errno in (0, errno.EFBIG) and (limit := _file_size_limit()) is not None:
        reason = say(
            "a file would pass this process's size limit of {limit:,} bytes (ulimit -f)",
            limit=limit,
        )
    return (
        reason
        if error.filename is None
        else say("{path}: {text}", path=error.filename, text=reason)
    )


def _file_size_limit() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    return None if limit == resource.RLIM_INFINITY else limit


def faulty_move(number: int, error: MoveError) -> str:
    return as_sentence(say("Move {number} is faulty: {reason}", number=number, reason=error.reason))


def about_file(notice: Problem) -> str:
    return say("{path}: {message}.", path=notice.path, message=notice.message)
