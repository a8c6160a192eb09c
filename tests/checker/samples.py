"""Positions with a known verdict under every combination of rules, and their certificates."""

from functools import cache

from crescent_cli import checker, solve
from crescent_cli.game.rules import Rules, all_rules
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.findings import position_json
from crescent_cli.solver.searcher import Searcher
from tests.solver.proofs.positions import small_position

BUDGET = Budget.of(effort=2000, memory=8)
EVERY_RULES = list(all_rules())
ARGUED_RULES = [rules for rules in EVERY_RULES if not any(rules[3:])] + [Rules(fill_king=True)]


@cache
def decided(rules, seeds):
    """The small positions that are won, by a replayed line, and those that are proved lost."""
    found = {verdict: [] for verdict in ("winnable", "unwinnable", "unknown")}
    for seed in range(seeds):
        position = small_position(seed, rules, (0, 1, 0, 3, 2)[seed % 5], 14)
        found[Searcher(BUDGET).search(position, shorten=False).verdict].append(position)
    return found["winnable"], found["unwinnable"]


def certificate_of(position):
    return solve(position, certify=True).certificate


def claiming(position, proof):
    return {"format": 1, "position": position_json(position), "proof": proof}


def refusal(certificate):
    """Why the checker refuses it, or None."""
    try:
        checker.check(certificate)
    except checker.Refused as refused:
        return str(refused)
    return None
