"""Small random positions, and plain exhaustion on the plain engine to decide them."""

import random
from heapq import heappop, heappush

from crescent_cli.game.cards import NEIGHBOURS, RANKS, SUITS
from crescent_cli.game.position import Position
from crescent_cli.game.rules import Rules
from crescent_cli.native.board import RULES
from crescent_cli.native.meter import Allowance, Meter
from crescent_cli.native.packing import moves_of, pack
from crescent_cli.solver.proofs import kernel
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


def crowded_position(seed, rules, shuffles):
    """Every pile holds cards, so some such positions are lost even where piles may be filled."""
    rng = random.Random(f"{seed} {rules} {shuffles}")
    up, down = ({suit: rng.choice([2, 4, 6, 7]) for suit in SUITS} for _ in range(2))
    cards = [rank + s for s in SUITS for rank in RANKS[up[s] :] + RANKS[: 13 - down[s]]]
    cards.sort(key=lambda card: rng.random() + RANKS.index(card[0]) % 2)  # few tops fit one another
    return Position(
        [cards[pile::16] for pile in range(16)],
        up={suit: RANKS[height - 1] for suit, height in up.items()},
        down={suit: RANKS[-height] for suit, height in down.items()},
        shuffles_left=shuffles,
        rules=rules,
    )


def exhaust(position, most_positions):
    """Status.WON or Status.LOST, or None if there are too many positions to tell."""
    seen, pending = {_shape(position)}, [(0, 0, position.copy())]
    while pending and len(seen) <= most_positions:
        *_, position = heappop(pending)  # with the fewest cards
        if not position.cards_left:
            return Status.WON
        for move in position.legal_moves():
            position.play(move)
            if (shape := _shape(position)) not in seen:
                seen.add(shape)
                heappush(pending, (position.cards_left, len(seen), position.copy()))
            position.undo()
    return None if pending else Status.LOST


def _shape(position):
    """All that matters of a position: the order of its piles does not."""
    return *sorted(position.tableau), *position.up.values(), position.shuffles_left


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


def splits(position, source=kernel):
    """Whether the plain split refutes the position, and whether the thorough one then does."""
    board, allowance = pack(position), Allowance(Meter())
    allowance.grant(10**6)
    split = source.Split(source.Refuter(board[RULES], allowance, 1 << 18, ALL.value), 1500)
    plain = split.refutes(board, ALL.value, 256)
    split.become_thorough()
    return plain, split.refutes(board, ALL.value, 256)
