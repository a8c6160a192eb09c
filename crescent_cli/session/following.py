"""Keeping up with a game played elsewhere: the cards to ask for, and mending what was said."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from crescent_cli.errors import BadDealError
from crescent_cli.formats.game import Game
from crescent_cli.formats.play_record import guessed_piles, with_guessed_piles
from crescent_cli.game.moves import PILES
from crescent_cli.game.position import Position, awaited
from crescent_cli.game.view import UNSEEN
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import counted, say


class Asked(NamedTuple):
    """A card that is within sight and not named yet. Its level counts from 1 at the bottom."""

    pile: int
    level: int
    can_skip: bool
    """Advice can do without any card but a top one."""
    left: int
    """How many are still to be named, this one included."""


def questions(position: Position, passed: Collection[tuple[int, int]]) -> list[Asked]:
    """In the order in which piles are written. A `passed` card waits until it is on top."""
    heights = dict(zip(PILES, map(len, position.tableau), strict=True))
    spots = sorted((pile, level + 1) for pile, level in awaited(position))
    spots = [spot for spot in spots if spot not in passed or spot[1] == heights[spot[0]]]
    return [
        Asked(pile, level, level < heights[pile], len(spots) - index)
        for index, (pile, level) in enumerate(spots)
    ]


def named(game: Game, timeline: Timeline, turn_start: int, card: CardAt) -> Game:
    """The card is put down as shown by the move that brought it into sight, for a fair review.

    Before the last turn, only a top card is sure to have been looked at.
    """
    if shorter := _cut_to_show(game, card):
        return shorter
    at, spot = len(timeline.moves), (card.pile, card.level - 1)
    while at and not timeline.moves[at - 1].is_shuffle:
        before = timeline.position(at - 1)
        was_top = len(before.tableau[card.pile - 1]) == card.level
        if spot not in awaited(before) or not (was_top or at > turn_start + 1):
            break
        at -= 1
    last = game.with_card(*spot, card.card)  # a refusal is to speak of the board as it is now
    return last if at == len(timeline.moves) else game.with_card(*spot, card.card, at)


def _cut_to_show(game: Game, card: CardAt) -> Game | None:
    """The game in which a pile of guessed height shows that card because it is shorter.

    A shuffle then turns up a card that is known already, which is far likelier than its twin.
    """
    pile = game.position().tableau[card.pile - 1]
    if card.pile not in guessed_piles(game) or card.card not in pile:
        return None
    depth = len(pile) - card.level + 1
    with suppress(BadDealError):
        for height in reversed(range(max(len(pile) - pile.count(UNSEEN), depth), len(pile))):
            game = with_height(game, card.pile, height)
            if game.position().tableau[card.pile - 1][-depth] == card.card:
                return game
    return None


def mended(game: Game, cards: Sequence[CardAt]) -> Game:
    tableau = game.position().tableau
    for _, pile, level in cards:
        check_pile(pile)
        if not 1 <= level <= len(tableau[pile - 1]):
            raise BadDealError(
                say(
                    "pile {pile} is taken to hold only {cards}: mend its height first",
                    pile=pile,
                    cards=counted(len(tableau[pile - 1]), "card"),
                )
            )
    changes = [each for each in cards if tableau[each.pile - 1][each.level - 1] != each.card]
    try:
        return _with_cards(game, changes)
    except BadDealError:
        if len(changes) < 2:
            raise
    # Cards that change places may be three of a kind on the way.
    return _with_cards(game, [*(each._replace(card=UNSEEN) for each in changes), *changes])


def with_height(game: Game, pile: int, height: int) -> Game:
    """Two decks fix the sum, so other piles make up for it: first those that were guessed."""
    check_pile(pile)
    guessed = set(guessed_piles(game)) - {pile}
    while (now := len((tableau := game.position().tableau)[pile - 1])) != height:
        step = 1 if height > now else -1
        unseen = {n: tableau[n - 1].count(UNSEEN) for n in PILES if n != pile and tableau[n - 1]}
        others = sorted(unseen, key=lambda n: (not unseen[n], n not in guessed, -step * unseen[n]))
        game, other = _one_card_moved(game, pile, now + step, others)
        guessed.add(other)
    return with_guessed_piles(game, guessed)


def check_pile(pile: int) -> None:
    if pile not in PILES:
        raise BadDealError(
            say("there is no pile {number}: the piles are numbered 1 to 16", number=pile)
        )


def _with_cards(game: Game, cards: Sequence[CardAt]) -> Game:
    for card, pile, level in cards:
        game = game.with_card(pile, level - 1, card)
    return game


def _one_card_moved(game: Game, pile: int, height: int, others: Sequence[int]) -> tuple[Game, int]:
    """With the first of the other piles that the moves so far allow."""
    faults = []
    for other in others:
        try:
            return game.with_height(pile, height, other), other
        except BadDealError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    raise BadDealError(
        say("every other pile is empty, so pile {pile} cannot change its height", pile=pile)
    )
