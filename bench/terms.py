"""While it is fitted, each row of the first layer is a sum of terms, most shared with other rows.

A row stands for a combination of facts, and most combinations are rare. What is learnt about one or
two of the facts serves every row that has them.
"""

from itertools import combinations, pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from crescent_cli.solver.wins import card_rows, features
from crescent_cli.solver.wins.features import ROWS, STAGES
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
# Kinds of term: the facts that it combines (None for all), whether each stage has its own, and the
# pace at which it learns.
KINDS = ((None, True, 0.25), (None, False, 0.3), (2, False, 0.2), (1, True, 0.1))


class Terms(NamedTuple):
    firsts: np.ndarray
    """By stage and row: where its list in `terms_of` begins."""
    terms_of: np.ndarray
    paces: np.ndarray


def list_terms() -> Terms:
    paces: list[float] = []
    families = []
    for start, end in pairwise([*FAMILIES, ROWS]):
        shape = FAMILIES[start]
        if prod(shape) != end - start:
            raise SystemExit(f"FAMILIES does not match the rows from {start} on")
        facts = np.indices((STAGES, *shape)).reshape(-1, STAGES, end - start)
        columns = []
        for size, staged, pace in KINDS:
            for chosen in combinations(range(1, len(facts)), size or len(shape)):
                axes = [0, *chosen] if staged else list(chosen)
                sizes = [(STAGES, *shape)[axis] for axis in axes]
                columns.append(len(paces) + np.ravel_multi_index(facts[axes], sizes))
                paces += [pace] * prod(sizes)
        families.append(np.stack(columns, -1))
    terms_of = np.concatenate([each.reshape(STAGES, -1) for each in families], 1)
    counts = np.concatenate([np.full(each.shape[:2], each.shape[2]) for each in families], 1)
    firsts = np.concatenate([[0], counts.cumsum()])
    return Terms(firsts.astype(np.int32), terms_of.astype(np.int32).ravel(), np.float32(paces))
