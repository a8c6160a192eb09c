"""JSON that is read and written with the user's numbers just as they were typed."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from typing import Any


class TypedNumber(float):
    """A number that remembers its digits, of which a float may hold too few."""

    text: str


def _number(text: str) -> float:
    plain = int(text) if len(text) < 4000 and text.lstrip("-").isdigit() else float(text)
    if repr(plain) == text:
        return plain
    number = TypedNumber(text)
    number.text = text
    return number


def read_json(text: str) -> Any:
    """Raises `ValueError` if the text is not JSON."""
    return json.loads(text, parse_float=_number, parse_int=_number, parse_constant=_number)


def is_json(text: str) -> bool:
    try:
        return isinstance(read_json(text), dict | list)
    except (ValueError, RecursionError):
        return False


def json_text(value: object, like: str = "") -> str:
    """Indented JSON, in ASCII unless the text that it replaces is not."""
    return _encoded(value, like.isascii() or "\\u" in like, "\n") + "\n"


def _encoded(value: object, in_ascii: bool, newline: str) -> str:
    inner = newline + "  "
    if isinstance(value, Mapping) and value:
        names = (key if isinstance(key, str) else _encoded(key, True, "") for key in value)
        keys = (json.dumps(name, ensure_ascii=in_ascii) for name in names)
        items = (_encoded(item, in_ascii, inner) for item in value.values())
        return "{" + inner + f",{inner}".join(map("{}: {}".format, keys, items)) + newline + "}"
    if isinstance(value, list | tuple) and value:
        items = (_encoded(item, in_ascii, inner) for item in value)
        return "[" + inner + f",{inner}".join(items) + newline + "]"
    if isinstance(value, TypedNumber):
        return value.text
    if isinstance(value, float) and not math.isfinite(value):
        value = str(value)  # JSON has no such number, nor YAML's dates, which also become text
    return json.dumps(value, ensure_ascii=in_ascii, default=str)
