"""A game judged by what its player had seen, with luck counted apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.habits import broken_habit
from crescent_cli.analysis.lessons import Lesson, lesson_of
from crescent_cli.analysis.lessons.seen_traps import seen_trap
from crescent_cli.analysis.traps import OTHER
from crescent_cli.formats.game import Game
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, unseen_count, view_of
from crescent_cli.game.view import View
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.unseen.advising import chance_with, estimate, plan_along, unsolved_chance

# The most for each position, so that a game takes a few seconds.
_EFFORT, _SOLVING_EFFORT = 3200, 200_000
_DIGITS = 3
_COSTLY, _MOST_COSTLY = 0.05, 5


class _Judged(NamedTuple):
    chance: float
    cost: float = 0.0
    better: tuple[Move, ...] | None = None
    lesson: Lesson | None = None


class ReviewedMove(NamedTuple):
    number: int
    move: Move
    chance: float
    """Before the move."""
    cost: float
    """The chance that it gave away, by what had been seen."""
    luck: float
    """The rest of the change: the cards that came into sight, and the noise of the estimates."""
    better: tuple[Move, ...] | None
    """The plan that was advised, if the move cost anything."""
    trap: str | None = None
    """The trap that a costly move is proved to fall into."""
    harm: str | None = None
    """What it destroyed then, naming only cards that had been seen."""
    habit: str | None = None
    """With no trap, the habit that a costly move breaks and the better plan keeps."""

    @property
    def topic(self) -> str | None:
        """Its entry in the strategy guide."""
        return self.trap or self.habit

    def to_json(self) -> dict[str, object]:
        better = self.better and [str(move) for move in self.better]
        return {**self._asdict(), "move": str(self.move), "better": better}


@dataclass(frozen=True, repr=False)
class Review:
    """`start + luck - cost == end`, each a chance of winning from 0 to 1."""

    moves: tuple[ReviewedMove, ...]
    end: float

    @property
    def start(self) -> float:
        return self.moves[0].chance if self.moves else self.end

    @property
    def luck(self) -> float:
        return round(sum(move.luck for move in self.moves), _DIGITS)

    @property
    def cost(self) -> float:
        return round(sum(move.cost for move in self.moves), _DIGITS)

    @property
    def costly(self) -> tuple[ReviewedMove, ...]:
        """The five costliest of the moves that cost five points or more, in the order of play."""
        worst = sorted(self.moves, key=lambda move: -move.cost)[:_MOST_COSTLY]
        return tuple(sorted(move for move in worst if move.cost >= _COSTLY))

    def to_json(self) -> dict[str, object]:
        totals = {"start": self.start, "luck": self.luck, "cost": self.cost, "end": self.end}
        return {**totals, "moves": [move.to_json() for move in self.moves]}

    def __repr__(self) -> str:
        return f"<Review: {self.start:.0%}, luck {self.luck:+.0%}, cost {self.cost:.0%}>"


def reviewed(game: Game, searcher: Searcher) -> Review:
    """The game must have a sight."""
    position, moves = game.start, game.moves
    views = [view_of(position)]
    for move in moves:
        if not unseen_count(position):
            break
        position.play(move)
        views.append(view_of(position))
    blind = len(views) - 1
    adviser = searcher.with_effort(_EFFORT)
    judged = list(_blind(views[:blind], moves, adviser))
    if unseen_count(position):
        end = estimate(views[-1], adviser).chance or 0.0
    else:
        *solved, last = _solved(position, moves[blind:], searcher, adviser)
        judged, end = judged + solved, last.chance
    afterwards = [*(each.chance for each in judged[1:]), end]
    reviewed_moves = [
        ReviewedMove(number, move, chance, cost, round(after - chance + cost, _DIGITS), better)
        for number, (move, (chance, cost, better, _), after) in enumerate(
            zip(moves, judged, afterwards, strict=False), 1
        )
    ]
    for costly in Review(tuple(reviewed_moves), end).costly:
        at = costly.number - 1
        reviewed_moves[at] = _with_cause(costly, view_of(game.position(at)), judged[at].lesson)
    return Review(tuple(reviewed_moves), end)


def _with_cause(costly: ReviewedMove, view: View, lesson: Lesson | None) -> ReviewedMove:
    move = Move(*costly.move)
    if lesson and lesson.trap != OTHER:
        return costly._replace(trap=lesson.trap, harm=lesson.harm)
    if seen := seen_trap(view, move):
        trap, harm = seen
        return costly._replace(trap=trap, harm=harm)
    habit = broken_habit(view, move, costly.better or ())
    return costly._replace(habit=habit.id if habit else None)


def _blind(views: Sequence[View], moves: Sequence[Move], adviser: Searcher) -> Iterator[_Judged]:
    """Each move that was made while a card was unseen. To finish an advised plan costs nothing."""
    under_way: tuple[Move, ...] = ()
    for view, played in zip(views, moves, strict=False):
        move = Move(*played)  # without the cards that it shows
        hint = estimate(view, adviser)
        chance, cost = hint.chance or 0.0, 0.0
        plan = next((each for each in (under_way, hint.plan) if each[:1] == (move,)), ())
        if hint.plan and not plan:
            cost = round(chance - chance_with(view, move, hint, adviser), _DIGITS)
        under_way = plan[1:]
        yield _Judged(chance, cost, hint.plan if cost else None)


def _solved(
    start: Position, moves: Sequence[Move], searcher: Searcher, adviser: Searcher
) -> Iterator[_Judged]:
    """Each position from one in which every card has been seen, the last included."""
    face_up = start.copy(sight="all")
    plain = [Move(*move) for move in moves]
    bisection = Bisection(face_up, plain, searcher.with_effort(_SOLVING_EFFORT))
    bisection.run()
    won, lost = bisection.last_winnable, bisection.first_unwinnable

    def chance_at(at: int) -> float:
        if won is not None and at <= won:
            return 1.0
        if lost is not None and at >= lost:
            return 0.0
        return unsolved_chance(view_of(bisection.position(at)), adviser)

    for at in range(len(moves) + 1):
        if at == won and at < len(moves):
            position = bisection.position(at)
            line = steady_solution(position, bisection.searcher).moves or bisection.line
            lesson = None
            if lost == at + 1:
                lesson = lesson_of(position, plain[at], line, bisection.searcher)
                line = lesson.winning_line
            plan = plan_along(view_of(position), line)
            yield _Judged(1.0, round(1 - chance_at(at + 1), _DIGITS), plan, lesson)
        else:
            yield _Judged(chance_at(at))
