"""Games with a sight, and what their players have seen, worked out apart from the engine."""

from random import Random

from crescent_cli import Game, Position, deal
from crescent_cli.game.rules import all_rules


class Card:
    """One of the 104, told from its twin."""

    def __init__(self, name):
        self.name, self.is_seen = name, False


class Watcher:
    """Follows a whole deal, and marks each card that comes within sight."""

    def __init__(self, start, sight):
        self.start = [list(map(Card, pile)) for pile in start.tableau]
        self.piles = list(map(list, self.start))
        self._sight, self._rules = sight, start.rule_options
        self._look()

    def play(self, move):
        if move.is_shuffle:
            step = -1 if self._rules.top_to_bottom else 1
            for pile in self.piles:
                pile[:] = pile[::-1] if self._rules.reverse else pile[step:] + pile[:step]
        else:
            is_from_pile = isinstance(move.source, int)
            card = self.piles[move.source - 1].pop() if is_from_pile else Card(move.card)
            if isinstance(move.target, int):
                self.piles[move.target - 1].append(card)
        self._look()

    def _look(self):
        for pile in self.piles:
            for card in pile[-self._sight :]:
                card.is_seen = True
        if len(self.unseen) == 1:
            self.unseen[0].is_seen = True

    @property
    def unseen(self):
        return [card for pile in self.piles for card in pile if not card.is_seen]

    @property
    def tableau(self):
        return tuple(tuple(x.name if x.is_seen else "??" for x in pile) for pile in self.piles)


def random_game(seed, moves=60):
    """Under any rules and either sight."""
    random = Random(seed)
    rules, sight = random.choice(all_rules()).name, random.choice((1, 2))
    game = deal(seed, rules=rules, shuffles=random.randrange(7), sight=sight)
    position, played = game.start, []
    while len(played) < moves and (legal := position.legal_moves()):
        played.append(position.play(random.choice(legal)))
    return game.replace(moves=played)


def watched(game):
    watcher = Watcher(game.start.copy(sight="all"), game.sight)
    for move in game.moves:
        watcher.play(move)
    return watcher


def like(start, piles, sight):
    return Position(piles, shuffles_left=start.shuffles_left, rules=start.rules, sight=sight)


def with_unseen_cards_exchanged(game):
    """The same game on another deal, which its player cannot tell from it."""
    watcher = watched(game)
    names = [card.name for card in watcher.unseen]
    for card, name in zip(watcher.unseen, names[1:] + names[:1], strict=True):
        card.name = name
    piles = [[card.name for card in pile] for pile in watcher.start]
    return Game(like(game.start, piles, game.sight), game.moves)


def followed(game):
    """A game dealt here, as one who watched it would have typed it in."""
    dealt = game.start
    position, moves = like(dealt, dealt.tableau, game.sight), []
    start = position.copy()
    for move in game.moves:
        dealt.play(move)
        position.play(move)
        piles = enumerate(zip(dealt.tableau, position.tableau, strict=True), 1)
        shows = {number: new[-game.sight :] for number, (new, old) in piles if new != old}
        moves.append(position.play(position.undo(), shows))
    return Game(start, moves)
