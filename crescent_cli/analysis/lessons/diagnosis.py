"""Which trap a losing move fell into.

The prover says what is wrong after the move: a suit has no card left to end on, or some cards are
stuck. A win from before the move gets such a card out in time, by moves of which the losing move
rules one out. That *clash* tells what the move took away.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crescent_cli.analysis import traps
from crescent_cli.analysis.tracing import (
    Board,
    Step,
    is_among,
    needed_for,
    pile_of,
    step_of,
    traced,
)
from crescent_cli.checker import OTHER_SHUFFLES
from crescent_cli.game.moves import FOUNDATIONS, Move, is_to_foundation
from crescent_cli.solver.evidence.dangers import FOR_GOOD, Danger, Stuck, dangers_in
from crescent_cli.solver.evidence.last_cards import last_cards
from crescent_cli.solver.searcher import Searcher


class Diagnosis(NamedTuple):
    trap: str
    start: Board
    blunder: Step
    danger: Danger
    spoiled: tuple[str, ...] = ()
    """The cards that a suit could have ended on or by way of, if the trap is to lose them."""
    stuck: Stuck | None = None
    """Otherwise, the card that the move has trapped."""
    clash: Step | None = None

    @property
    def victim(self) -> str:
        assert self.stuck
        return card_at(self.blunder.board, self.stuck)


def diagnosed(
    start: Board, move: Move, win: Sequence[Move], searcher: Searcher
) -> Diagnosis | None:
    blunder = step_of(start, move)
    found = (explained(start, blunder, each, win) for each in dangers_in(blunder.board, searcher))
    return next(filter(None, found), None)


def explained(start: Board, blunder: Step, danger: Danger, win: Sequence[Move]) -> Diagnosis | None:
    """How the move brought this danger about, if it did so in one of the known ways."""
    case, steps = Diagnosis(traps.OTHER, start, blunder, danger), traced(start, win)
    spoiling = spoiled_by(case)
    if spoiling and is_among(_last_of(danger.suits, steps), spoiling.spoiled):
        return spoiling
    # Unless the win ends on that very card, its loss counts only where the proof is about endings.
    spoiling = spoiling if danger.lacks_last_card and not danger.ahead else None
    trapping = _lifted(case) if blunder.move.is_shuffle else _trapped(case, steps)
    return next(trapping, spoiling)


def card_at(board: Board, stuck: Stuck) -> str:
    pile, level = stuck.place
    return board.piles[pile][level]


def _last_of(suits: str, steps: list[Step]) -> str:
    return next(step.card for step in reversed(steps) if step.card and step.card[1] in suits)


def spoiled_by(case: Diagnosis) -> Diagnosis | None:
    """The trap, if the move takes a possible last card from the suits that are in danger."""
    start, blunder, suits = case.start, case.blunder, case.danger.suits
    if start.rules & OTHER_SHUFFLES:  # these do not clear a pile from below
        start = start._replace(shuffles=0)
    left = last_cards(blunder.board, suits)
    spoiled = tuple(card for card in last_cards(start, suits) if not is_among(card, left))
    if not spoiled:
        return None
    trap = traps.SHUFFLED_LAST_CARD if blunder.move.is_shuffle else traps.SPENT_LAST_CARD
    return case._replace(trap=trap, spoiled=spoiled)


def _lifted(case: Diagnosis) -> Iterator[Diagnosis]:
    """The stuck cards that a shuffle has put on top."""
    for stuck in case.danger.stuck:
        pile, level = stuck.place
        if level and level + 1 == len(case.blunder.board.piles[pile]):
            yield _put_there(case, stuck)


def _put_there(case: Diagnosis, stuck: Stuck) -> Diagnosis:
    """The move itself has put the stuck card where it is."""
    trap = traps.STRANDED_CARD if stuck.shuffles == FOR_GOOD else traps.BLOCKED_PILE
    return case._replace(trap=trap, stuck=stuck)


def _trapped(case: Diagnosis, steps: list[Step]) -> Iterator[Diagnosis]:
    """The moved card if it is stuck itself; then the others, as soon as the win moves them."""
    blunder, win = case.blunder, [step.move for step in steps]
    cards = [(card_at(blunder.board, stuck), stuck) for stuck in case.danger.stuck]
    for card, stuck in cards:
        if card is blunder.card and blunder.onto:
            yield _put_there(case, stuck)
    for index, step in enumerate(steps):
        shuffled = case.start.shuffles - step.board.shuffles
        for card, stuck in cards:
            if card is step.card and (stuck.shuffles == FOR_GOOD or shuffled < stuck.shuffles):
                for each in traced(case.start, needed_for(win, index)[0]):
                    if clash := clash_with(case, each):
                        yield case._replace(trap=clash, stuck=stuck, clash=each)


def clash_with(case: Diagnosis, step: Step) -> str | None:
    """The trap, if the losing move rules this one out."""
    blunder = case.blunder
    is_same_card = step.card is blunder.card
    if blunder.onto and not is_same_card and is_among(blunder.onto, (step.card, step.onto)):
        return traps.BLOCKED_PILE
    if not is_to_foundation(blunder.move):
        return None
    if step.onto is blunder.card:
        return traps.HOME_TOO_SOON
    if step.card != blunder.card or step.move.target not in FOUNDATIONS:
        return None
    is_twin = not is_same_card and pile_of(case.start, step.card) is not None
    is_wrong = is_twin if step.move.target == blunder.move.target else is_same_card
    return traps.WRONG_WAY_HOME if is_wrong else None
