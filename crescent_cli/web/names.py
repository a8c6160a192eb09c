"""What words.py calls things, for the scripts of a page, which keep no names of their own."""

import json
import re
from collections.abc import Iterator

from crescent_cli.game.cards import DECK, RANKS, SUITS
from crescent_cli.game.moves import FOUNDATIONS
from crescent_cli.game.refusals import REFUSAL_TEMPLATES
from crescent_cli.game.rules import OPTIONS
from crescent_cli.game.view import UNSEEN
from crescent_cli.languages import ENGLISH, spoken, translated, translated_plural
from crescent_cli.sentences import phrase_as, rank_letter, say, shown
from crescent_cli.web.geometry import PILES
from crescent_cli.words import (
    SHUFFLE_OPTIONS,
    as_sentence,
    card_name,
    option_meaning,
    place_name,
    shuffle_meaning,
)

_SUIT_KEYS = phrase_as("the keys for each suit, after a rank", "C D H S")
_TEXT = r'("(?:[^"\\\n]|\\.)*")'
# Between them, these meet every plural form of most languages. words.js has the same.
_COUNTS = (1, 2, 5)


def script_messages(script: str) -> Iterator[tuple[str, ...]]:
    """What a script says itself: each template, or the two of a plural."""
    for found in re.finditer(rf"\bsay\(\s*{_TEXT}|\bplural\(\s*{_TEXT},\s*{_TEXT}", script):
        yield tuple(json.loads(each) for each in found.groups() if each)


def script_words(script: str) -> dict[str, object]:
    said = [] if spoken() == ENGLISH else [*script_messages(script)]
    pairs = (each for each in said if each[1:])
    return {
        "texts": {one: translated(one) for one, *many in said if not many},
        "plurals": {one: [translated_plural(one, many, n) for n in _COUNTS] for one, many in pairs},
    }


def place_names() -> list[str]:
    """In the order of a layout's slots."""
    piles = [place_name(number) for number in range(1, PILES + 1)]
    return piles + [place_name(way, suit) for way in ("down", "up") for suit in SUITS]


def names_json() -> dict[str, object]:
    return {
        "cards": {card: card_name(card) for card in (*DECK, UNSEEN)},
        "ranks": {rank: rank_letter(rank) for rank in RANKS},
        "suit_keys": dict(zip(say(_SUIT_KEYS).split(), SUITS, strict=True)),
        "shown": {
            each: shown(each) for each in (*DECK, *FOUNDATIONS, "shuffle") if shown(each) != each
        },
        "places": place_names(),
        "options": {option: option_meaning(option) for option in OPTIONS},
        "shuffles": {option: shuffle_meaning([option]) for option in ("basic", *SHUFFLE_OPTIONS)},
        "refusals": {
            kind: as_sentence(translated(each)) for kind, each in REFUSAL_TEMPLATES.items()
        },
    }
