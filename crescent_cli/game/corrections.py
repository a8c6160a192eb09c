"""Mending a wrong card, or a pile's guessed height, in a followed game that has gone on since."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from crescent_cli.errors import BadDealError, MoveError, quote
from crescent_cli.game import typed_cards
from crescent_cli.game.annotations import Annotation, Spelling, Variation
from crescent_cli.game.following import origins
from crescent_cli.game.game_value import GameValue
from crescent_cli.game.moves import PILES, Move
from crescent_cli.game.position import Position, is_followed, position_from, table_from, view_of
from crescent_cli.game.shows import move_showing, shows_of
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say
from crescent_cli.words import counted, series

Piles = list[list[str]]


def with_card(
    game: GameValue, now: Position, at: int, pile: int, level: int, text: str
) -> GameValue:
    """`now` is the position after `at` moves."""
    seen = _piles_to_mend(now, pile)
    if not 0 <= level < len(seen[pile - 1]):
        held = counted(len(seen[pile - 1]), "card")
        raise BadDealError(say("pile {pile} holds {cards}", pile=pile, cards=held))
    card, was_unseen = _one_card(pile, text), seen[pile - 1][level] == UNSEEN
    seen[pile - 1][level] = UNSEEN
    heights = table_from(now).heights
    if card != UNSEEN and card not in typed_cards.missing_cards(seen, heights):
        message = say(
            "that would be a third {card}, after those in {places}. If one of them is wrong, mend "
            "it first",
            card=card,
            places=typed_cards.places_of(card, seen, heights),
        )
        raise BadDealError(message)
    seen[pile - 1][level] = card
    start, piles = game.deal.start, game.deal.typed_tableau
    origin = next(islice(origins(start, game.moves), at, None))[pile][level]
    if origin is None:
        raise BadDealError(say("that card came from a foundation, so it cannot be another"))
    if piles[origin[0] - 1][origin[1]] != UNSEEN or (was_unseen and not at):
        piles[origin[0] - 1][origin[1]] = card
    moves = []
    places = islice(origins(start, game.moves), 1, None)
    for number, (move, lying) in enumerate(zip(game.moves, places, strict=True), 1):
        shows = shows_of(move)
        for place in (each for each in PILES if origin in lying[each]):
            depth = len(lying[place]) - lying[place].index(origin)
            named = shows.get(place, "").split()
            if was_unseen and number == at:
                shows[place] = " ".join(seen[place - 1][-max(depth, len(named)) :])
            elif depth <= len(named) and named[-depth] != UNSEEN:
                named[-depth] = card
                shows[place] = " ".join(named)
        landed = lying[move.target if move.target in PILES else f"{move.target} {move.card[1:]}"]
        has_moved = landed[-1:] == [origin]
        moves.append(move_showing(move._replace(card=card) if has_moved else move, shows))
    return _replayed(game, piles, moves)


def _one_card(pile: int, text: str) -> str:
    cards = typed_cards.typed_cards(pile, text)
    if slips := [(pile, word) for _, word in typed_cards.mistyped([cards])]:
        raise BadDealError(typed_cards.not_cards(slips))
    if len(cards) != 1:
        raise BadDealError(say("{text} is not one card", text=quote(text)))
    return typed_cards.with_backs(cards)[0]


def with_height(
    game: GameValue, now: Position, pile: int, height: int, other: int | None
) -> GameValue:
    """Two decks fix the total, so one pile's unseen cards become another's."""
    seen = _piles_to_mend(now, pile, *([] if other is None else [other]))
    if height < 0 or pile == other:
        raise BadDealError(say("give a height from 0 up, and another pile to make up for it"))
    more = height - len(seen[pile - 1])
    for _ in range(abs(more)):
        piles = game.deal.typed_tableau
        # The likeliest wrong guess is among the piles that still hide something, and evens them.
        others = sorted(
            (each for each in PILES if each != pile and other in (None, each)),
            key=lambda each: (UNSEEN not in seen[each - 1], -more * piles[each - 1].count(UNSEEN)),
        )
        game = _with_one_more(game, [(x, pile) if more > 0 else (pile, x) for x in others])
    return game


def _with_one_more(game: GameValue, pairs: Sequence[tuple[int, int]]) -> GameValue:
    """An unseen card goes from one pile to another, in the first pair that the moves allow."""
    faults = []
    for giver, taker in pairs:
        piles = game.deal.typed_tableau
        choices = list(product(_shorter(piles[giver - 1]), _taller(piles[taker - 1])))
        for piles[giver - 1], piles[taker - 1] in choices:
            try:
                return _replayed(game, piles, game.moves)
            except BadDealError as error:
                faults.append(error)
    if faults:
        raise faults[0]
    if len({giver for giver, _ in pairs}) > 1:
        raise BadDealError(say("no other pile has an unseen card to spare"))
    raise BadDealError(say("pile {pile} has too few unseen cards for that", pile=pairs[0][0]))


def _shorter(pile: list[str]) -> Iterator[list[str]]:
    for level, card in enumerate(pile):
        if card == UNSEEN and pile[level + 1 : level + 2] != [UNSEEN]:
            yield pile[:level] + pile[level + 1 :]


def _taller(pile: list[str]) -> Iterator[list[str]]:
    levels = [level for level, card in enumerate(pile) if card == UNSEEN]
    for each in dict.fromkeys((*pile[:at], UNSEEN, *pile[at:]) for at in (*levels, 0)):
        yield list(each)


def _piles_to_mend(now: Position, *piles: int) -> Piles:
    if not is_followed(now):
        raise BadDealError(say("only a game that is followed from elsewhere has cards to mend"))
    for pile in piles:
        typed_cards.check_pile(pile)
    return list(map(list, now.tableau))


def _replayed(game: GameValue, piles: Piles, moves: Sequence[Move]) -> GameValue:
    """The game with these piles and moves, and its own notes."""
    typed_cards.check_two_decks(piles, table_from(game.deal.start).heights)
    start = position_from(view_of(game.deal.start)._replace(tableau=tuple(map(tuple, piles))))
    position = start.copy()
    for number, move in enumerate(moves, 1):
        try:
            position.play(move)
        except MoveError as error:
            message = say(
                "move {number}, `{move}`, would then be impossible: {reason}",
                number=number,
                move=game.moves[number - 1],
                reason=error.reason,
            )
            raise BadDealError(message) from None
    deal = game.deal._replace(start=start, deduced=typed_cards.lone_unknown(piles))
    line = Variation(moves, _playable(start, Variation(moves, game.annotations)))
    return replace(game, deal=deal, written=tuple(moves), annotated=line, expect_is_inherited=True)


def _playable(start: Position, line: Variation) -> dict[int, Annotation]:
    """The annotations, in which a variation that the mend has spoilt becomes part of the note."""
    annotations = dict(line.annotations)
    spoilt = {way[:2] for way, _, _ in Spelling(start, line).faults}
    for number, index in sorted(spoilt, reverse=True):
        said = annotations[number]
        lines = list(said.variations)
        moves = series(lines.pop(index).moves)
        note = say("Before a card was mended, this line could be played: {moves}.", moves=moves)
        annotations[number] = Annotation(
            "\n".join(filter(None, (said.note, note))), said.mark, lines
        )
    return annotations
