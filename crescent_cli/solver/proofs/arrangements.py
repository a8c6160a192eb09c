"""Which ranks can end up on top when some cards of a suit are stacked on others.

A *bag* of cards of one suit is a word with two bits a rank, which count its copies. A set of
ranks is a bag with one copy of each. An *arrangement* puts every card of the bag `free` in a
stack on a card of the bag `anchors`, one stack an anchor, with each card on a neighbour.
"""

from typing import Final

from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import ONE, Arena, Int, Word, Words, native, native_class

RANKS: Final = 13
KING: Final[Word] = 1 << 24
EVERY_RANK: Final[Word] = 0x155_5555
POSSIBLE: Final[Word] = 1 << 26
_MEMO_SIZE: Final = 1 << 14
MEMO_BYTES: Final = 16 * _MEMO_SIZE


@native
def bag_of(rank: Int) -> Word:
    return ONE << 2 * rank


@native
def ranks_in(bag: Word) -> Word:
    return (bag | bag >> 1) & EVERY_RANK


@native
def beside(ranks: Word) -> Word:
    """The neighbours of a set of ranks; king and ace are adjacent."""
    return (ranks << 2 | ranks >> 2 | ranks << 24 | ranks >> 24) & EVERY_RANK


@native
def one_more(bag: Word, ranks: Word) -> Word:
    """Adds a card of each of these ranks, unless the bag has both."""
    return bag + (ranks ^ ranks & bag >> 1)


@native
def cards_off_foundations(up: Int, down: Int) -> Word:
    """The bag of a suit's cards in the piles, given the heights of its foundations."""
    return (EVERY_RANK >> 2 * up << 2 * up) + (EVERY_RANK >> 2 * down)


@native
def _lowest(ranks: Word) -> Word:
    return ranks ^ ranks & (ranks - ONE)


@native_class
class Arrangements:
    arena: Arena
    memo: Words  # pairs of a whole question and its answer; a newer pair evicts an older one
    steps: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.memo = self.arena.words(2 * _MEMO_SIZE)
        self.steps = 0

    @native
    def tops(self, anchors: Word, free: Word) -> Word:
        """POSSIBLE, with every rank that tops a stack in some arrangement; 0 if there is none."""
        if not free:
            return POSSIBLE | ranks_in(anchors)
        useful: Word = ranks_in(anchors) & beside(ranks_in(free))
        if not useful:
            return 0
        used: Word = anchors & (useful | useful << 1)
        key: Word = used << 32 | free
        at: Int = 2 * (scramble(key) >> 40 & (_MEMO_SIZE - 1))
        found: Word = self.memo[at + 1]
        if self.memo[at] != key:
            found = self._try_first_anchor(used, free)
            self.memo[at] = key
            self.memo[at + 1] = found
        return found | ranks_in(anchors ^ used) if found else found

    @native
    def _try_first_anchor(self, anchors: Word, free: Word) -> Word:
        """The lowest anchor either stays bare, or takes a card which then stands in for it."""
        self.steps += 1
        wanted: Word = ranks_in(free)
        reached: Word = beside(ranks_in(anchors)) & wanted
        while reached != wanted:
            further: Word = reached | beside(reached) & wanted
            if further == reached:
                return 0
            reached = further
        anchor: Word = _lowest(ranks_in(anchors))
        found: Word = self.tops(anchors - anchor, free)
        if found:
            found |= anchor
        cards: Word = beside(anchor) & wanted
        while cards:
            card: Word = _lowest(cards)
            cards ^= card
            found |= self.tops(anchors - anchor + card, free - card)
        return found
