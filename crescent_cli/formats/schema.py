"""The JSON Schema of a game file, for editors.

It checks shapes and spellings, and errs on the side of accepting: only `validate` knows the rules.
It has standard keywords only, and one type to a branch, as Ajv's strict mode demands.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from crescent_cli.formats.keys import MAX_MOVES, NEWEST_FORMAT
from crescent_cli.game.annotations import MARK
from crescent_cli.game.dealing import DEALERS
from crescent_cli.game.rules import FRENCH_MODES, MAX_SHUFFLES, MODES, OPTIONS, RULE_SETS
from crescent_cli.game.view import SIGHTS
from crescent_cli.sentences import say

Schema = dict[str, Any]

_NULL, _TEXT = {"type": "null"}, {"type": "string"}
_SCALAR = {"anyOf": [_TEXT, {"type": "number"}, {"type": "boolean"}, _NULL]}
_REMARKS = r"""[-.,;!?"'`\s]*([(\[{][\s\S]*)?"""
_FOUNDATION = "(up|down)( foundation)?|fou?ndation|f"
_CARD = "(10|[1-9ATJQKVDRatjqkvdr])[CDHScdhs]"


def game_schema() -> Schema:
    """The schema of one document, in draft 7, which editors support best."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": say("Crescent game"),
        "description": say("A deal, a move script or a saved game of Crescent Solitaire."),
        "if": {"type": "array"},
        "then": _ref("moves"),
        "else": _keys(_game_keys()),
        "definitions": {
            "moves": {"type": "array", "items": _ref("move"), "maxItems": MAX_MOVES},
            "move": _move(),
            "tableau": _tableau(),
            "foundations": _foundations(),
        },
    }


def _game_keys() -> dict[str, Schema]:
    seed = _text(r"^\s*#?([Mm][Ss])?[0-9][-0-9 ,.'_]*$|" + _beyond_patterns())
    words = _any_case("|".join((*RULE_SETS, *OPTIONS)).replace("-", "[-_ ]"))
    has_set = f"(?=.*({_any_case('|'.join(RULE_SETS))}))"
    return {
        "format": _count(say("The version of this file format."), 1, NEWEST_FORMAT),
        "title": _any(say("A name for the game."), _SCALAR),
        "notes": _any(say("Anything that you want to say about the game."), _SCALAR),
        "seed": _any(
            say("The deal: 0 to 2^64-1, or a PySolFC game number with `dealer: pysol`."),
            *({"type": "integer", "minimum": 0}, seed),
        ),
        "dealer": _choice(say("Whose shuffle turns the seed into a deal."), DEALERS),
        "mode": _choice(say("easy has 9 shuffles, medium 6 and hard 3."), [*MODES, *FRENCH_MODES]),
        "shuffles": _count(say("The number of shuffles left at the start."), 0, MAX_SHUFFLES),
        "rules": _any(
            say("A rule set, and after it any of +{options}.", options=", +".join(OPTIONS)),
            *({"enum": list(RULE_SETS)}, _text(rf"^{has_set}\s*({words})(\s*\+\s*({words}))*\s*$")),
        ),
        "sight": _any(
            say("How many cards from the top of each pile a player sees."),
            *({"enum": list(SIGHTS)}, _text(f"^([12]|{_any_case('all')})$")),
        ),
        "tableau": _ref("tableau"),
        "up": _ref("foundations"),
        "down": _ref("foundations"),
        "moves": _any(say("The moves, in order."), _ref("moves"), _NULL),
        "expect": _expect(),
    }


def _expect() -> Schema:
    result = _choice(say("How the game stands after the moves."), ("won", "stuck", "playing"))
    keys = {
        "result": result,
        "cards_left": _count(say("The number of cards that are not on a foundation."), 0, 104),
        "shuffles_left": _count(say("The number of shuffles not used."), 0, MAX_SHUFFLES),
        "illegal_move": _count(say("The number of the move that must be refused."), 1, MAX_MOVES),
        "legal": _any(say("Every legal move, in any order."), _ref("moves"), _NULL),
        "tableau": _ref("tableau"),
        "up": _ref("foundations"),
        "down": _ref("foundations"),
    }
    return _any(say("What `crescent validate` must find."), result, _keys(keys), _NULL)


def _beyond_patterns() -> str:
    """Words, symbols, accents and Unicode's many arrows and spaces are left to `validate`."""
    words = "club|diamond|heart|spade|trefle|carreau|coeur|pique|pile|the | on|sur|vers|de "
    return rf"[^\x00-\x7f]|{_any_case(words)}"


def _move() -> Schema:
    place = "0*([1-9]|1[0-6])|" + _any_case(_FOUNDATION)
    source = rf"({_any_case('from')}\s+)?({place})"
    arrow = rf"\s*(-*>|=+>|-+|:|{_any_case('to')}|\s)\s*"
    mover, target = rf"{_CARD}(\s*{source})?|{source}", f"{_CARD}|{place}"
    move = rf"({mover}){arrow}({target})|{_any_case('shuffle|redeal|melanger')}"
    number = rf"(({_any_case('move ')}|#)?[0-9]+ ?(\.+|[:) ]))?"
    whole = rf"""^["'`\s]*{number}["'`\s]*({move})"""
    text = _text(f"{whole}{_REMARKS}$|{_beyond_patterns()}")
    keys = {
        "move": _any(say("The move that the other keys are about."), _ref("move")),
        "shows": _any(
            say("For any pile, its top cards after the move, like `{{7: JC 8D}}`."),
            *(_by_pile(_cards(say("The last cards of the pile."))), _NULL),
        ),
        "note": _any(say("Anything that you want to say about the move."), _SCALAR),
        "mark": _any(say("`!`, `?`, `??` and so on, in quotes."), _text(f"^({MARK})?$"), _NULL),
        "variations": _any(
            say("Lists of moves, each played in place of this one."),
            *({"type": "array", "items": _ref("moves")}, _NULL),
        ),
        "card": _any(say("The card that moves."), _text(f"^{_CARD}$|{_beyond_patterns()}")),
        "from": _place(say("A pile from 1 to 16, `up` or `down`."), place),
        "to": _place(say("A pile, `up`, `down`, `foundation`, or the card to cover."), target),
    }
    is_whole = [
        {"allOf": [_has("move"), {"not": _has("card|from|to")}]},
        {"allOf": [_has("to"), _has("card|from"), {"not": _has("move")}]},
    ]
    pair = {
        "type": "object",
        "propertyNames": _text(f"^({mover})$|{_beyond_patterns()}"),
        "additionalProperties": _place(say("Where the card goes."), target),
        "minProperties": 1,
        "maxProperties": 1,
    }
    # YAML cuts `2C f (idea: x)` in two at the colon.
    halves = {"propertyNames": _text(rf"{whole}[!?\s]*[(\[{{]"), "additionalProperties": _TEXT}
    return _any(
        say("A move: `8C 6 -> 14`, `2S -> up`, `{{from: 6, to: 14}}` or `shuffle`."),
        *(text, _keys(keys) | {"anyOf": is_whole}, pair, pair | halves),
        {"type": "integer", "minimum": 61},  # YAML 1.1 takes `3:7` for a number in base 60.
        _ref("moves"),  # An alias of a list is a list by the time that a schema sees it.
    ) | {"examples": ["shuffle", "8C 6 -> 14", "2S 13 -> up"]}


def _cards(description: str) -> Schema:
    cards = _text(rf"^[\s,;]*(({_CARD}|\?.?|.\?)([\s,;]+|$))*$|{_beyond_patterns()}")
    return _any(description, cards, {"type": "array", "items": cards}, _NULL)


def _tableau() -> Schema:
    pile = _cards(say("Cards from the bottom up, like `TS AC 7S`; `??` is an unseen one."))
    return _any(
        say("16 piles, as a list or keyed 1 to 16. A pile's last card is playable."),
        {"type": "array", "items": pile, "minItems": 16, "maxItems": 16},
        _by_pile(pile) | {"minProperties": 16, "maxProperties": 16},
    )


def _by_pile(cards: Schema) -> Schema:
    number = _text("^0*([1-9]|1[0-6])$")
    return {"type": "object", "propertyNames": number, "additionalProperties": cards}


def _foundations() -> Schema:
    rank = _text("^((10|[1-9ATJQKVDRatjqkvdr])[CDHScdhs]?)?$|[A-Za-z]{3}|^[Aa][Ss]$|[^ -~]")
    by_suit = {
        "type": "object",
        "propertyNames": _text(f"^[CDHScdhs]$|{_beyond_patterns()}"),
        "additionalProperties": {
            "anyOf": [rank, {"type": "integer", "minimum": 1, "maximum": 10}, _NULL]
        },
        "maxProperties": 4,
    }
    description = say("The top of each suit's foundation, like `{{C: 5, D: A}}` or `5C AD`.")
    return _any(description, by_suit, _cards(say("The top cards.")))


def _keys(keys: dict[str, Schema]) -> Schema:
    """Editors offer the keys in lower case, and accept them in any."""
    other_cases = {f"^(?!{key}$){_any_case(key)}$": value for key, value in keys.items()}
    return {
        "type": "object",
        "properties": keys,
        "patternProperties": other_cases | {"^[Xx]-": {"description": say("A key of your own.")}},
        "additionalProperties": False,
    }


def _has(keys: str) -> Schema:
    """`required`, for any one of these keys, in any letter case."""
    none = {"type": "object", "propertyNames": {"not": _text(f"^({_any_case(keys)})$")}}
    return {"not": none}


def _choice(description: str, words: Iterable[str]) -> Schema:
    words = list(words)
    return _any(description, {"enum": words}, _text(f"^({_any_case('|'.join(words))})$"))


def _count(description: str, least: int, most: int) -> Schema:
    number = {"type": "integer", "minimum": least, "maximum": most}
    return _any(description, number, _text("^[0-9]+$"))


def _place(description: str, pattern: str) -> Schema:
    pile = {"type": "integer", "minimum": 1, "maximum": 16}
    return _any(description, pile, _text(f"^({pattern}){_REMARKS}$|{_beyond_patterns()}"))


def _any(description: str, *branches: Schema) -> Schema:
    return {"description": description, "anyOf": list(branches)}


def _text(pattern: str) -> Schema:
    return {"type": "string", "pattern": pattern}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _any_case(text: str) -> str:
    """JSON Schema's patterns have no flag for this."""
    return "".join(f"[{char.upper()}{char}]" if char.isalpha() else char for char in text)
