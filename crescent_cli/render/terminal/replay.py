"""A replay printed board after board."""

from __future__ import annotations

import time

from rich.console import Console

from crescent_cli.render.terminal.board import board
from crescent_cli.session.timeline import Timeline


def print_replay(
    console: Console, timeline: Timeline, first: int, last: int, title: str | None, delay: float = 0
) -> None:
    """The positions after `first` to `last` moves, `delay` seconds apart."""
    position = timeline.position(first)
    console.print(board(position, last_move=timeline.move(first), move_number=first, title=title))
    for number, move in enumerate(timeline.moves[first:last], first + 1):
        time.sleep(delay)
        position.play(move)
        console.line()
        # A board fits by itself, and having rich measure it again only costs time.
        console.print(board(position, last_move=move, move_number=number), crop=False)
