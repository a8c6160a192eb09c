"""Which rule stands in the way of a move."""

from __future__ import annotations

from crescent_cli.errors import Refusal
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.layout import BUILD_ORDER
from crescent_cli.game.moves import SHUFFLE, Move, Place
from crescent_cli.game.notation import ShortMove
from crescent_cli.game.resolving import matching_moves, sources_of, targets_of
from crescent_cli.game.rules import RULE_SETS, Rules, all_rules
from crescent_cli.game.table import Table

_MOST_LENIENT = Rules(to_twin=True, to_pile=True, free_base=True, fill_any=True)


def refusal_of(table: Table, move: Move | ShortMove) -> Refusal:
    """For a well-formed move that matches no legal one."""
    if not table.cards_left:
        return Refusal("game-won")
    if move == SHUFFLE:
        return Refusal("no-shuffles")
    sources = sources_of(table, move)
    if not sources:
        return _nothing_to_move(table, move)
    if refusal := _other_rules(table, move):
        return refusal
    if len({card for card, _ in sources}) > 1:
        return Refusal("no-card-fits", *move)
    return _does_not_fit(table, move, *sources[0])


def needed_card(table: Table, foundation: Place, suit: str) -> str | None:
    """The card that a foundation takes next; None if it is complete."""
    height = table.heights[str(foundation)][suit]
    return BUILD_ORDER[str(foundation)][height] + suit if height < 13 else None


def _nothing_to_move(table: Table, move: Move | ShortMove) -> Refusal:
    if move.card is None:
        return Refusal("empty-source", *move)
    pile = table.piles.get(move.source or 0, [])
    kind = "buried" if move.source is None or move.card in pile else "not-there"
    return Refusal(kind, move.card, move.source, move.target, tuple(pile[-1:]))


def _other_rules(table: Table, move: Move | ShortMove) -> Refusal | None:
    ours = table.rules
    if not matching_moves(table.copy(_MOST_LENIENT), move):
        return None
    # A rule set is named where it keeps every option of this game; else, the fewest are added.
    for rules in (*RULE_SETS.values(), *all_rules()):
        is_wider = ours._replace(fill_king=ours.fill_king and not rules.fill_any).within(rules)
        if is_wider and (matches := matching_moves(table.copy(rules), move)):
            card, source, target = matches[0]
            if isinstance(source, int):
                kind = "empty-pile"
            elif table.heights[source][card[1]] == 1 and not ours.free_base:
                kind = "base-card"
            elif isinstance(target, str):
                kind = "no-transfer"
            else:
                kind = "empty-pile" if ours.to_pile else "no-return"
            return Refusal(kind, card, source, target, legal_under=rules.name)
    return None


def _does_not_fit(table: Table, move: Move | ShortMove, card: str, source: Place) -> Refusal:
    target = move.target

    def refusal(kind: str, *cards: str | None) -> Refusal:
        return Refusal(kind, card, source, target, tuple(filter(None, cards)))

    def not_neighbours(top: str) -> Refusal:
        return refusal("other-suit" if top[1] != card[1] else "wrong-rank", top)

    if target == source:
        return refusal("same-place")
    if isinstance(target, int):
        pile = table.piles[target]
        return not_neighbours(pile[-1]) if pile else refusal("empty-pile")
    places = targets_of(table, move)
    if target in NEIGHBOURS:
        if not places:
            return refusal("target-not-showing", target)
        if target[1] != card[1] or any(isinstance(place, int) for place in places):
            return not_neighbours(target)
    return refusal("not-next", *(needed_card(table, place, card[1]) for place in places))
