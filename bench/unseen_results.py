"""Measure how often the advice wins when cards are unseen, and rewrite what states it.

That is one table of docs/results.md and the README's first headline. Stopped in any way, it goes on
from the files in --work. Empty that folder to measure a changed adviser.
"""

import argparse
import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.advised import Terms, advised_game
from bench.results import ROOT, check_places, markdown, paragraph, place, rewrite, shuffles_name
from bench.win_rates import COUNTS, HARD
from crescent_cli import Tally
from crescent_cli.formats.writing.atomic import write_atomically

PLACES = {"docs/results.md": ("unseen",), "README.md": ("unseen headline",)}
SIGHTS = (2, 1)
BLOCK = 100  # games


def is_won(seed: int, terms: Terms) -> bool:
    return advised_game(seed, terms).won


def measured(terms: Terms, margin: float, work: Path, pool: Executor) -> Tally:
    """Plays seeds from 1 on, until both 95% bounds are within the margin of the share won."""
    kept = work / f"best-{terms.sight}-{terms.shuffles}-{terms.effort}.json"
    won, games = json.loads(kept.read_bytes()) if kept.exists() else (0, 0)
    while True:
        tally = Tally(terms.shuffles, won, games - won, 0)
        if games and max(tally.high - won / games, won / games - tally.low) <= margin:
            print(f"sight {terms.sight}, {terms.shuffles} shuffles: {won} of {games}", flush=True)
            return tally
        seeds = range(games + 1, games + BLOCK + 1)
        won += sum(pool.map(partial(is_won, terms=terms), seeds, chunksize=5))
        games += BLOCK
        write_atomically(kept, json.dumps([won, games]).encode(), force=True)


def share(tally: Tally) -> float:
    return tally.winnable / tally.deals


def perfect_play(page: str) -> list[str]:
    """The column of the page's own table, so that the two cannot differ."""
    heads, _, *rows = (
        [cell.strip() for cell in line.split("|")]
        for line in place("shuffles").search(page)[0].splitlines()
        if line.startswith("|")
    )
    return [row[heads.index("share winnable")] for row in rows]


def table(tallies: dict[int, list[Tally]], perfect: list[str], effort: int, margin: float) -> str:
    heads = ["shuffles"]
    rows = [[shuffles_name(count)] for count in COUNTS]
    for sight, column in tallies.items():
        heads += [f"`best`, sight {sight}", "deals"]
        for row, tally in zip(rows, column, strict=True):
            row += [f"{share(tally):.1%}", f"{tally.deals:,}"]
    rows = [[*row, bounds] for row, bounds in zip(rows, perfect, strict=True)]
    terms = f"At an effort of {effort:,}. Each share is within ±{100 * margin:g}%, at 95%."
    return f"{markdown([*heads, 'perfect play, all seen'], rows)}\n{terms}\n"


def headline(tallies: dict[int, list[Tally]]) -> str:
    return paragraph(
        "The published rules say that almost nobody wins with three shuffles. Yet our advice, "
        "seeing only the top two cards of each pile as in the French web game, "
        f"**wins {share(tallies[2][HARD]):.0%} of hard deals**, and "
        f"{share(tallies[1][HARD]):.0%} with the buried cards face down. Those are lower bounds: "
        "a better player may win more ([results](docs/results.md))."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--margin", type=float, default=0.01, help="of each share (default 0.01)")
    parser.add_argument("--effort", type=int, default=1000, help="of each advice (default 1000)")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "results")
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to write into")
    asked = parser.parse_args()
    check_places(asked.root, PLACES)
    asked.work.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(asked.jobs) as pool:
        tallies = {
            sight: [
                measured(Terms(sight, count, asked.effort), asked.margin, asked.work, pool)
                for count in COUNTS
            ]
            for sight in SIGHTS
        }
    perfect = perfect_play((asked.root / "docs" / "results.md").read_text(encoding="utf-8"))
    texts = {
        "unseen": table(tallies, perfect, asked.effort, asked.margin),
        "unseen headline": headline(tallies),
    }
    rewrite(asked.root, PLACES, texts)
    print(*texts.values(), sep="\n")


if __name__ == "__main__":
    main()
