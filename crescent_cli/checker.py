"""Checks certificates that a position of Crescent Solitaire is lost: `python checker.py FILE...`.
It stands alone. docs/certificates.md has the format, and docs/proofs.md the arguments."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from heapq import heappop, heappush
from itertools import pairwise, product, takewhile
from operator import add
from random import Random
from typing import Any, NamedTuple

MOST_WORK = 1_000_000  # steps for one certificate
MOST_STATED_WORK = 20_000_000  # or for one that says how many it takes
LONGEST_LINE = 1_000_000  # characters

RANKS, SUITS = "A23456789TJQK", "CDHS"  # ranks are numbered from 0
DECK = [rank + suit for suit in SUITS for rank in RANKS]
RANK = {card: RANKS.index(card[0]) for card in DECK}
NEIGHBOURS = {c: (RANKS[RANK[c] - 1] + c[1], RANKS[(RANK[c] + 1) % 13] + c[1]) for c in DECK}
# Foundations 2n and 2n + 1 are those of suit n, up and down. Each lists its cards in order.
FOUNDATIONS = [[rank + suit for rank in way] for suit in SUITS for way in (RANKS, RANKS[::-1])]
RULE_SETS = {"basic": [], "transfer": ["to-twin"], "pysol": ["to-twin", "to-pile", "free-base"]}
FILLS, OTHER_SHUFFLES = {"fill-any", "fill-king"}, {"top-to-bottom", "reverse"}
OPTIONS = {*RULE_SETS["pysol"], *FILLS, *OTHER_SHUFFLES}

Place = tuple[int, int]  # a pile and a level: from 0 here, from 1 in a certificate
Places = list[Place]
Walls = dict[Place, int]  # the number of shuffles that come before each can move


class Refused(ValueError):
    """The certificate does not show that its position is lost. The message says why."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)


class Position(NamedTuple):
    piles: tuple[tuple[str, ...], ...]  # bottom card first
    heights: tuple[int, ...]  # the number of cards on each foundation
    shuffles: int
    rules: frozenset[str]


def field(mapping: Any, key: str, kind: type) -> Any:
    names = {dict: "an object", list: "a list", str: "a string", int: "a whole number"}
    found = type(mapping) is dict and type(mapping.get(key)) is kind
    require(found, f"`{key}` is missing, or is not {names.get(kind, 'true or false')}")
    return mapping[key]


def read_position(data: Any) -> Position:
    name, *options = field(data, "rules", str).split("+")
    known = name in RULE_SETS and set(options) <= OPTIONS and len(options) <= len(OPTIONS)
    require(known, "`rules` is not a rule set with options")
    rules = frozenset(RULE_SETS[name] + options)
    idle = "free-base" in rules and not rules & {"to-twin", "to-pile"}
    require(not (rules >= FILLS or rules >= OTHER_SHUFFLES or idle), "options in `rules` clash")
    shuffles = field(data, "shuffles_left", int)
    require(0 <= shuffles <= 99, "`shuffles_left` is not from 0 to 99")
    tableau = field(data, "tableau", list)
    require(len(tableau) == 16 and all(type(p) is list for p in tableau), "there are not 16 piles")
    cards, heights = [card for pile in tableau for card in pile], []
    for number, foundation in enumerate(FOUNDATIONS):
        way, suit = ("up", "down")[number % 2], SUITS[number // 2]
        top = field(field(data, way, dict), suit, str)
        emptied = top == "" and "free-base" in rules
        require(emptied or top + suit in foundation, f"{suit} in `{way}` is not a rank")
        heights.append(0 if emptied else foundation.index(top + suit) + 1)
        cards += foundation[: heights[-1]]
    require(len(cards) == 104 and set(map(cards.count, DECK)) == {2}, "the cards are not two decks")
    return Position(tuple(map(tuple, tableau)), tuple(heights), shuffles, rules)


def is_dealt_by(position: Position, seed: str, dealer: str) -> bool:
    require(dealer in ("crescent", "pysol"), "`dealer` is neither crescent nor pysol")
    require(re.fullmatch("(ms)?[0-9]{1,40}", seed), "`seed` is not a number")
    number, microsoft = int(seed.removeprefix("ms")), seed.startswith("ms")
    if dealer == "crescent":
        require(number < 2**64 and not microsoft, "`seed` is not from 0 to 2^64-1")
        draws, cards = splitmix64(number), [card for card in DECK if card[0] not in "AK"] + DECK
        mix(cards, lambda n: next(draw for draw in draws if draw < 2**64 - 2**64 % n) % n)
        piles = [cards[start : start + 6] for start in range(0, 96, 6)]
    else:
        require(0 < number < (2**33 if microsoft else 10**40), "`seed` is no PySolFC game number")
        draws, twister, old = congruential(number), Random(number), microsoft or number < 32000
        pack = [(rank + suit, deck) for deck in (0, 1) for suit in "CSHD" for rank in RANKS]
        mix(pack, lambda n: next(draws) % n if old else int(twister.random() * n))
        cards = [card for card, deck in reversed(pack) if deck or card[0] not in "AK"]
        piles = [cards[pile::16] for pile in range(16)]
    return tuple(map(tuple, piles)) == position.piles and set(position.heights) == {1}


def mix(cards: list[Any], below: Callable[[int], int]) -> None:
    for last in range(len(cards) - 1, 0, -1):
        other = below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]


def splitmix64(state: int) -> Iterator[int]:
    while True:
        draw = state = (state + 0x9E3779B97F4A7C15) % 2**64
        draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        draw = (draw ^ draw >> 27) * 0x94D049BB133111EB % 2**64
        yield draw ^ draw >> 31


def congruential(seed: int) -> Iterator[int]:
    state = seed
    while True:
        high = (state := (214013 * state + 2531011) % 2**32) >> 16
        yield high + 1 if seed >= 2**32 else high % 32768 + 32768 * (seed >= 2**31)


def shuffled(position: Position) -> Position:
    cut, reverse = -1 if "top-to-bottom" in position.rules else 1, "reverse" in position.rules
    piles = [pile[::-1] if reverse else pile[cut:] + pile[:cut] for pile in position.piles]
    return position._replace(piles=tuple(piles), shuffles=position.shuffles - 1)


def card_moves(position: Position) -> Iterator[tuple[str, int, int]]:
    """Each legal (card, source, target). Piles are 0 to 15, and foundations 16 to 23."""
    piles, heights, _, rules = position
    tops = [pile[-1] if pile else "" for pile in piles]
    least = 0 if "free-base" in rules else 1
    built = [FOUNDATIONS[n][h - 1] if h > least else "" for n, h in enumerate(heights)]
    for source, card in enumerate(tops + built):
        if card and (source < 16 or "to-pile" in rules):
            fills = "fill-any" in rules or ("fill-king" in rules and card[0] == "K")
            takers = (*NEIGHBOURS[card], "") if fills else NEIGHBOURS[card]
            yield from ((card, source, pile) for pile, top in enumerate(tops) if top in takers)
        if card and (source < 16 or "to-twin" in rules):
            up = 2 * SUITS.index(card[1])
            for n, needed in ((up, RANK[card]), (up + 1, 12 - RANK[card])):
                if heights[n] == needed:
                    yield card, source, 16 + n


def moved(position: Position, card: str, source: int, target: int) -> Position:
    piles, heights = list(position.piles), list(position.heights)
    if source < 16:
        piles[source] = piles[source][:-1]
    else:
        heights[source - 16] -= 1
    if target < 16:
        piles[target] += (card,)
    else:
        heights[target - 16] += 1
    return Position(tuple(piles), tuple(heights), position.shuffles, position.rules)


def arguments_hold(position: Position, fills: set[str] = FILLS) -> bool:
    """They need a shuffle to take the bottom card, and empty piles not to be filled so."""
    return not position.rules & (fills | OTHER_SHUFFLES if position.shuffles else fills)


def endings(position: Position) -> Iterator[tuple[str, Place, tuple[str, ...]]]:
    """The cards that a suit may end on, or by way of, each with the cards that stay beneath it."""
    for p, pile in enumerate(position.piles):
        for level, card in enumerate(pile):
            if card[0] in "AK":
                yield card, (p, level), pile[position.shuffles : level]
            elif card in RANK and level + min(RANK[card], 12 - RANK[card]) <= position.shuffles:
                yield card, (p, level), ()


def has_no_ending_order(position: Position) -> bool:
    ends = [(card[1], {each[1] for each in beneath}) for card, _, beneath in endings(position)]
    return able_to_end(ends) != {card[1] for pile in position.piles for card in pile}


def able_to_end(ends: list[tuple[str, set[str]]]) -> set[str]:
    later: set[str] = set()  # the suits that can end after all the others, in some order
    while able := {suit for suit, beneath in ends if beneath <= later} - later:
        later |= able
    return later


# A bag of cards of one suit is a number in base 4, whose digit r counts the cards of rank r.
# A set of ranks is a bag with one of each.
ONE = [4**rank for rank in range(13)]
EVERY_RANK, POSSIBLE = sum(ONE), 4**13


def ranks_in(bag: int) -> int:
    return (bag | bag >> 1) & EVERY_RANK


def beside(ranks: int) -> int:
    return (ranks << 2 | ranks >> 2 | ranks << 24 | ranks >> 24) & EVERY_RANK


def with_more(bag: int, ranks: int) -> int:
    return bag + (ranks & ~(bag >> 1))  # never more than two of a rank


class Work:
    """Counts the steps spent on one certificate, and keeps what they have found."""

    def __init__(self, most: int = MOST_WORK) -> None:
        self.most, self.spent = most, 0
        self.known_tops: dict[tuple[int, int], int] = {}
        self.lost_games: set[object] = set()

    def spend(self, steps: int) -> None:
        self.spent += steps
        require(self.spent <= self.most, f"checking it passes the limit of {self.most:,} steps")

    def tops(self, anchors: int, free: int) -> int:
        """Stacks all the `free` cards on the `anchors`, each on a neighbour, in every way.
        Gives POSSIBLE plus the set of ranks that are on top in some way, or 0 if there is none."""
        if not free:
            return POSSIBLE | ranks_in(anchors)
        wanted = ranks_in(free)
        useful = anchors & 3 * beside(wanted)
        if (useful, free) not in self.known_tops:
            self.spend(1)
            reached, found = beside(ranks_in(useful)) & wanted, 0
            while further := beside(reached) & wanted & ~reached:
                reached |= further
            if reached == wanted:
                # The lowest anchor stays bare, or takes a card that then stands in for it.
                first = ranks_in(useful) & -ranks_in(useful)
                if bare := self.tops(useful - first, free):
                    found = bare | first
                for card in (first * 4 % POSSIBLE or ONE[0], first // 4 or ONE[12]):
                    if card & wanted:
                        found |= self.tops(useful - first + card, free - card)
            self.known_tops[useful, free] = found
        return (found := self.known_tops[useful, free]) and found | ranks_in(anchors - useful)


def is_fixed(position: Position, p: int, level: int) -> bool:
    """A card is fixed unless it lies on a neighbour that no shuffle can take from under it."""
    pile = position.piles[p]
    return level <= position.shuffles or pile[level - 1] not in NEIGHBOURS[pile[level]]


class State(NamedTuple):
    fixed: frozenset[Place]  # the fixed cards that have not moved
    up: int
    down: int
    shut: bool  # there are gates, and none has moved
    used: int  # shuffles
    heirs: int  # the bag of slots that no loose card has left


class Step(NamedTuple):
    walls: Walls
    loose: Places
    gates: frozenset[Place] = frozenset()
    deadline: int = 0  # the shuffles that may be used before a gate moves


class SuitGame:
    """One suit alone, with more freedom than it really has."""

    def __init__(self, position: Position, suit: str, step: Step, work: Work) -> None:
        self.position, self.step, self.work = position, step, work
        self.rank: dict[Place, int] = {}  # of each fixed card, as a bag
        self.run: dict[Place, int] = {}  # the bag of cards that lie on it, each on a neighbour
        self.lowest: set[Place] = set()
        for p, pile in enumerate(position.piles):
            own: Places = []
            for level, card in enumerate(pile):
                if card[1] == suit and is_fixed(position, p, level):
                    own.append((p, level))
                    self.rank[p, level], self.run[p, level] = ONE[RANK[card]], 0
                elif card[1] == suit:
                    self.run[own[-1]] += ONE[RANK[card]]
            staying = [card for card in own if card[1] >= position.shuffles]
            self.lowest |= set((staying or own)[:1]) - step.gates
        self.loose = frozenset(step.loose).intersection(self.rank) | self.lowest
        self.fillers = ONE[12] if "fill-king" in position.rules else 0
        up, down = position.heights[2 * SUITS.index(suit) :][:2]
        self.start = State(frozenset(self.rank), up, down, bool(step.gates), 0, 2 * self.fillers)

    def states(self) -> Iterator[State]:
        seen, pending = {self.start}, [self.start]
        while pending:
            yield (state := pending.pop())
            self.work.spend(4)
            fresh = [each for each in self.successors(state) if each not in seen]
            seen.update(fresh)
            pending += fresh

    def survey(self, state: State) -> tuple[int, int, Places, list[list[int]]]:
        """The bags of anchors and of free cards, the anchors that may move, and for each pile
        the levels of the cards, of any suit, that are known not to have moved."""
        free, anchors, movable = sum(ONE[state.up :]) + sum(ONE[: 13 - state.down]), 0, []
        used, unmoved = state.used, [list[int]() for _ in range(16)]
        walls = [card for card, shuffles in self.step.walls.items() if shuffles > used]
        for p, level in (*state.fixed, *walls, *(self.step.gates if state.shut else ())):
            unmoved[p].append(level)
        for p, level in sorted(state.fixed):
            # The `used` lowest cards of a pile now lie on the rest, the last of them on top.
            hidden = used <= level < max(unmoved[p])
            under = min(unmoved[p]) < used if level >= used else used - 1 in {*unmoved[p]} - {level}
            free -= self.rank[p, level] + (self.run[p, level] if hidden else 0)
            anchors += 0 if hidden else self.rank[p, level]
            movable += [] if hidden or under or (p, level) in walls else [(p, level)]
        return anchors, free, movable, unmoved

    def successors(self, state: State) -> Iterator[State]:
        fixed, up, down, shut, used, heirs = state
        anchors, free, movable, unmoved = self.survey(state)
        if gone := self.lowest.intersection(movable):
            yield State(fixed - gone, up, down, shut, used, heirs)
            return
        slots = reduce(with_more, [self.rank[card] for card in self.loose - fixed], heirs)

        def tops(anchors: int, free: int) -> int:
            slotted = (ranks_in(slots) & ranks_in(free)) + ((slots & free) >> 1 & EVERY_RANK)
            return self.work.tops(anchors + slotted, free - slotted)

        def after(up: int, down: int, *card: Place) -> State:
            still_shut = shut and self.step.gates.isdisjoint(card)
            return State(fixed.difference(card), up, down, still_shut, used, heirs)

        for card in sorted(movable, key=lambda card: card not in self.loose):
            rank = self.rank[card]
            if rank & self.fillers or tops(anchors - rank, free) & beside(rank):
                yield after(up, down, card)
                if card in self.loose:
                    return
        if used < (self.step.deadline if shut else self.position.shuffles):
            low = [(p, level) for p, level in fixed | self.loose if level <= used]
            bare = [c for c in low if max(unmoved[c[0]], default=0) < max(c[1] + 1, used)]
            bottoms = [ranks_in(heirs)] * 2 + [self.rank[card] for card in bare]
            orphans = [beside(ranks) & ranks_in(free) for ranks in bottoms]
            yield State(fixed, up, down, shut, used + 1, reduce(with_more, orphans, heirs))
        for height, ranks, u, d in ((up, ONE, 1, 0), (down, ONE[::-1], 0, 1)):
            if height > (0 if "free-base" in self.position.rules else 1):
                if "to-twin" in self.position.rules and up + down == 13:
                    yield after(up - u + d, down - d + u)
                rank = ranks[height - 1] if "to-pile" in self.position.rules else 0
                if rank and (rank & self.fillers or tops(anchors, free) & beside(rank)):
                    yield after(up - u, down - d)
            rank = ranks[height] if height < 13 else 0
            if rank & ranks_in(anchors) and tops(anchors - rank, free):
                yield from (after(up + u, down + d, c) for c in movable if self.rank[c] == rank)
            left = rank & ranks_in(free) and tops(anchors, free - rank)
            if left and (rank & ranks_in(slots) or left & beside(rank)):
                yield after(up + u, down + d)

    def is_lost(self, must_win: bool) -> bool:
        """Whether the suit cannot be won or, if it need not be, cannot even move a gate."""
        parts = map(tuple, (self.rank.items(), self.run.items(), self.step.walls.items()))
        key = self.start, self.position.shuffles, must_win, self.loose, self.step[2:], *parts
        self.work.spend(10)
        if key not in self.work.lost_games:
            if any(s.up + s.down == 26 if must_win else not s.shut for s in self.states()):
                return False
            self.work.lost_games.add(key)
        return True


def read_places(step: Any, key: str, position: Position, work: Work) -> Places:
    for place in field(step, key, list):
        work.spend(1)
        pair = type(place) is list and [type(number) for number in place] == [int, int]
        found = pair and 1 <= place[0] <= 16 and 1 <= place[1] <= len(position.piles[place[0] - 1])
        require(found, f"`{key}` holds something that is not the [pile, level] of a card")
    return [(pile - 1, level - 1) for pile, level in step[key]]


def check_steps(position: Position, steps: list[Any], work: Work) -> None:
    require(arguments_hold(position, {"fill-any"}), "its steps do not hold under these rules")
    walls: Walls = {}
    for data in steps:
        step = Step(walls, read_places(data, "loose", position, work))
        if "suit" in data:
            require((suit := data["suit"]) in list(SUITS), "`suit` is not C, D, H or S")
            game = SuitGame(position, suit, step, work)
            return require(game.is_lost(must_win=True), f"suit {suit} is not shown to be lost")
        gates = frozenset(read_places(data, "gates", position, work))
        require(gates and all(is_fixed(position, *c) for c in gates), "`gates` are not fixed cards")
        step = Step(walls, step.loose, gates, field(data, "deadline", int))
        require(0 <= step.deadline <= position.shuffles, "`deadline` is not a number of shuffles")
        for suit in sorted({position.piles[p][level][1] for p, level in gates}):
            game = SuitGame(position, suit, step, work)
            require(game.is_lost(field(data, "then_win", bool)), f"a gate of {suit} may move")
        if step.deadline == position.shuffles:
            return None
        walls = walls | {gate: max(walls.get(gate, 0), step.deadline + 1) for gate in gates}
    raise Refused("its steps come to no conclusion")


def next_positions(position: Position, turn: str) -> Iterator[tuple[Position, str]]:
    """Where a shortest win can go from here, each with the suit whose turn goes on, or ""."""
    if position.shuffles or position.rules & FILLS:
        yield from ((moved(position, *move), "") for move in card_moves(position))
        yield from [(shuffled(position), "")] if position.shuffles else []
        return
    pairs = {(a[1], b[1]) for pile in position.piles for a, b in pairwise(pile)}
    covered = {under for under, over in pairs if under != over}
    clear = sorted({card[1] for pile in position.piles for card in pile} - covered)
    suits = turn or "".join(clear[:1] or {over for under, over in pairs if under != over})
    for card, source, target in card_moves(position):
        if card[1] in suits:
            pile = position.piles[source] if source < 16 else ()
            uncovers = len(pile) > 1 and pile[-2][1] != card[1]
            goes_on = "" if uncovers else turn if suits == card[1] else card[1]
            yield moved(position, card, source, target), goes_on


def walk(start: Position, is_refuted: Callable[[int, Position], bool], work: Work) -> int:
    """Visits the positions breadth first, numbered from 1, and returns how many there are."""
    found, seen = [(start, "")], {(start, "")}
    for number, (position, turn) in enumerate(found, 1):  # the list grows meanwhile
        work.spend(10)
        require(any(position.piles), "the position can be won")
        if arguments_hold(position) and has_no_ending_order(position):
            continue
        for successor in () if is_refuted(number, position) else next_positions(position, turn):
            work.spend(1)
            if successor not in seen:
                seen.add(successor)
                found.append(successor)
    return len(found)


def check_closed_set(start: Position, proof: Any, work: Work) -> None:
    size, steps = field(proof, "positions", int), {}
    for group in field(proof, "refuted", list):
        for number in field(group, "at", list):
            require(type(number) is int, "`at` holds something that is not a position's number")
            steps[number] = field(group, "steps", list)

    def is_refuted(number: int, position: Position) -> bool:
        require(number <= size, "play can leave its set of positions")
        if number in steps:
            check_steps(position, steps[number], work)
        return number in steps

    require(walk(start, is_refuted, work) == size, "its set of positions has another size")


# A view has the cards of one suit, and OTHER for each card beneath them that is not. A frame has
# the piles of several suits, and for each card only its suit.
OTHER, FREELY = "??", -1
Pile = tuple[str, ...]
Counts = tuple[int, ...]  # one for each pile
Views = frozenset[Position]


def thinned(pile: Pile, shuffles: int) -> Pile:
    """Without the cards of a view or a frame that cannot matter."""
    while pile and (pile[-1] == OTHER or (pile[-1] in SUITS and len(set(pile[-2:])) == 1)):
        pile = pile[:-1]
    return tuple(c for n, c in enumerate(pile) if n <= shuffles or c in RANK or c != pile[n - 1])


def thin(position: Position) -> Position:
    return with_piles(position, (thinned(pile, position.shuffles) for pile in position.piles))


def with_piles(position: Position, piles: Iterable[Iterable[str]]) -> Position:
    return Position(tuple(map(tuple, piles)), *position[1:])


def counts_above(position: Position, card: str) -> Counts:
    """For each pile, how many cards lie on the highest such card, as far as a shuffle can tell."""
    counts = []
    for pile in position.piles:
        level = len(pile) - (pile[::-1].index(card) if card in pile else 0)
        most = 2 if "top-to-bottom" in position.rules else max(position.shuffles + 1 - level, 1)
        counts.append(min(len(pile) - level, most))
    return tuple(counts)


class Reach(NamedTuple):
    views: Views  # all that a suit can make of some views, without uncovering another suit
    exits: dict[int, Views]  # for each pile, the views just after it does so there


class SuitsApart:
    """Follows every line of play. A node is a frame, and a reach for each suit."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.moves, self.ends, self.reach = (
            cache(self._moves),
            cache(self._ends),
            cache(self._reach),
        )
        self.kinds, self.shuffle = cache(self._kinds), cache(self._shuffle)
        self.all_ends = cache(lambda views: set().union(*map(self.ends, views)))

    def _ends(self, view: Position) -> set[int]:
        """The piles in which the suit may end on other suits, and FREELY if it may end on none."""
        self.work.spend(10)
        if not any(view.piles) or not arguments_hold(view):
            return {FREELY}
        return {p if under else FREELY for _, (p, _), under in endings(view) if {*under} <= {OTHER}}

    def _moves(self, view: Position) -> list[tuple[int, int, bool, Position]]:
        """The source and target of each, whether it is an exit, and the view after it."""
        found, suits = [], {card[1] for pile in view.piles for card in pile}
        for card, source, target in (move for move in card_moves(view) if move[0][1] in suits):
            self.work.spend(5)
            after = moved(view, card, source, target)
            is_exit = source < 16 and after.piles[source][-1:] == (OTHER,)
            found.append((source, target, is_exit, thin(after) if is_exit else after))
        return [move for move in found if self.ends(move[3])]

    def _reach(self, views: Views, covered: frozenset[int]) -> Reach:
        found, pending, exits = set(views), list(views), defaultdict(set)
        while pending:
            self.work.spend(1 + len(moves := self.moves(pending.pop())) // 4)
            for source, target, is_exit, after in moves:
                if source in covered or target in covered:
                    continue
                if is_exit:
                    exits[source].add(after)
                elif after not in found:
                    found.add(after)
                    pending.append(after)
        return Reach(frozenset(found), {pile: frozenset(exits[pile]) for pile in sorted(exits)})

    def _kinds(self, views: Views) -> list[tuple[Counts, Views]]:
        """The views, sorted by how many of their own cards lie on the other suits."""
        self.work.spend(8 * len(views))
        kinds = defaultdict(set)
        for view in views:
            kinds[counts_above(view, OTHER)].add(view)
        return [(lengths, frozenset(kinds[lengths])) for lengths in sorted(kinds)]

    def _shuffle(self, views: Views, covers: Counts) -> Views:
        self.work.spend(10 * len(views))
        tops = [(OTHER,) * count for count in covers]
        after = (thin(shuffled(with_piles(view, map(add, view.piles, tops)))) for view in views)
        return frozenset(filter(self.ends, after))

    def successors(
        self, frame: Position, node: list[Reach]
    ) -> Iterator[tuple[Position, list[Views]]]:
        views = [reach.views for reach in node]
        for n, reach in enumerate(node):
            for p, after in reach.exits.items():
                piles = list(frame.piles)
                piles[p] = thinned(piles[p][:-1], frame.shuffles)
                yield with_piles(frame, piles), [*views[:n], after, *views[n + 1 :]]
        for kinds in product(*map(self.kinds, views)) if frame.shuffles else ():
            self.work.spend(10)
            piles = list(frame.piles)
            for p, pile in enumerate(piles):
                piles[p] += pile and pile[-1:] * (kinds[SUITS.index(pile[-1])][0][p] - 1)
            whole, later = with_piles(frame, piles), views.copy()
            for n in sorted(range(4), key=lambda n: len(views[n])):  # the cheapest first
                later[n] = self.shuffle(kinds[n][1], counts_above(whole, SUITS[n]))
                if not later[n]:
                    break
            else:
                yield thin(shuffled(whole)), later

    def endings(self, frame: Position, views: list[Views]) -> list[tuple[str, set[str]]]:
        """For each ending in any of the views, its suit and the suits that stay beneath it."""
        return [
            (s, set(() if p == FREELY else takewhile(s.__ne__, frame.piles[p][frame.shuffles :])))
            for s, each in zip(SUITS, views, strict=True)
            for p in self.all_ends(each)
        ]

    def nodes(self, frame: Position, arrivals: list[list[Views]]) -> list[list[Reach]]:
        """Less those that have no ending order, and those whose views another has too."""
        covered = [
            frozenset(p for p, pile in enumerate(frame.piles) if suit in pile and pile[-1] != suit)
            for suit in SUITS
        ]
        nodes: list[list[Reach]] = []
        for views in arrivals:
            self.work.spend(5 + len(nodes))
            if len(able_to_end(self.endings(frame, views))) == 4:
                new = list(map(self.reach, views, covered))
                if not any(is_within(new, old) for old in nodes):
                    nodes = [*(old for old in nodes if not is_within(old, new)), new]
        return nodes

    def follow(self, start: Position) -> Iterator[tuple[Position, list[Reach]]]:
        """Every frame that play can reach, with each of its nodes."""
        require(not start.rules & FILLS, "suits are not apart under these rules")
        frame = thin(with_piles(start, ([card[1] for card in pile] for pile in start.piles)))
        seen = [[[c if c[1] == s else OTHER for c in pile] for pile in start.piles] for s in SUITS]
        arrivals = {frame: [[frozenset([thin(with_piles(start, piles))]) for piles in seen]]}
        pending = [(0, 0, frame)]
        while pending:
            frame = heappop(pending)[-1]  # none that leads to it is left
            for node in self.nodes(frame, arrivals.pop(frame)):
                yield frame, node
                for after, views in self.successors(frame, node):
                    if after not in arrivals:
                        heappush(pending, (-after.shuffles, -sum(map(len, after.piles)), after))
                    arrivals.setdefault(after, []).append(views)


def is_within(node: list[Reach], other: list[Reach]) -> bool:
    return all(a is b or a.views <= b.views for a, b in zip(node, other, strict=True))


def check_suits_apart(start: Position, work: Work) -> None:
    for frame, node in SuitsApart(work).follow(start):
        finished = (any(not any(view.piles) for view in reach.views) for reach in node)
        require(any(frame.piles) or not all(finished), "the position can be won")


def check_proof(position: Position, proof: Any, work: Work) -> None:
    if (kind := field(proof, "kind", str)) == "ending-order":
        require(arguments_hold(position), "ending order does not hold under these rules")
        require(has_no_ending_order(position), "there is an order in which the suits can end")
    elif kind == "steps":
        check_steps(position, field(proof, "steps", list), work)
    elif kind == "suits-apart":
        check_suits_apart(position, work)
    else:
        require(
            kind == "closed-set", "`kind` is not ending-order, steps, suits-apart or closed-set"
        )
        check_closed_set(position, proof, work)


def check(certificate: Any) -> str:
    """Says what the certificate shows, or raises `Refused`."""
    require(field(certificate, "format", int) == 1, "this checker knows only `format` 1")
    position, name = read_position(field(certificate, "position", dict)), "the position"
    if "seed" in certificate:
        seed = field(certificate, "seed", str)
        dealer = field({"dealer": "crescent", **certificate}, "dealer", str)
        require(is_dealt_by(position, seed, dealer), f"seed {seed} does not deal this position")
        name = f"seed {seed}" if dealer == "crescent" else f"PySolFC game {seed}"
    proof = field(certificate, "proof", dict)
    work = field({"work": MOST_WORK, **proof}, "work", int)
    require(work <= MOST_STATED_WORK, f"its `work` passes the limit of {MOST_STATED_WORK:,} steps")
    check_proof(position, proof, Work(work))
    rules, left = certificate["position"]["rules"], position.shuffles
    return f"{name} is lost under {rules} rules with {left} shuffle{'s' * (left != 1)} left"


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    require(len(mapping := dict(pairs)) == len(pairs), "an object has a key twice")
    return mapping


def parse(line: str) -> Any:
    require(len(line) <= LONGEST_LINE, f"the line is longer than {LONGEST_LINE:,} characters")
    try:
        return json.loads(line, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as error:
        raise Refused(f"the line cannot be read as JSON: {error}") from None


def main(path: str) -> int:
    refused = shown = 0
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        lines = enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), 1)
        for number, line in (each for each in lines if each[1].strip()):
            # An object that is laid out over many lines ends with a brace on a line of its own.
            while line[:2] == "{\n" and "\n}" not in line[-3:] and len(line) <= LONGEST_LINE:
                line += next(lines, (0, "\n}"))[1]
            try:
                print(f"{path}:{number}: {check(parse(line))}")
                shown += 1
            except Refused as refusal:
                print(f"{path}:{number}: refused: {refusal}")
                refused += 1
            if len(line) > LONGEST_LINE:
                sys.exit(f"{path}:{number}: the rest of the file was not read")
    print(f"{path}: {shown} accepted, {refused} refused")
    return 0 if shown and not refused else 1


if __name__ == "__main__":
    try:
        sys.exit(max(map(main, sys.argv[1:]), default="usage: python checker.py FILE..."))
    except OSError as error:
        sys.exit(str(error))
