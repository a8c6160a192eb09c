"""A player's record, as a terminal shows it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from crescent_cli.analysis.stats import PlayedGame, Stats
from crescent_cli.analysis.traps import OTHER
from crescent_cli.analysis.weakness import Weakness, puzzles_sentence, trap_rows, weakness
from crescent_cli.errors import Problem, about_file, printable
from crescent_cli.sentences import phrase, plural, say, shown
from crescent_cli.terminal.theme import BOLD, GOOD, QUIET
from crescent_cli.terminal.verdicts import styled
from crescent_cli.typed_words import typed_form
from crescent_cli.words import counted, listing, number

_MOST_LISTED = 5
_MOST_MONTHS = 12
_COLUMNS = {
    "games": phrase("games"),
    "won": phrase("won"),
    "clean": phrase("clean"),
    "helped": phrase("helped"),
    "lost": phrase("lost"),
    "unfinished": phrase("unfinished"),
}
_GROUPS = {
    "by_mode": phrase("By mode"),
    "by_grade": phrase("By grade"),
    "by_month": phrase("By month"),
}
_SIGHTS = {
    "all": phrase("With every card face up"),
    "2": phrase("With a sight of 2"),
    "1": phrase("With a sight of 1"),
}
_STREAKS = {
    "streak": phrase("Wins in a row: {current:,} now, {longest:,} at best."),
    "clean_streak": phrase("Clean wins in a row: {current:,} now, {longest:,} at best."),
}
_CAUSES = {
    "shuffle": phrase("a shuffle ({shuffles})"),
    "foundation": phrase("a card to a foundation"),
    "pile": phrase("a card to a pile"),
    "deal": phrase("the deal, which could not be won"),
    "unknown": phrase("a move that was not pinned down"),
}


def print_stats(console: Console, stats: Stats) -> None:
    for part in _parts(stats):
        is_piped_prose = isinstance(part, str) and not console.is_terminal
        is_command = isinstance(part, Text) and bool(part.no_wrap)
        console.print(part, soft_wrap=is_piped_prose or is_command)


def _parts(stats: Stats) -> Iterator[RenderableType]:
    if not stats.games:
        yield say("No games yet: `crescent play` starts one, and saves it.")
        if tried := puzzles_sentence(stats):
            yield from (tried, "", _traps(stats))
        return
    record = stats.to_json()
    has_sights = record["by_sight"].keys() != {"all"}
    if not has_sights:
        yield from _summary(record)
    else:
        for index, (sight, part) in enumerate(record["by_sight"].items()):
            yield from [""] * bool(index)
            yield from (Text(say(_SIGHTS[sight]), BOLD), *_summary(part), "", _table(part))
        yield from [""] * bool(stats.puzzles or stats.skipped)
    if tried := puzzles_sentence(stats):
        yield tried
    if faulty := len(stats.skipped):
        yield plural("{count} faulty game left out.", "{count} faulty games left out.", faulty)
    if stats.notices:
        yield from ("", *_notices(stats.notices))
    if not has_sights:
        yield from ("", _table(record))
    if unfinished := [game for game in stats.played if game.outcome == "unfinished"]:
        yield from ("", Text(say("Unfinished, the latest first"), BOLD))
        yield from _commands("play", unfinished, stats)
    if record["losses"]:
        yield from ("", *_losses(record["losses"], stats))
    if trap_rows(stats):
        yield from ("", _traps(stats))
    if found := weakness(stats):
        yield from ("", *_weakness(found))
    elif record["lost"] and not record["losses"]:
        hint = say("--losses finds what lost each game, and the trap that costs you most.")
        yield from ("", Text(hint, QUIET))


def _summary(record: dict[str, Any]) -> Iterator[RenderableType]:
    won = say("{count:,} won", count=record["won"])
    totals = say(
        "{games}: {won}, {lost:,} lost, {unfinished:,} unfinished.",
        games=counted(record["games"], "game"),
        won=won,
        lost=record["lost"],
        unfinished=record["unfinished"],
    )
    yield styled(totals, won, GOOD)
    wins = {
        phrase("{count:,} clean"): record["clean"],
        phrase("{count:,} with help"): record["helped"],
        phrase("{count:,} with no record"): record["won"] - record["clean"] - record["helped"],
    }
    if kinds := [say(template, count=count) for template, count in wins.items() if count]:
        yield say("Wins: {kinds}.", kinds=listing(kinds, "and"))
    yield from (say(_STREAKS[key], **record[key]) for key in _STREAKS if record[key]["longest"])


def _table(record: dict[str, Any]) -> Table:
    table = Table(box=None, pad_edge=False, header_style=QUIET, collapse_padding=True)
    table.add_column()
    for name in (*map(say, _COLUMNS.values()), say("win rate")):
        table.add_column(f" {name}", justify="right", overflow="fold")
    for group, title in _GROUPS.items():
        rows = list(record[group].items())[-_MOST_MONTHS:]
        if rows:
            table.add_row(Text(say(title), BOLD))
        for name, counts in rows:
            finished = counts["won"] + counts["lost"]
            rate = say("{share:.0%}", share=counts["won"] / finished) if finished else "-"
            cells = (number(counts[column]) for column in _COLUMNS)
            label = say("other") if name == OTHER else typed_form(name)
            table.add_row(f"  {label}", *cells, rate)
    return table


def _losses(losses: dict[str, Any], stats: Stats) -> Iterator[RenderableType]:
    if not (games := [game for game in stats.played if game.loss]):
        yield say("No game is shown to be lost.")
        return
    heading = phrase("What lost {games}")
    if unfinished := sum(game.outcome == "unfinished" for game in games):
        heading = phrase("What lost {games}, counting {count:,} unfinished")
    yield Text(say(heading, games=counted(len(games), "game"), count=unfinished), BOLD)
    shuffles = ", ".join(
        say("shuffle {number}: {times:,}", number=which, times=times)
        for which, times in losses["by_shuffle"].items()
    )
    for cause, count in losses["by_cause"].items():
        yield f"{number(count):>5}  {say(_CAUSES[cause], shuffles=shuffles)}"
    yield from ("", Text(say("To see why, the latest first"), BOLD))
    yield from _commands("analyze", games, stats)


def _traps(stats: Stats) -> Table:
    table = Table(box=None, pad_edge=False, header_style=QUIET, collapse_padding=True)
    table.add_column(Text(say("By trap"), BOLD))
    heads = {say("games lost"): stats.has_losses, say("puzzles solved"): bool(stats.tried)}
    for head in compress(heads, heads.values()):
        table.add_column(f" {head}", justify="right", overflow="fold")
    for _, name, losses, puzzles in trap_rows(stats):
        table.add_row(f"  {name}", *compress((number(losses), puzzles or "-"), heads.values()))
    return table


def _weakness(found: Weakness) -> Iterator[RenderableType]:
    cost, *others = found.sentences
    yield Text(cost, BOLD)
    yield " ".join(others)
    drill = ["puzzle", "--theme", found.trap]
    yield _command(drill, say("a new puzzle on it"))
    paths = {game.path for game in found.games}
    folders = {os.path.dirname(path) or os.curdir for path in paths}
    source = folders.pop() if len(folders) == 1 < len(paths) else found.games[-1].path
    if source != "-":
        yield _command([*drill, "--from", _as_typed(source)], say("your own mistake"))


def _commands(command: str, games: list[PlayedGame], stats: Stats) -> Iterator[RenderableType]:
    collections = {game.path for game in stats.played if game.game > 1}
    for game in games[::-1][:_MOST_LISTED]:
        words = [command, _as_typed(game.path)]
        words += ["--game", str(game.game)] * (game.path in collections)
        moves, cards = counted(game.moves, "move"), counted(game.cards_left, "card")
        note = say("{moves}, {cards} left", moves=moves, cards=cards)
        if command == "analyze" and game.loss and game.loss.move:
            note = say("move {number}: {move}", number=game.loss.number, move=shown(game.loss.move))
            words += ["--sight", "all"] * (game.sight != "all")  # that move is known by hindsight
        yield _command(words, note)
    yield from _unlisted(len(games))


def _command(words: list[str], note: str) -> Text:
    """Not to be wrapped: a line break in it would be pasted too."""
    typed = printable(f"  {shlex.join(['crescent', *words])}")
    return Text.assemble(typed, (f"  # {note}", QUIET), no_wrap=True)


def _as_typed(path: str) -> str:
    return f"./{path}" if path.startswith("-") and path != "-" else path


def _notices(notices: Sequence[Problem]) -> Iterator[RenderableType]:
    yield Text(say("Not read as written"), BOLD)
    for each in notices[:_MOST_LISTED]:
        yield Text(printable(f"  {about_file(each)}"))
    yield from _unlisted(len(notices))


def _unlisted(total: int) -> Iterator[Text]:
    if total > _MOST_LISTED:
        more = say("and {count:,} more; --format json lists them all", count=total - _MOST_LISTED)
        yield Text(f"  {more}", QUIET)
