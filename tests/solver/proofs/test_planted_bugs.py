"""The positions of winnable.py are tight enough to show up an unsound change to any argument."""

import importlib
import sys
from pathlib import Path

import pytest

from crescent_cli.game.rules import Rules
from crescent_cli.native.meter import Meter
from crescent_cli.native.packing import pack
from crescent_cli.solver import proofs
from crescent_cli.solver.proofs.prover import Status
from crescent_cli.solver.proofs.prunings import Pruning, sound_under
from tests.solver.proofs.positions import prove, splits
from tests.solver.proofs.winnable import SEEDS, dense, rewound, tangled, twins

# A name; the file, its true text and the bug; the prunings to use; a position that shows it.
BUGS = {
    "a chain needs one shuffle more": (
        ("ending_order", "level + distance <= shuffles", "level + distance < shuffles"),
        "ENDING_ORDER",
        (dense, 2, "basic", 1),
    ),
    "an ending covers a card that a shuffle takes": (
        ("ending_order", "(level >= shuffles)", "(level >= shuffles - 1)"),
        "ENDING_ORDER",
        (rewound, 6, "basic", 1),
    ),
    "every shuffle takes the bottom card": (
        ("ending_order", "(TOP_TO_BOTTOM | REVERSE) != 0", "TOP_TO_BOTTOM != 0"),
        "ENDING_ORDER",
        (rewound, 6, "basic+reverse", 1),
    ),
    "a rank has one slot at most": (
        ("suit_game", "self.slots >> 1 & EVERY_RANK", "0"),
        "ONE_SUIT LOOSE_BOTTOMS",
        (twins, 57, "basic", 0),
    ),
    "no card is built from a slot": (
        ("suit_game", "rank & ranks_in(self.slots) or ", ""),
        "ONE_SUIT",
        (dense, 32, "basic", 1),
    ),
    "a loose card has no heir": (
        ("suit_game", "(state | self.loose) & FIXED_CARDS", "state & FIXED_CARDS"),
        "ONE_SUIT LOOSE_BOTTOMS",
        (dense, 98, "basic", 1),
    ),
    "an heir has no heir": (
        ("suit_game", "beside(ranks_in(before)) & free", "0"),
        "ONE_SUIT",
        (dense, 196, "basic", 2),
    ),
    "to-pile needs to-twin": (
        ("suit_game", "(TO_TWIN | TO_PILE):", "TO_TWIN:"),
        "ONE_SUIT",
        (dense, 4, "basic+to-pile", 0),
    ),
    "no king fills a pile": (
        ("suit_game", "rank & self.fillers != 0 or ", ""),
        "ONE_SUIT",
        (dense, 48, "basic+fill-king", 0),
    ),
    "a card under a shuffled one is no anchor": (
        ("suit_layout", "self.pins[row + card] |= ONE", "self.covers[row + card] |= ONE"),
        "ONE_SUIT",
        (dense, 28, "basic", 1),
    ),
    "a deadlock asks three suits": (
        ("refuter", "suits_stuck < SUITS:", "suits_stuck < SUITS - 1:"),
        "DEADLOCK",
        (rewound, 3, "basic", 0),
    ),
    "a gate opens before any shuffle or never": (
        ("suit_game", "self.deadline if state", "0 if state"),
        "DEADLOCK",
        (rewound, 2, "basic", 1),
    ),
    "a wall lasts a round too long": (
        ("refuter", "= deadline + 1", "= deadline + 2"),
        "WALLS ONE_SUIT",
        (rewound, 4, "basic", 2),
    ),
    "no shuffle asks how long a top stretch is": (
        ("views", "max(board[SHUFFLES] + 1 - level, 1)", "1"),
        "APART",
        (tangled, 138, "basic", 2),
    ),
    "a top card that goes to the bottom takes its stretch along": (
        ("views", "2 if board", "1 if board"),
        "APART",
        (rewound, 45, "basic+top-to-bottom", 1),
    ),
    "one card stands for a low stretch too": (
        ("views", "index - start > board[SHUFFLES]", "index > start"),
        "APART",
        (rewound, 47, "basic", 3),
    ),
    "a smaller reach is within a larger": (
        ("reaches", "1 + self._is_marked(reach)", "2"),
        "APART",
        (tangled, 38, "basic", 1),
    ),
    "a view's ending covers a card that a shuffle takes": (
        ("ending_order", "if level >= shuffles:", "if level >= shuffles - 1:"),
        "APART ENDING_ORDER",
        (rewound, 6, "basic", 1),
    ),
    "a split tries only the shuffle of the start": (
        ("split", "self.refuted == self.positions.count", "self.refuted"),
        "SPLIT ENDING_ORDER",
        (rewound, 15, "basic", 2),
    ),
}


@pytest.fixture
def planted(tmp_path, monkeypatch):
    """Imports a copy of the prover's source, with a bug in it."""

    def kernel_with(module, true_text, bug):
        (tmp_path / "planted").mkdir()
        for path in Path(proofs.__file__).parent.glob("*.py"):
            text = path.read_text(encoding="utf-8").replace(proofs.__name__, "planted")
            if path.stem == module:
                assert text.count(true_text) == 1
                text = text.replace(true_text, bug)
            (tmp_path / "planted" / path.name).write_text(text, encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return importlib.import_module("planted.kernel")

    yield kernel_with
    for name in [name for name in sys.modules if name.partition(".")[0] == "planted"]:
        del sys.modules[name]


@pytest.mark.parametrize(("change", "names", "case"), BUGS.values(), ids=list(BUGS))
def test_a_planted_bug_calls_a_winnable_position_lost(planted, change, names, case):
    generator, seed, rules, shuffles = case
    assert seed in SEEDS  # so test_soundness.py would have met it
    position = generator(seed, rules, shuffles)
    prunings = Pruning(sum(Pruning[name].value for name in names.split()))
    assert prunings in sound_under(Rules.of(rules))
    assert prove(position, 500, prunings)[0] is not Status.LOST
    proving = planted(*change).Proving(pack(position), Meter(), 1 << 20, prunings.value)
    assert Status(proving.run(500)) is Status.LOST


@pytest.mark.parametrize(
    ("true_text", "bug"),
    [
        ("clear()\n            self.followed = 0", "clear()"),
        ("return is_refuted", "return entry > 1"),
    ],
    ids=["it begins again partway", "every position but the start is dropped"],
)
def test_a_planted_bug_in_the_thorough_split_refutes_a_winnable_position(planted, true_text, bug):
    assert splits(tangled(6, "basic", 1), planted("split", true_text, bug)) == (False, True)
