"""The `crescent` command. Each subcommand's module is imported only when it is needed."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from crescent_cli import __version__
from crescent_cli.cli.statuses import exit_statuses
from crescent_cli.errors import quote, suggestion
from crescent_cli.languages import (
    ENGLISH,
    language,
    language_of_environment,
    languages,
    speaking,
    spoken,
)
from crescent_cli.sentences import phrase, say
from crescent_cli.terminal.streams import prepare_streams, with_globs_expanded
from crescent_cli.words import listing

# As `--help` lists them. The command NAME is `command` in commands/NAME.py.
GROUPS = {
    phrase("To play and learn"): ("play", "puzzle", "enter", "replay", "hint", "analyze", "stats"),
    phrase("To make and check files"): (
        "deal",
        "show",
        "apply",
        "validate",
        "fmt",
        "schema",
        "check-engine",
        "engine",
    ),
    phrase("To measure the game"): ("solve", "survey", "verify"),
    phrase("For your shell"): ("completion",),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)
# For programmers and researchers, and in English. Only `engine` can be asked for another language.
TOOLS = ("fmt", "schema", "check-engine", "engine", "survey", "verify", "completion")
_FOR_PROGRAMS = ("json", "junit", "github")
# What people try for a command whose name they do not know.
_OTHER_WORDS = {
    "deal": ("new", "create", "generate", "seed", "shuffle", "donne", "distribuer"),
    "play": ("new", "start", "resume", "continue", "game", "web", "serve", "jouer", "partie"),
    "puzzle": ("probleme", "problème", "énigme"),
    "show": ("view", "print", "display", "board", "open", "montrer", "afficher"),
    "replay": ("view", "watch", "open", "export", "revoir", "rejouer"),
    "apply": ("move", "run", "shuffle", "appliquer"),
    "enter": ("edit", "import", "input", "saisir", "entrer"),
    "hint": ("indice", "conseil"),
    "validate": ("check", "lint", "test", "valider"),
    "verify": ("check", "certify", "prove"),
    "check-engine": ("check", "test"),
    "fmt": ("format", "tidy", "fix"),
    "analyze": ("analyse", "analysis", "review", "report", "explain", "grade", "analyser"),
    "solve": ("prove", "certify", "win", "résoudre", "resoudre"),
    "stats": ("record", "score", "history", "statistics", "bilan"),
    "--help": ("help", "aide"),
    "--version": ("version",),
}


def _commands_meant(word: str) -> list[str]:
    """By another word for them, by their first letters, or by a slip in either."""
    meanings = {name: [name] for name in COMMANDS}
    for command, words in _OTHER_WORDS.items():
        for other in words:
            meanings.setdefault(other, []).append(command)
    word = word.lower()
    begun = [name for name in COMMANDS if word and name.startswith(word)]
    return meanings.get(word) or begun or meanings.get(suggestion(word, meanings) or "", [])


def _no_such_command(word: str) -> str:
    if meant := [f"`{name}`" for name in _commands_meant(word)]:
        names = listing(meant)
        return say("No such command {word}. Did you mean {names}?", word=quote(word), names=names)
    return say("No such command {word}.", word=quote(word))


def _command(name: str, *, is_translated: bool = True) -> click.Command:
    module = import_module(f"crescent_cli.cli.commands.{name.replace('-', '_')}")
    command: click.Command = module.command
    if spoken() == ENGLISH or not is_translated:
        return command
    from crescent_cli.cli.translated_help import in_spoken_language

    return in_spoken_language(command)


def _without_language(args: Sequence[str]) -> tuple[list[str], str | None]:
    """`--lang` may stand anywhere, and must be known before anything is said."""
    rest, asked, words = [], None, iter(args)
    for word in words:
        flag, equals, value = word.partition("=")
        if flag == "--lang":
            asked = value if equals else next(words, "")
        else:
            rest += [word, *words] if word == "--" else [word]
    return rest, asked


def _is_for_programs(args: Sequence[str]) -> bool:
    given = " ".join(args).replace("=", " ").lower() + " "
    return args[:1] == ["engine"] or any(f"--format {each} " in given for each in _FOR_PROGRAMS)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            return _command(cmd_name, is_translated=cmd_name not in TOOLS)
        if not ctx.resilient_parsing:
            ctx.fail(_no_such_command(cmd_name))
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        longest = max(map(len, COMMANDS))
        room = formatter.width - longest - 4
        for title, names in GROUPS.items():
            with formatter.section(say(title)):
                formatter.write_dl(
                    [
                        (name.ljust(longest), _command(name).get_short_help_str(room))
                        for name in names
                    ]
                )

    def main(self, args: Sequence[str] | None = None, *others: Any, **settings: Any) -> Any:
        if args is None and os.name == "nt":
            args = with_globs_expanded(sys.argv[1:])
        args, asked = _without_language(sys.argv[1:] if args is None else args)
        if asked is not None and asked.lower() not in languages():
            args, asked = ["--lang", asked, *args], None  # for click to refuse
        code = asked.lower() if asked else language_of_environment()
        if (args and args[0] in TOOLS and args[0] != "engine") or (
            not asked and _is_for_programs(args)
        ):
            code = ENGLISH
        with (language if asked else speaking)(code):
            group = self
            if code != ENGLISH:
                from crescent_cli.cli.translated_help import in_spoken_language, translate_click

                translate_click()
                group = in_spoken_language(self)
            return click.Group.main(group, args, *others, **settings)

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        prepare_streams()
        with exit_statuses():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with exit_statuses():
            return super().invoke(ctx)


def _print_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from crescent_cli.native.loader import backend_name

        name = backend_name()
        click.echo(say("crescent {version} (solver: {name})", version=__version__, name=name))
        ctx.exit()


@click.group("crescent", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--lang",
    type=click.Choice(languages(), case_sensitive=False),
    expose_value=False,
    help="The language.  [default: CRESCENT_LANG, or the locale's]",
)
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
    Examples:
      crescent deal --seed 42 -o game.yaml   Deal by seed, and save the game
      crescent replay game.yaml              Step through a saved game
      crescent validate games/               Check every move script in a folder

    \b
    Exit status: 0 fine, 1 a fault in a file or a move, 2 wrong usage or an
    unusable path; from solve and hint, 3 unknown and 4 unwinnable.
    """
