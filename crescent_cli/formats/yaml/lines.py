"""The values of a game file as lines of YAML, each with a name that a comment can follow."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import yaml

from crescent_cli.formats.json import TypedNumber
from crescent_cli.formats.keys import KEYS

LineName = tuple[str | int, ...]
"""The keys and indexes that lead to a line's value, like `("moves", 3, "note")`."""
Line = tuple[LineName, str]

_SHORT_VARIATION = 70
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")


def entry_lines(key: str, value: Any, spread: Container[LineName] = ()) -> Iterator[Line]:
    """A top-level key. The variations in `spread` get a line for each move, however short."""
    if key not in KEYS[3:]:
        yield (key,), dumped(key, value)
    elif key == "expect" and isinstance(value, dict):
        yield (key,), "expect:"
        for inner, wanted in value.items():
            yield from _game_lines((key, inner), wanted, "  ", spread)
    else:
        yield from _game_lines((key,), value, "", spread)


def _game_lines(
    name: LineName, value: Any, indent: str, spread: Container[LineName]
) -> Iterator[Line]:
    if isinstance(value, list) and value:
        yield name, f"{indent}{name[-1]}:"
        yield from item_lines(name, value, indent + "  ", spread)
    else:
        text = foundations_text(value) if isinstance(value, dict) else scalar(value)
        yield name, f"{indent}{name[-1]}: {text}"


def item_lines(
    name: LineName, items: Sequence[Any], indent: str, spread: Container[LineName], first: int = 0
) -> Iterator[Line]:
    """Piles, or moves with all that is said about them."""
    for index, item in enumerate(items, first):
        if isinstance(item, str):
            yield (*name, index), f"{indent}- {scalar(item)}"
            continue
        yield (*name, index), f"{indent}- move: {scalar(item['move'])}"
        if "mark" in item:
            yield (*name, index, "mark"), f'{indent}  mark: "{item["mark"]}"'
        if "note" in item:
            note = re.sub("(?m)^(?=.)", f"{indent}  ", dumped("note", item["note"]))
            yield (*name, index, "note"), note
        if "variations" in item:
            yield (*name, index, "variations"), f"{indent}  variations:"
        for number, moves in enumerate(item.get("variations", ())):
            yield from _variation_lines((*name, index, "variations", number), moves, indent, spread)


def _variation_lines(
    name: LineName, moves: Sequence[Any], indent: str, spread: Container[LineName]
) -> Iterator[Line]:
    if name not in spread and all(isinstance(move, str) for move in moves):
        listed = ", ".join(map(scalar, moves))
        if len(listed) <= _SHORT_VARIATION:
            yield (*name, max(len(moves) - 1, 0)), f"{indent}    - [{listed}]"
            return
    lines = item_lines(name, moves, indent + "      ", spread)
    first, line = next(lines)
    yield first, f"{indent}    - {line.lstrip()}"
    yield from lines


def foundations_text(tops: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{suit}: " + (rank or '""') for suit, rank in tops.items()) + "}"


def scalar(value: object) -> str:
    """A move, a pile, a word or a number, on one line. Text that is all digits stays text."""
    return _text_scalar(value) if isinstance(value, str) else str(value)


@lru_cache(maxsize=1 << 14)
def _text_scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w+(?:[ +-]+(?:> )?\w+)*", text) and re.search("[A-Za-z>]", text)
    if is_plain and text.lower() not in _NOT_TEXT:
        return text
    quoted: str = yaml.dump(text, default_style='"', allow_unicode=True, width=1 << 30)
    return quoted.rstrip("\n")


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # A file name or a save's comment can hold lone surrogates, which no YAML reader takes.
        text = re.sub("[\ud800-\udfff]", "\ufffd", text)
        style = "|" if "\n" in text else None
        if re.search("[\x85\u2028\u2029]", text) or text.endswith("\n\n") or text.isspace():
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_multi_representer(str, _Dumper.represent_text)
_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(TypedNumber, _Dumper.represent_float)


def dumped(key: str, value: object) -> str:
    """A key with any value of the user's."""
    is_sentence = key == "note" and re.fullmatch(r"[A-Za-z][\w ,.;'()-]{4,88}[\w.)]", str(value))
    if is_sentence:  # PyYAML would write the same, and take far longer over it
        return f"{key}: {value}"
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=100, sort_keys=False)
    return text.removesuffix("\n")
