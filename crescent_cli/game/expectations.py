"""How a position differs from what is expected of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from crescent_cli.errors import AmbiguousMoveError, MoveError, quote
from crescent_cli.game.position import Position, fullest
from crescent_cli.game.typed_cards import with_backs
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.words import clauses, counted, listing, suit_name

_MOST_NAMED = 6


def unmet(expect: Mapping[str, Any], position: Position) -> dict[str, str]:
    """A message for each key that does not hold. `illegal_move` is not about a position.

    It is the true cards that are expected, but a message names only those that were seen.
    """
    messages = {}
    for key, wanted in expect.items():
        if key in ("result", "cards_left", "shuffles_left"):
            if getattr(position, key) != wanted:
                messages[key] = _other_value(position, key, wanted)
        elif key != "illegal_move" and (faults := list(_differences(position, key, wanted))):
            if (count := len(faults) - _MOST_NAMED) > 0:
                faults[_MOST_NAMED:] = [say("and {count:,} more", count=count)]
            messages[key] = say(
                "`{key}` is not as expected: {faults}", key=key, faults=clauses(faults)
            )
    return messages


def _other_value(position: Position, key: str, wanted: object) -> str:
    if key != "result":
        template = phrase("expected `{key}: {wanted}`, but it is {found}")
    elif position.cards_left:
        template = phrase(
            "expected `{key}: {wanted}`, but the game is `{found}`, with {cards} left"
        )
    else:
        template = phrase("expected `{key}: {wanted}`, but the game is `{found}`")
    cards = counted(position.cards_left, "card")
    return say(template, key=key, wanted=wanted, found=getattr(position, key), cards=cards)


def _differences(position: Position, key: str, wanted: Any) -> Iterator[str]:
    if key == "legal":
        yield from _other_moves(position, wanted)
    elif key == "tableau":
        piles = zip(fullest(position).tableau, position.tableau, wanted, strict=True)
        for number, (pile, seen, expected) in enumerate(piles, 1):
            if list(pile) == with_backs(expected):
                continue
            if pile != seen and _agree_where_seen(seen, expected):
                yield say(
                    "pile {pile} differs from {other} in its unseen cards, which --sight all shows",
                    pile=number,
                    other=_cards(expected),
                )
            else:
                found, other = _cards(seen), _cards(expected)
                yield say(
                    "pile {pile} is {found}, not {other}", pile=number, found=found, other=other
                )
    else:
        for suit, top in getattr(position, key).items():
            if top != wanted[suit]:
                found, other = (rank or say("nothing") for rank in (top, wanted[suit]))
                name = suit_name(suit)
                yield say("{suit} show {found}, not {other}", suit=name, found=found, other=other)


def _other_moves(position: Position, listed: Sequence[str]) -> Iterator[str]:
    legal = {str(move): move for move in position.legal_moves()}
    found, extra = set(), []
    for text in dict.fromkeys(listed):
        try:
            found.add(legal.get(text) or position.copy().play(text))
        except AmbiguousMoveError:
            extra.append(say("{text} is listed but ambiguous", text=quote(text)))
        except MoveError:
            extra.append(say("{text} is listed but not legal", text=quote(text)))
    if missing := [f"`{text}`" for text, move in legal.items() if move not in found]:
        moves = listing(missing, "and")
        yield plural(
            "{moves} is legal but missing",
            "{moves} are legal but missing",
            len(missing),
            moves=moves,
        )
    yield from extra


def _agree_where_seen(seen: Sequence[str], expected: Sequence[str]) -> bool:
    pairs = zip(seen, expected, strict=False)
    return len(seen) == len(expected) and all(card in (UNSEEN, other) for card, other in pairs)


def _cards(pile: Sequence[str]) -> str:
    return quote(" ".join(pile)) if pile else say("empty")
