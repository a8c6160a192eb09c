"""The comments of a document, each by the line that it will stand by when that is rewritten."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from crescent_cli.formats.keys import key_name
from crescent_cli.formats.reading.as_written import ParsedGame, WrittenMoves
from crescent_cli.formats.yaml.events import events
from crescent_cli.formats.yaml.lines import Line, LineName
from crescent_cli.formats.yaml.tree import RARE_BREAKS, Collection, Node

_COMMENT = f"#[^\n{RARE_BREAKS}]*"
_COMMENT_OR_BLANK = re.compile(rf"(?m){_COMMENT}|^[ \t]*\n")
# What a scalar's span holds before its text: an anchor, a tag, the `|` of a block, and comments.
_PRELUDE = re.compile(rf"(?:[&!][^\s,\]}}]*\s*(?:{_COMMENT}\s*)*)*(?:[|>][^\n{RARE_BREAKS}]*\s)?")


_UNDONE = re.compile(r"# undone ([0-9]{1,6}): ?(.*)")


class Remarks(NamedTuple):
    """The comments of one line. Above it, "" is a blank line."""

    above: list[str]
    beside: list[str]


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
        self.by_line: dict[LineName, Remarks] = {}
        self.undone: list[tuple[int, str]] = []
        """The lines of moves that were taken back, each with its move's number."""
        self.below: list[str] = []

        end = len(text) - len(self.tail)
        spans = [(-1, -1), *sorted(copied)]
        starts = sorted({offset for offset, _ in _line_starts(game)})
        by_start: dict[int, Remarks] = defaultdict(lambda: Remarks([], []))
        for offset, comment, next_word in comments_in(text, start, end):
            if offset < spans[bisect_right(spans, (offset, end + 1)) - 1][1]:
                continue
            if undone := _UNDONE.fullmatch(comment):
                self.undone.append((int(undone[1]), undone[2]))
                continue
            following = bisect_right(starts, offset)
            next_start = starts[following] if following < len(starts) else end
            before = text[text.rfind("\n", 0, offset) + 1 : offset]
            if following and ((comment and next_word < next_start) or before.strip(" \t-")):
                by_start[starts[following - 1]].beside.append(comment)
            elif following < len(starts):
                by_start[next_start].above.append(comment)
            else:
                self.below.append("  " * bool(comment and before) + comment)
        for offset, name in _line_starts(game) if by_start else ():
            if offset in by_start:
                self.by_line[name] = by_start.pop(offset)

    def undone_lines(self) -> Iterator[str]:
        return (f"  # undone {number}: {line}".rstrip() for number, line in self.undone)


def woven(lines: Iterable[Line], remarks: dict[LineName, Remarks]) -> Iterator[str]:
    """Lines with their comments, which are used up. Those whose line is gone come last."""
    for name, line in lines:
        if name in remarks:
            above, beside = remarks.pop(name)
            if beside and "\n" not in line:
                line += "  " + beside.pop(0)
            indent = line[: len(line) - len(line.lstrip())]
            yield from (text and indent + text for text in (*above, *beside))
        yield line
    for above, beside in remarks.values():
        yield from filter(None, (*above, *beside))


def commented_variations(remarks: Iterable[LineName]) -> set[LineName]:
    return {name[:-1] for name in remarks}


def _line_starts(game: ParsedGame) -> Iterator[tuple[int, LineName]]:
    """Where each thing that gets a line of its own starts. What an alias brings lies elsewhere."""
    assert game.tree is not None
    moves_start = 0
    for key, start, node, _ in game.tree.pairs() if game.tree.is_mapping else ():
        name = key_name(key)
        yield start, (name,)
        if name == "moves":
            moves_start = start
        elif name in ("tableau", "expect"):
            yield from _inner_starts((name,), node, start)
    yield from _move_starts(("moves",), game.moves, moves_start)


def _inner_starts(name: LineName, node: Node, start: int) -> Iterator[tuple[int, LineName]]:
    if not isinstance(node, Collection):
        return
    step = 1 + node.is_mapping
    for index in range(0, len(node.items), step):
        key = key_name(node.items[index]) if node.is_mapping else str(index + 1)
        inner = (*name, int(key) - 1 if key.isdecimal() else key)
        if node.offsets[index] > start:
            yield node.offsets[index], inner
        if inner in (("expect", "legal"), ("expect", "tableau")):
            yield from _inner_starts(inner, node.items[index + 1], node.offsets[index])


def _move_starts(name: LineName, moves: WrittenMoves, start: int) -> Iterator[tuple[int, LineName]]:
    yield from ((at, (*name, index)) for index, at in enumerate(moves.offsets) if at >= start)
    for (number, key), offset in moves.key_offsets.items():
        if offset >= start:
            yield offset, (*name, number - 1, key)
    for number, lines in moves.variations.items():
        for index, line in enumerate(lines):
            yield from _move_starts((*name, number - 1, "variations", index), line, start)


def comments_in(text: str, start: int, end: int) -> Iterator[tuple[int, str, int]]:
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
