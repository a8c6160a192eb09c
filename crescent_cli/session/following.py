"""Keeping up with a game played elsewhere: the cards to ask for, and mending what was said."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from crescent_cli.analysis.advice import Advice
from crescent_cli.errors import BadDealError
from crescent_cli.formats.game import Game
from crescent_cli.formats.play_record import guessed_piles, with_guessed_piles
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import PILES, is_to_foundation
from crescent_cli.game.position import Position, awaited, unseen_count
from crescent_cli.game.shows import move_showing, shows_of
from crescent_cli.game.typed_cards import check_pile
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import counted

_LONGEST_RUN = 8  # the moves that a small phone shows whole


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
                return with_guessed_piles(game, {*guessed_piles(game), card.pile})  # still a guess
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
    # Cards that change places may be three of a kind on the way, as may one and the deduced card.
    try:
        return _with_cards(game, changes)
    except BadDealError as fault:
        try:
            return _with_cards(game, [*(each._replace(card=UNSEEN) for each in changes), *changes])
        except BadDealError as other:
            raise (other if len(changes) > 1 else fault) from None


def with_height(game: Game, pile: int, height: int) -> Game:
    """Two decks fix the sum, so other piles make up for it: first those that were guessed."""
    check_pile(pile)
    guessed, before = set(guessed_piles(game)) - {pile}, _heights(game)
    for _ in range(abs(height - before[pile])):
        game = _one_card_moved(game, pile, 1 if height > before[pile] else -1, guessed)
    changed = {number for number, now in _heights(game).items() if now != before[number]}
    return with_guessed_piles(game, (guessed | changed) - {pile})


def doubted(game: Game, timeline: Timeline, turn_start: int) -> list[int]:
    """The piles of which the last turn left a card unasked for only because of a guessed height."""
    guessed, piles = guessed_piles(game), set[int]()
    for number in range(turn_start, len(timeline.moves)) if guessed else ():
        move, before = timeline.moves[number], timeline.position(number)
        for pile in guessed:
            cards = before.tableau[pile - 1]
            is_run_out = move.source == pile and len(cards) <= int(before.sight)
            if is_run_out or (move.is_shuffle and cards and UNSEEN not in cards):
                piles.add(pile)
    return sorted(piles)


def with_run(advice: Advice) -> Advice:
    """Once a win is proved there is nothing to wait for, so one advice sends up several cards."""
    run = [*takewhile(lambda move: move.source in PILES, advice.line[:_LONGEST_RUN])]
    while run and not is_to_foundation(run[-1]):
        run.pop()
    is_longer = len(run) > len(advice.plan) and not unseen_count(advice.position)
    return advice._replace(plan=tuple(run)) if is_longer else advice


def _with_cards(game: Game, cards: Sequence[CardAt]) -> Game:
    for card, pile, level in cards:
        game = game.with_card(pile, level - 1, card)
    return game


def _heights(game: Game) -> dict[int, int]:
    return dict(zip(PILES, map(len, game.position().tableau), strict=True))


def _one_card_moved(game: Game, pile: int, step: int, guessed: Collection[int]) -> Game:
    """Between that pile and a guessed one, or else whichever the game finds likeliest."""
    tableau, faults = game.position().tableau, []
    unseen = {other: count for other in guessed if (count := tableau[other - 1].count(UNSEEN))}
    others = sorted(unseen, key=lambda other: (-step * unseen[other], other))
    for version in _with_twins(game, pile):
        for other in (*others, None):
            try:
                return version.with_height(pile, len(tableau[pile - 1]) + step, other)
            except BadDealError as fault:
                faults.append(fault)
    raise faults[0]


def _with_twins(game: Game, pile: int) -> Iterator[Game]:
    """The game, and then with the card that one more shuffle left on that pile as its `shows`.

    If the pile was guessed too short, that card was never asked for. Where play went on with it,
    it was right all the same: it was the twin of the known card.
    """
    yield game
    moves, position = list(game.moves), game.start
    for index, move in enumerate(game.moves):
        position.play(move)
        top, shows = position.playable[pile - 1], shows_of(move)
        if move.is_shuffle and top in DECK and pile not in shows:
            moves[index] = move_showing(move, shows | {pile: top})
            yield game.replace(moves=moves)
