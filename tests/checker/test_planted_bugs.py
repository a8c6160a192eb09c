"""Winnable positions that a checker with one freedom too few would call lost."""

from pathlib import Path
from types import ModuleType

import pytest

from crescent_cli import checker
from tests.checker.samples import claiming, refusal
from tests.solver.proofs.winnable import dense, rewound, tangled, twins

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
    assert "is lost" in planted(*change).check(forgery)


APART_BUGS = {
    "no shuffle asks how long a top stretch is": (
        ("max(position.shuffles + 1 - level, 1)", "1"),
        (tangled, 138, "basic", 2),
    ),
    "a top card that goes to the bottom takes its stretch along": (
        ("most = 2 if", "most = 1 if"),
        (rewound, 141, "basic+top-to-bottom", 1),
    ),
    "one card stands for a low stretch too": (
        ("n <= shuffles or c in RANK", "not n or c in RANK"),
        (rewound, 47, "basic", 3),
    ),
    "a smaller reach is within a larger": (
        ("a.views <= b.views", "len(a.views) <= len(b.views)"),
        (tangled, 74, "basic", 1),
    ),
}


@pytest.mark.parametrize(("change", "case"), APART_BUGS.values(), ids=list(APART_BUGS))
def test_only_the_planted_bug_finds_no_win_with_the_suits_apart(change, case):
    generator, *arguments = case
    forgery = claiming(generator(*arguments), {"kind": "suits-apart"})
    assert refusal(forgery) == "the position can be won"
    assert "is lost" in planted(*change).check(forgery)


def planted(true_text, bug):
    source, module = Path(checker.__file__).read_text(encoding="utf-8"), ModuleType("planted")
    assert source.count(true_text) == 1
    exec(source.replace(true_text, bug), vars(module))
    return module
