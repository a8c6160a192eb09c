"""A document's `x-` keys, as they were typed and as data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, cast

import yaml

from crescent_cli.formats.json import is_json, read_json
from crescent_cli.formats.keys import is_own_key, key_name
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.editor import Editor
from crescent_cli.formats.yaml.events import events, plain_data
from crescent_cli.formats.yaml.tree import Collection, TreeBuilder


class OwnKeys(Mapping[str, object]):
    """Nothing is worked out until it is asked for, which `validate` never does."""

    def __init__(self, document: Document, root: Collection) -> None:
        self._document, self._root = document, root

    def __getitem__(self, key: str) -> object:
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    @cached_property
    def typed(self) -> dict[str, str]:
        """Each key with its value, as YAML that stands alone."""
        document, root, typed = self._document, self._root, {}
        if document.plain_keys:
            document = document.plain_keys
            root = cast(Collection, TreeBuilder().build(document)[0])
        editor, text = Editor(document, root), document.text
        expanded: list[list[Any]] = []
        spans = zip(root.bounds[::4], root.bounds[3::4], strict=True)
        places = editor.lines_of(spans, 0, len(text))
        names = map(key_name, root.items[::2])
        for index, (name, lines) in enumerate(zip(names, places, strict=False)):
            if is_own_key(name) and editor.can_copy(lines, root):
                typed[name] = editor.copied(lines)
            elif is_own_key(name):
                expanded = expanded or _expanded(text)
                typed[name] = _emitted(*expanded[2 * index : 2 * index + 2])
        return typed

    @cached_property
    def _data(self) -> dict[str, object]:
        if is_json(text := self._document.original):
            return {key: value for key, value in read_json(text).items() if is_own_key(key)}
        return {key: _data_of(entry) for key, entry in self.typed.items()}


def _expanded(text: str) -> list[list[Any]]:
    """The events of each top-level key and value in turn, with their aliases expanded."""
    anchors: dict[str | None, list[Any]] = {}
    opened: list[list[list[Any]]] = []
    for event in events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([[event]])
        elif isinstance(event, yaml.AliasEvent):
            opened[-1].append(anchors[event.anchor])
        elif isinstance(event, yaml.CollectionEndEvent) and len(opened) == 1:
            break
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionEndEvent):
            before = () if isinstance(event, yaml.ScalarEvent) else opened.pop()
            node: list[Any] = [*chain(*before), event]
            anchors[node[0].anchor] = node
            node[0].anchor = None
            opened[-1].append(node)
    return opened[0][1:]


def _emitted(key: list[Any], value: list[Any]) -> str:
    stream = [
        *(yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        yaml.MappingStartEvent(None, None, implicit=True, flow_style=False),
        *(*key, *value),
        *(yaml.MappingEndEvent(), yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    ]
    text: str = yaml.emit(stream, allow_unicode=True, width=100)
    return text.removesuffix("\n").removesuffix("\n...")


@lru_cache(maxsize=8)  # A game that is being played is read again at each move.
def _data_of(entry: str) -> object:
    """What has no plain form, such as a tag of the user's own or 31 February, stays YAML text."""
    as_json = f"{{{entry}}}"  # It may have come from JSON, in which `1e5` is a number.
    try:
        is_from_json = entry.startswith('"') and is_json(as_json)
        loaded = read_json(as_json) if is_from_json else plain_data(entry + "\n")
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError, ArithmeticError):
        return entry.partition(":")[2].strip()
    return next(iter(loaded.values()))
