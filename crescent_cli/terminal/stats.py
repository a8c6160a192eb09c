"""A player's record, as a terminal shows it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from crescent_cli.analysis.stats import PlayedGame, Stats
from crescent_cli.errors import printable
from crescent_cli.terminal.theme import BOLD, GOOD, QUIET
from crescent_cli.words import counted, listing, plural

_MOST_LISTED = 5
_MOST_MONTHS = 12
_COLUMNS = ("games", "won", "clean", "helped", "lost", "unfinished")
_CAUSES = {
    "shuffle": "a shuffle",
    "foundation": "a card to a foundation",
    "pile": "a card to a pile",
    "deal": "the deal, which could not be won",
    "unknown": "a move that was not pinned down",
}


def stats_view(stats: Stats) -> Iterator[RenderableType]:
    if not stats.games:
        yield "No games yet: `crescent play` starts one, and saves it."
        return
    record = stats.to_json()
    rest = f", {record['lost']:,} lost, {record['unfinished']:,} unfinished."
    yield Text.assemble(f"{counted(stats.games, 'game')}: ", (f"{stats.won:,} won", GOOD), rest)
    unknown = stats.won - record["clean"] - record["helped"]
    wins = {"clean": record["clean"], "with help": record["helped"], "with no record": unknown}
    if stats.won:
        yield f"Wins: {listing([f'{n:,} {kind}' for kind, n in wins.items() if n], 'and')}."
    for key, name in (("streak", "Wins in a row"), ("clean_streak", "Clean wins in a row")):
        if record[key]["longest"]:
            yield f"{name}: {record[key]['current']:,} now, {record[key]['longest']:,} at best."
    if stats.puzzles:
        yield f"{plural('{count} puzzle', '{count} puzzles', stats.puzzles)} left out."
    if stats.skipped:
        yield f"{plural('{count} faulty game', '{count} faulty games', len(stats.skipped))} left out."
    yield ""
    yield _table(record)
    if unfinished := [game for game in stats.played if game.outcome == "unfinished"]:
        yield Text("\nUnfinished, the latest first", BOLD)
        yield from _commands("play", unfinished, stats)
    if record["losses"]:
        yield from _losses(record["losses"], stats)
    elif record["lost"]:
        yield Text("\n--losses finds the move that lost each game.", QUIET)


def _table(record: dict[str, Any]) -> Table:
    table = Table(box=None, pad_edge=False, header_style=QUIET, collapse_padding=True)
    table.add_column()
    for name in (*_COLUMNS, "win rate"):
        table.add_column(f" {name}", justify="right", overflow="fold")
    for title in ("mode", "grade", "month"):
        rows = list(record[f"by_{title}"].items())[-_MOST_MONTHS:]
        if rows:
            table.add_row(Text(f"By {title}", BOLD))
        for name, counts in rows:
            finished = counts["won"] + counts["lost"]
            rate = f"{counts['won'] / finished:.0%}" if finished else "-"
            table.add_row(f"  {name}", *(f"{counts[column]:,}" for column in _COLUMNS), rate)
    return table


def _losses(losses: dict[str, Any], stats: Stats) -> Iterator[RenderableType]:
    if not (games := [game for game in stats.played if game.loss]):
        yield "\nNo game is shown to be lost."
        return
    yield Text(f"\nWhat lost {counted(len(games), 'game')}, unfinished ones included", BOLD)
    for cause, count in losses["by_cause"].items():
        which = ", ".join(f"shuffle {n}: {times:,}" for n, times in losses["by_shuffle"].items())
        yield f"{count:>5,}  {_CAUSES[cause]}" + f" ({which})" * (cause == "shuffle")
    yield Text("\nTo see why, the latest first", BOLD)
    yield from _commands("analyze", games, stats)


def _commands(command: str, games: list[PlayedGame], stats: Stats) -> Iterator[RenderableType]:
    collections = {game.path for game in stats.played if game.game > 1}
    for game in games[::-1][:_MOST_LISTED]:
        path = "./" * game.path.startswith("-") + game.path
        which = f" --game {game.game}" * (game.path in collections)
        note = f"{counted(game.moves, 'move')}, {counted(game.cards_left, 'card')} left"
        if command == "analyze" and game.loss and game.loss.move:
            note = f"move {game.loss.number}: {game.loss.move}"
        line = f"  crescent {command} {printable(shlex.quote(path))}{which}"
        yield Text.assemble(line, (f"  # {note}", QUIET))
    if len(games) > _MOST_LISTED:
        yield Text(f"  and {len(games) - _MOST_LISTED:,} more; --format json lists them all", QUIET)
