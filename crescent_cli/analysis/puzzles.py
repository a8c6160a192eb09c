"""`puzzle`: a winnable position in which a tempting move is proved to lose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from threading import Event
from typing import NamedTuple

from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.lessons import Lesson, lesson_of
from crescent_cli.analysis.mending import Line
from crescent_cli.analysis.own_games import Games, games_to_learn_from
from crescent_cli.analysis.post_mortem import concluded
from crescent_cli.analysis.puzzle_setter import Setting, settings, short_solution
from crescent_cli.analysis.puzzle_tasks import Task, has_done, is_past
from crescent_cli.analysis.steps import LineStep, line_steps
from crescent_cli.analysis.traps import OTHER, TRAPS, WRONG_WAY_HOME
from crescent_cli.errors import quote
from crescent_cli.formats.game import Game, deal
from crescent_cli.game.dealing import parse_seed, random_seed, splitmix64
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Reason, Verdict
from crescent_cli.words import listing

THEME_KEY = "x-theme"
_DEALS_TRIED = 300
_DEALS_FOR_A_DRAWN_THEME = 10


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
        return _task(self).text

    @property
    def theme(self) -> str:
        """The id of the trap that the natural move falls into."""
        return str(self.game.own_keys.get(THEME_KEY, OTHER))

    @cached_property
    def lesson(self) -> Lesson:
        """What a post-mortem says of the natural move."""
        searcher = Searcher(Budget.of())
        win = steady_solution(self.position, searcher).moves or self.winning_line
        return lesson_of(self.position, self.natural_move, win, searcher)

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
    is_solved = not position.cards_left or is_done(puzzle, played)
    if played == puzzle.winning_line[: len(played)]:
        rest = puzzle.winning_line[len(played) :]
    else:
        found = steady_solution(position, searcher)
        if found.verdict == "unwinnable" or played[:1] == (trap,):
            return Judgement("unwinnable", reason=why_lost(position, searcher))
        if found.verdict == "unknown":
            return Judgement("unknown")
        rest = found.moves
    return Judgement("winnable", is_solved, next_move=None if is_solved else rest[0])


def is_done(puzzle: Puzzle, moves: Sequence[Move]) -> bool:
    """Have these moves done the task, safely or not?"""
    return _task(puzzle).is_done(moves)


def _task(puzzle: Puzzle) -> Task:
    return Task.done_by(puzzle.position, puzzle.natural_move, puzzle.solution)


def puzzle(
    seed: int | str | None = None,
    *,
    rules: str | None = None,
    theme: str | None = None,
    games: Games | None = None,
    stop: Event | None = None,
) -> Puzzle:
    """The puzzle of a seed, which stays the same within a release. With no seed one is picked.

    `theme` is the id of a trap. With `games`, which may be files and folders, it is a position in
    which one of them was lost. Raises `ValueError` if there is none, or if `stop` is set first.
    """
    seed = parse_seed(random_seed() if seed is None else seed)
    theme = None if theme is None else trap_called(theme)
    if games is None:
        found = next(_dealt_puzzles(seed, rules, theme, stop), None)
        failure = say("no puzzle was found in {deals} deals under these rules", deals=_DEALS_TRIED)
    elif rules is None:
        found = next(own_puzzles(games, seed, theme=theme, stop=stop), None)
        failure = _no_mistake(theme)
    else:
        raise ValueError(say("a puzzle from a game keeps that game's rules"))
    if found:
        return found
    raise ValueError(
        say("stopped before a puzzle was found") if stop and stop.is_set() else failure
    )


def _dealt_puzzles(
    seed: str, rules: str | None, theme: str | None, stop: Event | None
) -> Iterator[Puzzle]:
    chance = Random(int(seed))
    drawn = sorted(TRAPS)[int(chance.random() * len(TRAPS))]
    others = (str(number % 10**9) for number in splitmix64(int(seed)))
    for tried, deal_seed in enumerate((seed, *islice(others, _DEALS_TRIED - 1))):
        if stop and stop.is_set():
            return
        game = deal(deal_seed, rules=rules)
        # A trap may be rare, above all under house rules. Any other will then do.
        wanted = theme or (drawn if tried < _DEALS_FOR_A_DRAWN_THEME else None)
        for setting in settings(game.start, wanted, chance):
            # Which copy, or which foundation, is often the whole of that one trap.
            if len(setting.solution) > 1 or theme == WRONG_WAY_HOME:
                yield _set(seed, game, setting)


def own_puzzles(
    games: Games,
    seed: int | str | None = None,
    *,
    theme: str | None = None,
    stop: Event | None = None,
) -> Iterator[Puzzle]:
    """One for each losing move that is named in the games, in an order that goes by the seed."""
    seed = parse_seed(random_seed() if seed is None else seed)
    chance, posed = Random(int(seed)), set()
    for game in sorted(games_to_learn_from(games), key=lambda _: chance.random()):
        if stop and stop.is_set():
            return
        searcher = Searcher(Budget.of(), stop=stop)
        found = concluded(Bisection(game.start, game.moves, searcher))
        lesson, at, move = found.lesson, found.last_winnable, found.losing_move
        if not (lesson and move and theme in (None, lesson.trap)):
            continue
        position, win = game.position(at), lesson.winning_line
        if position.key() not in posed:
            posed.add(position.key())
            solution = short_solution(position, move, win, searcher) or _split(position, move, win)
            yield _set(seed, game, Setting(game.moves[:at], move, *solution, lesson.trap))


def _split(position: Position, mistake: Move, win: Line) -> tuple[Line, Line]:
    """However long it takes this win to get past the mistake."""
    tests = has_done, is_past
    ends = (n for n in range(1, len(win)) if any(t(position, mistake, win[:n]) for t in tests))
    end = next(ends, len(win))
    return win[:end], win[end:]


def _set(seed: str, game: Game, setting: Setting) -> Puzzle:
    played, natural, solution, rest, theme = setting
    game, title = game.replace(moves=played), say("Puzzle {seed}", seed=seed)
    task = Task.done_by(game.position(), natural, solution).text
    return Puzzle(
        seed=seed,
        game=game.replace(title=title, notes=task, own_keys={THEME_KEY: theme}),
        natural_move=natural,
        solution=solution,
        winning_line=(*solution, *rest),
    )


def trap_called(theme: str) -> str:
    """The id, as it may be typed. Raises `ValueError` if no trap has it."""
    if (trap := "-".join(theme.lower().replace("_", " ").split())) not in TRAPS:
        themes = listing(f"`{each}`" for each in TRAPS)
        message = say("{theme} is no theme: choose {themes}", theme=quote(theme), themes=themes)
        raise ValueError(message)
    return trap


def _no_mistake(theme: str | None) -> str:
    if theme:
        return say("none of these games was found to be lost by the trap `{theme}`", theme=theme)
    return say(
        "no losing move was found in these games; one with hidden cards counts once it is lost "
        "and every card is known"
    )
