"""Playing moves that are written in full, as programs write them, with nothing else to do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.position import Position, position_on, table_from

_CARDS = {card: card for card in DECK}
_PLACES = {str(place): place for place in PLACES}


class _FullMoves(dict[Move | str, Any]):
    """Plain tuples, which are made and unpacked faster than a `Move`."""

    def __missing__(self, written: Move | str) -> Any:
        match written.split(" ") if isinstance(written, str) else ():
            case card, source, "->", target:
                return self.setdefault(written, (_CARDS[card], _PLACES[source], _PLACES[target]))
        raise KeyError(written)


_FULL_MOVES = _FullMoves(shuffle=SHUFFLE)


def end_of(start: Position, moves: Iterable[Move | str]) -> Position | None:
    """The position after the moves, or None unless each is legal and is text in the full form."""
    table = table_from(start)
    try:
        is_legal = all(map(table.make, map(_FULL_MOVES.__getitem__, moves)))
    except KeyError:
        return None
    return position_on(table) if is_legal else None
