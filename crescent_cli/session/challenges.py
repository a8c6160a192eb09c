"""A stretch of play that is judged as it is made: the retry of a mistake, or a puzzle."""

from __future__ import annotations

from dataclasses import dataclass

from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzles import Puzzle, does_the_same
from crescent_cli.game.moves import Move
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
    puzzle: Puzzle | None = None
    solved_at: int | None = None
    """The number of moves that solved it, for as long as those stay on the board."""

    @classmethod
    def of(cls, puzzle: Puzzle) -> Challenge:
        return cls(puzzle.game.move_count, puzzle.natural_move, puzzle.winning_line, puzzle=puzzle)

    def is_done(self, timeline: Timeline) -> bool:
        """Has the trap been played; or in a retry, put out of reach by a move that stays made?"""
        made = timeline.moves[self.at :]
        if self.puzzle:
            return any(does_the_same(move, self.trap) for move in made)
        position, is_committed = timeline.position(self.at), False
        for move in made:
            is_committed |= not position.is_reversible(move)
            position.play(move)
        return self.trap in made or (is_committed and self.trap not in position.legal_moves())


def retry_of(found: PostMortem) -> Challenge | Declined:
    won, lost = found.last_winnable, found.first_unwinnable
    if lost == 0:
        return Declined("lost-from-start")
    if won == len(found.moves):
        return Declined("no-mistake")
    if won is None or lost is None:
        return Declined("mistake-unknown")
    return Challenge(won, found.moves[lost - 1], found.winning_line, found.losing_move)
