"""Games played by following the advice, for its benchmark, its calibration and its win rates."""

import random
from time import process_time
from typing import NamedTuple

from bench.casual import play_casually
from crescent_cli import SHUFFLE, Move, Position, autoplay, deal
from crescent_cli.analysis.autoplay import hints_followed
from crescent_cli.game.view import Sight
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher


class Terms(NamedTuple):
    sight: Sight
    shuffles: int
    effort: int | None
    rules: str = "basic"
    takes_over: bool = False
    """Whether the advice starts partway through a weaker player's game."""


class Advised(NamedTuple):
    won: bool
    chances: list[float]
    """Those stated, up to the first proved verdict."""
    seconds: list[float]
    """Of processor time, for each advice."""


def opening(seed: int, terms: Terms) -> tuple[Position, list[Move]]:
    """The deal, and the moves that were made on it before the advice takes over."""
    start = deal(seed, shuffles=terms.shuffles, rules=terms.rules).start
    moves: list[Move] = []
    if terms.takes_over:
        rng, position = random.Random(seed), start.copy()
        if seed % 2:
            moves = autoplay(start, rng.choice(["greedy", "look-ahead"]), seed=seed)
        while not seed % 2 and position.cards_left and position.shuffles_left:
            moves += play_casually(position, rng)
            moves += [position.play(SHUFFLE)] if position.cards_left else []
        moves = moves[: rng.randrange(len(moves) or 1)]
    return start.copy(sight=terms.sight), moves


def advised_game(seed: int, terms: Terms, *, to_the_end: bool = False) -> Advised:
    """Unless played `to_the_end`, it stops at a proof of loss or at a replayed winning line."""
    position, moves = opening(seed, terms)
    for move in moves:
        position.play(move)
    chances, seconds, is_decided = [], [], False
    began = process_time()
    for hint in hints_followed(position, Searcher(Budget.of(terms.effort))):
        seconds.append(process_time() - began)
        is_decided = is_decided or hint.verdict != "unknown"
        if not is_decided:
            chances.append(hint.chance)
        elif hint.verdict == "unwinnable" or not to_the_end:
            return Advised(hint.verdict == "winnable", chances, seconds)
        began = process_time()
    return Advised(position.result == "won", chances, seconds)
