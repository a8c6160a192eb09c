"""A refusal in a player's words, and what is possible instead."""

from __future__ import annotations

from crescent_cli.errors import IllegalMoveError, Refusal, counted, listing
from crescent_cli.game.cards import NEIGHBOURS, SUIT_NAMES
from crescent_cli.game.moves import FOUNDATIONS, PLACES, Move, Place
from crescent_cli.game.notation import ShortMove
from crescent_cli.game.refusals import needed_card, refusal_of
from crescent_cli.game.resolving import sources_of, targets_of
from crescent_cli.game.table import Table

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
