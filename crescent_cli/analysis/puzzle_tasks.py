"""What a puzzle or a retry asks of the player, and when that has been done."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crescent_cli.game.moves import Move, is_to_foundation
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.words import place_name, suit_name


def does_the_same(move: Move, natural: Move) -> bool:
    """Does it send up either copy of the same card, or take the same card off the same pile?"""
    if is_to_foundation(natural):
        return (move.card, move.target) == (natural.card, natural.target)
    return move[:2] == natural[:2]


class Task(NamedTuple):
    """To do what the natural move does, but safely; or else to get past its danger."""

    start: Position
    natural: Move
    is_to_do_it: bool

    @classmethod
    def done_by(cls, start: Position, natural: Move, solution: Sequence[Move]) -> Task:
        return cls(start, natural, natural.is_shuffle or has_done(start, natural, solution))

    def is_done(self, moves: Sequence[Move]) -> bool:
        return (has_done if self.is_to_do_it else is_past)(self.start, self.natural, moves)

    @property
    def text(self) -> str:
        card, source, target = self.natural
        if self.natural.is_shuffle:
            return say("Shuffle without losing the game.")
        if not self.is_to_do_it:
            return say(
                "A tempting move in {suit} loses the game. Play on until that danger is past.",
                suit=suit_name(card[1]),
            )
        if is_to_foundation(self.natural):
            return say(
                "Get the {card} onto {foundation} without losing the game.",
                card=card,
                foundation=place_name(target),
            )
        return say(
            "Get the {card} off {place} without losing the game.",
            card=card,
            place=place_name(source),
        )


def has_done(start: Position, natural: Move, moves: Iterable[Move]) -> bool:
    """Has one of the moves done what the natural move does, and for good?"""
    position = start.copy()
    for move in moves:
        is_for_good = is_to_foundation(move) or not position.is_reversible(move)
        if is_for_good and does_the_same(move, natural):
            return True
        position.play(move)
    return False


def is_past(start: Position, trap: Move, moves: Sequence[Move]) -> bool:
    """Has the trap been played, or put out of reach by a move that stays made?"""
    position, is_committed = start.copy(), False
    for move in moves:
        is_committed |= not position.is_reversible(move)
        position.play(move)
    return trap in moves or (is_committed and trap not in position.legal_moves())
