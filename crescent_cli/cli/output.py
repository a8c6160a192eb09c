"""Results to standard output or to a file, and chatter to standard error."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from crescent_cli.errors import printable

if TYPE_CHECKING:
    from crescent_cli.formats.game import Game


def notice(message: str) -> None:
    click.echo(printable(message), err=True)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))


def check_output(path: str | None, force: bool) -> None:
    """Fail now, rather than after long work, if `-o` cannot be written."""
    if path not in (None, "-"):
        from crescent_cli.formats.atomic import check_writable

        check_writable(str(path), force=force)


def write_text(text: str, path: str = "-", force: bool = False) -> None:
    """Write a document as UTF-8, whatever the terminal's encoding; to a file, atomically."""
    data = text.encode(errors="backslashreplace")
    if path == "-":
        click.echo(data, nl=False)
    else:
        from crescent_cli.formats.atomic import write_atomically

        write_atomically(path, data, force=force)


def write_game(game: Game, path: str | None, force: bool = False) -> None:
    """Write a game file to a path, to `-`, or with None back into the file that it came from."""
    if path == "-":
        write_text(game.to_yaml())
    else:
        game.save(path, force=force)
        notice(f"Wrote {path or game._home}.")
    if game._expect_is_outdated():
        notice("Dropped `expect`, which no longer describes the game.")
    if any(draft.has_inner_own_keys for draft in game._drafts):
        notice("Dropped the `x-` keys inside `moves` or `expect`; only top-level ones are written.")


def print_game(game: Game, output_format: str) -> None:
    """Print a game's last position as `board` or `json`, or the whole game as `yaml`."""
    if output_format == "yaml":
        write_game(game, "-")
    elif output_format == "json":
        print_json(game.position().to_json())
    else:
        from crescent_cli.render.terminal.board import board
        from crescent_cli.render.terminal.console import make_console

        moves = game.moves
        make_console().print(
            board(
                game.position(),
                last_move=moves[-1] if moves else None,
                move_number=len(moves) or None,
                title=heading(game),
            )
        )


def heading(game: Game) -> str | None:
    """What to call a game: its title, or else its deal."""
    if game.title or game.seed is None:
        return game.title
    deal = f"PySolFC game {game.seed}" if game.dealer == "pysol" else f"Seed {game.seed}"
    return f"{deal}, a later position" if game._setup.mid_game else deal
