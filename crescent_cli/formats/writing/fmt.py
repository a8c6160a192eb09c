"""Rewriting files with their moves and cards in full: what `crescent fmt` does, as a function."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from crescent_cli.errors import BadMoveError, CrescentError, Problem, os_reason
from crescent_cli.formats import keys as limits
from crescent_cli.formats.encoding import encoding_of, unicode_form
from crescent_cli.formats.game import game_of, parts_of, placing_errors
from crescent_cli.formats.reading.as_written import ParsedGame, WrittenMoves, values
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.discovery import Found, find_game_files
from crescent_cli.formats.reading.files import input_name, parse_file, parse_text, read_input
from crescent_cli.formats.writing.atomic import changed_meanwhile, rewrite
from crescent_cli.formats.writing.full_forms import in_full
from crescent_cli.formats.yaml.documents import TextFile, decode
from crescent_cli.game.annotations import Variation, numbered
from crescent_cli.game.notation import parse_move
from crescent_cli.game.position import Position
from crescent_cli.game.shows import all_shows, showing, shows_of
from crescent_cli.game.typed_cards import with_backs
from crescent_cli.sentences import say

_MOST_COMPARED = 2000
"""Lines. On a long game, whose lines repeat, `difflib` would take hours."""
_NO_NEWLINE = "\n\\ No newline at end of file\n"  # for `patch`, so never translated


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
        sides = (data.decode(encoding_of(data)) for data in (self.before, self.after))
        return _unified_diff(self.path, *sides) if self.changed else ""


def patch_for(result: Formatted) -> bytes:
    """The diff in the file's own bytes, as `patch` needs it. It cannot change UTF-16 or UTF-32."""
    if not result.changed or unicode_form(result.before) != "utf-8":
        return result.diff().encode(errors="surrogateescape")
    sides = (data.decode(errors="surrogateescape") for data in (result.before, result.after))
    return _unified_diff(result.path, *sides).encode(errors="surrogateescape")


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
            fault = say("cannot format this path: {reason}", reason=os_reason(error))
        if fault:
            yield Formatted(name, problems=(Problem("bad-file", fault, name),), checked=False)


def _format_file(path: str, flags: DealFlags, check: bool) -> Formatted:
    result = _format(*read_input(path), flags)

    def formatted(found: bytes | None) -> bytes:
        nonlocal result
        if found is None:
            raise changed_meanwhile(path)
        if found != result.before:
            result = _format(found, path, flags)
        return result.after

    if result.changed and not check:
        rewrite(path, formatted)
    return result


def _format(data: bytes, path: str, flags: DealFlags) -> Formatted:
    changes, problems = [], []
    for parsed in parse_file(data, path):
        try:
            if isinstance(parsed, CrescentError):
                raise parsed
            document = parsed.location.document
            if document and not parsed.is_report:
                text = _checked(parsed, flags)
                if text != document.text:
                    changes.append((document, text))
        except CrescentError as error:
            problems.append(replace(error.problem, path=path))
    if not changes:
        return Formatted(path, data, data, tuple(problems))
    after = decode(data, path).with_texts(changes)
    if len(after) > limits.MAX_BYTES:
        problems.append(Problem("bad-file", limits.would_be_too_large(), path))
        after = data
    return Formatted(path, data, after, tuple(problems))


def _checked(parsed: ParsedGame, flags: DealFlags) -> str:
    """The document in full, once it has been read back as the same game."""
    line, end = _full_line(parsed, flags)
    text = in_full(parsed, line, end)
    if parsed.location.document and text == parsed.location.document.text:
        return text
    new, *more = parse_text(TextFile("", text))
    with suppress(CrescentError):
        if isinstance(new, ParsedGame) and not more:
            said = _said(_full_line(new, flags)[0], new)
            if said == _said(line, parsed):
                return text
    message = say("its layout cannot be kept with the moves in full, so it was left as it is")
    raise parsed.location.bad_file(message)


def _said(line: Variation, parsed: ParsedGame) -> tuple[object, ...]:
    settings = values(parsed.settings)
    piles = list(map(with_backs, settings.pop("tableau", ())))  # `?` may have become `??`.
    return line, all_shows(line.moves), settings, piles, parsed.notes


def _full_line(parsed: ParsedGame, flags: DealFlags) -> tuple[Variation, Position | None]:
    """The moves in full, and the position that `expect` is about. Raises at a faulty move.

    With no deal to play them on, short moves can only be spelled in the usual way.
    """
    if flags.seed is None and not parsed.settings.keys() & {"seed", "tableau"}:
        return _without_deal(parsed.moves), None
    game = game_of([parsed], flags._replace(sight=None))
    value, _ = parts_of(game)
    with placing_errors(game):
        line = value.line_to_write()
    return line, game.position(min(len(line.moves), value.expect.get("illegal_move", 1 << 30) - 1))


def _without_deal(written: WrittenMoves) -> Variation:
    moves = []
    for index, item in enumerate(written.items):
        try:
            moves.append(showing(str(parse_move(str(item))), shows_of(item)))
        except BadMoveError as error:
            raise written.locate(numbered(error, index + 1), index) from None
    annotations = {
        number: replace(
            said, variations=tuple(map(_without_deal, written.variations.get(number, ())))
        )
        for number, said in written.annotations.items()
    }
    return Variation(moves, annotations)


def _unified_diff(path: str, before: str, after: str) -> str:
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    name = f"{path}\t" if " " in path else path  # `patch` reads up to a tab, or else to a space
    lines = [f"--- {name}\n", f"+++ {name}\n", *_hunks(old, new)]
    return "".join(x if x[-1] == "\n" else x + _NO_NEWLINE for x in lines)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    if len(old) <= _MOST_COMPARED:
        yield from list(difflib.unified_diff(old, new))[2:]
        return
    yield f"@@ -1,{len(old)} +1,{len(new)} @@\n"
    for one, other in zip(old, new, strict=False):
        yield from (f" {one}",) if one == other else (f"-{one}", f"+{other}")
    yield from (f"-{line}" for line in old[len(new) :])
    yield from (f"+{line}" for line in new[len(old) :])
