"""`analyze`'s report: on a deal, as one screen, and then on the game that was played on it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from crescent_cli.analysis.analyze import Analysis, Need, needs, turned_up
from crescent_cli.analysis.findings import findings, review_findings
from crescent_cli.formats.game import face_up
from crescent_cli.game.position import Position
from crescent_cli.game.rules import MODES, mode_with
from crescent_cli.sentences import phrase, phrase_as, say, shown
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal.board import board, safe_title
from crescent_cli.terminal.console import wrapped
from crescent_cli.terminal.finding import post_mortem_finding, review_finding
from crescent_cli.terminal.post_mortem import WIDEST, PostMortemView
from crescent_cli.terminal.review import ReviewView
from crescent_cli.terminal.theme import BOLD, QUIET, REVERSE, SUIT_STYLES, Glyphs, glyphs_for
from crescent_cli.terminal.verdicts import VERDICT_STYLES, flag_for, limit_text, styled
from crescent_cli.typed_words import typed_form
from crescent_cli.words import counted, labelled, listing, sight_name, verdict_word

_SHUFFLES_SHOWN = 5  # a sixth brings a fresh deal back
_LABEL = 10
_DEEP = 4
_COLON = phrase_as("after a name", ": ")


@dataclass(frozen=True)
class ReportView:
    analysis: Analysis
    budget: Budget
    title: str | None
    is_deal: bool
    """Modes mean little for a position from the middle of a game."""
    rows: int | None
    """The most lines for a played game, which then gets only its finding. None for all of it."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        start, glyphs = self.analysis.game.start, glyphs_for(options.encoding)
        width = min(options.max_width, WIDEST)
        title = safe_title(self.title or say("A typed position"), options.encoding)
        rules = say("{rules} rules", rules=start.rules)
        terms = f" {glyphs.dot} {self._shuffles()} {glyphs.dot} {rules}"
        if start.sight != "all":
            terms += f" {glyphs.dot} " + sight_name(start.sight)
        heading = Text.assemble((title, BOLD), terms, overflow="fold")
        yield from (heading, Text())
        game, found, review = self.analysis.game, self.analysis.post_mortem, self.analysis.review
        if self.rows and game.moves:
            rows = self.rows - len(heading.wrap(console, options.max_width)) - 1
            if review:
                yield review_finding(review, game, _hindsight(self.analysis), rows)
            elif found:
                yield post_mortem_finding(found, game, rows)
            return
        if review:
            yield ReviewView(review, game)
            yield from (Text(line, QUIET) for line in wrapped(_hindsight(self.analysis), width))
            return
        for label, answer in self._answers():
            for number, line in enumerate(answer.wrap(console, width - _LABEL)):
                line.rstrip()
                yield Text.assemble((("" if number else label).ljust(_LABEL), BOLD), line)
        if start.cards_left:
            yield Text()
            yield from _needed_cards(start, glyphs, width)
            yield Text()
            yield from _top_cards(start, glyphs, width)
        if found:
            yield Text()
            yield PostMortemView(found, start)
        elif reason := self.analysis.reason:
            yield Text()
            yield board(start, title=say("Why it is lost"), marked=reason.cards)
            yield Text()
            yield from Text(reason.text).wrap(console, width)

    def _shuffles(self) -> str:
        count = self.analysis.game.start.shuffles_left
        shuffles = counted(count, "shuffle")
        if not self.is_deal:
            return say("{shuffles} left", shuffles=shuffles)
        mode = mode_with(count)
        return (
            say("{mode} mode, {shuffles}", mode=typed_form(mode), shuffles=shuffles)
            if mode
            else shuffles
        )

    def _answers(self) -> Iterator[tuple[str, Text]]:
        analysis = self.analysis
        yield say("Verdict"), _with_verdict(_grounds(analysis, self.budget), analysis.verdict)
        if self.is_deal:
            verdicts = {mode: analysis.verdict_with(MODES[mode]) for mode in reversed(MODES)}
            modes = (
                _with_verdict(labelled(typed_form(mode), verdict_word(verdict)), verdict)
                for mode, verdict in verdicts.items()
            )
            yield say("Modes"), Text(", ").join(modes)
        yield say("Shuffles"), Text(_fewest(analysis.shuffles_at_least, analysis.shuffles_at_most))
        if analysis.grade:
            sentence = say(
                "{grade}, computed from simple players' games: they won {wins} of {games}, "
                "and with credit for near wins its ease is {ease:.1%}",
                grade=typed_form(analysis.grade),
                wins=analysis.simple_wins,
                games=analysis.simple_games,
                ease=analysis.ease,
            )
            yield say("Grade"), styled(sentence, typed_form(analysis.grade), BOLD)


def summary(name: str, analysis: Analysis, encoding: str) -> Text:
    """One game of several, in a line."""
    if analysis.review:
        fair = review_findings(analysis.review)[0]
        return Text.assemble((safe_title(name, encoding), BOLD), say(_COLON), fair)
    found = analysis.post_mortem
    finding = (
        Text(findings(found)[0])
        if found
        else _with_verdict(verdict_word(analysis.verdict), analysis.verdict)
    )
    if found and found.limit and found.last_winnable is not None:
        finding += Text.assemble(" ", say("The losing move, if any, is unknown."))
    return Text.assemble((safe_title(name, encoding), BOLD), say(_COLON), finding)


def _hindsight(analysis: Analysis) -> str:
    """It gives nothing away, as the game may yet go on."""
    if face_up(analysis.game) is None:
        return say("There is no hindsight, as some cards were never seen.")
    return say("For hindsight, with every card face up, add --sight all.")


def _with_verdict(sentence: str, verdict: str) -> Text:
    return styled(sentence, verdict_word(verdict), VERDICT_STYLES[verdict])


def _grounds(analysis: Analysis, budget: Budget) -> str:
    verdict = verdict_word(analysis.verdict)
    if not analysis.game.start.cards_left:
        return say("{verdict}: already won", verdict=verdict)
    if analysis.verdict == "winnable":
        return say("{verdict}, by a line that was replayed", verdict=verdict)
    if analysis.verdict == "unwinnable":
        return say("{verdict}, proved: no play can win", verdict=verdict)
    return say(
        "{verdict}: no win and no proof within {limit}; more {flag} may tell",
        verdict=verdict,
        limit=limit_text(analysis.limit, budget),
        flag=flag_for(analysis.limit),
    )


def _fewest(least: int, most: int | None) -> str:
    if most is None and not least:
        return say("unknown: no win was found")
    if most is None:
        return say("needs at least {least}, if any number wins", least=least)
    if most == 0:
        return say("needs none")
    template = {
        0: phrase("needs exactly {most}: with {fewer} it is proved lost"),
        1: phrase("needs {least} or {most}: it is won with {most}, and with {fewer} it is unknown"),
    }.get(
        most - least,
        phrase("needs {least} to {most}: it is won with {most}, and with {fewer} it is unknown"),
    )
    return say(template, least=least, most=most, fewer=most - 1)


def _card(card: str, glyphs: Glyphs) -> Text:
    return Text(glyphs.face(card), SUIT_STYLES[card[1]] + BOLD)


def _needed_cards(position: Position, glyphs: Glyphs, width: int) -> RenderResult:
    wanted = needs(position)
    yield Text(say("What the foundations need first, and under how many cards"), BOLD)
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
    sentences = [say("Playable now: {cards}.", cards=listing(free, "and") if free else say("none"))]
    if deep:
        cards = listing(deep, "and")
        sentences.append(say("Under {depth} cards or more: {cards}.", depth=_DEEP, cards=cards))
    yield Text(" ".join(sentences))


def _need(need: Need, glyphs: Glyphs) -> Text:
    places = ", ".join(
        say("{pile} (under {cards})", pile=pile, cards=under)
        if under
        else say("{pile} (on top)", pile=pile)
        for pile, under in need.copies
    )
    where = say("pile {places}", places=places) if places else say("on its twin")
    return Text.assemble(
        _card(need.card, glyphs),
        (" " + say("{heading}:", heading=shown(need.foundation)), QUIET),
        f" {where}",
    )


def _top_cards(position: Position, glyphs: Glyphs, width: int) -> RenderResult:
    wanted = {need.card for need in needs(position)}
    rows = {say("top now"): position.playable}
    for number, cards in enumerate(turned_up(position)[:_SHUFFLES_SHOWN], 1):
        rows[say("shuffle {number}", number=number)] = cards
    heading = say("What each shuffle would turn up, if no card moved")
    yield Text.assemble(
        (heading if len(rows) > 1 else say("The playable cards"), BOLD),
        " ",
        (say("(* needed)"), QUIET),
    )
    cell = 4 if width >= _LABEL + 16 * 4 else 3
    across = 16 if width >= _LABEL + 16 * cell else 8
    for first in range(0, 16, across):
        numbers = "".join(f"{pile + 1:>2}".ljust(cell) for pile in range(first, first + across))
        yield Text(say("pile").ljust(_LABEL) + numbers.rstrip(), QUIET)
        for label, cards in rows.items():
            line = Text(label.ljust(_LABEL))
            for card in cards[first : first + across]:
                face = _card(card, glyphs) if card else Text("--", QUIET)
                if card in wanted:
                    face.stylize(REVERSE)
                line += Text.assemble(face, ("*" * (card in wanted)).ljust(cell - 2))
            line.rstrip()
            yield line
