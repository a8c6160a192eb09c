"""Moves that were typed outside a file, as after `-m`, where a mapping may have `shows` too."""

from __future__ import annotations

import re
from collections.abc import Iterable

from crescent_cli.formats.reading.as_written import Location, ParsedGame, WrittenMoves
from crescent_cli.game.annotations import remarks_in
from crescent_cli.game.moves import Move
from crescent_cli.sentences import say

_IS_MAPPING = re.compile(r"""(?is)\s*\{(?:.*shows|\s*["']?move["']?\s*:)""")


def typed_moves(moves: Iterable[Move | str], name: str | None) -> WrittenMoves:
    items, faults = list(moves), {}
    for index, move in enumerate(items):
        if isinstance(move, str) and _IS_MAPPING.match(move):
            items[index], fault = _with_shows(move)
            if fault:
                faults[index] = fault
    return WrittenMoves(tuple(items), Location(name), faults=faults)


def _with_shows(text: str) -> tuple[Move | str, str | None]:
    """The move, or else what is wrong with it."""
    from crescent_cli.formats.reading.files import parse_text
    from crescent_cli.formats.yaml.documents import TextFile

    parsed = next(parse_text(TextFile("", f"[{text}]")))
    if isinstance(parsed, ParsedGame) and parsed.moves.faults:
        return "", parsed.moves.faults.get(0)
    if isinstance(parsed, ParsedGame) and len(parsed.moves.items) == 1:
        said = parsed.moves.annotations.get(1)
        # A remark that is typed along with the move is read from its text, like any other.
        if not parsed.has_inner_own_keys and said == remarks_in(parsed.moves.items).get(1):
            return parsed.moves.items[0], None
    return "", say("write just the move and what it shows: `{{move: 7 -> 3, shows: {{7: JC 8D}}}}`")
