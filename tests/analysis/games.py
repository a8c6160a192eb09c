"""Games with known outcomes, and a way to watch or hamper the solver."""

from crescent_cli import Solution, deal, load
from crescent_cli.solver import searcher
from crescent_cli.solver.searcher import search_once
from tests.helpers import ROOT, records

WON = load(ROOT / "deals" / "won.yaml")
BLUNDERS = [
    (deal(record["seed"]).replace(moves=record["moves"]), record["blunder"])
    for record in records("blunders.jsonl")
]


def wins(position, moves):
    position = position.copy()
    for move in moves:
        position.play(move)
    return position.result == "won"


def watch_solver(monkeypatch, blind_to=lambda position: False, limit="effort"):
    """The list of positions searched from now on. Those that it is blind to come out unknown."""
    searched = []

    def watched(position, *how):
        searched.append(position.copy())
        if blind_to(position):
            terms = {"rules": position.rules, "shuffles": position.shuffles_left}
            return Solution(verdict="unknown", limit=limit, **terms)
        return search_once(position, *how)

    monkeypatch.setattr(searcher, "search_once", watched)
    return searched
