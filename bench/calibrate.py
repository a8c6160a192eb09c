"""Fits the curve that turns the adviser's log-odds into a chance, on games that follow it.

Needs the `fit` extra. Run from the project's root: python -m bench.calibrate
"""

import argparse
import json
import random
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from bench.advised import Terms, opening
from crescent_cli.analysis.autoplay import hints_followed
from crescent_cli.game.position import position_from, unseen_count, view_of
from crescent_cli.game.view import View
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.unseen.advising import before_looking
from crescent_cli.solver.unseen.chances import CURVE, facts
from crescent_cli.solver.unseen.looking_ahead import Prospect, look_ahead

FIRST_SEED = 100_000
SHUFFLES = (0, 1, 1, 2, 2, 2, *[3] * 8, 4, 6, 6, 6, 9, 9)
EFFORTS = (300, *[1000] * 9, 3000, None)
HOUSE_RULES = ("pysol", "basic+fill-any", "basic+fill-king", "basic+reverse", "basic+top-to-bottom")
RULES = (*["basic"] * 32, *["transfer"] * 3, *HOUSE_RULES)
RIDGE = 3.0

Sample = tuple[View, Prospect]


def game_samples(seed: int) -> tuple[list[Sample], bool]:
    """A third of the positions advised on, some before their new cards are seen, and the result."""
    rng = random.Random(seed)
    choices = ((1, 1, 2), SHUFFLES, EFFORTS, RULES, (False, False, True))
    terms = Terms(*map(rng.choice, choices))
    position, moves = opening(seed, terms)
    searcher, samples = Searcher(Budget.of(terms.effort)), []

    def note_unlooked(view: View, plan: list) -> None:
        blind = position_from(view)
        for move in plan:
            blind.play(move)
        view = view_of(blind)
        samples.append((view, before_looking(look_ahead(view, searcher))))

    for number, move in enumerate(moves, 1):
        if number == len(moves) and unseen_count(position):
            note_unlooked(view_of(position), [move])
        position.play(move)
    for hint in hints_followed(position, searcher):
        if hint.verdict != "unknown":
            return samples, hint.verdict == "winnable"
        view = view_of(position)
        if rng.random() < 1 / 3:
            samples.append((view, look_ahead(view, searcher)))
        if hint.plan and (hint.plan[-1].is_shuffle or rng.random() < 1 / 30):
            note_unlooked(view, list(hint.plan))
    return samples, position.result == "won"


def fitted_curve(games: list[tuple[list[Sample], bool]]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    rows = [facts(*sample) for samples, _ in games for sample in samples]
    names = sorted({name for row in rows for name in row})
    table = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    won = np.array([won for samples, won in games for _ in samples], float)
    weights = np.zeros(len(names))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (won - chances) - RIDGE * weights
        bend = (table.T * (chances * (1 - chances))) @ table + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(bend, slope)
    return {name: round(weight, 3) for name, weight in zip(names, weights.tolist(), strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().games)
    with ProcessPoolExecutor() as pool:
        curve = fitted_curve(list(pool.map(game_samples, seeds, chunksize=20)))
    CURVE.write_text(json.dumps(curve, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
