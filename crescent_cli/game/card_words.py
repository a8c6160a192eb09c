"""The cards of a line that is typed at a prompt, where every keystroke counts."""

from __future__ import annotations

import re

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import DECK, SPELLINGS, card_advice
from crescent_cli.game.typed_cards import typed_cards
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say


def card_words(text: str) -> list[str]:
    """As a game file's pile is read, but cards may also run together, as in `ks10h`."""
    words = []
    for word in filter(None, (each.strip("\"'[]") for each in typed_cards(0, text))):
        parts = re.findall("(?:10|.).?", word)
        words += [SPELLINGS[part] for part in parts] if set(parts) <= SPELLINGS.keys() else [word]
    return words


def checked_card(word: str) -> str:
    if word not in DECK:
        raise BadDealError(
            say("{word} is not a card: {advice}", word=quote(word, 20), advice=card_advice(word))
        )
    return word


def card_or_unseen(word: str) -> str:
    return UNSEEN if set(word) == {"?"} else checked_card(word)
