"""The published win rates, and the certificates behind them. CI verifies every certificate."""

import json
import re

from crescent_cli.checker import check
from tests.helpers import ROOT

CERTIFICATES = list(map(json.loads, (ROOT / "deals/unwinnable.jsonl").read_bytes().splitlines()))


def test_each_certificate_is_for_another_hard_deal_and_the_manual_counts_them():
    seeds = [int(each["seed"]) for each in CERTIFICATES]
    assert seeds == sorted(set(seeds))
    assert seeds[:4] == [3688, 4891, 4913, 7622]
    assert seeds[-1] <= 1_000_000
    for each in CERTIFICATES:
        position = each["position"]
        assert (each["dealer"], position["rules"]) == ("crescent", "basic")
        assert position["shuffles_left"] >= 3
    page = " ".join((ROOT / "docs/results.md").read_text(encoding="utf-8").split())
    assert re.search(r"(\d+) of the losses have a certificate", page)[1] == str(len(seeds))


def test_the_simplest_certificates_hold():
    simplest = [each for each in CERTIFICATES if each["proof"]["kind"] == "ending-order"]
    assert len(simplest) > len(CERTIFICATES) / 2
    assert all(map(check, simplest))
