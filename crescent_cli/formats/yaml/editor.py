"""Changing parts of a document's text by the spans of its tree, and losing no comment.

`fmt` replaces nodes where they stand. `save` also takes whole lines, to keep, move or replace them.
"""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from crescent_cli.formats.json import is_json
from crescent_cli.formats.yaml.documents import Document, Span
from crescent_cli.formats.yaml.scalars import scalar
from crescent_cli.formats.yaml.tree import Collection, Entry

_RARE_BREAKS = "\x85\u2028\u2029"  # YAML ends a line at these too
_COMMENT = f"#[^\n{_RARE_BREAKS}]*"
_COMMENT_OR_BLANK = re.compile(rf"(?m){_COMMENT}|^[ \t]*\n")
# What a scalar's span holds before its text: an anchor, a tag, the `|` of a block, and comments.
_PRELUDE = re.compile(rf"(?:[&!][^\s,\]}}]*\s*(?:{_COMMENT}\s*)*)*(?:[|>][^\n{_RARE_BREAKS}]*\s)?")
_BLOCK_TEXT = r"\s[|>][-+0-9]*[ \t]*(?:#.*)?\n"
_MENDED_PAIR = r"\\\\|\\U([0-9A-F]{8})"


class Lines(NamedTuple):
    """The lines of one item of a list, or of a key with its value."""

    above: list[str]
    """The comments since the one before. "" is a blank line."""
    start: int = 0
    stop: int = 0
    """Past any comment at the end of its last line. It is `start` if there are no such lines."""


class Editor:
    def __init__(self, document: Document, root: Collection) -> None:
        self._document, self._text, self._root = document, document.text, root
        self.is_plain = document.plain_remarks is not None
        self._changes: list[tuple[int, int, str]] = []
        self._aliases = sorted(document.aliases)
        self._shared: list[Span] = []
        """Aliases, and the nodes that they stand for: changing one would change them all."""
        for start, end in sorted({*document.aliases, *document.aliases.values()}):
            if not self._shared or start >= self._shared[-1][1]:
                self._shared.append((start, end))

    def spelled(self, text: str, offset: int = -1) -> str:
        """`text` as a scalar, in the quotation marks of the one at `offset`."""
        mark = self._text[offset] if offset >= 0 else ""
        if self._is_json:
            return json.dumps(text, ensure_ascii=self._text.isascii())
        if mark in ('"', "'") and (text.isdigit() or scalar(text) == text):
            return mark + text + mark
        return text if self.is_plain or text.isdigit() else scalar(text)

    def set_text(self, entry: Entry, text: str) -> None:
        if entry.node != text:
            self.replace(entry.start, entry.end, self.spelled(text, entry.start))

    def replace(self, start: int, end: int, new: str) -> None:
        """Note a change, for `edited` to make. It is passed over if an alias has a part in it."""
        before = bisect_left(self._shared, (end,)) - 1
        if before < 0 or self._shared[before][1] <= start:
            old = self._text[start:end]
            anchor = re.match(r"&\S+\s+", old)
            self._changes.append(
                (start, start + len(old.rstrip()), anchor[0] + new if anchor else new)
            )

    def edited(self, done: int = 0, stop: int | None = None) -> str:
        """A stretch of the text, with the changes noted since the last call.

        The comments within what is replaced follow the new text.
        """
        text, parts = self._text, []
        for start, end, new in sorted(self._changes):
            parts += [text[done:start], new]
            if inside := list(filter(None, self.comments(start, end))):
                indent = "\n" + " " * (start - self._line_start(start))
                while text[end : end + 1] in (" ", "\t"):
                    end += 1
                parts += ["  ", indent.join(inside), indent if text[end : end + 1].strip() else ""]
            done = end
        self._changes.clear()
        text = "".join([*parts, text[done:stop]])
        return re.sub(_MENDED_PAIR, _as_pair, text) if parts and self._is_json else text

    def comments(self, start: int = 0, stop: int | None = None) -> list[str]:
        """Those that start in this stretch, and its blank lines as ""."""
        found = self._comments
        last = None if stop is None else bisect_left(found, (stop,))
        return [comment for _, comment in found[bisect_left(found, (start,)) : last]]

    def lines_of(self, spans: Iterable[Span], done: int, limit: int) -> Iterator[Lines]:
        """Share a stretch out among the nodes in it. One more `Lines` has the comments below."""
        for (start, end), (following, _) in pairwise(chain(spans, [(limit, limit)])):
            if not done <= start < limit:  # An alias brought it from elsewhere.
                yield Lines([])
                continue
            bound = min(following, limit) if following >= end else limit
            stop = self._text.find("\n", max(end - 1, start), bound) + 1 or bound
            yield Lines(self.comments(done, start), start, stop)
            done = stop
        yield Lines(self.comments(done, limit))

    def can_copy(self, lines: Lines, parent: Collection) -> bool:
        """Do they hold nothing else, and mean the same wherever they stand?"""
        _, start, stop = lines
        if start == stop or parent.is_flow or not self._is_movable:
            return False
        # At the very end of a file, a line break would become part of a block of text.
        if self._text[stop - 1] != "\n" and re.search(_BLOCK_TEXT, self._text[start:stop]):
            return False
        has_alias = bisect_left(self._aliases, (start,)) < bisect_left(self._aliases, (stop,))
        before = self._text[self._line_start(start) : start]
        return not has_alias and before.strip(" ") == ("" if parent.is_mapping else "-")

    def copied(self, lines: Lines) -> str:
        """The lines as `edited` gives them, moved to the margin."""
        text = self.edited(self._line_start(lines.start), lines.stop)
        indent = len(text) - len(text.lstrip(" "))
        return (re.sub(rf"(?m)^ {{1,{indent}}}", "", text) if indent else text).removesuffix("\n")

    def replaced(self, lines: Lines, new: str) -> str:
        """`new`, with the comments of the lines: one beside it where that is safe, others above."""
        comments = list(filter(None, self.comments(lines.start, lines.stop)))
        first, newline, rest = new.partition("\n")
        if comments and new and (not rest or first.endswith(":") or first.startswith("- move: ")):
            new = f"{first}  {comments.pop(0)}{newline}{rest}"
        return "\n".join(filter(None, [*comments, new]))

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    @cached_property
    def _is_json(self) -> bool:
        return is_json(self._document.original)

    @cached_property
    def _is_movable(self) -> bool:
        return not any(each in self._text for each in ("%TAG", *_RARE_BREAKS))

    @cached_property
    def _comments(self) -> list[tuple[int, str]]:
        """They are what lies between the scalars."""
        text, done, end = self._text, 0, len(self._text)
        if self.is_plain or not ("#" in text or re.search(r"\n[ \t]*\n", text)):
            return []
        found: list[tuple[int, str]] = []
        for first, last in chain(self._scalars(self._root), [(end, end)]):
            prelude = _PRELUDE.match(text, first, last)
            between = _COMMENT_OR_BLANK.finditer(text, done, prelude.end() if prelude else first)
            found += ((each.start(), each[0].strip()) for each in between)
            done = last
        return found

    def _scalars(self, parent: Collection) -> Iterator[Span]:
        for node, start, end in parent.entries():
            if isinstance(node, Collection) and (start, end) not in self._document.aliases:
                yield from self._scalars(node)
            elif node is not None:
                yield start, end


def _as_pair(escape: re.Match[str]) -> str:
    """JSON's two halves of an emoji again, which were joined for YAML to read."""
    return json.dumps(chr(int(escape[1], 16)))[1:-1] if escape[1] else escape[0]
