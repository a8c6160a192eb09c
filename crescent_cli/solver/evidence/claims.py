"""The prover's refutations, made small enough for the checker to repeat or a player to read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from crescent_cli import checker
from crescent_cli.checker import Place
from crescent_cli.native.meter import Meter
from crescent_cli.solver.proofs.examiner import Claim, Examiner, Reply

_SMALL_SEARCH = 40  # states; not worth shrinking
_FIRST_SEARCH = 256
_GROWTH = 16


def is_stopped(meter: Meter) -> bool:
    """Only native searches look at the clock by themselves."""
    meter.wake()
    return meter.stopped


class Question(NamedTuple):
    """Can the suit move one of the gates, if there are any, and then be won, if it must?"""

    suit: str
    gates: Mapping[int, int]
    walls: Mapping[int, int]
    must_win: bool


def questions(position: checker.Position, claim: Claim, walls: Mapping[int, int]) -> list[Question]:
    """The claim holds if the answer to each of these is no."""
    suits = {position.piles[p][level][1] for p, level in claim.gates.items()} or {claim.suit}
    return [Question(suit, claim.gates, walls, claim.must_win) for suit in sorted(suits)]


def with_walls(claims: list[Claim]) -> Iterator[tuple[Claim, dict[int, int]]]:
    walls: dict[int, int] = {}
    for claim in claims:
        yield claim, walls
        walls = {**walls, **claim.gates}


class Inquiry:
    """Questions about the position that an examiner holds, until its meter reaches `states`."""

    def __init__(
        self, examiner: Examiner, meter: Meter, position: checker.Position, states: int
    ) -> None:
        self.position = position
        self._examiner = examiner
        self._meter = meter
        self._limit = meter.states + states

    def loose_cards(self, question: Question, largest: int) -> set[Place] | None:
        """Loose cards with which a small search answers no; None if none are found."""
        states = _FIRST_SEARCH
        while True:
            loose, reply = self._loosen(question, states)
            if reply.can is False:
                return loose
            if reply.can or states >= largest or self._is_over():
                return None
            states *= _GROWTH

    def answer(self, question: Question) -> Reply:
        """A quicker look, for when doubt costs only a longer text. Only a no is certain."""
        return self._loosen(question, _FIRST_SEARCH, good_enough=_GROWTH * _FIRST_SEARCH)[1]

    def is_refused(self, question: Question) -> bool:
        return self.answer(question).can is False

    def _loosen(
        self, question: Question, states: int, good_enough: int = _SMALL_SEARCH
    ) -> tuple[set[Place], Reply]:
        """Makes each card loose unless that lets a search succeed, as the prover's oracle does."""
        loose: set[Place] = set()
        reply = self._ask(question, loose, states)
        for p, pile in enumerate(self.position.piles):
            for level, card in enumerate(pile):
                if reply.can or (reply.can is False and reply.states <= good_enough):
                    return loose, reply
                if card[1] == question.suit and checker.is_fixed(self.position, p, level):
                    looser = self._ask(question, loose | {(p, level)}, states)
                    if looser.can is False or (looser.can is None and reply.can is None):
                        loose, reply = loose | {(p, level)}, looser
        if reply.can is None:
            reply = self._ask(question, loose, _GROWTH * states)
        return loose, reply

    def _ask(self, question: Question, loose: set[Place], states: int) -> Reply:
        if self._is_over():
            return Reply(None, None, 0)
        suit, gates, walls, must_win = question
        return self._examiner.ask(
            suit, gates=gates, walls=walls, must_win=must_win, loose=loose, states=states
        )

    def _is_over(self) -> bool:
        return is_stopped(self._meter) or self._meter.states >= self._limit
