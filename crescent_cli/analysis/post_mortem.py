"""`post_mortem`: the move that lost a game, why it lost, and what would have won."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from threading import Event

from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.lessons import Lesson, Suspect, lesson_of, suspect_of
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.steps import LineStep, line_steps
from crescent_cli.formats.game import Game
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.game.shows import bare
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Limit, Reason

_GLANCE = 64  # the parts of the budget, one of which asks whether a shuffle has become safe


@dataclass(frozen=True, kw_only=True)
class PostMortem:
    """What is proved about a game's positions, each known by the number of moves before it.

    Positions up to `last_winnable` can be won, those from `first_unwinnable` on cannot, and any
    between them are unknown. Either is None where there is no such position.
    """

    last_winnable: int | None
    first_unwinnable: int | None
    winning_line: tuple[Move, ...] = field(repr=False)
    """Moves that win from `last_winnable`: the lesson's line, or else the one that `hint` gives."""
    moves: tuple[Move, ...] = field(repr=False)
    """The moves that were played."""
    limit: Limit | None = None
    """What ended the last search that decided nothing, if any position is left unknown."""
    reason: Reason | None = field(default=None, repr=False)
    """Why the position `first_unwinnable` is lost."""
    steps: tuple[LineStep, ...] = field(default=(), repr=False)
    """The winning line, in steps with their purpose."""
    before_shuffle: tuple[LineStep, ...] = field(default=(), repr=False)
    """If a shuffle lost the game, the first of those steps, up to where one is known to be safe."""
    lesson: Lesson | None = field(default=None, repr=False)
    """What there is to learn from `losing_move`, if one is named."""
    suspect: Suspect | None = field(default=None, repr=False)
    """If unknown positions lie between the two, the move that most likely lost, with a lesson."""

    @property
    def better_move(self) -> Move | None:
        """A move that wins from `last_winnable`."""
        return self.winning_line[0] if self.winning_line else None

    @property
    def losing_move(self) -> Move | None:
        """Move number `first_unwinnable`, if the game was winnable just before it."""
        if self.last_winnable is None or self.first_unwinnable != self.last_winnable + 1:
            return None
        return self.moves[self.last_winnable]

    def verdict_at(self, at: int) -> str:
        """`winnable`, `unwinnable` or `unknown`, for the position after `at` moves."""
        if not 0 <= at <= len(self.moves):
            raise IndexError(f"no position {at}: the last is {len(self.moves)}")
        if self.last_winnable is not None and at <= self.last_winnable:
            return "winnable"
        if self.first_unwinnable is not None and at >= self.first_unwinnable:
            return "unwinnable"
        return "unknown"

    def to_json(self) -> dict[str, object]:
        return {
            "last_winnable": self.last_winnable,
            "first_unwinnable": self.first_unwinnable,
            "better_move": self.better_move and str(self.better_move),
            "losing_move": self.losing_move and str(self.losing_move),
            "reason": self.reason and self.reason.to_json(),
            "lesson": self.lesson and self.lesson.to_json(),
            "suspect": self.suspect and self.suspect.to_json(),
            "winning_line": [str(move) for move in self.winning_line],
            "steps": [step.to_json() for step in self.steps],
            "before_shuffle": [str(move) for step in self.before_shuffle for move in step.moves],
        }


def post_mortem(
    start: Position,
    moves: Iterable[Move | str],
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> PostMortem:
    """Finds how long a game stayed winnable. The limits are `solve`'s, for each position.

    This is hindsight, so it raises `BadDealError` if a card of a followed game was never seen.
    """
    if start.sight != "all":
        whole = Game(start, moves).replace(sight="all")
        start, moves = whole.start, whole.moves
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    return concluded(Bisection(start, map(bare, moves), searcher))


def concluded(bisection: Bisection) -> PostMortem:
    searcher = bisection.searcher
    bisection.run()
    won, lost, line = bisection.last_winnable, bisection.first_unwinnable, bisection.line
    steps: tuple[LineStep, ...] = ()
    needed, lesson, suspect = 0, None, None
    if won is not None and line:
        position = bisection.position(won)
        line = steady_solution(position, searcher).moves or line
        if lost == won + 1:
            lesson = lesson_of(position, bisection.moves[won], line, searcher)
            line = lesson.winning_line
        elif lost is not None:
            # Wins are far easier to find than proofs, so the first unknown position is mostly lost.
            suspect = suspect_of(position, won + 1, bisection.moves[won], line)
        steps = line_steps(position, line)
        if lesson and bisection.moves[won] == SHUFFLE:
            needed = _steps_until_safe(position, steps, searcher)
    return PostMortem(
        last_winnable=won,
        first_unwinnable=lost,
        winning_line=line,
        moves=tuple(bisection.moves),
        limit=bisection.limit,
        reason=None if lost is None else why_lost(bisection.position(lost), searcher),
        steps=steps,
        before_shuffle=steps[:needed],
        lesson=lesson,
        suspect=suspect,
    )


def _steps_until_safe(position: Position, steps: tuple[LineStep, ...], searcher: Searcher) -> int:
    """A win may put its shuffle off for much longer than it must."""
    for made, step in enumerate(steps):
        if SHUFFLE in step.moves:
            return made
        if made and searcher.search(after(position, [SHUFFLE]), _GLANCE, shorten=False).moves:
            return made
        position = after(position, step.moves)
    return len(steps)
