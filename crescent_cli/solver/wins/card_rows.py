"""The four rows of the network's first layer that describe a card.

Each row stands for one combination of a few small facts.
"""

from typing import Final

from crescent_cli.native.vocabulary import (
    Int,
    Short,
    Shorts,
    native,
)
from crescent_cli.solver.wins.fact_sheet import (
    BED,
    BENEATH,
    CARD,
    COLUMN,
    COPY,
    IN_RUN,
    MOVED,
    NEED,
    NEED_BENEATH,
    NO_COPY,
    ROW,
    SECOND_COPY,
    SOONER,
    UNCOVERED,
    least,
    pick,
)
from crescent_cli.solver.wins.needs import (
    FINE_WAIT_BIT,
    RISES_BIT,
    ROUGH_WAIT_BIT,
    SLOTS,
    TWIN_BIT,
)
from crescent_cli.solver.wins.uncovering import NEVER

# Where each family of rows begins; the comment above it lists the facts that it combines.
# Level and whether a neighbour shares it (7), runs above (5), place in its run (4), slot.
CARD_PLACE: Final = 0
# Round in which it is uncovered (6), whom it blocks (4), what it lies on (3), twin (2), slot.
CARD_PROSPECT: Final = CARD_PLACE + 7 * 5 * 4 * SLOTS
# Level (4), on another run (2), runs above (3), place (4), depth of a landing (6), wait (4).
CARD_LANDING: Final = CARD_PROSPECT + 6 * 4 * 3 * 2 * SLOTS
# Rounds until its run can move (5), place (4), wait (6), shortest wait beneath (7), twin (3).
CARD_BURDEN: Final = CARD_LANDING + 4 * 2 * 3 * 4 * 6 * 4
CARD_ROWS: Final = CARD_BURDEN + 5 * 4 * 6 * 7 * 3


@native
def write_card(sheet: Shorts, first: Int, which: Int) -> None:
    """The rows of one copy of a card. It has no branches, so that it works on whole vectors."""
    lane: Int = first + which
    copy: Short = sheet[COPY + lane]
    need: Short = sheet[NEED + lane]
    slot: Short = need & 31
    above: Short = copy >> 12
    level: Short = least(copy & 127, 3)
    bed: Short = sheet[BED + lane]
    place: Short = (copy >> 10 & 2) + (bed != 0)

    landing: Short = NO_COPY
    welcome: Short = 0
    for side in range(4):
        neighbour: Short = sheet[COPY + first + (side & 1) * 2 - 1 + (side >> 1) * SECOND_COPY]
        difference: Short = neighbour ^ copy
        landing = least(landing, pick(difference & 0x780 == 0, NO_COPY, neighbour))
        welcome |= difference & 127 == 0
    arrival: Short = least(2 * level + welcome, 6)
    sheet[ROW + lane] = CARD_PLACE + ((arrival * 5 + least(above, 4)) * 4 + place) * SLOTS + slot

    sooner: Short = sheet[SOONER + lane]
    in_run: Short = sheet[IN_RUN + lane]
    beneath: Short = sheet[BENEATH + lane]
    blocks: Short = pick(sooner & beneath != 0, 2, sooner & in_run != 0) + (beneath | in_run > 1)
    follower: Short = sheet[CARD + lane] - 1 + (need >> RISES_BIT - 1 & 2)
    lies_on: Short = pick(bed == 0, 0, 1 + (bed == follower))
    uncovered: Short = sheet[UNCOVERED + lane]
    prospect: Short = (_depth_class(uncovered) * 4 + blocks) * 3 + lies_on
    twin: Short = need >> TWIN_BIT & 1
    sheet[ROW + COLUMN + lane] = CARD_PROSPECT + (prospect * 2 + twin) * SLOTS + slot

    wait_beneath: Short = sheet[NEED_BENEATH + lane] >> FINE_WAIT_BIT
    footing: Short = level * 2 + (beneath & 1)
    situation: Short = ((footing * 3 + least(above, 2)) * 4 + place) * 6 + _depth_class(
        landing >> 11
    )
    sheet[ROW + 2 * COLUMN + lane] = CARD_LANDING + situation * 4 + (need >> ROUGH_WAIT_BIT & 3)

    moved: Short = sheet[MOVED + lane]
    delay: Short = pick(moved == NEVER, 4, least(moved - uncovered - 1, 3))
    twin_above: Short = sheet[COPY + first + SECOND_COPY - which] >> 12
    gap: Short = twin_above - above
    twin_depth: Short = pick(twin == 0, 0, 1 + ((gap > 1) | (gap < -1)))
    burden: Short = ((delay * 4 + place) * 6 + (need >> FINE_WAIT_BIT)) * 7 + wait_beneath
    sheet[ROW + 3 * COLUMN + lane] = CARD_BURDEN + burden * 3 + twin_depth


@native
def _depth_class(depth: Short) -> Short:
    """0, 1, 2 to 3, 4 to 5, 6 to 14, or more."""
    half: Short = depth >> 1
    return least(half + 1, 4) - (depth == 0) + (depth > 14)
