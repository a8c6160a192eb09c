"""A game as the YAML of a file that stands alone, new or in the place of an old document."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.writing.file_values import file_values, key_order
from crescent_cli.formats.writing.undone import follow_moves
from crescent_cli.formats.yaml.comments import Comments, Remarks, commented_variations, woven
from crescent_cli.formats.yaml.lines import LineName, entry_lines
from crescent_cli.formats.yaml.own_keys import OwnKeys
from crescent_cli.game.game_value import GameValue


def game_text(game: GameValue, documents: Sequence[ParsedGame]) -> str:
    """The `x-` keys that came from `documents` stand as they were typed."""
    typed = _typed_keys(game, documents)
    return _joined(
        line
        for key, value in file_values(game).items()
        for _, line in ([((), typed[key])] if key in typed else entry_lines(key, value))
    )


def rewritten_text(game: GameValue, old: ParsedGame, documents: Sequence[ParsedGame]) -> str:
    """The game in the place of the document `old`, with that one's comments and key order."""
    assert old.location.document is not None and old.tree is not None
    own = old.own_keys if isinstance(old.own_keys, OwnKeys) else OwnKeys(old.location.document)
    entries = own.typed if old.tree.is_mapping else {}
    typed = _typed_keys(game, [old, *documents]) | {
        key: entries[key].text
        for key in ("title", "notes")
        if key in entries and getattr(game, key) == getattr(old, key)
    }
    copied = [x.span for key, x in entries.items() if x.span and typed.get(key) == x.text]
    comments = Comments(old, copied)
    values = file_values(follow_moves(game, old, comments)) | dict.fromkeys(typed)
    lines = _commented(values, key_order(list(values), old), typed, comments)
    return comments.head + _joined(lines) + comments.tail


def _commented(
    values: Mapping[str, Any], order: Sequence[str], typed: Mapping[str, str], comments: Comments
) -> Iterator[str]:
    by_key: dict[object, dict[LineName, Remarks]] = defaultdict(dict)
    for name, each in comments.by_line.items():
        by_key[name[0]][name] = each
    for key in order:
        remarks = by_key.get(key, {})
        if key in typed:
            yield from (text for each in remarks.values() for text in (*each.above, *each.beside))
            yield typed[key]
        else:
            lines = (
                entry_lines(key, values[key], commented_variations(remarks))
                if key in values
                else ()
            )
            yield from woven(lines, remarks)
        if key == "moves":
            yield from comments.undone_lines()
    # Indented under a block of text, a comment would become part of it.
    yield from comments.below if order[-1] == "moves" else map(str.lstrip, comments.below)


def _joined(lines: Iterable[str]) -> str:
    text = io.StringIO()  # `str.join` would hold all the lines of a long game at once
    text.writelines(line + "\n" for line in lines)
    return text.getvalue()


def _typed_keys(game: GameValue, documents: Sequence[ParsedGame]) -> dict[str, str]:
    """The text of each `x-` key that still has the value that a document gave it."""
    return {
        key: own.typed[key].text
        for own in (each.own_keys for each in reversed(documents))
        if isinstance(own, OwnKeys)
        for key, value in own.items()
        if key in game.own_keys and game.own_keys[key] is value
    }
