"""The JSON Schema of a game file, for editors.

It checks shapes and spellings, and errs on the side of accepting: only `validate` knows the rules.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from crescent_cli.formats.limits import MAX_MOVES
from crescent_cli.game.dealing import DEALERS
from crescent_cli.game.rules import FRENCH_MODES, MAX_SHUFFLES, MODES, RULE_SETS

Schema = dict[str, Any]


def game_schema() -> Schema:
    """The schema of one document, in draft 7, which editors support best."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Crescent game",
        "description": "A deal, a move script or a saved game of Crescent Solitaire.",
        "type": ["object", "array"],
        **_keys(_game_keys()),
        "items": _ref("move"),
        "maxItems": MAX_MOVES,
        "definitions": {"move": _move(), "pile": _pile(), "foundations": _foundations()},
    }


def _game_keys() -> dict[str, Schema]:
    text = {"type": ["string", "number", "boolean", "null"]}
    return {
        "format": {"description": "The version of this file format.", "enum": [1, "1"]},
        "title": {"description": "A name for the game.", **text},
        "notes": {"description": "Anything that you want to say about the game.", **text},
        "seed": {
            "description": "The deal: 0 to 2^64-1, or a PySolFC game number with `dealer: pysol`.",
            "type": ["integer", "string"],
            "minimum": 0,
            "pattern": r"^\s*#?([Mm][Ss])?[0-9]+\s*$",
        },
        "dealer": _choice("Whose shuffle turns the seed into a deal.", DEALERS),
        "mode": _choice("easy has 9 shuffles, medium 6 and hard 3.", [*MODES, *FRENCH_MODES]),
        "shuffles": _count("The number of shuffles left at the start.", 0, MAX_SHUFFLES),
        "rules": _choice("Which cards may leave a foundation.", RULE_SETS),
        "tableau": {
            "description": "16 piles, as a list or keyed 1 to 16. A pile's last card is playable.",
            "type": ["array", "object"],
            "items": _ref("pile"),
            "minItems": 16,
            "maxItems": 16,
            "propertyNames": {"pattern": "^0*([1-9]|1[0-6])$"},
            "additionalProperties": _ref("pile"),
            "maxProperties": 16,
        },
        "up": _ref("foundations"),
        "down": _ref("foundations"),
        "moves": {
            "description": "The moves, in order.",
            "type": ["array", "null"],
            "items": _ref("move"),
            "maxItems": MAX_MOVES,
        },
        "expect": _expect(),
    }


def _expect() -> Schema:
    result = _choice("How the game stands after the moves.", ("won", "stuck", "playing"))
    keys = {
        "result": result,
        "cards_left": _count("The number of cards that are not on a foundation.", 0, 104),
        "shuffles_left": _count("The number of shuffles not used.", 0, MAX_SHUFFLES),
        "illegal_move": _count("The number of the move that must be refused.", 1, MAX_MOVES),
    }
    return {
        "description": "What `crescent validate` must find.",
        "anyOf": [result, {"type": ["object", "null"], **_keys(keys)}],
    }


_CARD = "(10|[2-9ATJQKatjqk])[CDHScdhs]"
# Symbols, accents and Unicode's many arrows and spaces are left to `validate`.
_NOT_ASCII = r"[^\x00-\x7f]"


def _move() -> Schema:
    place = "0*([1-9]|1[0-6])|" + _any_case("up|down|foundation|f")
    source = rf"({_any_case('from')}\s+)?({place})"
    arrow = rf"\s*(-*>|=+>|-+|:|{_any_case('to')}|\s)\s*"
    card_move = rf"({_CARD}(\s*{source})?|{source}){arrow}({_CARD}|{place})"
    return {
        "description": "A move: `8C 6 -> 14`, `2S -> up`, `{from: 6, to: 14}` or `shuffle`.",
        # A reader of YAML 1.1 takes `3:7` for a number in base 60.
        "type": ["string", "object", "integer"],
        "minimum": 61,
        "pattern": rf"^\s*({card_move}|{_any_case('shuffle|redeal|melanger')})\s*$|{_NOT_ASCII}",
        "patternErrorMessage": "Write a move like `8C 6 -> 14`, `2S -> up` or `shuffle`.",
        "properties": {
            "card": {"description": "The card that moves."},
            "from": {"description": "A pile from 1 to 16, `up` or `down`."},
            "to": {"description": "A pile, `up`, `down`, `foundation`, or the card to cover."},
        },
        "additionalProperties": {"type": ["string", "integer"]},
        "minProperties": 1,
        "maxProperties": 3,
        "examples": ["shuffle", "8C 6 -> 14", "2S 13 -> up"],
    }


def _pile() -> Schema:
    cards = rf"^[\s,]*({_CARD}([\s,]+|$))*$|{_NOT_ASCII}"
    return {
        "description": "Cards from the bottom up, like `TS AC 7S`.",
        "type": ["string", "array", "null"],
        "pattern": cards,
        "patternErrorMessage": "A card is a rank of A23456789TJQK, then a suit of CDHS.",
        "items": {"type": "string", "pattern": cards},
    }


def _foundations() -> Schema:
    return {
        "description": "The top rank of each suit's foundation, like `{C: 5, D: A}`.",
        "type": ["object", "null"],
        "additionalProperties": {
            "type": ["string", "integer", "null"],
            "minimum": 2,
            "maximum": 10,
            "pattern": f"^((10|[2-9ATJQKatjqk])[CDHScdhs]?)?$|{_NOT_ASCII}",
        },
        "maxProperties": 4,
    }


def _keys(keys: dict[str, Schema]) -> Schema:
    """Editors offer the keys in lower case, and accept them in any."""
    other_cases = {f"^(?!{key}$){_any_case(key)}$": value for key, value in keys.items()}
    return {
        "properties": keys,
        "patternProperties": other_cases | {"^[Xx]-": {"description": "A key of your own."}},
        "additionalProperties": False,
    }


def _choice(description: str, words: Iterable[str]) -> Schema:
    words = list(words)
    any_case = {"type": "string", "pattern": f"^({_any_case('|'.join(words))})$"}
    return {"description": description, "anyOf": [{"enum": words}, any_case]}


def _count(description: str, least: int, most: int) -> Schema:
    return {
        "description": description,
        "type": ["integer", "string"],
        "minimum": least,
        "maximum": most,
        "pattern": "^[0-9]+$",
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _any_case(text: str) -> str:
    """JSON Schema's patterns have no flag for this."""
    return "".join(f"[{char.upper()}{char}]" if char.isalpha() else char for char in text)
