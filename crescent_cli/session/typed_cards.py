"""What a line means in a followed game: cards that have come into sight, or something to mend."""

from __future__ import annotations

import re
from collections.abc import Sequence

from crescent_cli.errors import BadDealError
from crescent_cli.game.card_words import card_or_unseen, card_words
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import PILES
from crescent_cli.game.notation import is_move
from crescent_cli.game.position import Position
from crescent_cli.game.typed_cards import check_pile
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import plural, say
from crescent_cli.session import commands
from crescent_cli.session.following import Asked
from crescent_cli.session.typed_lines import command_for
from crescent_cli.solver.solution import CardAt
from crescent_cli.typed_words import typed_form
from crescent_cli.words import listing, to_type

_LONGEST = 400
_PILE_END = re.compile(r"(?i)(?:pile\s*)?([0-9]{1,2})\s*:\s*(\S.*)")


def typed_answer(position: Position, asked: Asked | None, text: str) -> commands.Command | None:
    """None if it is a move or a command. While a card is asked for, `8C` alone is no move."""
    if len(text) > _LONGEST:
        return None
    if of_pile := _PILE_END.fullmatch(text):
        return _pile_end(position, int(of_pile[1]), card_words(of_pile[2]))
    if asked is None:
        return None
    if text == "-":
        return commands.NoCard()
    words = card_words(text)
    is_cards = all(word in DECK or word == UNSEEN for word in words)
    first = re.split("[,;]", text)[0]
    if not words or (not is_cards and (command_for(text.split()[0]) or is_move(first))):
        return None
    cards = tuple(map(card_or_unseen, words))
    return commands.Name(_without_known(position.tableau[asked.pile - 1], asked, cards))


def typed_mend(position: Position, last: CardAt | None, text: str) -> commands.Command:
    """What follows `mend`: `5S` for the last answer, `5C 5S`, `5C 7 5S`, or `7 9C 5S`."""
    words = card_words(text[:_LONGEST].replace(":", " ").replace("->", " "))
    match ["#" if _is_number(word) else "" for word in words]:
        case [""] if last:
            return commands.Mend((last._replace(card=card_or_unseen(words[0])),))
        case ["#", "", *_]:
            return _pile_end(position, int(words[0]), words[1:])
        case ["", ""]:
            return _exchange(position, PILES, *words)
        case ["", "#", ""]:
            check_pile(int(words[1]))
            return _exchange(position, [int(words[1])], words[0], words[2])
    raise BadDealError(
        say(
            "to mend a card, give the wrong one and the right one, as in `mend 5C 5S`, or a pile "
            "and its top cards, as in `mend 7 9C 5S`"
        )
    )


def typed_height(words: Sequence[str]) -> commands.Command:
    numbers = " ".join(words).replace(":", " ").split()
    if len(numbers) != 2 or not all(map(_is_number, numbers)):
        raise BadDealError(say("give a pile and how many cards it holds now, as in `height 7 5`"))
    return commands.MendHeight(*map(int, numbers))


def _is_number(word: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,2}", word))


def _without_known(pile: Sequence[str], asked: Asked, cards: tuple[str, ...]) -> tuple[str, ...]:
    """The two cards that show in a pile may be typed, though one of them is known."""
    known = [card for card in pile[-2:] if card != UNSEEN]
    if len(cards) == 2 and known == [cards[asked.can_skip]]:
        return (cards[not asked.can_skip],)
    return cards


def _pile_end(position: Position, pile: int, words: Sequence[str]) -> commands.Mend:
    """As in `shows`, a `??` says nothing of its card."""
    check_pile(pile)
    first = len(position.tableau[pile - 1]) - len(words) + 1
    cards = enumerate(map(card_or_unseen, words), first)
    return commands.Mend(tuple(CardAt(card, pile, at) for at, card in cards if card != UNSEEN))


def _exchange(position: Position, piles: Sequence[int], wrong: str, right: str) -> commands.Mend:
    wrong, right = card_or_unseen(wrong), card_or_unseen(right)
    spots = [
        CardAt(right, pile, level)
        for pile in piles
        for level, card in enumerate(position.tableau[pile - 1], 1)
        if card == wrong != UNSEEN
    ]
    if len(spots) == 1:
        return commands.Mend((spots[0],))
    if not spots:
        raise BadDealError(
            plural(
                "no {card} is known to be in pile {pile}",
                "no pile is known to hold the {card}: if it was played, `undo` that first",
                len(piles),
                card=wrong,
                pile=piles[0],
            )
        )
    ways = (_mend(pile, right, *position.tableau[pile - 1][level:]) for _, pile, level in spots)
    if spots[0].pile != spots[1].pile:
        ways = (_mend(wrong, spot.pile, right) for spot in spots)
    raise BadDealError(
        say("the {card} is there twice: type {ways}", card=wrong, ways=listing(ways))
    )


def _mend(*words: object) -> str:
    return to_type(" ".join(map(str, (typed_form("mend"), *words))))
