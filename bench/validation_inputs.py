"""Games and oversized files for the benchmark of `validate`."""

import pickle
import random

from crescent_cli.game.cards import NEIGHBOURS, RANKS
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position

MIB = 1 << 20


def start(seed):
    return Position(deal_piles(str(seed)))


def playout(seed, length):
    """A random game to its end, filled out with moves there and back, or None if it has none."""
    position, dice, turns, detours = start(seed), random.Random(seed), [], []
    for _ in range(length):
        options = _card_moves(position) or [SHUFFLE] * position.shuffles_left
        if not options:
            break
        move = position.play(dice.choice(options))
        turns.append([move])
        left = () if move.is_shuffle else position.tableau[move.source - 1]
        if isinstance(move.target, int) and left and left[-1] in NEIGHBOURS[move.card]:
            detours.append(turns[-1])
    if not detours:
        return None
    for _ in range((length - len(turns)) // 2):
        turn = dice.choice(detours)
        card, source, target = turn[0]
        turn += [Move(card, target, source), turn[0]]
    return [move for turn in turns for move in turn]


def _card_moves(position):
    tops = {pile[-1]: number for number, pile in enumerate(position.tableau, 1) if pile}
    wanted = {}
    for name, ranks, built in (("up", RANKS, position.up), ("down", RANKS[::-1], position.down)):
        wanted |= {ranks.partition(top)[2][:1] + suit: name for suit, top in built.items()}
    return [Move(card, pile, wanted[card]) for card, pile in tops.items() if card in wanted] or [
        Move(card, pile, tops[other])
        for card, pile in tops.items()
        for other in NEIGHBOURS[card]
        if other in tops
    ]


def playouts(count, length=150):
    """`count` games, each on a seed of its own."""
    games, seed = {}, 0
    while len(games) < count:
        seed += 1
        if moves := playout(seed, length):
            games[seed] = moves
    return games


def game_text(seed, moves, *, tableau=False):
    piles = "".join(f"  - {' '.join(pile)}\n" for pile in deal_piles(str(seed)) if tableau)
    lines = "".join(f"  - {move}\n" for move in moves)
    return f"format: 1\nseed: {seed}\n" + f"tableau:\n{piles}" * tableau + f"moves:\n{lines}"


def as_mapping(move):
    return move if move.is_shuffle else "{{card: {}, from: {}, to: {}}}".format(*move)


def long_game(length, spell=str):
    games = ((seed, playout(seed, length)) for seed in range(1, 1000))
    seed, moves = next(game for game in games if game[1] and len(game[1]) == length)
    return game_text(seed, map(spell, moves))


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
        "aliases expanding in moves": f"seed: 1\n{laughs}moves: *a14\n".encode(),
        "aliases expanding under x- keys": f"seed: 1\n{laughs}".encode(),
        "a save of 16 million dicts": header + b"}" * (16 * MIB - len(header)),
        "a save of 5 million numbers": header + b"M\1\1" * (5 * MIB),
    }
