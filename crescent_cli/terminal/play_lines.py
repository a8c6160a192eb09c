"""`play` where there is no window to draw in: a line in, a board out."""

from __future__ import annotations

from crescent_cli.formats.game import heading
from crescent_cli.terminal import playing
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.dialogue import Dialogue
from crescent_cli.terminal.streams import notice, typed_lines


def play_by_lines(dialogue: Dialogue) -> None:
    console, session = make_console(), dialogue.session
    shown = timeline = verdict = None
    lines = typed_lines()
    while not dialogue.ended_by:
        dialogue.catch_up(wait=True)  # nothing can be redrawn later
        if dialogue.wants_viewer:
            dialogue.wants_viewer = False
            dialogue.enter("analyze")
            continue
        if session.position is not shown or dialogue.reply.marked:
            title = None if session.timeline is timeline else heading(session.game) or "Crescent"
            playing.print_position(console, session, title, dialogue.reply)
            shown, timeline, verdict = session.position, session.timeline, None
        playing.print_reply(console, session, dialogue.reply)
        if dialogue.store.failure:
            notice(f"Warning: {playing.unsaved_warning(dialogue.store)}")
        if session.outlook and session.outlook.verdict != verdict:
            playing.print_outlook(console, session.outlook.verdict)
        verdict = session.outlook.verdict if session.outlook else None
        if not any(dialogue.enter(line) for line in lines):
            return
