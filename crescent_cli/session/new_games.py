"""The games that a player can start: a deal, a puzzle, or somebody's game taken over."""

from __future__ import annotations

from itertools import islice
from threading import Event

from crescent_cli.analysis.puzzles import Puzzle, puzzle
from crescent_cli.analysis.winnable import winnable_deals
from crescent_cli.formats.game import Game
from crescent_cli.formats.play_record import PlayRecord, record_of, with_record
from crescent_cli.session.background import heeding
from crescent_cli.session.commands import NewGame, NewPuzzle
from crescent_cli.solver.budget import Budget


def first_winnable(wanted: NewGame, budget: Budget, stop: Event) -> list[Game]:
    """The first winnable deal from the seed upward; none if the search gives up."""
    deals = winnable_deals(
        **wanted.flags._asdict(), grade=wanted.grade, progress=heeding(stop), **budget.keywords
    )
    return list(islice(deals, 1))


def some_puzzle(wanted: NewPuzzle, stop: Event) -> list[Puzzle]:
    """The seed's puzzle; none if the rules leave no trap to be found, or it is stopped."""
    try:
        return [puzzle(wanted.seed, rules=wanted.rules, stop=stop)]
    except ValueError:
        return []


def taken_over(game: Game) -> Game:
    """A game to play on with a record of its own. One that was played before is not new to them."""
    record = PlayRecord(given=game.move_count)
    if record_of(game) and not game.move_count:
        record = record.counting("restarts")
    return with_record(game, record)
