"""A position of which only a part is known, as while it is typed in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from crescent_cli.entry.heights import Height, fitted
from crescent_cli.errors import BadDealError
from crescent_cli.game.cards import DECK, SUITS
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.game.position import Position, unseen_count
from crescent_cli.game.rules import MODES, Rules
from crescent_cli.game.typed_cards import BUILD_ORDER, check_base_cards
from crescent_cli.game.view import UNSEEN, Sight
from crescent_cli.sentences import plural, say
from crescent_cli.words import counted, listing, place_name

_DEALT_HEIGHT = 6


@dataclass(frozen=True)
class PartialPosition:
    """It never changes, and never holds a card more than twice."""

    rules: Rules = field(default_factory=Rules)
    shuffles: int | None = None
    cards: Mapping[Place, tuple[str, ...]] = field(default_factory=dict)
    """For each place that is known: a pile's cards from the bottom, or the foundations' tops.

    Under a sight, a pile's cards are only its top end.
    """
    sight: Sight = "all"
    heights: Mapping[int, Height] = field(default_factory=dict)
    """Those that were typed."""

    @classmethod
    def of(cls, position: Position, guessed: Collection[int] = ()) -> PartialPosition:
        piles = dict(zip(PILES, position.tableau, strict=True))
        cards: dict[Place, tuple[str, ...]] = {n: _top_end(pile) for n, pile in piles.items()}
        for name, ranks in (("up", position.up), ("down", position.down)):
            cards[name] = tuple(rank + suit for suit, rank in ranks.items() if rank)
        tall = piles.items() if unseen_count(position) else ()
        heights = {number: Height(len(pile), number in guessed) for number, pile in tall if pile}
        return cls(position.rule_options, position.shuffles_left, cards, position.sight, heights)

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
    def piles(self) -> list[tuple[str, ...]]:
        """All 16, each as tall as it is taken to be; empty while it has no answer."""
        if self.sight == "all":
            return [self.cards.get(pile, ()) for pile in PILES]
        ends = {pile: _top_end(self.cards.get(pile, ())) for pile in PILES}
        least = {pile: len(end) for pile, end in ends.items()}
        sizes = fitted(least, self.said_heights, self.cards_left)
        return [
            (UNSEEN,) * (sizes[pile] - len(end)) + end if pile in self.cards else ()
            for pile, end in ends.items()
        ]

    @property
    def cards_left(self) -> int:
        """How many cards the foundations leave for the piles."""
        return 104 - sum(place in FOUNDATIONS for _, place in self._placed())

    @property
    def asks_heights(self) -> bool:
        """Is there a sign that play has begun, so that the piles may no longer hold six each?"""
        is_played = self.cards_left != 96 or self.shuffles not in (None, *MODES.values())
        heights = {height.cards for height in self._typed_heights().values()}
        return self.sight != "all" and (is_played or bool(heights - {_DEALT_HEIGHT}))

    @property
    def said_heights(self) -> dict[int, Height]:
        """In mid-game, a pile that shows fewer cards than it could has no more."""
        most = 2 if self.sight == 2 and self.asks_heights else 0
        sizes = {pile: len(self.cards[pile]) for pile in PILES if pile in self.cards}
        return {n: Height(size) for n, size in sizes.items() if size < most} | self._typed_heights()

    @property
    def guessed(self) -> list[int]:
        """While any card is unseen, the piles whose heights are not as they were counted."""
        said, piles = self.said_heights, self.piles
        if not (self.asks_heights and any(UNSEEN in pile for pile in piles)):
            return []
        return [n for n, pile in enumerate(piles, 1) if pile and said.get(n) != Height(len(pile))]

    @property
    def position(self) -> Position | None:
        """The position, once all of it is known; under a sight, all that shows."""
        if self.shuffles is None or len(self.cards) < 18:
            return None
        piles, (up, down) = self.piles, map(self.tops, FOUNDATIONS)
        if sum(map(len, piles)) != self.cards_left or (self.sight == "all" and self.unseen):
            return None
        return Position(
            piles, up=up, down=down, shuffles_left=self.shuffles, rules=self.rules, sight=self.sight
        )

    def with_rules(self, rules: Rules) -> PartialPosition:
        return replace(self, rules=rules).checked()

    def with_cards(self, place: Place, cards: tuple[str, ...]) -> PartialPosition:
        return replace(self, cards={**self.cards, place: cards}).checked()

    def with_height(self, pile: int, height: Height | None) -> PartialPosition:
        others = {number: each for number, each in self.heights.items() if number != pile}
        return replace(self, heights=others | ({pile: height} if height else {})).checked()

    def without(self, *places: Place) -> PartialPosition:
        cards = {at: each for at, each in self.cards.items() if at not in places}
        heights = {pile: each for pile, each in self.heights.items() if pile not in places}
        return replace(self, cards=cards, heights=heights)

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
        for pile, height in self.heights.items():
            if height.cards < len(cards := self.cards.get(pile, ())):
                raise BadDealError(
                    say(
                        "a pile that is {height} tall cannot show {cards}",
                        height=height.cards,
                        cards=counted(len(cards), "card"),
                    )
                )
        if len(placed) > 104 and self.sight == "all":
            raise BadDealError(
                say("that makes {count} cards, but two decks have 104", count=len(placed))
            )
        return self

    def _typed_heights(self) -> dict[int, Height]:
        """A pile that is empty, or typed in full as a game file has it, needs no number."""
        sight = 0 if self.sight == "all" else self.sight
        piles = {pile: self.cards[pile] for pile in PILES if pile in self.cards}
        return {
            pile: self.heights.get(pile, Height(len(cards)))
            for pile, cards in piles.items()
            if pile in self.heights or not cards or (len(cards) > sight and cards[0] == UNSEEN)
        }

    def _placed(self) -> Iterator[tuple[str, Place]]:
        for foundation, ranks in BUILD_ORDER.items():
            for suit, top in self.tops(foundation).items():
                built = ranks[: ranks.index(top) + 1] if top else ""
                yield from ((rank + suit, foundation) for rank in built)
        yield from ((card, pile) for pile in PILES for card in self.cards.get(pile, ()))


def _top_end(pile: tuple[str, ...]) -> tuple[str, ...]:
    """From its lowest known card up; at least its top card."""
    return tuple(dropwhile(UNSEEN.__eq__, pile[:-1])) + pile[-1:]
