"""A hint in full, and what `solve` and `hint` answer as JSON: the same for every front."""

from __future__ import annotations

from itertools import takewhile
from typing import NamedTuple

from crescent_cli.analysis.best_try import best_try
from crescent_cli.analysis.move_verdicts import MoveVerdict, verdicts_given
from crescent_cli.analysis.steps import LineStep, line_steps, plan_steps
from crescent_cli.formats.game import Game
from crescent_cli.game.moves import Move, is_to_foundation
from crescent_cli.game.position import Position, view_of
from crescent_cli.solver.hints import steady_hint
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Reason, Solution, Verdict, solution_for
from crescent_cli.solver.unseen.advising import outlook_of


class Advice(NamedTuple):
    """What to play. What only some fronts show is worked out from `position` when they ask."""

    verdict: Verdict
    line: tuple[Move, ...]
    position: Position
    reason: Reason | None = None
    options: tuple[MoveVerdict, ...] | None = None
    """The verdict on each legal move, best first, if that was asked for."""
    plan: tuple[Move, ...] = ()
    chance: float | None = None
    """Under a sight, as in a `Solution`; else None."""
    foreseen: tuple[Move, ...] = ()

    @classmethod
    def of(
        cls, position: Position, solution: Solution, options: tuple[MoveVerdict, ...] | None = None
    ) -> Advice:
        found = solution.verdict, solution.moves, position.copy(), solution.reason, options
        return cls(*found, solution.plan, solution.chance, getattr(solution, "foreseen", ()))

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None

    @property
    def steps(self) -> tuple[LineStep, ...]:
        return line_steps(self.position, self.line)

    @property
    def purpose(self) -> str | None:
        """What `move` is for, or under a sight the plan."""
        return self._purpose(self.steps)

    def _purpose(self, steps: tuple[LineStep, ...]) -> str | None:
        chosen = steps[:1] if self.chance is None else self._plan_steps[-1:]
        return next((str(step.purpose) for step in chosen), None)

    @property
    def follow_up(self) -> tuple[Move, ...]:
        """The moves between piles that must follow `move` for its purpose to hold."""
        first = self.steps[0].moves if self.line else ()
        return tuple(takewhile(lambda move: not is_to_foundation(move), first))[1:]

    @property
    def _plan_steps(self) -> tuple[LineStep, ...]:
        return plan_steps(self.position, self.plan, self.foreseen or self.plan)

    @property
    def best_try(self) -> Move | None:
        """The most promising move, where no win is known; under a sight, the plan's first."""
        if self.chance is not None:
            return next(iter(self.plan), None)
        if self.line:
            return None
        return self.options[0].move if self.options else best_try(self.position)

    def to_json(self) -> dict[str, object]:
        promising, steps = self.best_try, self.steps
        options = {} if self.options is None else {"options": [o.to_json() for o in self.options]}
        return {
            "move": self.move and str(self.move),
            "purpose": self._purpose(steps),
            "best_try": promising and str(promising),
            "verdict": self.verdict,
            "moves": [str(move) for move in self.line],
            "reason": self.reason and self.reason.to_json(),
            "steps": [step.to_json() for step in steps or self._plan_steps],
            **options,
        }


def advise(position: Position, searcher: Searcher, all_moves: bool) -> tuple[Advice, Solution]:
    """The hint, and the solution behind it, which says what the searches cost."""
    solution = steady_hint(position, searcher)
    options = verdicts_given(position, solution, searcher) if all_moves else None
    if options and options[0].line and not solution.moves:  # a move's own search found a win
        solution = solution_for(position, "winnable", options[0].line)
        if position.sight != "all":
            solution = outlook_of(view_of(position), searcher, solution)
    return Advice.of(position, solution, options), searcher.total(solution)


def answer_json(
    game: Game, position: Position, solution: Solution, advice: Advice | None = None
) -> dict[str, object]:
    """What `crescent solve --format json` prints, or with the advice, `crescent hint`.

    `position` is the game's last, which costs as much to find again as a short search.
    """
    answer = {**solution.to_json(), "playable": position.playable, "overrides": [*game.overrides]}
    if advice:
        return {**advice.to_json(), **answer}
    return {**answer, "steps": [step.to_json() for step in line_steps(position, solution.moves)]}
