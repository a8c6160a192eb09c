"""What a rewrite must keep of a document: its comments, the order of its keys, its own keys."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from crescent_cli.formats.draft import Draft
from crescent_cli.formats.game_file import is_own_key, key_name
from crescent_cli.formats.yaml.tree import events

Label = tuple[str, int | None]
"""A written line: a top-level key, or the item with that index under it."""

_RARE_BREAKS = "\x85\u2028\u2029"  # YAML ends a line at these too
_COMMENT = f"#[^\n{_RARE_BREAKS}]*"
# What a scalar's span holds before its text: an anchor, a tag, the `|` of a block, and comments.
_PRELUDE = re.compile(rf"(?:[&!][^\s,\]}}]*\s*(?:{_COMMENT}\s*)*)*(?:[|>][^\n{_RARE_BREAKS}]*\s)?")


class Outline:
    def __init__(self, draft: Draft) -> None:
        document = draft.spot.document
        assert document is not None
        self._text = document.text
        self._events = [event for event in events(self._text) if _is_content(event)]
        self._ends = _node_ends(self._events)
        self._root = self._events[0]
        self._has_rare_breaks = any(char in self._text for char in _RARE_BREAKS)

        self.entries: dict[str, int] = {}
        """Each top-level key, and the index of its event."""
        if isinstance(self._root, yaml.MappingStartEvent):
            for index in self._children(0)[::2]:
                self.entries[key_name(self._scalar(index))] = index
        self.keys = list(self.entries) or ["moves"]
        self.own_text: dict[str, str] = {}
        """Title, notes and `x-` keys as YAML: where that is safe, just as they were typed."""
        self._verbatim: list[tuple[int, int]] = []
        for name, index in self.entries.items():
            if is_own_key(name) or name in ("title", "notes"):
                self.own_text[name] = self._own_text(index)

        start = self._root.start_mark.index
        self.head = self._text[:start].rstrip(" ")
        """Directives, the `---` and the opening comments."""
        if self.head and not self.head.endswith("\n"):
            self.head += "\n"
        closing = re.search(r"(?m)^\.\.\.(?:[ \t].*)?\n?\Z", self._text)
        self.tail = closing[0] if closing else ""

        self.above: dict[Label, list[str]] = defaultdict(list)
        self.beside: dict[Label, list[str]] = defaultdict(list)
        self.below: list[str] = []
        self._place_comments(self._labels(draft), start, len(self._text) - len(self.tail))

    def _children(self, parent: int) -> list[int]:
        children, index = [], parent + 1
        while index < self._ends[parent] - 1:
            children.append(index)
            index = self._ends[index]
        return children

    def _scalar(self, index: int) -> str | None:
        return getattr(next(self._expanded(index)), "value", None)

    def _expanded(self, start: int) -> Iterator[Any]:
        """The events of a node, with each alias replaced by what it stands for."""
        for event in self._events[start : self._ends[start]]:
            if isinstance(event, yaml.AliasEvent):
                yield from self._expanded(event.target)  # type: ignore[attr-defined]
            else:
                yield event

    def _own_text(self, key: int) -> str:
        value = self._ends[key]
        inside = self._events[key : self._ends[value]]
        start = inside[0].start_mark
        portable = not any(isinstance(event, yaml.AliasEvent) or _tag(event) for event in inside)
        portable = portable and not self._has_rare_breaks
        if portable and start.column == 0 and not self._root.flow_style:
            last: Any = next(event for event in reversed(inside) if not _is_block_end(event))
            end = last.end_mark.index
            if self._text[end - 1] != "\n":
                end = (self._text + "\n").index("\n", end) + 1
            text = self._text[start.index : end]
            # At the very end of a file, a line break would become part of a block of text.
            if text.endswith("\n") or getattr(last, "style", "") not in ("|", ">"):
                self._verbatim.append((start.index, end))
                return text.removesuffix("\n")
        return _emit([*self._expanded(key), *self._expanded(value)])

    def _labels(self, draft: Draft) -> list[tuple[int, Label]]:
        """Where each thing that gets a line of its own starts."""
        labels: dict[int, Label] = {}
        for name, key in self.entries.items():
            value = self._ends[key]
            if name in ("tableau", "expect"):
                items = self._children(value)
                if isinstance(self._events[value], yaml.MappingStartEvent):
                    items = items[::2]
                for index, item in enumerate(items):
                    number = self._scalar(item) or ""
                    index = int(number) - 1 if number.isdecimal() and len(number) < 9 else index
                    labels[self._events[item].start_mark.index] = name, index
            labels[self._events[key].start_mark.index] = name, None
        first_move = self._events[self.entries.get("moves", 0)].start_mark.index
        for index, offset in enumerate(draft.script.offsets):
            if offset >= first_move:
                labels.setdefault(offset, ("moves", index))
        return sorted(labels.items())

    def _place_comments(self, labels: Sequence[tuple[int, Label]], start: int, end: int) -> None:
        offsets = [*(offset for offset, _ in labels), end]
        words = [event.start_mark.index for event in self._events if getattr(event, "value", "")]
        words.append(end)
        for offset, comment in self._comments(start, end):
            following = bisect_right(offsets, offset, hi=len(labels))
            line_start = self._text.rfind("\n", 0, offset) + 1
            next_word = words[bisect_right(words, offset, hi=len(words) - 1)]
            is_inside = bool(comment) and next_word < offsets[following]
            if following and (is_inside or self._text[line_start:offset].strip(" \t-")):
                self.beside[labels[following - 1][1]].append(comment)
            elif following < len(labels):
                self.above[labels[following][1]].append(comment)
            else:
                indented = bool(comment) and offset > line_start
                self.below.append("  " * indented + comment)

    def _comments(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """Comments, and blank lines as "": they are what lies between the scalars."""
        taken = list(self._verbatim)
        for event in self._events:
            if hasattr(event, "value"):
                prelude = _PRELUDE.match(self._text, event.start_mark.index, event.end_mark.index)
                assert prelude is not None
                taken.append((prelude.end(), event.end_mark.index))
        pattern = re.compile(rf"(?m){_COMMENT}|^[ \t]*\n")
        for first, last in [*sorted(taken), (end, end)]:
            for match in pattern.finditer(self._text, start, max(start, first)):
                yield match.start(), match[0].strip()
            start = max(start, last)


def _is_content(event: Any) -> bool:
    return isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent)


def _is_block_end(event: Any) -> bool:
    """Such an event has no text of its own: it lies wherever the next thing starts."""
    ends = isinstance(event, yaml.CollectionEndEvent)
    return ends and bool(event.start_mark.index == event.end_mark.index)


def _tag(event: Any) -> str | None:
    return getattr(event, "tag", None)


def _node_ends(content: Sequence[Any]) -> list[int]:
    """For each event that starts a node, the index past its end. Also gives aliases a `target`."""
    ends = list(range(1, len(content) + 1))
    opened: list[int] = []
    anchors: dict[str, int] = {}
    for index, event in enumerate(content):
        if isinstance(event, yaml.CollectionEndEvent):
            ends[opened.pop()] = index + 1
        elif isinstance(event, yaml.AliasEvent):
            event.target = anchors[event.anchor]  # type: ignore[attr-defined,index]
        else:
            if event.anchor:
                anchors[event.anchor] = index
                event.anchor = None
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(index)
    return ends


def _emit(entry: Sequence[Any]) -> str:
    stream = [
        *(yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        yaml.MappingStartEvent(None, None, implicit=True, flow_style=False),
        *entry,
        yaml.MappingEndEvent(),
        *(yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    ]
    text: str = yaml.emit(stream, allow_unicode=True, width=100)
    return text.removesuffix("\n").removesuffix("\n...")
