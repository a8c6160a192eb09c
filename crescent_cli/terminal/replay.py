"""A replay printed board after board."""

from __future__ import annotations

import time

from rich.console import Console

from crescent_cli.formats.game import Game
from crescent_cli.game.annotations import Annotation
from crescent_cli.game.moves import Move
from crescent_cli.sentences import say, shown
from crescent_cli.terminal.board import board
from crescent_cli.terminal.console import safe_text
from crescent_cli.words import series


def print_replay(
    console: Console, game: Game, first: int, last: int, title: str | None, delay: float = 0
) -> None:
    """The positions after `first` to `last` moves, `delay` seconds apart."""
    position, annotations = game.position(first), game.annotations
    for number in range(first, last + 1):
        move = game.moves[number - 1] if number else None
        if move and number > first:
            time.sleep(delay)
            position.play(move)
            console.line()
        # A board fits by itself, and having rich measure it again only costs time.
        console.print(board(position, last_move=move, move_number=number, title=title), crop=False)
        title = None
        for remark in _remarks(move, annotations[number]) if number in annotations else ():
            console.print(safe_text(remark, console.encoding))


def _remarks(move: Move | None, annotation: Annotation) -> list[str]:
    marked = [f"{shown(move)} {annotation.mark}"] if annotation.mark else []
    lines = (series(each.moves) for each in annotation.variations)
    return [
        "",
        *marked,
        *(annotation.note or "").splitlines(),
        *(say("Instead: {moves}", moves=line) for line in lines),
    ]
