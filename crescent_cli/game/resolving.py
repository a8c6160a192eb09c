"""What a move, written in short, can mean on a table."""

from __future__ import annotations

from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import FOUNDATIONS, PLACES, Move, Place
from crescent_cli.game.notation import EITHER_FOUNDATION, ShortMove
from crescent_cli.game.table import Table, Top


def meanings(table: Table, move: ShortMove) -> list[Move]:
    """The legal moves that it could mean, or the one move that a pile and a place must mean."""
    card, source, target = move
    if card is None and isinstance(source, int) and target in PLACES and table.piles[source]:
        return [Move(table.piles[source][-1], source, target)]
    return matching_moves(table, move)


def matching_moves(table: Table, move: Move | ShortMove) -> list[Move]:
    """The legal moves that a written move could mean."""
    sources = sources_of(table, move)
    if isinstance(move.target, str) and move.target in NEIGHBOURS:
        # "up" stands for four foundations, and only the named card's is meant.
        sources = [top for top in sources if top[0][1] == move.target[1]]
    return table.legal_among(sources, targets_of(table, move))


def sources_of(table: Table, move: Move | ShortMove) -> list[Top]:
    """The top cards, with their places, that a written move could mean, legal or not."""
    card, places = move.card, _places(move.source)
    if card is None:
        return table.tops(places)
    return [(card, place) for place in table.showing(card) if place in places]


def targets_of(table: Table, move: Move | ShortMove) -> list[Place]:
    if move.target in NEIGHBOURS:
        return table.showing(str(move.target))
    return list(_places(move.target))


def _places(written: Place | None) -> tuple[Place, ...]:
    if written is None:
        return PLACES
    return FOUNDATIONS if written == EITHER_FOUNDATION else (written,)
