"""What the evaluation sees of a board: for each suit, a list of rows of the network's first layer.

A card is known by its slot: which foundation it is meant for, and its wait, the number of cards
that must go there first. Of two copies, the better-placed one is meant for the foundation that
needs the rank sooner. Each row stands for one combination of a few small facts.
"""

from typing import Final

from crescent_cli.native.board import (
    CARDS_LEFT,
    DOWN,
    FILL_ANY,
    PILES,
    PLACES,
    RULES,
    SHUFFLES,
    STARTS,
    SUITS,
    UP,
    neighbours_of,
)
from crescent_cli.native.vocabulary import (
    Arena,
    Bool,
    Bytes,
    Int,
    Ints,
    Shorts,
    Word,
    Words,
    count_bits,
    native,
    native_class,
)
from crescent_cli.solver.wins.endings import GONE, cards_at, near_the_ends, shuffles_to_clear
from crescent_cli.solver.wins.layers import NEVER, Layers

SLOTS: Final = 24
STAGES: Final = 4  # the network has a first layer for 0, 1, 2, and 3 or more shuffles left

# Where each family of rows begins; the comment above it lists the facts that it combines.
# How a shuffle turns the card up (7), runs above (5), place in its run (3), slot.
CARD_PLACE: Final = 0
# Round in which it is uncovered (6), whom it blocks (4), what it lies on (3), twin (2), slot.
CARD_PROSPECT: Final = CARD_PLACE + 7 * 5 * 3 * SLOTS
# Shuffle that splits it from the run below (4), runs above (3), below (4), landing (6), wait (4).
RUN_LANDING: Final = CARD_PROSPECT + 6 * 4 * 3 * 2 * SLOTS
# Rounds until it can move (5), length (3), longest wait in it (6), shortest wait beneath (7).
RUN_BURDEN: Final = RUN_LANDING + 4 * 3 * 4 * 6 * 4
# Whether it is the bottom run (2), the slot of its top card, the slot of its bottom card.
RUN_ENDS: Final = RUN_BURDEN + 5 * 3 * 6 * 7
# Cards (12) and runs (6) in a pile.
PILE_SHAPE: Final = RUN_ENDS + 2 * SLOTS * SLOTS
# Cards on the suit's fuller foundation (14) and on the other (14).
FOUNDATIONS: Final = PILE_SHAPE + 12 * 6
# Empty piles (12), cards left in eights (14).
WHOLE_BOARD: Final = FOUNDATIONS + 14 * 14
# Shuffles until the king (6) and the ace (6) could be last; low cards that they could move to (4).
LAST_CARD: Final = WHOLE_BOARD + 12 * 14
# The same low cards (6), shuffles that the best of them needs (4), a king or ace in time (2).
LOW_CARDS: Final = LAST_CARD + 6 * 6 * 4
ROWS: Final = LOW_CARDS + 6 * 4 * 2

ROWS_A_SUIT: Final = 160

# Tables of sixteen small numbers, one hexadecimal digit each, read from the right.
_DEPTH_CLASS: Final[Word] = 0x5444_4444_4433_2210
_FINE_WAIT: Final[Word] = 0x6555_5555_4443_3210
_ROUGH_WAIT: Final[Word] = 0x3333_3333_3222_1110


@native
def _digit(table: Word, index: Int) -> Int:
    return table >> 4 * index & 15


@native
def _describe(up: Int, down: Int, rank: Int, is_nearer: Bool) -> Int:
    """A card as `ranks needed before it << 16 | rises << 12 | wait << 8 | twin << 5 | slot`."""
    if down <= rank <= up:
        return 0  # both copies are home
    twin: Int = up < rank < down
    up_leads: Bool = up >= 14 - down
    rises: Bool = rank > up
    if twin:
        lead: Int = (down - rank) - (rank - up)
        rises = (lead > 0 or (lead == 0 and up_leads)) == is_nearer
    wait: Int = min(rank - up if rises else down - rank, 12) - 1
    sooner: Int = (1 << rank) - (2 << up) if rises else (1 << down) - (2 << rank)
    slot: Int = wait if rises == up_leads else wait + 12
    return sooner << 16 | (1 << 12 if rises else 0) | wait << 8 | twin << 5 | slot


@native_class
class Features:
    """After `extract`, suit `s` has the rows from `rows[s * ROWS_A_SUIT]` up to `ends[s]`."""

    arena: Arena
    layers: Layers
    rows: Shorts
    ends: Ints
    descriptions: Ints  # by up, down, rank and copy
    suit_descriptions: Ints  # by suit: where those for its foundations begin
    arriving: Words  # by shuffle to come: the cards that it turns up
    welcomed: Words  # and their neighbours
    stage: Int
    is_dead: Bool

    # What `_add_cards` leaves for `_add_run`.
    shortest_wait: Int
    longest_wait: Int
    end_slots: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.layers = Layers()
        self.rows = self.arena.shorts(SUITS * ROWS_A_SUIT)
        self.ends = self.arena.ints(SUITS)
        self.descriptions = self.arena.ints(16 * 16 * 16 * 2)
        self.suit_descriptions = self.arena.ints(SUITS)
        self.arriving = self.arena.words(STAGES)
        self.welcomed = self.arena.words(STAGES)
        for up in range(14):
            for down in range(1, 15):
                for rank in range(1, 14):
                    entry = up << 9 | down << 5 | rank << 1
                    self.descriptions[entry] = _describe(up, down, rank, False)
                    self.descriptions[entry + 1] = _describe(up, down, rank, True)

    @native
    def extract(self, boards: Bytes, at: Int) -> None:
        self.stage = min(boards[at + SHUFFLES], STAGES - 1)
        self.layers.cut(boards, at)
        self.layers.play_rounds(boards, at)
        empty: Int = 0
        for pile in range(PILES):
            empty += boards[at + STARTS + pile] == boards[at + PLACES + pile]
        for height in range(self.stage):
            self.arriving[height] = cards_at(boards, at, height)
            self.welcomed[height] = neighbours_of(self.arriving[height])
        self.is_dead = False
        for suit in range(SUITS):
            up: Int = boards[at + PLACES + UP + suit]
            down: Int = boards[at + PLACES + DOWN + suit]
            self.suit_descriptions[suit] = up << 9 | down << 5
            self.ends[suit] = suit * ROWS_A_SUIT
            self._add(suit, FOUNDATIONS + max(up, 14 - down) * 14 + min(up, 14 - down))
            self._add(suit, WHOLE_BOARD + min(empty, 11) * 14 + boards[at + CARDS_LEFT] // 8)
            self._add_ending(boards, at, suit)
        for pile in range(PILES):
            if boards[at + STARTS + pile] < boards[at + PLACES + pile]:
                self._add_pile(boards, at, pile)

    @native
    def _add(self, suit: Int, row: Int) -> None:
        self.rows[self.ends[suit]] = row
        self.ends[suit] += 1

    @native
    def _add_ending(self, boards: Bytes, at: Int, suit: Int) -> None:
        king: Int = self._clearing(boards, at, 16 * suit + 13)
        ace: Int = self._clearing(boards, at, 16 * suit + 1)
        low_cards: Int = 0
        needed: Int = STAGES
        for height in range(self.stage):
            ranks: Int = self.arriving[height] >> 16 * suit & 0xFFFF
            for distance in range(self.stage - height, 0, -1):
                if ranks & near_the_ends(distance):
                    needed = min(needed, height + distance)
            low_cards += count_bits(ranks & near_the_ends(self.stage - height))
        in_time: Int = min(king, ace) <= self.stage
        self._add(suit, LAST_CARD + (king * 6 + ace) * 4 + min(low_cards, 3))
        self._add(suit, LOW_CARDS + (min(low_cards, 5) * 4 + needed - 1) * 2 + in_time)
        if not in_time and not low_cards and min(king, ace) != GONE:
            self.is_dead = boards[at + SHUFFLES] < STAGES and boards[at + RULES] < FILL_ANY

    @native
    def _clearing(self, boards: Bytes, at: Int, card: Int) -> Int:
        nearer: Int = shuffles_to_clear(boards, at, self.layers.nearer[card])
        return min(nearer, shuffles_to_clear(boards, at, self.layers.farther[card]))

    @native
    def _add_pile(self, boards: Bytes, at: Int, pile: Int) -> None:
        start: Int = boards[at + STARTS + pile]
        first: Int = self.layers.first_run[pile]
        last: Int = self.layers.first_run[pile + 1] - 1
        size: Int = boards[at + PLACES + pile] - start
        shape: Int = min(size - 1, 11) * 6 + min(last - first, 5)
        self._add(boards[at + start] >> 4, PILE_SHAPE + shape)
        beneath: Word = 0
        wait_beneath: Int = 15
        for run in range(last, first - 1, -1):
            uncovered: Int = self.layers.moved[run - 1] if run > first else 0
            self._add_cards(boards, at, start, run, run - first, uncovered, beneath)
            self._add_run(boards, at, pile, run, uncovered, wait_beneath)
            beneath |= self.layers.cards[run]
            wait_beneath = min(wait_beneath, self.shortest_wait)

    @native
    def _add_cards(
        self,
        boards: Bytes,
        at: Int,
        start: Int,
        run: Int,
        above: Int,
        uncovered: Int,
        beneath: Word,
    ) -> None:
        top: Int = self.layers.top[run]
        anchor: Int = self.layers.anchor[run]
        suit: Int = boards[at + top] >> 4
        end: Int = self.ends[suit]
        descriptions: Int = self.suit_descriptions[suit]
        ranks_beneath: Int = beneath >> 16 * suit & 0xFFFF
        ranks_in_run: Int = 0
        round_class: Int = _digit(_DEPTH_CLASS, min(uncovered, 15))
        shortest: Int = 15
        longest: Int = 0
        anchor_slot: Int = 0
        slot: Int = 0
        previous: Int = 0
        for index in range(anchor, top + 1):
            card: Int = boards[at + index]
            is_nearer: Int = self.layers.nearer[card] & 127 == index
            facts: Int = self.descriptions[descriptions + 2 * (card & 15) + is_nearer]
            slot = facts & 31
            anchor_slot += slot * (index == anchor)

            height: Int = min(index - start, STAGES - 1)
            welcome: Int = self.welcomed[height] >> card & 1
            arrival: Int = (1 + 2 * height + welcome) * (height < self.stage)
            place: Int = (index < top) * (1 + (index == anchor))
            self.rows[end] = CARD_PLACE + ((arrival * 5 + min(above, 4)) * 3 + place) * SLOTS + slot

            blocks_run: Int = facts >> 16 & ranks_in_run != 0
            blocks_pile: Int = facts >> 16 & ranks_beneath != 0
            follower: Int = card - 1 + 2 * (facts >> 12 & 1)
            bed: Int = (index > anchor) * (1 + (previous == follower))
            blocks_any: Int = ranks_beneath | ranks_in_run != 0
            blocking: Int = blocks_any + max(2 * blocks_pile, blocks_run)
            prospect: Int = (round_class * 4 + blocking) * 3 + bed
            self.rows[end + 1] = CARD_PROSPECT + (prospect * 2 + (facts >> 5 & 1)) * SLOTS + slot

            end += 2
            previous = card
            ranks_in_run |= 1 << (card & 15)
            shortest = min(shortest, facts >> 8 & 15)
            longest = max(longest, facts >> 8 & 15)
        self.ends[suit] = end
        self.shortest_wait = shortest
        self.longest_wait = longest
        self.end_slots = slot * SLOTS + anchor_slot

    @native
    def _add_run(
        self, boards: Bytes, at: Int, pile: Int, run: Int, uncovered: Int, wait_beneath: Int
    ) -> None:
        top: Int = self.layers.top[run]
        card: Int = boards[at + top]
        height: Int = self.layers.anchor[run] - boards[at + STARTS + pile]
        above: Int = run - self.layers.first_run[pile]
        below: Int = self.layers.first_run[pile + 1] - 1 - run
        end: Int = self.ends[card >> 4]
        self.ends[card >> 4] = end + 3

        split: Int = height * (height <= self.stage)
        situation: Int = (split * 3 + min(above, 2)) * 4 + min(below, 3)
        landing: Int = _digit(_DEPTH_CLASS, min(self.layers.landing_depth(card, pile), 15))
        urgency: Int = _digit(_ROUGH_WAIT, self.longest_wait)
        self.rows[end] = RUN_LANDING + (situation * 6 + landing) * 4 + urgency

        moved: Int = self.layers.moved[run]
        delay: Int = 4 if moved == NEVER else min(moved - uncovered - 1, 3)
        length: Int = min(top - self.layers.anchor[run], 2)
        burden: Int = (delay * 3 + length) * 6 + _digit(_FINE_WAIT, self.longest_wait)
        self.rows[end + 1] = RUN_BURDEN + burden * 7 + _digit(_FINE_WAIT, wait_beneath)

        self.rows[end + 2] = RUN_ENDS + (height == 0) * SLOTS * SLOTS + self.end_slots
