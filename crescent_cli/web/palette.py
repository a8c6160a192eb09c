"""The 52 buttons with which a page names a card."""

from collections.abc import Sequence

from crescent_cli.game.cards import DECK
from crescent_cli.sentences import say
from crescent_cli.words import card_name


def palette_json(missing: Sequence[str]) -> list[dict[str, object]]:
    """`missing` has each copy that is nowhere to be seen."""
    counts = {card: missing.count(card) for card in DECK}
    return [
        {
            "missing": count,
            "label": say("{card}, {count} missing", card=card_name(card), count=count),
        }
        for card, count in counts.items()
    ]
