"""JSON: where each game stands in it, and the user's numbers just as they were typed."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Any

from crescent_cli.errors import suggestion
from crescent_cli.formats.keys import KEYS, is_own_key, key_name
from crescent_cli.game.rules import FRENCH_MODES, MODES

_GAME_KEY = r'(?i)"(?:seed|tableau|moves)"\s*:'
_MODES = (*MODES, *FRENCH_MODES)
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
_BETWEEN = re.compile(r"\s*(?:,\s*|(?P<end>\]\s*\Z))")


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


def whole_number(text: str) -> str:
    """`3.0` as `3`, since game engines write it so; but not where a float would have rounded it."""
    if re.fullmatch(r"[0-9]{1,16}(?:\.0+|(?:\.[0-9]{1,15})?[eE]\+?[0-9]{1,2})", text):
        number = float(text)
        return str(int(number)) if number.is_integer() and number < 2**53 else text
    return text


def is_game(opening: str) -> bool:
    """Is JSON that starts so meant for a game? Other programs' settings may have a `seed` too."""
    try:
        first = _DECODER.raw_decode(opening.lstrip().removeprefix("[").lstrip())[0]
    except (ValueError, RecursionError):  # it is long, or faulty
        return bool(re.search(_GAME_KEY, opening)) and '"$schema"' not in opening
    names = set(map(key_name, first)) if isinstance(first, dict) else set()
    if names & {"tableau", "proof"} or ("seed" in names and names & {"moves", "verdict"}):
        return bool(re.search(_GAME_KEY, opening))
    if not all(is_own_key(name) or suggestion(name, KEYS) for name in names):
        return False
    if any(suggestion(name, KEYS) == "moves" for name in names):
        return bool(names & {"seed", "moves"})
    # With no moves, `"shuffle": true` or `"mode": "train"` is another program's, and no typo.
    is_known = all(is_own_key(name) or name in KEYS for name in names)
    return "seed" in names and is_known and str(first.get("mode", "hard")).lower() in _MODES


def json_text(value: object, like: str = "", indent: str | None = "") -> str:
    """JSON, in ASCII unless the text that it replaces is not. With no `indent`, on one line."""
    return _encoded(value, like.isascii() or "\\u" in like, indent) + "\n"


def json_for(path: str, value: object) -> str | None:
    """The text for a new file, if its name asks for JSON or JSON Lines."""
    ending = path.lower().rpartition(".")[2] if "." in path else ""
    indents = {"json": "", "jsonl": None}
    return json_text(value, indent=indents[ending]) if ending in indents else None


def _encoded(value: object, in_ascii: bool, indent: str | None) -> str:
    if isinstance(value, Mapping | list | tuple) and value:
        inner = None if indent is None else indent + "  "
        if isinstance(value, Mapping):
            names = (key if isinstance(key, str) else _encoded(key, True, None) for key in value)
            keys = (json.dumps(name, ensure_ascii=in_ascii) for name in names)
            values = (_encoded(item, in_ascii, inner) for item in value.values())
            items, (opening, closing) = list(map("{}: {}".format, keys, values)), ("{", "}")
        else:
            items, opening, closing = [_encoded(x, in_ascii, inner) for x in value], "[", "]"
        if inner is None:
            return opening + ", ".join(items) + closing
        return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"
    if isinstance(value, TypedNumber):
        return value.text
    if isinstance(value, float) and not math.isfinite(value):
        value = str(value)  # JSON has no such number, nor YAML's dates, which also become text
    return json.dumps(value, ensure_ascii=in_ascii, default=str)


def game_spans(text: str) -> Iterator[tuple[int, int]] | None:
    """Where each game stands in JSON Lines or in a JSON list; None if the text is neither."""
    if opening := re.match(r"\s*\[\s*(?=\{)", text):
        spans = _items(text, opening.end())
        return iter(spans) if spans and re.search(_GAME_KEY, text[: spans[0][1]]) else None
    # In one document, what follows a whole object never starts with another.
    if any(is_json(text[start:end]) and end < len(text) for start, end in islice(_lines(text), 2)):
        return _lines(text)
    return None


def _lines(text: str) -> Iterator[tuple[int, int]]:
    """An object may take several lines, as `jq` prints them, but starts at the margin."""
    starts = (found.start() for found in re.finditer(r"\A|(?<=\n)(?=\{)|\Z", text))
    return ((start, end) for start, end in pairwise(starts) if text[start:end].strip())


def _items(text: str, start: int) -> list[tuple[int, int]] | None:
    spans: list[tuple[int, int]] = []
    while True:
        try:
            end = _DECODER.raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            # What is left is one faulty game, so that YAML says what is wrong and where.
            return [*spans, (start, len(text))] if spans else None
        spans.append((start, end))
        between = _BETWEEN.match(text, end)
        if between is None:
            return [*spans, (end, len(text))] if text[end:].strip() else None
        if between["end"]:
            return spans
        start = between.end()
