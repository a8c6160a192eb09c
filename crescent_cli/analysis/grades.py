"""How hard a deal is for a person, computed from how often simple players win it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.analysis import GRADES
from crescent_cli.game.dealing import splitmix64
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.native.loader import load
from crescent_cli.native.packing import moves_of, pack

if TYPE_CHECKING:
    from crescent_cli.analysis.players import Player

PLAYERS = {"greedy": 1, "look-ahead": 2}
"""The plays that each looks at before it makes the first of them."""
GAMES_EACH = 32
_GAMES = GAMES_EACH * len(PLAYERS)

# These players win so few hard deals that wins alone would leave many deals tied at none. So a win
# that needed 0, 1, 2 or 3 shuffles more than the deal allows counts for this much.
_CREDITS = (1, 1 / 2, 1 / 4, 1 / 8)
# The least ease of each grade, as `bench/grades.py --tune` prints them.
_LEAST_EASE = dict(zip(GRADES, (0.115, 0.072, 0.045, 0), strict=True))

_GAME_SEEDS = tuple(islice(splitmix64(0), GAMES_EACH))


class SimpleGames(NamedTuple):
    """The simple players' games from one position."""

    games: int
    wins: int
    ease: float
    """The share of games won, with part credit for those won with a few more shuffles."""

    @property
    def grade(self) -> str:
        return _grade(self.wins, self.ease)


def _grade(wins: int, ease: float) -> str:
    for grade, least in _LEAST_EASE.items():
        if ease >= least and (wins or grade != "gentle"):
            break
    return grade


def simple_game(position: Position, player: str, seed: int) -> list[Move]:
    playing = _player(position, player)
    playing.play(next(splitmix64(seed % 2**64)), position.shuffles_left)
    return list(moves_of(position, playing.last_game()))


def _player(position: Position, name: str) -> Player:
    board = pack(position.copy(sight="all"))
    player: Player = load("crescent_cli.analysis.players").Player(board, PLAYERS[name])
    return player


def shuffles_needed(position: Position, player: str, most: int) -> list[int]:
    """For each game that a player wins with at most so many shuffles, how many it took.

    The players do not count their shuffles, so one game answers for every number of them.
    """
    return [needed for needed in _games(position, player, most) if needed >= 0]


def _games(position: Position, player: str, most: int) -> Iterator[int]:
    """The shuffles that each game took to win, or -1."""
    playing = _player(position, player)
    return (playing.play(seed, most) for seed in _GAME_SEEDS)


def try_players(position: Position) -> SimpleGames:
    credits = list(_credits(position))
    return SimpleGames(_GAMES, credits.count(1), sum(credits) / _GAMES)


def grade_of(position: Position) -> str:
    """The grade that `try_players` gives, as soon as the games still to come cannot change it."""
    wins, total, to_come = 0, 0.0, _GAMES
    for credit in _credits(position):
        wins += credit == 1
        total += credit
        to_come -= 1
        if_all_lost = _grade(wins, total / _GAMES)
        if if_all_lost == _grade(wins + to_come, (total + to_come) / _GAMES):
            break
    return if_all_lost


def _credits(position: Position) -> Iterator[float]:
    """What each game counts for. The quicker player goes first."""
    allowed = position.shuffles_left
    for player in PLAYERS:
        for needed in _games(position, player, allowed + len(_CREDITS) - 1):
            yield 0 if needed < 0 else _CREDITS[max(0, needed - allowed)]
