"""The solver at a player's side: background jobs over what one `Searcher` knows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple, TypeVar

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.lessons import Lesson
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.move_verdicts import MoveVerdict, verdicts_given
from crescent_cli.analysis.post_mortem import PostMortem, concluded
from crescent_cli.analysis.review import Review, reviewed
from crescent_cli.formats.game import Game
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, position_from, view_of
from crescent_cli.session.background import Background, heeding
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.hints import steady_hint, steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Reason, Solution, solution_for

_Result = TypeVar("_Result")


class Slip(NamedTuple):
    moves: tuple[Move, ...]
    """The game up to where it is known to be lost."""
    lesson: Lesson | None
    """That of the last of them, if it is proved to be the one that lost."""


def hint(position: Position, searcher: Searcher) -> Solution:
    """A game goes on, even if the solver has no room to start."""
    try:
        return steady_hint(position, searcher)
    except MemoryError:
        return searcher.known.about(position) or solution_for(position, "unknown", limit="memory")


def _as_seen(position: Position) -> Position:
    """Without the true cards that a game dealt here keeps to itself."""
    return position_from(view_of(position))


class Adviser:
    """Each question gives None while it is being searched, unless told to `wait`.

    A job only reads what is known. Its result is learnt in the thread that asked, so nothing is
    learnt from a job that was called off. Under a sight nothing is learnt at all: advice is then
    to depend on the seen cards alone, and not on what was asked before.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.background = Background()
        self._searcher = Searcher(budget)
        self._advised: dict[str, Advice] = {}
        self._lost: set[str] = set()
        """Under a sight: the advice that was found, and the positions in which the game is lost."""

    def _result(
        self, key: Hashable, job: Callable[[Searcher], _Result], wait: bool
    ) -> _Result | None:
        """What any job gives, done with the adviser's searcher. `key` tells it from others."""
        searcher = self._searcher
        return self.background.result(
            key, lambda stop: job(searcher.for_job(stop, heeding(stop))), wait
        )

    def known(self, position: Position) -> Advice | None:
        """What needs no search. A loss may still lack its reason."""
        if position.sight != "all":
            advice = self._advised.get(position.key())
            is_lost = advice and position.key() in self._lost
            return (
                advice._replace(verdict="unwinnable", chance=0.0) if advice and is_lost else advice
            )
        solution = self._searcher.known.about(position)
        return Advice.of(position, solution) if solution else None

    def advice(self, position: Position, wait: bool) -> Advice | None:
        if position.sight != "all":
            return self.known(position) or self._advice_by_sight(_as_seen(position), wait)
        known, position = self.known(position), position.copy()
        if known and (known.reason or known.verdict != "unwinnable"):
            return known
        key = "advice", position.key(), known and known.verdict
        found = self._result(key, lambda searcher: hint(position, searcher), wait)
        if found is None:
            return None
        self._searcher.known.learn(position, found)
        return self.known(position)

    def _advice_by_sight(self, seen: Position, wait: bool) -> Advice | None:
        found = self._afresh(("advice", seen.key()), partial(hint, seen), wait)
        if found is not None:
            self._advised[seen.key()] = Advice.of(seen, found)
        return self.known(seen)

    def _afresh(
        self, key: Hashable, job: Callable[[Searcher], _Result], wait: bool
    ) -> _Result | None:
        """As `_result`, with a searcher that knows nothing."""
        return self.background.result(
            key, lambda stop: job(Searcher(self.budget).for_job(stop, heeding(stop))), wait
        )

    def fair_review(self, game: Game, wait: bool) -> Review | None:
        key = "fair review", game.start.key(), game.moves, game.position().key()
        return self._afresh(key, partial(reviewed, game), wait)

    def hindsight(self, face_up: Game, wait: bool) -> PostMortem | None:
        start, moves = face_up.start, face_up.moves
        key = "hindsight", start.key(), moves
        return self._afresh(key, lambda each: concluded(Bisection(start, moves, each)), wait)

    def verdicts(self, position: Position, wait: bool) -> tuple[MoveVerdict, ...] | None:
        if position.sight != "all":
            seen = _as_seen(position)
            return self._afresh(
                ("verdicts", seen.key()),
                lambda searcher: verdicts_given(seen, steady_hint(seen, searcher), searcher),
                wait,
            )
        known, position = self.known(position), position.copy()

        def judge(searcher: Searcher) -> tuple[MoveVerdict, ...]:
            found = searcher.known.about(position) or steady_solution(position, searcher)
            return verdicts_given(position, found, searcher)

        verdicts = self._result(("verdicts", position.key(), known and known.verdict), judge, wait)
        for move, verdict, line in verdicts or ():
            end = after(position, [move])
            if verdict == "unwinnable":
                self.learn_loss(end)
            for start, rest in ((position, line), (end, line[1:])):
                if not ((known := self.known(start)) and known.line):
                    self.learn_line(start, rest)
        return verdicts

    def review(self, timeline: Timeline, wait: bool) -> PostMortem | None:
        start, moves, searcher = timeline.position(0), tuple(timeline.moves), self._searcher

        def go_over(stop: Event) -> PostMortem:
            # Merely replaying a very long game takes seconds, and `stop` ends only the searches.
            played = map(heeding(stop), moves)
            return concluded(Bisection(start, played, searcher.for_job(stop, heeding(stop))))

        found = self.background.result(("review", start.key(), moves), go_over, wait)
        if found and found.last_winnable is not None and found.winning_line:
            searcher.known.forget_lines()  # hints are to follow the line that the review shows
            self.learn_line(timeline.position(found.last_winnable), found.winning_line)
        if found and found.first_unwinnable is not None:
            self.learn_loss(timeline.position(found.first_unwinnable), found.reason)
            self.learn_loss(timeline.position(len(moves)))
        return found

    def slip(self, timeline: Timeline, since: int, wait: bool) -> Slip | None:
        """Where a lost game was lost. Only the moves after the first `since` can be to blame."""
        start, moves = timeline.position(since), tuple(timeline.moves)
        known = self.known(start)

        def find(searcher: Searcher) -> Slip:
            bisection = Bisection(start, moves[since:], searcher)
            if known:
                bisection.know_start(known.verdict, known.line)
            found = concluded(bisection)
            lost = len(moves) if found.first_unwinnable is None else since + found.first_unwinnable
            return Slip(moves[:lost], found.lesson)

        return self._result(("slip", start.key(), moves), find, wait)

    def moved(self, before: Position, after: Position) -> None:
        """No move leads out of a lost position, and that needs no search."""
        advice = self.known(before)
        if advice and advice.verdict == "unwinnable" and before.sight == "all":
            self.learn_loss(after)

    def forget(self) -> None:
        self.background.forget()
        self._searcher, self._advised, self._lost = Searcher(self.budget), {}, set()

    def learn_loss(self, position: Position, reason: Reason | None = None) -> None:
        if position.sight == "all":
            lost = solution_for(position, "unwinnable", reason=reason)
            self._searcher.known.learn(position, lost)
        else:
            self._lost.add(position.key())

    def learn_line(self, start: Position, line: Sequence[Move]) -> None:
        """Hints are to follow this win, which the engine has replayed."""
        if line:
            self._searcher.known.learn(start, solution_for(start, "winnable", line))
