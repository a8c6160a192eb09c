"""The few piles that a picture is about, chosen once for the terminal and the page to draw."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from crescent_cli.analysis.mending import after
from crescent_cli.analysis.pictures import Picture
from crescent_cli.analysis.tracing import board_of, found_on, step_of
from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import PILES, Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import shuffles_left


class Sketch(NamedTuple):
    label: str
    piles: dict[int, tuple[str, ...]]
    foundations: dict[str, tuple[str, ...]]
    """The top cards of each row, in the suits that matter."""
    marks: tuple[CardAt, ...]


def sketches_of(picture: Picture) -> tuple[Sketch, ...]:
    """Every pile that holds a card, before the picture's move and after it."""
    position, move, marks, _ = picture
    piles = {pile for pile in PILES if position.tableau[pile - 1]} | _piles_of(move)
    suits = {card[1] for pile in position.tableau for card in pile}
    left = shuffles_left(position.shuffles_left)
    labels = say("Before, with {shuffles}", shuffles=left), say("After `{move}`", move=move)
    return (
        _sketch(labels[0], position, piles, suits, marks),
        _sketch(labels[1], after(position, [move]), piles, suits, _moved(position, move, marks)),
    )


def sketch_before(position: Position, move: Move, marks: tuple[CardAt, ...]) -> Sketch:
    """To go with a whole board that shows the same cards after the move."""
    piles = {each.pile for each in marks} | _piles_of(move)
    return _sketch(say("Before the move"), position, piles, (), marks)


def _piles_of(move: Move) -> set[int]:
    return {place for place in PILES if place in move[1:]}


def _moved(position: Position, move: Move, marks: Iterable[CardAt]) -> tuple[CardAt, ...]:
    before = board_of(position)
    cards = (before.piles[pile - 1][level - 1] for _, pile, level in marks)
    return found_on(step_of(before, move).board, cards)


def _sketch(
    label: str,
    position: Position,
    piles: Iterable[int],
    suits: Collection[str],
    marks: tuple[CardAt, ...],
) -> Sketch:
    rows = {"down": position.down, "up": position.up}
    tops = {
        row: tuple(ranks[suit] and ranks[suit] + suit for suit in SUITS if suit in suits)
        for row, ranks in rows.items()
    }
    cards = {pile: tuple(position.tableau[pile - 1]) for pile in sorted(piles)}
    return Sketch(label, cards, tops if suits else {}, marks)
