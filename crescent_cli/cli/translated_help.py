"""Help, and click's own messages, in the language that is spoken."""

from __future__ import annotations

import copy
import inspect
from importlib import import_module
from typing import TypeVar

import click

from crescent_cli.languages import translated, translated_plural
from crescent_cli.sentences import phrase, plural_phrase

_Command = TypeVar("_Command", bound=click.Command)
_SPEAKING_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")

# What click may say to a player, in each of the releases that we allow. It has no catalogues.
CLICK_MESSAGES = (
    phrase("Usage:"),
    phrase("Options"),
    phrase("COMMAND [ARGS]..."),
    phrase("Show this message and exit."),
    phrase("default: {default}"),
    phrase("required"),
    phrase("Try '{command} {option}' for help."),
    phrase("Missing command."),
    phrase("Missing argument"),
    phrase("Missing option"),
    phrase("No such option: {name}"),
    phrase("No such option {name!r}."),
    phrase("Option {name!r} does not take a value."),
    phrase("Invalid value: {message}"),
    phrase("Invalid value for {param_hint}: {message}"),
    phrase("{value} is not in the range {range}."),
    phrase("{value!r} is not a valid {number_type}."),
    phrase("{name} {filename!r} does not exist."),
    phrase("{name} {filename!r} is not readable."),
    plural_phrase("Did you mean {possibility}?", "(Possible options: {possibilities})"),
    plural_phrase(
        "Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"
    ),
    plural_phrase(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."
    ),
    plural_phrase("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)
_KINDS = {
    "integer range": phrase("whole number"),
    "float range": phrase("number"),
    "path": phrase("path"),
}


def translate_click() -> None:
    """It would ask gettext, which goes by the environment, and for all threads alike."""
    for name in _SPEAKING_MODULES:
        names = vars(import_module(f"click.{name}"))
        names.update(_=translated, ngettext=translated_plural)


def in_spoken_language(command: _Command) -> _Command:
    command = copy.copy(command)
    paragraphs = inspect.cleandoc(command.help or "").split("\n\n")
    command.help = "\n\n".join(translated(help_message(each)) for each in paragraphs)
    command.params = [*map(copy.copy, command.params)]
    if isinstance(command, click.Group):
        command.subcommand_metavar = translated(command.subcommand_metavar)
    vars(command).update(_help_option=None)  # click keeps the one that it made first
    for parameter in command.params:
        parameter.metavar = parameter.metavar and translated(parameter.metavar)
        if parameter.type.name in _KINDS:
            parameter.type = copy.copy(parameter.type)
            parameter.type.name = translated(_KINDS[parameter.type.name])
        if isinstance(parameter, click.Option) and parameter.help:
            parameter.help = translated(parameter.help)
    return command


def help_message(paragraph: str) -> str:
    """A paragraph of a command's docstring, as the catalogue has it."""
    return paragraph if paragraph.startswith("\b") else " ".join(paragraph.split())
