"""Measure how often our players win when cards are unseen, and rewrite what states it.

That is one table of docs/results.md and the README's first headline. Stopped in any way, it goes on
from the files in --work. Empty that folder to measure a changed player.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.advised import Terms, advised_game
from bench.habit_games import wins
from bench.results import ROOT, check_places, markdown, paragraph, place, rewrite, shuffles_name
from bench.win_rates import COUNTS, HARD
from crescent_cli import Tally
from crescent_cli.formats.writing.atomic import write_atomically

PLACES = {"docs/results.md": ("unseen",), "README.md": ("unseen headline",)}
SIGHTS = (2, 1)
BLOCK = 100  # games

Columns = dict[int, list[Tally]]  # by sight


def advice_wins(seed: int, terms: Terms) -> list[bool]:
    return [advised_game(seed, terms).won]


def measured(
    play: Callable[[int], list[bool]],
    counts: Sequence[int],
    kept: Path,
    margin: float,
    pool: Executor,
) -> list[Tally]:
    """Plays seeds from 1 on, until all 95% bounds are within the margin of the share won.

    `play` says whether a seed is won with each of these numbers of shuffles.
    """
    won, games = json.loads(kept.read_bytes()) if kept.exists() else ([0] * len(counts), 0)
    while True:
        tallies = [Tally(count, n, games - n, 0) for count, n in zip(counts, won, strict=True)]
        if all(is_within(margin, tally) for tally in tallies):
            print(f"{kept.stem}: {won} of {games}", flush=True)
            return tallies
        played = pool.map(play, range(games + 1, games + BLOCK + 1), chunksize=5)
        won = [sum(column) for column in zip(won, *played, strict=True)]
        games += BLOCK
        write_atomically(kept, json.dumps([won, games]).encode(), force=True)


def is_within(margin: float, tally: Tally) -> bool:
    return tally.deals > 0 and max(tally.high - share(tally), share(tally) - tally.low) <= margin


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


def table(best: Columns, habits: Columns, perfect: list[str], effort: int, margin: float) -> str:
    heads = ["shuffles"]
    rows = [[shuffles_name(count)] for count in COUNTS]
    for sight, column in habits.items():
        heads.append(f"`habits`, sight {sight}")
        for row, tally in zip(rows, column, strict=True):
            row.append(f"{share(tally):.1%}")
    for sight, column in best.items():
        heads += [f"`best`, sight {sight}", "deals"]
        for row, tally in zip(rows, column, strict=True):
            row += [f"{share(tally):.1%}", f"{tally.deals:,}"]
    rows = [[*row, bounds] for row, bounds in zip(rows, perfect, strict=True)]
    deals = (f"{column[0].deals:,} deals with a sight of {n}" for n, column in habits.items())
    terms = paragraph(
        f"`habits` played {' and '.join(deals)}, and `best` had an effort of {effort:,}. "
        f"Each share is within ±{100 * margin:g}%, at 95%."
    )
    return f"{markdown([*heads, 'perfect play, all seen'], rows)}\n{terms}"


def headline(tallies: Columns) -> str:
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
    habits: Columns = {}
    tallies: Columns = {}
    with ProcessPoolExecutor(asked.jobs) as pool:
        measure = partial(measured, margin=asked.margin, pool=pool)
        for sight in SIGHTS:
            play = partial(wins, sight=sight, counts=COUNTS)
            habits[sight] = measure(play, COUNTS, asked.work / f"habits-{sight}.json")
            tallies[sight] = []
            for count in COUNTS:
                play = partial(advice_wins, terms=Terms(sight, count, asked.effort))
                kept = asked.work / f"advice-{sight}-{count}-{asked.effort}.json"
                tallies[sight] += measure(play, [count], kept)
    perfect = perfect_play((asked.root / "docs" / "results.md").read_text(encoding="utf-8"))
    texts = {
        "unseen": table(tallies, habits, perfect, asked.effort, asked.margin),
        "unseen headline": headline(tallies),
    }
    rewrite(asked.root, PLACES, texts)
    print(*texts.values(), sep="\n")


if __name__ == "__main__":
    main()
