"""Where each game stands in JSON Lines, or in a JSON list of games."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from crescent_cli.formats.json.exact_numbers import is_json

GAME_KEY = r'(?i)"(?:seed|tableau|moves)"\s*:'
"""What shows that some JSON is a game."""

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
_BETWEEN = re.compile(r"\s*(?:,\s*|(?P<end>\]\s*\Z))")


def game_spans(text: str) -> Iterator[tuple[int, int]] | None:
    """None if the text is neither."""
    if opening := re.match(r"\s*\[\s*(?=\{)", text):
        spans = _items(text, opening.end())
        return iter(spans) if spans and re.search(GAME_KEY, text[: spans[0][1]]) else None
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
