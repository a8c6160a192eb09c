"""What `play` notes in a file: when it was played, the help that was taken, and its guesses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date as Date
from datetime import datetime, timezone
from typing import Any

from crescent_cli.formats.game import Game
from crescent_cli.game.moves import PILES

KEY = "x-played"
_GUESSED = "x-guessed"
_HELP = (
    *("hints", "judged", "solutions", "reviews", "indicated", "peeks"),
    *("undos", "retries", "restarts", "given"),
)
_SWITCHES = ("indicator", "puzzle", "solved", "after_loss", "after_win")


@dataclass(frozen=True, kw_only=True)
class PlayRecord:
    date: datetime | None = None
    """When play began."""
    last: datetime | None = None
    """When the game was last played."""
    hints: int = 0
    judged: int = 0
    """The times that every legal move was judged."""
    solutions: int = 0
    reviews: int = 0
    """Post-mortems seen before the game was over."""
    indicated: int = 0
    """The positions that were seen with the indicator on."""
    peeks: int = 0
    """The times that more was seen than the game's sight allows."""
    undos: int = 0
    retries: int = 0
    restarts: int = 0
    given: int = 0
    """The moves that were already on the board when play began."""
    indicator: bool = False
    """Was it on when the game was left?"""
    puzzle: bool = False
    solved: bool = False
    """Has the player done the puzzle's task, before being shown its answer?"""
    failed: int = 0
    """The tries at the puzzle that lost, until it was solved."""
    after_loss: bool = False
    after_win: bool = False
    """Does it branch off a lost game, or a won one, which stays in a file of its own?"""

    @property
    def help(self) -> dict[str, int]:
        """Each kind of help that was taken, and how often."""
        return {kind: getattr(self, kind) for kind in _HELP if getattr(self, kind)}

    def repeats(self, outcome: str) -> bool:
        """Is that result on record already, for the game that this one branches off?"""
        return {"lost": self.after_loss, "won": self.after_win}.get(outcome, False)

    def branching(self, outcome: str) -> PlayRecord:
        """For a game that branches off this one, which has that outcome."""
        lost, won = outcome == "lost", outcome == "won"
        return replace(self, after_loss=self.after_loss or lost, after_win=self.after_win or won)

    def counting(self, kind: str, times: int = 1) -> PlayRecord:
        return replace(self, **{kind: getattr(self, kind) + times})


def record_of(game: Game) -> PlayRecord | None:
    """People edit these files, so a value that makes no sense counts as absent."""
    value = game.own_keys.get(KEY)
    if not isinstance(value, Mapping):
        return None
    counts: dict[str, Any] = {kind: _count(value.get(kind)) for kind in (*_HELP, "failed")}
    switches: dict[str, Any] = {key: str(value.get(key)).lower() == "true" for key in _SWITCHES}
    return PlayRecord(
        date=_moment(value.get("date")), last=_moment(value.get("last")), **counts, **switches
    )


def with_record(game: Game, record: PlayRecord) -> Game:
    moments = {"date": record.date, "last": record.last}
    value = {
        **{key: f"{at:%Y-%m-%dT%H:%M:%SZ}" for key, at in moments.items() if at},
        **record.help,
        **({"failed": record.failed} if record.failed else {}),
        **{key: True for key in _SWITCHES if getattr(record, key)},
    }
    return game.replace(own_keys={KEY: value})


def guessed_piles(game: Game) -> list[int]:
    """In a followed game, the piles whose heights nobody has counted."""
    value = game.own_keys.get(_GUESSED)
    return sorted({*map(_count, value)} & {*PILES}) if isinstance(value, list) else []


def with_guessed_piles(game: Game, piles: Iterable[int]) -> Game:
    guessed = sorted(set(piles))
    return game if guessed == guessed_piles(game) else game.replace(own_keys={_GUESSED: guessed})


def _count(value: object) -> int:
    text = str(value) if isinstance(value, str) or type(value) is int else ""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0


def _moment(value: object) -> datetime | None:
    if not isinstance(value, str | Date):
        return None
    try:
        moment = datetime.fromisoformat(str(value).replace("Z", "+00:00"))
        return moment.replace(tzinfo=moment.tzinfo or timezone.utc).astimezone(timezone.utc)
    except (ValueError, OverflowError):
        return None
