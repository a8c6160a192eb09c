"""A position of which only a part is known, as while it is typed in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import DECK, SPELLINGS, SUITS, card_advice, read_cards
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules
from crescent_cli.game.typed_cards import BUILD_ORDER, check_base_cards
from crescent_cli.words import SUIT_NAMES, listing

UNSEEN = "??"
_LONGEST_TEXT = 4000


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
        """Raises `BadDealError` if a foundation is emptied, and these rules empty none."""
        for name in FOUNDATIONS:
            check_base_cards({name: {s: len(rank) for s, rank in self.tops(name).items()}}, rules)
        return replace(self, rules=rules)

    def with_cards(self, place: Place, cards: tuple[str, ...]) -> PartialPosition:
        """Raises `BadDealError` if the cards are more than two decks have."""
        changed = replace(self, cards={**self.cards, place: cards}).with_rules(self.rules)
        placed = list(changed._placed())
        for card, count in Counter(card for card, _ in placed).items():
            if count > 2 and card != UNSEEN:
                places = Counter(where for each, where in placed if each == card)
                names = [_name(where) + f" ({n} times)" * (n > 1) for where, n in places.items()]
                raise BadDealError(
                    f"two decks have two of the {card}, but that makes {count}: "
                    + listing(names, "and")
                )
        if len(placed) > 104:
            raise BadDealError(f"that makes {len(placed)} cards, but two decks have 104")
        return changed

    def _placed(self) -> Iterator[tuple[str, Place]]:
        for foundation, ranks in BUILD_ORDER.items():
            for suit, top in self.tops(foundation).items():
                built = ranks[: ranks.index(top) + 1] if top else ""
                yield from ((rank + suit, foundation) for rank in built)
        yield from ((card, pile) for pile in PILES for card in self.cards.get(pile, ()))


def _name(place: Place) -> str:
    return f"pile {place}" if isinstance(place, int) else f"the {place} foundation"


def typed_pile(text: str) -> tuple[str, ...]:
    """Cards in any spelling, and `??` for one that cannot be seen."""
    return tuple(UNSEEN if set(word) == {"?"} else _card(word) for word in _words(text))


def typed_tops(foundation: str, text: str) -> tuple[str, ...]:
    """The top cards. A suit that is left out is on its base card, and `-H` is an emptied one."""
    tops: dict[str, str] = {}
    for word in _words(text):
        is_emptied = word[0] == "-" and f"A{word[1:]}" in SPELLINGS
        rank, suit = tuple(SPELLINGS[f"A{word[1:]}"] if is_emptied else _card(word))
        if suit in tops:
            raise BadDealError(
                f"{SUIT_NAMES[suit]} come twice: give just the top card of each {foundation} "
                "foundation, which is one of each suit"
            )
        tops[suit] = "" if is_emptied else rank + suit
    return tuple(filter(None, (tops.get(s, BUILD_ORDER[foundation][0] + s) for s in SUITS)))


def _words(text: str) -> list[str]:
    if len(text) > _LONGEST_TEXT:
        raise BadDealError("that is too long: two decks have only 104 cards")
    return read_cards(text)


def _card(word: str) -> str:
    if word not in DECK:
        raise BadDealError(f"{quote(word, 20)} is not a card: {card_advice(word)}")
    return word
