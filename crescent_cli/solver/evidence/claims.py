"""The prover's refutations, made small enough for the checker to repeat or a player to read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from crescent_cli import checker
from crescent_cli.checker import Place, Walls
from crescent_cli.native.meter import Meter
from crescent_cli.sentences import say
from crescent_cli.solver.proofs.examiner import Claim, Examiner, SuitAnswer
from crescent_cli.solver.proofs.suit_task import MOST_SHUFFLES

_SMALL_SEARCH = 40  # states; not worth shrinking
_FIRST_SEARCH = 256
_GROWTH = 4
_LAST_SEARCH_FACTOR = 16


def is_stopped(meter: Meter) -> bool:
    """Only native searches look at the clock by themselves."""
    meter.wake()
    return meter.stopped


class StoppableWork(checker.Work):
    """The checker's count of steps, which also ends when the search is stopped."""

    def __init__(self, meter: Meter, most: int) -> None:
        super().__init__(most)
        self._meter = meter

    def spend(self, steps: int) -> None:
        checker.require(not is_stopped(self._meter), say("stopped"))
        super().spend(steps)


class Question(NamedTuple):
    """Can the suit move a gate by the deadline, if there are any, and then be won, if it must?"""

    suit: str
    walls: Walls
    gates: frozenset[Place] = frozenset()
    deadline: int = 0
    must_win: bool = True


def questions(position: checker.Position, claim: Claim, walls: Walls) -> list[Question]:
    """The claim holds if the answer to each of these is no."""
    suits = sorted({position.piles[p][level][1] for p, level in claim.gates}) or [claim.suit]
    return [Question(suit, walls, claim.gates, claim.deadline, claim.must_win) for suit in suits]


def with_walls(claims: list[Claim]) -> Iterator[tuple[Claim, Walls]]:
    walls: Walls = {}
    for claim in claims:
        yield claim, walls
        walls = walls | {gate: max(walls.get(gate, 0), claim.deadline + 1) for gate in claim.gates}


def has_suit_games(position: checker.Position) -> bool:
    return position.shuffles <= MOST_SHUFFLES and checker.arguments_hold(position, {"fill-any"})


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
            # A short search may leave too many cards loose, so a yes is final only with none.
            if (reply.can and not loose) or states >= largest or self._is_over():
                return None
            states *= _GROWTH

    def answer(self, question: Question) -> SuitAnswer:
        """A quicker look, for when doubt costs only a longer text. Only a no is certain."""
        return self._loosen(
            question, _FIRST_SEARCH, good_enough=_LAST_SEARCH_FACTOR * _FIRST_SEARCH
        )[1]

    def is_refused(self, question: Question) -> bool:
        return self.answer(question).can is False

    def _loosen(
        self, question: Question, states: int, good_enough: int = _SMALL_SEARCH
    ) -> tuple[set[Place], SuitAnswer]:
        """Makes each card loose unless that lets a search succeed, as `SuitSolver` does."""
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
            reply = self._ask(question, loose, _LAST_SEARCH_FACTOR * states)
        return loose, reply

    def _ask(self, question: Question, loose: set[Place], states: int) -> SuitAnswer:
        if self._is_over():
            return SuitAnswer(None, None, 0)
        return self._examiner.ask(**question._asdict(), loose=loose, states=states)

    def _is_over(self) -> bool:
        return is_stopped(self._meter) or self._meter.states >= self._limit
