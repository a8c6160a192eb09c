"""A post-mortem as a terminal shows it: the win, the loss, a strip of the game, the finding."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.analysis.mending import after
from crescent_cli.terminal.board import Board, board
from crescent_cli.terminal.steps import steps_text
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, Glyphs, glyphs_for
from crescent_cli.terminal.verdicts import VERDICT_STYLES, flag_for
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.analysis.steps import LineStep
    from crescent_cli.game.position import Position
    from crescent_cli.solver.solution import CardAt

WIDEST = 100

_NAMES = {"winnable": "winnable", "unknown": "unknown", "unwinnable": "lost"}


@dataclass(frozen=True)
class PostMortemView:
    """It ends with the finding, so that a short screen keeps that in sight."""

    found: PostMortem
    start: Position

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        found, width = self.found, min(options.max_width, WIDEST)
        won, lost = found.last_winnable, found.first_unwinnable
        if won is not None and found.winning_line:
            yield self._board(won, "The last position known to be winnable")
            yield Text()
            yield Text(f"A win from there, in {counted(len(found.winning_line), 'move')}", BOLD)
            yield from steps_text(found.steps, won + 1, width)
            yield Text()
        if lost is not None and found.reason:
            yield self._board(lost, "The first position proved lost", found.reason.cards)
            yield Text()
        yield from _strip(found, width, glyphs_for(options.encoding))
        yield Text()
        for sentence in _sentences(found):
            yield from _wrapped(sentence, console, width)

    def _board(self, at: int, title: str, marked: Iterable[CardAt] = ()) -> Board:
        moves = self.found.moves[:at]
        last_move = moves[-1] if moves else None
        position = after(self.start, moves)
        return board(position, last_move=last_move, move_number=at, title=title, marked=marked)


def findings(found: PostMortem) -> list[Text]:
    """The post-mortem in a few sentences, the verdict first."""
    sentences = _sentences(found)
    for sentence in sentences:
        _restore_spaces(sentence)
    return sentences


def _sentences(found: PostMortem) -> list[Text]:
    won, lost, moves = found.last_winnable, found.first_unwinnable, found.moves
    why = [Text(found.reason.text)] if found.reason else []
    if won == len(moves) and not found.winning_line:
        return [Text(f"Won in {counted(won, 'move')}: no move lost it.", GOOD)]
    if lost == 0:
        return [Text("Lost from the start: no move was to blame.", BAD), *why]
    if won == len(moves):
        return [Text(f"Still winnable after move {won}.", GOOD), *_advice(found, "Play ")]
    until = (f"Winnable until move {won}." if won else "Winnable at the start.", BOLD)
    if found.losing_move:
        blame = f" Move {lost}, ", _move(found.losing_move), ", ", ("lost it", BAD), "."
        return [Text.assemble(until, *blame), *why, *_advice(found, "Instead, play ")]

    first, last = 0 if won is None else won + 1, len(moves) if lost is None else lost - 1
    span = f"after move {first}" if first == last else f"after moves {first} to {last}"
    span = span if first else f"up to move {last}" if last else "at the start"
    gap = f"The position {span} is" if first == last else f"The positions {span} are"
    doubt = f"{gap} unknown: neither won nor proved lost"
    if won is not None and lost is not None:
        doubt += f". One of moves {first} to {lost} lost the game, most likely move {first}"
    sentences = [] if won is None else [Text.assemble(until), *_advice(found, "There, play ")]
    if lost is not None:
        blamed = Text.assemble((f"Lost by move {lost}", BAD), ", ", _move(moves[lost - 1]), ".")
        sentences += [blamed, *why]
    return [*sentences, Text(f"{doubt}. More {flag_for(found.limit)} may tell.")]


def _advice(found: PostMortem, opening: str) -> list[Text]:
    """The first step of the win, or every step that a fatal shuffle should have waited for."""
    if not found.before_shuffle:
        return [Text.assemble(opening, _step(step)) for step in found.steps[:1]]
    count = counted(sum(len(step.moves) for step in found.before_shuffle), "move")
    lead = f"It came too early. A shuffle is safe after {count}:"
    if found.before_shuffle == found.steps:
        lead = f"No shuffle was needed. The game is won in {count}:"
    return [Text(lead), *(Text.assemble("- ", _step(step)) for step in found.before_shuffle)]


def _step(step: LineStep) -> Text:
    return Text.assemble(Text(", ").join(map(_move, step.moves)), f": that {step.purpose}.")


def _move(move: object) -> Text:
    """A move that wrapping will not split: see `_wrapped`."""
    return Text(f"`{move}`".replace(" ", "_"), ACCENT)


def _wrapped(sentence: Text, console: Console, width: int) -> RenderResult:
    for line in sentence.wrap(console, width):
        _restore_spaces(line)
        line.rstrip()
        yield line


def _restore_spaces(text: Text) -> None:
    text.plain = text.plain.replace("_", " ")


def _strip(found: PostMortem, width: int, glyphs: Glyphs) -> RenderResult:
    positions = len(found.moves) + 1
    first_unknown = 0 if found.last_winnable is None else found.last_winnable + 1
    first_lost = positions if found.first_unwinnable is None else found.first_unwinnable
    edges = (0, first_unknown, first_lost, positions)
    spans = {
        verdict: range(edges[index], edges[index + 1])
        for index, verdict in enumerate(_NAMES)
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
        legend.append(Text.assemble(mark, f" {_NAMES[verdict]} {numbers}"))
    yield Text(f"The game, {counted(positions - 1, 'move')}", BOLD)
    yield strip
    if "^" in shuffles:
        yield Text("".join(shuffles).rstrip(), QUIET)
        legend.append(Text.assemble(("^", QUIET), " shuffle"))
    on_one_line = Text("   ").join(legend)
    yield from [on_one_line] if len(on_one_line) <= width else legend
