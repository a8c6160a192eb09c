"""A stretch of play that is judged as it is made: the retry of a mistake, or a puzzle."""

from __future__ import annotations

from dataclasses import dataclass

from crescent_cli.analysis.best_try import best_try
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzles import Judgement, Puzzle
from crescent_cli.analysis.steps import line_steps
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.session.adviser import Advice, Adviser
from crescent_cli.session.events import Declined, Hinted, TryJudged
from crescent_cli.session.timeline import Timeline


@dataclass(frozen=True)
class Challenge:
    at: int
    """The number of moves before it."""
    trap: Move
    """The move that is known to lead to a loss."""
    mistake: Move | None = None
    """In a retry, the trap, if it was the very next move."""
    puzzle: Puzzle | None = None

    def judge(self, timeline: Timeline, adviser: Adviser, wait: bool) -> TryJudged | None:
        if self.puzzle:
            found = self._judgement(self.puzzle, timeline, adviser, wait)
            return found and _judged(Advice(found.verdict, (), found.reason), found.solved)
        advice = adviser.advice(timeline.position(len(timeline.moves)), wait)
        return advice and _judged(advice, self._is_past_the_trap(timeline))

    def puzzle_hint(self, timeline: Timeline, adviser: Adviser, wait: bool) -> Hinted | None:
        assert self.puzzle
        found = self._judgement(self.puzzle, timeline, adviser, wait)
        if found is None:
            return None
        position = timeline.position(len(timeline.moves))
        line: tuple[Move, ...] = (found.next_move,) if found.next_move else ()
        made = tuple(timeline.moves[self.at :])
        if line and self.puzzle.solution[: len(made) + 1] == made + line:
            line = self.puzzle.solution[len(made) :]
        return hinted(position, Advice(found.verdict, line, found.reason))

    def _judgement(
        self, puzzle: Puzzle, timeline: Timeline, adviser: Adviser, wait: bool
    ) -> Judgement | None:
        moves, limits = tuple(timeline.moves[self.at :]), adviser.budget.keywords
        return adviser.background.result(
            ("try", moves), lambda stop: puzzle.judge(moves, stop=stop, **limits), wait
        )

    def _is_past_the_trap(self, timeline: Timeline) -> bool:
        """Has it been played, or put out of reach by a move that cannot be undone?"""
        position, is_committed = timeline.position(self.at), False
        for move in timeline.moves[self.at :]:
            if move == self.trap:
                return True
            is_committed |= not position.is_reversible(move)
            position.play(move)
        return not position.cards_left or (is_committed and self.trap not in position.legal_moves())


def retry_of(found: PostMortem) -> Challenge | Declined:
    won, lost = found.last_winnable, found.first_unwinnable
    if lost == 0:
        return Declined("lost-from-start")
    if won == len(found.moves):
        return Declined("no-mistake")
    if won is None or lost is None:
        return Declined("mistake-unknown")
    return Challenge(won, found.moves[lost - 1], found.losing_move)


def hinted(position: Position, advice: Advice) -> Hinted:
    if advice.line:
        return Hinted(advice, purpose=line_steps(position, advice.line)[0].purpose)
    return Hinted(advice, best_try=best_try(position))


def _judged(advice: Advice, is_done: bool) -> TryJudged:
    if advice.verdict == "winnable":
        return TryJudged("solved" if is_done else "open")
    return (
        TryJudged("failed", advice.reason)
        if advice.verdict == "unwinnable"
        else TryJudged("unknown")
    )
