"""`stats`: a player's record, from a folder of game files."""

from __future__ import annotations

import errno
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from crescent_cli.analysis import GRADES
from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.grades import grade_of
from crescent_cli.analysis.outcome import outcome
from crescent_cli.analysis.post_mortem import concluded
from crescent_cli.analysis.puzzles import THEME_KEY
from crescent_cli.analysis.traps import OTHER, TRAPS
from crescent_cli.errors import CrescentError, Problem, os_reason
from crescent_cli.formats.game import Game, face_up
from crescent_cli.formats.play_record import PlayRecord, record_of
from crescent_cli.formats.reading.discovery import find_game_files
from crescent_cli.formats.reading.loading import each_game
from crescent_cli.game.moves import FOUNDATIONS, SHUFFLE
from crescent_cli.game.position import Position
from crescent_cli.game.rules import MODES, mode_with
from crescent_cli.game.view import SIGHTS, Sight
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher


class Loss(NamedTuple):
    """Where a game was lost. `cause` is `shuffle`, `foundation`, `pile`, `deal` or `unknown`."""

    cause: str
    number: int | None = None
    move: str | None = None
    shuffle: int | None = None
    """Which shuffle it was, from 1."""
    reason: str | None = None
    """The kind of the reason why the position after it is lost."""
    trap: str | None = None
    """That of the move's lesson."""


class PlayedGame(NamedTuple):
    path: str
    game: int
    outcome: str
    """`won`, `lost` or `unfinished`."""
    mode: str
    grade: str
    moves: int
    cards_left: int
    played: datetime | None
    help: dict[str, int] | None
    """None if the file does not say."""
    loss: Loss | None = None
    sight: Sight = "all"

    @property
    def is_clean_win(self) -> bool:
        return self.outcome == "won" and self.help == {}

    def to_json(self) -> dict[str, object]:
        played = self.played and f"{self.played:%Y-%m-%dT%H:%M:%SZ}"
        return {**self._asdict(), "played": played, "loss": self.loss and self.loss._asdict()}


class TriedPuzzle(NamedTuple):
    trap: str
    solved: bool
    is_clean: bool
    """Solved at the first try, with no help."""


@dataclass(frozen=True)
class Stats:
    """The record of some games. `played` has one item for each, the latest last."""

    played: tuple[PlayedGame, ...] = field(repr=False)
    puzzles: int = 0
    skipped: tuple[Problem, ...] = ()
    has_losses: bool = field(default=False, repr=False)
    notices: tuple[Problem, ...] = field(default=(), repr=False)
    """What was passed over or deduced in reading the games that were not skipped."""
    tried: tuple[TriedPuzzle, ...] = field(default=(), repr=False)
    """One for each of the `puzzles`."""

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def won(self) -> int:
        return sum(game.outcome == "won" for game in self.played)

    def to_json(self) -> dict[str, Any]:
        """What `crescent stats --format json` prints."""
        sights = {each: [g for g in self.played if g.sight == each] for each in reversed(SIGHTS)}
        return {
            **_record(self.played),
            "by_sight": {str(sight): _record(games) for sight, games in sights.items() if games},
            "losses": self._losses() if self.has_losses else None,
            "puzzles": self.puzzles,
            "puzzles_by_trap": self._puzzles(),
            "played": [game.to_json() for game in self.played],
            "skipped": [{"path": each.path, **each.to_json()} for each in self.skipped],
            "notices": [{"path": each.path, **each.to_json()} for each in self.notices],
        }

    def _losses(self) -> dict[str, object]:
        losses = [game.loss for game in self.played if game.loss]
        shuffles = sorted(loss.shuffle for loss in losses if loss.shuffle)
        return {
            "games": len(losses),
            "by_cause": dict(Counter(loss.cause for loss in losses).most_common()),
            "by_shuffle": dict(Counter(map(str, shuffles))),
            "by_reason": dict(Counter(each.reason for each in losses if each.reason).most_common()),
            "by_trap": dict(Counter(each.trap for each in losses if each.trap).most_common()),
        }

    def _puzzles(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {}
        for trap, solved, is_clean in self.tried:
            counts = found.setdefault(trap, {"tried": 0, "solved": 0, "clean": 0})
            counts["tried"] += 1
            counts["solved"] += solved
            counts["clean"] += is_clean
        return found


def _record(played: Sequence[PlayedGame]) -> dict[str, object]:
    dated = [game for game in played if game.played]
    months = groupby(dated, lambda game: f"{game.played:%Y-%m}")
    finished = [game for game in dated if game.outcome != "unfinished"]
    return {
        **_counts(played),
        "by_mode": _by(played, lambda game: game.mode, MODES),
        "by_grade": _by(played, lambda game: game.grade, GRADES),
        "by_month": {month: _counts(games) for month, games in months},
        "streak": _streaks([game.outcome == "won" for game in finished]),
        "clean_streak": _streaks([game.is_clean_win for game in finished]),
    }


def _by(
    played: Sequence[PlayedGame], key: Callable[[PlayedGame], str], names: Iterable[str]
) -> dict[str, object]:
    groups = {name: [game for game in played if key(game) == name] for name in (*names, OTHER)}
    return {name: _counts(games) for name, games in groups.items() if games}


def _counts(games: Iterable[PlayedGame]) -> dict[str, int]:
    counts = dict.fromkeys(("games", "won", "clean", "helped", "lost", "unfinished"), 0)
    for game in games:
        counts["games"] += 1
        counts[game.outcome] += 1
        counts["clean"] += game.is_clean_win
        counts["helped"] += game.outcome == "won" and bool(game.help)
    return counts


def _streaks(successes: list[bool]) -> dict[str, int]:
    runs = [len(list(run)) * success for success, run in groupby(successes)] or [0]
    return {"current": runs[-1], "longest": max(runs)}


def stats(
    path: str | os.PathLike[str],
    *paths: str | os.PathLike[str],
    losses: bool = False,
    exclude: str | Iterable[str] = (),
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int, int, int], object] | None = None,
) -> Stats:
    """The record of the games in these files and folders. A faulty game goes into `skipped`.

    With `losses`, each game that was not won has a post-mortem, within `solve`'s limits.
    `progress` is told the files done, the files in all and the games so far.
    """
    searcher = Searcher(Budget.of(effort, time_limit, memory))
    names = [os.fspath(each) for each in (path, *paths)]
    for name in names:
        if name != "-" and not os.path.exists(name):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    found = find_game_files(names, [exclude] if isinstance(exclude, str) else exclude)
    played: list[PlayedGame] = []
    skipped: list[Problem] = []
    notices: list[Problem] = []
    puzzles: dict[object, list[TriedPuzzle]] = {}
    seen = set()
    for done, file in enumerate(found):
        if file.fault and os.access(file.path, os.R_OK):  # it only has no game file
            continue
        for number, sound in enumerate(_sound_games(file.path), 1):
            if progress:
                progress(done, len(found), len(played))
            if isinstance(sound, Problem):
                skipped.append(sound)
                continue
            game, last = sound
            notices += game.notices
            record, result = record_of(game) or PlayRecord(), outcome(last)
            if record.puzzle:
                # Its copies and branches all keep the date on which it was set.
                begun = (record.date, game.start.key()) if record.date else (file.path, number)
                puzzles.setdefault(begun, []).append(_tried(game, record))
                continue
            is_unplayed_puzzle = THEME_KEY in game.own_keys and not record.date
            if is_unplayed_puzzle or record.repeats(result):
                continue
            if record.date:
                # A copy, such as the annotated one, is the same sitting.
                if (sitting := (record.date, game.start.key(), game.moves)) in seen:
                    continue
                seen.add(sitting)
            entry = _played(game, last, result, file.path, number)
            wanted = losses and result != "won" and game.moves
            played.append(entry._replace(loss=_loss(game, entry, searcher)) if wanted else entry)
    played.sort(key=lambda game: game.played.timestamp() if game.played else float("-inf"))
    tried = tuple(map(max, puzzles.values()))
    return Stats(tuple(played), len(tried), tuple(skipped), losses, tuple(notices), tried)


def _tried(game: Game, record: PlayRecord) -> TriedPuzzle:
    theme = str(game.own_keys.get(THEME_KEY))
    # The moves that lead up to a puzzle are always given.
    is_clean = record.solved and not record.failed and record.help.keys() <= {"given"}
    return TriedPuzzle(theme if theme in TRAPS else OTHER, record.solved, is_clean)


def _sound_games(path: str) -> Iterator[tuple[Game, Position] | Problem]:
    """Each game with its last position, or its fault."""
    try:
        for game in each_game(path):
            try:
                if isinstance(game, CrescentError):
                    raise game
                yield game, game.position()
            except CrescentError as error:
                yield error.problem
    except OSError as error:
        message = say("cannot read this path: {reason}", reason=os_reason(error))
        yield Problem("bad-file", message, path)


def _played(game: Game, last: Position, result: str, path: str, number: int) -> PlayedGame:
    record = record_of(game)
    mode = game.mode or (None if game.mid_game else mode_with(game.start.shuffles_left))
    grade = str(game.own_keys.get("x-grade"))
    if grade not in GRADES:
        whole = None if game.mid_game else _with_hindsight(game, result)
        grade = grade_of(whole.start) if whole else OTHER
    return PlayedGame(
        path=path,
        game=number,
        outcome=result,
        mode=mode or OTHER,
        grade=grade,
        moves=game.move_count,
        cards_left=last.cards_left,
        played=(record.last or record.date) if record else None,
        help=record.help if record else None,
        sight=game.sight,
    )


def _with_hindsight(game: Game, result: str) -> Game | None:
    """Face up; but nothing is told of the hidden cards of a game that may go on."""
    if game.sight == "all":
        return game
    return None if result == "unfinished" else face_up(game)


def _loss(game: Game, entry: PlayedGame, searcher: Searcher) -> Loss | None:
    whole = _with_hindsight(game, entry.outcome)
    if whole is None:
        return Loss("unknown") if entry.outcome == "lost" else None
    found = concluded(Bisection(whole.start, whole.moves, searcher))
    number, move, reason = found.first_unwinnable, found.losing_move, found.reason
    if number is None:
        return Loss("unknown") if entry.outcome == "lost" else None
    kind = reason.kind if reason else None
    if move is None:
        return Loss("unknown" if number else "deal", reason=kind)
    trap = found.lesson.trap if found.lesson else None
    if move == SHUFFLE:
        return Loss("shuffle", number, str(move), game.moves[:number].count(SHUFFLE), kind, trap)
    cause = "foundation" if move.target in FOUNDATIONS else "pile"
    return Loss(cause, number, str(move), reason=kind, trap=trap)
