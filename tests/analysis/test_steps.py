import random
import re

import pytest

from crescent_cli import SHUFFLE, IllegalMoveError, deal, solve
from crescent_cli.analysis.steps import line_steps
from crescent_cli.game.moves import PILES, is_to_foundation
from crescent_cli.game.rules import OPTIONS
from tests.analysis.games import WON
from tests.game.positions import endgame


def purposes(*moves):
    return [step.purpose for step in line_steps(deal(42).start, moves)]


def test_each_kind_of_step_is_put_in_words():
    assert purposes("QD 7 -> down") == ["puts the QD on the down foundation, and uncovers the 8D"]
    assert purposes("QD 7 -> down", "QC 15 -> down") == [
        "puts the QD on the down foundation, and the QC follows"
    ]
    assert purposes("7C 14 -> 6", "shuffle") == [
        "uncovers the 5S before the shuffle",
        "turns up other cards",
    ]
    assert purposes("QS 4 -> 5", "QD 7 -> down", "JD 4 -> down") == [
        "frees the JD for the down foundation",
        "puts the QD on the down foundation, and the JD follows",
    ]
    assert purposes("shuffle", "QS 3 -> down")[0] == "turns up the QS"
    assert purposes() == []


def check_claims(start, moves):
    """Holds each step's words and goal to the board, within five moves. Returns the kinds."""
    steps, position, made = line_steps(start, moves), start.copy(), 0
    assert [move for step in steps for move in step.moves] == list(moves)
    for step in steps:
        before, (kind, card) = position.playable, step.goal
        for move in step.moves:
            position.play(move)
        tops, stop = position.playable, made + len(step.moves)
        soon, later = moves[made : made + 5], moves[stop : max(made + 5, stop + 1)]
        named = re.findall(r"the ([2-9TJQKA][CDHS])\b", step.purpose)
        assert not any(map(is_to_foundation, step.moves)) or kind == "foundation"
        assert sum(not is_to_foundation(move) for move in step.moves) <= 5
        if kind == "foundation":
            home = next(move for move in soon if move.card == card and is_to_foundation(move))
            assert home in step.moves or tops[home.source - 1] == card
            assert named[0] == card
            if step.purpose.startswith("frees"):
                assert before[home.source - 1] != card
        if kind == "uncover" or "and uncovers" in step.purpose:
            uncovered = {tops[move.source - 1] for move in step.moves if move.source in PILES}
            claimed = named[:1] if "place" in step.purpose else named[kind == "foundation" :]
            assert claimed and set(claimed) <= uncovered
        if "place for" in step.purpose or "can move" in step.purpose:
            assert named[-1] in [move.card for move in later]
        if "empties" in step.purpose:
            assert not any(tops[int(n) - 1] for n in re.findall(r" (\d+)\b", step.purpose))
        if "before the shuffle" in step.purpose:
            assert SHUFFLE in later
        if kind == "shuffle":
            assert set(named) <= set(tops) & {move.card for move in later}
        made = stop
    return {step.goal.kind for step in steps}


def test_every_purpose_on_a_win_holds_now():
    kinds = check_claims(WON.start, WON.moves)
    for seed in range(1, 13):
        start = deal(seed, shuffles=2 + seed % 2).start
        kinds |= check_claims(start, solve(start, effort=20_000).moves)
    assert kinds >= {"foundation", "uncover", "place", "shuffle"}
    assert line_steps(WON.start, WON.moves)[-1].purpose.endswith(("win", "wins"))


@pytest.mark.parametrize("option", OPTIONS)
def test_every_purpose_on_any_line_under_any_rules_holds_now(option):
    chance, kinds = random.Random(option), set()
    for seed in range(8):
        start = deal(seed, rules=f"pysol+{option}").start
        position, moves = start.copy(), []
        while len(moves) < 120 and (legal := position.legal_moves()):
            moves.append(position.play(chance.choice(legal)))
        kinds |= check_claims(start, moves)
    assert kinds >= {"take-off", "run", "uncover"}


def test_a_long_run_is_moved_in_steps_that_claim_only_what_they_do():
    start = endgame("KH 2C 3C 4C 5C 6C 7C 8C 9C", "QC KC JC TC", up={"C": "A", "H": "Q"}, down={})
    steps = line_steps(start, [*["1 -> 2"] * 8, "KH -> up"])
    assert [step.to_json()["goal"] for step in steps] == [
        {"kind": "run", "card": "6C"},
        {"kind": "foundation", "card": "KH"},
    ]
    moves, purpose = steps[0]
    assert (len(moves), purpose) == (4, "moves part of a run from pile 1 to pile 2")


def test_a_faulty_move_is_refused():
    with pytest.raises(IllegalMoveError):
        purposes("3 -> 3")
