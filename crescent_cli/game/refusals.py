"""Which rule stands in the way of a move, and that in a player's words."""

from __future__ import annotations

from crescent_cli.errors import IllegalMoveError, Refusal
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import FOUNDATIONS, PLACES, SHUFFLE, Move, Place
from crescent_cli.game.notation import ShortMove
from crescent_cli.game.resolving import matching_moves, sources_of, targets_of
from crescent_cli.game.rules import RULE_SETS, Rules, all_rules
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import BUILD_ORDER
from crescent_cli.words import SUIT_NAMES, counted, listing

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


_MOST_SUGGESTIONS = 3
_LEGAL_UNDER = ". That is legal under `rules: {legal_under}`, but this game is `{rules}`"
_TEXTS = {
    "game-won": "the game is already won, so no move is left to make",
    "no-shuffles": "no shuffles are left",
    "no-card-fits": "no card on top of a foundation can go to {target}",
    "base-card": "{card} cannot leave {source}: it is the base card",
    "no-return": "{card} cannot leave {source}: cards do not come back to the piles",
    "no-transfer": "{card} cannot leave {source}: foundations keep their cards",
    "same-place": "{card} is already on {source}",
    "empty-pile": "{card} cannot go to pile {target}: an empty pile {filling}",
    "target-not-showing": "{card} cannot go on {top}: no {top} is on top of a pile or foundation",
    "other-suit": "{card} cannot go on {top}: piles build in the same suit",
    "wrong-rank": "{card} cannot go on {top}: piles build one rank up or down, so it needs {fits}",
}


def illegal_move(table: Table, move: Move | ShortMove) -> IllegalMoveError:
    """The error for a well-formed move that matches no legal one."""
    refusal = refusal_of(table, move)
    if refusal.kind in ("buried", "not-there"):
        return IllegalMoveError(_whereabouts(table, refusal), refusal)
    advice = "" if refusal.kind == "game-won" else f". {_instead(table, move)}"
    return IllegalMoveError(_reason(table, move, refusal) + advice, refusal)


def _reason(table: Table, move: Move | ShortMove, refusal: Refusal) -> str:
    kind, card, source, target, cards, legal_under = refusal
    if kind == "empty-source":
        return (
            f"pile {source} is" if isinstance(source, int) else "those foundations are"
        ) + " empty"
    if kind == "not-next":
        return _not_next(table, str(card), targets_of(table, move))
    return (_TEXTS[kind] + _LEGAL_UNDER * bool(legal_under)).format(
        card=card,
        source=card and source and _name(source, card),
        target=target,
        top=cards and cards[0],
        fits=card and listing(NEIGHBOURS[card]),
        filling="takes only a king" if table.rules.fill_king else "is never filled",
        legal_under=legal_under,
        rules=table.rules.name,
    )


def _whereabouts(table: Table, refusal: Refusal) -> str:
    card, source = str(refusal.card), refusal.source
    depths = {place: pile[::-1].index(card) for place, pile in table.piles.items() if card in pile}
    free = table.showing(card)
    if source is None:
        text = f"{card} is {_buried(depths)}"
    elif refusal.kind == "buried":
        text = f"{card} is {_buried({source: depths[source]})}"
        text += f"; the top card there is {refusal.cards[0]}"
    else:
        if not isinstance(source, int):
            wrong = "a foundation" if source not in FOUNDATIONS else _name(source, card)
            text = f"{card} is not on top of {wrong}"
        elif refusal.cards:
            text = f"the top card of pile {source} is {refusal.cards[0]}, not {card}"
        else:
            text = f"pile {source} is empty"
        if not free:
            text += f". {card} is {_buried(depths)}"
    if free:
        text += f". {card} is on top of {listing((_name(place, card) for place in free), 'and')}"
    return text


def _buried(depths: dict[Place, int]) -> str:
    places = [f"in pile {pile}, under {counted(depth, 'card')}" for pile, depth in depths.items()]
    return f"buried {', and '.join(places)}" if places else "already on both its foundations"


def _not_next(table: Table, card: str, foundations: list[Place]) -> str:
    needed = {place: needed_card(table, place, card[1]) for place in foundations}
    needs = {
        place: f"needs {each} next" if each else "is complete" for place, each in needed.items()
    }
    if len(foundations) == 1:
        return f"{card} cannot go on {_name(foundations[0], card)}: it {needs[foundations[0]]}"
    both = listing((f"{place} {need}" for place, need in needs.items()), "and")
    return f"{card} fits neither foundation of {SUIT_NAMES[card[1]]}: {both}"


def _name(place: Place, card: str) -> str:
    if isinstance(place, int):
        return f"pile {place}"
    return f"the {place} foundation of {SUIT_NAMES[card[1]]}"


def _instead(table: Table, move: Move | ShortMove) -> str:
    sources = [] if move.card == "" else sources_of(table, move)
    if len({card for card, _ in sources}) != 1:
        return _any_moves(table)
    card = sources[0][0]
    targets = dict.fromkeys(each.target for each in table.legal_among(sources, PLACES))
    if targets:
        return f"{card} can go to {listing(targets)}"
    return f"{card} has no move now. {_any_moves(table)}"


def _any_moves(table: Table) -> str:
    moves = [f"`{move}`" for move in table.legal_moves()]
    if not moves:
        return "The game is stuck"
    if len(moves) > _MOST_SUGGESTIONS + 1:
        moves[_MOST_SUGGESTIONS:] = [f"{len(moves) - _MOST_SUGGESTIONS} other moves"]
    return f"You can play {listing(moves)}"
