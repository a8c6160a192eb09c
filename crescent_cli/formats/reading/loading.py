"""Loading games from files and from text."""

from __future__ import annotations

import os
from collections.abc import Iterator

from crescent_cli.errors import CrescentError
from crescent_cli.formats.game import Game, game_of
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.files import parse_file, pick_games, read_bytes, read_input
from crescent_cli.game.view import Sight


def load(
    path: str | os.PathLike[str],
    *scripts: str | os.PathLike[str],
    game: int | None = None,
    seed: int | str | None = None,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
    override: bool = False,
    sight: Sight | None = None,
) -> Game:
    """Read a game file or a PySolFC save. `game` picks one of several, counting from 1.

    Any `scripts` are played after it. The other arguments fill in what the files leave out; with
    `override`, `mode`, `shuffles` and `rules` replace what they say. So does `sight`, always,
    though `save()` leaves the file its own. Raises `OSError` if a file cannot be read, and a
    `CrescentError` that says where if it is faulty.
    """
    files = [(read_bytes(each), os.fspath(each)) for each in (path, *scripts)]
    flags = DealFlags(seed, dealer, mode, shuffles, rules, sight)
    return game_of(pick_games(files, game), flags, override, os.path.abspath(path))


def loads(text: str | bytes, *, game: int | None = None, sight: Sight | None = None) -> Game:
    """Read a game from what a file would hold."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return game_of(pick_games([(data, "<string>")], game), DealFlags(sight=sight))


def load_all(path: str | os.PathLike[str], *, sight: Sight | None = None) -> Iterator[Game]:
    """Read each game of a file in turn, raising at the first that cannot be read."""
    for game in _games(read_bytes(path), os.fspath(path), os.path.abspath(path), sight):
        if isinstance(game, CrescentError):
            raise game
        yield game


def each_game(path: str) -> Iterator[Game | CrescentError]:
    """Each game of a file or of `-`, or what is wrong with it. Raises only `OSError`."""
    return _games(*read_input(path), home=None if path == "-" else os.path.abspath(path))


def _games(
    data: bytes, name: str, home: str | None, sight: Sight | None = None
) -> Iterator[Game | CrescentError]:
    flags = DealFlags(sight=sight)
    for parsed in parse_file(data, name):
        try:
            yield (
                parsed if isinstance(parsed, CrescentError) else game_of([parsed], flags, home=home)
            )
        except CrescentError as error:
            yield error
