"""`autoplay`: a whole game by one of our players."""

from __future__ import annotations

from collections.abc import Iterator

from crescent_cli.analysis.grades import PLAYERS, simple_game
from crescent_cli.analysis.habits import POINTS, Points, habitual_moves
from crescent_cli.errors import quote
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, view_of
from crescent_cli.game.view import Sight, parse_sight
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.hints import steady_hint
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution
from crescent_cli.words import listing


def autoplay(
    position: Position,
    player: str = "look-ahead",
    *,
    seed: int = 0,
    sight: Sight = "all",
    effort: int | None = None,
) -> list[Move]:
    """The moves that a player makes from the position, until it wins or gives up.

    `greedy` and `look-ahead` are simple players who see every card, and play the same game for the
    same `seed`. `habits` keeps the habits of the strategy guide, and `best` follows `hint` at this
    `effort`. Those two use only what they have seen, under this `sight` or else the position's.
    """
    names = (*PLAYERS, "habits", "best")
    if player not in names:
        name = quote(str(player))
        raise ValueError(say("player must be {names}, not {name}", names=listing(names), name=name))
    face_up = position.copy(sight="all")  # refuses a game whose cards nobody could turn up
    sight = parse_sight(sight)
    position = position.copy(sight=None if sight == "all" else sight)
    if player in PLAYERS:
        if sight != "all":
            raise ValueError(say("{name} needs to see every card: try habits or best", name=player))
        return simple_game(face_up, player, seed)
    if player == "habits":
        return play_by_habit(position)
    searcher = Searcher(Budget.of(effort))
    if position.sight == "all":
        return list(steady_hint(position, searcher).moves)
    return [move for hint in hints_followed(position, searcher) for move in hint.plan]


def play_by_habit(position: Position, habits: Points = POINTS) -> list[Move]:
    """Plays on the position until these habits find nothing more, and gives the moves."""
    played: list[Move] = []
    while moves := habitual_moves(view_of(position), habits):
        played += map(position.play, moves)
    return played


def hints_followed(position: Position, searcher: Searcher) -> Iterator[Solution]:
    """Each hint under the position's sight. Its plan is then played on the position."""
    while position.cards_left:
        hint = steady_hint(position, searcher)
        yield hint
        if not hint.plan:
            return
        for move in hint.plan:
            position.play(move)
