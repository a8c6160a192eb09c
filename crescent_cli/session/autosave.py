"""Keeping a game's file up to date while it is played."""

from __future__ import annotations

import errno
import os
from collections.abc import Sequence
from itertools import count

from crescent_cli.errors import CrescentError
from crescent_cli.formats.atomic import is_same_file
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading import load
from crescent_cli.game.moves import Move


def start_saving(
    game: Game, output: str | None, *, is_cut: bool, has_flags: bool, force: bool
) -> Autosave:
    """A new file, or what flags add to an old one, is saved even if no move is made."""
    path = _new_path(game, output, is_cut)
    file = Autosave(game, path, force=force)
    if path is not None or has_flags:
        file.save(game.moves)
    return file


def _new_path(game: Game, output: str | None, is_cut: bool) -> str | None:
    """Where to save, or None for the game's own file if nothing there would be lost."""
    home = game.path
    if output is not None:
        return None if home and is_same_file(output, home) else output
    if home is None or not os.path.isfile(home):  # such as a shell's <(...)
        return unused_path(f"crescent-{game.seed or 'game'}")
    if is_cut or game.is_pysol_save:
        return unused_path(os.path.splitext(home)[0])
    return None


def unused_path(stem: str) -> str:
    """`stem.yaml`, or else the first of `stem-2.yaml`, `stem-3.yaml`... that is free."""
    paths = (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class Autosave:
    """Saves to a new `path`, or with None into the document that the game came from.

    A failed save never raises: it is kept in `warning` until a save succeeds.
    """

    def __init__(self, game: Game, path: str | None = None, *, force: bool = False) -> None:
        self.game = game
        """The game as it was last played, saved or not."""
        self.path = path or str(game.path)
        self.warning: str | None = None
        self._force = force
        self._saved = None if path else game
        self._stamp = _stamp(self.path)
        if path is None:
            game.check_rewritable(force=force)  # to refuse now, and not at the first move

    def save(self, moves: Sequence[Move]) -> None:
        try:
            self.game = self.game.replace(moves=moves)
            self._write()
        except (OSError, CrescentError) as error:
            reason = (error.strerror if isinstance(error, OSError) else None) or error
            self.warning = f"Not saved in {self.path}: {reason}. `save FILE` tries another file."
        else:
            self.warning = None

    def save_as(self, path: str) -> None:
        """Carry on in a new file. Raises `OSError` if it exists or cannot be written."""
        self.game.save(path)
        self.path, self.warning = path, None
        self._adopt_new_file()

    def _write(self) -> None:
        if self._saved is None:
            self.game.save(self.path, force=self._force)
            self._adopt_new_file()
            return
        if self._changed_by_another(self._saved):
            raise OSError(errno.EBUSY, "something else has changed the game in it")
        self.game.save(force=self._force)
        self._saved, self._stamp = self.game, _stamp(self.path)

    def _adopt_new_file(self) -> None:
        # From now on the file is rewritten, which keeps any comment that the player adds to it.
        if os.path.isfile(self.path):
            self._saved = self.game = load(self.path)
            self._stamp = _stamp(self.path)

    def _changed_by_another(self, saved: Game) -> bool:
        if _stamp(self.path) in (self._stamp, None):
            return False
        found = load(self.path, game=saved.number)
        if (found.start, found.moves) != (saved.start, saved.moves):
            return True
        self.game = found.replace(moves=self.game.moves)
        return False


def _stamp(path: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
