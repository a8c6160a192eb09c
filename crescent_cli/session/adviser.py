"""The solver at a player's side: it searches in the background and remembers what it found."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.solve import solve


class Advice(NamedTuple):
    verdict: str
    line: tuple[Move, ...] = ()

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None


class Adviser:
    """Searches one position at a time; asking about another one calls the search off.

    A win is remembered for every position on its line. So hints that are followed come at once,
    and stay on one line instead of going round in circles.
    """

    def __init__(self, budget: Budget, on_answer: Callable[[], None]) -> None:
        self._budget, self._on_answer = budget, on_answer
        self._known: dict[str, Advice] = {}
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._asked: tuple[str, Future[None]] | None = None
        self._stop = threading.Event()

    def ask(self, position: Position, *, wait: bool = False) -> Advice | None:
        """What is known of the position, or None while it is being searched."""
        key = position.key()
        if key in self._known:
            return self._known[key]
        if self._asked is None or self._asked[0] != key:
            self.call_off()
            self._stop = threading.Event()
            search = self._worker.submit(self._find_out, position.copy(), self._stop)
            search.add_done_callback(lambda _: self._on_answer())
            self._asked = (key, search)
        if wait or self._asked[1].done():
            self._asked[1].result()  # raises what the search raised
        return self._known.get(key)

    def moved(self, before: Position, after: Position) -> None:
        """No move leads out of a lost position, and that needs no search."""
        advice = self._known.get(before.key())
        if advice and advice.verdict == "unwinnable":
            self._known[after.key()] = advice

    def learn_line(self, start: Position, line: Sequence[Move]) -> None:
        position = start.copy()
        for played, move in enumerate(line):
            key, advice = position.key(), Advice("winnable", tuple(line[played:]))
            known = self._known.get(key)
            # With the shorter line kept, each hint leaves fewer moves to win than the last.
            if known is None or not known.move or len(advice.line) < len(known.line):
                self._known[key] = advice
            position.play(move)

    def call_off(self) -> None:
        self._stop.set()
        self._asked = None

    def close(self) -> None:
        self._on_answer = lambda: None
        self.call_off()
        self._worker.shutdown(cancel_futures=True)

    def _find_out(self, position: Position, stop: threading.Event) -> None:
        if stop.is_set():
            return
        try:
            solution = solve(position, stop=stop, **self._budget.keywords)
        except MemoryError:
            self._known[position.key()] = Advice("unknown")
            return
        if solution.verdict == "winnable":
            self.learn_line(position, solution.moves)
        elif solution.limit != "stopped":
            self._known[position.key()] = Advice(solution.verdict)
