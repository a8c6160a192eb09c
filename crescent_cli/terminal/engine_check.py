"""What `check-engine` found, as a terminal shows it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from crescent_cli.programs.checking.check import EngineCheck
from crescent_cli.terminal.board import board
from crescent_cli.terminal.problems import Style
from crescent_cli.terminal.theme import BAD, GOOD
from crescent_cli.words import listing, plural

_NOUNS = {"random games": "random game", "awkward positions": "awkward position"}


def verdict_line(check: EngineCheck) -> Text:
    if check.agrees:
        counts = Counter(_NOUNS.get(report.path, "conformance case") for report in check.reports)
        tried = listing(
            [
                plural("{count} " + noun, "{count} " + noun + "s", count)
                for noun, count in counts.items()
            ],
            "and",
        )
        rest = f" with the rules `{check.rules}` in {tried} ({plural('{count} request', '{count} requests', check.requests)})."
        return Text.assemble("The program ", ("agrees", GOOD), rest)
    last = check.reports[-1]
    where = last.path
    if last.path in _NOUNS:
        where = f"{_NOUNS[last.path]} {last.game} of seed {check.seed}"
    rest = f" with the rules `{check.rules}`, first in {where}."
    return Text.assemble("The program ", ("disagrees", BAD), rest)


def check_view(check: EngineCheck) -> Iterator[RenderableType]:
    yield verdict_line(check)
    if check.game is None:
        return
    yield "This is the smallest position found that shows it:\n"
    yield board(check.game.start)
    message = Style().plain(check.reports[-1].problems[0].message)
    yield ""
    for sentence in re.split(r"; (?=its? |other piles )", message):
        yield f"{sentence[0].upper()}{sentence[1:]}."
    if check.game.move_count > 1:
        yield "No single move shows it: the program may keep something from move to move."
    if check.agrees_with:
        yield f"If those are the rules that it means to play, add --rules {check.agrees_with}."
