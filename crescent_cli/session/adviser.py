"""The solver at a player's side: it searches in the background and remembers what it found."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from crescent_cli.analysis.move_verdicts import MoveVerdict, judge_moves
from crescent_cli.analysis.post_mortem import PostMortem, post_mortem
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.session.background import Background, heeding
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.reasons import explain
from crescent_cli.solver.hints import hint
from crescent_cli.solver.solution import Reason


class Advice(NamedTuple):
    verdict: str
    line: tuple[Move, ...] = ()
    reason: Reason | None = None

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None


class Adviser:
    """Each question gives None while it is being searched, unless told to `wait`.

    A win is remembered for every position on its line. So hints that are followed come at once,
    and stay on one line instead of going round in circles.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.background = Background()
        self._known: dict[str, Advice] = {}

    def known(self, position: Position) -> Advice | None:
        """What needs no search. A loss may still lack its reason."""
        return Advice("winnable") if not position.cards_left else self._known.get(position.key())

    def advice(self, position: Position, wait: bool) -> Advice | None:
        known, key, position = self.known(position), position.key(), position.copy()
        if known and (known.reason or known.verdict != "unwinnable"):
            return known

        def find_out(stop: Event) -> Advice:
            if known:
                return known._replace(reason=explain(position, self.budget, stop))
            try:
                found = hint(position, stop=stop, **self.budget.keywords)
            except MemoryError:
                return Advice("unknown")
            return Advice(found.verdict, found.moves, found.reason)

        advice = self.background.result(("advice", key, known), find_out, wait)
        if advice is None:
            return None
        self._learn_line(position, advice.line)
        if not advice.line:
            self._known[key] = advice
        return self._known[key]

    def verdicts(self, position: Position, wait: bool) -> tuple[MoveVerdict, ...] | None:
        position = position.copy()
        verdicts = self.background.result(
            ("verdicts", position.key()),
            lambda stop: judge_moves(position, stop=stop, **self.budget.keywords),
            wait,
        )
        for move, verdict, line in verdicts or ():
            after = position.copy()
            after.play(move)
            if verdict == "unwinnable":
                self._learn_loss(after)
            for start, rest in ((position, line), (after, line[1:])):
                if not (self.known(start) or Advice("unknown")).line:
                    self._learn_line(start, rest)
        return verdicts

    def review(self, timeline: Timeline, wait: bool) -> PostMortem | None:
        start, moves = timeline.position(0), tuple(timeline.moves)

        def go_over(stop: Event) -> PostMortem:
            # Merely replaying a very long game takes seconds, and `stop` ends only the searches.
            played, limits = map(heeding(stop), moves), self.budget.keywords
            return post_mortem(start, played, progress=heeding(stop), stop=stop, **limits)

        found = self.background.result(("review", start.key(), moves), go_over, wait)
        if found and found.last_winnable is not None and found.winning_line:
            # Hints are to follow the line that the review shows, and no other is to cross it.
            self._known = {key: advice for key, advice in self._known.items() if not advice.line}
            self._learn_line(timeline.position(found.last_winnable), found.winning_line)
        if found and found.first_unwinnable is not None:
            self._learn_loss(timeline.position(found.first_unwinnable), found.reason)
            self._learn_loss(timeline.position(len(moves)))
        return found

    def moved(self, before: Position, after: Position) -> None:
        """No move leads out of a lost position, and that needs no search."""
        advice = self.known(before)
        if advice and advice.verdict == "unwinnable":
            self._learn_loss(after)

    def forget(self) -> None:
        self.background.forget()
        self._known.clear()

    def _learn_loss(self, position: Position, reason: Reason | None = None) -> None:
        known = self.known(position)
        if not (known and known.reason):
            self._known[position.key()] = Advice("unwinnable", reason=reason)

    def _learn_line(self, start: Position, line: Sequence[Move]) -> None:
        position = start.copy()
        for played, move in enumerate(line):
            known = self.known(position)
            # With the shorter line kept, each hint leaves fewer moves to win than the last.
            if not (known and 0 < len(known.line) <= len(line) - played):
                self._known[position.key()] = Advice("winnable", tuple(line[played:]))
            position.play(move)
