"""What a typed line says: the place that it is for, and its cards."""

from __future__ import annotations

import re
from typing import NamedTuple

from crescent_cli.entry.heights import Height, read_height
from crescent_cli.errors import BadDealError
from crescent_cli.game.card_words import card_or_unseen, card_words, checked_card
from crescent_cli.game.cards import DECK, SUIT_SPELLINGS, SUITS, normalise, parse_rank
from crescent_cli.game.moves import Place
from crescent_cli.game.typed_cards import BUILD_ORDER, check_pile, without_label
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say
from crescent_cli.typed_words import english_form
from crescent_cli.words import place_name, suit_name

EMPTY = "-"
LONGEST_LINE = 4000
_EMPTY_WORDS = (EMPTY, "EMPTY", "VIDE", "NONE")
_LINKS = ("OF", "DE", "THE", "LE", "LA")


class Addressed(NamedTuple):
    place: Place | None
    """None unless the line names one."""
    text: str | None
    """None if the line only names a place, as `pile 5` does."""


def addressed(line: str) -> Addressed:
    """Reads `pile 5`, `5: 7H 8H` and `up 4C`. A bare number may be a card that lacks its suit."""
    check_length(line)
    line = line.strip()
    named = re.match(r"(\w+)\s*([:.)]?)\s*", line)
    if named and (name := english_form(named[1])) in ("up", "down", "shuffles"):
        text = line[named.end() :]
        return Addressed(name, text if text or named[2] == ":" else None)
    number, text = without_label(line)
    label = line.removesuffix(text).strip()
    if number is None or label.isdecimal():
        return Addressed(None, line if label.isdecimal() else text)
    check_pile(number)
    return Addressed(number, text or {":": "", EMPTY: EMPTY}.get(label[-1]))


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise BadDealError(say("that is too long: two decks have only 104 cards"))


def says_empty(text: str) -> bool:
    return normalise(text) in _EMPTY_WORDS


def finished_words(text: str) -> list[str]:
    """Without the last few, if more typing may make a card of them, as of `queen of hea`."""
    words = card_words(text)
    if words and words[-1] not in DECK and words[-1] != UNSEEN and not text[-1].isspace():
        words.pop()
    for _ in range(3):
        if words and (words[-1] in _LINKS or parse_rank(words[-1])):
            words.pop()
    return words


def typed_pile(text: str) -> tuple[str, ...]:
    """Cards in any spelling, and `??` for one that cannot be seen."""
    words = [] if says_empty(text) else card_words(text)
    return tuple(map(card_or_unseen, words))


def height_and_cards(text: str) -> tuple[Height | None, list[str]]:
    """The words of a pile of which only the top shows, as in `5 9C 5C`."""
    words = [] if says_empty(text) else card_words(text)
    height = read_height(words[0]) if words else None
    return height, words[1:] if height else words


def typed_tops(foundation: str, text: str) -> tuple[str, ...]:
    """The top cards. A suit that is left out is on its base card, and `-H` is an emptied one."""
    tops: dict[str, str] = {}
    for word in [] if says_empty(text) else card_words(text):
        emptied = word[0] == "-" and SUIT_SPELLINGS.get(word[1:])
        card = "" if emptied else checked_card(word)
        suit = emptied or card[1]
        if suit in tops:
            raise BadDealError(
                say(
                    "{suit} come twice: for {place}, give just the top card of each suit",
                    suit=suit_name(suit),
                    place=place_name(foundation),
                )
            )
        tops[suit] = card
    return tuple(filter(None, (tops.get(s, BUILD_ORDER[foundation][0] + s) for s in SUITS)))


def tops_text(foundation: str, ranks: dict[str, str]) -> str:
    """What `typed_tops` reads as these ranks."""
    base = BUILD_ORDER[foundation][0]
    return " ".join((rank or "-") + suit for suit, rank in ranks.items() if rank != base)
