"""What a short move means in a position. It must match exactly one legal move: no guessing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.errors import AmbiguousMoveError, listing
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import FOUNDATIONS, PLACES, Move, Place
from crescent_cli.game.notation import EITHER_FOUNDATION, ShortMove

if TYPE_CHECKING:
    from crescent_cli.game.position import Position


def resolve(position: Position, move: ShortMove) -> Move:
    card, source, target = move
    if card is None and isinstance(source, int) and target in PLACES and position._piles[source]:
        return Move(position._piles[source][-1], source, target)  # `play` checks the rest
    matches = matching_moves(position, move)
    if len(matches) == 1:
        return matches[0]
    if matches:
        options = listing(f"`{match}`" for match in matches)
        raise AmbiguousMoveError(f"`{move}` is ambiguous: it could be {options}")
    raise position._refusal(move)


def matching_moves(
    position: Position, move: Move | ShortMove, rules: str | None = None
) -> list[Move]:
    """The legal moves that a written move could mean, under the position's rules or these."""
    sources = sources_of(position, move)
    if isinstance(move.target, str) and move.target in NEIGHBOURS:
        # "up" stands for four foundations, and only the named card's is meant.
        sources = [top for top in sources if top[0][1] == move.target[1]]
    return position._legal_among(sources, targets_of(position, move), rules)


def sources_of(position: Position, move: Move | ShortMove) -> list[tuple[str, Place]]:
    """The top cards, with their places, that a written move could mean, legal or not."""
    card, places = move.card, _places(move.source)
    if card is None:
        return position._tops(places)
    return [(card, place) for place in position._showing(card) if place in places]


def targets_of(position: Position, move: Move | ShortMove) -> list[Place]:
    if move.target in NEIGHBOURS:
        return position._showing(str(move.target))
    return list(_places(move.target))


def _places(written: Place | None) -> tuple[Place, ...]:
    if written is None:
        return PLACES
    return FOUNDATIONS if written == EITHER_FOUNDATION else (written,)
