"""The surveys behind docs/results.md. Each keeps a file in the work folder, and goes on from it."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from crescent_cli import Tally, deal, survey
from crescent_cli.analysis.grades import GAMES_EACH, PLAYERS, shuffles_needed
from crescent_cli.formats.writing.atomic import write_atomically
from crescent_cli.terminal.activity import SeedsBar

COUNTS = range(10)
HARD = 3
HOUSE_SHUFFLES = (1, HARD)
HOUSE_RULES = (
    "basic",
    "transfer",
    "basic+to-pile",
    "transfer+to-pile",
    "transfer+free-base",
    "pysol",
    "basic+fill-king",
    "basic+fill-any",
    "basic+top-to-bottom",
    "basic+reverse",
)


class Surveys:
    def __init__(self, work, jobs):
        self._work, self._jobs = work, jobs

    def with_shuffles(self, count, seeds, efforts):
        return self._settle(f"shuffles-{count}", range(1, seeds + 1), efforts, shuffles=count)[0]

    def house_rules(self, seeds, efforts):
        cases = {"rules": HOUSE_RULES, "shuffles": HOUSE_SHUFFLES}
        return self._settle("house", range(1, seeds + 1), efforts, **cases)

    def hard_and_easier(self, seeds, efforts):
        """A quick pass wins nearly every hard deal, and so that deal with more shuffles too."""
        rest = self.not_won_quickly(seeds, efforts[0])
        counts = COUNTS[HARD:]
        tallies = [Tally(count, 0, 0, 0) for count in counts]
        if rest:
            tallies = self._settle("rest", rest, efforts, shuffles=counts, certify=True)
        return [replace(each, winnable=each.winnable + seeds - len(rest)) for each in tallies]

    def not_won_quickly(self, seeds, effort):
        # The pass's own file takes gigabytes, and a minute to read back.
        listed = self._work / f"not-won-of-{seeds}.json"
        if not listed.exists():
            self._settle("hard", range(1, seeds + 1), [effort], shuffles=HARD)
            with (self._work / "hard.jsonl").open("rb") as file:
                lines = (json.loads(line) for line in file if b'"winnable"' not in line)
                rest = {int(line["seed"]) for line in lines}
            _write_json(listed, sorted(seed for seed in rest if seed <= seeds))
        return json.loads(listed.read_text())

    def hard_lines_not_won(self, seeds):
        """The last word on each such deal, in the order of the seeds."""
        path = self._work / "rest.jsonl"
        lines = map(json.loads, path.read_bytes().splitlines() if path.exists() else [])
        last = {int(line["seed"]): line for line in lines if line["shuffles"] == HARD}
        chosen = (last[seed] for seed in sorted(last) if seed <= seeds)
        return [line for line in chosen if line["verdict"] != "winnable"]

    def players(self, seeds):
        """For each simple player, its share of games won with each number of shuffles."""
        kept = self._work / f"players-on-{seeds}.json"
        if not kept.exists():
            with ProcessPoolExecutor(self._jobs) as pool:
                deals = list(pool.map(_games_won, range(1, seeds + 1), chunksize=20))
            shares = {}
            for player in PLAYERS:
                needed = [each for won in deals for each in won[player]]
                wins = (sum(each <= count for each in needed) for count in COUNTS)
                shares[player] = [won / (seeds * GAMES_EACH) for won in wins]
            _write_json(kept, shares)
        return json.loads(kept.read_text())

    def _settle(self, name, seeds, efforts, **cases):
        """Each effort in turn goes to the deals that the one before left unknown."""
        output = self._work / f"{name}.jsonl"
        for effort in efforts:
            print(f"{output.name}: {len(seeds):,} seeds, effort {effort:,}", file=sys.stderr)
            with SeedsBar() as bar:
                how = {"effort": effort, "jobs": self._jobs, "progress": bar.show}
                found = survey(seeds=seeds, output=output, **cases, **how)
        return list(found.results)


def _games_won(seed):
    start = deal(seed).start
    return {player: shuffles_needed(start, player, max(COUNTS)) for player in PLAYERS}


def _write_json(path, value):
    write_atomically(path, json.dumps(value).encode(), force=True)
