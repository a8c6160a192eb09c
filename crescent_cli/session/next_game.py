"""The search for a winnable deal or a puzzle, which runs while the last game goes on."""

from __future__ import annotations

from threading import Event

from crescent_cli.analysis.puzzles import Puzzle, puzzle
from crescent_cli.analysis.winnable import first_winnable
from crescent_cli.formats.game import Game
from crescent_cli.session.background import Background
from crescent_cli.session.commands import NewGame, NewPuzzle
from crescent_cli.session.events import Declined
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher


class NextGame:
    def __init__(self, budget: Budget) -> None:
        self.wanted: NewGame | NewPuzzle | None = None
        self.deals_tried = 0
        self.background = Background()
        self._budget = budget

    def look_for(self, wanted: NewGame | NewPuzzle | None) -> None:
        """In place of whatever was wanted before."""
        self.background.forget()
        self.wanted, self.deals_tried = wanted, 0

    def found(self, wait: bool) -> Game | Puzzle | Declined | None:
        """None while the search goes on, or if there is none."""
        wanted = self.wanted
        if wanted is None:
            return None
        return self.background.result(wanted, lambda stop: self._find(wanted, stop), wait)

    def _find(self, wanted: NewGame | NewPuzzle, stop: Event) -> Game | Puzzle | Declined:
        def count(seed: str) -> None:
            self.deals_tried += 1
            if self.deals_tried % 20 == 0:
                self.background.on_ready()

        if isinstance(wanted, NewGame):
            searcher = Searcher(self._budget, stop=stop)
            game = first_winnable(wanted.flags, wanted.grade, searcher, count)
            return game or Declined("no-deal-found")
        try:
            return puzzle(wanted.seed, rules=wanted.rules, stop=stop)
        except ValueError:  # the rules leave no trap to be found, or it was stopped
            return Declined("no-puzzle-found")
