"""Measure what each habit is worth, and what common advice adds; rewrite the guide's table.

Every player has a sight of 2 and the same deals, from seed 1 on.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import fmean, pstdev

from bench.habit_games import wins
from bench.results import ROOT, check_places, markdown, rewrite
from crescent_cli.analysis.habits import HABITS, POINTS, Points
from crescent_cli.analysis.plays import Play
from crescent_cli.game.rules import MODES

PLACES = {"docs/strategy.md": ("habits",)}
SIGHT = 2
COLUMNS = ("hard", "medium")
ALWAYS = 1000  # points, which outweigh all the habits
PREFER = 4  # points, as many as a habit gives for opening a play


def never_empty(play: Play) -> int:
    return 0 if play.left else -ALWAYS


def each_suit_on_top(play: Play) -> int:
    suit = play.cards[0][1]
    return 0 if any(top.endswith(suit) for top in play.tops) else -PREFER


def home_at_once(play: Play) -> int:
    return ALWAYS * (play.is_home and not play.aside)


def shuffle_when_stuck(play: Play) -> int:
    return ALWAYS


def long_runs(play: Play) -> int:
    return 0 if play.is_home else len(play.cards) + len(play.onto)


ADVICE = {
    "Never empty a pile while there is another way": never_empty,
    "Try to keep a card of each suit on top": each_suit_on_top,
    "Always play to a foundation at once": home_at_once,
    "Never shuffle while a play is left": shuffle_when_stuck,
    "Prefer to build long runs": long_runs,
}


def players() -> dict[str, Points]:
    found = {"all seven habits": POINTS}
    for habit in HABITS.values():
        others = {each: points for each, points in POINTS.items() if each != habit.id}
        found[f"without *{habit.name}*"] = others
    return found | {f'adding "{name}"': {**POINTS, name: rule} for name, rule in ADVICE.items()}


def games_of(seed: int) -> list[list[bool]]:
    counts = [MODES[mode] for mode in COLUMNS]
    return [wins(seed, SIGHT, counts, habits) for habits in players().values()]


def margin(values: list[int]) -> float:
    """Of their mean, at 95%."""
    return 1.96 * pstdev(values) / sqrt(len(values))


def table(games: list[list[list[bool]]]) -> str:
    """`games` is by deal, by player and by mode."""
    rows = []
    for player, name in enumerate(players()):
        row = [name]
        for mode in range(len(COLUMNS)):
            won = [int(deal[player][mode]) for deal in games]
            gains = [deal[player][mode] - deal[0][mode] for deal in games]
            change = f"{100 * fmean(gains):+.1f} ± {100 * margin(gains):.1f}"
            share = f"{fmean(won):.1%}"
            row += [share, change] if player else [f"{share} ± {100 * margin(won):.1f}", ""]
        rows.append(row)
    heads = ["player", *(head for mode in COLUMNS for head in (f"{mode} deals won", "change"))]
    terms = (
        f"Seeds 1 to {len(games):,} under `basic` rules, with a sight of {SIGHT}. "
        "Changes are in points, and margins at 95%."
    )
    return f"{markdown(heads, rows)}\n{terms}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000, help="for each player (default 3000)")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to write into")
    asked = parser.parse_args()
    if asked.deals < 1:
        parser.error("--deals must be at least 1")
    check_places(asked.root, PLACES)
    with ProcessPoolExecutor(asked.jobs) as pool:
        text = table(list(pool.map(games_of, range(1, asked.deals + 1), chunksize=10)))
    rewrite(asked.root, PLACES, {"habits": text})
    print(text)


if __name__ == "__main__":
    main()
