"""Arranged and randomly played positions."""

from collections import Counter

from hypothesis import strategies as st

from crescent_cli import Position, deal
from crescent_cli.game.cards import DECK, RANKS, SUITS
from crescent_cli.game.rules import RULE_SETS


def built_cards(up, down):
    return [
        rank + suit
        for tops, ranks in ((up, RANKS), (down, RANKS[::-1]))
        for suit, top in tops.items()
        for rank in (ranks[: ranks.index(top) + 1] if top else "")
    ]


def arranged(*piles, up=None, down=None, **terms):
    """These piles first, then empty ones, and in pile 16 every card left over, spades on top."""
    up = dict.fromkeys(SUITS, "A") | (up or {})
    down = dict.fromkeys(SUITS, "K") | (down or {})
    rest = Counter(DECK * 2) - Counter([*" ".join(piles).split(), *built_cards(up, down)])
    tableau = [*piles, *[""] * (15 - len(piles)), list(rest.elements())]
    return Position(tableau, up=up, down=down, **terms)


def endgame(*piles, up, down, **terms):
    """Only these piles; the suits that are not named are complete."""
    up, down = dict.fromkeys(SUITS, "K") | up, dict.fromkeys(SUITS, "A") | down
    return Position([*piles, *[""] * (16 - len(piles))], up=up, down=down, **terms)


@st.composite
def games(draw):
    game = deal(
        draw(st.integers(1, 2**64 - 1)),
        dealer=draw(st.sampled_from(["crescent", "pysol"])),
        shuffles=draw(st.integers(0, 9)),
        rules=draw(st.sampled_from(list(RULE_SETS))),
    )
    position, moves = game.start, []
    random = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 120))):
        if legal := position.legal_moves():
            moves.append(position.play(random.choice(legal)))
    return game.replace(moves=moves)
