"""Replacing single nodes in a document's text, and leaving every other character as it is."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from typing import Any

import yaml

from crescent_cli.formats.json import is_json
from crescent_cli.formats.yaml.comments import comments_in
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.events import events
from crescent_cli.formats.yaml.lines import scalar
from crescent_cli.formats.yaml.tree import Collection, Node

_MENDED_PAIR = r"\\\\|\\U([0-9A-F]{8})"


class Edits:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self.is_plain = document.plain_remarks is not None
        self._is_json = is_json(document.original)
        self._changes: list[tuple[int, int, str]] = []
        self._scalar_ends: dict[int, int] = {}
        self._collection_ends: dict[int, int] = {}
        self._shared: list[tuple[int, int]] = []
        """The nodes that an alias stands for: changing one would change them all."""
        if not self.is_plain:
            self._find_ends()

    def _find_ends(self) -> None:
        opened: list[Any] = []
        anchors: dict[str | None, tuple[int, int]] = {}
        used, end = set(), 0
        for event in events(self._text):
            start = event.start_mark.index
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(event)
                continue
            if event.end_mark.index > start:  # A block's end lies wherever the next thing starts.
                end = event.end_mark.index
            if isinstance(event, yaml.CollectionEndEvent):
                start = opened[-1].start_mark.index
                self._collection_ends[start], event = end, opened.pop()
            elif isinstance(event, yaml.NodeEvent):
                self._scalar_ends[start] = end
            if isinstance(event, yaml.AliasEvent):
                used |= {anchors[event.anchor], (start, end)}
            elif getattr(event, "anchor", None):
                anchors[event.anchor] = start, end
        for start, end in sorted(used):
            if not self._shared or start >= self._shared[-1][1]:
                self._shared.append((start, end))

    def end(self, node: Node, offset: int) -> int:
        if self.is_plain:
            return offset + len(node) if isinstance(node, str) else offset
        ends = self._collection_ends if isinstance(node, Collection) else self._scalar_ends
        return ends.get(offset) or self._scalar_ends[offset]

    def spelled(self, text: str, offset: int = -1) -> str:
        """`text` as a scalar, in the quotation marks of the one at `offset`."""
        mark = self._text[offset] if offset >= 0 else ""
        if self._is_json:
            return json.dumps(text, ensure_ascii=self._text.isascii())
        if self.is_plain or (text.isdigit() and mark not in ('"', "'")):
            return text
        plain = scalar(text)
        return (
            mark + text + mark
            if mark in ('"', "'") and (plain == text or text.isdigit())
            else plain
        )

    def set_text(self, node: Node, offset: int, text: str) -> None:
        if node != text:
            self.replace(offset, self.end(node, offset), self.spelled(text, offset))

    def replace(self, start: int, end: int, new: str) -> None:
        """The comments between `start` and `end` are kept, after the new text."""
        before = bisect_right(self._shared, (end, -1)) - 1
        if before >= 0 and self._shared[before][1] > start:
            return
        old = self._text[start:end]
        if self.is_plain and not self._is_whole(end):
            return
        if anchor := re.match(r"&\S+\s+", old):
            new = anchor[0] + new
        self._changes.append((start, start + len(old.rstrip()), new))

    def _is_whole(self, end: int) -> bool:
        """In plain text only a key's quoted value has a length other than its text's."""
        return not re.match(r"[\w\"']", self._text[end : end + 1])

    def result(self) -> str:
        text, parts, done = self._text, [], 0
        is_commented = not self.is_plain and any("#" in text[a:b] for a, b, _ in self._changes)
        comments = [x for x in comments_in(text, 0, len(text)) if x[1]] if is_commented else []
        for start, end, new in sorted(self._changes):
            parts += [text[done:start], new]
            inside = comments[bisect_right(comments, (start,)) : bisect_right(comments, (end,))]
            if inside:
                indent = "\n" + " " * (start - text.rfind("\n", 0, start) - 1)
                rest = re.compile("[ \t]*").match(text, end)
                end = rest.end() if rest else end
                goes_on = bool(text[end : end + 1].strip("\n"))
                parts += ["  ", indent.join(each[1] for each in inside), indent * goes_on]
            done = end
        text = "".join([*parts, text[done:]])
        return re.sub(_MENDED_PAIR, _as_pair, text) if self._is_json and parts else text


def _as_pair(escape: re.Match[str]) -> str:
    """JSON's two halves of an emoji again, which were joined for YAML to read."""
    return json.dumps(chr(int(escape[1], 16)))[1:-1] if escape[1] else escape[0]
