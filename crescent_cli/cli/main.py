"""The `crescent` command. Each subcommand's module is imported only when it is needed."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from crescent_cli.cli.statuses import exit_statuses
from crescent_cli.errors import quote, suggestion
from crescent_cli.terminal.streams import prepare_streams, with_globs_expanded

# In the order of `--help`. The command NAME is `command` in commands/NAME.py.
COMMANDS = (
    "deal",
    "show",
    "apply",
    "replay",
    "play",
    "puzzle",
    "enter",
    "solve",
    "hint",
    "verify",
    "validate",
    "fmt",
    "analyze",
    "stats",
    "survey",
    "engine",
    "check-engine",
    "schema",
    "completion",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            module = import_module(f"crescent_cli.cli.commands.{cmd_name.replace('-', '_')}")
            command: click.Command = module.command
            return command
        if not ctx.resilient_parsing:
            close = suggestion(cmd_name, COMMANDS)
            ctx.fail(
                f"No such command {quote(cmd_name)}." + f" Did you mean `{close}`?" * bool(close)
            )
        return None

    def main(self, args: Sequence[str] | None = None, *others: Any, **settings: Any) -> Any:
        if args is None and os.name == "nt":
            args = with_globs_expanded(sys.argv[1:])
        return super().main(args, *others, **settings)

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        prepare_streams()
        with exit_statuses():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with exit_statuses():
            return super().invoke(ctx)


def _print_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from crescent_cli import __version__
        from crescent_cli.native.loader import backend_name

        click.echo(f"crescent {__version__} (solver: {backend_name()})")
        ctx.exit()


@click.group("crescent", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and the solver's back end, and exit.",
)
def main() -> None:
    """Deal, play, validate, replay, solve and analyse Crescent Solitaire.

    \b
    Example:
      crescent deal --seed 42 -o game.yaml
      crescent apply game.yaml -m "7C -> 8C" --in-place
      crescent solve game.yaml

    \b
    Exit status: 0 fine, 1 a fault in a file or a move, 2 wrong usage or an
    unusable path; from solve and hint, 3 unknown and 4 unwinnable.
    """
