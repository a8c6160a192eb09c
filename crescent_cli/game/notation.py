"""Reading a move from text. No position is needed yet: short forms are resolved later."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from crescent_cli.errors import BadMoveError, did_you_mean, quote
from crescent_cli.game.cards import (
    CURLY_QUOTES,
    SPELLINGS,
    card_advice,
    is_back,
    normalise,
    parse_rank,
    read_cards,
    with_short_cards,
)
from crescent_cli.game.moves import PLACES, SHUFFLE, Move, Place
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say

EITHER_FOUNDATION = "foundation"
LONGEST_MOVE = 200


class ShortMove(NamedTuple):
    """A move with something left for the position to settle."""

    card: str | None
    source: Place | None
    target: Place
    """A place, `EITHER_FOUNDATION`, or the card to be covered."""

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.card, self.source, "->", self.target) if part)


_SHUFFLE_WORDS = ("SHUFFLE", "REDEAL", "MÉLANGER", "MELANGER")
_PLACE_WORDS = {
    "UP": "up",
    "DOWN": "down",
    "F": EITHER_FOUNDATION,
    "FOUNDATION": EITHER_FOUNDATION,
    "FONDATION": EITHER_FOUNDATION,
}
# Not `haut` and `bas`: the foundations that build down are in the upper row.
_FRENCH_FOUNDATIONS = {
    "UP": "ASC|ASCENDANTE|MONTANTE|MONTE",
    "DOWN": "DESC|DESCENDANTE|DESCEND",
}

# Unicode's dashes and minus signs, and its common arrows to the right.
_DASHES = "\u058a\u05be\u1400\u1806\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2e17\u2e1a"
_DASHES += "\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0\u2796"
_TO_ASCII = str.maketrans(dict.fromkeys(_DASHES, "-") | dict.fromkeys("→⇒⟶⟹➔➜➝➞➡⮕↦⇨", ">"))

_CARD = r"(?:10|[1-9ATJQKVDR])(?:[CDHS]|[^\x00-\x7f])"
_PLACE = r"[0-9]+|UP|DOWN|FOU?NDATION|F"
_ARROW = r" ?(?:-*>|=+>|-+|:|TO) ?"
_MOVE = re.compile(
    rf"(?P<card>{_CARD})?(?: ?(?:FROM )?(?P<source>{_PLACE}))?"
    rf"(?:{_ARROW}| )(?P<target>{_CARD}|{_PLACE})"
)
_FIELDS = ("card", "from", "to")

_QUOTES = "\"'`" + CURLY_QUOTES
_JOINED_MARKS = str.maketrans({"‼": "!!", "⁇": "??", "⁉": "!?", "⁈": "?!"})
_BRACKETS = {")": "(", "}": "{", "]": "["}
# A bare number before a move could be a pile, unless a whole move or a shuffle follows it.
_NUMBER = (
    r"^(?:MOVE |COUP |#|\()?[0-9]+"
    rf"(?: ?(?:\.+|[)/]) ?|(?: ?:| -)? (?=(?:{_CARD}) |(?!FOU?ND)[A-ZÉ]{{6}}))"
)
_FILLERS = (
    r"\b(?:THE |LA )?PILE (?=[0-9])|\b(?:THE|LA) (?=UP|DOWN|FO)|(?:(?<=UP)|(?<=DOWN)) FOUNDATION"
)
_OPENING = (
    rf"[0-9]+(?:\)|\.(?![0-9]+\b)) ?\S|(?:[0-9]+ )?(?:(?:{_CARD}|{_PLACE}) ?){{1,2}}[-=]*>|"
    rf"{_CARD} (?:(?:FROM )?(?:{_PLACE}|ASC|DESC)\b|TO )(?!.*:$)"
)
_NUMBERED_LINE = r"[0-9]+\.+ ?([^(]+?)(?:,? +[0-9]+\.|$)"
_FOUNDATION_SLIP = r"\b(?:(?:F|FOU?NDATION ?)[0-9]|BAS|HAUT|HOME)\b"
_LOOSE_NOTE = r"(?: ?(?:[,;]|//)| -+|(?<=UP)|(?<=DOWN)) (?!SHUFFLE|REDEAL|M.LANGER)[A-Z]+ [A-Z]{2}"


def parse_move(text: str) -> Move | ShortMove:
    """Read any spelling of a move, or raise `BadMoveError`."""
    if len(text) > LONGEST_MOVE:
        text = _without_remarks(text)
        # Only spaces can make a move this long, and the cache should not hold on to them.
        if len(words := text.split(maxsplit=12)) > 12 or sum(map(len, words)) > LONGEST_MOVE:
            raise _not_a_move(text, say("write one move at a time, like `8C 6 -> 14`"))
        text = " ".join(words)
    return _parse(text)


@lru_cache(maxsize=1 << 15)
def _parse(text: str) -> Move | ShortMove:
    plain = normalise(text)
    if not plain.isascii():
        plain = plain.translate(_TO_ASCII)
    match = _MOVE.fullmatch(plain)
    if match is None:
        plain = _without_trimmings(text)
        match = _MOVE.fullmatch(plain)
    if match is None or not (match["card"] or match["source"]):
        if plain in _SHUFFLE_WORDS:
            return SHUFFLE
        if fields := _typed_fields(text):
            return _parse(fields_as_text(fields))
        raise _not_a_move(text, _diagnose(plain))
    card = _card(text, match["card"]) if match["card"] else None
    source = _place(text, match["source"]) if match["source"] else None
    target = _place(text, match["target"])
    if card and source in PLACES and target in PLACES:
        return Move(card, source, target)
    return ShortMove(card, source, target)


def naming_unseen(text: str) -> ShortMove | None:
    """A text like `?? 7 -> up` or `8C -> ??`, which names an unseen card as a board does."""
    rest, is_card = re.subn(r"^\s*\?\?", "AC", text)
    rest, is_target = re.subn(r"(?<=[>→])\s*\?\?\s*$", " AC", rest)
    if not is_move(rest):
        return None
    card, source, target = parse_move(rest)
    return ShortMove(UNSEEN if is_card else card, source, UNSEEN if is_target else target)


def split_remarks(text: str) -> tuple[str, str | None, str | None]:
    """`8C -> 14!? (frees the ace)` as its move, its mark and its note."""
    text = _unquoted(text if text.isascii() else text.translate(_JOINED_MARKS))
    mark = note = None
    for _ in range(2):  # the mark may stand before the note or after it
        move = text.rstrip("!?")
        if move and mark is None and 0 < len(text) - len(move) <= 2:
            text, mark = _unquoted(move), text[len(move) :]
        opening = text.find(_BRACKETS[text[-1]]) if text[-1:] in _BRACKETS else 0
        if note is None and opening > 0 and not _are_two_remarks(text[opening:]):
            text, note = _unquoted(text[:opening]), text[opening + 1 : -1].strip()
    return text, mark, note or None


def _are_two_remarks(bracketed: str) -> bool:
    return 0 < bracketed.find(bracketed[-1]) < bracketed.find(bracketed[0], 1)


def _without_remarks(text: str) -> str:
    """Moves in round brackets look like a variation, and must not pass for a note, unchecked."""
    move, _, note = split_remarks(text)
    line = note and f"({note})" in text and re.match(_NUMBERED_LINE, note[:LONGEST_MOVE])
    if line and is_move(line[1]):
        raise _not_a_move(
            text, say("list a line of moves under `variations`, or as a note in braces")
        )
    return move


def with_remarks_of(typed: str, move: str) -> str:
    """`move`, with the mark and the note that `typed` has."""
    _, mark, note = split_remarks(typed)
    marked = move + (mark or "")
    if note is None:
        return marked
    texts = [f"{marked} {opening}{note}{closing}" for closing, opening in _BRACKETS.items()]
    return next((x for x in texts if split_remarks(x)[2] == note and is_move(x)), texts[0])


def starts_like_move(text: str) -> bool:
    """With a move's number, a card and its place, or an arrow: then it is no prose, typo or not."""
    return bool(re.match(_OPENING, with_short_cards(normalise(text[:80])).translate(_TO_ASCII)))


def _unquoted(text: str) -> str:
    return text.strip().rstrip(".,;").strip(_QUOTES).rstrip(".,;").strip()


def _without_trimmings(text: str) -> str:
    """The move alone: no number, quotation marks or remarks, and its words in short."""
    plain = normalise(_without_remarks(text)).translate(_TO_ASCII)
    plain = _unquoted(re.sub(_NUMBER, "", with_short_cards(plain)))
    for foundation, words in _FRENCH_FOUNDATIONS.items():
        plain = re.sub(rf"(?:\b(?:LA )?FONDATION )?(?<![A-Z])(?:{words})\b", foundation, plain)
    plain = re.sub(r" (?:ONTO|ON|SUR|VERS) ", " -> ", re.sub(_FILLERS, "", plain))
    return re.sub(r"\b(?:DEPUIS|DE) (?=[0-9])", "", plain)


def is_move(text: str) -> bool:
    try:
        parse_move(text)
    except BadMoveError:
        return False
    return True


def fields_as_text(fields: Sequence[tuple[str, str]]) -> str:
    """The keys and values of `{from: 6, to: 14}` or `{6: 14}`, as `parse_move` reads them."""
    named: dict[str, str] = {}
    for key, value in fields:
        name = normalise(key[:100]).strip(_QUOTES + " ").lower()
        if name not in _FIELDS:
            if len(fields) == 1:
                return f"{key}: {value}"
            message = say(
                "unknown key {name} in a move: {advice}",
                name=quote(name),
                advice=_instead_of_field(name),
            )
            raise BadMoveError(message)
        if name in named:
            raise BadMoveError(say("`{name}` is given twice in one move", name=name))
        named[name] = value
    if "to" not in named or len(named) < 2:
        raise BadMoveError(
            say("a move needs `to`, and `from` or `card`, as in `{{from: 6, to: 14}}`")
        )
    if "card" in named and not _is_card(named["card"]):
        raise BadMoveError(say("{text} is not a card", text=quote(named["card"])))
    card, source, target = (_unquoted(named.get(name, "")) for name in _FIELDS)
    return f"{card} {source} -> {target}".strip()


def _is_card(text: str) -> bool:
    cards = read_cards(_unquoted(text[:100]))
    return len(cards) == 1 and cards[0] in SPELLINGS


def _instead_of_field(name: str) -> str:
    if name.isdecimal() or name.upper() in SPELLINGS:
        return say("each move needs a dash of its own")
    return did_you_mean(name, _FIELDS) or say("use `from`, `to` and `card`")


def _typed_fields(text: str) -> list[tuple[str, str]] | None:
    """A mapping that no YAML reader has seen, as after `-m` or at the prompt of `play`."""
    text = text.strip()
    if not (text.startswith("{") and text.endswith("}")):
        return None
    pairs = [
        re.sub(f"[{_QUOTES}]", "", pair).split(":")
        for pair in text[1:-1].split(",")
        if pair.strip()
    ]
    if any(len(pair) != 2 for pair in pairs):
        raise _not_a_move(text, say("write a mapping like `{{from: 6, to: 14}}`"))
    return [(key.strip(), value.strip()) for key, value in pairs]


def _card(text: str, word: str) -> str:
    if word not in SPELLINGS:
        raise _not_a_move(text, _not_a_word(word))
    return SPELLINGS[word]


def _place(text: str, word: str) -> Place:
    if not (word.isascii() and word.isdigit()):
        return _PLACE_WORDS.get(word) or _card(text, word)
    if int(word) not in PLACES:
        raise _not_a_move(text, say("the piles are numbered 1 to 16"))
    return int(word)


def _not_a_move(text: str, reason: str) -> BadMoveError:
    if not text.strip():
        return BadMoveError(say("the move is empty: {reason}", reason=reason))
    return BadMoveError(say("{text} is not a move: {reason}", text=quote(text), reason=reason))


def _not_a_word(word: str) -> str:
    if is_back(word):
        return say(
            "{word} names no card: give the card or just its pile, like `6 -> 14`",
            word=quote(word, 20),
        )
    return did_you_mean(word, ("shuffle", "redeal", "up", "down", "foundation")) or say(
        "{word} is neither a place (1 to 16, up, down) nor a card: {advice}",
        word=quote(word, 20),
        advice=card_advice(word),
    )


def _follows_a_move(pattern: str, plain: str) -> bool:
    remark = re.search(pattern, plain)
    return bool(remark and _MOVE.fullmatch(plain[: remark.start()]))


def _diagnose(plain: str) -> str:
    """Say which part of a text that failed to parse is at fault."""
    if "#" in plain:
        return say("a comment belongs in a file, with an ordinary space before its `#`")
    if _follows_a_move(r" ?[({\[].*[)}\]]$", plain):
        return say("put all that is said about a move in one pair of brackets")
    if re.search(_FOUNDATION_SLIP, plain):
        return say("a foundation is `up` (from the ace), `down` (from the king), or `f` for either")
    if plain.endswith(("!", "?")) and _MOVE.fullmatch(plain.rstrip("!? ")):
        return say("a mark is one or two of `!` and `?`")
    if _follows_a_move(_LOOSE_NOTE, plain):
        return say("put a note in brackets, like `8C 6 -> 14 (frees the king)`")
    words = [word for word in re.split(r"[-=>:,; ]+", plain) if word not in ("", "TO", "FROM")]
    # In `dame de ceur`, the word to name is the last.
    for word in sorted(words, key=lambda word: word in ("DE", "OF") or bool(parse_rank(word))):
        if not (word in SPELLINGS or word in _SHUFFLE_WORDS or re.fullmatch(_PLACE, word)):
            return _not_a_word(word)
    if len(words) == 1 and words[0] not in _SHUFFLE_WORDS:
        return say("say what moves and where it goes, like `8C -> 14` or `6 -> up`")
    if len(words) > 3 or (len(words) > 1 and set(words) & set(_SHUFFLE_WORDS)):
        return say("write one move at a time, like `8C 6 -> 14`")
    return say("write the card, its place and its target, like `8C 6 -> 14`, or `shuffle`")
