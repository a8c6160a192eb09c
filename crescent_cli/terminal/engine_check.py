"""What `check-engine` found, as a terminal shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from crescent_cli.game.position import Position
from crescent_cli.programs.checking.check import EngineCheck, account_of
from crescent_cli.programs.checking.plan import AWKWARD_POSITIONS, RANDOM_GAMES
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.terminal.board import board, position_facts
from crescent_cli.terminal.problems import Style
from crescent_cli.terminal.theme import BAD, GOOD
from crescent_cli.words import as_sentence, listing

_FEW_CARDS = 3  # so few would be lost in an arch of empty piles


def verdict_line(check: EngineCheck) -> Text:
    if check.agrees:
        sentence = say(
            "The program agrees with the rules `{rules}` in {tests} ({requests}).",
            rules=check.rules,
            tests=_tried(check),
            requests=plural("{count} request", "{count} requests", check.requests),
        )
        return Text(sentence, GOOD)
    last = check.reports[-1]
    test = {
        RANDOM_GAMES: phrase("random game {number} of seed {seed}"),
        AWKWARD_POSITIONS: phrase("awkward position {number} of seed {seed}"),
    }.get(last.path)
    sentence = say(
        "The program disagrees with the rules `{rules}`, first in {test}.",
        rules=check.rules,
        test=say(test, number=last.game, seed=check.seed) if test else last.path,
    )
    return Text(sentence, BAD)


def _tried(check: EngineCheck) -> str:
    counts = Counter(report.path for report in check.reports)
    games, positions = counts.pop(RANDOM_GAMES, 0), counts.pop(AWKWARD_POSITIONS, 0)
    tried = [plural("{count} conformance case", "{count} conformance cases", counts.total())]
    if games:
        tried.append(plural("{count} random game", "{count} random games", games))
        tried.append(plural("{count} awkward position", "{count} awkward positions", positions))
    return listing(tried, "and")


def check_view(check: EngineCheck) -> Iterator[RenderableType]:
    yield verdict_line(check)
    if check.game is None:
        return
    start = check.game.start
    yield from (say("This is the smallest position found that shows it:"), "")
    yield from _few_cards(start) if start.cards_left <= _FEW_CARDS else [board(start)]
    yield ""
    yield from (as_sentence(Style().plain(sentence)) for sentence in account_of(check))
    if check.game.move_count > 1:
        yield say("No single move shows it: the program may keep something from move to move.")
    if check.agrees_with:
        yield say(
            "If those are the rules that it means to play, add --rules {rules}.",
            rules=check.agrees_with,
        )


def _few_cards(position: Position) -> Iterator[str]:
    yield ", ".join(fact.text for fact in position_facts(position))
    for number, pile in enumerate(position.tableau, 1):
        if pile:
            yield say(
                "pile {number}, from the bottom: {cards}", number=number, cards=" ".join(pile)
            )
    yield say("up, ace to king: {cards}", cards=_tops(position.up))
    yield say("down, king to ace: {cards}", cards=_tops(position.down))


def _tops(ranks: dict[str, str]) -> str:
    return " ".join(rank + suit if rank else "--" for suit, rank in ranks.items())
