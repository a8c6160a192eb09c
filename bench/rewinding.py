"""Games played backwards from the won position, which can therefore be won."""

from crescent_cli.game.cards import NEIGHBOURS, RANKS, SUITS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules

ORDERS = {"up": RANKS, "down": RANKS[::-1]}


class Rewinder:
    """A game that starts won, and has moves undone that were never made."""

    def __init__(self, rng, rules, suits, pile_count):
        self.rng, self.rules, self.suits = rng, Rules.of(rules), suits
        self.piles = [[] for _ in range(pile_count)]
        self.heights = {(way, suit): 13 for way in ORDERS for suit in SUITS}
        self.line = []

    def rewind(self, builds, shuffles, moves_between=(0, 1, 3), twins_at_the_bottom=False):
        """Undoes about so many builds, with the shuffles and other moves mixed in at random."""
        steps = ["build"] * builds + ["shuffle"] * shuffles
        self.rng.shuffle(steps)
        for step in ["build", *steps]:
            if step == "build":
                self.unbuild(twins_at_the_bottom)
            else:
                self.unshuffle()
            if any(moves_between):
                self.untransfer()
            for _ in range(self.rng.choice(moves_between)):
                self.unmove()
        return self.game()

    def unbuild(self, twins_at_the_bottom):
        way, suit = self.rng.choice(list(ORDERS)), self.rng.choice(self.suits)
        if self.heights[way, suit] > (0 if self.rules.free_base else 1):
            self.heights[way, suit] -= 1
            card = ORDERS[way][self.heights[way, suit]] + suit
            piles = enumerate(self.piles if twins_at_the_bottom else ())
            self._put(card, way, [n for n, pile in piles if (card[0] in "678") != bool(pile)])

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
