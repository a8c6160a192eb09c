"""Results to standard output or to a file, and chatter to standard error."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from crescent_cli.sentences import say
from crescent_cli.terminal.streams import notice
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.formats.game import Game


def print_json(value: object, *, stderr: bool = False) -> None:
    import json

    click.echo(json.dumps(value), err=stderr)


def check_output(path: str | None, force: bool) -> None:
    """Fail now, rather than after long work, if `-o` cannot be written."""
    if path not in (None, "-"):
        from crescent_cli.formats.writing.atomic import check_writable

        check_writable(str(path), force=force)


def check_one_document(output_format: str, paths: dict[str, str | None]) -> None:
    """Standard output has room for one document. `paths` are by their flags."""
    piped = [f"{flag} -" for flag, path in paths.items() if path == "-"]
    if output_format != "text":
        piped.append(f"--format {output_format}")
    if len(piped) > 1:
        raise click.UsageError(
            say("{one} and {other} both need standard output", one=piped[0], other=piped[1])
        )


def say_written(path: str) -> None:
    if path != "-":
        notice(say("Wrote {path}.", path=path))


def say_if_expect_was_dropped(game: Game) -> None:
    if "expect" in game.dropped:
        notice(say("Dropped `expect`, which no longer describes the game."))


def write_text(text: str, path: str = "-", force: bool = False) -> None:
    """Write a document as UTF-8, whatever the terminal's encoding; to a file, atomically."""
    data = text.encode(errors="backslashreplace")
    if path == "-":
        click.echo(data, nl=False)
    else:
        from crescent_cli.formats.writing.atomic import write_atomically

        write_atomically(path, data, force=force)


def write_game(game: Game, path: str | None, force: bool = False) -> None:
    """Write a game file to a path, to `-`, or with None back into the file that it came from."""
    if path == "-":
        write_text(game.to_yaml())
    else:
        game.save(path, force=force)
        name = path or str(game.path)
        say_written(name)
        _say_what_was_cut(game, name)
    say_if_expect_was_dropped(game)
    if "inner keys" in game.dropped:
        notice(
            say(
                "Dropped the `x-` keys inside `moves` or `expect`; only top-level ones are written."
            )
        )


def _say_what_was_cut(game: Game, path: str) -> None:
    """A game that is written onto its own input may lack the last moves there, as with `--at`."""
    from crescent_cli.formats.game import parts_of
    from crescent_cli.formats.writing.saving import document_in
    from crescent_cli.game.annotations import moves_in_common

    value, origin = parts_of(game)
    read = [move for each in origin.documents for move in each.moves.items]
    if document_in(origin, path):
        kept = moves_in_common(game.start, read, value.written)
        if cut := len(read) - kept:
            notice(say("Dropped {moves} after move {last}.", moves=counted(cut, "move"), last=kept))


def print_game(game: Game, output_format: str) -> None:
    """Print a game's last position as `board` or `json`, or the whole game as `yaml`."""
    if output_format == "yaml":
        write_game(game, "-")
    elif output_format == "json":
        print_json(game.position_json())
    else:
        from crescent_cli.formats.game import heading
        from crescent_cli.terminal.board import board
        from crescent_cli.terminal.console import make_console

        moves = game.moves
        last, number = (moves[-1], len(moves)) if moves else (None, None)
        view = board(game.position(), last_move=last, move_number=number, title=heading(game))
        make_console().print(view)
