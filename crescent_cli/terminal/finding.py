"""`analyze`'s short report on a played game: one board, and what there is to learn from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.text import Text

from crescent_cli.analysis.findings import cost_sentence, findings, review_findings
from crescent_cli.analysis.traps import TRAPS, next_time
from crescent_cli.sentences import plural, say
from crescent_cli.terminal.board import Board
from crescent_cli.terminal.console import wrapped
from crescent_cli.terminal.layouts import ARCH_WIDTH
from crescent_cli.terminal.post_mortem import WIDEST, board_at, finding_text
from crescent_cli.terminal.review import costliest_board
from crescent_cli.terminal.theme import QUIET

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.analysis.review import Review
    from crescent_cli.formats.game import Game

MOST_LINES = 45


@dataclass(frozen=True)
class _Telling:
    paragraphs: Sequence[str]
    pointers: Sequence[str]
    """Where to find more."""

    def text(self, width: int) -> Group:
        pointers = (Text(line, QUIET) for each in self.pointers for line in wrapped(each, width))
        return Group(Text(), *finding_text(self.paragraphs, width), Text(), *pointers)


@dataclass(frozen=True)
class FindingView:
    """It ends with the words, so that a short screen keeps those in sight."""

    board: Board
    tellings: Sequence[_Telling]
    """The fullest first."""
    rows: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        def lines(part: RenderableType, width: int) -> list[list[Segment]]:
            return console.render_lines(part, options.update(width=width, height=None), pad=False)

        width = options.max_width
        # The arch grows with its tallest pile, and the narrower layouts do not.
        boards = [lines(self.board, each) for each in (width, min(width, ARCH_WIDTH - 1))]
        texts = [lines(each.text(min(width, WIDEST)), width) for each in self.tellings]
        choices = [board + text for board in boards for text in texts]
        for line in next((each for each in choices if len(each) <= self.rows), choices[-1]):
            yield from (*line, Segment.line())


def post_mortem_finding(found: PostMortem, game: Game, rows: int) -> FindingView:
    paragraphs, pointers = findings(found), []
    if found.lesson and found.lesson.trap in TRAPS:
        paragraphs.append(next_time(found.lesson.trap))
        pointers.append(_drill(found.lesson.trap))
    if found.winning_line:
        pointers.append(say("--full adds the whole win, and a report on the deal."))
    else:
        pointers.append(say("--full adds a report on the deal."))
    return FindingView(_telling_board(found, game), [_Telling(paragraphs, pointers)], rows)


def _telling_board(found: PostMortem, game: Game) -> Board:
    won, lost = found.last_winnable, found.first_unwinnable
    if won is not None and found.lesson:
        return board_at(
            game.start, game.moves, won, say("Before the losing move"), found.lesson.cards
        )
    if won is not None and found.winning_line:
        return board_at(game.start, game.moves, won, say("The last position known to be winnable"))
    if lost is not None and found.reason:
        title = say("The first position proved lost")
        return board_at(game.start, game.moves, lost, title, found.reason.cards)
    return _first_board(game)


def _first_board(game: Game) -> Board:
    return board_at(game.start, game.moves, 0, say("How the game began"))


def review_finding(review: Review, game: Game, hindsight: str, rows: int) -> FindingView:
    """As many of the costly moves as there is room for, the costliest first."""
    costly = sorted(review.costly, key=lambda move: -move.cost)
    if not costly:
        shown = board_at(game.start, game.moves, game.move_count, say("The last position"))
        shown = shown if shown.position.cards_left else _first_board(game)
        pointers = say("--full adds a plot of the chance."), hindsight
        return FindingView(shown, [_Telling(review_findings(review), pointers)], rows)
    summary, sentences = review_findings(review)[0], [*map(cost_sentence, costly)]
    tellings = []
    for count in range(len(costly), 0, -1):
        more = say("--full adds a plot of the chance.")
        if count < len(costly):
            more = plural(
                "--full adds {count} more costly move, and a plot of the chance.",
                "--full adds {count} more costly moves, and a plot of the chance.",
                len(costly) - count,
            )
        drills = [_drill(move.trap) for move in costly[:count] if move.trap]
        tellings.append(_Telling([summary, *sentences[:count]], [*drills[:1], more, hindsight]))
    return FindingView(costliest_board(costly[0], game), tellings, rows)


def _drill(trap: str) -> str:
    return say("`crescent puzzle --theme {trap}` drills the trap.", trap=trap)
