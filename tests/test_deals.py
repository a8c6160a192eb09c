from pathlib import Path

import pytest
import yaml

from crescent_cli import validate
from crescent_cli.game.rules import MODES, OPTIONS, RULE_SETS
from tests.programs.engines import EACH_PILE, ROTATE, planted

DEALS = Path(__file__).parents[1] / "deals"
CASES = sorted((DEALS / "conformance").iterdir())


def test_the_examples_and_conformance_cases_are_valid():
    reports = list(validate(DEALS, strict=True, exclude="bank"))
    assert [report for report in reports if not report.valid] == []
    assert len(reports) > len(CASES) > 50


def test_a_conformance_case_needs_no_dealer_and_no_short_forms():
    for path in CASES:
        text = path.read_text()
        case = yaml.safe_load(text)
        assert text.startswith("# ")
        assert case.keys() >= {"rules", "tableau", "expect"}
        assert isinstance(case.get("seed", ""), str), "JavaScript would round it"
        assert all(move == "shuffle" or len(move.split()) == 4 for move in case.get("moves", []))


@pytest.mark.parametrize(
    ("right", "wrong"), [(a, b) for a in RULE_SETS for b in RULE_SETS if a != b]
)
def test_the_cases_catch_a_program_that_plays_another_rule_set(tmp_path, right, wrong):
    for path in CASES:
        if path.name.startswith(right):
            text = path.read_text().replace(f"rules: {right}", f"rules: {wrong}")
            (tmp_path / path.name).write_text(text)
    codes = {problem.code for report in validate(tmp_path) for problem in report.problems}
    assert codes & {"illegal-move", "expectation"}


@pytest.fixture(scope="module")
def cases():
    return [
        yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) for path in CASES
    ]


def passes(apply, case):
    """As the manual tells another program to run a case."""
    piles = case["tableau"].values() if isinstance(case["tableau"], dict) else case["tableau"]
    expect, moves = dict(case["expect"]), case.get("moves", [])

    def after(count):
        game = {"tableau": [pile.split() for pile in piles], "moves": moves[:count]}
        game["shuffles"] = case.get("shuffles", MODES.get(case.get("mode")))
        for name, base in (("up", "A"), ("down", "K")):
            game[name] = {suit: str(case.get(name, {}).get(suit, base)) for suit in "CDHS"}
        return apply({**game, "rules": case["rules"]})

    refused = expect.pop("illegal_move", None)
    if refused and "error" not in after(refused):
        return False
    reply = after(refused - 1 if refused else None)
    return all(reply.get(key) == value for key, value in expect.items())


def test_an_engine_that_shares_no_code_with_ours_passes_every_case(cases):
    apply = planted("", "")
    assert all(passes(apply, case) for case in cases)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (EACH_PILE, "for pile in self.piles[:15]:"),
        (ROTATE, f"{ROTATE} if len(pile) != 2 else pile"),
        (ROTATE, f"{ROTATE} if len(pile) <= 6 else pile"),
    ],
)
def test_the_basic_cases_catch_a_shuffle_that_skips_some_piles(cases, right, wrong):
    apply = planted(right, wrong)
    assert not all(passes(apply, case) for case in cases if case["rules"] == "basic")


@pytest.mark.parametrize("option", OPTIONS)
@pytest.mark.parametrize("sign", "-|")
def test_the_cases_catch_an_option_that_is_never_or_always_on(cases, option, sign):
    apply = planted("*options}", f"*options}} {sign} {{{option!r}}}")
    assert not all(passes(apply, case) for case in cases)
