"""`play` where there is no window to draw in: a line in, a board out."""

from __future__ import annotations

from crescent_cli.cli.output import notice
from crescent_cli.cli.screens.dialogue import Dialogue
from crescent_cli.cli.streams import typed_lines
from crescent_cli.render.terminal import playing
from crescent_cli.render.terminal.console import make_console


def play_by_lines(dialogue: Dialogue, title: str) -> None:
    console, session = make_console(), dialogue.session
    shown = outlook = None
    lines = typed_lines()
    while not dialogue.ended_by:
        if session.position is not shown:
            playing.print_position(console, session, None if shown else title)
            shown, outlook = session.position, None
        dialogue.catch_up(wait=True)  # nothing can be redrawn later
        playing.print_reply(console, dialogue.reply)
        if dialogue.store.failure:
            notice(f"Warning: {playing.unsaved_warning(dialogue.store)}")
        if session.outlook and session.outlook != outlook:
            playing.print_outlook(console, session.outlook.verdict)
        outlook = session.outlook
        if not any(dialogue.enter(line) for line in lines):
            return
