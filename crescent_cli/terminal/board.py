"""A position as a terminal shows it: a heading, then the cards in the layout that fits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import wrap
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.text import Text

from crescent_cli.sentences import phrase_as, plural, say, shown
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.console import safe_text
from crescent_cli.terminal.layouts import MarkedCard, Spread
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, Glyphs, glyphs_for
from crescent_cli.words import labelled, shuffles_left, sight_name

if TYPE_CHECKING:
    from crescent_cli.game.moves import Move
    from crescent_cli.game.position import Position

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Board:
    position: Position
    last_move: Move | None
    move_number: int | None
    title: str | None
    marked: tuple[MarkedCard, ...]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, glyphs = options.max_width, glyphs_for(options.encoding)
        if self.title:
            yield Text(safe_title(self.title, options.encoding), BOLD, overflow="fold")
        facts = move_facts(self.move_number, self.last_move) + position_facts(self.position)
        cards = Spread(self.position, self.last_move, glyphs, self.marked).widest(width)
        for line in (*fact_lines(facts, width, glyphs), [], *cards):
            yield from line
            yield Segment.line()


def board(
    position: Position,
    *,
    last_move: Move | None = None,
    move_number: int | None = None,
    title: str | None = None,
    marked: Iterable[MarkedCard] = (),
) -> Board:
    """A renderable that fits the width and the encoding of the console that prints it.

    `marked` cards, each as (card, pile, level), are drawn between angle brackets.
    """
    return Board(position.copy(), last_move, move_number, title, tuple(marked))


def safe_title(title: str, encoding: str) -> str:
    cut = glyphs_for(encoding).more if len(title) > _LONGEST_TITLE else ""
    return safe_text(title[:_LONGEST_TITLE], encoding) + cut


def move_facts(number: int | None, move: Move | None, total: int | None = None) -> list[Segment]:
    if number is None:
        return [Segment(shown(move), ACCENT)] if move else []
    label = say("Move {number}", number=number)
    if total is not None:
        label = say("Move {number} of {total}", number=number, total=total)
    return [Segment(labelled(label, move) if move else label, ACCENT)]


def position_facts(position: Position) -> list[Segment]:
    facts = [
        Segment(plural("{count} card left", "{count} cards left", position.cards_left)),
        Segment(shuffles_left(position.shuffles_left)),
    ]
    if position.rules != "basic":
        facts.append(Segment(say("{rules} rules", rules=position.rules)))
    if position.sight != "all":
        facts.append(Segment(sight_name(position.sight)))
    result = position.result
    if result != "playing":
        facts.append(
            Segment(say(phrase_as("a game", "won")), GOOD)
            if result == "won"
            else Segment(say("stuck"), BAD)
        )
    return facts


def fact_lines(facts: list[Segment], width: int, glyphs: Glyphs) -> list[Line]:
    """The facts side by side, on as few lines as hold them unbroken."""
    separator = Segment(f" {glyphs.dot} ", QUIET)
    lines: list[Line] = []
    parts = (Segment(part, fact.style) for fact in facts for part in wrap(fact.text, max(width, 1)))
    for fact in parts:
        if lines and Segment.get_line_length([*lines[-1], separator, fact]) <= width:
            lines[-1] += [separator, fact]
        else:
            lines.append([fact])
    return lines
