"""A document's title, notes and `x-` keys, as they were typed and as data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import yaml

from crescent_cli.formats.keys import is_own_key, key_name
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.events import events, plain_data
from crescent_cli.formats.yaml.tree import RARE_BREAKS


class TypedEntry(NamedTuple):
    text: str
    """The key and its value as YAML that stands alone."""
    span: tuple[int, int] | None
    """Where the document has this very text, comments and all."""


class OwnKeys(Mapping[str, object]):
    """Nothing is worked out until it is asked for, which `validate` never does."""

    def __init__(self, document: Document) -> None:
        self._text, self._original = document.plain_keys or document.text, document.original

    def __getitem__(self, key: str) -> object:
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    @cached_property
    def typed(self) -> dict[str, TypedEntry]:
        """The title and the notes too."""
        movable = not any(char in self._text for char in RARE_BREAKS)
        return {
            name: (is_plain and movable and _verbatim(self._text, entry)) or _emitted(entry)
            for name, entry, is_plain in _entries(self._text)
        }

    @cached_property
    def _data(self) -> dict[str, object]:
        from crescent_cli.formats.json import is_json, read_json

        if is_json(self._original):
            return {key: x for key, x in read_json(self._original).items() if is_own_key(key)}
        return {key: _data_of(each.text) for key, each in self.typed.items() if is_own_key(key)}


def _entries(text: str) -> Iterator[tuple[str, list[Any], bool]]:
    """The events of each entry with aliases expanded, and whether its text can stand alone."""
    anchors: dict[str, list[Any]] = {}
    recording: list[tuple[int, list[Any]]] = []  # the anchored nodes that are open, by depth
    depth = nodes = 0
    name, is_block, is_plain = "", False, False
    entry: list[Any] = []
    for event in events(text):
        is_alias = isinstance(event, yaml.AliasEvent)
        if not isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
            continue
        if depth == 0:
            is_block = not getattr(event, "flow_style", True)
        if not is_alias and getattr(event, "anchor", None):
            recording.append((depth, []))
            anchors[event.anchor], event.anchor = recording[-1][1], None  # type: ignore[index,union-attr]
        expanded = anchors[event.anchor] if is_alias else [event]  # type: ignore[index,union-attr]
        if depth == 1 and nodes % 2 == 0:
            name, entry = key_name(getattr(expanded[0], "value", None)), []
            name = name if is_own_key(name) or name in ("title", "notes") else ""
            is_plain = is_block and not event.start_mark.column  # type: ignore[union-attr]
        if name:
            entry += expanded
            is_plain = is_plain and not is_alias and not getattr(event, "tag", None)
        for _, recorded in recording:
            recorded += expanded
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if not isinstance(event, yaml.CollectionStartEvent):
            if recording and recording[-1][0] == depth:
                recording.pop()
            nodes += depth == 1
            if name and depth == 1 and nodes % 2 == 0:
                yield name, entry, is_plain


def _verbatim(text: str, entry: list[Any]) -> TypedEntry | None:
    last = next(event for event in reversed(entry) if not _is_block_end(event))
    start, end = entry[0].start_mark.index, last.end_mark.index
    end = text.find("\n", end - 1) + 1 or len(text)
    # At the very end of a file, a line break would become part of a block of text.
    if text[end - 1] != "\n" and getattr(last, "style", "") in ("|", ">"):
        return None
    return TypedEntry(text[start:end].removesuffix("\n"), (start, end))


def _is_block_end(event: Any) -> bool:
    """Such an event has no text of its own: it lies wherever the next thing starts."""
    ends = isinstance(event, yaml.CollectionEndEvent)
    return ends and bool(event.start_mark.index == event.end_mark.index)


def _emitted(entry: list[Any]) -> TypedEntry:
    stream = [
        *(yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        yaml.MappingStartEvent(None, None, implicit=True, flow_style=False),
        *entry,
        *(yaml.MappingEndEvent(), yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    ]
    text: str = yaml.emit(stream, allow_unicode=True, width=100)
    return TypedEntry(text.removesuffix("\n").removesuffix("\n..."), None)


@lru_cache(maxsize=8)  # A game that is being played is read again at each move.
def _data_of(entry: str) -> object:
    """What has no plain form, such as a tag of the user's own or 31 February, stays YAML text."""
    from crescent_cli.formats.json import is_json, read_json

    as_json = f"{{{entry}}}"  # It may have come from JSON, in which `1e5` is a number.
    try:
        loaded = read_json(as_json) if is_json(as_json) else plain_data(entry + "\n")
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError, ArithmeticError):
        return entry.partition(":")[2].strip()
    return next(iter(loaded.values()))
