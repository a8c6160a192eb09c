"""`play` on a terminal: the board above, and a line to type on below."""

from __future__ import annotations

from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, HSplit
from prompt_toolkit.layout import Window as Pane

from crescent_cli.formats.game import heading
from crescent_cli.session.commands import Open
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.dialogue import Dialogue
from crescent_cli.terminal.playing import play_frame
from crescent_cli.terminal.viewer import Viewer
from crescent_cli.terminal.window import Window


def play_on_screen(dialogue: Dialogue, on_killed: Callable[[], None]) -> None:
    session = dialogue.session
    typed = Buffer(multiline=False)
    while True:
        _take_lines(dialogue, typed, on_killed)
        if not dialogue.wants_viewer:
            return
        dialogue.wants_viewer = False
        title = heading(session.game) or ""
        viewer = Viewer(session.game, title, session.budget, review=session.review)
        taken = viewer.run(at_mistake=True, on_killed=on_killed)
        session.count_help("reviews")
        if taken:
            dialogue.do(Open(taken))


def _take_lines(dialogue: Dialogue, typed: Buffer, on_killed: Callable[[], None]) -> None:
    keys = KeyBindings()
    page = 0

    def submit() -> None:
        nonlocal page
        line, page = typed.text.strip(), 0
        typed.reset(append_to_history=True)
        if line:
            dialogue.enter(line)
        else:
            dialogue.enter_nothing()
        if dialogue.ended_by or dialogue.wants_viewer:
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

    def turn_pages(count: int) -> Callable[[KeyPressEvent], None]:
        def turn(_: KeyPressEvent) -> None:
            nonlocal page
            page += count

        return turn

    for name, count in {"tab": 1, "pagedown": 1, "s-tab": -1, "pageup": -1}.items():
        keys.add(name)(turn_pages(count))

    def draw(window: Window) -> list[Line]:
        dialogue.catch_up()
        title = heading(dialogue.session.game) or "Crescent"
        return play_frame(dialogue.session, dialogue.store, dialogue.reply, window, title, page)

    prompt = Pane(BufferControl(typed), height=1, get_line_prefix=lambda *_: [("bold", "> ")])
    app = full_screen.full_screen(HSplit([full_screen.picture(draw, 1), prompt]), keys)
    dialogue.session.on_ready = app.invalidate
    full_screen.run(app, on_killed=on_killed)
