from pathlib import Path

import pytest
import yaml

from crescent_cli import validate
from crescent_cli.game.rules import RULE_SETS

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
