"""A table on which some cards have not been seen, and how they come into sight."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from crescent_cli.game.moves import PILES, Move, Place
from crescent_cli.game.rules import Rules
from crescent_cli.game.table import Table, Top
from crescent_cli.game.typed_cards import missing_cards
from crescent_cli.game.view import UNSEEN

Spot = tuple[int, int]
"""A pile, and a level in it: 0 is its bottom card."""


class VeiledTable(Table):
    """Its piles hold `UNSEEN` for each card that was never seen, so what reads them cannot tell.

    A game that was dealt here has its `truth`, from which moves turn cards up. One that is followed
    from elsewhere has none, and is told of its cards by `turn_up`.
    """

    __slots__ = ("_turned", "sight", "truth", "unseen")

    def __init__(self, seen: Table, sight: int, truth: Table | None = None) -> None:
        super().__init__(seen.piles.values(), seen.heights, seen.shuffles_left, seen.rules)
        self.sight, self.truth = sight, truth
        self.unseen = sum(pile.count(UNSEEN) for pile in self.piles.values())
        # What came into sight at the start, and with each move since.
        self._turned: list[list[Spot]] = [[]]
        self._look(PILES)

    @staticmethod
    def over(truth: Table, sight: int) -> VeiledTable:
        """The same cards, of which only those within sight have been seen."""
        backs = ([UNSEEN] * len(pile) for pile in truth.piles.values())
        seen = Table(backs, truth.heights, truth.shuffles_left, truth.rules)
        return VeiledTable(seen, sight, truth.copy())

    def copy(self, rules: Rules | None = None) -> VeiledTable:
        truth = self.truth and self.truth.copy(rules)
        table = VeiledTable(self, self.sight, truth)
        table.rules = rules or self.rules
        return table

    def tops(self, places: Iterable[Place]) -> list[Top]:
        return [top for top in super().tops(places) if top[0] != UNSEEN]

    def legal_moves(self) -> list[Move]:
        return [move for move in super().legal_moves() if move.card != UNSEEN]

    def make(self, move: Move) -> bool:
        card, source, _ = move
        if card == UNSEEN or not super().make(move):
            return False
        self._turned.append([])
        if self.truth:
            self.truth.make(move)
            if not isinstance(source, str):
                self._look((source,) if source else PILES)
        return True

    def take_back(self, move: Move) -> None:
        for pile, level in self._turned.pop():
            self.piles[pile][level] = UNSEEN
            self.unseen += 1
        super().take_back(move)
        if self.truth:
            self.truth.take_back(move)

    def turn_up(self, cards: Mapping[Spot, str]) -> None:
        """These unseen cards are seen, until the last move is taken back."""
        for (pile, level), card in cards.items():
            self.piles[pile][level] = card
        self.unseen -= len(cards)
        self._turned[-1] += cards
        if self.unseen == 1:
            pile = next(number for number in PILES if UNSEEN in self.piles[number])
            [card] = missing_cards(self.piles.values(), self.heights)
            self.turn_up({(pile, self.piles[pile].index(UNSEEN)): card})

    def awaited(self, piles: Iterable[int] = PILES) -> list[Spot]:
        """The cards within sight that are not known, each pile's from its top down."""
        return [
            (number, level)
            for number in piles
            for level in range(len(self.piles[number]))[: -self.sight - 1 : -1]
            if self.piles[number][level] == UNSEEN
        ]

    def _look(self, piles: Iterable[int]) -> None:
        truth = self.truth
        spots = self.awaited(piles) if truth and self.unseen else []
        self.turn_up({(pile, level): truth.piles[pile][level] for pile, level in spots if truth})
