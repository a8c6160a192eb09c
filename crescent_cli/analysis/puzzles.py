"""`puzzle`: a winnable position in which the natural move is proved to lose.

The natural move is a card to a foundation, or a shuffle if no card can go. A deal is played that
way until its last shuffle is due. A win from there has little to spare, so puzzles are looked
for along it. Only states are counted, so a seed gives the same puzzle on every machine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile
from threading import Event
from typing import NamedTuple

from crescent_cli.analysis.mending import Line, after
from crescent_cli.analysis.steps import LineStep, line_steps
from crescent_cli.errors import MoveError
from crescent_cli.formats.game import Game, deal
from crescent_cli.game.dealing import parse_seed, random_seed, splitmix64
from crescent_cli.game.moves import SHUFFLE, Move, is_to_foundation
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Reason, Verdict
from crescent_cli.words import place_name, say

_LONGEST = 5  # moves of a solution
_GLANCE = 32  # the parts of a quick search, one of which proves most traps
_FEWEST_CARDS = 20  # with fewer, there is little to see through
_DEALS_TRIED = 300
_QUICK = Budget.of(effort=8000)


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
        searcher = Searcher(Budget.of(effort, time_limit, memory), progress, stop)
        return judge_try(self, moves, searcher)

    def __repr__(self) -> str:
        return f"<Puzzle {self.seed}: {self.task}>"


def judge_try(puzzle: Puzzle, moves: Iterable[Move | str], searcher: Searcher) -> Judgement:
    position, trap = puzzle.position, puzzle.natural_move
    played = tuple(map(position.play, moves))
    is_done = not position.cards_left or any(does_the_same(move, trap) for move in played)
    if played == puzzle.winning_line[: len(played)]:
        rest = puzzle.winning_line[len(played) :]
    else:
        found = steady_solution(position, searcher)
        if found.verdict == "unwinnable" or played[:1] == (trap,):
            return Judgement("unwinnable", reason=why_lost(position, searcher))
        if found.verdict == "unknown":
            return Judgement("unknown")
        rest = found.moves
    return Judgement("winnable", is_done, next_move=None if is_done else rest[0])


def puzzle(
    seed: int | str | None = None, *, rules: str | None = None, stop: Event | None = None
) -> Puzzle:
    """The puzzle of a seed, which stays the same within a release. With no seed one is picked.

    Raises `ValueError` if `stop` is set before one is found.
    """
    seed = parse_seed(random_seed() if seed is None else seed)
    setter = _Setter()
    others = (str(number % 10**9) for number in splitmix64(int(seed)))
    for deal_seed in (seed, *islice(others, _DEALS_TRIED - 1)):
        if stop and stop.is_set():
            raise ValueError(say("stopped before a puzzle was found"))
        game = deal(deal_seed, rules=rules)
        for played, trap, solution, rest in setter.traps(game.start):
            title = say("Puzzle {seed}", seed=seed)
            return Puzzle(
                seed=seed,
                game=game.replace(moves=played, title=title, notes=_task(trap)),
                natural_move=trap,
                solution=solution,
                winning_line=(*solution, *rest),
            )
    raise ValueError(
        say("no puzzle was found in {deals} deals under these rules", deals=_DEALS_TRIED)
    )


def natural_play(start: Position) -> list[Move]:
    """The natural move, again and again, until there is none."""
    position, moves = start.copy(), []
    while natural := _natural_moves(position):
        moves.append(position.play(natural[0]))
    return moves


def _natural_moves(position: Position) -> list[Move]:
    legal = position.legal_moves()
    return list(filter(is_to_foundation, legal)) or [SHUFFLE] * (SHUFFLE in legal)


class _Setter:
    """Looks for puzzles with quick searches."""

    def __init__(self) -> None:
        self._searcher = Searcher(_QUICK)

    def traps(self, start: Position) -> Iterator[tuple[Line, Move, Line, Line]]:
        """The moves to each puzzle, its natural move, a solution and the rest of a win."""
        moves = natural_play(start)
        played = moves[: max((at for at, move in enumerate(moves) if move.is_shuffle), default=0)]
        line = self._searcher.search(after(start, played)).moves
        for lead, rest in _candidates(after(start, played), line):
            position = after(start, (*played, *lead))
            natural = _natural_moves(position)
            if position.cards_left >= _FEWEST_CARDS and self._all_lose(position, natural):
                solution = self._solution(position, natural[0], rest)
                if solution and self._is_clear(position, solution):
                    win = self._searcher.search(after(position, solution)).moves
                    yield (*played, *lead), natural[0], solution, win

    def _all_lose(self, position: Position, moves: list[Move]) -> bool:
        return all(self._verdict(position, move, _GLANCE) == "unwinnable" for move in moves)

    def _solution(self, start: Position, trap: Move, line: Line) -> Line:
        """The first moves of the line that are still legal, until the task is safe; then that."""
        position = start.copy()
        made: list[Move] = []
        for move in takewhile(lambda move: move != SHUFFLE and not does_the_same(move, trap), line):
            if len(made) + 1 == _LONGEST:
                break
            if move in position.legal_moves():
                made.append(position.play(move))
                for last in position.legal_moves():
                    if does_the_same(last, trap) and self._verdict(position, last) == "winnable":
                        return self._trimmed(start, (*made, last))
        return ()

    def _trimmed(self, start: Position, solution: Line) -> Line:
        """The solution without the moves that it can do without."""
        for index in reversed(range(len(solution) - 2)):
            *moves, last = *solution[:index], *solution[index + 1 :]
            with suppress(MoveError):
                if self._verdict(after(start, moves), last) == "winnable":
                    solution = (*moves, last)
        return solution

    def _is_clear(self, position: Position, solution: Line) -> bool:
        """Is every move that a player might try on the way quickly judged?"""
        on_the_way = (after(position, solution[:made]) for made in range(len(solution)))
        return all(
            self._verdict(each, move) != "unknown"
            for each in on_the_way
            for move in each.legal_moves()
        )

    def _verdict(self, position: Position, move: Move, parts: int = 1) -> str:
        return self._searcher.search(after(position, [move]), parts, shorten=False).verdict


def _candidates(start: Position, line: Line) -> Iterator[tuple[Line, Line]]:
    """Moves to a position where a win departs from natural play, each with the rest of that win.

    It either declines a card for good, or has more to do before its shuffle once all have gone up.
    """
    position = start.copy()
    for at, move in enumerate(line):
        rest, natural = line[at:], _natural_moves(position)
        if natural and SHUFFLE not in natural and not any(each in rest for each in natural):
            yield line[:at], rest
        if SHUFFLE in rest[1:] and not is_to_foundation(move):
            yield (*line[:at], *takewhile(is_to_foundation, natural_play(position))), rest
        position.play(move)


def does_the_same(move: Move, natural: Move) -> bool:
    """Does it do what the natural move does, with either copy of the card?"""
    return (move.card, move.target) == (natural.card, natural.target)


def _task(natural: Move) -> str:
    if natural.is_shuffle:
        return say("Shuffle without losing the game.")
    return say(
        "Get the {card} onto {foundation} without losing the game.",
        card=natural.card,
        foundation=place_name(natural.target),
    )
