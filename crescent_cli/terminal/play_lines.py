"""`play` where there is no window to draw in: a line in, a board out."""

from __future__ import annotations

from crescent_cli.sentences import say
from crescent_cli.session.commands import Review
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.events import Named
from crescent_cli.session.replies import outlook
from crescent_cli.terminal import play_frames
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.streams import notice, typed_lines


def play_by_lines(dialogue: Dialogue) -> None:
    console, session = make_console(), dialogue.session
    shown = game = told = None
    lines = typed_lines()
    while not dialogue.ended_by:
        if dialogue.wants == "viewer":
            dialogue.do(Review())
        session.poll(wait=True)  # nothing can be redrawn later
        current, reply = session.current, dialogue.reply
        is_asking_on = reply.asked and (isinstance(session.news, Named) or session.refusal)
        is_marked = (reply.marks or reply.is_face_up) and not dialogue.is_reading
        if (current.position is not shown or is_marked) and not is_asking_on:
            title = None if current is game else play_frames.title_of(current)
            play_frames.print_position(console, current, title, reply)
            shown, game, told = current.position, current, None
        if dialogue.is_reading:
            play_frames.print_reading(console, dialogue)
        else:
            play_frames.print_reply(console, reply)
        if warning := play_frames.warning_of(session):
            notice(say("Warning: {warning}", warning=warning))
        is_shown = session.indicator and current.position.result == "playing"
        now = outlook(session) if is_shown else None
        if now and now != told:
            play_frames.print_outlook(console, now)
        told = now
        if not any(dialogue.enter(line) for line in lines):
            return
