"""Games and oversized files for the benchmark of `validate`."""

import itertools
import pickle
import random

from crescent_cli import Game
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position

MIB = 1 << 20
SHUFFLES = 99  # With fewer, random play seldom lasts 200 moves.


def start(seed):
    return Position(deal_piles(str(seed)), shuffles_left=SHUFFLES)


def playout(seed, length):
    """Random legal moves, with a shuffle only when nothing else is left; None if they run out."""
    position, dice, moves = start(seed), random.Random(seed), []
    while len(moves) < length and (legal := position.legal_moves()):
        moves.append(position.play(dice.choice([x for x in legal if x != SHUFFLE] or legal)))
    return moves if len(moves) == length else None


def playouts(count, length=200):
    """`count` games, each on a seed of its own."""
    games = ((seed, playout(seed, length)) for seed in itertools.count(1))
    return dict(itertools.islice((game for game in games if game[1]), count))


def game_text(seed, moves, *, tableau=False):
    piles = "".join(f"  - {' '.join(pile)}\n" for pile in deal_piles(str(seed)) if tableau)
    lines = "".join(f"  - {move}\n" for move in moves)
    head = f"format: 1\nseed: {seed}\nshuffles: {SHUFFLES}\n"
    return head + f"tableau:\n{piles}" * tableau + f"moves:\n{lines}"


def as_mapping(move):
    return move if move.is_shuffle else "{{card: {}, from: {}, to: {}}}".format(*move)


def long_game(length, spell=str):
    """A random game that ends with one card going to and fro."""
    for seed, moves in playouts(100).items():
        position = Game(start(seed), moves[:-1]).position()
        if position.is_reversible(there := moves[-1]):
            back = Move(there.card, there.target, there.source)
            return game_text(seed, map(spell, (moves + [back, there] * (length // 2))[:length]))
    raise AssertionError("no game ends with a move that can be taken back")


def own_keys(count):
    return "seed: 1\n" + "".join(f"x-{number}: {number}  # why\n" for number in range(count))


def past_the_limits():
    """Files that must be refused, by name."""
    laughs = "x-0: &a0 [shuffle, shuffle]\n" + "".join(
        f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15)
    )
    header = b"".join(pickle.dumps(value) for value in ("PySolFC", "3", (3,), 0, 1, 647, 1))
    return {
        "17 MiB": b"seed: 1\n" + b"#" * 17 * MIB,
        "200,001 moves": b"seed: 1\nmoves:\n" + b"- 1 -> 2\n" * 200_001,
        "200,001 mappings on one line": b"moves: [" + b"{from: 1, to: 2}, " * 200_001 + b"]",
        "200,000 mappings, then a tab": b"moves:\n"
        + b"  - {from: 1, to: 2}\n" * 200_000
        + b"\t- 1 2",
        "16 MiB of moves": b"seed: 1\nmoves: [" + b"a," * (8 * MIB - 20) + b"a]",
        "empty documents, then nesting": b"---\n" * (4 * MIB - 99) + b"[" * 99,
        "nesting a million deep": b"seed: 1\nx-a: " + b"[" * MIB + b"]" * MIB,
        "30,000 %TAG lines": b"".join(b"%%TAG !t%d! x\n" % n for n in range(30_000)) + b"---\n- a",
        "aliases expanding in moves": f"seed: 1\n{laughs}moves: *a14\n".encode(),
        "aliases expanding under x- keys": f"seed: 1\n{laughs}".encode(),
        "a save of 16 million dicts": header + b"}" * (16 * MIB - len(header)),
        "a save of 5 million numbers": header + b"M\1\1" * (5 * MIB),
    }
