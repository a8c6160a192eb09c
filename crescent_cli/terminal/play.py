"""`play` on a terminal: the board above, and a line to type on below."""

from __future__ import annotations

from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import HSplit

from crescent_cli.session.commands import Open
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.typed_lines import typed_text
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.play_frames import play_frame, title_of
from crescent_cli.terminal.viewer import Viewer
from crescent_cli.terminal.window import Window


def play_on_screen(dialogue: Dialogue) -> None:
    session, typed = dialogue.session, Buffer(multiline=False)
    while True:
        _take_lines(dialogue, typed)
        if dialogue.wants != "viewer":
            return
        dialogue.wants, current = None, session.current
        viewer = Viewer(current.game, title_of(current), session.budget)
        taken = viewer.run(at_mistake=True)
        current.count_help("reviews")
        if taken:
            dialogue.do(Open(taken))


def _take_lines(dialogue: Dialogue, typed: Buffer) -> None:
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
        if dialogue.ended_by or dialogue.wants == "viewer":
            full_screen.leave(app)

    @keys.add("enter")
    @keys.add("c-j")
    def enter(_: KeyPressEvent) -> None:
        submit()

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        *lines, rest = event.data.replace("\r", "\n").split("\n")
        for number, line in enumerate(lines, 1):
            typed.insert_text(line)
            if typed.text.strip():
                submit()
            if dialogue.session.refusal and lines[number:]:
                # The later lines were meant for another position, so all wait to be mended.
                typed.insert_text(
                    "; ".join(filter(None, map(typed_text, (*lines[number - 1 :], rest))))
                )
                return
        typed.insert_text(rest)

    def turn_pages(count: int) -> Callable[[KeyPressEvent], None]:
        def turn(_: KeyPressEvent) -> None:
            nonlocal page
            page += count

        return turn

    for name, count in {"tab": 1, "pagedown": 1, "s-tab": -1, "pageup": -1}.items():
        keys.add(name)(turn_pages(count))

    def draw(window: Window) -> list[Line]:
        dialogue.session.poll()
        return play_frame(dialogue, window, page)

    panes = HSplit([full_screen.picture(draw, 1), full_screen.prompt(typed)])
    app = full_screen.full_screen(panes, keys)
    dialogue.session.on_ready = app.invalidate
    full_screen.run(app)
