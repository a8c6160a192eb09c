"""`play` on a terminal: the board above, and a line to type on below."""

from __future__ import annotations

import warnings
from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, HSplit
from prompt_toolkit.layout import Window as Pane

from crescent_cli.cli.screens import full_screen
from crescent_cli.cli.screens.dialogue import Dialogue
from crescent_cli.render.terminal.canvas import Line
from crescent_cli.render.terminal.playing import play_frame
from crescent_cli.render.terminal.window import Window


def play_on_screen(dialogue: Dialogue, title: str, on_killed: Callable[[], None]) -> None:
    typed = Buffer(multiline=False)
    keys = KeyBindings()

    def submit() -> None:
        line = typed.text.strip()
        typed.reset(append_to_history=True)
        if line or dialogue.hinted:
            dialogue.enter(line or str(dialogue.hinted))
        else:
            dialogue.dismiss_reply()
        if dialogue.ended_by:
            full_screen.leave(app)

    @keys.add("enter")
    @keys.add("c-j")
    def enter(_: KeyPressEvent) -> None:
        submit()

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        *lines, rest = event.data.replace("\r", "\n").split("\n")
        for line in lines:
            typed.insert_text(line)
            if typed.text.strip():
                submit()
        typed.insert_text(rest)

    @keys.add("c-d")
    def end_of_input(_: KeyPressEvent) -> None:
        if typed.text:
            typed.delete()
        else:
            full_screen.leave(app)

    def draw(window: Window) -> list[Line]:
        dialogue.catch_up()
        reply = dialogue.reply
        if dialogue.hinted:
            reply = reply._replace(text=f"{reply.text} Enter plays it.")
        return play_frame(dialogue.session, dialogue.store, reply, window, title)

    picture = full_screen.picture(draw, 1)
    prompt = Pane(BufferControl(typed), height=1, get_line_prefix=lambda *_: [("bold", "> ")])
    app = full_screen.full_screen(HSplit([picture, prompt]), keys)
    dialogue.session.on_ready = app.invalidate
    # A warning from the search, such as that it is not compiled, would tear the picture.
    with warnings.catch_warnings(record=True) as held_back:
        full_screen.run(app, on_killed=on_killed)
    for warning in held_back[:1]:
        warnings.warn(warning.message, stacklevel=1)
