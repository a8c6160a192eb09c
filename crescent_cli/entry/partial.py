"""A position of which only a part is known, as while it is typed in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from crescent_cli.errors import BadDealError
from crescent_cli.game.cards import DECK, SUITS
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules
from crescent_cli.game.typed_cards import BUILD_ORDER, check_base_cards
from crescent_cli.words import listing, place_name, plural, say

UNSEEN = "??"


@dataclass(frozen=True)
class PartialPosition:
    """It never changes, and never holds a card more than twice."""

    rules: Rules = field(default_factory=Rules)
    shuffles: int | None = None
    cards: Mapping[Place, tuple[str, ...]] = field(default_factory=dict)
    """For each place that is known: a pile's cards from the bottom, or the foundations' tops."""

    @classmethod
    def of(cls, position: Position) -> PartialPosition:
        cards: dict[Place, tuple[str, ...]] = dict(zip(PILES, position.tableau, strict=True))
        for name, ranks in (("up", position.up), ("down", position.down)):
            cards[name] = tuple(rank + suit for suit, rank in ranks.items() if rank)
        return cls(position.rule_options, position.shuffles_left, cards)

    def tops(self, foundation: str) -> dict[str, str]:
        """The top rank by suit: "" if emptied, and the base card's until it is known."""
        if foundation not in self.cards:
            return dict.fromkeys(SUITS, BUILD_ORDER[foundation][0])
        return dict.fromkeys(SUITS, "") | {card[1]: card[0] for card in self.cards[foundation]}

    @property
    def missing(self) -> list[str]:
        """The cards of the two decks that are nowhere yet."""
        counts = Counter(card for card, _ in self._placed())
        return [card for card in DECK for _ in range(2 - counts[card])]

    @property
    def unseen(self) -> list[int]:
        """The pile of each `??`."""
        return [pile for pile in PILES for card in self.cards.get(pile, ()) if card == UNSEEN]

    @property
    def position(self) -> Position | None:
        """The position, once all of it is known."""
        if self.shuffles is None or len(self.cards) < 18 or self.missing or self.unseen:
            return None
        piles, (up, down) = [self.cards[pile] for pile in PILES], map(self.tops, FOUNDATIONS)
        return Position(piles, up=up, down=down, shuffles_left=self.shuffles, rules=self.rules)

    def with_rules(self, rules: Rules) -> PartialPosition:
        return replace(self, rules=rules).checked()

    def with_cards(self, place: Place, cards: tuple[str, ...]) -> PartialPosition:
        return replace(self, cards={**self.cards, place: cards}).checked()

    def without(self, *places: Place) -> PartialPosition:
        return replace(
            self, cards={at: each for at, each in self.cards.items() if at not in places}
        )

    def checked(self) -> PartialPosition:
        """Raises `BadDealError` for more cards than two decks have, or a base card that is gone."""
        for name in FOUNDATIONS:
            heights = {suit: len(rank) for suit, rank in self.tops(name).items()}
            check_base_cards({name: heights}, self.rules)
        placed = list(self._placed())
        for card, count in Counter(card for card, _ in placed).items():
            if count > 2 and card != UNSEEN:
                places = Counter(place_name(where) for each, where in placed if each == card)
                names = [
                    plural("{place}", "{place} ({count} times)", times, place=place)
                    for place, times in places.items()
                ]
                raise BadDealError(
                    say(
                        "two decks have two of the {card}, but that makes {count}: {places}",
                        card=card,
                        count=count,
                        places=listing(names, "and"),
                    )
                )
        if len(placed) > 104:
            raise BadDealError(
                say("that makes {count} cards, but two decks have 104", count=len(placed))
            )
        return self

    def _placed(self) -> Iterator[tuple[str, Place]]:
        for foundation, ranks in BUILD_ORDER.items():
            for suit, top in self.tops(foundation).items():
                built = ranks[: ranks.index(top) + 1] if top else ""
                yield from ((rank + suit, foundation) for rank in built)
        yield from ((card, pile) for pile in PILES for card in self.cards.get(pile, ()))
