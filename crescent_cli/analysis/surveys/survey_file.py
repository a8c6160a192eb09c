"""A survey's file: JSON Lines, only ever appended to, and readable however its writer ended."""

from __future__ import annotations

import codecs
import errno
import json
import logging
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO

from crescent_cli.analysis.surveys.entries import Entry, read_entry
from crescent_cli.analysis.surveys.tasks import SurveySettings
from crescent_cli.errors import BadDealError
from crescent_cli.formats.json_fields import NUMBER, FieldError, optional
from crescent_cli.formats.writing.atomic import appending
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.solver.budget import Budget

_log = logging.getLogger("crescent_cli")
# How every line begins, less its values. No game file has `effort`.
_OPENING = b'{"seed": , "dealer": , "rules": , "shuffles": , "effort": '
_VALUE = re.compile(rb'(?<=: )("[\w+-]*("|$)|\d+)')
_LONGEST_LINE = 1 << 20


def _lines_of(entries: Iterable[Entry], settings: SurveySettings) -> bytes:
    lines = []
    for entry in entries:
        fields: dict[str, object] = {
            "seed": entry.seed,
            "dealer": settings.dealer,
            "rules": entry.case.rules,
            "shuffles": entry.case.shuffles,
            "effort": settings.budget.effort,
            "version": settings.version,
            "verdict": entry.verdict,
            "moves": entry.moves,
            "states": entry.states,
            "carried": entry.carried,
        }
        # A later run must know of the other limits, to tell whether it can do better.
        if settings.budget.time_limit is not None:
            fields["time_limit"] = settings.budget.time_limit
        if entry.limit == "memory":
            fields["memory"] = settings.budget.memory
        if entry.certified:
            fields["certificate"] = entry.certificate
        lines.append(json.dumps(fields) + "\n")
    return "".join(lines).encode()


class SurveyFile:
    """Where a survey's lines go, and, if that is a regular file, where they are read back."""

    def __init__(
        self,
        name: str | None,
        settings: SurveySettings,
        rules: Sequence[str],
        writer: BinaryIO,
        reader: BinaryIO | None,
    ) -> None:
        self._name, self._settings, self._writer, self._reader = name, settings, writer, reader
        self._rules, self._has_warned = rules, False

    def append(self, entries: Iterable[Entry]) -> None:
        data = _lines_of(entries, self._settings)
        try:
            while data:
                data = data[self._writer.write(data) :]
            self._writer.flush()
        except OSError as error:
            raise OSError(error.errno, error.strerror, self._name) from None

    def earlier(self) -> Iterator[tuple[Entry, bool]]:
        """The entries in the file, each with whether this survey has a higher limit than it had.

        Appending may go on meanwhile. Nothing is changed until the whole file has passed as a
        survey's; then a torn last line is cut off.
        """
        if self._reader is None:
            return
        size = self._reader.seek(0, os.SEEK_END)
        at = self._reader.seek(0)
        number = whole = torn = deeper = 0
        ours = self._settings.budget._asdict()
        ours_but_memory = ours | {"memory": None}  # which a line states only if it ran out
        line, fields = b"\n", None
        first_lines: dict[str, int] = {}  # by rules
        while at < size and (line := self._reader.readline(_LONGEST_LINE)):
            at, number = at + len(line), number + 1
            # A crash of the machine can leave zeros where the last writes were to go.
            text = line.removeprefix(codecs.BOM_UTF8).strip(b" \t\r\n\0")
            fields = _parsed(text)
            if fields is not None:
                whole += 1
                entry = self._entry(fields, number)
                first_lines.setdefault(entry.case.rules, number)
                deeper += _exceeds(fields, ours_but_memory)
                yield entry, _exceeds(ours, fields)
            elif _is_torn(text) and (whole or text or b"\0" not in line):
                torn += bool(text) and line.endswith(b"\n")
            else:
                raise self._not_a_survey(number)
        if first_lines and first_lines.keys().isdisjoint(self._rules):
            theirs, number = next(iter(first_lines.items()))
            raise self._other("rules", theirs, ",".join(self._rules), number)
        if not line.endswith(b"\n") and fields is None:
            self._writer.truncate(size - len(line))
        elif not line.endswith(b"\n"):
            self._writer.write(b"\n")
        if torn and not self._has_warned:
            _log.warning(
                plural(
                    "Passed over {count} torn line of the survey's file.",
                    "Passed over {count} torn lines of the survey's file.",
                    torn,
                )
            )
        if deeper and not self._has_warned:
            _log.warning(
                say("The file has verdicts from a run with higher limits; they count too.")
            )
        self._has_warned = True

    def _entry(self, fields: Any, number: int) -> Entry:
        if not isinstance(fields, dict) or "moves" not in fields:
            raise self._not_a_survey(number)
        try:
            for limit in Budget._fields:
                optional(fields, limit, NUMBER)
            dealer, entry = read_entry(fields)
        except (FieldError, BadDealError) as error:
            raise self._not_a_survey(number, error) from None
        if dealer != self._settings.dealer:
            raise self._other("dealer", dealer, self._settings.dealer, number)
        return entry

    def _not_a_survey(self, number: int, reason: Exception | None = None) -> OSError:
        template = phrase("line {number} is not a survey's; choose another file")
        if reason:
            template = phrase("line {number} is not a survey's: {reason}; choose another file")
        return self._refusal(template, number=number, reason=reason)

    def _other(self, key: str, theirs: str, ours: str, number: int) -> OSError:
        template = phrase(
            "line {number} has `{key}: {theirs}`, not `{key}: {ours}`; choose another file"
        )
        return self._refusal(template, number=number, key=key, theirs=theirs, ours=ours)

    def _refusal(self, template: str, **fields: object) -> OSError:
        return FileExistsError(errno.EEXIST, say(template, **fields), self._name)


def _parsed(text: bytes) -> Any:
    try:
        return json.loads(text.decode())
    except (ValueError, RecursionError):
        return None


def _is_torn(text: bytes) -> bool:
    keys = _VALUE.sub(b"", text.partition(b"\0")[0][:400])
    return _OPENING.startswith(keys[: len(_OPENING)])


def _exceeds(limits: dict[str, Any], others: dict[str, Any]) -> bool:
    """Is any limit higher than the other's? Left out or None, a limit is endless."""
    return any(
        others.get(key) is not None and (limits.get(key) is None or limits[key] > others[key])
        for key in Budget._fields
    )


@contextmanager
def open_survey_file(
    output: str | os.PathLike[str] | BinaryIO, settings: SurveySettings, rules: Sequence[str]
) -> Iterator[SurveyFile]:
    if not isinstance(output, str | os.PathLike):
        yield SurveyFile(None, settings, rules, output, None)
        return
    name = os.fspath(output)
    with appending(name) as writer:
        if not os.path.isfile(name):  # a device or a pipe
            yield SurveyFile(name, settings, rules, writer, None)
            return
        with open(name, "rb") as reader:
            yield SurveyFile(name, settings, rules, writer, reader)
