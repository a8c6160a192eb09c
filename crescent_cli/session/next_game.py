"""The search for a winnable deal or a puzzle, which runs while the last game goes on."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from threading import Event

from crescent_cli.analysis.own_games import games_to_learn_from
from crescent_cli.analysis.puzzles import Puzzle, own_puzzles, puzzle
from crescent_cli.analysis.winnable import first_winnable
from crescent_cli.errors import CrescentError
from crescent_cli.formats.game import Game
from crescent_cli.session.background import Background, heeding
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
        self._hidden: list[object] = []
        self._posed: list[str] = []
        """The positions of this sitting's puzzles, the latest last."""

    def note(self, posed: Puzzle) -> None:
        key = posed.position.key()
        self._posed = [*(each for each in self._posed if each != key), key]

    def has_set(self, found: Puzzle) -> bool:
        return found.position.key() in self._posed

    def look_for(self, wanted: NewGame | NewPuzzle | None, hidden: Iterable[Game] = ()) -> None:
        """In place of whatever was wanted before. No own mistake shows a deal of `hidden`."""
        self.background.forget()
        self.wanted, self.deals_tried = wanted, 0
        self._hidden = [game.start.tableau for game in hidden]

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
        found = self._puzzle(wanted, stop)
        if isinstance(found, Puzzle):
            _ = found.lesson  # it takes a search, and is then kept
        return found

    def _puzzle(self, wanted: NewPuzzle, stop: Event) -> Puzzle | Declined:
        if wanted.games is not None:
            return self._own_puzzle(wanted, stop) or Declined("no-own-mistake")
        try:
            return puzzle(wanted.seed, rules=wanted.rules, theme=wanted.theme, stop=stop)
        except ValueError:  # the rules leave no trap to be found, or it was stopped
            return Declined("no-puzzle-found")

    def _own_puzzle(self, wanted: NewPuzzle, stop: Event) -> Puzzle | None:
        """One that this sitting has not had, or else the one that it had longest ago."""
        games: list[Game] = []
        for path in map(heeding(stop), wanted.games or ()):
            with suppress(OSError, CrescentError):  # not every YAML file is a game
                games += games_to_learn_from(path)
        games = [game for game in games if game.start.tableau not in self._hidden]
        had: dict[int, Puzzle] = {}
        for each in own_puzzles(games, wanted.seed, theme=wanted.theme, stop=stop):
            if not self.has_set(each):
                return each
            had[self._posed.index(each.position.key())] = each
        return had[min(had)] if had else None
