"""A line of play in steps, each with what it is for.

A move between piles is made for a later move: the one that uses the card that it uncovered, or that
lands on it. Following these links leads to its *goal*, a card played to a foundation or a shuffle.
Neighbouring moves with one goal are a step.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.game.moves import FOUNDATIONS, PILES, Move, Place
from crescent_cli.words import listing, plural

if TYPE_CHECKING:
    from crescent_cli.game.position import Position

_CARDS_NAMED = 3


class LineStep(NamedTuple):
    """Moves that belong together, and a phrase such as "frees the 5D for the down foundation"."""

    moves: tuple[Move, ...]
    purpose: str

    @property
    def heading(self) -> str:
        """The purpose, with a capital."""
        return self.purpose[:1].upper() + self.purpose[1:]

    def to_json(self) -> dict[str, object]:
        return {"moves": [str(move) for move in self.moves], "purpose": self.purpose}


def line_steps(position: Position, moves: Iterable[Move | str]) -> tuple[LineStep, ...]:
    """Groups moves played from the position into steps. Raises a `MoveError` at a faulty one."""
    line = _Line(position, moves)
    return tuple(
        LineStep(tuple(line.moves[span.start : span.stop]), line.purpose(span))
        for span in line.spans()
    )


def builds(move: Move) -> bool:
    """Does it take a card from a pile to a foundation?"""
    return move.source in PILES and move.target in FOUNDATIONS


class _Line:
    def __init__(self, start: Position, moves: Iterable[Move | str]) -> None:
        position = start.copy()
        self.moves: list[Move] = []
        self._tops = [position.playable]  # before each move, and after the last
        for move in moves:
            self.moves.append(position.play(move))
            self._tops.append(position.playable)
        self._wins = not position.cards_left
        self._goals = _goals(self.moves)

    def spans(self) -> list[range]:
        """Cards that follow another to the foundations, with no more ado, join its step."""
        spans: list[range] = []
        for _, group in groupby(range(len(self.moves)), self._goals.__getitem__):
            first, *others = group
            stop = first + len(others) + 1
            if first and builds(self.moves[first - 1]) and builds(self.moves[first]):
                spans[-1] = range(spans[-1].start, stop)
            elif others and self.moves[stop - 1].is_shuffle:
                spans += [range(first, stop - 1), range(stop - 1, stop)]
            else:
                spans.append(range(first, stop))
        return spans

    def purpose(self, span: range) -> str:
        first, goal = self.moves[span.start], self._goals[span.start]
        if first.is_shuffle:
            return self._turned_up(span.start)
        if goal == len(self.moves):
            return self._rearranged(span)
        if self.moves[goal].is_shuffle:
            return f"{self._rearranged(span)} before the shuffle"
        return self._built(span, goal) + self._following(span, goal)

    def _built(self, span: range, goal: int) -> str:
        card, pile, foundation = self.moves[goal]
        if goal == span.start:
            return f"puts the {card} on the {foundation} foundation"
        if self._tops[span.start][int(pile) - 1] == card and goal in span:
            return f"makes way for the {card} on the {foundation} foundation"
        is_done = goal not in self._goals[span.stop : goal]
        return (
            f"{'frees' if is_done else 'helps to free'} the {card} for the {foundation} foundation"
        )

    def _following(self, span: range, goal: int) -> str:
        more = span.stop - goal - 1
        if self._wins and span.stop == len(self.moves):
            return ", and the rest follow to win" if more else ", and wins"
        if more == 1:
            return f", and the {self.moves[goal + 1].card} follows"
        return (
            f", and {plural('{count} more card', '{count} more cards', more)} follow"
            if more > 0
            else ""
        )

    def _rearranged(self, span: range) -> str:
        moves, tops = self.moves[span.start : span.stop], self._tops[span.stop]
        last_change = {pile: move for move in moves for pile in move[1:] if isinstance(pile, int)}
        lowered = [pile for pile, move in last_change.items() if move.source == pile]
        if uncovered := [tops[pile - 1] for pile in lowered if tops[pile - 1]]:
            return f"uncovers {_named(uncovered)}"
        if lowered:
            return f"empties pile{'s' * (len(lowered) > 1)} {listing(lowered, 'and')}"
        return f"takes the {moves[0].card} off the {moves[0].source} foundation"

    def _turned_up(self, shuffle: int) -> str:
        """Names the cards that the shuffle brings up and that the line then moves first."""
        touched: set[Place] = set()
        used = []
        for move in self.moves[shuffle + 1 :]:
            if move.is_shuffle:
                break
            is_new = (
                isinstance(move.source, int) and move.card != self._tops[shuffle][move.source - 1]
            )
            if is_new and move.source not in touched:
                used.append(move.card)
            touched.update(move[1:])
        return f"turns up {_named(used[:_CARDS_NAMED])}" if used else "turns up other cards"


def _goals(moves: Sequence[Move]) -> list[int]:
    """For each move, the index of its goal; the line's length where it has none."""
    goals = [len(moves)] * len(moves)
    horizon = len(moves)
    # By pile or foundation: the goal of the next move to use it, and whether that lands on it.
    next_use: dict[object, tuple[int, bool]] = {}
    for index, move in reversed(list(enumerate(moves))):
        if move.is_shuffle:
            goals[index] = horizon = index
            next_use.clear()
            continue
        source, target = (place if place in PILES else (place, move.card[1]) for place in move[1:])
        uncovering, _ = next_use.get(source, (horizon, False))
        landing, lands = next_use.get(target, (horizon, False))
        goals[index] = index if builds(move) else min(uncovering, landing if lands else horizon)
        next_use[source], next_use[target] = (goals[index], False), (goals[index], True)
    return goals


def _named(cards: list[str]) -> str:
    names = [f"the {card}" for card in dict.fromkeys(cards)]
    if len(names) > _CARDS_NAMED:
        names[_CARDS_NAMED - 1 :] = [
            plural("{count} other card", "{count} other cards", len(names) - _CARDS_NAMED + 1)
        ]
    return listing(names, "and")
