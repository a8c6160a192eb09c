"""Positions that strain a layout, and reading cards back from what was drawn."""

import random
import re
from collections import Counter
from pathlib import Path

from crescent_cli import Position, deal

WON = Path(__file__).parent.parent / "deals" / "won.yaml"

_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def cards_in(text):
    return re.findall(r"(?<!\w)[A2-9TJQK][CDHS](?!\w)", text.translate(_LETTERS))


def cards_of(position):
    """Every card that a board must show: the piles, and the tops of the foundations."""
    tops = [
        rank + suit for row in (position.up, position.down) for suit, rank in row.items() if rank
    ]
    return Counter([card for pile in position.tableau for card in pile] + tops)


def shows_every_card(text, position):
    """Only a card with its suit's symbol counts, so the moves listed nearby do not."""
    return Counter(cards_in(" ".join(re.findall(".[♣♦♥♠]", text)))) == cards_of(position)


def with_long_pile(number, size):
    """Seed 42's cards, with `size` of them in one pile and the rest spread over the others."""
    cards = [card for pile in deal(42).start.tableau for card in pile]
    piles = [cards[size:][start::15] for start in range(15)]
    piles.insert(number - 1, cards[:size])
    return Position(piles)


def random_moves(position, count, seed=1):
    position, choose, moves = position.copy(), random.Random(seed).choice, []
    while len(moves) < count and position.result == "playing":
        moves.append(position.play(choose(position.legal_moves())))
    return moves
