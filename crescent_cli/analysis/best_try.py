"""`best_try`: the most promising move where no win is in sight."""

from __future__ import annotations

from collections.abc import Iterator

from crescent_cli.analysis.mending import after
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.hints import hint
from crescent_cli.solver.searcher import Searcher

_LONGEST_PLAY = 5
_GLANCE = Budget.of(effort=1000)


def best_try(position: Position) -> Move | None:
    """The move that begins the play which looks best, with no promise that it wins.

    A play is a few moves that can be taken back and then one that cannot, so advice that is
    followed gets somewhere. If all are seen at a glance to lose, cards sent up count first.
    Under a sight it is the first move of `hint`'s plan.
    """
    if position.sight != "all":
        return next(iter(hint(position).plan), None)
    searcher = Searcher(_GLANCE)
    plays = ranked_plays(position)
    for move, end in plays:
        if searcher.search(end, shorten=False).verdict != "unwinnable":
            return move
    if plays:
        return min(plays, key=lambda play: play[1].cards_left)[0]
    return next(iter(position.legal_moves()), None)


def ranked_plays(position: Position) -> list[tuple[Move, Position]]:
    """The first move and the last position of each play, the most promising first."""
    from crescent_cli.solver.wins.win_search import odds_of

    # Of two that look as good the shorter comes first, as the sort keeps their order.
    return sorted(_plays(position), key=lambda play: (play[1].result != "won", -odds_of(play[1])))


def _plays(start: Position) -> Iterator[tuple[Move, Position]]:
    seen = {start.key()}
    level = [(move, start, move) for move in start.legal_moves()]
    for _ in range(_LONGEST_PLAY):
        level, steps = [], level
        for first, position, move in steps:
            end = after(position, [move])
            if end.key() in seen:
                continue
            seen.add(end.key())
            if position.is_reversible(move):
                before = position.legal_moves()
                level += [(first, end, each) for each in end.legal_moves() if each not in before]
            else:
                yield first, end
