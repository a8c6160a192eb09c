"""What words.py calls things, for the scripts of a page, which keep no names of their own."""

from crescent_cli.game.cards import DECK, SUITS
from crescent_cli.game.refusals import REFUSAL_TEMPLATES
from crescent_cli.game.rules import OPTIONS
from crescent_cli.game.view import UNSEEN
from crescent_cli.web.geometry import PILES
from crescent_cli.words import (
    SHUFFLE_OPTIONS,
    as_sentence,
    card_name,
    option_meaning,
    place_name,
    shuffle_meaning,
)


def place_names() -> list[str]:
    """In the order of a layout's slots."""
    piles = [place_name(number) for number in range(1, PILES + 1)]
    return piles + [place_name(way, suit) for way in ("down", "up") for suit in SUITS]


def names_json() -> dict[str, object]:
    return {
        "cards": {card: card_name(card) for card in (*DECK, UNSEEN)},
        "places": place_names(),
        "options": {option: option_meaning(option) for option in OPTIONS},
        "shuffles": {option: shuffle_meaning([option]) for option in ("basic", *SHUFFLE_OPTIONS)},
        "refusals": {kind: as_sentence(each) for kind, each in REFUSAL_TEMPLATES.items()},
    }
