"""A position, and the rules that take it to the next one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from crescent_cli.errors import BadMoveError, quote
from crescent_cli.game import layout
from crescent_cli.game.cards import DECK, NEIGHBOURS, SUITS
from crescent_cli.game.layout import BUILD_ORDER, Heights
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, SHUFFLE, Move, Place
from crescent_cli.game.notation import ShortMove, parse_move
from crescent_cli.game.resolving import resolve
from crescent_cli.game.rules import RULES, parse_rules, parse_shuffles

# The height that a foundation must have to accept each card.
_NEEDED_HEIGHT: dict[Place, dict[str, int]] = {
    foundation: {card: ranks.index(card[0]) for card in DECK}
    for foundation, ranks in BUILD_ORDER.items()
}


class Position:
    """The piles, the foundations and the shuffles left, under one rule set.

    `tableau` is 16 piles, each a list of cards or a string of them, bottom card first. `up` and
    `down` give top ranks by suit; a suit left out is on its base card. Anything but exactly two
    decks raises `BadDealError`. `play` changes a position in place: `copy` one to keep it.
    """

    __slots__ = ("_cards_left", "_heights", "_piles", "_rules", "_shuffles_left")

    def __init__(
        self,
        tableau: Iterable[str | Iterable[str]],
        *,
        up: Mapping[str, str] | None = None,
        down: Mapping[str, str] | None = None,
        shuffles_left: int = 3,
        rules: str = "basic",
    ) -> None:
        piles = [layout.parse_pile(number, pile) for number, pile in enumerate(tableau, 1)]
        layout.check_pile_count(len(piles))
        heights = layout.base_heights()
        for foundation, tops in (("up", up), ("down", down)):
            for name, top in (tops or {}).items():
                suit = layout.parse_suit(foundation, name)
                heights[foundation][suit] = layout.parse_height(foundation, suit, str(top))
        self._fill(piles, heights, parse_shuffles(shuffles_left), parse_rules(rules))
        layout.check_base_cards(heights, self._rules)
        layout.check_two_decks(piles, heights)

    @classmethod
    def _unchecked(
        cls, piles: Iterable[Iterable[str]], heights: Heights, shuffles_left: int, rules: str
    ) -> Position:
        position = cls.__new__(cls)
        position._fill(piles, heights, shuffles_left, rules)
        return position

    def _fill(
        self, piles: Iterable[Iterable[str]], heights: Heights, shuffles_left: int, rules: str
    ) -> None:
        self._piles: dict[Place, list[str]] = dict(zip(PILES, map(list, piles), strict=True))
        self._heights = {foundation: dict(suits) for foundation, suits in heights.items()}
        self._cards_left = sum(map(len, self._piles.values()))
        self._shuffles_left = shuffles_left
        self._rules = rules

    @property
    def tableau(self) -> tuple[tuple[str, ...], ...]:
        """The 16 piles, bottom card first: the last card of each is the playable one."""
        return tuple(map(tuple, self._piles.values()))

    @property
    def up(self) -> dict[str, str]:
        """The top rank of each suit's foundation that builds from the ace; "" if emptied."""
        return {suit: self._top_rank("up", suit) for suit in SUITS}

    @property
    def down(self) -> dict[str, str]:
        """The top rank of each suit's foundation that builds from the king; "" if emptied."""
        return {suit: self._top_rank("down", suit) for suit in SUITS}

    @property
    def shuffles_left(self) -> int:
        return self._shuffles_left

    @property
    def rules(self) -> str:
        return self._rules

    @property
    def cards_left(self) -> int:
        """The number of cards that are not on a foundation."""
        return self._cards_left

    @property
    def result(self) -> str:
        """`won`, `stuck` (no legal move, not even a shuffle) or `playing`."""
        if not self._cards_left:
            return "won"
        return "playing" if self._shuffles_left or self.legal_moves() else "stuck"

    def legal_moves(self) -> list[Move]:
        """Every legal move, ordered by source and then by target, with `SHUFFLE` last."""
        moves = self._legal_among(self._tops(PLACES), PLACES)
        if self._shuffles_left and self._cards_left:
            moves.append(SHUFFLE)
        return moves

    def play(self, move: Move | str) -> Move:
        """Make a move, given in any notation, and return it in full.

        Raises `BadMoveError`, `IllegalMoveError` or `AmbiguousMoveError`, and then changes nothing.
        """
        written = parse_move(move) if isinstance(move, str) else move
        move = resolve(self, written) if isinstance(written, ShortMove) else written
        card, source, target = move
        pile = self._piles.get(source)
        if pile and pile[-1] == card:
            # Nearly every move starts here, so `_accepts` is written out for speed.
            onto = self._piles.get(target)
            if onto and onto[-1] in NEIGHBOURS[card]:
                onto.append(pile.pop())
                return move
            heights = self._heights.get(target)  # type: ignore[arg-type]
            if heights and heights[card[1]] == _NEEDED_HEIGHT[target][card]:
                heights[pile.pop()[1]] += 1
                self._cards_left -= 1
                return move
        elif move == SHUFFLE:
            if self._shuffles_left and self._cards_left:
                self._shuffle()
                return SHUFFLE
        elif (
            source in FOUNDATIONS
            and _NEEDED_HEIGHT[source].get(card) == self._heights[str(source)].get(card[1:], 0) - 1
            and self._accepts(target, card)
            and self._may_leave(card, source, target, self._rules)
        ):
            self._take_from_foundation(card, str(source), target)
            return move
        raise self._refusal(move)

    def copy(self, *, shuffles_left: int | None = None, rules: str | None = None) -> Position:
        """An independent position, optionally with other shuffles or rules."""
        shuffles = self._shuffles_left if shuffles_left is None else parse_shuffles(shuffles_left)
        if rules is not None:
            rules = parse_rules(rules)
            layout.check_base_cards(self._heights, rules)
        return self._unchecked(self._piles.values(), self._heights, shuffles, rules or self._rules)

    __copy__ = copy

    def to_json(self) -> dict[str, object]:
        """The position as `crescent show --format json` prints it."""
        return {
            "tableau": [list(pile) for pile in self._piles.values()],
            "up": self.up,
            "down": self.down,
            "shuffles_left": self._shuffles_left,
            "cards_left": self._cards_left,
            "result": self.result,
            "legal": [str(move) for move in self.legal_moves()],
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in Position.__slots__)

    def __repr__(self) -> str:
        return (
            f"Position({[' '.join(pile) for pile in self._piles.values()]}, up={self.up}, "
            f"down={self.down}, shuffles_left={self._shuffles_left}, rules={self._rules!r})"
        )

    def _playable(self) -> list[str]:
        """The top card of each pile; "" for an empty one."""
        return [pile[-1] if pile else "" for pile in self._piles.values()]

    def _top_rank(self, foundation: str, suit: str) -> str:
        height = self._heights[foundation][suit]
        return BUILD_ORDER[foundation][height - 1] if height else ""

    def _tops(self, places: Iterable[Place]) -> list[tuple[str, Place]]:
        """The cards that lie on top at these places; "up" and "down" have up to four each."""
        tops: list[tuple[str, Place]] = []
        for place in places:
            if isinstance(place, str):
                ranks = BUILD_ORDER[place]
                heights = self._heights[place].items()
                tops += [(ranks[height - 1] + suit, place) for suit, height in heights if height]
            elif pile := self._piles[place]:
                tops.append((pile[-1], place))
        return tops

    def _showing(self, card: str) -> list[Place]:
        """The places that have this card on top."""
        places = [number for number, pile in self._piles.items() if pile and pile[-1] == card]
        for foundation, heights in self._heights.items():
            if heights[card[1]] == _NEEDED_HEIGHT[foundation][card] + 1:
                places.append(foundation)
        return places

    def _accepts(self, target: Place, card: str) -> bool:
        if target in _NEEDED_HEIGHT:
            return self._heights[str(target)][card[1]] == _NEEDED_HEIGHT[target][card]
        pile = self._piles.get(target, [])
        return bool(pile) and pile[-1] in NEIGHBOURS[card]

    def _may_leave(self, card: str, source: Place, target: Place, rules: str) -> bool:
        if isinstance(source, int):
            return True
        freedoms = RULES[rules]
        if self._heights[source][card[1]] == 1 and not freedoms.base_may_leave:
            return False
        return freedoms.to_pile if isinstance(target, int) else freedoms.to_twin

    def _legal_among(
        self,
        tops: Iterable[tuple[str, Place]],
        targets: list[Place] | tuple[Place, ...],
        rules: str | None = None,
    ) -> list[Move]:
        return [
            Move(card, source, target)
            for card, source in tops
            for target in targets
            if self._accepts(target, card)
            and self._may_leave(card, source, target, rules or self._rules)
        ]

    def _refusal(self, move: Move | ShortMove) -> Exception:
        from crescent_cli.game.refusals import refusal

        if isinstance(move, Move) and move != SHUFFLE:
            card, source, target = move
            if card not in NEIGHBOURS or source not in PLACES or target not in PLACES:
                return BadMoveError(f"{quote(str(move))} is not a card and two places")
        return refusal(self, move)

    def _shuffle(self) -> None:
        self._shuffles_left -= 1
        for pile in self._piles.values():
            if pile:
                pile.append(pile.pop(0))

    def _take_from_foundation(self, card: str, source: str, target: Place) -> None:
        self._heights[source][card[1]] -= 1
        if isinstance(target, str):
            self._heights[target][card[1]] += 1
        else:
            self._piles[target].append(card)
            self._cards_left += 1
