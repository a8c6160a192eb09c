"""Winnable positions that a checker with one freedom too few would call lost."""

from pathlib import Path
from types import ModuleType

import pytest

from crescent_cli import checker
from tests.checker.samples import claiming, refusal
from tests.solver.proofs.winnable import dense, rewound, twins

# The true text and the bug; a position that shows it; the suit that then seems lost.
BUGS = {
    "a rank has one slot at most": (
        ("((slots & free) >> 1 & EVERY_RANK)", "0"),
        (twins, 57, "basic", 0),
        "D",
    ),
    "no card goes to the twin": (("up + down == 13", "False"), (rewound, 324, "transfer", 0), "D"),
    "a shuffle leaves no heir": (("orphans, heirs)", "[], heirs)"), (dense, 2, "basic", 1), "S"),
    "an heir has no heir": (("[ranks_in(heirs)] * 2 + ", ""), (dense, 196, "basic", 2), "S"),
    "a loose card has no heir": (("fixed | self.loose", "fixed"), (dense, 98, "basic", 1), "S"),
    "no king fills a pile": (("ONE[12] if", "0 if"), (dense, 0, "basic+fill-king", 0), "S"),
}


@pytest.mark.parametrize(("change", "case", "suit"), BUGS.values(), ids=list(BUGS))
def test_only_the_planted_bug_accepts_the_forgery(change, case, suit):
    generator, *arguments = case
    proof = {"kind": "steps", "steps": [{"suit": suit, "loose": []}]}
    forgery = claiming(generator(*arguments), proof)
    assert refusal(forgery) == f"suit {suit} is not shown to be lost"
    source, planted = Path(checker.__file__).read_text(encoding="utf-8"), ModuleType("planted")
    assert source.count(change[0]) == 1
    exec(source.replace(*change), vars(planted))
    assert "is lost" in planted.check(forgery)
