"""A stretch of play that is judged as it is made: the retry of a mistake, or a puzzle."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from crescent_cli.analysis.lessons import Lesson
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzle_tasks import is_past
from crescent_cli.analysis.puzzles import Puzzle, is_done
from crescent_cli.game.moves import Move
from crescent_cli.session.commands import NewPuzzle
from crescent_cli.session.events import Declined
from crescent_cli.session.timeline import Timeline


@dataclass
class Challenge:
    """It is solved by moves that do its task and leave the game winnable."""

    at: int
    """The number of moves before it."""
    trap: Move
    """The move that is known to lead to a loss."""
    win: tuple[Move, ...]
    """A line that wins from its start."""
    mistake: Move | None = None
    """In a retry, the trap, if it was the very next move."""
    lesson: Lesson | None = None
    """That of the trap, if it is the very next move."""
    puzzle: Puzzle | None = None
    series: NewPuzzle = field(default_factory=NewPuzzle)
    """What the player chose of a puzzle, which the next one keeps."""
    is_failing: bool = False
    """Is the try on the board known to lose?"""
    solved_at: int | None = None
    """The number of moves that solved it, for as long as those stay on the board."""

    @classmethod
    def of(cls, puzzle: Puzzle, chosen: NewPuzzle) -> Challenge:
        start = puzzle.game.move_count, puzzle.natural_move, puzzle.winning_line
        return cls(*start, lesson=puzzle.lesson, puzzle=puzzle, series=replace(chosen, seed=None))

    def is_done(self, timeline: Timeline) -> bool:
        made = timeline.moves[self.at :]
        if self.puzzle:
            return is_done(self.puzzle, made)
        return is_past(timeline.position(self.at), self.trap, made)


def retry_of(found: PostMortem) -> Challenge | Declined:
    won, lost = found.last_winnable, found.first_unwinnable
    if lost == 0:
        return Declined("lost-from-start")
    if won == len(found.moves):
        return Declined("no-mistake")
    if won is None or lost is None:
        return Declined("mistake-unknown")
    return Challenge(
        won, found.moves[lost - 1], found.winning_line, found.losing_move, found.lesson
    )
