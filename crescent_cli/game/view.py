"""What a player knows of a position. Advice is given nothing else, so it cannot peek."""

from __future__ import annotations

from typing import Literal, NamedTuple

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import normalise
from crescent_cli.game.rules import Rules
from crescent_cli.sentences import say
from crescent_cli.typed_words import english_form

Sight = Literal[1, 2, "all"]
"""How many cards from the top of each pile a player sees."""

SIGHTS: tuple[Sight, ...] = (1, 2, "all")
UNSEEN = "??"


def parse_sight(value: int | str) -> Sight:
    word = english_form(normalise(str(value)[:100]))
    for sight in SIGHTS:
        if word == str(sight):
            return sight
    if not word:
        raise BadDealError(say("sight must be 1, 2 or all, but it is empty"))
    raise BadDealError(say("sight must be 1, 2 or all, not {text}", text=quote(str(value))))


class View(NamedTuple):
    tableau: tuple[tuple[str, ...], ...]
    """The 16 piles, bottom card first, with `UNSEEN` for each card that was never seen."""
    up: tuple[int, ...]
    """The number of cards on each foundation that builds from the ace, in the order of `SUITS`."""
    down: tuple[int, ...]
    shuffles_left: int
    rules: Rules
    sight: Sight
