"""`enter` on a terminal, with a live board, and anywhere else, line by line."""

from __future__ import annotations

import sys
from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import HSplit

from crescent_cli.entry.interview import Interview
from crescent_cli.entry.pasting import is_more_than_a_line
from crescent_cli.errors import BadDealError, Problem
from crescent_cli.sentences import say
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.entry_frames import entry_frame, help_frame
from crescent_cli.terminal.streams import is_typed, notice, typed_lines
from crescent_cli.terminal.window import Window

_MOST_FAULTS = 20


def enter_on_screen(interview: Interview) -> None:
    form, keys = interview.form, KeyBindings()
    refusal = ""

    def forget_refusal(_: Buffer) -> None:
        nonlocal refusal
        refusal = ""

    typed = Buffer(multiline=False, document=Document(form.line), on_text_changed=forget_refusal)

    def do(action: Callable[..., None], *arguments: str) -> None:
        nonlocal refusal
        question, refusal = form.question, ""
        try:
            action(*arguments)
        except BadDealError as error:
            refusal = str(error)
        if not refusal or form.question != question:  # else the line stays, to be mended
            typed.reset(Document(form.line))
        if interview.ended_by:
            full_screen.leave(app)

    @keys.add("enter")
    @keys.add("c-j")
    def enter(_: KeyPressEvent) -> None:
        if interview.wants_help and typed.text in ("", form.line):
            interview.wants_help = False
        else:
            do(interview.enter, _or_usual_end(interview, typed.text))

    keys.add("up")(lambda _: do(interview.step, typed.text, "back"))
    keys.add("down")(lambda _: do(interview.step, typed.text, "next"))

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        text = event.data.replace("\r\n", "\n").replace("\r", "\n")
        if is_more_than_a_line(text):
            interview.keep(typed.text)
            do(interview.paste, text)
        else:
            typed.insert_text(text.removesuffix("\n"))
            if text.endswith("\n"):
                do(interview.enter, typed.text)

    def draw(window: Window) -> list[Line]:
        if interview.wants_help:
            way_out = window.paragraph(say("Enter goes back to the board."))
            return [*help_frame(form, window), [], *way_out]
        return entry_frame(interview, typed.text, refusal, window)

    panes = HSplit([full_screen.picture(draw, 1), full_screen.prompt(typed)])
    app = full_screen.full_screen(panes, keys)
    try:
        full_screen.run(app)
    finally:
        interview.keep(typed.text)


def enter_by_lines(interview: Interview) -> None:
    """A person is asked again after a faulty line. A script goes on, and fails at its end."""
    form, faults = interview.form, []
    if is_typed():
        notice(interview.question_text())
    for number, line in enumerate(typed_lines(), 1):
        waiting = form.waiting
        try:
            is_enter = is_typed() or form.known.sight != "all"
            interview.enter(_or_usual_end(interview, line) if is_enter else line)
        except BadDealError as error:
            if is_typed():
                notice(say("No: {fault}", fault=error))
            else:
                faults.append(Problem(error.code, str(error), "<stdin>", number))
        if not is_typed() and form.waiting is not waiting:
            # A script cannot see what waits: its next line is for the next place in turn.
            form.question = form.unanswered(*(form.waiting if faults else ()))
        if interview.ended_by or len(faults) == _MOST_FAULTS:
            break
        window = Window(100, 24, sys.stderr.encoding)
        for row in help_frame(form, window) if interview.wants_help else ():
            notice("".join(segment.text for segment in row))
        for remark in form.remarks:
            notice(remark)
        if is_typed():
            count, question = len(form.known.missing), interview.question_text()
            counting = say("[{count} missing] {question}", count=count, question=question)
            notice(counting if form.known.sight == "all" else question)
    for fault in faults[1:]:
        notice(str(fault))
    if faults:
        raise BadDealError(faults[0])


def _or_usual_end(interview: Interview, line: str) -> str:
    return interview.usual_end if interview.is_done and not line.strip() else line
