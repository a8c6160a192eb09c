"""What a `Searcher` knows already: what its searches found, and what follows from that."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Sequence

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.solution import Solution, solution_for

_MOST_SEARCHES = 2000


class PastSearches:
    """The latest searches. Each gives what searching again would, so no answer depends on them."""

    def __init__(self) -> None:
        self._found: OrderedDict[tuple[str, bool], tuple[int, Solution]] = OrderedDict()

    def recall(self, position: Position, parts: int, shorten: bool) -> Solution | None:
        key = position.key(), shorten
        if key not in self._found:
            return None
        self._found.move_to_end(key)
        parts_then, solution = self._found[key]
        # A search with less to spend only ends sooner.
        is_futile = solution.verdict == "unknown" and parts > parts_then
        return solution if parts == parts_then or is_futile else None

    def keep(self, position: Position, parts: int, shorten: bool, solution: Solution) -> None:
        if solution.limit != "stopped":  # its silence proves nothing
            self._found[position.key(), shorten] = parts, solution
        if len(self._found) > _MOST_SEARCHES:
            self._found.popitem(last=False)


class KnownPositions:
    """The best that is known of the positions of one game. A verdict is never taken back.

    A win is noted for every position on its line. So hints that are followed need no search, and
    stay on one line instead of going round in circles.
    """

    def __init__(self) -> None:
        self._best: dict[str, Solution] = {}

    def about(self, position: Position) -> Solution | None:
        if not position.cards_left:
            return solution_for(position, "winnable")
        return self._best.get(position.key())

    def learn(self, position: Position, solution: Solution) -> None:
        known = self.about(position)
        if solution.moves:
            self._learn_line(position, solution.moves)
        elif not known or known.verdict == "unknown" or (solution.reason and not known.reason):
            self._best[position.key()] = solution

    def forget_lines(self) -> None:
        """Makes way for a line that no other is to cross."""
        self._best = {key: known for key, known in self._best.items() if not known.moves}

    def _learn_line(self, start: Position, line: Sequence[Move]) -> None:
        position = start.copy()
        for played, move in enumerate(line):
            known = self.about(position)
            # With the shorter line kept, each hint leaves fewer moves to win than the last.
            if not (known and 0 < len(known.moves) <= len(line) - played):
                self._best[position.key()] = solution_for(position, "winnable", line[played:])
            position.play(move)
