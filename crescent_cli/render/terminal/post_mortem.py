"""A post-mortem as a terminal shows it: the finding, a strip of the whole game, and the board."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from crescent_cli.errors import counted
from crescent_cli.render.terminal.board import board
from crescent_cli.render.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, UNICODE, glyphs_for
from crescent_cli.render.terminal.verdicts import VERDICT_STYLES, flag_for

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.game.position import Position

WIDEST = 100

_NAMES = {"winnable": "winnable", "unknown": "unknown", "unwinnable": "lost"}
_MOVES_SHOWN = 5


@dataclass(frozen=True)
class PostMortemView:
    """It ends with the finding, so that a short screen keeps that in sight."""

    found: PostMortem
    start: Position

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        found, width = self.found, min(options.max_width, WIDEST)
        at = found.last_winnable
        if at is not None and found.winning_line:
            last_move = found.moves[at - 1] if at else None
            title = "The last position known to be winnable"
            position = self.start.copy()
            for move in found.moves[:at]:
                position.play(move)
            yield board(position, last_move=last_move, move_number=at, title=title)
            yield Text()
        yield from _strip(found, width, glyphs_for(options.encoding) is UNICODE)
        yield Text()
        for sentence in _findings(found):
            yield from _wrapped(sentence, console, width)


def _findings(found: PostMortem) -> list[Text]:
    """The post-mortem in a few sentences."""
    won, lost, moves = found.last_winnable, found.first_unwinnable, found.moves
    if won == len(moves) and not found.winning_line:
        return [Text(f"Won in {counted(won, 'move')}: no move lost it.", GOOD)]
    if lost == 0:
        return [Text("Lost from the start: no move was to blame.", BAD)]
    better = _move(found.better_move)
    if won == len(moves):
        finding = Text.assemble((f"Still winnable after move {won}.", GOOD), " ", better, " wins.")
        return [finding, *_continuation(found)]
    until = (f"Winnable until move {won}." if won else "Winnable at the start.", BOLD)
    if found.losing_move:
        blame = f" Move {lost}, ", _move(found.losing_move), ", ", ("lost it", BAD)
        return [Text.assemble(until, *blame, "; ", better, " wins."), *_continuation(found)]

    first, last = 0 if won is None else won + 1, len(moves) if lost is None else lost - 1
    span = f"after move {first}" if first == last else f"after moves {first} to {last}"
    span = span if first else f"up to move {last}" if last else "at the start"
    gap = f"The position {span} is" if first == last else f"The positions {span} are"
    doubt = f"{gap} unknown: neither won nor proved lost"
    if won is not None and lost is not None:
        doubt += f". One of moves {first} to {lost} lost the game"
    sentences = [] if won is None else [Text.assemble(until, " There, ", better, " wins.")]
    sentences += _continuation(found)
    if lost is not None:
        sentences.append(
            Text.assemble((f"Lost by move {lost}", BAD), ", ", _move(moves[lost - 1]), ".")
        )
    return [*sentences, Text(f"{doubt}. More {flag_for(found.limit)} may tell.")]


def _continuation(found: PostMortem) -> list[Text]:
    rest = found.winning_line[1:]
    if not rest:
        return []
    shown = ", ".join(_move(move).plain.strip("`") for move in rest[:_MOVES_SHOWN])
    more = f", and_{len(rest) - _MOVES_SHOWN:,}_more" if len(rest) > _MOVES_SHOWN else ""
    return [Text(f"The win goes on: {shown}{more}.", QUIET)]


def _move(move: object) -> Text:
    """A move that wrapping will not split: see `_wrapped`."""
    return Text(f"`{move}`".replace(" ", "_"), ACCENT)


def _wrapped(sentence: Text, console: Console, width: int) -> RenderResult:
    for line in sentence.wrap(console, width):
        line.plain = line.plain.replace("_", " ")
        line.rstrip()
        yield line


def _strip(found: PostMortem, width: int, is_unicode: bool) -> RenderResult:
    marks = dict(zip(_NAMES, "█▒×" if is_unicode else "#?x", strict=True))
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
        strip.append(marks[verdict] * cells[verdict], VERDICT_STYLES[verdict])
        numbers = f"{span[0]}-{span[-1]}" if len(span) > 1 else f"{span[0]}"
        mark = marks[verdict], VERDICT_STYLES[verdict]
        legend.append(Text.assemble(mark, f" {_NAMES[verdict]} {numbers}"))
    yield Text(f"The game, {counted(positions - 1, 'move')}", BOLD)
    yield strip
    if "^" in shuffles:
        yield Text("".join(shuffles).rstrip(), QUIET)
        legend.append(Text.assemble(("^", QUIET), " shuffle"))
    on_one_line = Text("   ").join(legend)
    yield from [on_one_line] if len(on_one_line) <= width else legend
