"""How sentences are made, and what cards, places, rules and verdicts are called.

A sentence is one template with named fields, so that it can be translated whole. A field holds a
name, a number, a move, a list of those, or another whole sentence; never a verb or a clause. Where
the wording depends on a condition, each case has a template of its own. No code reads a sentence
once it is made. `tools/check_sentences.py` refuses prose that is put together in any other way.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple


def phrase(template: str) -> str:
    """Marks a template that waits in a table, for `say` to fill in later."""
    return template


def say(template: str, /, **fields: object) -> str:
    text = template.format_map(fields)
    if not any(isinstance(field, Argument | _NamingArguments) for field in fields.values()):
        return text
    message = _NamingArguments(text)
    message.template, message.fields = template, fields
    return message


def plural(one: str, many: str, count: int, /, **fields: object) -> str:
    """The template that agrees with `count`, which is also a field."""
    return say(one if count == 1 else many, count=f"{count:,}", **fields)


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
    *others, last = map(str, items)
    if not others:
        return last
    if conjunction == "or":
        return say("{others} or {last}", others=", ".join(others), last=last)
    return say("{others} and {last}", others=", ".join(others), last=last)


def listed(moves: Iterable[object]) -> str:
    """Moves in their order, each between backticks."""
    return ", ".join(f"`{move}`" for move in moves)


def points(chance: float) -> int:
    """A chance from 0 to 1 in whole percents, which are 0 or 100 only for a certainty."""
    whole = round(chance * 100)
    return min(max(whole, 1), 99) if 0 < chance < 1 else whole


def percent(chance: float) -> str:
    return say("{number}%", number=points(chance))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(message: str) -> str:
    """An error's message, which is made to follow `path:line:`, standing on its own."""
    return capitalised(message if message.endswith((".", "?")) else f"{message}.")


class Argument(NamedTuple):
    """A field that names a caller's argument, which a command line knows as a flag."""

    name: str
    value: object = None
    quoted: bool = False
    """Whether its flag, too, stands between backticks."""

    def __str__(self) -> str:
        name, value, _ = self
        return say("the argument `{name}`", name=name) if value is None else f"`{name}={value}`"

    @property
    def flag(self) -> str:
        name, value, quoted = self
        flag = f"--{name.replace('_', '-')}"
        flag = flag if value is None or value is True else f"{flag} {value}"
        return f"`{flag}`" if quoted else flag


FORCE = Argument("force", True)


class _NamingArguments(str):
    template: str
    fields: Mapping[str, object]


def in_flags(message: str) -> str:
    """A message of the library, made again with each `Argument` as a flag."""
    if not isinstance(message, _NamingArguments):
        return message
    fields = {name: _as_flag(field) for name, field in message.fields.items()}
    return say(message.template, **fields)


def _as_flag(field: object) -> object:
    if isinstance(field, Argument):
        return field.flag
    return in_flags(field) if isinstance(field, str) else field


SUIT_NAMES = {
    "C": phrase("clubs"),
    "D": phrase("diamonds"),
    "H": phrase("hearts"),
    "S": phrase("spades"),
}
_RANK_NAMES = {"A": phrase("ace"), "J": phrase("jack"), "Q": phrase("queen"), "K": phrase("king")}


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
    "unwinnable": phrase("lost"),
}
_AFTER_MOVES = {
    "winnable": phrase("Still winnable after"),
    "unknown": phrase("Unknown after"),
    "unwinnable": phrase("Lost after"),
}


def verdict_name(verdict: str) -> str:
    """The label of a position."""
    return say(_VERDICT_NAMES[verdict])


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
