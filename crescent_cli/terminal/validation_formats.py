"""The four formats of `crescent validate`. Each turns reports into lines as they arrive."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from crescent_cli.errors import Problem, printable
from crescent_cli.sentences import plural, say
from crescent_cli.terminal.problems import BAD, GOOD, Style, problem_text
from crescent_cli.validation import Report, Totals
from crescent_cli.words import counted


def summary(totals: Totals, style: Style) -> str:
    """One line, like "3 games in 2 files: 2 valid, 1 invalid, 1 warning"."""
    invalid = totals.invalid
    parts = []
    if totals.games:
        valid = totals.games - invalid
        parts.append(
            say("{valid:,} valid, {invalid:,} invalid", valid=valid, invalid=invalid)
            if invalid
            else say("{valid:,} valid", valid=valid)
        )
    if totals.warnings:
        parts.append(plural("{count} warning", "{count} warnings", totals.warnings))
    if totals.unchecked:
        parts.append(
            plural("{count} path not checked", "{count} paths not checked", totals.unchecked)
        )
    games, files = counted(totals.games, "game"), counted(totals.files, "file")
    findings = style.paint(", ".join(parts), BAD if invalid or totals.unchecked else GOOD)
    return say(
        "Checked {games} in {files}: {findings}", games=games, files=files, findings=findings
    )


def _findings(report: Report) -> Iterator[tuple[Problem, bool]]:
    """Each problem and warning, with whether it is a warning."""
    yield from ((warning, True) for warning in report.warnings)
    yield from ((problem, False) for problem in report.problems)


def _text(reports: Iterable[Report], style: Style) -> Iterator[str]:
    for report in reports:
        for problem, is_warning in _findings(report):
            yield problem_text(problem, style, warning=is_warning)


def _json(reports: Iterable[Report]) -> Iterator[str]:
    import json

    yield '{"games": ['
    held = None  # A line waits for the next to learn whether it ends in a comma.
    for report in reports:
        if held:
            yield f"  {held},"
        held = json.dumps(report.to_json())
    if held:
        yield f"  {held}"
    yield "]}"


_GITHUB_DATA = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_GITHUB_MESSAGE = str.maketrans(_GITHUB_DATA)
_GITHUB_PROPERTY = str.maketrans(_GITHUB_DATA | {":": "%3A", ",": "%2C"})


def _github(reports: Iterable[Report], style: Style) -> Iterator[str]:
    style = Style(encoding=style.encoding)
    for report in reports:
        for problem, is_warning in _findings(report):
            # Without --strict a warning leaves the game valid, and must not look like a failure.
            level = "warning" if is_warning and not report.strict else "error"
            known = {
                "file": report.path,
                "line": problem.line,
                "col": problem.column,
                "title": problem.code,
            }
            properties = ",".join(
                f"{name}={style.plain(str(value).translate(_GITHUB_PROPERTY))}"
                for name, value in known.items()
                if value is not None
            )
            # The log shows the message alone, so it repeats the place.
            message = style.plain(str(problem)).translate(_GITHUB_MESSAGE)
            yield f"::{level} {properties}::{message}"


def _junit(reports: Iterable[Report], suite: str) -> Iterator[str]:
    totals = Totals()
    cases = [_junit_case(report) for report in totals.count(reports)]
    counts = f'tests="{len(cases)}" failures="{totals.invalid}" errors="{totals.unchecked}"'
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield f'<testsuites name="crescent" {counts}>'
    yield f'  <testsuite name="{_xml(suite)}" {counts}>'
    yield from cases
    yield "  </testsuite>"
    yield "</testsuites>"


def _junit_case(report: Report) -> str:
    path = _xml(printable(report.path))
    # Jenkins takes what follows the last dot for the class, and what is before it for a package.
    names = [name for name in re.split(r"[/\\]", path) if name.strip(".")]
    kind = ".".join(name.replace(".", "_") for name in names)
    opening = f'    <testcase classname="{kind}" name="{path}, game {report.game}"'
    details = _xml("\n".join(_text([report], Style())))
    if not details:
        return f"{opening}/>"
    if report.valid:
        body = f"<system-out>{details}</system-out>"
    else:
        first = (report.problems or report.warnings)[0]
        tag = "failure" if report.checked else "error"
        message = _xml(printable(first.message))
        body = f'<{tag} type="{first.code}" message="{message}">{details}</{tag}>'
    return f"{opening}>\n      {body}\n    </testcase>"


_XML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def _xml(text: str) -> str:
    """Plain ASCII, so that the declared encoding holds whatever the stream's is."""
    return text.translate(_XML).encode("ascii", "xmlcharrefreplace").decode()


def report_lines(
    output_format: str, reports: Iterable[Report], style: Style, suite: str = "crescent validate"
) -> Iterator[str]:
    """`suite` is the command that made the reports, by which JUnit names them."""
    match output_format:
        case "json":
            return _json(reports)
        case "github":
            return _github(reports, style)
        case "junit":
            return _junit(reports, suite)
    return _text(reports, style)
