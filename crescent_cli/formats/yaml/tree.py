"""A YAML document as a tree of text with spans, built from PyYAML's events within the limits.

`yaml.load` would not do: it forgets lines, reads `010` as 8 and `3:7` as 187, keeps the last of
two equal keys, and has no bound on nesting or on aliases.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from crescent_cli.errors import BadFileError, quote
from crescent_cli.formats import keys as limits
from crescent_cli.formats.keys import key_name
from crescent_cli.formats.yaml.documents import Document, Span
from crescent_cli.formats.yaml.events import events
from crescent_cli.formats.yaml.shortcuts import Run, hide_runs, is_too_long
from crescent_cli.sentences import phrase, say

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_MEANT_AS_TAG = r"""!!(?:str|int|float|null)\s|\S+\s+["'|>]"""
_MOVE_MAPPING_ITEMS = 8
_FEW = 1000  # values, which are not worth sharing
# Sizing up a list can scan the rest of the text, so it is done under the first keys only.
_EARLY_ITEMS = 50
_NO_BOUNDS = array("I")  # An array is copied sooner than it is made.
_TOO_MANY_COLLECTIONS = phrase(
    "the game is past the limit of {lists:,} lists and mappings (enough for {moves:,} moves)"
)
_TOO_LARGE = phrase(
    "with its aliases expanded, the file is larger than the limit of 16 MiB ({most:,} bytes)"
)


class LimitError(BadFileError):
    """Past a limit: the rest of the file is not read."""


class Collection:
    """A list, or a mapping with its keys and values in turn. Scalars are plain `str` or None."""

    __slots__ = ("anchored", "bounds", "is_flow", "is_mapping", "items")

    def __init__(self, is_mapping: bool, anchored: bool = False, is_flow: bool = False) -> None:
        self.is_mapping = is_mapping
        self.anchored = anchored
        self.is_flow = is_flow
        self.items: list[Node] = []
        self.bounds = _NO_BOUNDS[:]
        """Where in the text each item starts and ends, in turn."""

    @property
    def offsets(self) -> Sequence[int]:
        return self.bounds[::2]

    def add(self, node: Node, start: int, end: int) -> None:
        self.items.append(node)
        self.bounds.extend((start, end))

    def entries(self) -> Iterator[Entry]:
        return map(Entry, self.items, self.offsets, self.bounds[1::2])

    def named(self) -> Iterator[tuple[str, Entry, Entry]]:
        """Each key's name, the key and its value. A list has none."""
        entries = self.entries() if self.is_mapping else iter(())
        return ((key_name(key.node), key, next(entries)) for key in entries)

    def pairs(self) -> Iterator[tuple[Node, int, Node, int]]:
        """Each key and value, with their offsets."""
        items, bounds = self.items, self.bounds
        return zip(items[::2], bounds[::4], items[1::2], bounds[2::4], strict=True)


Node = str | Collection | None


class Entry(NamedTuple):
    node: Node
    start: int
    end: int


class _Anchored(NamedTuple):
    node: Node
    span: Span
    values: int
    characters: int
    height: int


class TreeBuilder:
    """Builds the documents of one file, which share an allowance for what aliases add."""

    def __init__(self) -> None:
        self._aliased_characters = 0

    def build(self, document: Document) -> tuple[Node, int]:
        """The root and its offset. Raises `yaml.YAMLError`, `BadFileError` or `LimitError`."""
        if document.text.count("\n%TAG") >= limits.MAX_TAGS:  # libyaml compares each with all
            message = say(
                "the game is past the limit of {most:,} `%TAG` lines", most=limits.MAX_TAGS
            )
            raise LimitError(document.problem("bad-file", message, 0))
        text, runs = hide_runs(document.text)
        if runs:
            allowance = self._aliased_characters
            with suppress(yaml.YAMLError):
                root = self._build(document, text, runs)
                if not runs:  # else one was no list, but lay within a text
                    return root
            self._aliased_characters = allowance
        return self._build(document, document.text, {})

    def _build(self, document: Document, shown: str, runs: dict[int, Run]) -> tuple[Node, int]:
        # One flat loop with local names: every move of every file passes through it.
        top = current = Collection(is_mapping=False)
        add_item, add_bound = top.items.append, top.bounds.append
        document.aliases = {}
        open_collections: list[tuple[Collection, str | None, int, int, int]] = []
        anchors: dict[str, _Anchored | None] = {}
        share = dict[str, str]().setdefault  # equal scalars are stored once
        values = collections = deepest = 0
        ceiling = limits.MAX_VALUES
        scalar, mapping_start = yaml.ScalarEvent, yaml.MappingStartEvent
        starts = (mapping_start, yaml.SequenceStartEvent)
        ends = (yaml.MappingEndEvent, yaml.SequenceEndEvent)

        for event in events(shown):
            kind = type(event)
            if kind is scalar:
                text = event.value
                node = _null(event) if text in _NULLS and not event.style else share(text, text)
                add_item(node)
                add_bound(offset := event.start_mark.index)
                add_bound(event.end_mark.index)
                values += 1
                if runs and offset in runs and text == runs[offset].first:
                    _, dash, start, end = runs.pop(offset)
                    hidden = document.text[start + len(dash) : end - 1].split("\n" + dash)
                    current.items += map(share, hidden, hidden) if values > _FEW else hidden
                    steps = [len(dash) + 1] * (2 * len(hidden) - 1)
                    steps[::2] = map(len, hidden)
                    current.bounds.fromlist(list(accumulate(steps, initial=start + len(dash))))
                    values += len(hidden)
                if event.anchor:
                    anchors[event.anchor] = _Anchored(
                        node, (offset, current.bounds[-1]), 1, len(text), 0
                    )
                if values > ceiling:
                    raise _too_many(document, top, values, event)
            elif kind in starts:
                child = Collection(kind is mapping_start, bool(event.anchor), event.flow_style)
                add_item(child)
                add_bound(event.start_mark.index)
                open_collections.append(
                    (current, event.anchor, values, self._aliased_characters, deepest)
                )
                deepest = len(open_collections)
                collections += 1
                if deepest > limits.MAX_DEPTH and _is_too_deep(deepest, open_collections):
                    raise _limit(document, limits.too_deep(), event)
                if collections > limits.MAX_COLLECTIONS:
                    message = say(
                        _TOO_MANY_COLLECTIONS, lists=limits.MAX_COLLECTIONS, moves=limits.MAX_MOVES
                    )
                    raise _limit(document, message, event)
                if event.anchor:
                    anchors[event.anchor] = None
                if deepest <= 2 and _is_section(top, child, current):
                    if len(current.items) < _EARLY_ITEMS and _is_plainly_too_long(document, event):
                        raise _too_many(document, top, values, event)
                    ceiling = min(values + limits.MAX_MOVES + _MOVE_MAPPING_ITEMS, ceiling)
                current = child
                add_item, add_bound = current.items.append, current.bounds.append
            elif kind in ends:
                parent, anchor, values_before, aliased_before, deepest_before = (
                    open_collections.pop()
                )
                depth = len(open_collections)
                # A block's own end lies wherever the next thing starts.
                parent.bounds.append(
                    event.end_mark.index if current.is_flow else current.bounds[-1]
                )
                flat = current.is_mapping and deepest == depth + 1
                if (flat and len(current.items) <= _MOVE_MAPPING_ITEMS) or not current.items:
                    values = values_before + 1  # `{from: 6, to: 14}` is one move
                if anchor:
                    characters = event.end_mark.index - parent.bounds[-2]
                    characters += self._aliased_characters - aliased_before
                    size = values - values_before
                    span = parent.bounds[-2], parent.bounds[-1]
                    anchors[anchor] = _Anchored(current, span, size, characters, deepest - depth)
                if depth <= 1 and _is_section(top, current, parent):
                    if values - values_before > limits.MAX_MOVES:
                        raise _too_many(document, top, values, event)
                    ceiling = limits.MAX_VALUES
                if deepest_before > deepest:
                    deepest = deepest_before
                current = parent
                add_item, add_bound = current.items.append, current.bounds.append
            elif kind is yaml.AliasEvent:
                target = _resolve(document, anchors, event)
                add_item(target.node)
                add_bound(event.start_mark.index)
                add_bound(event.end_mark.index)
                document.aliases[event.start_mark.index, event.end_mark.index] = target.span
                values += target.values
                self._aliased_characters += target.characters
                deepest = max(deepest, depth := len(open_collections) + target.height)
                if depth > limits.MAX_DEPTH and _is_too_deep(depth, open_collections):
                    raise _limit(document, limits.too_deep(), event)
                if values > ceiling:
                    raise _too_many(document, top, values, event)
                if self._aliased_characters > limits.MAX_BYTES:
                    raise _limit(document, say(_TOO_LARGE, most=limits.MAX_BYTES), event)
        if len(top.items) > 1:
            raise document.error(say("start a document with `---` on a new line"), top.offsets[1])
        return (top.items[0], top.offsets[0]) if top.items else (None, 0)


def is_word_lost(document: Document, value: Node, offset: int) -> bool:
    """YAML takes the first word of `note: !important move` for a tag, and `&c` for an anchor."""
    text = document.text
    if text[offset : offset + 1] not in ("!", "&") or re.compile(_MEANT_AS_TAG).match(text, offset):
        return False
    if any(start == offset for start, _ in document.aliases.values()):
        return False
    # Saving expands aliases, and leaves their anchor beside a copy of its value.
    return text[offset] == "!" or not value or text.count(str(value)[:20]) < 2


def refuse_lost_word(document: Document, key: str, value: Node, offset: int) -> None:
    if is_word_lost(document, value, offset):
        sign = quote(document.text[offset])
        message = say(
            "`{key}` starts with {sign}, so it needs quotes around it", key=key, sign=sign
        )
        raise document.error(message, offset)


def _null(event: Any) -> str | None:
    """Nothing, unless it is an unquoted mark, which YAML takes for a tag with no value."""
    return event.tag if event.tag in ("!", "!?") else None


def _is_too_deep(depth: int, open_collections: list[Any]) -> bool:
    """A variation takes three levels."""
    variations = sum(each[0].items[-2:-1] == ["variations"] for each in open_collections)
    return variations > limits.MAX_VARIATION_DEPTH or depth - 3 * variations > limits.MAX_DEPTH


def _is_plainly_too_long(document: Document, start: Any) -> bool:
    is_list = type(start) is yaml.SequenceStartEvent
    return is_list and is_too_long(document.text, start.end_mark.index, start.flow_style)


def _is_section(top: Collection, collection: Collection, parent: Collection) -> bool:
    """Is this what a top-level key holds, or a document that is only a list of moves?"""
    if parent is top:
        return not collection.is_mapping
    return parent is top.items[0] and parent.is_mapping


def _resolve(document: Document, anchors: dict[str, _Anchored | None], event: Any) -> _Anchored:
    if target := anchors.get(event.anchor):
        return target
    name = quote("*" + event.anchor)
    if event.anchor not in anchors:
        message = say(
            "{name} is an alias with no anchor before it; if it is text, put it in quotes",
            name=name,
        )
        raise document.error(message, event.start_mark.index)
    message = say("{name} contains itself, so {fault}", name=name, fault=limits.too_deep())
    raise _limit(document, message, event)


def _too_many(document: Document, top: Collection, values: int, event: Any) -> LimitError:
    root = top.items[0]
    assert isinstance(root, Collection)
    key = root.items[(len(root.items) - 1) // 2 * 2] if root.is_mapping else "moves"
    name = quote(key) if isinstance(key, str) else say("a key")
    template = phrase("{name} is past the limit of {most:,} values under one key")
    if values > limits.MAX_VALUES:
        template = phrase(
            "{name} is past the limit of {most:,} values under one key, or {in_all:,} in one game"
        )
    message = say(template, name=name, most=limits.MAX_MOVES, in_all=limits.MAX_VALUES)
    if isinstance(key, str) and key.lower() == "moves":
        message = limits.too_many_moves()
    return _limit(document, say("{message} (aliases expanded)", message=message), event)


def _limit(document: Document, message: str, event: Any) -> LimitError:
    return LimitError(document.problem("bad-file", message, event.start_mark.index))
