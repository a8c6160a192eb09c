"""A game from a value that was parsed from JSON, and so has no lines and no YAML."""

from __future__ import annotations

import copy
import json
from array import array
from collections.abc import Mapping
from itertools import chain

from crescent_cli.errors import BadFileError, Problem
from crescent_cli.formats import keys as limits
from crescent_cli.formats.json import whole_number
from crescent_cli.formats.keys import is_own_key, key_name
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.reading.game_file import parse_game
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection, Node
from crescent_cli.sentences import say


class _NoText(Document):
    def problem(self, code: str, message: str, offset: int, move: int | None = None) -> Problem:
        return Problem(code, message, move=move)


def parse_value(value: object) -> ParsedGame:
    root = _tree(value, limits.MAX_DEPTH + 3 * limits.MAX_VARIATION_DEPTH)
    if not isinstance(root, Collection):
        raise BadFileError(say('a game is an object, like {{"seed": 42}}, or a list of moves'))
    game = parse_game(_NoText("", ""), root, 0)
    if isinstance(value, Mapping) and game.own_keys is not None:
        game.own_keys = {k: copy.deepcopy(x) for k, x in value.items() if is_own_key(key_name(k))}
    return game


def parse_certified(document: Document) -> ParsedGame | None:
    """The game of a certificate or a survey's line. A proof is not held to a game's limits."""
    try:
        value = json.loads(document.text)
    except (ValueError, RecursionError):
        return None
    if "proof" in value and isinstance(value.get("position"), dict):
        value = value["position"] | {key: value[key] for key in ("seed", "dealer") if key in value}
    elif "verdict" not in value or not value.pop("certificate", None):
        return None
    root = _tree(value, limits.MAX_DEPTH)
    assert isinstance(root, Collection)
    game = parse_game(document, root, 0)
    game.is_report = True
    return game


def _tree(value: object, levels: int) -> Node:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, float):
        return whole_number(repr(value))
    if not isinstance(value, Mapping | list | tuple) or hasattr(value, "is_shuffle"):
        return str(value).lower() if isinstance(value, bool) else str(value)
    if not levels:
        raise BadFileError(limits.too_deep())
    if len(value) > limits.MAX_MOVES:
        raise BadFileError(
            say("a list or an object is past the limit of {most:,} values", most=limits.MAX_MOVES)
        )
    node = Collection(isinstance(value, Mapping))
    items = chain.from_iterable(value.items()) if isinstance(value, Mapping) else value
    node.items = [item if type(item) is str else _tree(item, levels - 1) for item in items]
    node.bounds = array("I", (0, 0)) * len(node.items)
    return node
