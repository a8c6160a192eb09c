"""Positions that can certainly be won, many of them only just: no refutation may hold for one."""

import random

from crescent_cli.game.cards import NEIGHBOURS, RANKS, SUITS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import NONE
from tests.solver.proofs.positions import prove

ORDERS = {"up": RANKS, "down": RANKS[::-1]}
SEEDS = range(200)


class Rewinder:
    """A game that starts won, and has moves undone that were never made."""

    def __init__(self, rng, rules, suits, pile_count):
        self.rng, self.rules, self.suits = rng, Rules.of(rules), suits
        self.piles = [[] for _ in range(pile_count)]
        self.heights = {(way, suit): 13 for way in ORDERS for suit in SUITS}
        self.line = []

    def unbuild(self, twins_at_the_bottom=False):
        way, suit = self.rng.choice(list(ORDERS)), self.rng.choice(self.suits)
        if self.heights[way, suit] > (0 if self.rules.free_base else 1):
            self.heights[way, suit] -= 1
            card = ORDERS[way][self.heights[way, suit]] + suit
            if twins_at_the_bottom:
                wanted = card[0] in "678"
                numbers = [n for n, pile in enumerate(self.piles) if wanted != bool(pile)]
            self._put(card, way, twins_at_the_bottom and numbers)

    def unmove(self):
        landed = [number for number, pile in enumerate(self.piles) if self._has_landed(pile)]
        if not landed:
            return
        target = self.rng.choice(landed)
        card = self.piles[target].pop()
        ways = [way for way in ORDERS if self._is_next(way, card)]
        if ways and self.rules.to_pile and any(self.piles) and self.rng.random() < 0.5:
            self.heights[ways[0], card[1]] += 1
            self.line.append(Move(card, ways[0], target + 1))
        else:
            self._put(card, target + 1, [n for n in range(len(self.piles)) if n != target])

    def untransfer(self):
        (source, target), suit = self.rng.sample(list(ORDERS), 2), self.rng.choice(self.suits)
        heights = self.heights[source, suit], self.heights[target, suit]
        if self.rules.to_twin and sum(heights) == 13 and heights[1] > (not self.rules.free_base):
            self.heights[source, suit] += 1
            self.heights[target, suit] -= 1
            self.line.append(Move(ORDERS[source][heights[0]] + suit, source, target))

    def unshuffle(self):
        for pile in filter(None, self.piles):
            cut = 1 if self.rules.top_to_bottom else -1
            pile[:] = pile[::-1] if self.rules.reverse else pile[cut:] + pile[:cut]
        self.line.append(SHUFFLE)

    def game(self):
        """The position, and the line that wins it."""
        up, down = (
            {suit: ORDERS[way][: self.heights[way, suit]][-1:] for suit in SUITS} for way in ORDERS
        )
        piles = self.piles + [[]] * (16 - len(self.piles))
        shuffles = self.line.count(SHUFFLE)
        position = Position(piles, up=up, down=down, shuffles_left=shuffles, rules=self.rules)
        return position, self.line[::-1]

    def _put(self, card, target, numbers):
        source = self.rng.choice(numbers or range(len(self.piles)))
        self.piles[source].append(card)
        self.line.append(Move(card, source + 1, target))

    def _has_landed(self, pile):
        if len(pile) < 2:
            return bool(pile) and self.rules.fills_with(pile[0])
        return pile[-2] in NEIGHBOURS[pile[-1]]

    def _is_next(self, way, card):
        return self.heights[way, card[1]] == ORDERS[way].index(card[0])


def rewound_game(seed, rules, shuffles, twins=False):
    """Played backwards from the won position. Few piles leave few other ways to win."""
    rng = random.Random(f"{seed} {shuffles}")
    suits = rng.sample(SUITS, 1 if twins else rng.choice([1, 1, 2, 2, 3, 4]))
    builds = rng.randint(14, 22) if twins else rng.randint(3, 9 * len(suits) + 6)
    game = Rewinder(rng, rules, suits, rng.randint(2, min(4 + builds // 4, 16)))
    steps = ["build"] * builds + ["shuffle"] * shuffles
    rng.shuffle(steps)
    for step in ["build", *steps]:
        game.unbuild(twins) if step == "build" else game.unshuffle()
        game.untransfer()
        for _ in range(rng.choice([0, 1, 3])):
            game.unmove()
    return game.game()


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
