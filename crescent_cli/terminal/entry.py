"""`enter` on a terminal, with a live board, and anywhere else, line by line."""

from __future__ import annotations

import click
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, HSplit
from prompt_toolkit.layout import Window as Pane

from crescent_cli.entry.form import EMPTY
from crescent_cli.entry.interview import Interview
from crescent_cli.errors import BadDealError, Problem, describe_os_error
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.entry_frames import HELP, entry_frame, help_frame, question_text
from crescent_cli.terminal.streams import is_typed, notice, typed_lines
from crescent_cli.terminal.window import Window


def enter_on_screen(interview: Interview) -> None:
    entry, keys = interview.entry, KeyBindings()
    refused = ""

    def forget_refusal(_: Buffer) -> None:
        nonlocal refused
        refused = ""

    typed = Buffer(multiline=False, on_text_changed=forget_refusal)

    def submit(line: str) -> bool:
        nonlocal refused
        question = entry.question
        try:
            interview.enter(line)
        except BadDealError as error:
            refused = str(error)  # the line stays, to be mended
            return False
        # An earlier answer comes back to be edited.
        earlier = entry.answer_to(entry.question) if entry.question != question else ""
        typed.reset(Document(f"{earlier} " if earlier not in ("", EMPTY) else ""))
        refused = ""
        if interview.ended_by:
            full_screen.leave(app)
        return True

    @keys.add("enter")
    @keys.add("c-j")
    def enter(_: KeyPressEvent) -> None:
        if interview.wants_help and not typed.text:
            interview.wants_help = False
        else:
            is_done = entry.question is None and entry.known.position
            submit(typed.text if typed.text.strip() or not is_done else "solve")

    def step(command: str) -> None:
        """An arrow key keeps what was typed, as in a form."""
        question, is_edited = (
            entry.question,
            typed.text.strip() not in ("", entry.answer_to(entry.question)),
        )
        if not is_edited or submit(typed.text):
            entry.question = question
            submit(command)

    keys.add("up")(lambda _: step("back"))
    keys.add("down")(lambda _: step("next"))

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        *lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for line in lines:
            typed.insert_text(line)
            if not submit(typed.text):
                return
            typed.reset()
        typed.insert_text(rest)

    def draw(window: Window) -> list[Line]:
        if interview.wants_help:
            return [*help_frame(window), [], *window.paragraph("Enter goes back to the board.")]
        shown, typo = interview.preview(typed.text)
        fault = refused or typo
        if interview.unsaved and not fault:
            fault = f"not saved: {describe_os_error(interview.unsaved)}"
        remark = fault and fault[0].upper() + fault[1:] + "." * (fault[-1] not in ".?")
        saved = f", saved in {interview.file.path}" if interview.file.is_written else ""
        title = f"A position under the rules {entry.known.rules.name}{saved}"
        return entry_frame(entry, shown, remark or interview.remark, bool(fault), window, title)

    prompt = Pane(BufferControl(typed), height=1, get_line_prefix=lambda *_: [("bold", "> ")])
    app = full_screen.full_screen(HSplit([full_screen.picture(draw, 1), prompt]), keys)
    full_screen.run(app)


def enter_by_lines(interview: Interview) -> None:
    """A person is asked again after a faulty line; a script stops there, lest the piles slip."""
    entry = interview.entry
    if is_typed():
        notice(question_text(entry))
    for number, line in enumerate(typed_lines(), 1):
        try:
            is_done = is_typed() and entry.question is None and entry.known.position
            interview.enter("solve" if is_done and not line.strip() else line)
        except BadDealError as error:
            if not is_typed():
                raise BadDealError(Problem(error.code, str(error), "<stdin>", number)) from None
            notice(f"No: {error}")
        if interview.ended_by:
            return
        for typed, meaning in HELP if interview.wants_help else ():
            click.echo(f"{typed:13}{meaning}", err=True)
        if interview.remark:
            notice(interview.remark)
        if is_typed():
            notice(f"[{len(entry.known.missing)} missing] {question_text(entry)}")
