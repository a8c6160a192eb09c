"""What `play` shows: a whole window on a terminal, or board after board anywhere else."""

from __future__ import annotations

from functools import partial

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.terminal.board import board
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.console import safe_text
from crescent_cli.terminal.help import command_help
from crescent_cli.terminal.reply import Reply
from crescent_cli.terminal.scene import VERDICT_FACTS, Scene
from crescent_cli.terminal.steps import steps_text
from crescent_cli.terminal.theme import BAD, BOLD, GOOD, QUIET
from crescent_cli.terminal.window import Window

_STYLES = {"good": GOOD, "bad": BAD}
_COMMANDS = ("auto", "shuffle", "undo", "redo", "moves", "hint", "help", "quit")
_USUAL_LARGEST_PILE = 9


def play_frame(
    session: Session, store: FileStore, reply: Reply, window: Window, title: str, page: int = 0
) -> list[Line]:
    """Everything but the line on which the player types. A long reply comes in pages."""
    if reply.kind == "help":
        listed = command_help(window, session.position.rule_options)
        back = [Segment("Enter goes back to the board.", QUIET)]
        return [*window.page(listed, window.height - 1, page), back]
    closing = f"Enter plays `{reply.next_move}`." if reply.next_move else reply.closing
    footer = window.paragraph(unsaved_warning(store), BAD) if store.failure else []
    footer += window.paragraph(closing) if closing else _legend(window)
    outlook = session.outlook.verdict if session.outlook else "thinking"
    is_shown = session.indicator and session.position.result == "playing" and reply.at is None
    count = len(session.timeline.moves)
    scene = Scene(
        session.timeline,
        count if reply.at is None else reply.at,
        [max(size, _USUAL_LARGEST_PILE) for size in session.timeline.largest_piles()],
        total=None if reply.at is None else count,
        more_facts=[VERDICT_FACTS[outlook]] if is_shown else [],
        needs_move_list=False,
        marked=reply.marked,
        message=partial(_message, reply),
        page=page,
    )
    name = window.label(title, BOLD, window.width // 2)
    saving = f"  {'not saved' if store.failure else 'saved'} in {store.path}" if store.path else ""
    return scene.frame(
        window, [name, window.label(saving, QUIET, window.width - name.cell_length)], footer
    )


def unsaved_warning(store: FileStore) -> str:
    return f"Not saved in {store.path}: {store.failure}. `save FILE` tries another file."


def print_position(
    console: Console, session: Session, title: str | None = None, reply: Reply | None = None
) -> None:
    timeline, reply = session.timeline, reply or Reply()
    at = len(timeline.moves) if reply.at is None else reply.at
    position, move = timeline.position(at), timeline.move(at)
    cards = board(position, last_move=move, move_number=at, title=title, marked=reply.marked)
    console.print(cards, crop=False)  # it fits by itself
    console.print()


def print_outlook(console: Console, outlook: str) -> None:
    text, style, _ = VERDICT_FACTS[outlook]
    console.print(Text.assemble("Outlook: ", (text, style or "")))


def print_reply(console: Console, session: Session, reply: Reply) -> None:
    if reply.kind == "help":
        window = Window(console.width, console.height, console.encoding)
        for line in command_help(window, session.position.rule_options):
            console.print(Segments([*line, Segment.line()]))
    for text in filter(None, (reply.text, *reply.details)):
        style = _STYLES.get(reply.kind, "") if text is reply.text else ""
        console.print(Text(safe_text(text, console.encoding), style), soft_wrap=True)
    for row in steps_text(reply.steps, reply.steps_after + 1, console.width):
        console.print(row)
    if reply.closing:
        console.print(reply.closing, soft_wrap=True)


def _message(reply: Reply, window: Window) -> list[Line]:
    lines = window.paragraph(reply.text, _STYLES.get(reply.kind))
    lines += [line for text in reply.details for line in window.paragraph(text)]
    return lines + window.rendered(steps_text(reply.steps, reply.steps_after + 1, window.width))


def _legend(window: Window) -> list[Line]:
    lead = ("", "Type a move like 8C 14, or")
    lines = window.legend([lead, *((name, "") for name in _COMMANDS)])
    return lines if len(lines) == 1 else window.legend([lead, ("help", ""), ("quit", "")])
