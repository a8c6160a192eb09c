"""Checking every game in files and folders: what `crescent validate` does, as a function."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace

from crescent_cli.errors import CrescentError, Problem, os_reason
from crescent_cli.formats.game import game_of
from crescent_cli.formats.reading.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.formats.reading.discovery import Found, find_game_files
from crescent_cli.formats.reading.files import input_name, parse_file, read_input
from crescent_cli.game.view import Sight
from crescent_cli.replaying import problems_of
from crescent_cli.sentences import say


class Report:
    """What `validate` found in one game. `game` is its number within the file, from 1.

    `checked` is false if the path could not be read or held no game file; `problems` says which.
    """

    __slots__ = ("checked", "game", "path", "problems", "strict", "warnings")

    def __init__(
        self,
        path: str,
        game: int,
        problems: Iterable[Problem] = (),
        warnings: Iterable[Problem] = (),
        *,
        checked: bool = True,
        strict: bool = False,
    ) -> None:
        self.path = path
        self.game = game
        self.problems = tuple(problems)
        self.warnings = tuple(warnings)
        self.checked = checked
        self.strict = strict

    @property
    def valid(self) -> bool:
        """No problems, and under `strict` no warnings either."""
        return not (self.problems or (self.strict and self.warnings))

    def to_json(self) -> dict[str, object]:
        """One item of `games` in `crescent validate --format json`."""
        return {
            "path": self.path,
            "game": self.game,
            "valid": self.valid,
            "warnings": [warning.to_json() for warning in self.warnings],
            "problems": [problem.to_json() for problem in self.problems],
        }

    def __repr__(self) -> str:
        verdict = "valid" if self.valid else "invalid"
        return f"<Report on game {self.game} of {self.path!r}: {verdict}>"


def validate(
    path: str | os.PathLike[str],
    *paths: str | os.PathLike[str],
    strict: bool = False,
    exclude: str | Iterable[str] = (),
    include: str | Iterable[str] = (),
    seed: int | str | None = None,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
    sight: Sight | None = None,
) -> Iterator[Report]:
    """Check files, the YAML files under folders, and `-` for standard input, one game at a time.

    A faulty or unreadable file gives a report that is not `valid`, and so does finding no file,
    so `all(report.valid for report in validate(...))` cannot pass by accident. `exclude` and
    `include` take globs. The arguments from `seed` on fill in what a file leaves out, and
    `sight` takes the place of its own.
    """
    files = find_game_files((path, *paths), exclude, include)
    return check_files(files, DealFlags(seed, dealer, mode, shuffles, rules, sight), strict)


def check_files(files: Iterable[Found], flags: DealFlags, strict: bool) -> Iterator[Report]:
    for path, fault in files:
        name = input_name(path)
        try:
            data = b"" if fault else read_input(path)[0]
        except OSError as error:
            fault = say("cannot read this path: {reason}", reason=os_reason(error))
        if fault:
            yield Report(name, 1, [Problem("bad-file", fault, name)], checked=False)
            continue
        yield from check_file(data, name, flags, strict)


def check_file(
    data: bytes, path: str, flags: DealFlags = NO_FLAGS, strict: bool = False
) -> Iterator[Report]:
    """Check every game in a file. Whatever the bytes, it yields at least once, never raising."""
    for number, parsed in enumerate(parse_file(data, path), 1):
        if isinstance(parsed, CrescentError):
            yield Report(path, number, [parsed.problem])
            continue
        try:
            game = game_of([parsed], flags)
            parsed.warnings += game.notices
            problems = problems_of(game)
        except CrescentError as error:
            # Flags that contradict each other have no place, but they failed on this file.
            problems = [replace(error.problem, path=path)]
        yield Report(path, number, problems, parsed.warnings, strict=strict)


class Totals:
    """Running totals of reports."""

    def __init__(self) -> None:
        self.files = self.games = self.invalid = self.warnings = self.unchecked = 0

    def count(self, reports: Iterable[Report]) -> Iterator[Report]:
        """Pass the reports on, counting each."""
        for report in reports:
            if report.checked:
                self.files += report.game == 1
                self.games += 1
                self.invalid += not report.valid
                self.warnings += len(report.warnings)
            else:
                self.unchecked += 1
            yield report
