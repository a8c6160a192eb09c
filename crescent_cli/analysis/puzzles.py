"""`puzzle`: a winnable position in which the natural move is proved to lose.

The natural move is a card to a foundation, or a shuffle if no card can go. A deal is played that
way for as long as it stays winnable. A win from there has little to spare, so puzzles are looked
for along it. Only states are counted, so a seed gives the same puzzle on every machine.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.analysis.lines import Line, after
from crescent_cli.analysis.steps import LineStep, builds, line_steps
from crescent_cli.formats.game import Game, deal
from crescent_cli.game.dealing import parse_seed, random_seed, splitmix64
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.evidence.reasons import explain
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher

if TYPE_CHECKING:
    from threading import Event

    from crescent_cli.game.position import Position
    from crescent_cli.solver.solution import Reason, Verdict

_LONGEST = 6  # moves of a solution
_MOST_BETWEEN_PILES = 3
_GLANCE = 16  # the parts of a quick search, one of which proves most traps
_FEWEST_CARDS = 20  # with fewer, there is little to see through
_MOST_SHUFFLES = 1  # with more, few losses can be proved
_DEALS_TRIED = 300
_QUICK = Budget.of(effort=4000)


class Judgement(NamedTuple):
    """How a try at a puzzle stands. It has failed if the verdict is `unwinnable`."""

    verdict: Verdict
    solved: bool = False
    reason: Reason | None = None
    """Why the try failed."""
    next_move: Move | None = None
    """A move that keeps the win, while the puzzle is open."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Puzzle:
    """The last position of `game` can be won, but not with `natural_move`."""

    seed: str
    game: Game
    natural_move: Move
    solution: tuple[Move, ...]
    """A few moves that do the task and leave the game winnable."""
    winning_line: tuple[Move, ...]
    """The solution, and the rest of a win."""

    @property
    def position(self) -> Position:
        return self.game.position()

    @property
    def task(self) -> str:
        """To do what the natural move does, but safely."""
        return _task(self.natural_move)

    @property
    def steps(self) -> tuple[LineStep, ...]:
        """The solution, in steps with their purpose."""
        return line_steps(self.position, self.solution)

    def judge(
        self,
        moves: Iterable[Move | str],
        *,
        effort: int | None = None,
        time_limit: float | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Callable[[int], object] | None = None,
        stop: Event | None = None,
    ) -> Judgement:
        """Judges all the moves made so far. Raises a `MoveError` at a faulty one."""
        position = self.position
        played = tuple(map(position.play, moves))
        is_done = not position.cards_left or any(_does(move, self.natural_move) for move in played)
        if played == self.winning_line[: len(played)]:
            rest = self.winning_line[len(played) :]
        else:
            budget = Budget.of(effort, time_limit, memory)
            found = steady_solution(position, Searcher(budget, progress, stop).search)
            if found.verdict == "unwinnable" or played[:1] == (self.natural_move,):
                return Judgement("unwinnable", reason=explain(position, budget, stop))
            if found.verdict == "unknown":
                return Judgement("unknown")
            rest = found.moves
        return Judgement("winnable", is_done, next_move=None if is_done else rest[0])

    def __repr__(self) -> str:
        return f"<Puzzle {self.seed}: {self.task}>"


def puzzle(seed: int | str | None = None, *, rules: str | None = None) -> Puzzle:
    """The puzzle of a seed, which stays the same within a release. With no seed one is picked."""
    seed = parse_seed(random_seed() if seed is None else seed)
    setter = _Setter()
    others = (str(number % 10**9) for number in splitmix64(int(seed)))
    for deal_seed in islice(chain([seed], others), _DEALS_TRIED):
        game = deal(deal_seed, rules=rules)
        for played, trap, solution, rest in setter.traps(game.start):
            return Puzzle(
                seed=seed,
                game=game.replace(moves=played, title=f"Puzzle {seed}", notes=_task(trap)),
                natural_move=trap,
                solution=solution,
                winning_line=(*solution, *rest),
            )
    raise ValueError(f"no puzzle was found in {_DEALS_TRIED} deals under these rules")


def natural_play(start: Position) -> list[Move]:
    """The natural move, again and again, until there is none."""
    position, moves = start.copy(), []
    while natural := _natural_moves(position):
        moves.append(position.play(natural[0]))
    return moves


def _natural_moves(position: Position) -> list[Move]:
    legal = position.legal_moves()
    return list(filter(builds, legal)) or [SHUFFLE] * (SHUFFLE in legal)


class _Setter:
    """Looks for puzzles with quick searches, and remembers their verdicts."""

    def __init__(self) -> None:
        self._searcher = Searcher(_QUICK)
        self._verdicts: dict[tuple[str, int], str] = {}

    def traps(self, start: Position) -> Iterator[tuple[Line, Move, Line, Line]]:
        """The moves to each puzzle, its natural move, a solution and the rest of a win."""
        moves = natural_play(start)

        def is_past_winning(at: int) -> bool:
            return not self._searcher.search(after(start, moves[:at]), shorten=False).moves

        played = moves[: bisect_left(range(1, len(moves) + 1), True, key=is_past_winning)]
        position = after(start, played)
        line = self._searcher.search(position).moves
        for at, move in enumerate(line):
            if self._is_trap(position, move):
                trap = _natural_moves(position)[0]
                solution = self._solution(position, trap, line[at:])
                if solution and self._is_clear(position, solution):
                    rest = self._searcher.search(after(position, solution)).moves
                    yield tuple(played), trap, solution, rest
            played.append(position.play(move))

    def _is_trap(self, position: Position, safe: Move) -> bool:
        if position.shuffles_left > _MOST_SHUFFLES or position.cards_left < _FEWEST_CARDS:
            return False
        natural = _natural_moves(position)
        losing = (
            move != safe and self._verdict(position, move, _GLANCE) == "unwinnable"
            for move in natural
        )
        return bool(natural) and all(losing)

    def _solution(self, start: Position, trap: Move, line: Line) -> Line:
        """The fewest moves of the line that make the task safe, and the move that does it."""
        position = start.copy()
        for made, move in enumerate(line[: _LONGEST - 1], 1):
            if made - sum(map(builds, line[:made])) > _MOST_BETWEEN_PILES or move.is_shuffle:
                break
            position.play(move)
            for last in position.legal_moves():
                if _does(last, trap) and self._verdict(position, last) == "winnable":
                    return (*line[:made], last)
        return ()

    def _is_clear(self, position: Position, solution: Line) -> bool:
        """Is every move that a player might try on the way quickly judged?"""
        on_the_way = (after(position, solution[:made]) for made in range(len(solution)))
        return all(
            self._verdict(each, move) != "unknown"
            for each in on_the_way
            for move in each.legal_moves()
        )

    def _verdict(self, position: Position, move: Move, parts: int = 1) -> str:
        end = after(position, [move])
        key = end.key(), parts
        if key not in self._verdicts:
            self._verdicts[key] = self._searcher.search(end, parts, shorten=False).verdict
        return self._verdicts[key]


def _does(move: Move, natural: Move) -> bool:
    """Does it do what the natural move does, with either copy of the card?"""
    return (move.card, move.target) == (natural.card, natural.target)


def _task(natural: Move) -> str:
    if natural.is_shuffle:
        return "Shuffle without losing the game."
    return f"Get the {natural.card} onto the {natural.target} foundation without losing the game."
