"""What a record has to teach: the trap that costs its player most, and whether that is changing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Literal, NamedTuple

from crescent_cli.analysis.stats import PlayedGame, Stats
from crescent_cli.analysis.traps import OTHER, TRAPS, trap_name
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.words import listing

Trend = Literal["better", "worse", "unclear"]

_ONE_IN = 40  # for each direction, so luck alone passes for a trend at most once in twenty
_FEWEST = 4  # games in each half: with fewer, even all against none is not that rare
_TRENDS = {
    "better": phrase(
        "You are improving: it lost {earlier:,} of your earlier {half:,} games, "
        "and {later:,} of the latest {half:,}."
    ),
    "worse": phrase(
        "It is getting worse: it lost {earlier:,} of your earlier {half:,} games, "
        "and {later:,} of the latest {half:,}."
    ),
    "unclear": phrase(
        "There is no clear trend: it lost {earlier:,} of your earlier {half:,} games, "
        "and {later:,} of the latest {half:,}."
    ),
}


class Weakness(NamedTuple):
    trap: str
    games: tuple[PlayedGame, ...]
    """Those that it lost, the latest last."""
    trend: Trend
    sentences: tuple[str, ...]
    """They name no command, as each front has its own way to a puzzle."""


class TrapRow(NamedTuple):
    id: str
    name: str
    losses: int
    puzzles: str
    """How many were solved, of those that were tried; empty if none was."""


def weakness(record: Stats) -> Weakness | None:
    """None unless a game was found to be lost by a named trap. Of equals, the latest to strike."""
    counts = Counter(trap for game in record.played[::-1] if (trap := _trap_of(game)) in TRAPS)
    if not counts:
        return None
    trap, *equals = (each for each in counts if counts[each] == max(counts.values()))
    games = tuple(game for game in record.played if _trap_of(game) == trap)
    total = sum(game.loss is not None for game in record.played)
    trend, on_trend = _trend(trap, record.played)
    said = [*_cost(trap, equals, len(games), total), *on_trend]
    if any(game.sight != "all" for game in games):
        said.append(say("Where cards were hidden, this is hindsight."))
    return Weakness(trap, games, trend, (*said, say(TRAPS[trap].check)))


def _trap_of(game: PlayedGame) -> str:
    return (game.loss and game.loss.trap) or ""


def _cost(trap: str, equals: Sequence[str], count: int, total: int) -> list[str]:
    name = trap_name(trap)
    if total == 1:
        return [say("The trap behind your one loss: {name}.", name=name)]
    if not equals:
        template = phrase("The trap that costs you most: {name}, in {count:,} of {total:,} losses.")
        return [say(template, name=name, count=count, total=total)]
    return [
        say(
            "The traps that cost you most: {names}, each in {count:,} of {total:,} losses.",
            names=listing(map(trap_name, (trap, *equals)), "and"),
            count=count,
            total=total,
        ),
        say("The latest was {name}.", name=name),
    ]


def _trend(trap: str, played: Sequence[PlayedGame]) -> tuple[Trend, list[str]]:
    """Compares like with like: a move to an easier mode is no improvement."""
    known = [game for game in played if game.played and (game.outcome == "won" or _trap_of(game))]
    terms = Counter((game.mode, game.sight) for game in known[::-1] if _trap_of(game) == trap)
    usual = max(terms, key=terms.__getitem__, default=None)
    falls = [_trap_of(game) == trap for game in known if (game.mode, game.sight) == usual]
    half = len(falls) // 2
    if half < _FEWEST:
        template = phrase("To show a trend takes {count} dated games of one mode and sight.")
        return "unclear", [say(template, count=2 * _FEWEST)]
    earlier, later = sum(falls[-2 * half : -half]), sum(falls[-half:])
    trend: Trend = "unclear"
    if _is_beyond_luck(earlier, later, half):
        trend = "better" if later < earlier else "worse"
    said = [say(_TRENDS[trend], earlier=earlier, later=later, half=half)]
    if len(falls) < len(known):
        said.append(say("Those games are of the mode and sight in which it struck most."))
    return trend, said


def _is_beyond_luck(one: int, other: int, half: int) -> bool:
    """Fisher's exact test: how rarely would so many falls split as unevenly between the halves?"""
    falls = one + other
    ways = sum(comb(half, few) * comb(half, falls - few) for few in range(min(one, other) + 1))
    return _ONE_IN * ways <= comb(2 * half, falls)


def trap_rows(record: Stats) -> list[TrapRow]:
    """Each trap that lost a game or set a puzzle, the costliest first."""
    losses = Counter(map(_trap_of, record.played))
    rows = []
    for trap in (*sorted(TRAPS, key=lambda each: -losses[each]), OTHER):
        solved = [each.solved for each in record.tried if each.trap == trap]
        share = say("{solved:,} of {tried:,}", solved=sum(solved), tried=len(solved))
        if losses[trap] or solved:
            rows.append(TrapRow(trap, trap_name(trap), losses[trap], share if solved else ""))
    return rows


def puzzles_sentence(record: Stats) -> str | None:
    if not record.tried:
        return None
    return plural(
        "{count} puzzle tried: {solved:,} solved, {clean:,} at the first try and with no help.",
        "{count} puzzles tried: {solved:,} solved, {clean:,} at the first try and with no help.",
        len(record.tried),
        solved=sum(each.solved for each in record.tried),
        clean=sum(each.is_clean for each in record.tried),
    )
