"""`crescent completion`."""

from __future__ import annotations

import click
from click.shell_completion import get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print a script for tab completion in a shell.

    \b
    Examples, each for that shell's start-up file:
      eval "$(crescent completion bash)"
      eval "$(crescent completion zsh)"
      crescent completion fish | source
    """
    completion = get_completion_class(shell)
    assert completion is not None
    script = completion(ctx.find_root().command, {}, "crescent", "_CRESCENT_COMPLETE").source()
    click.echo(script.rstrip("\n").encode())
