"""Measure the win rate of Crescent, and write the table and the plot of docs/results.md.

Stopped in any way, it goes on from the survey files in --work. Empty that folder to measure a
changed solver.
"""

import argparse
import json
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from crescent_cli import deal, survey
from crescent_cli.analysis.grades import GAMES_EACH, PLAYERS, shuffles_needed
from crescent_cli.analysis.surveys.results import percent
from crescent_cli.game.rules import MODES, mode_with
from crescent_cli.render.plot import check_plot, draw
from crescent_cli.render.terminal.activity import SeedsBar
from crescent_cli.solver.budget import DEFAULT_EFFORT

ROOT = Path(__file__).resolve().parent.parent
TABLE = re.compile(r"(?<=<!-- make results: from here -->\n).*?(?=<!-- to here -->)", re.DOTALL)
COUNTS = range(10)
MOST_LISTED = 30


def run_surveys(asked):
    """A (rules, effort, tally) for each row. Runs under one rule set share a file, and verdicts."""
    runs = [
        ("basic", sorted(MODES.values()), asked.mode_seeds, asked.effort),
        ("basic", [4, 5, 7, 8], asked.seeds, asked.effort),
        ("basic", [0, 1, 2], asked.seeds, asked.low_effort),
        ("transfer", [3], asked.seeds, asked.effort),
        ("pysol", [3], asked.seeds, asked.effort),
    ]
    rows = {}
    # The second round searches nothing: it takes up the wins that later runs found with fewer.
    for rules, shuffles, seeds, effort in runs + runs[:2]:
        print(f"{rules}, {shuffles} shuffles, {seeds:,} seeds, effort {effort:,}", file=sys.stderr)
        with SeedsBar() as bar:
            found = survey(
                1,
                seeds,
                shuffles=shuffles,
                rules=rules,
                effort=effort,
                jobs=asked.jobs,
                output=asked.work / f"{rules}.jsonl",
                progress=bar.show,
            )
        rows |= {
            (rules != "basic", tally.shuffles, rules): (effort, tally) for tally in found.results
        }
    return [(key[2], *rows[key]) for key in sorted(rows, key=lambda key: key[:2])]


def games_won(seed):
    start = deal(seed).start
    return {player: shuffles_needed(start, player, max(COUNTS)) for player in PLAYERS}


def players_win_rates(seeds, jobs):
    """For each player, its share of games won with each number of shuffles."""
    wins = {player: [0] * len(COUNTS) for player in PLAYERS}
    with ProcessPoolExecutor(jobs) as pool:
        for won in pool.map(games_won, range(1, seeds + 1), chunksize=20):
            for player, needed in won.items():
                for count in COUNTS:
                    wins[player][count] += sum(each <= count for each in needed)
    return {player: [won / (seeds * GAMES_EACH) for won in row] for player, row in wins.items()}


def table(rows, rates):
    heads = ["rules", "shuffles", "deals", "effort", "winnable", "unwinnable", "unknown"]
    heads += ["share winnable", *rates]
    lines = [heads, ["---", *["--:"] * (len(heads) - 1)]]
    for rules, effort, tally in rows:
        mode = mode_with(tally.shuffles)
        counts = (tally.deals, effort, tally.winnable, tally.unwinnable, tally.unknown)
        lines.append(
            [
                f"`{rules}`",
                f"{tally.shuffles} ({mode})" if mode else str(tally.shuffles),
                *(f"{count:,}" for count in counts),
                f"{percent(tally.low, tally.deals)} to {percent(tally.high, tally.deals)}",
                *(f"{shares[tally.shuffles]:.2%}" for shares in rates.values()),
            ]
        )
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def hard_deals_not_won(path, seeds):
    with path.open() as file:
        lines = (line for line in map(json.loads, file) if line["shuffles"] == MODES["hard"])
        verdicts = {int(line["seed"]): line["verdict"] for line in lines}
    sentences = ""
    for verdict, name in (("unwinnable", "proved lost"), ("unknown", "left unknown")):
        found = [str(seed) for seed in range(1, seeds + 1) if verdicts[seed] == verdict]
        more = f" and {len(found) - MOST_LISTED:,} more" * (len(found) > MOST_LISTED)
        sentences += f"Hard seeds {name}: {', '.join(found[:MOST_LISTED]) or 'none'}{more}.\n"
    return sentences


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode-seeds", type=int, default=10_000, help="for 3, 6 and 9 shuffles")
    parser.add_argument("--seeds", type=int, default=2000, help="for the other rows")
    parser.add_argument("--effort", type=int, default=10 * DEFAULT_EFFORT)
    parser.add_argument("--low-effort", type=int, default=200_000, help="for 0 to 2 shuffles")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "results")
    parser.add_argument("--page", type=Path, default=ROOT / "docs" / "results.md")
    asked = parser.parse_args()
    plot = asked.page.with_name("win-rate.png")
    check_plot(plot)
    if not TABLE.search(asked.page.read_text(encoding="utf-8")):
        sys.exit(f"{asked.page} has lost the comments that mark the table's place")
    asked.work.mkdir(parents=True, exist_ok=True)

    rows = run_surveys(asked)
    rates = players_win_rates(asked.seeds, asked.jobs)
    text = table(rows, rates) + "\n"
    text += f"Each simple player played {GAMES_EACH} games on each of seeds 1 to {asked.seeds:,}.\n"
    text += hard_deals_not_won(asked.work / "basic.jsonl", asked.mode_seeds)
    page = TABLE.sub(lambda _: f"\n{text}\n", asked.page.read_text(encoding="utf-8"))
    asked.page.write_text(page, encoding="utf-8")
    tallies = [tally for rules, _, tally in rows if rules == "basic"]
    subtitle = (
        f"Basic rules; {asked.mode_seeds:,} deals for each mode, {asked.seeds:,} for the rest"
    )
    draw(tallies, plot, subtitle, {f"won by a {name} player": rates[name] for name in rates})
    print(text)


if __name__ == "__main__":
    main()
