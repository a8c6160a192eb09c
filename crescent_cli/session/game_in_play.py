"""A game while it is played: its turns, its record of help, and the store that keeps it."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timezone
from typing import Protocol

from crescent_cli.formats.game import Game
from crescent_cli.formats.play_record import PlayRecord, record_of, with_record
from crescent_cli.session.dead_ends import is_dead_end
from crescent_cli.session.timeline import Timeline, Turns


class Store(Protocol):
    """Where games are kept. Saving never raises, and returns the game to go on from."""

    path: str | None
    failure: str | None

    def save(self, game: Game) -> Game: ...

    def begin(self, game: Game) -> Game:
        """Keep this game apart from the last one."""

    def pause(self) -> None:
        """Keep nothing until the next `begin`."""


class GameInPlay:
    """With no word on the `indicator`, it is as the game was left."""

    def __init__(self, game: Game, store: Store | None, indicator: bool | None) -> None:
        self.store = store
        self.lay_out(game)
        self.indicator = self.record.indicator if indicator is None else indicator

    @property
    def can_undo(self) -> bool:
        return self.turns.can_undo

    @property
    def can_redo(self) -> bool:
        return self.turns.can_redo

    def lay_out(self, game: Game, fixed: int = 0) -> None:
        """Put a game on the board. Its first `fixed` moves cannot be taken back."""
        self.game = game
        self.record = record_of(game) or PlayRecord(given=game.move_count)
        self.timeline = Timeline(game.start, game.moves)
        self.turns = Turns(self.timeline, fixed)
        self.look_again()

    def look_again(self) -> None:
        self.position = self.timeline.position(len(self.timeline.moves))
        self.is_over = self.position.result != "playing" or is_dead_end(self.position)
        """Won, stuck, or with only moves left that plainly lead nowhere."""

    def keep_turns(self, kind: str, times: int = 1) -> None:
        """Save what `turns` has changed, and count it as this kind of help."""
        self.look_again()
        self.record = self.record.counting(kind, times)
        self.game = self.game.replace(moves=self.timeline.moves)
        self.save()

    def count_help(self, kind: str, times: int = 1) -> None:
        """Only looking at a finished game is no help, and leaves its file alone."""
        if not self.is_over:
            self.record = self.record.counting(kind, times)
            self.save()

    def save(self, *, as_new: bool = False) -> None:
        """Bring the record up to date and hand the game to the store, as every change does."""
        now = datetime.now(timezone.utc)
        began = self.record.date or now
        self.record = replace(self.record, date=began, last=now, indicator=self.indicator)
        self.game = with_record(self.game, self.record)
        if self.store:
            self.game = self.store.begin(self.game) if as_new else self.store.save(self.game)

    def leave_file(self) -> str | None:
        """Stop saving into the file that holds the game, and name it; if there is such a file."""
        if not (self.store and self.store.path) or self.store.failure:
            return None
        path = self.store.path
        self.store.pause()
        return path

    def has_unsaved_moves(self) -> bool:
        """After one more try."""
        if self.store and self.store.failure:
            self.save()
        return bool(self.store and self.store.failure and self.timeline.moves)
