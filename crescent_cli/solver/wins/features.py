"""What the evaluation sees of a board: for each suit, a list of rows of the network's first layer.

A card is known by its slot: which foundation it is meant for, and how many cards must go there
first. Of two copies, the better-placed one is meant for the foundation that needs the rank sooner.
"""

from typing import Final

from crescent_cli.solver.native import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Shorts,
    Word,
    Words,
    native,
    native_class,
)
from crescent_cli.solver.wins.encoding import (
    CARDS_LEFT,
    DOWN,
    PILES,
    PLACES,
    SHUFFLES,
    STARTS,
    SUITS,
    UP,
    bit,
    neighbours_of,
)
from crescent_cli.solver.wins.layers import NEVER, Layers

SLOTS: Final = 24
STAGES: Final = 4  # the network has a first layer for 0, 1, 2, and 3 or more shuffles left

# Where each family of rows begins. The factors are the sizes of what the family combines.
CARD_PLACE: Final = 0  # arrival by shuffle, runs above, place in its run, slot
CARD_PROSPECT: Final = CARD_PLACE + 7 * 5 * 3 * SLOTS  # round, blocking, has a twin, slot
RUN_LANDING: Final = CARD_PROSPECT + 6 * 3 * 2 * SLOTS  # split, above, below, landing, urgency
RUN_BURDEN: Final = RUN_LANDING + 4 * 3 * 4 * 6 * 4  # delay, length, urgency, urgency beneath
PILE_SHAPE: Final = RUN_BURDEN + 5 * 3 * 6 * 7  # cards, runs
FOUNDATIONS: Final = PILE_SHAPE + 12 * 6  # cards on the fuller one and on the other
WHOLE_BOARD: Final = FOUNDATIONS + 14 * 14  # empty piles, cards left
ROWS: Final = WHOLE_BOARD + 12 * 14

ROWS_A_SUIT: Final = 128

# Tables of up to sixteen small numbers, one hexadecimal digit each, read from the right.
_ROUND_CLASS: Final[Word] = 0x4444_4444_4433_2210
_LANDING_CLASS: Final[Word] = 0x5444_4444_4433_2210
_FINE_URGENCY: Final[Word] = 0x6555_5555_4443_3210
_ROUGH_URGENCY: Final[Word] = 0x3333_3333_3222_1110


@native
def _digit(table: Word, index: Int) -> Int:
    return table >> 4 * min(index, 15) & 15


@native
def _describe(up: Int, down: Int, rank: Int, is_nearer: Bool) -> Int:
    """A card as `ranks needed before it << 10 | wait << 6 | has a twin << 5 | slot`."""
    twin: Int = up < rank < down
    rises: Bool = rank > up
    up_leads: Bool = up >= 14 - down
    if twin:
        lead: Int = (down - rank) - (rank - up)
        rises = (lead > 0 or (lead == 0 and up_leads)) == is_nearer
    if not rises and rank >= down:
        return 0
    wait: Int = min(rank - up if rises else down - rank, 12) - 1
    sooner: Int = (1 << rank) - (2 << up) if rises else (1 << down) - (2 << rank)
    return sooner << 10 | wait << 6 | twin << 5 | wait + (0 if rises == up_leads else 12)


@native_class
class Features:
    """After `extract`, suit `s` has the rows from `rows[s * ROWS_A_SUIT]` up to `ends[s]`."""

    arena: Arena
    layers: Layers
    rows: Shorts
    ends: Ints
    descriptions: Ints  # by up, down, rank and copy
    suit_descriptions: Ints  # by suit: where those for its foundations begin
    welcomed: Words  # by shuffle to come: the neighbours of the cards that it turns up

    def __init__(self) -> None:
        self.arena = Arena()
        self.layers = Layers()
        self.rows = self.arena.shorts(SUITS * ROWS_A_SUIT)
        self.ends = self.arena.ints(SUITS)
        self.descriptions = self.arena.ints(16 * 16 * 16 * 2)
        self.suit_descriptions = self.arena.ints(SUITS)
        self.welcomed = self.arena.words(STAGES)
        for up in range(14):
            for down in range(1, 15):
                for rank in range(1, 14):
                    entry = up << 9 | down << 5 | rank << 1
                    self.descriptions[entry] = _describe(up, down, rank, False)
                    self.descriptions[entry + 1] = _describe(up, down, rank, True)

    @native
    def extract(self, boards: Bytes, at: Int) -> Int:
        """Lists the rows, and returns the stage that they belong to."""
        stage: Int = min(boards[at + SHUFFLES], STAGES - 1)
        self.layers.cut(boards, at)
        self.layers.play_rounds(boards, at)
        empty: Int = 0
        for pile in range(PILES):
            empty += boards[at + STARTS + pile] == boards[at + PLACES + pile]
        for height in range(stage):
            self.welcomed[height] = neighbours_of(_cards_at(boards, at, height))
        for suit in range(SUITS):
            up: Int = boards[at + PLACES + UP + suit]
            down: Int = boards[at + PLACES + DOWN + suit]
            self.suit_descriptions[suit] = up << 9 | down << 5
            self.ends[suit] = suit * ROWS_A_SUIT
            self._add(suit, FOUNDATIONS + max(up, 14 - down) * 14 + min(up, 14 - down))
            self._add(suit, WHOLE_BOARD + min(empty, 11) * 14 + boards[at + CARDS_LEFT] // 8)
        for pile in range(PILES):
            if boards[at + STARTS + pile] < boards[at + PLACES + pile]:
                self._add_pile(boards, at, pile, stage)
        return stage

    @native
    def _add(self, suit: Int, row: Int) -> None:
        self.rows[self.ends[suit]] = row
        self.ends[suit] += 1

    @native
    def _add_pile(self, boards: Bytes, at: Int, pile: Int, stage: Int) -> None:
        rows: Shorts = self.rows
        start: Int = boards[at + STARTS + pile]
        first: Int = self.layers.first_run[pile]
        last: Int = self.layers.first_run[pile + 1] - 1
        size: Int = boards[at + PLACES + pile] - start
        self._add(
            boards[at + start] >> 4, PILE_SHAPE + min(size - 1, 11) * 6 + min(last - first, 5)
        )
        beneath: Word = 0
        wait_beneath: Int = 15
        for run in range(last, first - 1, -1):
            top: Int = self.layers.top[run]
            anchor: Int = self.layers.anchor[run]
            suit: Int = boards[at + top] >> 4
            end: Int = self.ends[suit]
            above: Int = run - first
            uncovered: Int = self.layers.moved[run - 1] if above else 0
            round_class: Int = 5 if uncovered == NEVER else _digit(_ROUND_CLASS, uncovered)
            in_run: Word = 0
            soonest: Int = 15
            latest: Int = 0
            for index in range(anchor, top + 1):
                card: Int = boards[at + index]
                is_nearer: Int = self.layers.nearer[card] & 127 == index
                facts: Int = self.descriptions[
                    self.suit_descriptions[suit] + 2 * (card & 15) + is_nearer
                ]
                sooner: Word = facts >> 10
                sooner <<= 16 * suit
                blocking: Int = 2 if beneath & sooner else 1 if in_run & sooner else 0
                height: Int = min(index - start, STAGES - 1)
                welcome: Int = self.welcomed[height] >> card & 1
                arrival: Int = (1 + 2 * height + welcome) * (height < stage)
                place: Int = (index < top) * (1 + (index == anchor))
                rows[end] = (
                    CARD_PLACE + ((arrival * 5 + min(above, 4)) * 3 + place) * SLOTS + (facts & 31)
                )
                rows[end + 1] = (
                    CARD_PROSPECT
                    + ((round_class * 3 + blocking) * 2 + (facts >> 5 & 1)) * SLOTS
                    + (facts & 31)
                )
                end += 2
                in_run |= bit(card)
                soonest = min(soonest, facts >> 6 & 15)
                latest = max(latest, facts >> 6 & 15)

            split: Int = (anchor - start) * (anchor - start <= stage)  # by which shuffle, if any
            depth: Int = self.layers.landing_depth(boards[at + top], pile)
            landing: Int = 5 if depth > 255 else _digit(_LANDING_CLASS, min(depth, 14))
            situation: Int = (split * 3 + min(above, 2)) * 4 + min(last - run, 3)
            rows[end] = RUN_LANDING + (situation * 6 + landing) * 4 + _digit(_ROUGH_URGENCY, latest)
            moved: Int = self.layers.moved[run]
            delay: Int = 4 if moved == NEVER else min(moved - uncovered - 1, 3)
            burden: Int = (delay * 3 + min(top - anchor, 2)) * 6 + _digit(_FINE_URGENCY, latest)
            rows[end + 1] = RUN_BURDEN + burden * 7 + _digit(_FINE_URGENCY, wait_beneath)
            self.ends[suit] = end + 2
            beneath |= in_run
            wait_beneath = min(wait_beneath, soonest)


@native
def _cards_at(boards: Bytes, at: Int, height: Int) -> Word:
    """The cards that have so many cards beneath them, one bit each."""
    cards: Word = 0
    for pile in range(PILES):
        index: Int = boards[at + STARTS + pile] + height
        present: Word = index < boards[at + PLACES + pile]
        cards |= present << (boards[at + index] & 63)
    return cards
