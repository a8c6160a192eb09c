"""`check_engine`: run the tests on a program, and explain the first that it fails."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from crescent_cli.errors import BadDealError, Problem
from crescent_cli.formats.game import Game
from crescent_cli.game.rules import Rules, all_rules
from crescent_cli.programs.checking.adapter import SHAPES, Adapter
from crescent_cli.programs.checking.comparison import differences
from crescent_cli.programs.checking.plan import tests
from crescent_cli.programs.checking.program import Program, ProgramError
from crescent_cli.programs.checking.shrinking import Failure, failure_of, shrink
from crescent_cli.programs.checking.trials import Trial
from crescent_cli.programs.conformance import DEFAULT_GAMES, DEFAULT_TIMEOUT
from crescent_cli.sentences import say
from crescent_cli.validation import Report
from crescent_cli.words import counted


@dataclass(frozen=True)
class EngineCheck:
    """How a program's engine compares with ours."""

    rules: str
    seed: int
    requests: int
    reports: tuple[Report, ...] = field(repr=False)
    """One for each case, game and position that was tried; only the last can be invalid."""
    differences: tuple[str, ...] = ()
    """What the program gets wrong in `game`, a phrase each."""
    game: Game | None = None
    """The smallest game found that shows it, with the truth in `expect`."""
    agrees_with: str | None = None
    """Other rules under which the program passes."""
    _account: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @property
    def agrees(self) -> bool:
        return not self.differences

    def to_json(self) -> dict[str, object]:
        """What `crescent check-engine --format json` prints."""
        return {
            "agrees": self.agrees,
            "rules": self.rules,
            "seed": self.seed,
            "requests": self.requests,
            "differences": list(self.differences),
            "game": self.game.to_json() if self.game else None,
            "agrees_with": self.agrees_with,
            "games": [report.to_json() for report in self.reports],
        }


def account_of(check: EngineCheck) -> tuple[str, ...]:
    """The sentences of a disagreement's message, one by one."""
    return check._account


def check_engine(
    command: str | Sequence[str | os.PathLike[str]],
    *,
    rules: str | Rules = "basic",
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    progress: Callable[[int], object] | None = None,
) -> EngineCheck:
    """Start a program that answers `apply`, compare it with our engine, and end it.

    `timeout` is the seconds that one reply may take, and `progress` is told the number of
    requests so far. Raises `ProgramError` if it cannot be started, dies, hangs or talks nonsense.
    """
    words = shlex.split(command) if isinstance(command, str) else [os.fspath(w) for w in command]
    if not words or games < 0 or not timeout > 0:
        raise ValueError(say("a check needs a command, 0 or more games and a timeout above 0"))
    options, passed = Rules.of(rules), []
    with Program(words, timeout) as program:
        adapter = Adapter(program, options.name, progress)
        for name, number, trials in tests(options, games, seed):
            if failure := next(filter(None, (failure_of(adapter, t) for t in trials)), None):
                break
            passed.append(Report(name, number))
        else:
            return EngineCheck(options.name, seed, adapter.requests, tuple(passed))
        other = None
        with suppress(ProgramError):  # the disagreement stands, whatever the program does next
            for smaller in shrink(adapter, failure):
                failure = smaller
            other = _rules_played(adapter, failure, games, seed)
    found = tuple(difference.text for difference in failure.differences)
    account = _in_words(failure, other)
    message = "; ".join(account)
    report = Report(name, number, [Problem("disagreement", message, name)])
    game = _as_game(failure.trial, message)
    return EngineCheck(
        options.name, seed, adapter.requests, (*passed, report), found, game, other, account
    )


def _rules_played(adapter: Adapter, failure: Failure, games: int, seed: int) -> str | None:
    """Other rules under which the program passes a whole check, though told the same rules."""
    start, moves = failure.trial
    told = start.rule_options
    for rules in all_rules():
        with suppress(BadDealError):  # these rules have no such position, which excuses it
            if differences(Trial(start.copy(rules=rules), moves), failure.reply):
                continue
        trials = (trial for test in tests(rules, games, seed) for trial in test.trials)
        askable = (t for t in trials if told.free_base or _has_its_bases(t))
        if rules != told and not any(failure_of(adapter, trial) for trial in askable):
            return rules.name
    return None


def _has_its_bases(trial: Trial) -> bool:
    return all([*trial.start.up.values(), *trial.start.down.values()])


def _in_words(failure: Failure, other: str | None) -> tuple[str, ...]:
    trial, _, found = failure
    sentences = [difference.text for difference in found]
    played = [f"`{move}`" for move in trial.moves[: trial.outcome().played]]
    if played and found[0].kind != "refused":
        moves = ", ".join(played) if len(played) < 5 else counted(len(played), "move")
        sentences[0] = say("after {moves}, {sentence}", moves=moves, sentence=sentences[0])
    if other:
        sentences.append(say("it agrees with the rules `{rules}`", rules=other))
    return tuple(sentences)


def _as_game(trial: Trial, message: str) -> Game:
    position, played, illegal = trial.outcome()
    state = position.to_json()
    truth = {"illegal_move": played + 1} if illegal else {}
    notes = say("The program gets this game wrong: {message}.", message=message)
    game = Game(trial.start, trial.moves, title=say("Found by check-engine"), notes=notes)
    return game.replace(expect=truth | {key: state[key] for key in SHAPES})
