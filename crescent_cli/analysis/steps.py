"""A line of play in steps, each with what it is for.

A move between piles is made for a later move: the one that uses the card that it uncovered, or that
lands on it. Following these links leads to its *goal*, a card played to a foundation or a shuffle.
Neighbouring moves with one goal are a step.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from crescent_cli.game.moves import PILES, Move, Place, is_to_foundation
from crescent_cli.game.position import Position, position_from, view_of
from crescent_cli.game.view import UNSEEN
from crescent_cli.words import capitalised, listing, phrase, place_name, plural, say

_CARDS_NAMED = 3
_MOVES_AHEAD = 4
# By what a step does for its goal, and by what then follows to the foundations.
_BUILDING = {
    ("puts", "none"): phrase("puts the {card} on {foundation}"),
    ("puts", "one"): phrase("puts the {card} on {foundation}, and the {next} follows"),
    ("puts", "more"): phrase("puts the {card} on {foundation}, and {count} more cards follow"),
    ("puts", "wins"): phrase("puts the {card} on {foundation}, and wins"),
    ("puts", "rest"): phrase("puts the {card} on {foundation}, and the rest follow to win"),
    ("makes-way", "none"): phrase("makes way for the {card} on {foundation}"),
    ("makes-way", "one"): phrase(
        "makes way for the {card} on {foundation}, and the {next} follows"
    ),
    ("makes-way", "more"): phrase(
        "makes way for the {card} on {foundation}, and {count} more cards follow"
    ),
    ("makes-way", "wins"): phrase("makes way for the {card} on {foundation}, and wins"),
    ("makes-way", "rest"): phrase(
        "makes way for the {card} on {foundation}, and the rest follow to win"
    ),
    ("frees", "none"): phrase("frees the {card} for {foundation}"),
    ("frees", "one"): phrase("frees the {card} for {foundation}, and the {next} follows"),
    ("frees", "more"): phrase("frees the {card} for {foundation}, and {count} more cards follow"),
    ("frees", "wins"): phrase("frees the {card} for {foundation}, and wins"),
    ("frees", "rest"): phrase("frees the {card} for {foundation}, and the rest follow to win"),
    ("helps", "none"): phrase("helps to free the {card} for {foundation}"),
}
# Each as it stands, and as it is said when a shuffle comes next.
_UNCOVERS = phrase("uncovers {cards}"), phrase("uncovers {cards} before the shuffle")
_EMPTIES = phrase("empties {piles}"), phrase("empties {piles} before the shuffle")
_TAKES_OFF = (
    phrase("takes the {card} off {foundation}"),
    phrase("takes the {card} off {foundation} before the shuffle"),
)


class LineStep(NamedTuple):
    """Moves that belong together, and a phrase such as "frees the 5D for the down foundation"."""

    moves: tuple[Move, ...]
    purpose: str

    @property
    def heading(self) -> str:
        """The purpose, with a capital."""
        return capitalised(self.purpose)

    def to_json(self) -> dict[str, object]:
        return {"moves": [str(move) for move in self.moves], "purpose": self.purpose}


def line_steps(position: Position, moves: Iterable[Move | str]) -> tuple[LineStep, ...]:
    """Groups moves played from the position into steps. Raises a `MoveError` at a faulty one."""
    line = _Line(position, moves)
    return tuple(
        LineStep(tuple(line.moves[span.start : span.stop]), line.purpose(span))
        for span in line.spans()
    )


def plan_purpose(position: Position, plan: Sequence[Move], foreseen: Sequence[Move]) -> str | None:
    """What a plan does, or makes way for in the next few of the moves that are foreseen."""
    if not plan:
        return None
    seen = position_from(view_of(position))  # so that no card that comes into sight is named
    ahead = _Line(seen, foreseen[: len(plan) + _MOVES_AHEAD])
    line = ahead if ahead.builds(len(plan) - 1) else _Line(seen, plan)
    return line.purpose(next(span for span in line.spans() if len(plan) - 1 in span))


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

    def builds(self, index: int) -> bool:
        """Whether that move's goal is a card played to a foundation."""
        goal = self._goals[index]
        return goal < len(self.moves) and not self.moves[goal].is_shuffle

    def spans(self) -> list[range]:
        """Cards that follow another to the foundations, with no more ado, join its step."""
        spans: list[range] = []
        for _, group in groupby(range(len(self.moves)), self._goals.__getitem__):
            first, *others = group
            stop = first + len(others) + 1
            if (
                first
                and is_to_foundation(self.moves[first - 1])
                and is_to_foundation(self.moves[first])
            ):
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
            return self._rearranged(span, before_shuffle=False)
        if self.moves[goal].is_shuffle:
            return self._rearranged(span, before_shuffle=True)
        card, _, foundation = self.moves[goal]
        followers = self.moves[goal + 1 : span.stop]
        return say(
            _BUILDING[self._service(span, goal), self._sequel(span, len(followers))],
            card=card,
            foundation=place_name(foundation),
            next=followers and followers[0].card,
            count=len(followers),
        )

    def _service(self, span: range, goal: int) -> str:
        card, pile, _ = self.moves[goal]
        if goal == span.start:
            return "puts"
        if self._tops[span.start][int(pile) - 1] == card and goal in span:
            return "makes-way"
        return "helps" if goal in self._goals[span.stop : goal] else "frees"

    def _sequel(self, span: range, followers: int) -> str:
        if self._wins and span.stop == len(self.moves):
            return "rest" if followers else "wins"
        return {0: "none", 1: "one"}.get(followers, "more")

    def _rearranged(self, span: range, before_shuffle: bool) -> str:
        moves, tops = self.moves[span.start : span.stop], self._tops[span.stop]
        last_change = {pile: move for move in moves for pile in move[1:] if isinstance(pile, int)}
        lowered = [pile for pile, move in last_change.items() if move.source == pile]
        if uncovered := [tops[pile - 1] for pile in lowered if tops[pile - 1]]:
            return say(_UNCOVERS[before_shuffle], cards=_named(uncovered))
        if lowered:
            numbers = listing(lowered, "and")
            piles = plural("pile {numbers}", "piles {numbers}", len(lowered), numbers=numbers)
            return say(_EMPTIES[before_shuffle], piles=piles)
        card, foundation, _ = moves[0]
        return say(_TAKES_OFF[before_shuffle], card=card, foundation=place_name(foundation))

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
        if not used:
            return say("turns up other cards")
        return say("turns up {cards}", cards=_named(used[:_CARDS_NAMED]))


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
        goals[index] = (
            index if is_to_foundation(move) else min(uncovering, landing if lands else horizon)
        )
        next_use[source], next_use[target] = (goals[index], False), (goals[index], True)
    return goals


def _named(cards: list[str]) -> str:
    names = [say("the {card}", card=card) for card in dict.fromkeys(cards) if card != UNSEEN]
    if unseen := cards.count(UNSEEN):
        names.append(plural("an unseen card", "{count} unseen cards", unseen))
    if len(names) > _CARDS_NAMED:
        names[_CARDS_NAMED - 1 :] = [
            plural("{count} other card", "{count} other cards", len(names) - _CARDS_NAMED + 1)
        ]
    return listing(names, "and")
