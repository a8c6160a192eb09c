"""The comments of a document, each by the line that it will stand by when that is rewritten."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator

from crescent_cli.formats.keys import key_name
from crescent_cli.formats.parsed import ParsedGame
from crescent_cli.formats.yaml.tree import RARE_BREAKS, Collection, events

LineName = tuple[str | int, ...]
"""A written line: a top-level key, then the index of any item under it."""

_COMMENT = f"#[^\n{RARE_BREAKS}]*"
_COMMENT_OR_BLANK = re.compile(rf"(?m){_COMMENT}|^[ \t]*\n")
# What a scalar's span holds before its text: an anchor, a tag, the `|` of a block, and comments.
_PRELUDE = re.compile(rf"(?:[&!][^\s,\]}}]*\s*(?:{_COMMENT}\s*)*)*(?:[|>][^\n{RARE_BREAKS}]*\s)?")


class Comments:
    """Those within the spans `copied` are left out: they go along with their text."""

    def __init__(self, game: ParsedGame, copied: Iterable[tuple[int, int]]) -> None:
        _, document, start = game.location
        assert document is not None
        text = document.text
        self.head = text[:start].rstrip(" ")
        """Directives, the `---` and the opening comments."""
        if self.head and not self.head.endswith("\n"):
            self.head += "\n"
        closing = re.search(r"(?m)^\.\.\.(?:[ \t].*)?\n?\Z", text)
        self.tail = closing[0] if closing else ""
        self.above: dict[LineName, list[str]] = defaultdict(list)
        self.beside: dict[LineName, list[str]] = defaultdict(list)
        self.below: list[str] = []

        end = len(text) - len(self.tail)
        spans = [(-1, -1), *sorted(copied)]
        starts = sorted({offset for offset, _ in _line_starts(game)})
        by_start: dict[int, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for offset, comment, next_word in _comments(text, start, end):
            if offset < spans[bisect_right(spans, (offset, end + 1)) - 1][1]:
                continue
            following = bisect_right(starts, offset)
            next_start = starts[following] if following < len(starts) else end
            before = text[text.rfind("\n", 0, offset) + 1 : offset]
            if following and ((comment and next_word < next_start) or before.strip(" \t-")):
                by_start[starts[following - 1]][1].append(comment)
            elif following < len(starts):
                by_start[next_start][0].append(comment)
            else:
                self.below.append("  " * bool(comment and before) + comment)
        for offset, name in _line_starts(game) if by_start else ():
            if offset in by_start:
                self.above[name], self.beside[name] = by_start.pop(offset)


def _line_starts(game: ParsedGame) -> Iterator[tuple[int, LineName]]:
    """Where each thing that gets a line of its own starts. What an alias brings lies elsewhere."""
    assert game.tree is not None
    moves_start = 0
    for key, start, node, _ in game.tree.pairs() if game.tree.is_mapping else ():
        name = key_name(key)
        yield start, (name,)
        if name == "moves":
            moves_start = start
        elif name in ("tableau", "expect") and isinstance(node, Collection):
            step = 1 + node.is_mapping
            items = zip(node.items[::step], node.offsets[::step], strict=True)
            for index, (item, offset) in enumerate(items):
                number = key_name(item)
                if offset > start:
                    yield offset, (name, int(number) - 1 if number.isdecimal() else index)
    for index, offset in enumerate(game.moves.offsets):
        if offset >= moves_start:
            yield offset, ("moves", index)


def _comments(text: str, start: int, end: int) -> Iterator[tuple[int, str, int]]:
    """Comments, and blank lines as "", with their offsets and that of the next word.

    They are what lies between the scalars.
    """
    if not _COMMENT_OR_BLANK.search(text, start, end):
        return
    for event in events(text):
        if getattr(event, "value", "") or getattr(event, "style", ""):
            first, last = event.start_mark.index, event.end_mark.index
            prelude = _PRELUDE.match(text, first, last)
            assert prelude is not None
            for match in _COMMENT_OR_BLANK.finditer(text, start, prelude.end()):
                yield match.start(), match[0].strip(), first if match.start() < first else -1
            start = last
    for match in _COMMENT_OR_BLANK.finditer(text, start, end):
        yield match.start(), match[0].strip(), end
