"""Follows single cards through a line, and picks out the moves that one of its moves rests on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from crescent_cli import checker
from crescent_cli.analysis.mending import Line
from crescent_cli.game.moves import FOUNDATIONS, PILES, SHUFFLE, Move, Place
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.solver.evidence.findings import foundation_way, plain
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import listing, place_name

MOST_NAMED = 3  # the cards in one list
_DIGGING = 3  # the moves that one card off a pile is worth

Board = checker.Position
"""The checker's position, whose moves hand a card on as the very object that it is."""


class Card(str):
    """A card that `is` tells from its twin."""

    __slots__ = ()


class Step(NamedTuple):
    move: Move
    card: str
    onto: str | None
    """The card in a pile that it lands on."""
    board: Board
    """After it."""


def board_of(position: Position) -> Board:
    board = plain(position)
    return board._replace(piles=tuple(tuple(map(Card, pile)) for pile in board.piles))


def place_of(board: Board, card: str) -> checker.Place | None:
    piles = enumerate(board.piles)
    return next(
        ((p, at) for p, pile in piles for at, each in enumerate(pile) if each is card), None
    )


def found_on(board: Board, cards: Iterable[str]) -> tuple[CardAt, ...]:
    """Where those of the cards lie that are in a pile."""
    places = ((card, place_of(board, card)) for card in cards)
    return tuple(CardAt(str(card), at[0] + 1, at[1] + 1) for card, at in places if at)


def pile_of(board: Board, card: str) -> int | None:
    place = place_of(board, card)
    return place[0] if place else None


def beneath(board: Board, card: str) -> list[str]:
    """Bottom card first."""
    place = place_of(board, card)
    return list(board.piles[place[0]][: place[1]]) if place else []


def of_suits(cards: Iterable[str], suits: str) -> list[str]:
    return [card for card in cards if card[1] in suits]


def is_among(card: str | None, cards: Iterable[str | None]) -> bool:
    return any(each is card for each in cards)


def step_of(board: Board, move: Move) -> Step:
    """The move must be legal."""
    if move.is_shuffle:
        return Step(move, "", None, checker.shuffled(board))
    source, target = (_index(place, move.card) for place in move[1:])
    card = board.piles[source][-1] if move.source in PILES else Card(move.card)
    onto = board.piles[target][-1] if move.target in PILES and board.piles[target] else None
    return Step(move, card, onto, checker.moved(board, card, source, target))


def traced(board: Board, line: Iterable[Move]) -> list[Step]:
    steps = []
    for move in line:
        steps.append(step_of(board, move))
        board = steps[-1].board
    return steps


def needed_for(line: Sequence[Move], last: int) -> tuple[Line, Line]:
    """The moves up to that one that it cannot do without, and all the others.

    Moves that share no pile or foundation can change places, so the two end as the line does.
    """
    needed, used = {last}, _places(line[last])
    for index in reversed(range(last)):
        if used & (places := _places(line[index])):
            needed.add(index)
            used |= places
    others = (move for index, move in enumerate(line) if index not in needed)
    return tuple(line[index] for index in sorted(needed)), tuple(others)


def is_legal(board: Board, line: Iterable[Move]) -> bool:
    for move in line:
        if not (board.shuffles if move.is_shuffle else move in _card_moves(board)):
            return False
        board = step_of(board, move).board
    return True


def openings(line: Line) -> list[tuple[Line, Line]]:
    """Ways to begin the line, the shortest first, each with the rest of it."""
    splits = [needed_for(line, last) for last in range(len(line))]
    splits += [(line[:count], line[count:]) for count in range(1, len(line))]
    return sorted(dict.fromkeys(splits), key=lambda split: len(split[0]))


def plays_at_hand(
    start: Board, suits: str, piles: list[int], longest: int, most: int
) -> Iterator[list[Step]]:
    """Plays in these suits with no shuffle, to about so many boards.

    Short ones come first, and those that dig into one of the piles.
    """
    seen, pending = {start}, [(0, 0, start, list[Step]())]
    while pending and longest and len(seen) < most:
        _, _, board, steps = heappop(pending)
        for move in _card_moves(board):
            if move.card[1] in suits and (step := step_of(board, move)).board not in seen:
                seen.add(step.board)
                yield (play := [*steps, step])
                if len(play) < longest:
                    dug = max((_dug(start, step.board, pile) for pile in piles), default=0)
                    heappush(pending, (len(play) - _DIGGING * dug, len(seen), step.board, play))


def _dug(start: Board, board: Board, pile: int) -> int:
    return len(start.piles[pile]) - len(board.piles[pile])


class Mentions:
    """Names cards in a text, and remembers which."""

    def __init__(self, start: Board) -> None:
        self._start = start
        self.named: list[str] = []
        self._placed: list[str] = []

    def card(self, card: str) -> str:
        """`the KD`."""
        if not is_among(card, self.named):
            self.named.append(card)
        return say("the {card}", card=card)

    def cards(self, cards: Iterable[str]) -> str:
        names: dict[str, str] = {}
        for card in cards:
            one = self.card(card)
            names[card] = say("both {card}", card=card) if card in names else one
        return listing(names.values(), "and")

    def pile(self, card: str, board: Board | None = None) -> str:
        """Where it lies on this board, or else at the start. It must be in a pile."""
        return place_name(self._pile_number(card, board))

    def _pile_number(self, card: str, board: Board | None) -> int:
        self.card(card)
        self._placed.append(card)
        pile = pile_of(board or self._start, card)
        assert pile is not None
        return pile + 1

    def placed(self, card: str, board: Board | None = None) -> str:
        """`the KD (pile 7)`, or with no pile if that has been said and no twin is about."""
        has_twin = any(each == card and each is not card for each in self.named)
        is_clear = is_among(card, self._placed) and not has_twin
        if is_clear or pile_of(board or self._start, card) is None:
            return self.card(card)
        return say("the {card} (pile {pile})", card=card, pile=self._pile_number(card, board))


def _card_moves(board: Board) -> Iterator[Move]:
    for card, source, target in checker.card_moves(board):
        yield Move(str(card), _place(source), _place(target))


@cache
def _places(move: Move) -> frozenset[int]:
    if move == SHUFFLE:
        return frozenset(range(len(PILES)))
    return frozenset(_index(place, move.card) for place in move[1:])


def _index(place: Place, card: str) -> int:
    if isinstance(place, int):
        return place - 1
    return len(PILES) + 2 * checker.SUITS.index(card[1]) + FOUNDATIONS.index(place)


def _place(index: int) -> Place:
    return index + 1 if index < len(PILES) else foundation_way(index)
