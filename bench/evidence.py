"""How many losses get a short reason and a certificate, and what that costs.

python bench/evidence.py [--seeds N] [--first N] [--rules a,b] [--sources a,b] [--show KIND]
"""

import argparse
import json
import random
import time
from collections import Counter

from casual import casual_game, casual_position
from measuring import Table

from crescent_cli import checker, deal, post_mortem
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.certificates import certify
from crescent_cli.solver.evidence.findings import FEW_CARDS, position_json
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher

BUDGET = Budget.of(effort=200_000)
EXAMPLE = "Every way of playing on"


def search(position):
    return Searcher(BUDGET).search(position, shorten=False)


def fresh(seed, rules):
    return [deal(seed, rules=rules, shuffles=count).start for count in (0, 1, 2)]


def casual(seed, rules):
    return [
        casual_position(seed, rules, left, played_out=played_out)
        for left, played_out in ((2, True), (1, False), (1, True), (0, False))
    ]


def slips(seed, rules):
    """One careless move away from a winning line: the narrowest losses, and the hardest to tell."""
    rng, position = random.Random(seed), deal(seed, rules=rules, shuffles=2).start
    for move in search(position).moves:
        final = [each for each in position.legal_moves() if not position.is_reversible(each)]
        if final and position.shuffles_left < 2 and rng.random() < 0.1:
            slipped = position.copy()
            slipped.play(rng.choice(final))
            yield slipped
        position.play(move)


def turning_points(seed, rules):
    """The first position of a casual game that is proved lost, which a post-mortem explains."""
    game = casual_game(seed, rules)
    found = post_mortem(game.start, game.moves, **BUDGET.keywords)
    number = found and found.first_unwinnable
    return [] if number is None else [game.position(number)]


SOURCES = {"fresh": fresh, "casual": casual, "slips": slips, "turning-points": turning_points}


def timed(call, *arguments):
    began = time.process_time()
    return call(*arguments), time.process_time() - began


def measure(position, shown):
    seconds = {}
    _, seconds["prove"] = timed(search, position)
    reason, seconds["explain"] = timed(why_lost, position, Searcher(BUDGET))
    certificate, seconds["certify"] = timed(certify, position, Searcher(BUDGET))
    if certificate:
        _, seconds["check"] = timed(checker.check, certificate)
    if shown in (reason.kind, "all") or (shown == "uncertified" and not certificate):
        print(f"{json.dumps(position_json(position))}\n  {reason.text}")
    return reason, certificate, seconds


def is_argued(reason):
    return len(reason.cards) <= FEW_CARDS and not reason.text.startswith(EXAMPLE)


def report(table, title, by_rules):
    """The rule sets are judged together: 30 losses have a margin of over ten points."""
    results = [each for found in by_rules.values() for each in found]
    table.heading(f"{title}: {len(results)} proved losses")
    if not results:
        return
    reasons, certificates, seconds = zip(*results, strict=True)
    kinds = Counter(reason.kind for reason in reasons)
    proofs = Counter(each["proof"]["kind"] for each in certificates if each)
    table.row(
        "argued with a dozen cards or fewer",
        100 * sum(map(is_argued, reasons)) / len(results),
        "%",
        at_least=85,
        note=tally(kinds),
    )
    for rules, found in by_rules.items():
        argued = sum(is_argued(reason) for reason, *_ in found)
        print(f"    under {rules}: {argued} of {len(found)}")
    table.row(
        "certified", 100 * proofs.total() / len(results), "%", at_least=95, note=tally(proofs)
    )
    for task in ("prove", "explain", "certify", "check"):
        if times := sorted(1000 * each[task] for each in seconds if task in each):
            note = f"95th percentile {times[len(times) * 95 // 100]:.1f}, most {times[-1]:.0f}"
            table.row(f"median time to {task}", times[len(times) // 2], "ms", note=note)
    table.row("largest certificate", max(len(json.dumps(each)) for each in certificates), "B")


def tally(counts):
    return ", ".join(f"{kind} {count}" for kind, count in counts.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--rules", default="basic,transfer,pysol")
    parser.add_argument("--sources", default=",".join(SOURCES))
    parser.add_argument("--show", help="print the reasons of this kind, `all` or `uncertified`")
    flags, table = parser.parse_args(), Table()
    seeds = range(flags.first, flags.first + flags.seeds)
    for name in flags.sources.split(","):
        by_rules = {}
        for rules in flags.rules.split(","):
            positions = (position for seed in seeds for position in SOURCES[name](seed, rules))
            lost = (each for each in positions if search(each).verdict == "unwinnable")
            by_rules[rules] = [measure(each, flags.show) for each in lost]
        report(table, name, by_rules)
    return int(table.missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
