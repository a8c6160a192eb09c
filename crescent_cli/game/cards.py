"""Cards. A card is two letters, rank then suit: "TH" is the ten of hearts."""

from __future__ import annotations

import unicodedata

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

NEIGHBOURS = {
    rank + suit: (RANKS[index - 1] + suit, RANKS[(index + 1) % 13] + suit)
    for suit in SUITS
    for index, rank in enumerate(RANKS)
}
"""The two cards that each card may lie on in the tableau; king and ace are adjacent."""

_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_RANK_SPELLINGS = {**{rank: rank for rank in RANKS}, "10": "T"}
_FRENCH_RANKS = {"V": "J", "D": "Q", "R": "K"}

# French ranks need a suit symbol: with letters, `DD` and `RC` would be too easy to mistype.
SPELLINGS = {
    **{text + suit: rank + suit for text, rank in _RANK_SPELLINGS.items() for suit in SUITS},
    **{
        text + symbol: rank + suit
        for text, rank in (_RANK_SPELLINGS | _FRENCH_RANKS).items()
        for suit, symbols in _SYMBOLS.items()
        for symbol in symbols
    },
}
"""Every way to write a card, once normalised."""

SUIT_SPELLINGS = {
    text: suit
    for suit, name in SUIT_NAMES.items()
    for text in (suit, name.upper(), name[:-1].upper(), *_SYMBOLS[suit])
}

_INVISIBLE = {
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200c\u200d\u200e\u200f")),
    **dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u180e"), " "),
}


def normalise(text: str) -> str:
    """Upper case with single plain spaces, and without emoji selectors."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return " ".join(text.upper().split())


def parse_rank(text: str) -> str | None:
    return _RANK_SPELLINGS.get(normalise(text))
