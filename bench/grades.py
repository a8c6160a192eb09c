"""Do the computed grades order the win rate of a player that had no part in them?

That player, the digger, is written here on its own. It looks at no move ahead: it sends up what it
can, and otherwise digs towards the nearest card that a foundation needs.

    python bench/grades.py           # the check, on seeds that nothing was tuned on
    python bench/grades.py --tune    # the thresholds for analysis/grades.py, from seed 100000 on
"""

import argparse
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate, pairwise

from crescent_cli import SHUFFLE, Move, deal
from crescent_cli.analysis import GRADES
from crescent_cli.analysis.grades import try_players
from crescent_cli.game.cards import NEIGHBOURS, RANKS, SUITS

FIRST_TUNING_SEED = 100_000
SHARES = (0.2, 0.3, 0.3, 0.2)  # of hard deals, from gentle to fiendish
ENDGAME = 30  # with more cards left than this, the digger moves no pile away whole


def digger_wins(start, chance):
    position = start.copy()
    wanted = {("up", suit): "2" + suit for suit in SUITS}
    wanted |= {("down", suit): "Q" + suit for suit in SUITS}
    while position.cards_left:
        piles = [(number, pile) for number, pile in enumerate(position.tableau, 1) if pile]
        chance.shuffle(piles)
        moves = homing(piles, wanted) or digging(piles, set(wanted.values()), position.cards_left)
        if not moves and not position.shuffles_left:
            return False
        for move in moves or [SHUFFLE]:
            position.play(move)
            if isinstance(move.target, str):
                rank = RANKS.index(move.card[0]) + (1 if move.target == "up" else -1)
                wanted[move.target, move.card[1]] = 0 <= rank < 13 and RANKS[rank] + move.card[1]
    return True


def homing(piles, wanted):
    for number, pile in piles:
        for foundation in ("up", "down"):
            if wanted[foundation, pile[-1][1]] == pile[-1]:
                return [Move(pile[-1], number, foundation)]
    return []


def digging(piles, wanted, cards_left):
    """The moves that lift cards off the pile where a wanted card is then nearest the top."""
    holders = {pile[-1]: number for number, pile in piles}
    best, nearest = [], float("inf")
    for number, pile in piles:
        target = next((holders[card] for card in NEIGHBOURS[pile[-1]] if card in holders), None)
        if target is None:
            continue
        cut = len(pile) - 1
        while cut and pile[cut - 1] in NEIGHBOURS[pile[cut]] and pile[cut - 1] not in wanted:
            cut -= 1
        if cut or cards_left <= ENDGAME:
            depth = next((n for n, card in enumerate(reversed(pile[:cut])) if card in wanted), 99)
            if depth < nearest:
                best, nearest = [Move(card, number, target) for card in pile[cut:][::-1]], depth
    return best


def grade_and_win_rate(games, seed):
    start, chance = deal(seed).start, random.Random(seed)
    return try_players(start).grade, sum(digger_wins(start, chance) for _ in range(games)) / games


def ease(seed):
    return try_players(deal(seed).start).ease


def tune(pool, deals):
    seeds = range(FIRST_TUNING_SEED, FIRST_TUNING_SEED + deals)
    eases = sorted(pool.map(ease, seeds, chunksize=20), reverse=True)
    for grade, share in zip(GRADES, accumulate(SHARES[:-1]), strict=False):
        print(f"{grade}: ease of at least {float(eases[round(share * deals)]):.3f}")


def check(pool, deals, games):
    found = list(pool.map(partial(grade_and_win_rate, games), range(1, deals + 1), chunksize=20))
    print(f"Hard deals 1 to {deals:,}, {games} games of the digger on each\n")
    print("| grade | deals | the digger wins | standard error |\n|---|--:|--:|--:|")
    means = []
    for grade in GRADES:
        rates = [rate for graded, rate in found if graded == grade]
        means.append(statistics.mean(rates))
        error = statistics.stdev(rates) / len(rates) ** 0.5
        print(f"| {grade} | {len(rates):,} | {means[-1]:.2%} | {error:.2%} |")
    if not all(easier > harder for easier, harder in pairwise(means)):
        sys.exit("MISSED: the grades do not order the digger's win rate")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--deals", type=int, default=1200)
    parser.add_argument("--games", type=int, default=30, help="of the digger, on each deal")
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        tune(pool, asked.deals) if asked.tune else check(pool, asked.deals, asked.games)
