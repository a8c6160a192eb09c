"""How hard a deal is for a person, computed from how often simple players win it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.analysis import GRADES
from crescent_cli.errors import quote
from crescent_cli.game.dealing import splitmix64
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.native.loader import load
from crescent_cli.native.packing import moves_of, pack
from crescent_cli.words import listing, say

if TYPE_CHECKING:
    from crescent_cli.analysis.players import Player

PLAYERS = {"greedy": 1, "look-ahead": 2}
"""The plays that each looks at before it makes the first of them."""
GAMES_EACH = 32

# These players win so few hard deals that wins alone would leave many deals tied at none. So a win
# that needed 0, 1, 2 or 3 shuffles more than the deal allows counts for this much.
_CREDITS = (Fraction(1), Fraction(1, 2), Fraction(1, 4), Fraction(1, 8))
# The least ease of each grade, as `bench/grades.py --tune` prints them.
_LEAST_EASE = (Fraction("0.115"), Fraction("0.072"), Fraction("0.045"), Fraction(0))

_GAME_SEEDS = tuple(islice(splitmix64(0), GAMES_EACH))


class SimpleGames(NamedTuple):
    """The simple players' games from one position."""

    games: int
    wins: int
    ease: Fraction
    """The share of games won, with part credit for those won with a few more shuffles."""

    @property
    def grade(self) -> str:
        grades = zip(GRADES, _LEAST_EASE, strict=True)
        grade = next(name for name, least in grades if self.ease >= least)
        return "fair" if grade == "gentle" and not self.wins else grade


def autoplay(position: Position, player: str = "look-ahead", *, seed: int = 0) -> list[Move]:
    """The moves that a simple player makes from the position, until it wins or gives up.

    `player` is one of `PLAYERS`. The same `seed` always gives the same game.
    """
    if player not in PLAYERS:
        raise ValueError(
            say(
                "player must be {names}, not {name}",
                names=listing(PLAYERS),
                name=quote(str(player)),
            )
        )
    playing = _player(position, player)
    playing.play(next(splitmix64(seed % 2**64)), position.shuffles_left)
    return list(moves_of(position, playing.last_game()))


def _player(position: Position, name: str) -> Player:
    player: Player = load("crescent_cli.analysis.players").Player(pack(position), PLAYERS[name])
    return player


def shuffles_needed(position: Position, player: str, most: int) -> list[int]:
    """For each game that a player wins with at most so many shuffles, how many it took.

    The players do not count their shuffles, so one game answers for every number of them.
    """
    playing = _player(position, player)
    return [needed for seed in _GAME_SEEDS if (needed := playing.play(seed, most)) >= 0]


def try_players(position: Position) -> SimpleGames:
    *_, every_game = _tallies(position)
    return every_game


def grade_of(position: Position) -> str:
    """The grade that `try_players` gives. More games can only make it easier."""
    for tally in _tallies(position):
        if tally.grade == GRADES[0]:
            break
    return tally.grade


def _tallies(position: Position) -> Iterator[SimpleGames]:
    """After each player's games: the tally, with the games still to come counted as lost."""
    allowed, games = position.shuffles_left, GAMES_EACH * len(PLAYERS)
    extras: list[int] = []
    for player in PLAYERS:
        needed = shuffles_needed(position, player, allowed + len(_CREDITS) - 1)
        extras += (max(0, each - allowed) for each in needed)
        credit = sum(_CREDITS[extra] for extra in extras)
        yield SimpleGames(games, extras.count(0), Fraction(credit, games))
