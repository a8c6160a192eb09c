"""`crescent schema`."""

from __future__ import annotations

import json

import click

from crescent_cli.cli import options
from crescent_cli.cli.output import write_text


@click.command("schema")
@options.output_option("Write the schema to this file.  [default: standard output]")
@options.force_option
def command(output: str | None, force: bool) -> None:
    """Print the JSON Schema of game files, for editors.

    \b
    Example:
      crescent schema -o crescent.schema.json

    \b
    Then start a game file with:
      # yaml-language-server: $schema=crescent.schema.json
    """
    from crescent_cli.formats.schema import game_schema

    write_text(json.dumps(game_schema(), indent=2) + "\n", output or "-", force)
