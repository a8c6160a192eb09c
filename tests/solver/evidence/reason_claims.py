"""Reads a reason as a sceptic would, and checks each "never" and "no way" by trying every line."""

import re
from itertools import product
from typing import NamedTuple

from crescent_cli import checker
from crescent_cli.checker import FOUNDATIONS, NEIGHBOURS, SUITS

SUIT_NAMES = dict(zip(("clubs", "diamonds", "hearts", "spades"), SUITS, strict=True))
ABSOLUTE = re.compile(
    r"\b(n?ever|cannot|no way (?!out)\w+|no order|nothing can|no card can|always|no pile)\b"
)
CARD = "[2-9TJQKA][CDHS]"
ELSEWHERE = re.compile(
    r"After it: |If you shuffle (?:(twice)|(\d+) times)? ?now(?:, for one)?: "
    rf"|After ({CARD}) (\d+) -> (\w+), for one: "
)


class TooManyPositionsError(Exception):
    pass


class Node(NamedTuple):
    position: checker.Position
    origins: tuple
    """Like the piles: the first place of each named card that has not moved, and else None."""

    def has(self, place):
        return place in self.origins[place[0]]

    def is_done(self, suit):
        return not any(card[1] == suit for pile in self.position.piles for card in pile)


class Reading:
    """Each method named in `CLAIMS` says whether its sentence is true."""

    def __init__(self, position, text, most):
        self.start, self.most, self.known = position, most, {}
        named = set(re.findall(CARD, text))
        origins = tuple(
            tuple((p, level) if card in named else None for level, card in enumerate(pile))
            for p, pile in enumerate(position.piles)
        )
        self.root = Node(position, origins)
        self.supposed = {}  # the cards said to lose by moving early, and the shuffles they wait for
        self.waits = {}  # the same, in a sentence that states that condition
        self.gates = []

    def steps(self, node):
        """The first place of the card that moves, if this is its first move; and the next node."""
        if node not in self.known:
            if len(self.known) >= self.most:
                raise TooManyPositionsError
            position, found = node.position, []
            for card, source, target in checker.card_moves(position):
                origins, origin = list(node.origins), None
                if source < 16:
                    origin, origins[source] = origins[source][-1], origins[source][:-1]
                if target < 16:
                    origins[target] += (None,)
                after = checker.moved(position, card, source, target)
                found.append((origin, Node(after, tuple(origins))))
            if position.shuffles:
                turned = checker.shuffled(position._replace(piles=node.origins)).piles
                found.append((None, Node(checker.shuffled(position), turned)))
            self.known[node] = found
        return self.known[node]

    def used(self, node):
        return self.start.shuffles - node.position.shuffles

    def reach(self, *roots, staying=()):
        found = dict.fromkeys(roots)
        pending = list(found)
        while pending:
            node = pending.pop()
            for origin, after in self.steps(node):
                is_allowed = origin not in staying and self.waits.get(origin, 0) <= self.used(node)
                if is_allowed and after not in found:
                    found[after] = None
                    pending.append(after)
        return list(found)

    def nodes(self):
        return self.reach(self.root)

    def readings(self, cards):
        """The places that `4C and both 5C (pile 2)` may mean: a pile can hold a card twice."""
        options = []
        for names, pile in re.findall(r"(.+?) \(pile (\d+)\)", cards):
            for both, card in re.findall(rf"(both |either )?({CARD})", names):
                found = enumerate(self.start.piles[int(pile) - 1])
                copies = [(int(pile) - 1, level) for level, each in found if each == card]
                options.append([copies] if both else [[each] for each in copies])
        assert options and all(options), cards
        return [[place for part in each for place in part] for each in product(*options)]

    def shuffles_before(self, which):
        return {"next": 1, "second": 2, "last": self.start.shuffles}[which]

    def stay(self, cards, which=None):
        until = self.shuffles_before(which) if which else 100
        early = [node for node in self.nodes() if self.used(node) < until]
        return any(all(n.has(at) for n in early for at in each) for each in self.readings(cards))

    def suppose(self, cards, which):
        # Of two copies in a pile, the lower one is held by the other's waiting.
        self.supposed |= dict.fromkeys(self.readings(cards)[-1], self.shuffles_before(which))
        return not any(all(map(node.is_done, SUITS)) for node in self.nodes())

    def unfinished(self, names, nodes=None):
        suits = [SUIT_NAMES[name] for name in re.findall("|".join(SUIT_NAMES), names.lower())]
        self.suit = suits[0]
        return not any(all(map(node.is_done, suits)) for node in nodes or self.nodes())

    def stuck_alone(self, card, facts, since=0):
        late = [node for node in self.nodes() if self.used(node) >= since]
        for (place,) in self.readings(card):
            name = self.start.piles[place[0]][place[1]]
            on_top = (n.position.piles for n in late if n.origins[place[0]][-1:] == (place,))
            is_met = any(p[-1] in NEIGHBOURS[name] for piles in on_top for p in piles if p)
            if all(node.has(place) for node in self.nodes()) and not ("on top" in facts and is_met):
                return True
        return False

    def stuck_afterwards(self, card, facts):
        return self.stuck_alone(card, facts, self.waits[self.readings(card)[-1][0]])

    def never_gets(self, way, cards):
        card = re.search(CARD, cards)[0]
        number = 2 * SUITS.index(card[1]) + (way == "down")
        needed = FOUNDATIONS[number].index(card)
        return all(node.position.heights[number] <= needed for node in self.nodes())

    def no_ending(self):
        return not any(node.is_done(self.suit) for node in self.nodes())

    def note_gates(self, cards):
        self.gates = self.readings(cards)
        return True

    def going_first(self, own, suit=None):
        for gates in self.gates:
            firsts = [
                after
                for node in self.reach(self.root, staying=gates)
                for at, after in self.steps(node)
                if at in gates
                and self.start.piles[at[0]][at[1]] in own
                and self.waits.get(at, 0) <= self.used(node)
            ]
            if not firsts or (suit and self.unfinished(suit, self.reach(*firsts))):
                return True
        return False

    def covered(self, cards):
        early = [node for node in self.nodes() if not self.used(node)]
        tops = {pile[-1] for node in early for pile in node.origins if pile}
        return any(tops.isdisjoint(each) for each in self.readings(cards))

    def no_move(self):
        return not any(checker.card_moves(self.start))

    def no_empty_pile(self):
        return all(all(node.position.piles) for node in self.nodes())

    def always_left(self, count):
        return all(sum(map(len, node.position.piles)) >= int(count) for node in self.nodes())


CLAIMS = {
    r"(.+) cannot move before the (\w+) shuffle without losing the game": Reading.suppose,
    r"(.+) cannot move before the (\w+) shuffle": Reading.stay,
    r"(.+) block each other, so (?:neither|none of them) can ever move": Reading.stay,
    r"(?:however they are played, )?(.+) can never move(.*)": Reading.stuck_alone,
    r"(.+) cannot move afterwards either: (.+)": Reading.stuck_afterwards,
    r".+ under (.+), which never moves": Reading.stay,
    r"(.+) (?:has to move at some point|block each other: they have .+)": Reading.note_gates,
    r"there is no way (?:for|to move) (.+?)(?: to go first.*)?": Reading.going_first,
    r"if (.+?) (?:goes first|moves), (?:.+, )?(\w+) cannot be finished": Reading.going_first,
    r"(?:that is too late, and )?([\w, ]+) cannot (?:both |all )?be finished.*": Reading.unfinished,
    r"however they are played, their (\w+) foundation never gets (.+)": Reading.never_gets,
    r"they have to end on .+, and no order of play .+": Reading.no_ending,
    r"(.+) cannot be uncovered before the next shuffle, .+": Reading.covered,
    r"(.+) would be low enough to build on, but nothing can uncover .+": Reading.covered,
    r"no card can move(?:, and no shuffle is left| until you shuffle.+)": Reading.no_move,
    r"no pile can be emptied": Reading.no_empty_pile,
    r".+ and at least (\d+) cards? always stay in the piles": Reading.always_left,
}
CONDITION = re.compile(r"(?:In that case|If it waits that long|If they wait that long), ")


def false_claims(position, text, checked, most=3000):
    """The sentences that some line disproves. Adds the patterns of the others to `checked`."""
    if found := ELSEWHERE.search(text):
        opening, rest = text[: found.start()], text[found.end() :]
        after = _position_after(position, *found.groups())
        return false_claims(position, opening, checked, most) + false_claims(
            after, rest, checked, most
        )
    reading, false = Reading(position, text, most), []
    for sentence in filter(None, re.split(r"\. ?", text)):
        claim = CONDITION.sub("", sentence)
        reading.waits = reading.supposed if claim != sentence else {}
        for pattern, holds in CLAIMS.items():
            if match := re.fullmatch(pattern, claim, re.IGNORECASE):
                if holds(reading, *match.groups()):
                    checked.add((pattern, bool(reading.waits)))
                else:
                    false.append(sentence)
                break
        else:
            assert not ABSOLUTE.search(claim.lower()), sentence
    return false


def _position_after(position, twice, times, card, source, target):
    if not card:
        for _ in range(2 if twice else int(times or 1)):
            position = checker.shuffled(position)
        return position
    foundation = 16 + 2 * SUITS.index(card[1]) + (target == "down")
    onto = int(target) - 1 if target.isdigit() else foundation
    return checker.moved(position, card, int(source) - 1, onto)
