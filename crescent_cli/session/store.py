"""Keeping a game's file up to date while it is played."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import count

from crescent_cli.errors import CrescentError
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.loading import load


def stem_for(game: Game) -> str:
    return f"crescent-{game.seed or 'game'}"


class FileStore:
    """Saves to a new `path`, or under the first free name after `stem`; with neither, nowhere."""

    def __init__(
        self, path: str | None = None, *, stem: str | None = None, force: bool = False
    ) -> None:
        self.path = path
        self.failure: str | None = None
        """Why the last save failed, if it did."""
        self._stem = None if path else stem
        self._force = force
        self._is_new = True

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
        store._is_new = False
        return store

    def begin(self, game: Game) -> Game:
        """Save this game, and go on saving, in a new file that is named for its seed."""
        self.pause()
        self._stem = stem_for(game)
        return self.save(game)

    def pause(self) -> None:
        """Save nothing until `begin` or `save_as`."""
        self.path = self.failure = self._stem = None
        self._is_new, self._force = True, False

    def save(self, game: Game) -> Game:
        if self.path is None and self._stem is None:
            return game
        try:
            game = self._write(game)
        except (OSError, CrescentError) as error:
            self.failure = str(getattr(error, "strerror", None) or error)
        else:
            self.failure = None
        return game

    def save_as(self, game: Game, path: str) -> Game:
        """Carry on in a new file. Raises `OSError` if it exists or cannot be written."""
        game.save(path)
        self.pause()
        self.path = path
        return self._adopted(game, path)

    def _write(self, game: Game) -> Game:
        if not self._is_new:
            game.save()
            return game
        if self._stem is None:
            game.save(self.path, force=self._force)
            return self._adopted(game, str(self.path))
        for number in count(1):
            self.path = f"{self._stem}.yaml" if number == 1 else f"{self._stem}-{number}.yaml"
            with suppress(FileExistsError):  # another writer may still be first
                if not os.path.lexists(self.path):
                    game.save(self.path)
                    break
        return self._adopted(game, str(self.path))

    def _adopted(self, game: Game, path: str) -> Game:
        # From now on the file is rewritten, which keeps any comment that the player adds to it.
        self._is_new = not os.path.isfile(path)
        return game if self._is_new else load(path)
