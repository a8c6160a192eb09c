"""Between the plain engine's positions and moves and the search's boards and steps."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, chain

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.moves import SHUFFLE, Move, Place
from crescent_cli.game.position import Position, unseen_count
from crescent_cli.game.rules import Rules
from crescent_cli.game.view import UNSEEN
from crescent_cli.native.board import (
    BOARD,
    DOWN,
    PLACES,
    RULES,
    SHUFFLE_STEP,
    SIGHT,
    STEP_BITS,
    STEP_MASK,
    UNSEEN_CARD,
    UP,
    count_of,
    source_of,
    target_of,
)

_RANK_NUMBERS = {rank: number for number, rank in enumerate(RANKS, 1)}
CODES = {
    rank + suit: 16 * SUITS.index(suit) + _RANK_NUMBERS[rank] for suit in SUITS for rank in RANKS
} | {UNSEEN: UNSEEN_CARD}
CARDS = {code: card for card, code in CODES.items()}


def pack(position: Position) -> bytes:
    tableau = position.tableau
    board = bytearray(BOARD)
    board[: position.cards_left] = map(CODES.__getitem__, chain.from_iterable(tableau))
    board[PLACES : RULES + 1] = [
        *accumulate(map(len, tableau)),
        *(_RANK_NUMBERS.get(rank, 0) for rank in position.up.values()),
        *(_RANK_NUMBERS.get(rank, 14) for rank in position.down.values()),
        position.shuffles_left,
        _rule_bits(position.rule_options),
    ]
    board[SIGHT] = int(position.sight) if unseen_count(position) else 0
    return bytes(board)


def moves_of(position: Position, steps: Iterable[int]) -> Iterator[Move]:
    """Spells steps out, playing each move on a copy of the position: an illegal one raises."""
    position = position.copy()
    for step in steps:
        if step == SHUFFLE_STEP:
            yield position.play(SHUFFLE)
            continue
        source, target = source_of(step), target_of(step)
        for _ in range(count_of(step)):
            yield position.play(Move(_top(position, source), _place(source), _place(target)))


@cache
def move_of(code: int) -> Move:
    """The move that is written `card << STEP_BITS | step`."""
    if code & STEP_MASK == SHUFFLE_STEP:
        return SHUFFLE
    return Move(CARDS[code >> STEP_BITS], _place(source_of(code)), _place(target_of(code)))


@cache
def _rule_bits(rules: Rules) -> int:
    return sum(on << bit for bit, on in enumerate(rules))


def _place(number: int) -> Place:
    return number + 1 if number < UP else "up" if number < DOWN else "down"


def _top(position: Position, place: int) -> str:
    if place < UP:
        return position.playable[place]
    suit = SUITS[place % len(SUITS)]
    return (position.up if place < DOWN else position.down)[suit] + suit
