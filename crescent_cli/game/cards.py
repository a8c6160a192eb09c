"""Cards. A card is two letters, rank then suit: "TH" is the ten of hearts."""

from __future__ import annotations

import re
import unicodedata

from crescent_cli.errors import did_you_mean
from crescent_cli.sentences import say

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

NEIGHBOURS = {
    rank + suit: (RANKS[index - 1] + suit, RANKS[(index + 1) % 13] + suit)
    for suit in SUITS
    for index, rank in enumerate(RANKS)
}
"""The two cards that each card may lie on in the tableau; king and ace are adjacent."""

_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_RANK_LETTERS = {
    **{rank: rank for rank in RANKS},
    "10": "T",
    "1": "A",
    "V": "J",
    "D": "Q",
    "R": "K",
}
_RANK_NAMES = (
    "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING",
    "AS DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX VALET DAME ROI",
)
RANK_SPELLINGS = {
    **_RANK_LETTERS,
    **{
        name: rank for names in _RANK_NAMES for name, rank in zip(names.split(), RANKS, strict=True)
    },
    "REINE": "Q",
}
# French suits have no one letter each: C would be cœur or carreau, and T is our ten.
_FRENCH_SHORT = {"TR": "C", "CA": "D", "CO": "H", "PI": "S", "P": "S"}
_SUIT_WORDS = (
    {
        word + plural: suit
        for suit, words in zip(
            SUITS,
            ("CLUB TRÈFLE TREFLE TRÉFLE", "DIAMOND CARREAU", "HEART CŒUR COEUR", "SPADE PIQUE"),
            strict=True,
        )
        for word in words.split()
        for plural in ("", "X" if word == "CARREAU" else "S")
    }
    | {symbol: suit for suit, symbols in _SYMBOLS.items() for symbol in symbols}
    | _FRENCH_SHORT
)

SUIT_SPELLINGS = {**{suit: suit for suit in SUITS}, **_SUIT_WORDS}

SPELLINGS = {
    text + sign: rank + suit
    for text, rank in _RANK_LETTERS.items()
    for suit, symbols in _SYMBOLS.items()
    for sign in suit + symbols
}
"""Every way to write a card as one word, once normalised."""

_CARD_IN_WORDS = (
    rf"(?:\b(?:THE|LE|LA) |\bL['’]|\b)({'|'.join(RANK_SPELLINGS)})[ -]?(?:(?:OF|DE)[ -])?"
    rf"({'|'.join(sorted(_SUIT_WORDS, key=len, reverse=True))})(?:(?<!\w)|\b)"
)

CURLY_QUOTES = "“”„‟‘’‚‛«»‹›「」『』《》〈〉〝〞〟＂＇′″❛❜❝❞´"

_INVISIBLE = {
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200c\u200d\u200e\u200f")),
    **dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u180e"), " "),
}
# Besides spaces, what people put between cards; and the backs that a board or Unicode draws.
_AS_TYPED = str.maketrans({",": " ", ";": " ", "░": "?", "🂠": "??"})


def normalise(text: str) -> str:
    """Upper case with single plain spaces, and without emoji selectors."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return " ".join(text.upper().split())


def parse_rank(text: str) -> str | None:
    return RANK_SPELLINGS.get(normalise(text))


def with_short_cards(plain: str) -> str:
    """Normalised text, with each card that is in words, like `DAME DE CŒUR`, as two letters."""
    return re.sub(
        _CARD_IN_WORDS, lambda card: RANK_SPELLINGS[card[1]] + _SUIT_WORDS[card[2]], plain
    )


def read_cards(text: str) -> list[str]:
    """Each card of a text, in any spelling. A word that is no card is left as it is, normalised."""
    plain = normalise(text.translate(_AS_TYPED))
    words = plain.split()
    if not all(word in SPELLINGS for word in words):
        words = with_short_cards(plain).split()
    return [SPELLINGS.get(word, word) for word in words]


def is_back(word: str) -> bool:
    """Does it look like someone's way of writing a card that they cannot see?"""
    return bool(re.fullmatch(r"[?X*_.#-]+|\?\?.*|.*\?\?", word))


def card_advice(word: str) -> str:
    """How to write a card, for one who typed this word in the place of one."""
    if re.fullmatch(r"(10|[1-9AVDRJQK])[TK]", word):
        return say(
            "write French suits as words (trèfle, carreau, cœur, pique) or as tr, ca, co and pi, "
            "as in `dame de cœur` or `Dco`; the letters are English: C is clubs, D diamonds, "
            "H hearts and S spades"
        )
    if is_back(word):
        return say("write each unseen card as `??`, with spaces between them")
    names = [name.lower() for name in (*_SUIT_WORDS, *RANK_SPELLINGS) if len(name) > 3]
    if len(word) > 3 and word.lower() not in names and (question := did_you_mean(word, names)):
        return question
    return say(
        "write a rank of A23456789TJQK, then a suit of CDHS, or words like `queen of hearts`"
    )
