"""Games and texts for the tests of the picture and the page."""

import random
from pathlib import Path

from crescent_cli import deal, load
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.game.position import Position
from crescent_cli.session.foundations import foundation_run

ROOT = Path(__file__).parents[2]

AWKWARD_TEXTS = [
    "</title></script><script>document.title = 'ran'</script>",
    '<img src="missing.png"> <b>bold</b> <!-- ]]> &amp; &nbsp; "\'',
    "$title ${game} {0} \\1 %s",
    "Réussite ♥ 三日月 🌙",
]


def played(start, moves):
    """The engine's positions, from `start` to the one after the last move."""
    positions = [start.copy()]
    for move in moves:
        positions.append(positions[-1].copy())
        positions[-1].play(move)
    return positions


def shipped_game(name):
    game = load(ROOT / "deals" / name)
    position = game.start.copy()
    return game.start, [position.play(move) for move in game.moves]


def lost_game():
    """A winnable deal that is lost by shuffling too soon, and in which cards can still move."""
    game = deal(12)
    position, moves = game.start, []
    for _ in range(3):
        for move in (*foundation_run(position), SHUFFLE):
            moves.append(position.play(move))
    return game.replace(moves=moves)


def random_game(seed, length, rules="pysol"):
    """Under `pysol`, random play also takes cards off foundations, and empties them."""
    start = deal(seed, shuffles=9, rules=rules).start
    position, choose, moves = start.copy(), random.Random(seed).choice, []
    while len(moves) < length and (legal := position.legal_moves()):
        moves.append(position.play(choose(legal)))
    return start, moves


def long_game(length=10_000):
    """Random play that shuffles seldom and takes no pile's last card, so it goes on and on."""
    start = deal(2, shuffles=99, rules="pysol").start
    position, choose, moves = start.copy(), random.Random(2).choice, []
    while len(moves) < length:
        last_cards = {number for number, pile in enumerate(position.tableau, 1) if len(pile) == 1}
        legal = [m for m in position.legal_moves() if m != SHUFFLE and m.source not in last_cards]
        moves.append(position.play(choose(legal) if legal and len(moves) % 120 else SHUFFLE))
    return start, moves


def tall_piles(*numbers, height=25):
    """A position in which each of those piles holds `height` cards."""
    cards = [card for pile in deal(1).start.tableau for card in pile]
    piles = [[cards.pop() for _ in range(height * (n in numbers))] for n in range(1, 17)]
    others = [pile for pile in piles if not pile]
    for index, card in enumerate(cards):
        others[index % len(others)].append(card)
    return Position(piles)


def visible_cards(position):
    """What a player sees, by the name of the place: whole piles, and the foundations' tops."""
    seen = {f"Pile {number}": list(pile) for number, pile in enumerate(position.tableau, 1)}
    for way, tops in (("down", position.down), ("up", position.up)):
        for name in ("clubs", "diamonds", "hearts", "spades"):
            suit = name[0].upper()
            seen[f"The {way} foundation of {name}"] = [tops[suit] + suit] if tops[suit] else []
    return seen
