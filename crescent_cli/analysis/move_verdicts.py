"""`judge_moves`: the verdict on every legal move."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from crescent_cli.analysis.best_try import best_try, ranked_plays
from crescent_cli.analysis.mending import Line, after, mended, way_back
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, unseen_count, view_of
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.hints import steady_hint, steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Solution, Verdict
from crescent_cli.solver.unseen.advising import chance_with

_ORDER = ("winnable", "unknown", "unwinnable")
# Each move gets a small part of the budget first, since its line may serve a harder one.
_PARTS = (64, 1)


class MoveVerdict(NamedTuple):
    """A legal move, and the verdict on the position after it."""

    move: Move
    verdict: Verdict
    line: tuple[Move, ...] = ()
    """A replayed win that starts with the move; else empty."""

    @property
    def chance(self) -> float | None:
        """Under a sight, the chance of winning after the move; else None."""
        return getattr(self, "_chance", None)

    def to_json(self) -> dict[str, object]:
        chance = {} if self.chance is None else {"chance": self.chance}
        return {"move": str(self.move), "verdict": self.verdict, **chance}

    def __repr__(self) -> str:
        return f"<MoveVerdict: {self.move}, {self.verdict}>"


class _WithChance(MoveVerdict):
    """The chance is no field, since programs unpack a `MoveVerdict` into three."""

    _chance: float


def _with_chance(judged: MoveVerdict, chance: float) -> MoveVerdict:
    option = _WithChance(*judged)
    option._chance = chance
    return option


def judge_moves(
    position: Position,
    *,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> tuple[MoveVerdict, ...]:
    """The verdict on every legal move, best first. The limits are `solve`'s, for each move."""
    searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
    find = steady_solution if position.sight == "all" else steady_hint
    return verdicts_given(position, find(position, searcher), searcher)


def verdicts_given(
    position: Position, hint: Solution, searcher: Searcher
) -> tuple[MoveVerdict, ...]:
    """`judge_moves`, for a caller that has the position's hint already."""
    if position.sight != "all":
        return _by_chance(position, hint, searcher)
    moves = _Moves(position)
    moves.learn(hint.verdict, hint.moves)
    for parts in _PARTS:
        for move in moves.open:
            # A move that can be taken back asks again what the hint asked in vain.
            if move in moves.open and (parts > 1 or move not in moves.reversible):
                moves.search(move, searcher, parts)
    return moves.ranked(hint.moves[0] if hint.moves else best_try(position))


def _by_chance(position: Position, hint: Solution, searcher: Searcher) -> tuple[MoveVerdict, ...]:
    """The plan's first move leads, and each within the noise of it is given the same chance."""
    view, options = view_of(position), []
    if unseen_count(position):
        for move in position.legal_moves():
            chance = chance_with(view, move, hint, searcher)
            verdict: Verdict = "unknown" if chance else "unwinnable"
            options.append(_with_chance(MoveVerdict(move, verdict), chance))
    else:
        for judged in verdicts_given(position.copy(sight="all"), hint, searcher):
            chance = float(judged.verdict == "winnable")
            if judged.verdict == "unknown":
                chance = chance_with(view, judged.move, hint, searcher)
            options.append(_with_chance(judged, chance))
    return tuple(sorted(options, key=lambda o: (-(o.chance or 0), (o.move,) != hint.plan[:1])))


class _Moves:
    """The legal moves of one position. What is found for one is tried on the others."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._ends = {move: after(position, [move]) for move in position.legal_moves()}
        self._found: dict[Move, MoveVerdict] = {}
        self.reversible = set(filter(position.is_reversible, self._ends))

    @property
    def open(self) -> list[Move]:
        return [move for move in self._ends if move not in self._found]

    def search(self, move: Move, searcher: Searcher, parts: int) -> None:
        solution = searcher.known.about(self._ends[move])
        if solution is None or solution.verdict == "unknown":
            solution = searcher.search(self._ends[move], parts, shorten=False)
        if solution.verdict == "winnable":
            self.learn("winnable", (move, *solution.moves))
        elif solution.verdict == "unwinnable" and move in self.reversible:
            self.learn("unwinnable", ())
        elif solution.verdict == "unwinnable":
            self._found[move] = MoveVerdict(move, "unwinnable")

    def learn(self, verdict: Verdict, line: Line) -> None:
        """Takes in a verdict on the position itself."""
        for move in self.open:
            if verdict == "unwinnable":
                self._found[move] = MoveVerdict(move, verdict)
            elif verdict == "winnable":
                rest = mended(line, move, self._ends[move])
                if rest is None and move in self.reversible:
                    rest = (*way_back([move]), *line)
                if rest is not None:
                    self._found[move] = MoveVerdict(move, verdict, (move, *rest))

    def ranked(self, first: Move | None) -> tuple[MoveVerdict, ...]:
        plays = (move for move, _ in ranked_plays(self._position))
        moves = dict.fromkeys([*filter(None, [first]), *plays, *self._ends])
        every = (self._found.get(move) or MoveVerdict(move, "unknown") for move in moves)
        return tuple(sorted(every, key=lambda each: _ORDER.index(each.verdict)))
