"""`crescent engine`."""

from __future__ import annotations

import sys

import click

from crescent_cli.sentences import say
from crescent_cli.terminal.streams import notice


@click.command("engine")
def command() -> None:
    """Answer another program's requests, a line of JSON for each.

    Reads standard input until it ends. The ops are deal, apply, solve, hint and analyze, and a
    reply has the keys of that command's JSON, or an error. `game` is a game file as JSON.

    \b
    Example:
      echo '{"id": 1, "op": "hint", "game": {"seed": "42"}}' | crescent engine
    """
    from crescent_cli.programs.engine import run_engine

    if sys.stdin is None:
        return
    if sys.stdin.isatty():
        notice(say('Type a request on one line, like {{"op": "deal"}}. Ctrl-D ends.'))
    run_engine(sys.stdin.buffer, sys.stdout.buffer)
