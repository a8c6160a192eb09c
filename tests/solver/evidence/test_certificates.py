import json
import threading
from types import SimpleNamespace

import pytest

from crescent_cli import checker, deal, solve
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.certificates import certify
from crescent_cli.solver.evidence.findings import engine_position
from crescent_cli.solver.searcher import Searcher
from tests.checker.samples import ARGUED_RULES, BUDGET, decided
from tests.helpers import records

KEPT = records("certificates.jsonl")
POSITIONS = [engine_position(checker.read_position(each["position"])) for each in KEPT]


@pytest.mark.parametrize("position", POSITIONS, ids=[each["proof"]["kind"] for each in KEPT])
def test_a_certificate_is_plain_json_for_its_position(position):
    certificate = solve(position, certify=True).certificate
    assert list(certificate) == ["format", "position", "proof"]
    assert engine_position(checker.read_position(certificate["position"])) == position
    assert "is lost" in checker.check(json.loads(json.dumps(certificate)))


@pytest.mark.parametrize("rules", ARGUED_RULES, ids=lambda rules: rules.name)
def test_small_losses_are_all_certified(rules):
    for position in decided(rules, 80)[1]:
        assert "is lost" in checker.check(certify(position, Searcher(BUDGET)))


def test_only_a_fresh_deal_names_its_seed():
    game = deal(4891)
    assert solve(game, certify=True).certificate["seed"] == "4891"
    assert "seed" not in solve(game.replace(moves=["shuffle"]), certify=True).certificate


def test_there_is_none_unless_asked_for_or_for_a_win():
    assert solve(deal(4891)).certificate is None
    assert solve(deal(42), certify=True).certificate is None
    assert certify(decided(ARGUED_RULES[0], 80)[0][0], Searcher(BUDGET)) is None


def test_it_gives_up_when_stopped_or_out_of_time():
    stop = threading.Event()
    stop.set()
    assert certify(POSITIONS[-1], Searcher(BUDGET, stop=stop)) is None
    # A walk with no native search in it: the stop has to be seen from Python.
    asked = iter([False] * 50)
    later = SimpleNamespace(is_set=lambda: next(asked, True))
    assert certify(deal(42, shuffles=9).start, Searcher(BUDGET, stop=later)) is None
    assert not list(asked)
    assert certify(deal(42).start, Searcher(Budget.of(time_limit=0.02))) is None
