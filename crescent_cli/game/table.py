"""The cards on the table and the rules that move them: the one rulebook, under `Position`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from crescent_cli.game.cards import DECK, NEIGHBOURS, SUITS
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, SHUFFLE, Move, Place
from crescent_cli.game.rules import Rules
from crescent_cli.game.typed_cards import BUILD_ORDER, Heights
from crescent_cli.game.view import UNSEEN

Top = tuple[str, Place]
"""A card, and a place that it is on top of."""

# The height that a foundation must have to accept each card.
_NEEDED_HEIGHT: dict[Place, dict[str, int]] = {
    foundation: {card: ranks.index(card[0]) for card in DECK}
    for foundation, ranks in BUILD_ORDER.items()
}
# By suit and height, the card that a foundation takes next; "" when it is complete.
_NEXT_UP, _NEXT_DOWN = (
    {suit: [*(rank + suit for rank in ranks), ""] for suit in SUITS}
    for ranks in BUILD_ORDER.values()
)
_TOPS_UP, _TOPS_DOWN = (
    {suit: dict(enumerate(((rank + suit, foundation) for rank in ranks), 1)) for suit in SUITS}
    for foundation, ranks in BUILD_ORDER.items()
)
_NEIGHBOURS: dict[str, tuple[str, ...]] = {**NEIGHBOURS, UNSEEN: ()}
_new_tuple = tuple.__new__  # three times as fast as a named tuple's own constructor


class Table:
    """It trusts what it is given: `Position` checks users' input."""

    __slots__ = ("cards_left", "heights", "piles", "rules", "shuffles_left")

    def __init__(
        self, piles: Iterable[Iterable[str]], heights: Heights, shuffles_left: int, rules: Rules
    ) -> None:
        self.piles: dict[Place, list[str]] = dict(zip(PILES, map(list, piles), strict=True))
        self.heights = {foundation: dict(suits) for foundation, suits in heights.items()}
        self.cards_left = sum(map(len, self.piles.values()))
        self.shuffles_left = shuffles_left
        self.rules = rules

    def copy(self, rules: Rules | None = None) -> Table:
        return Table(self.piles.values(), self.heights, self.shuffles_left, rules or self.rules)

    def tops(self, places: Iterable[Place]) -> list[Top]:
        """The cards that lie on top at these places; "up" and "down" have up to four each."""
        tops: list[Top] = []
        for place in places:
            if isinstance(place, str):
                ranks = BUILD_ORDER[place]
                heights = self.heights[place].items()
                tops += [(ranks[height - 1] + suit, place) for suit, height in heights if height]
            elif pile := self.piles[place]:
                tops.append((pile[-1], place))
        return tops

    def showing(self, card: str) -> list[Place]:
        """The places that have this card on top."""
        places = [number for number, pile in self.piles.items() if pile and pile[-1] == card]
        for foundation, heights in self.heights.items():
            if heights[card[1]] == _NEEDED_HEIGHT[foundation][card] + 1:
                places.append(foundation)
        return places

    def legal_moves(self) -> list[Move]:
        """What `legal_among` gives for all places, but looking only where a card could go."""
        if not self.cards_left:
            return []
        rules, up, down = self.rules, self.heights["up"], self.heights["down"]
        tops: list[Top] = [(pile[-1], number) for number, pile in self.piles.items() if pile]
        landings: dict[str, list[Place]] = {}
        for card, number in tops:
            for neighbour in _NEIGHBOURS[card]:
                if neighbour in landings:
                    landings[neighbour].append(number)
                else:
                    landings[neighbour] = [number]
        if rules.to_twin or rules.to_pile:
            least = 0 if rules.free_base else 1
            tops += [_TOPS_UP[suit][height] for suit, height in up.items() if height > least]
            tops += [_TOPS_DOWN[suit][height] for suit, height in down.items() if height > least]
        if rules.fill_any or rules.fill_king:
            empty = [number for number, pile in self.piles.items() if not pile]
            for card in filter(rules.fills_with, {card for card, _ in tops}):
                landings[card] = sorted(landings.get(card, []) + empty)
        for suit in SUITS:
            landings.setdefault(_NEXT_UP[suit][up[suit]], []).append("up")
            landings.setdefault(_NEXT_DOWN[suit][down[suit]], []).append("down")
        moves = [
            _new_tuple(Move, (card, source, target))
            for card, source in tops
            if card in landings
            for target in landings[card]
        ]
        if rules.to_twin != rules.to_pile:
            piles = self.piles
            moves = [
                move for move in moves if move[1] in piles or (move[2] in piles) == rules.to_pile
            ]
        if self.shuffles_left:
            moves.append(SHUFFLE)
        return moves

    def legal_among(self, tops: Iterable[Top], targets: Iterable[Place]) -> list[Move]:
        return [
            Move(card, source, target)
            for card, source in tops
            for target in targets
            if self._accepts(target, card) and self._may_leave(card, source, target)
        ]

    def make(self, move: Move) -> bool:
        """Make the move if it is legal, and say whether it was."""
        card, source, target = move
        pile = self.piles.get(source)
        if pile and pile[-1] == card:
            # Nearly every move starts here, so `_accepts` is written out for speed.
            onto = self.piles.get(target)
            if onto is not None:
                if onto[-1] in NEIGHBOURS[card] if onto else self.rules.fills_with(card):
                    onto.append(pile.pop())
                    return True
                return False
            heights = self.heights.get(target)  # type: ignore[arg-type]
            if heights and heights[card[1]] == _NEEDED_HEIGHT[target][card]:
                heights[pile.pop()[1]] += 1
                self.cards_left -= 1
                return True
        elif move == SHUFFLE:
            if self.shuffles_left and self.cards_left:
                self.shuffles_left -= 1
                self._turn_piles(upward=not self.rules.top_to_bottom)
                return True
        elif (
            source in FOUNDATIONS
            and (card, source) in self.tops([source])
            and target in PLACES
            and self.legal_among([(card, source)], [target])
        ):
            self._carry(card, source, target)
            return True
        return False

    def take_back(self, move: Move) -> None:
        """Undo the move that was made last."""
        if move != SHUFFLE:
            self._carry(move.card, move.target, move.source)
            return
        self.shuffles_left += 1
        self._turn_piles(upward=self.rules.top_to_bottom)

    def _accepts(self, target: Place, card: str) -> bool:
        if isinstance(target, str):
            return self.heights[target][card[1]] == _NEEDED_HEIGHT[target][card]
        pile = self.piles[target]
        return pile[-1] in NEIGHBOURS[card] if pile else self.rules.fills_with(card)

    def _may_leave(self, card: str, source: Place, target: Place) -> bool:
        if isinstance(source, int):
            return True
        rules = self.rules
        if not self.cards_left or (self.heights[source][card[1]] == 1 and not rules.free_base):
            return False
        return rules.to_pile if isinstance(target, int) else rules.to_twin

    def _carry(self, card: str, source: Place, target: Place) -> None:
        if isinstance(source, str):
            self.heights[source][card[1]] -= 1
        else:
            self.piles[source].pop()
            self.cards_left -= 1
        if isinstance(target, str):
            self.heights[target][card[1]] += 1
        else:
            self.piles[target].append(card)
            self.cards_left += 1

    def _turn_piles(self, *, upward: bool) -> None:
        turn_piles(self.piles.values(), self.rules, upward=upward)


def turn_piles(piles: Iterable[list[Any]], rules: Rules, *, upward: bool) -> None:
    """What a shuffle does, or undoing one."""
    for pile in filter(None, piles):
        if rules.reverse:
            pile.reverse()
        elif upward:
            pile.append(pile.pop(0))
        else:
            pile.insert(0, pile.pop())
