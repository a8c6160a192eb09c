"""A casual player, who builds whenever it can and otherwise moves at random for a while."""

import random

from crescent_cli import SHUFFLE, deal
from crescent_cli.game.moves import is_to_foundation

PATIENCE = 12  # moves between piles that it tries before giving up


def play_casually(position, rng):
    """Plays until a shuffle is due, and returns the moves."""
    played, idle = [], 0
    while idle < PATIENCE:
        moves = [move for move in position.legal_moves() if move.source in range(1, 17)]
        building = [move for move in moves if move.target in ("up", "down")]
        if not moves:
            break
        played.append(position.play(rng.choice(building or moves)))
        idle = 0 if building else idle + 1
    return played


def casual_game(seed, rules="basic", shuffles_left=0, *, played_out=True, shuffles=None):
    """A game up to just after a shuffle, or else played on until the next one is due."""
    game, rng = deal(seed, rules=rules, shuffles=shuffles), random.Random(seed)
    position, moves = game.start, []
    while position.shuffles_left > shuffles_left and position.cards_left:
        moves += play_casually(position, rng)
        if position.cards_left:
            moves.append(position.play(SHUFFLE))
    if played_out:
        moves += play_casually(position, rng)
    return game.replace(moves=moves)


def natural_play(start):
    """A card to a foundation, or else a shuffle, until there is neither."""
    position, moves = start.copy(), []
    while natural := [m for m in position.legal_moves() if is_to_foundation(m) or m == SHUFFLE]:
        moves.append(position.play(min(natural, key=lambda move: move == SHUFFLE)))
    return moves


def hasty_game(seed):
    """A hard game in which every card that can goes to a foundation, and then comes a shuffle."""
    game = deal(seed)
    return game.replace(moves=natural_play(game.start))


def casual_position(seed, rules, shuffles_left, *, played_out=False):
    return casual_game(seed, rules, shuffles_left, played_out=played_out).position()
