"""From what the search found to the share of such games that following the advice wins.

The network knows a weaker player than the search, and a search overrates what it picks. A logistic
curve, fitted by `bench/calibrate.py` to games that followed the advice, corrects for both.
"""

from __future__ import annotations

import json
from functools import cache
from math import exp, log2
from pathlib import Path

from crescent_cli.game.view import UNSEEN, View
from crescent_cli.solver.unseen.looking_ahead import Prospect
from crescent_cli.solver.wins.evaluation import UNIT

CURVE = Path(__file__).with_name("curve.json")
_MOST_ODDS = 8
_NEAR_CERTAIN = 0.999  # only a proof says more
# Two moves' chances differ by so much, in log-odds and at the least, before one is called better.
_NOISE, _LEAST_NOISE = 0.2, 0.01


def facts(view: View, prospect: Prospect) -> dict[str, float]:
    """What the curve weighs."""
    unseen = sum(pile.count(UNSEEN) for pile in view.tableau)
    odds = max(-_MOST_ODDS, min(prospect.odds / UNIT, _MOST_ODDS))
    width = log2(prospect.width)
    if not unseen:  # and the solver has given up
        return {"all seen": 1, "all seen, odds": odds, "all seen, width": width}
    rules = view.rules
    return {
        f"sight-{view.sight}-shuffles-{min(view.shuffles_left, 4)}": 1,
        "spare shuffles": max(min(view.shuffles_left, 9) - 4, 0),
        "odds": odds,
        "width with shuffles": width * min(view.shuffles_left, 3) / 3,
        "few unseen": 2 / unseen,
        "tops unseen": sum(pile[-1:] == (UNSEEN,) for pile in view.tableau) / 8,
        "ways off a foundation": rules.to_twin + rules.to_pile,
        "other shuffles": rules.top_to_bottom or rules.reverse,
        "any card fills": rules.fill_any,
    }


def chance_of(view: View, prospect: Prospect) -> float:
    odds = sum(_curve().get(name, 0) * value for name, value in facts(view, prospect).items())
    return _stated(1 / (1 + exp(-odds)))


def scaled(chance: float, was: float, becomes: float) -> float:
    """The chance, with its odds changed as those of another were."""
    odds = chance / (1 - chance) * (1 - was) / was * becomes / (1 - becomes)
    return _stated(odds / (1 + odds))


def _stated(chance: float) -> float:
    return round(max(1 - _NEAR_CERTAIN, min(chance, _NEAR_CERTAIN)), 3)


def is_better(chance: float, other: float) -> bool:
    """By more than the noise of the estimates."""
    middle = (chance + other) / 2
    return chance - other > max(_NOISE * middle * (1 - middle), _LEAST_NOISE)


@cache
def _curve() -> dict[str, float]:
    weights: dict[str, float] = json.loads(CURVE.read_bytes())
    return weights
