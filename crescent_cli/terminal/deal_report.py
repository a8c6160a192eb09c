"""`analyze`'s report on a deal, as one screen."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from crescent_cli.analysis.obstacles import Need, needs, turned_up
from crescent_cli.game.rules import MODES, mode_with
from crescent_cli.terminal.board import board, safe_title
from crescent_cli.terminal.post_mortem import WIDEST, PostMortemView, findings
from crescent_cli.terminal.theme import BOLD, QUIET, REVERSE, SUIT_STYLES, Glyphs, glyphs_for
from crescent_cli.terminal.verdicts import VERDICT_STYLES, flag_for, limit_text
from crescent_cli.words import counted, listing

if TYPE_CHECKING:
    from crescent_cli.analysis.analyze import Analysis
    from crescent_cli.game.position import Position
    from crescent_cli.solver.budget import Budget

_SHUFFLES_SHOWN = 5  # a sixth brings a fresh deal back
_LABEL = 10
_DEEP = 4


@dataclass(frozen=True)
class ReportView:
    analysis: Analysis
    budget: Budget
    title: str | None
    is_deal: bool
    """Modes mean little for a position from the middle of a game."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        start, glyphs = self.analysis.game.start, glyphs_for(options.encoding)
        width = min(options.max_width, WIDEST)
        title = safe_title(self.title or "A typed position", options.encoding)
        terms = f" {glyphs.dot} {self._shuffles()} {glyphs.dot} {start.rules} rules"
        yield Text.assemble((title, BOLD), terms, overflow="fold")
        yield Text()
        for label, answer in self._answers():
            for number, line in enumerate(answer.wrap(console, width - _LABEL)):
                line.rstrip()
                yield Text.assemble((("" if number else label).ljust(_LABEL), BOLD), line)
        if start.cards_left:
            yield Text()
            yield from _needed_cards(start, glyphs, width)
            yield Text()
            yield from _top_cards(start, glyphs, width)
        if self.analysis.post_mortem:
            yield Text()
            yield PostMortemView(self.analysis.post_mortem, start)
        elif reason := self.analysis.reason:
            yield Text()
            yield board(start, title="Why it is lost", marked=reason.cards)
            yield Text()
            yield from Text(reason.text).wrap(console, width)

    def _shuffles(self) -> str:
        count = self.analysis.game.start.shuffles_left
        mode = mode_with(count) if self.is_deal else None
        return (
            f"{mode} mode, " * bool(mode) + counted(count, "shuffle") + " left" * (not self.is_deal)
        )

    def _answers(self) -> Iterator[tuple[str, Text]]:
        analysis = self.analysis
        yield "Verdict", Text.assemble(_verdict(analysis.verdict), _reason(analysis, self.budget))
        if self.is_deal:
            modes = [
                Text.assemble(f"{mode}: ", _verdict(analysis.verdict_with(count)))
                for mode, count in reversed(MODES.items())
            ]
            yield "Modes", Text(", ").join(modes)
        yield "Shuffles", Text(_fewest(analysis.shuffles_at_least, analysis.shuffles_at_most))
        if analysis.grade:
            won = f"{analysis.simple_wins} of {analysis.simple_games}"
            method = (
                f", computed from simple players' games: they won {won}, "
                f"and with credit for near wins its ease is {analysis.ease:.1%}"
            )
            yield "Grade", Text.assemble((analysis.grade, BOLD), method)


def summary(name: str, analysis: Analysis, encoding: str) -> Text:
    """One game of several, in a line."""
    found = analysis.post_mortem
    finding = findings(found)[0] if found else _verdict(analysis.verdict)
    if found and found.limit and found.last_winnable is not None:
        finding += Text(" The losing move, if any, is unknown.")
    return Text.assemble((safe_title(name, encoding), BOLD), ": ", finding)


def _verdict(verdict: str) -> Text:
    return Text(verdict, VERDICT_STYLES[verdict])


def _reason(analysis: Analysis, budget: Budget) -> str:
    if analysis.verdict == "winnable":
        return (
            ", by a line that was replayed" if analysis.game.start.cards_left else ": already won"
        )
    if analysis.verdict == "unwinnable":
        return ", proved: no play can win"
    spent, flag = limit_text(analysis.limit, budget), flag_for(analysis.limit)
    return f": no win and no proof within {spent}; more {flag} may tell"


def _fewest(least: int, most: int | None) -> str:
    if most is None:
        return (
            f"needs at least {least}, if any number wins" if least else "unknown: no win was found"
        )
    if most == 0:
        return "needs none"
    if least == most:
        return f"needs exactly {most}: with {most - 1} it is proved lost"
    span = f"{least} or {most}" if most == least + 1 else f"{least} to {most}"
    return f"needs {span}: it is won with {most}, and with {most - 1} it is unknown"


def _card(card: str, glyphs: Glyphs) -> Text:
    return Text(glyphs.face(card), SUIT_STYLES[card[1]] + BOLD)


def _needed_cards(position: Position, glyphs: Glyphs, width: int) -> RenderResult:
    wanted = needs(position)
    yield Text("What the foundations need first, and under how many cards", BOLD)
    columns = [
        [_need(need, glyphs) for need in wanted if need.foundation == foundation]
        for foundation in ("up", "down")
    ]
    lengths = [max(map(len, column), default=0) for column in columns]
    if all(columns) and sum(lengths) + 2 <= width:
        grid = Table.grid(padding=(0, 2))
        grid.add_row(*(Text("\n").join(column) for column in columns))
        yield grid
    else:
        yield from (*columns[0], *columns[1])
    nearest = {need.card: need.copies[0].under for need in wanted if need.copies}
    free = [glyphs.face(card) for card, under in nearest.items() if not under]
    deep = [glyphs.face(card) for card, under in nearest.items() if under >= _DEEP]
    summary = f"Playable now: {listing(free, 'and') if free else 'none'}."
    if deep:
        summary += f" Under {_DEEP} cards or more: {listing(deep, 'and')}."
    yield Text(summary)


def _need(need: Need, glyphs: Glyphs) -> Text:
    places = [
        f"{copy.pile} (under {copy.under})" if copy.under else f"{copy.pile} (on top)"
        for copy in need.copies
    ]
    where = "pile " + ", ".join(places) if places else "on its twin"
    return Text.assemble(_card(need.card, glyphs), (f" {need.foundation}:", QUIET), f" {where}")


def _top_cards(position: Position, glyphs: Glyphs, width: int) -> RenderResult:
    wanted = {need.card for need in needs(position)}
    rows = {"top now": position.playable}
    for number, cards in enumerate(turned_up(position)[:_SHUFFLES_SHOWN], 1):
        rows[f"shuffle {number}"] = cards
    heading = "What each shuffle would turn up, if no card moved"
    yield Text.assemble(
        (heading if len(rows) > 1 else "The playable cards", BOLD), (" (* needed)", QUIET)
    )
    cell = 4 if width >= _LABEL + 16 * 4 else 3
    across = 16 if width >= _LABEL + 16 * cell else 8
    for first in range(0, 16, across):
        numbers = "".join(f"{pile + 1:>2}".ljust(cell) for pile in range(first, first + across))
        yield Text("pile".ljust(_LABEL) + numbers.rstrip(), QUIET)
        for label, cards in rows.items():
            line = Text(label.ljust(_LABEL))
            for card in cards[first : first + across]:
                face = _card(card, glyphs) if card else Text("--", QUIET)
                if card in wanted:
                    face.stylize(REVERSE)
                line += Text.assemble(face, ("*" * (card in wanted)).ljust(cell - 2))
            line.rstrip()
            yield line
