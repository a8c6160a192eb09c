"""What a reason is made of. Reasons are worked out on the checker's plain positions."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple

from crescent_cli import checker
from crescent_cli.checker import Place
from crescent_cli.game.position import Position
from crescent_cli.game.rules import OPTIONS, Rules
from crescent_cli.sentences import phrase, say
from crescent_cli.words import capitalised, joined, listing

Joint = Literal["and", "or"]

FEW_CARDS = 12
"""A reason that names more cards than this is hard to follow."""


class Finding(NamedTuple):
    kind: str
    text: str
    places: tuple[Place, ...]
    """Where the cards that the text names lie."""
    culprits: Hashable = None
    """The suits or cards to blame. Findings that differ only in their details have the same."""


def position_json(position: Position) -> dict[str, object]:
    """The position as a certificate holds it."""
    return {
        "tableau": [list(pile) for pile in position.tableau],
        "up": position.up,
        "down": position.down,
        "shuffles_left": position.shuffles_left,
        "rules": position.rules,
    }


def plain(position: Position) -> checker.Position:
    return checker.read_position(position_json(position))


def engine_position(position: checker.Position) -> Position:
    """The other way round."""
    tops = [
        cards[height - 1][0] if height else ""
        for cards, height in zip(checker.FOUNDATIONS, position.heights, strict=True)
    ]
    return Position(
        position.piles,
        up=dict(zip(checker.SUITS, tops[::2], strict=True)),
        down=dict(zip(checker.SUITS, tops[1::2], strict=True)),
        shuffles_left=position.shuffles,
        rules=Rules(*(option in position.rules for option in OPTIONS)),
    )


class Namer:
    """Names cards in a text, and remembers which."""

    def __init__(self, position: checker.Position) -> None:
        self._piles = position.piles
        self._named: dict[Place, None] = {}

    def card(self, place: Place) -> str:
        """`KD`, where the text makes the pile clear."""
        self._named[place] = None
        return self._piles[place[0]][place[1]]

    def placed(self, *places: Place, joint: Joint = "and") -> str:
        """`KD (pile 7), and 2C and 3C (pile 9)`."""
        piles: dict[int, list[str]] = {}
        for place in places:
            piles.setdefault(place[0], []).append(self.card(place))
        named = (
            say("{cards} (pile {pile})", cards=_copies(cards, joint), pile=p + 1)
            for p, cards in piles.items()
        )
        return listing(named, joint)

    def cards(self, places: Iterable[Place]) -> str:
        return _copies([self.card(place) for place in places], "and")

    def among(self, place: Place, others: Iterable[Place]) -> str:
        """`KD`, with its pile only if its twin is among the others."""
        twins = [each for each in others if self._piles[each[0]][each[1]] == self.card(place)]
        return self.placed(place) if len(twins) > 1 else self.card(place)

    def finding(self, kind: str, *sentences: str, culprits: Hashable = None) -> Finding:
        text = joined(*map(capitalised, sentences))
        return Finding(kind, text, tuple(self._named), culprits)


def _copies(cards: list[str], joint: Joint) -> str:
    twins = phrase("both {card}") if joint == "and" else phrase("either {card}")
    named = (c if cards.count(c) == 1 else say(twins, card=c) for c in dict.fromkeys(cards))
    return listing(named, joint)


def cards_in_piles(position: checker.Position, places: Iterable[Place]) -> Hashable:
    """Cards as a player knows them: by pile, at whatever level."""
    return tuple((position.piles[p][level], p) for p, level in places)


def needs(position: checker.Position, place: Place) -> list[Place]:
    """The cards in the piles that this one could go on, or follow onto a foundation."""
    wanted = checker.NEIGHBOURS[position.piles[place[0]][place[1]]]
    return [each for card in wanted for each in places_of(position, card)]


def places_of(position: checker.Position, card: str) -> list[Place]:
    piles = enumerate(position.piles)
    return [(p, level) for p, pile in piles for level, each in enumerate(pile) if each == card]


def either_neighbour(position: checker.Position, place: Place) -> str:
    return listing(checker.NEIGHBOURS[position.piles[place[0]][place[1]]])


def foundation_way(number: int) -> str:
    """`up` or `down`, for a foundation as the checker numbers them."""
    return "down" if number % 2 else "up"
