"""A game as one self-contained HTML page."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256

from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.post_mortem import concluded
from crescent_cli.formats.game import Game, deal
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.replaying import legal_part
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.web.shell import shell
from crescent_cli.web.study import Fault, study_json
from crescent_cli.web.svg import one_line
from crescent_cli.words import say

# Seconds for each search of a review, unless told otherwise: an uncompiled solver takes minutes.
_REVIEW_TIME = 3


def game_page(
    game: Game,
    *,
    title: str | None = None,
    first: int = 0,
    last: int | None = None,
    review: bool = True,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
) -> str:
    """Write a page on which to study a game and to play its deal, and that fetches nothing.

    It runs from the position after `first` moves to the one after `last`, or to a faulty move.
    `review` adds the findings of a post-mortem, within limits that are as `solve` has them.
    """
    legal, error = legal_part(game)
    fault = None
    if error and (last is None or last > legal.move_count):
        fault = Fault.of(error, legal.move_count + 1, legal.position())
    budget = Budget.of(effort, time_limit, memory)
    if budget == Budget.of():
        budget = budget._replace(time_limit=_REVIEW_TIME)
    found = concluded(Bisection(legal.start, legal.moves, Searcher(budget))) if review else None
    study = study_json(legal, first, last, found, fault)
    return _page(legal, study, title or game.title, game.notes)


def replay_page(
    start: Position,
    moves: Sequence[Move | str],
    *,
    title: str | None = None,
    notes: str | None = None,
    first: int = 0,
    last: int | None = None,
    fault: str | None = None,
) -> str:
    """Write the page of `game_page` for bare `moves` from `start`, with no review.

    The page runs from the position after `first` moves to the one after `last`, and moves keep
    their numbers. `fault` tells the reader why the game goes no further than `moves`.
    """
    game, error = legal_part(Game(start, moves))
    if error and (last is None or last > game.move_count):
        game.position().play(moves[game.move_count])  # raises, with no place in a file
    study = study_json(game, first, last, fault=Fault(fault) if fault and not error else None)
    return _page(game, study, title, notes)


def _page(game: Game, study: dict[str, object], title: str | None, notes: str | None) -> str:
    start = game.start
    file = {
        "name": f"crescent-{game.seed or 'game'}.yaml",
        "head": _bare_deal(game).to_yaml().removesuffix("moves: []\n"),
        "key": sha256(start.key().encode()).hexdigest()[:16],
    }
    title = one_line(title) or say("Crescent replay")
    return shell("replay", start, title, {"study": study, "file": file}, notes)


def _bare_deal(game: Game) -> Game:
    """The start of a reader's own game: the same cards and seed, and nothing of the author's."""
    start = game.start
    if game.seed is None or game.mid_game:
        return Game(start)
    shuffles = start.shuffles_left
    return deal(game.seed, dealer=game.dealer, mode=game.mode, shuffles=shuffles, rules=start.rules)
