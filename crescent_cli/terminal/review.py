"""A review as a terminal shows it: the chance through the game, the costliest move, the finding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.findings import chances_of, costliest, mark_of, review_findings
from crescent_cli.sentences import say
from crescent_cli.terminal.board import Board
from crescent_cli.terminal.post_mortem import WIDEST, board_at, finding_text
from crescent_cli.terminal.theme import BAD, BOLD, GOOD, QUIET, Glyphs, glyphs_for
from crescent_cli.words import counted, percent

if TYPE_CHECKING:
    from crescent_cli.analysis.review import Review, ReviewedMove
    from crescent_cli.formats.game import Game

_ROWS = 6
_WIDEST_STEP = 4  # cells for one position


@dataclass(frozen=True)
class ReviewView:
    """It ends with the finding, so that a short screen keeps that in sight."""

    review: Review
    game: Game

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        review, width = self.review, min(options.max_width, WIDEST)
        if worst := costliest(review.costly):
            yield costliest_board(worst, self.game)
            yield Text()
        if review.moves:
            yield from _plot(review, width, glyphs_for(options.encoding))
            yield Text()
        yield from finding_text(review_findings(review), width)


def costliest_board(worst: ReviewedMove, game: Game) -> Board:
    title = say("Before the costliest move, as the player saw it")
    return board_at(game.start, game.moves, worst.number - 1, title)


def column_of(number: int, positions: int, cells: int) -> int:
    """The first cell that stands for the position after so many moves."""
    return number * cells // positions


def by_column(chances: Sequence[float], cells: int) -> list[float]:
    """Each cell's chance: that of the last position that has begun by then."""
    return [chances[((cell + 1) * len(chances) - 1) // cells] for cell in range(cells)]


def _plot(review: Review, width: int, glyphs: Glyphs) -> RenderResult:
    chances = chances_of(review)
    labels = {_ROWS - 1: percent(1), 0: percent(0)}
    margin = len(labels[_ROWS - 1]) + 2
    cells = max(min(width - margin, _WIDEST_STEP * len(chances)), 1)
    steps = len(glyphs.levels) - 1
    # Any chance at all gets a sliver.
    heights = [max(round(x * _ROWS * steps), x > 0) for x in by_column(chances, cells)]
    title = say("The chance of winning, through {moves}", moves=counted(len(review.moves), "move"))
    yield Text(title, BOLD)
    for row in reversed(range(_ROWS)):
        bars = "".join(glyphs.levels[min(max(x - row * steps, 0), steps)] for x in heights)
        axis = f"{labels.get(row, ''):>{margin - 2}} {glyphs.rule}"
        yield Text.assemble((axis, QUIET), (bars.rstrip(), GOOD))
    yield from _marks(review, margin, cells)


def _marks(review: Review, margin: int, cells: int) -> RenderResult:
    """Under the plot: shuffles, and the costly moves with their numbers where there is room."""
    positions = len(review.moves) + 1
    row = [" "] * cells
    for move in review.moves:
        if move.move.is_shuffle:
            row[column_of(move.number, positions, cells)] = "^"
    for move in review.costly:
        row[column_of(move.number, positions, cells)] = mark_of(move)[0]
    numbers = ""
    for move in review.costly:
        column = column_of(move.number, positions, cells)
        if column >= len(numbers) and column + len(str(move.number)) <= cells:
            numbers = f"{numbers:{column}}{move.number} "
    legend = {"?": say("? costly move"), "^": say("^ shuffle")}
    if shown := [meaning for mark, meaning in legend.items() if mark in row]:
        marks = Text(" " * margin + "".join(row).rstrip(), QUIET)
        marks.highlight_words(["?"], BAD)
        yield marks
        if numbers:
            yield Text(" " * margin + numbers.rstrip(), BAD)
        yield Text(" " * margin + "   ".join(shown), QUIET)
