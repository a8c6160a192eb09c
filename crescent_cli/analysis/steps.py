"""A line of play in steps, each with what it does in the next few moves.

A move between piles is made for a later move: the one that uses the card that it uncovered, or that
lands on it. Following these links leads to its *end*, a card played to a foundation or a shuffle.
Neighbouring moves with one end are a step, or several if they are many. A step names that end only
if it comes soon, and else says what the step itself does to the board.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import PILES, SHUFFLE, Move, Place, is_to_foundation
from crescent_cli.game.position import Position, position_from, view_of
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.words import capitalised, listing, place_name

_CARDS_NAMED = 3
_SOON = 5  # the moves, from a step's first, within which its goal is reached
# By what a step does for a card, and by what then happens.
_BUILDING = {
    ("puts", "none"): phrase("puts the {card} on {foundation}"),
    ("puts", "uncovers"): phrase("puts the {card} on {foundation}, and uncovers {beneath}"),
    ("puts", "empties"): phrase("puts the {card} on {foundation}, and empties pile {pile}"),
    ("puts", "one"): phrase("puts the {card} on {foundation}, and the {next} follows"),
    ("puts", "more"): phrase("puts the {card} on {foundation}, and {count} more cards follow"),
    ("puts", "wins"): phrase("puts the {card} on {foundation}, and wins"),
    ("puts", "rest"): phrase("puts the {card} on {foundation}, and the rest follow to win"),
    ("frees", "none"): phrase("frees the {card} for {foundation}"),
    ("frees", "one"): phrase("frees the {card} for {foundation}, and the {next} follows"),
    ("frees", "more"): phrase("frees the {card} for {foundation}, and {count} more cards follow"),
    ("frees", "wins"): phrase("frees the {card} for {foundation}, and wins"),
    ("frees", "rest"): phrase("frees the {card} for {foundation}, and the rest follow to win"),
}
# Each as it stands, and as it is said when a shuffle comes soon.
_UNCOVERS = phrase("uncovers {cards}"), phrase("uncovers {cards} before the shuffle")
_EMPTIES = phrase("empties {piles}"), phrase("empties {piles} before the shuffle")
_TAKES_OFF = (
    phrase("takes the {card} off {foundation}"),
    phrase("takes the {card} off {foundation} before the shuffle"),
)


class Goal(NamedTuple):
    """A purpose as data: the manual lists the kinds."""

    kind: str
    card: str | None = None


class _Purpose(str):
    """The words carry their goal, since a `LineStep` was released as a pair."""

    goal: Goal


def _purpose(text: str, kind: str, card: str | None = None) -> _Purpose:
    purpose = _Purpose(text)
    purpose.goal = Goal(kind, card)
    return purpose


class LineStep(NamedTuple):
    """Moves that belong together, and a phrase such as "frees the 5D for the down foundation"."""

    moves: tuple[Move, ...]
    purpose: str

    @property
    def goal(self) -> Goal:
        """The purpose as data."""
        return self.purpose.goal if isinstance(self.purpose, _Purpose) else Goal("other")

    @property
    def heading(self) -> str:
        """The purpose, with a capital."""
        return capitalised(self.purpose)

    def to_json(self) -> dict[str, object]:
        moves = [str(move) for move in self.moves]
        return {"moves": moves, "purpose": str(self.purpose), "goal": self.goal._asdict()}


def line_steps(position: Position, moves: Iterable[Move | str]) -> tuple[LineStep, ...]:
    """Groups moves played from the position into steps. Raises a `MoveError` at a faulty one."""
    line = _Line(position, moves)
    return tuple(map(line.step, line.spans()))


def plan_steps(
    position: Position, plan: Sequence[Move], foreseen: Sequence[Move]
) -> tuple[LineStep, ...]:
    """The steps of a plan, which the moves that are foreseen after it may give a purpose."""
    seen = position_from(view_of(position))  # so that no card that comes into sight is named
    line = _Line(seen, foreseen[: len(plan) + _SOON])
    spans = (range(span.start, min(span.stop, len(plan))) for span in line.spans())
    return tuple(line.step(span) for span in spans if span)


class _Line:
    def __init__(self, start: Position, moves: Iterable[Move | str]) -> None:
        position = start.copy()
        self._moves: list[Move] = []
        self._tops = [position.playable]  # before each move, and after the last
        for move in moves:
            self._moves.append(position.play(move))
            self._tops.append(position.playable)
        self._wins = not position.cards_left
        self._ends = _ends(self._moves)

    def spans(self) -> list[range]:
        """Cards that follow another to the foundations, with no more ado, join its step."""
        spans: list[range] = []
        for _, group in groupby(range(len(self._moves)), self._ends.__getitem__):
            first, *others = group
            last = first + len(others)
            if first and all(map(is_to_foundation, self._moves[first - 1 : first + 1])):
                spans[-1] = range(spans[-1].start, last + 1)
            elif self._moves[last].is_shuffle:
                spans += [*self._in_parts(first, last), range(last, last + 1)]
            else:
                spans += self._in_parts(first, last + 1)
        return spans

    def _in_parts(self, start: int, stop: int) -> list[range]:
        """Each of a few moves, cut where the line turns to another pile if it can be."""
        parts: list[range] = []
        while stop - start > _SOON:
            cuts = range(stop - _SOON, stop - 1)
            turns = (at for at in cuts if self._moves[at].source != self._moves[at - 1].source)
            parts.insert(0, range(next(turns, cuts.start), stop))
            stop = parts[0].start
        return [range(start, stop), *parts] if stop > start else parts

    def step(self, span: range) -> LineStep:
        moves = tuple(self._moves[span.start : span.stop])
        if moves[0].is_shuffle:
            return LineStep(moves, self._turned_up(span))
        return LineStep(moves, self._built(span) or self._used(span) or self._left(span))

    def _top(self, at: int, pile: Place) -> str:
        return self._tops[at][int(pile) - 1]

    def _built(self, span: range) -> _Purpose | None:
        """If the step plays a card to a foundation, or frees one that goes there soon."""
        end = self._ends[span.start]
        if end >= min(span.start + _SOON, len(self._moves)) or self._moves[end].is_shuffle:
            return None
        card, pile, foundation = self._moves[end]
        is_freed = self._top(span.start, pile) != card
        if end not in span and not (is_freed and self._top(span.stop, pile) == card):
            return None
        followers = [*takewhile(is_to_foundation, self._moves[end + 1 :])] * (end in span)
        sequel = {0: "none", 1: "one"}.get(len(followers), "more")
        if self._wins and end in span and end + 1 + len(followers) == len(self._moves):
            sequel = "rest" if followers else "wins"
        beneath = self._top(end + 1, pile)
        if sequel == "none" and end == span.start:
            sequel = "uncovers" if beneath else "empties"
        text = say(
            _BUILDING["frees" if is_freed else "puts", sequel],
            card=card,
            foundation=place_name(foundation),
            pile=pile,
            beneath=beneath and _named([beneath]),
            next=followers and followers[0].card,
            count=len(followers),
        )
        return _purpose(text, "foundation", card)

    def _used(self, span: range) -> _Purpose | None:
        """If a move that comes soon takes a card that the step uncovered, or lands on its work."""
        lowered, changed = self._lowered(span), self._last_changes(span)
        last = self._moves[span.stop - 1]
        for move, untouched in self._moves_soon(span):
            if move.source in lowered and move.source in untouched:
                if move[1:] == last[1:] and move.card in NEIGHBOURS[last.card]:
                    text = say(
                        "moves part of a run from pile {source} to pile {target}",
                        source=last.source,
                        target=last.target,
                    )
                    return _purpose(text, "run", last.card)
                text = say("uncovers the {card}, so that it can move", card=move.card)
                return _purpose(text, "uncover", move.card)
            if move.target in changed and move.target in untouched:
                if not (base := self._top(span.stop, move.target)):
                    text = say(
                        "empties pile {pile} for the {card}", pile=move.target, card=move.card
                    )
                    return _purpose(text, "empty")
                if move.target in lowered:
                    text = say(
                        "uncovers the {base} as a place for the {card}", base=base, card=move.card
                    )
                    return _purpose(text, "uncover", base)
                text = say("makes a place for the {card}", card=move.card)
                return _purpose(text, "place", move.card)
        return None

    def _left(self, span: range) -> _Purpose:
        """What the step leaves on the board."""
        before_shuffle = SHUFFLE in self._soon_after(span)
        lowered = self._lowered(span)
        if uncovered := [card for pile in lowered if (card := self._top(span.stop, pile))]:
            text = say(_UNCOVERS[before_shuffle], cards=_named(uncovered))
            return _purpose(text, "uncover", min(uncovered, key=lambda card: card == UNSEEN))
        if lowered:
            numbers = listing(lowered, "and")
            piles = plural("pile {numbers}", "piles {numbers}", len(lowered), numbers=numbers)
            return _purpose(say(_EMPTIES[before_shuffle], piles=piles), "empty")
        card, foundation, _ = next(m for m in self._moves[span.start :] if m.source not in PILES)
        text = say(_TAKES_OFF[before_shuffle], card=card, foundation=place_name(foundation))
        return _purpose(text, "take-off", card)

    def _turned_up(self, span: range) -> _Purpose:
        """Names the cards that the shuffle brings up and that the line soon moves."""
        used = [
            move.card
            for move, untouched in self._moves_soon(span)
            if move.source in untouched and move.card != self._top(span.start, move.source)
        ]
        if self._tops[span.start] == self._tops[span.stop] and UNSEEN not in self._tops[span.stop]:
            return _purpose(say("changes no top card"), "shuffle")
        if not used:
            return _purpose(say("turns up other cards"), "shuffle")
        text = say("turns up {cards}", cards=_named(used[:_CARDS_NAMED]))
        return _purpose(text, "shuffle", used[0])

    def _soon_after(self, span: range) -> list[Move]:
        return self._moves[span.stop : max(span.start + _SOON, span.stop + 1)]

    def _moves_soon(self, span: range) -> Iterator[tuple[Move, set[Place]]]:
        """Those after the step and before a shuffle, each with the piles still as it left them."""
        untouched: set[Place] = set(PILES)
        for move in self._soon_after(span):
            if move.is_shuffle:
                return
            yield move, untouched
            untouched = untouched - set(move[1:])

    def _last_changes(self, span: range) -> dict[Place, Move]:
        moves = self._moves[span.start : span.stop]
        return {pile: move for move in moves for pile in move[1:] if pile in PILES}

    def _lowered(self, span: range) -> list[Place]:
        return [pile for pile, move in self._last_changes(span).items() if move.source == pile]


def _ends(moves: Sequence[Move]) -> list[int]:
    """For each move, the index of its end; the line's length where it has none."""
    ends = [len(moves)] * len(moves)
    horizon = len(moves)
    # By pile or foundation: the end of the next move to use it, and whether that lands on it.
    next_use: dict[object, tuple[int, bool]] = {}
    for index, move in reversed(list(enumerate(moves))):
        if move.is_shuffle:
            ends[index] = horizon = index
            next_use.clear()
            continue
        source, target = (place if place in PILES else (place, move.card[1]) for place in move[1:])
        uncovering, _ = next_use.get(source, (horizon, False))
        landing, lands = next_use.get(target, (horizon, False))
        ends[index] = (
            index if is_to_foundation(move) else min(uncovering, landing if lands else horizon)
        )
        next_use[source], next_use[target] = (ends[index], False), (ends[index], True)
    return ends


def _named(cards: list[str]) -> str:
    names = [say("the {card}", card=card) for card in dict.fromkeys(cards) if card != UNSEEN]
    if unseen := cards.count(UNSEEN):
        names.append(plural("an unseen card", "{count} unseen cards", unseen))
    if len(names) > _CARDS_NAMED:
        names[_CARDS_NAMED - 1 :] = [
            plural("{count} other card", "{count} other cards", len(names) - _CARDS_NAMED + 1)
        ]
    return listing(names, "and")
