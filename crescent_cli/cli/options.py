"""The flags that several commands share."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from crescent_cli.analysis import GRADES
from crescent_cli.errors import BadDealError
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.dealing import DEALERS, daily_seed, parse_dealer, parse_seed
from crescent_cli.game.rules import (
    MODES,
    OPTIONS,
    RULE_SETS,
    parse_mode,
    parse_rules,
    parse_shuffles,
)
from crescent_cli.game.view import SIGHTS, parse_sight
from crescent_cli.sentences import phrase, say
from crescent_cli.typed_words import folded, typed_form

_Command = TypeVar("_Command", bound=Callable[..., Any])

FILE = click.Path(allow_dash=True, readable=False)
"""A path or `-`. What is wrong with it is reported when it is opened."""


class Parsed(click.ParamType):  # type: ignore[type-arg,unused-ignore]  # generic in newer clicks
    """A flag read by the parser that reads the same key in a file."""

    name = "text"

    def __init__(self, parse: Callable[[str], object], choices: Iterable[str] = ()) -> None:
        self._parse = parse
        self._choices = tuple(choices)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(str(value))
        except BadDealError as error:
            self.fail(str(error), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        words = self._choices
        if self._parse is parse_rules and "+" in incomplete:
            words = tuple(f"{incomplete.rpartition('+')[0]}+{option}" for option in OPTIONS)
        return [CompletionItem(word) for word in words if word.startswith(incomplete)]


class SaidOption(click.Option):
    """A flag whose help has fields, and so is made when it is shown."""

    def __init__(self, *names: Any, say_help: Callable[[], str], **settings: Any) -> None:
        super().__init__(*names, **settings)
        self._say_help, self.help = say_help, say_help()

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = self._say_help()
        return super().get_help_record(ctx)


class Named(click.Choice):  # type: ignore[type-arg,unused-ignore]  # generic in newer clicks
    """One of some ids, which may also be given as the language that is spoken shows it."""

    def __init__(self, ids: Iterable[str], shown_as: Callable[[str], str | None]) -> None:
        super().__init__(list(ids), case_sensitive=False)
        self._shown_as = shown_as

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        ids = {folded(self._shown_as(each) or each): each for each in self.choices}
        return super().convert(ids.get(folded(str(value)), value), param, ctx)


GRADE = Named(GRADES, typed_form)


def _choice_option(
    flag: str, parse: Callable[[str], str], choices: Iterable[str], help_text: str
) -> Callable[[_Command], _Command]:
    metavar = f"[{'|'.join(choices)}]"
    return click.option(flag, type=Parsed(parse, choices), metavar=metavar, help=help_text)


seed_option = click.option(
    "--seed",
    metavar="N",
    help="The deal: 0 to 2^64-1, or a PySolFC game number with --dealer pysol.",
)
daily_option = click.option(
    "--daily", is_flag=True, help="Take today's date in UTC, as YYYYMMDD, for the seed."
)
dealer_option = _choice_option(
    "--dealer",
    parse_dealer,
    DEALERS,
    phrase("Who turns the seed into a deal.  [default: crescent]"),
)
mode_option = _choice_option(
    "--mode", parse_mode, MODES, phrase("9, 6 or 3 shuffles.  [default: hard]")
)
shuffles_option = click.option(
    "--shuffles", type=Parsed(parse_shuffles), metavar="N", help="Any number of shuffles, 0 to 99."
)
rules_option = click.option(
    "--rules",
    type=Parsed(parse_rules, RULE_SETS),
    metavar="RULES",
    cls=SaidOption,
    say_help=lambda: say(
        "One of {sets}, and after it any of +{options}.  "
        "[default: basic; pysol with --dealer pysol]",
        sets=", ".join(RULE_SETS),
        options=", +".join(OPTIONS),
    ),
)
sight_option = click.option(
    "--sight",
    type=Parsed(parse_sight, map(str, SIGHTS)),
    metavar="[1|2|all]",
    help="How many cards are seen from the top of each pile.  [default: the file's, or all]",
)


def check_stdin_once(paths: Sequence[str]) -> None:
    if paths.count("-") > 1:
        raise click.UsageError(say("standard input can be read only once"))


def chosen_seed(seed: str | None, daily: bool) -> str | None:
    if daily and seed is not None:
        raise click.UsageError(say("give either --seed or --daily, not both"))
    return daily_seed() if daily else seed


def deal_options(command: Callable[..., None], with_sight: bool = True) -> Callable[..., None]:
    """Add the deal flags, and pass them to the command as one `flags: DealFlags`."""

    @functools.wraps(command)
    def with_flags(**arguments: Any) -> None:
        arguments["seed"] = chosen_seed(arguments["seed"], arguments.pop("daily"))
        flags = DealFlags(*(arguments.pop(name, None) for name in DealFlags._fields))
        if flags.seed is not None:
            # A file may still name the dealer, so without the flag either kind of seed passes.
            _check_seed(flags.seed, [flags.dealer] if flags.dealer else DEALERS)
        command(flags=flags, **arguments)

    flags = (seed_option, daily_option, dealer_option, mode_option, shuffles_option, rules_option)
    for option in reversed((*flags, sight_option) if with_sight else flags):
        option(with_flags)
    return with_flags


def _check_seed(seed: int | str, dealers: Iterable[str]) -> None:
    errors = []
    for dealer in dealers:
        try:
            parse_seed(seed, dealer)
        except BadDealError as error:
            errors.append(error)
        else:
            return
    raise click.BadParameter(str(errors[0]), param_hint="'--seed'")


game_option = click.option(
    "--game",
    "game_number",
    type=click.IntRange(min=1),
    metavar="N",
    help="Which game of a file that holds several, from 1.",
)
at_option = click.option(
    "--at",
    type=click.IntRange(min=0),
    metavar="N",
    help="Take the position after N moves.  [default: after them all]",
)
exclude_option = click.option(
    "--exclude",
    metavar="GLOB",
    multiple=True,
    help="Skip the files and folders that match, by name or by path. May be repeated.",
)
force_option = click.option("--force", is_flag=True, help="Replace a file that exists.")


def output_option(help_text: str) -> Callable[[_Command], _Command]:
    return click.option("-o", "--output", type=FILE, metavar="FILE", help=help_text)


def format_option(*formats: str) -> Callable[[_Command], _Command]:
    """`--format`, passed as `output_format`. The first format is the default."""
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(formats, case_sensitive=False),
        default=formats[0],
        show_default=True,
        help="What to print.",
    )
