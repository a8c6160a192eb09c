"""A game in another window, and a session that follows it."""

import random

from crescent_cli import Game, Position, deal
from crescent_cli.game.position import position_from, view_of
from crescent_cli.solver.budget import Budget
from tests.session.sessions import new_dialogue, say

QUICK = Budget.of(1000)


def followed(dealt):
    """What can be typed in of a dealt game's start."""
    return Game(position_from(view_of(dealt.start)))


def following(folder, seed=3, sight=2, **flags):
    """A dialogue that follows a deal, and that deal face up."""
    game = followed(deal(seed, sight=sight, **flags))
    dialogue = new_dialogue(folder, game, budget=QUICK)
    say(dialogue)
    return dialogue, deal(seed, **flags)


def true_card(whole, current):
    """The card that is asked for. It is counted from the top, as a height may be wrong."""
    pile, level, *_ = current.asked
    cards = whole.replace(moves=map(str, current.timeline.moves)).position().tableau[pile - 1]
    depth = len(current.position.tableau[pile - 1]) - level
    return cards[-1 - depth] if depth < len(cards) else "-"


def answer_all(dialogue, whole):
    while (current := dialogue.session.current).asked:
        said = say(dialogue, true_card(whole, current))
        assert not dialogue.session.refusal, said


def exchanged(game, seed=0):
    """The same game, but for the places of the cards that it has not shown by its end."""
    marked = [list(pile) for pile in game.start.copy(sight="all").tableau]
    spots = [[(pile, level) for level in range(len(cards))] for pile, cards in enumerate(marked)]
    for move in game.moves:
        if move.is_shuffle:
            spots = [pile[1:] + pile[:1] for pile in spots]
        else:
            spot = spots[move.source - 1].pop()
            if isinstance(move.target, int):
                spots[move.target - 1].append(spot)
    hidden = [
        spot
        for cards, pile in zip(game.position().tableau, spots, strict=True)
        for card, spot in zip(cards, pile, strict=True)
        if card == "??"
    ]
    cards = [marked[pile][level] for pile, level in hidden]
    random.Random(seed).shuffle(cards)
    for (pile, level), card in zip(hidden, cards, strict=True):
        marked[pile][level] = card
    return Game(Position(marked, shuffles_left=game.start.shuffles_left, sight=game.sight))
