"""`crescent deal --winnable`."""

from __future__ import annotations

from collections.abc import Iterator

import click

from crescent_cli.analysis.winnable import PATIENCE, winnable_deals
from crescent_cli.cli import statuses
from crescent_cli.cli.output import print_game, say_written, write_text
from crescent_cli.formats.game import Game
from crescent_cli.formats.json import json_for
from crescent_cli.formats.keys import MAX_BYTES, would_be_too_large
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.sentences import plural, say
from crescent_cli.terminal.activity import StatusLine
from crescent_cli.terminal.streams import notice
from crescent_cli.typed_words import typed_form

_SEPARATOR = "---\n"


def deal_winnable(
    flags: DealFlags,
    output: str | None,
    force: bool,
    output_format: str | None,
    *,
    grade: str | None,
    count: int | None,
    solution: bool,
    effort: int | None,
) -> None:
    to_file = output not in (None, "-")
    shown = "yaml" if output == "-" else output_format or (None if to_file else "yaml")
    if solution and not to_file and shown != "yaml":
        raise click.UsageError(
            say("--format {name} cannot show a --solution: add -o FILE", name=shown)
        )
    count = count or 1
    documents: list[str] = []
    seeds: list[str | None] = []
    size = 0
    tried: list[str] = []  # since the last deal that was found
    shortfall = None
    for game in _found(flags, count, grade, solution, effort, tried):
        if to_file:
            document = json_for(str(output), game.to_json()) or game.to_yaml()
            if (size := size + len(document.encode()) + len(_SEPARATOR)) > MAX_BYTES:
                shortfall = say("with more, {fault}", fault=would_be_too_large())
                break
            documents.append(document)
        if shown == "yaml":
            write_text(_SEPARATOR * bool(seeds) + game.to_yaml())
        elif shown:
            print_game(game.replace(moves=()), shown)
        seeds.append(game.seed)

    if seeds:
        notice(
            plural(
                "Found {deals}: seed {first}.",
                "Found {deals}: among seeds {first} to {last}.",
                len(seeds),
                deals=_deals(len(seeds), grade),
                first=seeds[0],
                last=seeds[-1],
            )
        )
    if documents:
        write_text(_joined(documents, str(output), count), str(output), force)
        say_written(str(output))
    if len(seeds) < count:
        gave_up = len(tried) == PATIENCE
        shortfall = shortfall or (_no_luck(grade) if gave_up else say("the seeds ran out"))
        found, deals = len(seeds), _deals(count, grade)
        statuses.report_error(
            say("found {found:,} of {deals}: {reason}", found=found, deals=deals, reason=shortfall)
        )
        raise click.exceptions.Exit(statuses.UNKNOWN)


def _joined(documents: list[str], path: str, count: int) -> str:
    if count > 1 and path.lower().endswith(".json"):
        return "[\n" + ",\n".join(map(str.rstrip, documents)) + "\n]\n"
    return ("" if documents[0].startswith("{") else _SEPARATOR).join(documents)


def _deals(count: int, grade: str | None) -> str:
    if grade:
        name = typed_form(grade)
        return plural("{count} {grade} deal", "{count} {grade} deals", count, grade=name)
    return plural("{count} winnable deal", "{count} winnable deals", count)


def _no_luck(grade: str | None) -> str:
    if grade:
        return say(
            "{seeds:,} seeds in a row gave none; "
            "a deal grades easier with more shuffles, so try another --grade or --mode",
            seeds=PATIENCE,
        )
    return say(
        "{seeds:,} seeds in a row gave none; try more shuffles or more --effort", seeds=PATIENCE
    )


def _found(
    flags: DealFlags,
    count: int,
    grade: str | None,
    solution: bool,
    effort: int | None,
    tried: list[str],
) -> Iterator[Game]:
    status, found = StatusLine(), 0

    def trying(seed: str) -> None:
        tried.append(seed)
        status.show(
            say("Found {found:,} of {all:,}; trying seed {seed}", found=found, all=count, seed=seed)
        )

    games = winnable_deals(
        **flags._asdict(), grade=grade, solution=solution, effort=effort, progress=trying
    )
    while found < count:
        with status:
            game = next(games, None)
        if game is None:
            return
        found += 1
        tried.clear()
        yield game
