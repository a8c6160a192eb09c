"""Small random positions, and plain exhaustion on the plain engine to decide them."""

import random

from crescent_cli.game.cards import NEIGHBOURS, RANKS, SUITS
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import moves_of
from crescent_cli.solver.proofs.prover import Prover, Status
from crescent_cli.solver.proofs.prunings import ALL


def small_position(seed, rules, shuffles, most_cards=12):
    """A few cards in so few piles that many such positions are lost, and many barely won."""
    rng = random.Random(f"{seed} {rules} {shuffles}")
    suits = rng.sample(SUITS, rng.choice([1, 2, 2, 3, 4]))
    built = {(way, suit): RANKS[::way] for way in (1, -1) for suit in SUITS}
    least = 0 if Rules.of(rules).free_base else 1
    cards = []
    for _ in range(rng.randint(most_cards // 2, most_cards)):
        way, suit = rng.choice((1, -1)), rng.choice(suits)
        for _ in range(rng.choice([1, 1, 1, 5])):  # some foundations far behind the others
            if len(built[way, suit]) > least and len(cards) < most_cards:
                cards.append(built[way, suit][-1] + suit)
                built[way, suit] = built[way, suit][:-1]
    rng.shuffle(cards)
    piles = [[] for _ in range(rng.randint(2, 2 + len(cards) // 3))]
    tidiness = rng.random()
    for card in cards:
        fitting = [pile for pile in piles if pile and pile[-1] in NEIGHBOURS[card]]
        rng.choice(fitting if fitting and rng.random() < tidiness else piles).append(card)
    piles += [[] for _ in range(16 - len(piles))]
    rng.shuffle(piles)
    up, down = ({suit: built[way, suit][-1:] for suit in SUITS} for way in (1, -1))
    return Position(piles, up=up, down=down, shuffles_left=shuffles, rules=rules)


def exhaust(position, most_positions):
    """Status.WON or Status.LOST, or None if there are too many positions to tell."""
    seen = {position.key()}
    stack = [position]
    while stack and len(seen) <= most_positions:
        position = stack.pop()
        if position.result == "won":
            return Status.WON
        for move in reversed(position.legal_moves()):
            after = position.copy()
            after.play(move)
            if (key := after.key()) not in seen:
                seen.add(key)
                stack.append(after)
    return None if stack else Status.LOST


def prove(position, states=1_000_000, prunings=ALL, memory_bytes=64 << 20):
    """The prover's status and the states that it spent. A winning line is replayed."""
    meter = Meter()
    prover = Prover(position, meter, memory_bytes=memory_bytes, prunings=prunings)
    status = prover.run(states)
    if status is Status.WON:
        end = position.copy()
        for move in moves_of(position, prover.line()):
            end.play(move)
        assert end.result == "won"
    return status, meter.states
