"""A lesson from a move that is only suspected: a win stands before it, and no proof after it.

So all that can be said is what the move does to the board, and what that one win does instead.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from crescent_cli.analysis import traps
from crescent_cli.analysis.lessons.diagnosis import Diagnosis, clash_with, spoiled_by
from crescent_cli.analysis.lessons.harms import last_card_spoiled
from crescent_cli.analysis.tracing import Mentions, Step, board_of, is_among, step_of, traced
from crescent_cli.checker import SUITS, arguments_hold
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import phrase, say
from crescent_cli.solver.evidence.dangers import Danger
from crescent_cli.words import capitalised, joined


class Suspect(NamedTuple):
    """The move that most likely lost a game. Nothing is proved against it."""

    number: int
    move: Move
    trap: str
    """The id of the trap that it looks like, or `other`."""
    lesson: str

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "move": str(self.move)}


def suspect_of(before: Position, number: int, move: Move, win: Sequence[Move]) -> Suspect:
    """`win` wins from `before`, which is face up."""
    start = board_of(before)
    case = Diagnosis(traps.OTHER, start, step_of(start, move), Danger(()))
    steps, name = traced(start, win), Mentions(start)
    if found := next(chain(_last_cards(case, steps, name), _clashes(case, steps, name)), None):
        trap, facts = found
        looks = say("It looks like a known trap: {name}.", name=traps.trap_name(trap))
        said = [looks, *map(capitalised, facts), traps.next_time(trap)]
        return Suspect(number, move, trap, joined(*said))
    commonest = traps.BLOCKED_PILE if case.blunder.onto else traps.HOME_TOO_SOON
    check = traps.next_time(traps.SHUFFLED_LAST_CARD if move.is_shuffle else commonest)
    return Suspect(number, move, traps.OTHER, check)


def _last_cards(
    case: Diagnosis, steps: list[Step], name: Mentions
) -> Iterator[tuple[str, list[str]]]:
    """The move takes away the card that the win ends a suit on."""
    last = {step.card[1]: step.card for step in steps if step.card}
    for suit in SUITS if arguments_hold(case.start) else ():
        found = spoiled_by(case._replace(danger=Danger((), suit)))
        if found and is_among(last.get(suit), found.spoiled):
            yield found.trap, last_card_spoiled(found, last[suit], name)


def _clashes(case: Diagnosis, steps: list[Step], name: Mentions) -> Iterator[tuple[str, list[str]]]:
    """The move is in the way of one that the win makes before it shuffles."""
    blunder = case.blunder
    for step in takewhile(lambda step: not step.move.is_shuffle, steps):
        if trap := clash_with(case, step):
            yield trap, [_what_the_win_does(trap, blunder, step, name)]
        if step.card is blunder.card:
            return


def _what_the_win_does(trap: str, blunder: Step, step: Step, name: Mentions) -> str:
    if blunder.onto:
        return say(
            "{card} covers {covered}, which the win that was found uses first.",
            card=name.card(blunder.card),
            covered=name.placed(blunder.onto),
        )
    template = phrase("{card} goes home, but the win that was found first puts {other} on it.")
    if step.card is blunder.card:
        template = phrase("The win that was found sends {card} to the other foundation.")
    elif trap == traps.WRONG_WAY_HOME:
        template = phrase("{card} takes the place that the win that was found gives to {other}.")
    return say(template, card=name.placed(blunder.card), other=name.placed(step.card))
