"""Which rule stands in the way of a move, and that in a player's words."""

from __future__ import annotations

from collections.abc import Sequence

from crescent_cli.errors import IllegalMoveError, Refusal
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, SHUFFLE, Move, Place
from crescent_cli.game.notation import ShortMove
from crescent_cli.game.resolving import matching_moves, sources_of, targets_of
from crescent_cli.game.rules import RULE_SETS, Rules, all_rules
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import BUILD_ORDER, missing_cards
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import phrase, say, shown
from crescent_cli.words import counted, joined, listing, place_name, suit_name, to_type

_MOST_LENIENT = Rules(to_twin=True, to_pile=True, free_base=True, fill_any=True)


def refusal_of(table: Table, move: Move | ShortMove) -> Refusal:
    """For a well-formed move that matches no legal one."""
    if not table.cards_left:
        return Refusal("game-won")
    if move == SHUFFLE:
        return Refusal("no-shuffles")
    if _needs_unseen_card(table, move):
        return Refusal("unseen", None if move.card == UNSEEN else move.card, *move[1:])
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


def _unknown_tops(table: Table) -> list[Place]:
    return [number for number, pile in table.piles.items() if pile[-1:] == [UNSEEN]]


def _needs_unseen_card(table: Table, move: Move | ShortMove) -> bool:
    """Does it name a pile whose top is not known, or a card that could only be such a top?"""
    card, source, target = move
    piles = _unknown_tops(table)
    if not piles or source in piles or target in piles or UNSEEN in move:
        return bool(piles)
    unseen = missing_cards(table.piles.values(), table.heights)
    named = (card if source is None else None, target)
    return any(each in unseen and not table.showing(str(each)) for each in named)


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


# By kind. After a slash comes the case, where a kind has several.
REFUSAL_TEMPLATES = {
    "game-won": phrase("the game is already won, so no move is left to make"),
    "no-shuffles": phrase("no shuffles are left"),
    "no-card-fits": phrase("no card on top of a foundation can go to {target}"),
    "base-card": phrase("{card} cannot leave {source}: it is the base card"),
    "no-return": phrase("{card} cannot leave {source}: cards do not come back to the piles"),
    "no-transfer": phrase("{card} cannot leave {source}: foundations keep their cards"),
    "same-place": phrase("{card} is already on {source}"),
    "empty-pile": phrase("{card} cannot go to pile {target}: an empty pile is never filled"),
    "empty-pile/king": phrase("{card} cannot go to pile {target}: an empty pile takes only a king"),
    "target-not-showing": phrase(
        "{card} cannot go on {top}: no {top} is on top of a pile or foundation"
    ),
    "other-suit": phrase("{card} cannot go on {top}: piles build in the same suit"),
    "wrong-rank": phrase(
        "{card} cannot go on {top}: piles build one rank up or down, so it needs {fits}"
    ),
    "empty-source": phrase("{source} is empty"),
    "empty-source/foundations": phrase("those foundations are empty"),
    "not-next": phrase("{card} cannot go on {foundation}: it needs {top} next"),
    "not-next/complete": phrase("{card} cannot go on {foundation}: it is complete"),
    "not-next/neither": phrase("{card} fits neither foundation of {suit}: {up} and {down}"),
    "buried": phrase("{buried}; the top card there is {top}"),
    "not-there": phrase("the top card of {source} is {top}, not {card}"),
    "not-there/empty": phrase("{source} is empty"),
    "not-there/foundation": phrase("{card} is not on top of {source}"),
    "not-there/foundations": phrase("{card} is not on top of a foundation"),
    "unseen": phrase("the top card of pile {pile} is not known yet"),
    "unseen/back": phrase("`??` stands for a card that is not known yet"),
    "unseen/card": phrase("no {card} is known to be on top of a pile"),
}
_BURIED = (
    phrase("{card} is already on both its foundations"),
    phrase("{card} is buried in pile {pile}, under {depth}"),
    phrase(
        "{card} is buried in pile {pile}, under {depth}, and in pile {other}, under {other_depth}"
    ),
)
_BURIED_OR_UNSEEN = (
    phrase("{card} has not been seen in any pile"),
    phrase("{card} is buried in pile {pile}, under {depth}, and the other has not been seen"),
)
_MOST_SUGGESTIONS = 3


def illegal_move(table: Table, move: Move | ShortMove) -> IllegalMoveError:
    """The error for a well-formed move that matches no legal one."""
    refusal = refusal_of(table, move)
    sentences = [_reason(table, move, refusal)]
    if refusal.legal_under:
        message = say(
            "That is legal under `rules: {other}`, but this game is `{ours}`",
            other=refusal.legal_under,
            ours=table.rules.name,
        )
        sentences.append(message)
    if refusal.kind in ("buried", "not-there"):
        card = str(refusal.card)
        if free := table.showing(card):
            places = listing((place_name(place, card[1]) for place in free), "and")
            sentences.append(say("{card} is on top of {places}", card=card, places=places))
        elif refusal.kind == "not-there":
            sentences.append(_buried(table, card, PILES))
    elif refusal.kind == "unseen":
        sentences.append(say("A card is named in the tableau, or by the `shows` of a move"))
    elif refusal.kind != "game-won":
        sentences += _instead(table, move)
    return IllegalMoveError(joined(*sentences, by=". "), refusal)


def _reason(table: Table, move: Move | ShortMove, refusal: Refusal) -> str:
    kind, card, source, target, cards, _ = refusal
    fields: dict[str, object] = {"card": card, "target": shown(target), "top": cards and cards[0]}
    if source in PLACES:
        fields["source"] = place_name(source or 0, card and card[1])
    match kind:
        case "empty-pile" if table.rules.fill_king:
            kind += "/king"
        case "unseen":
            if piles := [each for each in (source, target) if each in _unknown_tops(table)]:
                fields["pile"] = piles[0]
            elif UNSEEN in move:
                kind += "/back"
            else:
                kind += "/card"
                is_source = card and source is None and not table.showing(card)
                fields["card"] = card if is_source else target
        case "wrong-rank":
            fields["fits"] = listing(NEIGHBOURS[str(card)])
        case "empty-source" if source not in PILES:
            kind += "/foundations"
        case "buried" if source is None:
            return _buried(table, str(card), PILES)
        case "buried":
            fields["buried"] = _buried(table, str(card), [source or 0])
        case "not-there" if source not in PILES:
            kind += "/foundation" if source in FOUNDATIONS else "/foundations"
        case "not-there" if not cards:
            kind += "/empty"
        case "not-next":
            suit, (place, *others) = str(card)[1], targets_of(table, move)
            fields |= {"suit": suit_name(suit), "foundation": place_name(place, suit)}
            fields |= {name: _need(table, name, suit) for name in FOUNDATIONS}
            kind += "/neither" if others else "" if cards else "/complete"
    return say(REFUSAL_TEMPLATES[kind], **fields)


def _need(table: Table, foundation: str, suit: str) -> str:
    if card := needed_card(table, foundation, suit):
        return say("{foundation} needs {card} next", foundation=shown(foundation), card=card)
    return say("{foundation} is complete", foundation=shown(foundation))


def _buried(table: Table, card: str, piles: Sequence[Place]) -> str:
    holding = [pile for pile in piles if card in table.piles[pile]]
    fields: dict[str, object] = {}
    for names, pile in zip((("pile", "depth"), ("other", "other_depth")), holding, strict=False):
        depth = counted(table.piles[pile][::-1].index(card), "card")
        fields.update(zip(names, (pile, depth), strict=True))
    is_unseen = piles == PILES and card in missing_cards(table.piles.values(), table.heights)
    return say((_BURIED_OR_UNSEEN if is_unseen else _BURIED)[len(holding)], card=card, **fields)


def _instead(table: Table, move: Move | ShortMove) -> list[str]:
    sources = [] if move.card == "" else sources_of(table, move)
    if len({card for card, _ in sources}) != 1:
        return [_any_moves(table)]
    card = sources[0][0]
    if targets := dict.fromkeys(each.target for each in table.legal_among(sources, PLACES)):
        return [say("{card} can go to {targets}", card=card, targets=listing(map(shown, targets)))]
    return [say("{card} has no move now", card=card), _any_moves(table)]


def _any_moves(table: Table) -> str:
    moves = [*map(to_type, table.legal_moves())]
    if not moves and _unknown_tops(table):
        return say("No move is known to be legal")
    if not moves:
        return say("The game is stuck")
    if (count := len(moves) - _MOST_SUGGESTIONS) > 1:
        moves[_MOST_SUGGESTIONS:] = [say("{count} other moves", count=count)]
    return say("You can play {moves}", moves=listing(moves))
