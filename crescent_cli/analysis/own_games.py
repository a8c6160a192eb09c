"""A player's own games, as a source of puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from crescent_cli.analysis.outcome import outcome
from crescent_cli.errors import CrescentError
from crescent_cli.formats.game import Game, deal, face_up
from crescent_cli.formats.play_record import record_of
from crescent_cli.formats.reading.discovery import find_game_files
from crescent_cli.formats.reading.loading import each_game

Source = Game | str | os.PathLike[str]
Games = Source | Iterable[Source]


def games_to_learn_from(games: Games) -> Iterator[Game]:
    """Those not won, face up and with nothing but their deal and moves. Puzzles are left out.

    A fault is raised if its file was named. In a folder, which holds other things too, it is not.
    """
    for source in [games] if isinstance(games, Game | str | os.PathLike) else games:
        if isinstance(source, Game):
            yield from _unwon([source])
        elif not os.path.isdir(source):
            yield from _unwon(each_game(os.fspath(source)))
        else:
            for file in find_game_files([source]):
                with suppress(OSError):
                    for game in each_game(file.path):
                        with suppress(CrescentError):
                            yield from _unwon([game])


def _unwon(games: Iterable[Game | CrescentError]) -> Iterator[Game]:
    for game in games:
        if isinstance(game, CrescentError):
            raise game
        record, result = record_of(game), outcome(game.position())
        # Nothing is told of the hidden cards of a game that may go on.
        is_secret = game.sight != "all" and result == "unfinished"
        if result == "won" or is_secret or not game.move_count or (record and record.puzzle):
            continue
        if whole := face_up(game):
            yield _bare(whole)


def _bare(game: Game) -> Game:
    start = game.start
    if game.seed is not None:
        dealt = deal(game.seed, dealer=game.dealer, shuffles=start.shuffles_left, rules=start.rules)
        if dealt.start == start:
            return dealt.replace(moves=game.moves)
    return Game(start, game.moves)
