"""Telling a writer's own changes to a file from those that others made meanwhile."""

from __future__ import annotations

import os
import threading
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from crescent_cli.errors import CrescentError
from crescent_cli.formats.reading.as_written import ParsedGame, values
from crescent_cli.formats.reading.deal_settings import settle
from crescent_cli.game.annotations import Annotation, Variation, moves_in_common
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.shows import all_shows
from crescent_cli.sentences import say

_thread = threading.local()


class ChangedError(Exception):
    """Another writer's change would be lost. The argument names what the file now holds."""


class _Version(NamedTuple):
    document: ParsedGame
    value: GameValue | None = None
    """What was saved to make the document; None if it was only read."""


class Versions:
    """What a writer last knew its file to hold. A copy is for a game made from this one."""

    def __init__(self, document: ParsedGame) -> None:
        self._known = _Version(document)
        # Shared among the copies: a thread may replace what it has itself saved through another.
        self._latest: dict[bytes, _Version] = {}

    def saved(self, value: GameValue, document: ParsedGame) -> None:
        self._known = _Version(document, value)
        self._latest.clear()
        self._latest[_writer()] = self._known

    def merge(self, ours: GameValue, found: ParsedGame) -> GameValue:
        """Our game, with the details that only the file has changed."""
        known, saved = self._latest.get(_writer(), self._known)
        if values(found.settings) != values(known.settings):
            _check_deal(ours, found)
        if not _same_moves(ours, known, found):
            raise ChangedError(say("other moves"))
        before, theirs = _details(known), _details(found)
        base, merged = _details(saved) if saved else before, dict(theirs)
        for key, value in _details(ours).items():
            if not _same(value, base.get(key)):
                if not any(_same(theirs.get(key), x) for x in (before.get(key), value)):
                    raise ChangedError(say("another `{key}`", key=key))
                merged[key] = value
        read = [_line_of(each, ours) for each in (known, found)]
        annotated = _annotations(ours, saved or read[0], *read)
        expect = merged.pop("expect", ours.expect)
        return replace(
            ours,
            title=merged.pop("title", None),
            notes=merged.pop("notes", None),
            own_keys=merged,
            annotated=annotated,
            expect=expect,
            expect_is_inherited=ours.expect_is_inherited or expect != ours.expect,
        )


def _writer() -> bytes:
    """This thread. Its own number would not do: a later thread or a fork may have the same."""
    return bytes(vars(_thread).setdefault(str(os.getpid()), os.urandom(8)))


def _check_deal(ours: GameValue, found: ParsedGame) -> None:
    with suppress(CrescentError):
        deal, _, _ = settle([found])
        if deal.cards == ours.deal.cards:
            return
    raise ChangedError(say("another deal"))


def _same_moves(ours: GameValue, known: ParsedGame, found: ParsedGame) -> bool:
    first, second = (GameValue(ours.deal, tuple(each.moves.items)) for each in (known, found))
    is_as_typed = first.written == second.written
    return (
        is_as_typed and all_shows(first.written) == all_shows(second.written)
    ) or first == second


def _line_of(document: ParsedGame, ours: GameValue) -> GameValue:
    line = document.moves.as_variation()
    return GameValue(ours.deal, tuple(line.moves), annotated=line)


def _annotations(ours: GameValue, *versions: GameValue) -> Variation:
    """Ours, and of the file's those on our moves that we have not changed."""
    base, before, theirs = (
        replace(ours, annotated=each.annotated).spelling.annotations for each in versions
    )
    merged = dict(theirs)
    shared = moves_in_common(ours.deal.start, versions[-1].written, ours.written) if base else 0
    for number in {*ours.annotations, *base}:
        said = ours.annotations.get(number)
        if said != base.get(number) or number > shared:
            if theirs.get(number) not in (before.get(number), said):
                raise ChangedError(say("another note on move {number}", number=number))
            merged[number] = said or Annotation()
    return Variation(ours.written, merged)


def _details(game: GameValue | ParsedGame) -> dict[str, Any]:
    expect = values(game.expect) if isinstance(game, ParsedGame) else game.expect
    details = {"title": game.title, "notes": game.notes, "expect": expect or None}
    return {key: x for key, x in details.items() if x is not None} | dict(game.own_keys or {})


def _same(first: object, second: object) -> bool:
    """Unlike `==`, this tells 1 from true, and takes NaN for itself."""
    return first is second or repr(first) == repr(second)
