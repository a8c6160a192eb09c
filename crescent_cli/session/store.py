"""Keeping a game's file up to date while it is played."""

from __future__ import annotations

import os
from functools import partial

from crescent_cli.errors import CrescentError, os_reason
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.loading import load
from crescent_cli.formats.writing.atomic import under_free_name
from crescent_cli.sentences import say


class FileStore:
    """Saves to a new `path`, or under the first free name after `stem`; with neither, nowhere."""

    def __init__(
        self, path: str | None = None, *, stem: str | None = None, force: bool = False
    ) -> None:
        self.path = path
        self.failure: str | None = None
        """Why the last save failed, if it did."""
        self._stem = stem
        self._force = force
        self._is_written = False

    @classmethod
    def named_for(cls, game: Game) -> FileStore:
        return cls(stem=f"crescent-{game.seed or 'game'}")

    @classmethod
    def for_puzzle(cls, seed: str) -> FileStore:
        return cls(stem=f"crescent-puzzle-{seed}")

    @classmethod
    def rewriting(cls, game: Game, path: str, *, force: bool = False) -> FileStore:
        """Saves into the document that `game` came from. Raises now if that would be refused."""
        try:
            game.check_rewritable()
        except PermissionError:
            if not force:
                raise
            game.save(force=True)  # just once: later saves must heed other writers
        store = cls(path)
        store._is_written = True
        return store

    @property
    def holds_game(self) -> bool:
        return self._is_written and not self.failure and not self.is_gone

    @property
    def is_gone(self) -> bool:
        """Was its file renamed or deleted? The next save then makes a new one."""
        return self._is_written and not os.path.isfile(str(self.path))

    def save(self, game: Game) -> Game:
        """Never raises, and returns the game to go on from."""
        if self.path is None and self._stem is None:
            return game
        self.failure = say("the write was interrupted")
        try:
            game = self.write(game)
        except (OSError, CrescentError) as error:
            self.failure = os_reason(error)
        else:
            self.failure = None
        return game

    def write(self, game: Game) -> Game:
        if self._is_written and not self.is_gone:
            game.save()
            return game
        if self._is_written or self._stem is None:
            game.save(self.path, force=self._force)
        else:
            under_free_name(self._stem, partial(self._write_new, game))
        # From now on the file is rewritten, which keeps any comment that the player adds to it.
        self._is_written = os.path.isfile(str(self.path))
        if not self._is_written:  # such as /dev/null
            return game
        self._force = False
        return load(str(self.path))

    def _write_new(self, game: Game, path: str) -> None:
        self.path = path  # first, so that a failure can name it
        game.save(path)
