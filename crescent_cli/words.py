"""The words that sentences share: lists and counts, and what cards, places and rules are called."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import Literal

from crescent_cli.sentences import as_shown, makes_text, phrase, phrase_as, plural, say, shown
from crescent_cli.typed_words import typed_form


def counted(
    count: int, noun: Literal["card", "file", "game", "line", "move", "point", "shuffle", "state"]
) -> str:
    """ "3 moves", as a field that nothing else in its sentence has to agree with."""
    match noun:
        case "card":
            return plural("{count} card", "{count} cards", count)
        case "file":
            return plural("{count} file", "{count} files", count)
        case "game":
            return plural("{count} game", "{count} games", count)
        case "line":
            return plural("{count} line", "{count} lines", count)
        case "move":
            return plural("{count} move", "{count} moves", count)
        case "point":
            return plural("{count} point", "{count} points", count)
        case "shuffle":
            return plural("{count} shuffle", "{count} shuffles", count)
        case "state":
            return plural("{count} state", "{count} states", count)


def listing(items: Iterable[object], conjunction: Literal["or", "and"] = "or") -> str:
    """Join words as a sentence would: "3, 9 or 14"."""
    *others, last = items
    if not others:
        return series([last])
    if conjunction == "or":
        return say("{others} or {last}", others=series(others), last=last)
    return say("{others} and {last}", others=series(others), last=last)


def series(items: Iterable[object]) -> str:
    """Cards, moves or names, with commas between them."""
    return _between(", ", *items)


def joined(*sentences: str | None, by: str = " ") -> str:
    """Those that are there, one after the other."""
    return _between(by, *filter(None, sentences))


def clauses(items: Iterable[str]) -> str:
    """Parts of one message, with semicolons between them."""
    return reduce(lambda first, other: say("{first}; {other}", first=first, other=other), items)


def labelled(label: object, text: object) -> str:
    return say("{label}: {text}", label=label, text=text)


@makes_text
def _between(separator: str, *items: object) -> str:
    return separator.join(str(as_shown(item)) for item in items)


@makes_text
def to_type(notation: object) -> str:
    """A move between backticks."""
    return f"`{shown(notation)}`"


def listed(moves: Iterable[object]) -> str:
    """Moves in their order, each between backticks."""
    return series(map(to_type, moves))


def number(count: int) -> str:
    return say("{n:,}", n=count)


def points(chance: float) -> int:
    """A chance from 0 to 1 in whole percents, which are 0 or 100 only for a certainty."""
    whole = round(chance * 100)
    return min(max(whole, 1), 99) if 0 < chance < 1 else whole


def percent(chance: float) -> str:
    return say("{number}%", number=points(chance))


@makes_text
def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@makes_text
def as_sentence(message: str) -> str:
    """An error's message, which is made to follow `path:line:`, standing on its own."""
    return capitalised(message if message.endswith((".", "?")) else f"{message}.")


SUIT_NAMES = {
    "C": phrase("clubs"),
    "D": phrase("diamonds"),
    "H": phrase("hearts"),
    "S": phrase("spades"),
}
_RANK_NAMES = {"A": phrase("ace"), "J": phrase("jack"), "Q": phrase("queen"), "K": phrase("king")}


def sight_name(sight: object) -> str:
    return say("sight {sight}", sight=typed_form(str(sight)))


def suit_name(suit: str) -> str:
    return say(SUIT_NAMES[suit])


def card_name(card: str) -> str:
    """In full, as a screen reader should speak it."""
    if card == "??":
        return say("unseen card")
    rank = say(_RANK_NAMES[card[0]]) if card[0] in _RANK_NAMES else card[0].replace("T", "10")
    return say("{rank} of {suit}", rank=rank, suit=suit_name(card[1]))


def place_name(place: int | str, suit: str | None = None) -> str:
    """A pile, or a foundation: that of one suit, if it is given."""
    if isinstance(place, int):
        return say("pile {number}", number=place)
    if suit is None:
        return say("the up foundation") if place == "up" else say("the down foundation")
    if place == "up":
        return say("the up foundation of {suit}", suit=suit_name(suit))
    return say("the down foundation of {suit}", suit=suit_name(suit))


_VERDICT_NAMES = {
    "winnable": phrase("winnable"),
    "unknown": phrase("unknown"),
    "unwinnable": phrase_as("a position", "lost"),
}
_VERDICT_WORDS = _VERDICT_NAMES | {"unwinnable": phrase("unwinnable")}
_AFTER_MOVES = {
    "winnable": phrase("Still winnable after"),
    "unknown": phrase("Unknown after"),
    "unwinnable": phrase("Lost after"),
}


def verdict_name(verdict: str) -> str:
    """The label of a position."""
    return say(_VERDICT_NAMES[verdict])


def verdict_word(verdict: str) -> str:
    """The answer of `solve`, which in English is its id."""
    return say(_VERDICT_WORDS[verdict])


def verdict_heading(verdict: str) -> str:
    """The heading of the moves that lead to such a position."""
    return say(_AFTER_MOVES[verdict])


_OPTION_MEANINGS = {
    "to-twin": phrase("A foundation's top card may go to the other foundation of its suit."),
    "to-pile": phrase("A foundation's top card may go back to a pile."),
    "free-base": phrase("Even the base card may leave a foundation."),
    "fill-any": phrase("An empty pile takes any card."),
    "fill-king": phrase("An empty pile takes a king."),
    "top-to-bottom": phrase("A shuffle puts each pile's top card underneath."),
    "reverse": phrase("A shuffle turns each pile over."),
}
SHUFFLE_OPTIONS = ("top-to-bottom", "reverse")


def option_meaning(option: str) -> str:
    return say(_OPTION_MEANINGS[option])


def shuffle_meaning(options: Iterable[str]) -> str:
    """What a shuffle does under the rules that have these options."""
    return unusual_shuffle(options) or say("A shuffle brings each pile's bottom card to the top.")


def unusual_shuffle(options: Iterable[str]) -> str:
    """The same, or nothing if it is the usual shuffle."""
    return next((option_meaning(each) for each in options if each in SHUFFLE_OPTIONS), "")


def shuffles_left(count: int) -> str:
    return plural("{count} shuffle left", "{count} shuffles left", count)
