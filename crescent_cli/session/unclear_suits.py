"""A suit's letter that may be meant otherwise: in French, C is also cœur or carreau."""

from __future__ import annotations

import re
from collections.abc import Callable

from crescent_cli.errors import AmbiguousMoveError, MoveError
from crescent_cli.game.cards import SUIT_SPELLINGS, SUITS, normalise
from crescent_cli.game.notation import split_remarks
from crescent_cli.sentences import phrase_as, say
from crescent_cli.words import listing, suit_name

_MEANT = phrase_as("for each suit's letter, the suits that a player may mean by it", "C D H S")
_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class UnclearSuitError(AmbiguousMoveError):
    """`lines` has, for each suit that makes a legal move, the line that says so clearly."""

    def __init__(self, message: str, lines: dict[str, str]) -> None:
        super().__init__(message)
        self.lines = lines

    def line_for(self, answer: str) -> str | None:
        """The letter that was unclear is no answer."""
        word = normalise(answer)
        return None if word in self._unclear else self.lines.get(SUIT_SPELLINGS.get(word, ""))

    @property
    def _unclear(self) -> list[str]:
        return [letter for letter, suits in _meant().items() if len(suits) > 1]


def _meant() -> dict[str, str]:
    return dict(zip(SUITS, say(_MEANT).split(), strict=True))


def readings(text: str) -> dict[str, str]:
    """By suit, the move as it would be typed with that suit's sign; nothing if it is clear."""
    move = split_remarks(text)[0]
    for letter, suits in _meant().items():
        card = re.compile(rf"(?i)(?<![^\W_])(10|[1-9ATJQKVDR]){letter}(?![^\W\d_])")
        if len(suits) > 1 and card.search(move):
            return {s: text.replace(move, card.sub(rf"\1{_SIGNS[s]}", move), 1) for s in suits}
    return {}


def legal_readings(found: dict[str, str], play: Callable[[str], object]) -> dict[str, str]:
    def is_legal(text: str) -> bool:
        try:
            play(text)
        except MoveError as error:
            return isinstance(error, AmbiguousMoveError)
        return True

    return {suit: text for suit, text in found.items() if is_legal(text)}


def which_suit(typed: str, lines: dict[str, str]) -> UnclearSuitError:
    suits = listing(f"`{suit_name(suit)}`" for suit in lines)
    question = say("which suit do you mean by {move}? Type {suits}", move=typed, suits=suits)
    return UnclearSuitError(question, lines)


def none_is_legal(found: dict[str, str], error: MoveError) -> MoveError:
    """`error` is that of the first reading."""
    first, *others = map(suit_name, found)
    message = say(
        "{refusal}. That is for {suit}, and it is no legal move in {others} either",
        refusal=error.problem.message,
        suit=first,
        others=listing(others),
    )
    return type(error)(message, error.refusal)
