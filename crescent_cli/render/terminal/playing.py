"""What `play` shows: a whole window on a terminal, or board after board anywhere else."""

from __future__ import annotations

from rich.console import Console
from rich.segment import Segment
from rich.text import Text

from crescent_cli.render.terminal.board import board
from crescent_cli.render.terminal.canvas import Line
from crescent_cli.render.terminal.console import safe_text
from crescent_cli.render.terminal.replies import HELP, Reply
from crescent_cli.render.terminal.screen import FOOTER_ROWS, Scene
from crescent_cli.render.terminal.theme import BAD, BOLD, GOOD, QUIET
from crescent_cli.render.terminal.window import Window
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore

_STYLES = {"good": GOOD, "bad": BAD}
_OUTLOOKS = {
    "winnable": Segment("winnable", GOOD),
    "unwinnable": Segment("lost", BAD),
    "unknown": Segment("unknown", BOLD),
    "thinking": Segment("thinking", QUIET),
}
_COMMANDS = ("auto", "shuffle", "undo", "redo", "moves", "hint", "help", "quit")
_USUAL_LARGEST_PILE = 9
_BOARD_ROWS = 19


def play_frame(
    session: Session, store: FileStore, reply: Reply, window: Window, title: str
) -> list[Line]:
    """Everything but the line on which the player types."""
    if reply.kind == "help":
        return [*_help(window), [], [Segment("Enter goes back to the board.", QUIET)]]
    footer = window.paragraph(reply.text, _STYLES.get(reply.kind))
    if reply.brief and len(footer) > window.height - _BOARD_ROWS:
        footer = window.paragraph(reply.brief)
    if store.failure:
        footer += window.paragraph(unsaved_warning(store), BAD)
    if len(footer) < FOOTER_ROWS and session.position.result == "playing":
        footer += _legend(window)
    footer = [[] for _ in range(FOOTER_ROWS - len(footer))] + footer
    outlook = session.outlook.verdict if session.outlook else "thinking"
    is_shown = session.indicator and session.position.result == "playing"
    scene = Scene(
        session.timeline,
        len(session.timeline.moves),
        [max(size, _USUAL_LARGEST_PILE) for size in session.timeline.largest_piles()],
        more_facts=[_OUTLOOKS[outlook]] if is_shown else [],
        needs_move_list=False,
    )
    name = window.label(title, BOLD, window.width // 2)
    saving = f"  {'not saved' if store.failure else 'saved'} in {store.path}"
    where = window.label(saving, QUIET, window.width - name.cell_length)
    return scene.frame(window, [name, where], footer)


def unsaved_warning(store: FileStore) -> str:
    return f"Not saved in {store.path}: {store.failure}. `save FILE` tries another file."


def print_position(console: Console, session: Session, title: str | None = None) -> None:
    number = len(session.timeline.moves)
    move = session.timeline.move(number)
    console.print(board(session.position, last_move=move, move_number=number, title=title))
    console.print()


def print_outlook(console: Console, outlook: str) -> None:
    text, style, _ = _OUTLOOKS[outlook]
    console.print(Text.assemble("Outlook: ", (text, style or "")))


def print_reply(console: Console, reply: Reply) -> None:
    if reply.kind == "help":
        for line in _help(Window(console.width, console.height, console.encoding)):
            console.print(Text.assemble(*((text, style or "") for text, style, _ in line)))
    elif reply.text:
        text = Text(safe_text(reply.text, console.encoding), _STYLES.get(reply.kind, ""))
        console.print(text, soft_wrap=True)


def _legend(window: Window) -> list[Line]:
    lead = ("", "Type a move like 8C 14, or")
    lines = window.legend([lead, *((name, "") for name in _COMMANDS)])
    return lines if len(lines) == 1 else window.legend([lead, ("help", ""), ("quit", "")])


def _help(window: Window) -> list[Line]:
    indent = max(len(command) for command, _ in HELP) + 2
    column = Window(max(window.width - indent, 10), window.height, window.encoding)
    return [
        [Segment(("" if row else command).ljust(indent), BOLD), *line]
        for command, meaning in HELP
        for row, line in enumerate(column.paragraph(meaning))
    ]
