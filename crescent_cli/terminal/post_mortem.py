"""A post-mortem as a terminal shows it: the win, the loss, a strip of the game, the finding."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.findings import findings, length_of
from crescent_cli.analysis.mending import after
from crescent_cli.sentences import phrase_as, say
from crescent_cli.terminal.board import Board, board
from crescent_cli.terminal.console import wrapped
from crescent_cli.terminal.steps import steps_text
from crescent_cli.terminal.theme import (
    ACCENT,
    BOLD,
    QUIET,
    VERDICT_STYLES,
    Glyphs,
    glyphs_for,
)
from crescent_cli.words import counted, verdict_name

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.game.moves import Move
    from crescent_cli.game.position import Position
    from crescent_cli.solver.solution import CardAt

WIDEST = 100


@dataclass(frozen=True)
class PostMortemView:
    """It ends with the finding, so that a short screen keeps that in sight."""

    found: PostMortem
    start: Position

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        found, width = self.found, min(options.max_width, WIDEST)
        won, lost = found.last_winnable, found.first_unwinnable
        lesson, game = found.lesson, (self.start, found.moves)
        if won is not None and found.winning_line:
            title = say("The last position known to be winnable")
            yield board_at(*game, won, title, lesson.cards if lesson else ())
            yield Text()
            yield Text(say("A win from there, in {moves}", moves=length_of(found.steps)), BOLD)
            yield from steps_text(found.steps, won + 1, width)
            yield Text()
        if lost is not None and found.reason:
            marked = lesson.cards_after if lesson else found.reason.cards
            yield board_at(*game, lost, say("The first position proved lost"), marked)
            yield Text()
        yield from _strip(found, width, glyphs_for(options.encoding))
        yield Text()
        yield from finding_text(findings(found), width)


def board_at(
    start: Position, moves: Sequence[Move], at: int, title: str, marked: Iterable[CardAt] = ()
) -> Board:
    position, last_move = after(start, moves[:at]), moves[at - 1] if at else None
    return board(position, last_move=last_move, move_number=at, title=title, marked=marked)


def finding_text(paragraphs: Iterable[str], width: int) -> Iterator[Text]:
    """The first in bold, and every move in colour."""
    for index, paragraph in enumerate(paragraphs):
        for line in wrapped(paragraph, width):
            text = Text(line, "" if index else BOLD)
            text.highlight_regex("`[^`]*`", ACCENT)
            yield text


def _strip(found: PostMortem, width: int, glyphs: Glyphs) -> RenderResult:
    positions = len(found.moves) + 1
    first_unknown = 0 if found.last_winnable is None else found.last_winnable + 1
    first_lost = positions if found.first_unwinnable is None else found.first_unwinnable
    edges = (0, first_unknown, first_lost, positions)
    spans = {
        verdict: range(edges[index], edges[index + 1])
        for index, verdict in enumerate(VERDICT_STYLES)
        if edges[index] < edges[index + 1]
    }
    # In proportion, but even one position gets a cell.
    room = min(width, 4 * positions)
    cells = {verdict: max(1, room * len(span) // positions) for verdict, span in spans.items()}
    cells[max(cells, key=cells.__getitem__)] += room - sum(cells.values())

    strip, shuffles, legend = Text(), [" "] * room, []
    for verdict, span in spans.items():
        for at in span:
            if at and found.moves[at - 1].is_shuffle:
                shuffles[len(strip) + (at - span[0]) * cells[verdict] // len(span)] = "^"
        strip.append(glyphs.verdict(verdict) * cells[verdict], VERDICT_STYLES[verdict])
        numbers = f"{span[0]}-{span[-1]}" if len(span) > 1 else f"{span[0]}"
        mark = glyphs.verdict(verdict), VERDICT_STYLES[verdict]
        legend.append(Text.assemble(mark, f" {verdict_name(verdict)} {numbers}"))
    yield Text(say("The game, {moves}", moves=counted(positions - 1, "move")), BOLD)
    yield strip
    if "^" in shuffles:
        yield Text("".join(shuffles).rstrip(), QUIET)
        legend.append(Text.assemble(("^", QUIET), " ", say(phrase_as("a noun", "shuffle"))))
    on_one_line = Text("   ").join(legend)
    yield from [on_one_line] if len(on_one_line) <= width else legend
