"""Rewriting files with their moves and cards in full: what `crescent fmt` does, as a function."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from crescent_cli.errors import BadFileError, CrescentError, Problem
from crescent_cli.formats import keys as limits
from crescent_cli.formats.reading.as_written import ParsedGame, values
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.discovery import Found, find_game_files
from crescent_cli.formats.reading.files import input_name, parse_file, parse_text, read_input
from crescent_cli.formats.writing.atomic import rewriting
from crescent_cli.formats.writing.full_forms import full_line, in_full
from crescent_cli.formats.yaml.documents import TextFile, decode

_MOST_COMPARED = 2000
"""Lines. On a long game, whose lines repeat, `difflib` would take hours."""


@dataclass(frozen=True)
class Formatted:
    """One file. A game with a problem is left as it is; `checked` is false if all of them are."""

    path: str
    before: bytes = field(default=b"", repr=False)
    after: bytes = field(default=b"", repr=False)
    problems: tuple[Problem, ...] = ()
    checked: bool = True

    @property
    def changed(self) -> bool:
        return self.before != self.after

    def diff(self) -> str:
        """The change as a unified diff."""
        sides = (decode(data, self.path).text for data in (self.before, self.after))
        return _unified_diff(self.path, *sides) if self.changed else ""


def format_files(
    path: str | os.PathLike[str],
    *paths: str | os.PathLike[str],
    check: bool = False,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    seed: int | str | None = None,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
) -> list[Formatted]:
    """Rewrite files, and those under folders, unless `check`. The rest is as for `validate`."""
    files = find_game_files((path, *paths), exclude, include)
    return list(format_each(files, DealFlags(seed, dealer, mode, shuffles, rules), check))


def format_each(files: Iterable[Found], flags: DealFlags, check: bool) -> Iterator[Formatted]:
    for path, fault in files:
        name = input_name(path)
        try:
            if not fault:
                yield _format_file(path, flags, check or path == "-" or not os.path.isfile(path))
        except OSError as error:
            fault = f"cannot format this path: {error.strerror}"
        if fault:
            yield Formatted(name, problems=(Problem("bad-file", fault, name),), checked=False)


def _format_file(path: str, flags: DealFlags, check: bool) -> Formatted:
    result = _format(*read_input(path), flags)
    if result.changed and not check:
        with rewriting(path) as write:
            if (now := read_input(path))[0] != result.before:
                result = _format(*now, flags)
            write(result.after)
    return result


def _format(data: bytes, path: str, flags: DealFlags) -> Formatted:
    changes, problems = [], []
    for parsed in parse_file(data, path):
        try:
            if isinstance(parsed, CrescentError):
                raise parsed
            document = parsed.location.document
            if (
                document
                and not parsed.is_report
                and (text := _checked(parsed, flags)) != document.text
            ):
                changes.append((document.start, document.start + len(document.original), text))
        except CrescentError as error:
            problems.append(replace(error.problem, path=path))
    if not changes:
        return Formatted(path, data, data, tuple(problems))
    file, parts, done = decode(data, path), [], 0
    for start, end, text in changes:
        parts += [file.text[done:start], text]
        done = end
    after = file.encode("".join([*parts, file.text[done:]]))
    if len(after) > limits.MAX_BYTES:
        problems.append(Problem("bad-file", f"the file would be {limits.TOO_LARGE}", path))
        after = data
    return Formatted(path, data, after, tuple(problems))


def _checked(parsed: ParsedGame, flags: DealFlags) -> str:
    """The document in full, once it has been read back as the same game."""
    line, end = full_line(parsed, flags)
    text = in_full(parsed, line, end)
    if parsed.location.document and text == parsed.location.document.text:
        return text
    new, *more = parse_text(TextFile("", text))
    with suppress(CrescentError):
        if isinstance(new, ParsedGame) and not more:
            old = line, values(parsed.settings), parsed.notes
            if (full_line(new, flags)[0], values(new.settings), new.notes) == old:
                return text
    message = "its layout cannot be kept with the moves in full, so it was left as it is"
    raise BadFileError(parsed.location.problem("bad-file", message))


def _unified_diff(path: str, before: str, after: str) -> str:
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = [f"--- {path}\n", f"+++ {path}\n", *_hunks(old, new)]
    return "".join(x if x[-1] == "\n" else x + "\n\\ No newline at end of file\n" for x in lines)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    if len(old) <= _MOST_COMPARED:
        yield from list(difflib.unified_diff(old, new))[2:]
        return
    yield f"@@ -1,{len(old)} +1,{len(new)} @@\n"
    for one, other in zip(old, new, strict=False):
        yield from (f" {one}",) if one == other else (f"-{one}", f"+{other}")
    yield from (f"-{line}" for line in old[len(new) :])
    yield from (f"+{line}" for line in new[len(old) :])
