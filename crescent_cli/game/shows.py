"""What a move `shows`: the top cards of some piles, once it is made.

A move carries its own `shows`, so that whatever plays a game's moves again sees the same cards.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from crescent_cli.errors import BadDealError, BadMoveError, quote
from crescent_cli.game import typed_cards
from crescent_cli.game.moves import Move
from crescent_cli.game.rules import parse_count
from crescent_cli.game.table import Table
from crescent_cli.game.veiled import Spot, VeiledTable
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say
from crescent_cli.words import counted

Shows = dict[int, str]
"""By pile, its top cards in full, the top one last: `{7: "JC 8D"}`."""

Waiting = Mapping[int, Sequence[Move | str]]
"""By number, moves that showed cards before they were taken back, the latest first."""

TypedShows = Mapping[int, str | Iterable[str]] | Mapping[str, str | Iterable[str]]


class _ShowingMove(Move):
    shows: Shows

    def __repr__(self) -> str:
        return repr(Move(*self))


class _ShowingText(str):
    shows: Shows


def shows_of(move: Move | str) -> Shows:
    return dict(move.shows) if isinstance(move, _ShowingMove | _ShowingText) else {}


def any_shows(moves: Iterable[Move | str]) -> bool:
    return not {_ShowingMove, _ShowingText}.isdisjoint(map(type, moves))


def move_showing(move: Move, shows: Shows) -> Move:
    """An equal move that shows this, and nothing else."""
    if not shows:
        return Move(*move)
    carrier = _ShowingMove(*move)
    carrier.shows = shows
    return carrier


def showing(move: Move | str, shows: Shows) -> Move | str:
    """The same for a move that may still be text."""
    if not isinstance(move, str):
        return move_showing(move, shows)
    if not shows:
        return str(move)
    carrier = _ShowingText(move)
    carrier.shows = shows
    return carrier


def bare(move: Move | str) -> Move | str:
    """The move without its `shows`."""
    return showing(move, {}) if isinstance(move, _ShowingMove | _ShowingText) else move


def all_shows(moves: Sequence[Move | str]) -> dict[int, Shows]:
    """By the number of each move that has any."""
    numbered = enumerate(moves, 1) if any_shows(moves) else ()
    return {number: shows for number, move in numbered if (shows := shows_of(move))}


def parse_shows(typed: TypedShows) -> Shows:
    """Piles and cards in any spelling. Raises `BadMoveError`."""
    if not isinstance(typed, Mapping):
        raise not_shows()
    shows: Shows = {}
    for key, pile in islice(typed.items(), 17):
        number = shown_pile(str(key), shows)
        if not isinstance(pile, Iterable):
            raise not_shows()
        try:
            cards = typed_cards.typed_cards(number, pile)
        except BadDealError as error:
            raise _in_shows(error.problem.message) from None
        if slips := [(number, word) for _, word in typed_cards.mistyped([cards])]:
            raise _in_shows(typed_cards.not_cards(slips))
        shows[number] = " ".join(typed_cards.with_backs(cards))
    return {number: cards for number, cards in sorted(shows.items()) if cards}


def shown_pile(key: str, earlier: Iterable[int]) -> int:
    number = parse_count(typed_cards.without_quotes(key), 16)
    if not number:
        raise _in_shows(typed_cards.not_a_pile(key))
    if number in earlier:
        raise _in_shows(say("{key} is given twice", key=quote(key)))
    return number


def not_shows() -> BadMoveError:
    return BadMoveError(say("`shows` gives the top cards of piles, like `{{7: JC 8D}}`"))


def _in_shows(reason: str) -> BadMoveError:
    return BadMoveError(say("in `shows`, {reason}", reason=reason))


def take_in(table: Table, shows: Shows) -> None:
    """Learn what the last move showed. Raises `BadMoveError`, and then changes nothing."""
    truth = (table.truth if isinstance(table, VeiledTable) else None) or table
    news: dict[Spot, str] = {}
    for number, text in shows.items():
        cards, pile = text.split(), truth.piles[number]
        if len(cards) > len(pile):
            message = say(
                "`shows` gives {cards} for pile {pile}, which holds {held} after this move",
                cards=counted(len(cards), "card"),
                pile=number,
                held=counted(len(pile), "card"),
            )
            raise BadMoveError(message)
        for level, card in enumerate(cards, len(pile) - len(cards)):
            if card not in (UNSEEN, pile[level]):
                if pile[level] != UNSEEN:
                    raise _contradiction(table, number, cards)
                news[number, level] = card
    if news:
        assert isinstance(table, VeiledTable)
        _check_copies(table, news)
        table.turn_up(news)


def _contradiction(table: Table, number: int, cards: list[str]) -> BadMoveError:
    seen = table.piles[number][-len(cards) :]
    fields = {"cards": " ".join(cards), "pile": number}
    if all(UNSEEN in pair or pair[0] == pair[1] for pair in zip(cards, seen, strict=True)):
        return BadMoveError(
            say("`shows` gives {cards} for pile {pile}, but the deal has other cards", **fields)
        )
    message = say(
        "`shows` gives {cards} for pile {pile}, but after this move it ends in {seen}",
        seen=" ".join(seen),
        **fields,
    )
    return BadMoveError(message)


def _check_copies(table: Table, news: Mapping[Spot, str]) -> None:
    spare = Counter(typed_cards.missing_cards(table.piles.values(), table.heights))
    if Counter(news.values()) - spare:
        piles = [
            [news.get((number, level), card) for level, card in enumerate(pile)]
            for number, pile in enumerate(table.piles.values(), 1)
        ]
        excess = typed_cards.cards_in_excess(piles, table.heights)
        raise BadMoveError(
            say("`shows` gives a card too often for two decks: {cards}", cards=excess)
        )
