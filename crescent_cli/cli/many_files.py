"""What `validate` and `fmt` share: from PATH... and their flags to the files that are meant."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable
from typing import Any

import click

from crescent_cli.cli import options
from crescent_cli.formats.reading.discovery import files_for_hook, find_game_files
from crescent_cli.sentences import in_flags
from crescent_cli.terminal.streams import notice


class FilesCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """pre-commit puts the user's flags and then the files after ours, with no `--` between."""
        if "--hook" in args:
            args = [f"./{x}" if x[:1] == "-" and x[1:] and os.path.isfile(x) else x for x in args]
        return super().parse_args(ctx, args)


def files_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add PATH..., --include, --exclude and --hook, and pass what they find as `files`."""

    @click.argument("paths", metavar="PATH...", type=options.FILE, nargs=-1, required=True)
    @click.option(
        "--include",
        metavar="GLOB",
        multiple=True,
        help="In folders, also take the files that match, such as '*.json'. May be repeated.",
    )
    @options.exclude_option
    @click.option(
        "--hook",
        is_flag=True,
        help="For pre-commit: skip JSON that is no game, and succeed if no file is left.",
    )
    @functools.wraps(command)
    def with_files(
        paths: tuple[str, ...],
        include: tuple[str, ...],
        exclude: tuple[str, ...],
        hook: bool,
        **others: Any,
    ) -> None:
        if hook:
            files = files_for_hook(paths, exclude, include)
        else:
            files = find_game_files(paths, exclude, include, lambda text: notice(in_flags(text)))
        if files:
            command(files=files, **others)

    return with_files
