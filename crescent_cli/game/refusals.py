"""Why a move is illegal, in a player's words, and what is possible instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.errors import IllegalMoveError, counted, listing
from crescent_cli.game.cards import NEIGHBOURS, SUIT_NAMES
from crescent_cli.game.layout import BUILD_ORDER
from crescent_cli.game.moves import FOUNDATIONS, PLACES, SHUFFLE, Move, Place
from crescent_cli.game.notation import ShortMove
from crescent_cli.game.resolving import matching_moves, sources_of, targets_of
from crescent_cli.game.rules import RULES

if TYPE_CHECKING:
    from crescent_cli.game.position import Position

_MOST_SUGGESTIONS = 3


def refusal(position: Position, move: Move | ShortMove) -> IllegalMoveError:
    """The error for a well-formed move that matches no legal one."""
    if not position.cards_left:
        return IllegalMoveError("the game is already won, so no move is left to make")
    if move == SHUFFLE:
        return IllegalMoveError(f"no shuffles are left. {_any_moves(position)}")
    sources = sources_of(position, move)
    if not sources:
        return IllegalMoveError(_nothing_to_move(position, move))
    cards = {card for card, _ in sources}
    reason = _other_rules(position, move)
    if len(cards) > 1:
        reason = reason or f"no card on top of a foundation can go to {move.target}"
        return IllegalMoveError(f"{reason}. {_any_moves(position)}")
    reason = reason or _does_not_fit(position, move, *sources[0])
    return IllegalMoveError(f"{reason}. {_moves_of(position, sources)}")


def _nothing_to_move(position: Position, move: Move | ShortMove) -> str:
    card, source = move.card, move.source
    if card is None:
        empty = f"pile {source} is" if isinstance(source, int) else "those foundations are"
        return f"{empty} empty. {_any_moves(position)}"
    piles = dict(enumerate(position.tableau, 1))
    depths = {number: pile[::-1].index(card) for number, pile in piles.items() if card in pile}
    free = sources_of(position, ShortMove(card, None, move.target))
    if isinstance(source, int) and source in depths:
        text = f"{card} is {_buried({source: depths[source]})}"
        text += f"; the top card there is {piles[source][-1]}"
    elif source is None:
        text = f"{card} is {_buried(depths)}"
    else:
        if not isinstance(source, int):
            wrong = "a foundation" if source not in FOUNDATIONS else _name(source, card)
            text = f"{card} is not on top of {wrong}"
        elif piles[source]:
            text = f"the top card of pile {source} is {piles[source][-1]}, not {card}"
        else:
            text = f"pile {source} is empty"
        if not free:
            text += f". {card} is {_buried(depths)}"
    if free:
        text += f". {card} is on top of {listing((_name(p, card) for _, p in free), 'and')}"
    return text


def _buried(depths: dict[int, int]) -> str:
    places = [f"in pile {pile}, under {counted(depth, 'card')}" for pile, depth in depths.items()]
    return f"buried {', and '.join(places)}" if places else "already on both its foundations"


def _other_rules(position: Position, move: Move | ShortMove) -> str | None:
    for rules in RULES:
        if matches := matching_moves(position, move, rules):
            card, source, target = matches[0]
            if position._heights[str(source)][card[1]] == 1:
                reason = "it is the base card"
            elif isinstance(target, int):
                reason = "cards do not come back to the piles"
            else:
                reason = "foundations keep their cards"
            return (
                f"{card} cannot leave {_name(source, card)}: {reason}. That is legal under "
                f"`rules: {rules}`, but this game is `{position.rules}`"
            )
    return None


def _does_not_fit(position: Position, move: Move | ShortMove, card: str, source: Place) -> str:
    target = move.target
    if target == source:
        return f"{card} is already on {_name(source, card)}"
    if isinstance(target, int):
        pile = position.tableau[target - 1]
        if not pile:
            return f"{card} cannot go to pile {target}: an empty pile is never filled"
        return _not_neighbours(card, pile[-1])
    places = targets_of(position, move)
    if target in NEIGHBOURS:
        if not places:
            return f"{card} cannot go on {target}: no {target} is on top of a pile or foundation"
        if target[1] != card[1] or any(isinstance(place, int) for place in places):
            return _not_neighbours(card, target)
    if len(places) == 1:
        return (
            f"{card} cannot go on {_name(places[0], card)}: it {_needs(position, places[0], card)}"
        )
    needs = [f"{place} {_needs(position, place, card)}" for place in places]
    return f"{card} fits neither foundation of {SUIT_NAMES[card[1]]}: {listing(needs, 'and')}"


def _not_neighbours(card: str, top: str) -> str:
    if card[1] != top[1]:
        return f"{card} cannot go on {top}: piles build in the same suit"
    return (
        f"{card} cannot go on {top}: piles build one rank up or down, "
        f"so it needs {listing(NEIGHBOURS[card])}"
    )


def _needs(position: Position, foundation: Place, card: str) -> str:
    height = position._heights[str(foundation)][card[1]]
    if height == 13:
        return "is complete"
    return f"needs {BUILD_ORDER[str(foundation)][height]}{card[1]} next"


def _name(place: Place, card: str) -> str:
    if isinstance(place, int):
        return f"pile {place}"
    return f"the {place} foundation of {SUIT_NAMES[card[1]]}"


def _moves_of(position: Position, sources: list[tuple[str, Place]]) -> str:
    card = sources[0][0]
    targets = dict.fromkeys(move.target for move in position._legal_among(sources, PLACES))
    if targets:
        return f"{card} can go to {listing(targets)}"
    return f"{card} has no move now. {_any_moves(position)}"


def _any_moves(position: Position) -> str:
    moves = [f"`{move}`" for move in position.legal_moves()]
    if not moves:
        return "The game is stuck"
    if len(moves) > _MOST_SUGGESTIONS + 1:
        moves[_MOST_SUGGESTIONS:] = [f"{len(moves) - _MOST_SUGGESTIONS} other moves"]
    return f"You can play {listing(moves)}"
