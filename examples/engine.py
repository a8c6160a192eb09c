"""A small Crescent engine with every house rule. It stands for your program."""

RANKS = "A23456789TJQK"
ORDER = {"up": RANKS, "down": RANKS[::-1]}
RULE_SETS = {"basic": [], "transfer": ["to-twin"], "pysol": ["to-twin", "to-pile", "free-base"]}


class Game:
    def __init__(self, piles, up, down, shuffles, rules):
        name, *options = rules.split("+")
        self.options = {*RULE_SETS[name], *options}
        self.piles = piles
        self.foundations = {"up": up, "down": down}  # the top rank by suit, or ""
        self.shuffles = shuffles

    def cards_left(self):
        return sum(map(len, self.piles))

    def height(self, name, suit):
        rank = self.foundations[name][suit]
        return ORDER[name].index(rank) + 1 if rank else 0

    def movable(self):
        """Each card that may move, with its place and the places that it may go to."""
        piles = list(range(1, 17))
        for number, pile in enumerate(self.piles, 1):
            if pile:
                yield pile[-1], number, [*piles, "up", "down"]
        for name, twin in (("up", "down"), ("down", "up")):
            targets = piles * ("to-pile" in self.options) + [twin] * ("to-twin" in self.options)
            for suit, rank in self.foundations[name].items():
                if self.height(name, suit) > (0 if "free-base" in self.options else 1):
                    yield rank + suit, name, targets

    def fits(self, card, target):
        rank, suit = card
        if target in ORDER:
            return ORDER[target].index(rank) == self.height(target, suit)
        pile = self.piles[target - 1]
        if not pile:
            return "fill-any" in self.options or ("fill-king" in self.options and rank == "K")
        top = pile[-1]
        return top[1] == suit and (RANKS.index(top[0]) - RANKS.index(rank)) % 13 in (1, 12)

    def legal_moves(self, card_named=""):
        if self.cards_left() == 0:
            return []
        moves = [
            f"{card} {source} -> {target}"
            for card, source, targets in self.movable()
            if card.startswith(card_named)
            for target in targets
            if self.fits(card, target)
        ]
        return moves + ["shuffle"] * (self.shuffles > 0)

    def is_legal(self, move):
        return move in self.legal_moves(move[:2])

    def play(self, move):
        if move == "shuffle":
            return self.shuffle()
        card, source, _, target = move.split()
        rank, suit = card
        if source in ORDER:
            below = self.height(source, suit) - 1
            self.foundations[source][suit] = ORDER[source][below - 1] if below else ""
        else:
            self.piles[int(source) - 1].pop()
        if target in ORDER:
            self.foundations[target][suit] = rank
        else:
            self.piles[int(target) - 1].append(card)

    def shuffle(self):
        self.shuffles -= 1
        for pile in self.piles:
            if "reverse" in self.options:
                pile.reverse()
            elif "top-to-bottom" in self.options:
                pile[:] = pile[-1:] + pile[:-1]
            else:
                pile[:] = pile[1:] + pile[:1]

    def result(self):
        if self.cards_left() == 0:
            return "won"
        return "playing" if self.shuffles or self.legal_moves() else "stuck"
