"""How a position differs from what is expected of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from crescent_cli.errors import AmbiguousMoveError, MoveError, quote
from crescent_cli.game.position import Position
from crescent_cli.words import SUIT_NAMES, counted, listing

_MOST_NAMED = 6


def unmet(expect: Mapping[str, Any], position: Position) -> dict[str, str]:
    """A message for each key that does not hold. `illegal_move` is not about a position."""
    messages = {}
    for key, wanted in expect.items():
        if key in ("result", "cards_left", "shuffles_left"):
            if getattr(position, key) != wanted:
                messages[key] = f"expected `{key}: {wanted}`, but {_found(position, key)}"
        elif key != "illegal_move" and (faults := list(_differences(position, key, wanted))):
            more = [f"and {len(faults) - _MOST_NAMED:,} more"] * (len(faults) > _MOST_NAMED)
            messages[key] = f"`{key}` is not as expected: {'; '.join(faults[:_MOST_NAMED] + more)}"
    return messages


def _found(position: Position, key: str) -> str:
    if key != "result":
        return f"it is {getattr(position, key)}"
    left = f", with {counted(position.cards_left, 'card')} left" * bool(position.cards_left)
    return f"the game is `{position.result}`{left}"


def _differences(position: Position, key: str, wanted: Any) -> Iterator[str]:
    if key == "legal":
        yield from _other_moves(position, wanted)
    elif key == "tableau":
        for number, (pile, expected) in enumerate(zip(position.tableau, wanted, strict=True), 1):
            if list(pile) != expected:
                yield f"pile {number} is {_cards(pile)}, not {_cards(expected)}"
    else:
        for suit, top in getattr(position, key).items():
            if top != wanted[suit]:
                yield f"{SUIT_NAMES[suit]} show {top or 'nothing'}, not {wanted[suit] or 'nothing'}"


def _other_moves(position: Position, listed: Sequence[str]) -> Iterator[str]:
    legal = {str(move): move for move in position.legal_moves()}
    found, extra = set(), []
    for text in dict.fromkeys(listed):
        try:
            found.add(legal.get(text) or position.copy().play(text))
        except MoveError as error:
            fault = "ambiguous" if isinstance(error, AmbiguousMoveError) else "not legal"
            extra.append(f"{quote(text)} is listed but {fault}")
    if missing := [f"`{text}`" for text, move in legal.items() if move not in found]:
        yield f"{listing(missing, 'and')} {'are' if missing[1:] else 'is'} legal but missing"
    yield from extra


def _cards(pile: Sequence[str]) -> str:
    return quote(" ".join(pile)) if pile else "empty"
