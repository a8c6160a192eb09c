from itertools import islice, pairwise

import pytest

from crescent_cli import deal
from crescent_cli.analysis.autoplay import hints_followed
from crescent_cli.game.position import unseen_count
from crescent_cli.native.packing import pack
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.wins import unseen_rows
from crescent_cli.solver.wins.fact_sheet import COLUMN, SUIT_LANES
from crescent_cli.solver.wins.features import Features
from crescent_cli.solver.wins.unseen_rows import UNSEEN_ROW, UNSEEN_ROWS, UnseenRows

FAMILIES = """SEEN_COVER SEEN_FOOTING MISSED_NEED MISSED_PROSPECT
IN_SIGHT OUT_OF_SIGHT SUIT_MISSED PROGRESS WAYS_BACK BOTTOMS"""


def rows_of(reader, position):
    board = memoryview(bytearray(pack(position)))
    reader.features.extract(board, 0)
    reader.extract(board, 0)
    return sorted(
        reader.features.sheet[UNSEEN_ROW + column * COLUMN + suit * SUIT_LANES + lane]
        for suit in range(4)
        for lane in range(SUIT_LANES)
        for column in range(2)
        if reader.lanes(suit) >> lane & 1
    )


@pytest.mark.parametrize(("sight", "rules"), [(2, "pysol"), (1, "basic+fill-any+reverse")])
def test_each_card_has_its_rows_whatever_was_judged_before(sight, rules):
    position, used = deal(2, rules=rules, sight=sight).start, UnseenRows(Features())
    starts = [getattr(unseen_rows, name) for name in FAMILIES.split()]
    for _ in islice(hints_followed(position, Searcher(Budget.of(100))), 0, 90, 9):
        if unseen := unseen_count(position):
            rows, seen = rows_of(used, position), position.cards_left - unseen
            assert rows == rows_of(UnseenRows(Features()), position)
            families = pairwise([*starts, UNSEEN_ROWS])
            counts = [sum(start <= row < end for row in rows) for start, end in families]
            assert counts == [seen, seen, unseen, unseen, *[4] * 6]
