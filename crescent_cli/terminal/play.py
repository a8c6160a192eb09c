"""`play` on a terminal: the board above, and a line to type on below."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import HSplit

from crescent_cli.session.commands import NewPuzzle, Open
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.play_frames import play_frame, title_of
from crescent_cli.terminal.viewer import Viewer
from crescent_cli.terminal.window import Window


def play_on_screen(dialogue: Dialogue) -> None:
    session, typed, pasted = dialogue.session, Buffer(multiline=False), deque[str]()
    while True:
        _take_lines(dialogue, typed, pasted)
        if dialogue.wants != "viewer":
            return
        dialogue.wants, current = None, session.current
        viewer = Viewer(current.game, title_of(current), session.budget)
        taken = viewer.run(at_mistake=True)
        current.count_help("reviews")
        if viewer.has_peeked:
            current.count_peek()
        if taken:
            dialogue.do(Open(taken, is_branch=True))
        elif viewer.drill:
            dialogue.do(NewPuzzle(rules=current.position.rules, theme=viewer.drill))


def _take_lines(dialogue: Dialogue, typed: Buffer, pasted: deque[str]) -> None:
    """`pasted` holds the lines of a paste that wait their turn; its last has no end yet."""
    keys = KeyBindings()
    page = 0

    def submit() -> bool:
        """Says whether the next line may follow."""
        nonlocal page
        line, page = typed.text.strip(), 0
        typed.reset(append_to_history=True)
        if line and not dialogue.enter(line):
            return True
        if dialogue.ended_by or dialogue.wants == "viewer":
            full_screen.leave(app)
            return False
        if line and pasted and dialogue.session.refusal:  # the rest were meant to follow it
            typed.insert_text(line)
            return False
        if line and not pasted:
            typed.insert_text(dialogue.untaken)
        return True

    def go_on() -> None:
        while pasted:
            typed.insert_text(pasted.popleft())
            if pasted and not submit():
                return

    @keys.add("enter")
    @keys.add("c-j")
    def enter(_: KeyPressEvent) -> None:
        if typed.text.strip():
            if submit():
                go_on()
        elif pasted:
            pasted.clear()
        else:
            submit()
            dialogue.enter_nothing()

    @keys.add("<bracketed-paste>")
    def paste(event: KeyPressEvent) -> None:
        lines = event.data.replace("\r", "\n").split("\n")
        if pasted and len(lines) == 1:  # it mends the line that the others wait for
            typed.insert_text(event.data)
        else:
            pasted.extendleft(reversed(lines))
            go_on()

    def turn_pages(count: int) -> Callable[[KeyPressEvent], None]:
        def turn(_: KeyPressEvent) -> None:
            nonlocal page
            page += count

        return turn

    for name, count in {"tab": 1, "pagedown": 1, "s-tab": -1, "pageup": -1}.items():
        keys.add(name)(turn_pages(count))

    def draw(window: Window) -> list[Line]:
        dialogue.session.poll()
        return play_frame(dialogue, window, page, sum(bool(line.strip()) for line in pasted))

    panes = HSplit([full_screen.picture(draw, 1), full_screen.prompt(typed)])
    app = full_screen.full_screen(panes, keys)
    dialogue.session.on_ready = app.invalidate
    full_screen.run(app, go_on)
