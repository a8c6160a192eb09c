"""Positions that can certainly be won, many of them only just: no refutation may hold for one."""

import random

from bench.rewinding import Rewinder
from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.position import Position
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import NONE
from tests.solver.proofs.positions import prove

SEEDS = range(200)


def rewound_game(seed, rules, shuffles, twins=False):
    """Played backwards from the won position. Few piles leave few other ways to win."""
    rng = random.Random(f"{seed} {shuffles}")
    suits = rng.sample(SUITS, 1 if twins else rng.choice([1, 1, 2, 2, 3, 4]))
    builds = rng.randint(14, 22) if twins else rng.randint(3, 9 * len(suits) + 6)
    game = Rewinder(rng, rules, suits, rng.randint(2, min(4 + builds // 4, 16)))
    return game.rewind(builds, shuffles, twins_at_the_bottom=twins)


def rewound(seed, rules, shuffles):
    return rewound_game(seed, rules, shuffles)[0]


def twins(seed, rules, shuffles):
    """One suit played backwards, so that both copies of a middle rank tend to be bottom cards."""
    return rewound_game(seed, rules, shuffles, twins=True)[0]


def dense(seed, rules, shuffles):
    """The last few cards of one suit in very few piles, won by a search with no pruning.

    The ranks near the king and ace lie high, so that it takes shuffles to make one the last card.
    """
    rng = random.Random(f"{seed} {shuffles}")
    while True:
        up, down = rng.randint(7, 13 - shuffles), rng.randint(7, 12 - shuffles)
        cards = [rank + "S" for rank in RANKS[up:] + RANKS[: 13 - down]]
        cards.sort(key=lambda card: rng.random() + (card[0] in "AK2Q3J"[: 2 * shuffles]))
        piles, used = [[] for _ in range(16)], rng.randint(2, 3 + (shuffles < 2))
        for card in cards:
            piles[rng.randrange(used)].append(card)
        position = Position(
            piles,
            up=dict.fromkeys(SUITS, "K") | {"S": RANKS[up - 1]},
            down=dict.fromkeys(SUITS, "A") | {"S": RANKS[13 - down]},
            shuffles_left=shuffles,
            rules=rules,
        )
        if prove(position, 500, NONE, memory_bytes=1 << 20)[0] is Status.WON:
            return position


def tangled(seed, rules, shuffles):
    """The last few cards of two or three suits, mixed in few piles, and won with no pruning."""
    rng = random.Random(f"{seed} {shuffles}")
    while True:
        suits = SUITS[: rng.randint(2, 3)]
        left = {s: (rng.randint(0, 9 - 2 * len(suits)), rng.randint(0, 4)) for s in suits}
        cards = [r + s for s, (up, down) in left.items() for r in RANKS[13 - up :] + RANKS[:down]]
        cards.sort(key=lambda card: rng.random() + (card[0] in "AK") / 2)
        piles, used = [[] for _ in range(16)], rng.randint(3, 5)
        for card in cards:
            piles[rng.randrange(used)].append(card)
        position = Position(
            piles,
            up=dict.fromkeys(SUITS, "K") | {s: RANKS[12 - up] for s, (up, _) in left.items()},
            down=dict.fromkeys(SUITS, "A") | {s: RANKS[down] for s, (_, down) in left.items()},
            shuffles_left=shuffles,
            rules=rules,
        )
        if len(cards) > 6 and prove(position, 500, NONE, memory_bytes=1 << 20)[0] is Status.WON:
            return position
