"""What words.py calls things, for the scripts of a page, which keep no names of their own."""

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.rules import OPTIONS
from crescent_cli.web.geometry import PILES
from crescent_cli.words import (
    SHUFFLE_OPTIONS,
    as_sentence,
    card_name,
    option_meaning,
    phrase,
    place_name,
    shuffle_meaning,
)

# The kinds that a drag or a tap can meet, in the engine's words.
_REFUSALS = {
    "game-won": phrase("the game is already won, so no move is left to make"),
    "no-shuffles": phrase("no shuffles are left"),
    "base-card": phrase("{card} cannot leave {source}: it is the base card"),
    "no-return": phrase("{card} cannot leave {source}: cards do not come back to the piles"),
    "no-transfer": phrase("{card} cannot leave {source}: foundations keep their cards"),
    "empty-pile": phrase("{card} cannot go to pile {target}: an empty pile is never filled"),
    "empty-pile/king": phrase("{card} cannot go to pile {target}: an empty pile takes only a king"),
    "other-suit": phrase("{card} cannot go on {top}: piles build in the same suit"),
    "wrong-rank": phrase(
        "{card} cannot go on {top}: piles build one rank up or down, so it needs {fits}"
    ),
    "not-next": phrase("{card} cannot go on {foundation}: it needs {top} next"),
    "not-next/complete": phrase("{card} cannot go on {foundation}: it is complete"),
}


def place_names() -> list[str]:
    """In the order of a layout's slots."""
    piles = [place_name(number) for number in range(1, PILES + 1)]
    return piles + [place_name(way, suit) for way in ("down", "up") for suit in SUITS]


def names_json() -> dict[str, object]:
    return {
        "cards": {rank + suit: card_name(rank + suit) for suit in SUITS for rank in RANKS},
        "places": place_names(),
        "options": {option: option_meaning(option) for option in OPTIONS},
        "shuffles": {option: shuffle_meaning([option]) for option in ("basic", *SHUFFLE_OPTIONS)},
        "refusals": {kind: as_sentence(template) for kind, template in _REFUSALS.items()},
    }
