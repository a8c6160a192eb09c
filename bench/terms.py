"""While it is fitted, each row of the first layer is a sum of terms, most shared with other rows.

A row stands for a combination of facts, and most combinations are rare. What is learnt about one or
two of the facts serves every row that has them.
"""

from itertools import combinations, pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from crescent_cli.solver.wins import card_rows, features, unseen_rows
from crescent_cli.solver.wins.needs import SLOTS

# Where each family of rows begins, and the number of values of each of its facts.
FAMILIES = {
    card_rows.CARD_PLACE: (7, 5, 4, SLOTS),
    card_rows.CARD_PROSPECT: (6, 4, 3, 2, SLOTS),
    card_rows.CARD_LANDING: (8, 3, 4, 6, 4),
    card_rows.CARD_BURDEN: (5, 4, 6, 7, 3),
    features.FOUNDATIONS: (14, 14),
    features.WHOLE_BOARD: (12, 14),
    features.LAST_CARD: (6, 6, 4),
    features.LOW_CARDS: (6, 4, 5),
    features.HOUSE_RULES: (4, 3, 3),
}
UNSEEN_FAMILIES = {
    unseen_rows.SEEN_COVER: (9, 3, 3, 6, 2, 2),
    unseen_rows.SEEN_FOOTING: (7, 5, 3, 4, 3, 2),
    unseen_rows.MISSED_NEED: (5, 3, SLOTS),
    unseen_rows.MISSED_PROSPECT: (6, 6, 4, 3),
    unseen_rows.IN_SIGHT: (7, 7, 2),
    unseen_rows.OUT_OF_SIGHT: (20, 10, 2),
    unseen_rows.SUIT_MISSED: (13, 2, 2, 6),
    unseen_rows.PROGRESS: (10, 14),
    unseen_rows.WAYS_BACK: (4, 27),
    unseen_rows.BOTTOMS: (9, 9, 4),
}
# Kinds of term: the facts that it combines (None for all), whether each stage has its own, and the
# pace at which it learns.
KINDS = ((None, True, 0.25), (None, False, 0.3), (2, False, 0.2), (1, True, 0.1))


class Layout(NamedTuple):
    """The first layer of a network."""

    stages: int
    rows: int
    families: dict[int, tuple[int, ...]]


ALL_SEEN = Layout(features.STAGES, features.ROWS, FAMILIES)
SOME_UNSEEN = Layout(unseen_rows.UNSEEN_STAGES, unseen_rows.UNSEEN_ROWS, FAMILIES | UNSEEN_FAMILIES)


class Terms(NamedTuple):
    firsts: np.ndarray
    """By stage and row: where its list in `terms_of` begins."""
    terms_of: np.ndarray
    paces: np.ndarray


def list_terms(layout: Layout) -> Terms:
    stages, rows, shapes = layout
    paces: list[float] = []
    families = []
    for start, end in pairwise([*shapes, rows]):
        shape = shapes[start]
        if prod(shape) != end - start:
            raise SystemExit(f"FAMILIES does not match the rows from {start} on")
        facts = np.indices((stages, *shape)).reshape(-1, stages, end - start)
        columns = []
        for size, staged, pace in KINDS:
            for chosen in combinations(range(1, len(facts)), size or len(shape)):
                axes = [0, *chosen] if staged else list(chosen)
                sizes = [(stages, *shape)[axis] for axis in axes]
                columns.append(len(paces) + np.ravel_multi_index(facts[axes], sizes))
                paces += [pace] * prod(sizes)
        families.append(np.stack(columns, -1))
    terms_of = np.concatenate([each.reshape(stages, -1) for each in families], 1)
    counts = np.concatenate([np.full(each.shape[:2], each.shape[2]) for each in families], 1)
    firsts = np.concatenate([[0], counts.cumsum()])
    return Terms(firsts.astype(np.int32), terms_of.astype(np.int32).ravel(), np.float32(paces))
