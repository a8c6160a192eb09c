"""The plays that a person finds at a glance, and what each would leave on the table.

A *run* is the cards at the top of a pile that each lie on a neighbour. A play sends a card to a
foundation, or moves a whole run to another pile; part of a run may be moved aside first. So each
leaves fewer cards, fewer unseen cards, fewer runs or fewer piles, and plays never go in circles.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from crescent_cli.game.cards import NEIGHBOURS, SUITS
from crescent_cli.game.moves import FOUNDATIONS, PILES, Move, Place
from crescent_cli.game.typed_cards import BUILD_ORDER
from crescent_cli.game.view import UNSEEN, View

Pile = tuple[str, ...]

_NEIGHBOURS: dict[str, tuple[str, ...]] = {**NEIGHBOURS, UNSEEN: (), "": ()}
# For the eight foundations, by height: the card that each takes next, or None when it is full.
_TAKES = [
    [*(rank + suit for rank in BUILD_ORDER[foundation]), None]
    for foundation in FOUNDATIONS
    for suit in SUITS
]


@dataclass(slots=True)
class Play:
    aside: tuple[Move, ...]
    """The moves that come first, and split a run."""
    source: int
    target: Place
    cards: Pile
    """Those that move, as they lay."""
    left: Pile
    """What stays in the source."""
    onto: Pile
    """The run that they land on, if they go to a pile."""
    buried: int
    """How many cards lie beneath that run."""
    lead: int
    """If it goes to a foundation: how many more cards that had than the other of its suit."""
    follower: str | None
    """The card which that foundation takes next."""
    tops: list[str]
    """Each pile's top card afterwards, or ""."""
    wanted: list[str | None]
    """The cards that the foundations take afterwards."""
    view: View
    """Before all of it."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.aside, *_one_by_one(self.cards, self.source, self.target))

    @property
    def is_home(self) -> bool:
        """Does it go to a foundation?"""
        return self.target in FOUNDATIONS

    def has_a_play(self, card: str) -> bool:
        """Would a foundation or a pile's top card take this card afterwards?"""
        if card not in NEIGHBOURS:
            return False
        lower, higher = NEIGHBOURS[card]
        return card in self.wanted or lower in self.tops or higher in self.tops


def run_length(pile: Pile) -> int:
    for length in range(1, len(pile)):
        if pile[-length - 1] not in _NEIGHBOURS[pile[-length]]:
            return length
    return len(pile)


def plays_in(view: View, *, splitting: bool = True) -> list[Play]:
    """Those that need no run split come first."""
    layout = _Layout(view, (), view.tableau, _wanted_in(view))
    direct = layout.plays_from(PILES)
    plays, movable = list(direct), [play.source for play in direct]
    for whole in direct if splitting else ():
        if whole.onto and isinstance(whole.target, int):
            for count in range(1, len(whole.cards)):
                plays += layout.plays_after_split(whole.source, whole.target, count, movable)
    return plays


def as_play(view: View, moves: Sequence[Move]) -> Play | None:
    """Legal moves as one play, if they are one: a card goes home only last, and none comes back."""
    if not moves or any(move.source not in PILES for move in moves):
        return None
    if any(move.target in FOUNDATIONS for move in moves[:-1]):
        return None
    _, source, target = moves[-1]
    first = len(moves) - 1
    while first and moves[first - 1][1:] == (source, target):
        first -= 1
    piles = list(view.tableau)
    for move in moves[:first]:
        _shift(piles, int(move.source), int(move.target), 1)
    layout = _Layout(view, tuple(moves[:first]), piles, _wanted_in(view))
    if isinstance(target, str):
        return layout.home(int(source), target)
    return layout.build(int(source), target, len(moves) - first)


def _wanted_in(view: View) -> list[str | None]:
    return list(map(list.__getitem__, _TAKES, view.up + view.down))


def _shift(piles: list[Pile], source: int, target: int, count: int) -> None:
    piles[target - 1] += piles[source - 1][: -count - 1 : -1]
    piles[source - 1] = piles[source - 1][:-count]


def _one_by_one(cards: Pile, source: int, target: Place) -> tuple[Move, ...]:
    return tuple([Move(card, source, target) for card in reversed(cards)])


class _Layout:
    """The piles of a view, once some cards have been moved aside."""

    def __init__(
        self, view: View, aside: tuple[Move, ...], piles: Sequence[Pile], wanted: list[str | None]
    ) -> None:
        self.view, self.aside, self.piles, self.wanted = view, aside, piles, wanted
        self.tops = [pile[-1] if pile else "" for pile in piles]
        self.shown = set(self.tops)

    def plays_from(self, sources: Sequence[int], barred: Sequence[int] = ()) -> list[Play]:
        tops, wanted, rules = self.tops, self.wanted, self.view.rules
        shown, plays = self.shown, []
        may_fill = (rules.fill_any or rules.fill_king) and "" in shown
        for source in sources:
            card = tops[source - 1]
            if card in wanted:
                if card in wanted[: len(SUITS)]:
                    plays.append(self.home(source, "up"))
                if card in wanted[len(SUITS) :]:
                    plays.append(self.home(source, "down"))
            if not shown.isdisjoint(_NEIGHBOURS[card]):
                for target in self.beside(card, barred):
                    plays.append(self.build(source, target, run_length(self.piles[source - 1])))
            if may_fill and card in NEIGHBOURS and rules.fills_with(card):
                run = run_length(self.piles[source - 1])
                if run < len(self.piles[source - 1]):
                    plays.append(self.build(source, tops.index("") + 1, run))
        return plays

    def plays_after_split(
        self, source: int, target: int, count: int, movable: Sequence[int]
    ) -> list[Play]:
        """With so many cards aside: the plays from the two piles, and onto them from a pile that
        was not `movable` before.
        """
        piles, pair = list(self.piles), (source, target)
        aside = _one_by_one(piles[source - 1][-count:], source, target)
        _shift(piles, source, target, count)
        split = _Layout(self.view, aside, piles, self.wanted)
        plays = split.plays_from(pair, barred=pair)
        # A card that can go home need not go aside first.
        plays = [play for play in plays if play.source == source or not play.is_home]
        for landing in pair:
            for other in split.beside(split.tops[landing - 1], barred=movable):
                plays.append(split.build(other, landing, run_length(piles[other - 1])))
        return plays

    def beside(self, card: str, barred: Sequence[int]) -> list[int]:
        """The piles that have a neighbour of the card on top."""
        neighbours = _NEIGHBOURS[card]
        tops = enumerate(self.tops, 1)
        return [number for number, top in tops if top in neighbours and number not in barred]

    def home(self, source: int, target: str) -> Play:
        view, pile = self.view, self.piles[source - 1]
        suit = SUITS.index(pile[-1][1])
        up, down = view.up[suit], view.down[suit]
        index, height, lead = suit, up, up - down
        if target == "down":
            index, height, lead = suit + len(SUITS), down, down - up
        left, tops, wanted = pile[:-1], self.tops.copy(), self.wanted.copy()
        tops[source - 1] = left[-1] if left else ""
        follower = wanted[index] = _TAKES[index][height + 1]
        return Play(
            self.aside, source, target, pile[-1:], left, (), 0, lead, follower, tops, wanted, view
        )

    def build(self, source: int, target: int, count: int) -> Play:
        pile, other = self.piles[source - 1], self.piles[target - 1]
        cards, left, tops = pile[-count:], pile[:-count], self.tops.copy()
        tops[source - 1], tops[target - 1] = left[-1] if left else "", cards[0]
        buried = len(other) - run_length(other)
        onto, wanted, view = other[buried:], self.wanted, self.view
        return Play(
            self.aside, source, target, cards, left, onto, buried, 0, None, tops, wanted, view
        )
