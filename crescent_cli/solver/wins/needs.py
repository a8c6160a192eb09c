"""How soon each card is needed, given its suit's foundations.

Of two copies, the nearer is meant for the foundation that needs the rank sooner. A card's wait is
the number of cards that must go there first. Its slot is that wait, and whether the foundation is
the fuller of the two.
"""

from typing import Final

from crescent_cli.native.board import DOWN, PLACES, SUITS, UP
from crescent_cli.native.vocabulary import (
    Bool,
    Bytes,
    Int,
    Short,
    Shorts,
    Word,
    copy_shorts,
    native,
)
from crescent_cli.solver.wins.fact_sheet import (
    COPY,
    NEED,
    NEEDS,
    SECOND_COPY,
    SOONER,
    SUIT_LANES,
    UNSEEN_LANE,
)

SLOTS: Final = 24
# A need is `fine wait << 9 | rough wait << 7 | rises << 6 | has a twin << 5 | slot`.
TWIN_BIT: Final = 5
RISES_BIT: Final = 6
ROUGH_WAIT_BIT: Final = 7
FINE_WAIT_BIT: Final = 9
NO_NEED: Final = 6 << FINE_WAIT_BIT

# Classes of waits, one hexadecimal digit each, read from the right.
_FINE_WAITS: Final[Word] = 0x5555_4443_3210
_ROUGH_WAITS: Final[Word] = 0x3333_3222_1110


@native
def describe_needs(sheet: Shorts) -> None:
    for up in range(14):
        for down in range(1, 15):
            sheet[_entry_for(up, down) + UNSEEN_LANE] = NO_NEED
            sheet[_entry_for(up, down) + UNSEEN_LANE + SECOND_COPY] = NO_NEED
            for rank in range(1, 14):
                if not down <= rank <= up:
                    _describe(sheet, up, down, rank, True)
                    _describe(sheet, up, down, rank, False)


@native
def write_needs(sheet: Shorts, boards: Bytes, at: Int) -> None:
    """Fills the columns NEED and SOONER, given COPY."""
    for suit in range(SUITS):
        entry: Int = _entry_for(boards[at + PLACES + UP + suit], boards[at + PLACES + DOWN + suit])
        first: Int = suit * SUIT_LANES
        copy_shorts(sheet, NEED + first, sheet, entry, SUIT_LANES)
        copy_shorts(sheet, SOONER + first, sheet, entry + SUIT_LANES, SUIT_LANES)
        for lane in range(first, first + SECOND_COPY):
            swapped: Bool = sheet[COPY + lane] > sheet[COPY + SECOND_COPY + lane]
            _swap_if(swapped, sheet, NEED + lane)
            _swap_if(swapped, sheet, SOONER + lane)


@native
def _swap_if(swapped: Bool, sheet: Shorts, at: Int) -> None:
    change: Short = (sheet[at] ^ sheet[at + SECOND_COPY]) * swapped
    sheet[at] ^= change
    sheet[at + SECOND_COPY] ^= change


@native
def _entry_for(up: Int, down: Int) -> Int:
    return NEEDS + (15 * up + down) * 2 * SUIT_LANES


@native
def _describe(sheet: Shorts, up: Int, down: Int, rank: Int, is_nearer: Bool) -> None:
    twin: Int = up < rank < down
    up_leads: Bool = up >= 14 - down
    rises: Bool = rank > up
    if twin:
        lead: Int = (down - rank) - (rank - up)
        rises = (lead > 0 or (lead == 0 and up_leads)) == is_nearer
    wait: Int = min(rank - up if rises else down - rank, 12) - 1
    need: Int = wait if rises == up_leads else wait + 12
    need |= twin << TWIN_BIT | rises << RISES_BIT
    need |= (_ROUGH_WAITS >> 4 * wait & 15) << ROUGH_WAIT_BIT
    need |= (_FINE_WAITS >> 4 * wait & 15) << FINE_WAIT_BIT
    entry: Int = _entry_for(up, down) + rank + (0 if is_nearer else SECOND_COPY)
    sheet[entry] = need
    sheet[entry + SUIT_LANES] = (1 << rank) - (2 << up) if rises else (1 << down) - (2 << rank)
