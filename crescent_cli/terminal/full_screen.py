"""Taking over the terminal's whole window, and giving it back however the program ends."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
import warnings
from collections.abc import Callable

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import AnyContainer, BufferControl, FormattedTextControl, Layout
from prompt_toolkit.layout import Window as Pane

from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.signals import ENDING_SIGNALS
from crescent_cli.terminal.window import Window, fragments


def picture(draw: Callable[[Window], list[Line]], rows_below: int = 0) -> Pane:
    """A pane that is drawn afresh, at the window's size, after every key and resize."""
    limit = os.environ.get("COLUMNS", "")
    first_width = os.get_terminal_size(sys.stdout.fileno()).columns

    def window() -> Window:
        rows, width = get_app().output.get_size()
        # COLUMNS was set for the window as it was at the start.
        if limit.isdecimal() and int(limit) and first_width in (width, 0):
            width = min(width, int(limit))
        return Window(width, max(rows - rows_below, 1), sys.stdout.encoding)

    return Pane(FormattedTextControl(lambda: [*fragments(draw(window()))], show_cursor=False))


def full_screen(content: AnyContainer, keys: KeyBindings) -> Application[None]:
    @keys.add("c-c")
    @keys.add("<sigint>")
    def interrupt(event: KeyPressEvent) -> None:
        leave(event.app, KeyboardInterrupt())

    @keys.add("c-d")
    def end_of_input(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.delete()
        else:
            leave(event.app)

    @keys.add("c-z")
    def suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()

    @keys.add("c-l")
    def repaint(event: KeyPressEvent) -> None:
        event.app.renderer.clear()

    return Application(
        Layout(content),
        key_bindings=keys,
        full_screen=True,
        # The game may have come through standard input; the keys still come from the terminal.
        input=create_input(always_prefer_tty=True),
    )


def leave(app: Application[None], error: BaseException | None = None) -> None:
    if app.future is None or app.future.done():
        return
    if error is None:
        app.exit()
    else:
        app.exit(exception=error)


def run(app: Application[None], on_start: Callable[[], None] = lambda: None) -> None:
    """Run until `leave`. A signal or a bug takes its usual course once the terminal is restored."""
    handlers = {number: signal.getsignal(number) for number in ENDING_SIGNALS}
    received: list[int] = []

    def on_signal(number: int) -> None:
        received.append(number)
        leave(app)

    def start() -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(
            lambda _, report: leave(app, report.get("exception") or RuntimeError(report["message"]))
        )
        for number in ENDING_SIGNALS:
            loop.add_signal_handler(number, on_signal, number)
        on_start()

    try:
        # A warning from a search, such as that it is not compiled, would tear the picture.
        with warnings.catch_warnings(record=True) as held_back:
            app.run(pre_run=start, set_exception_handler=False)
        for warning in held_back[:1]:
            warnings.warn(warning.message, stacklevel=1)
    except EOFError:
        pass  # the terminal has gone
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


def prompt(typed: Buffer) -> Pane:
    return Pane(BufferControl(typed), height=1, get_line_prefix=lambda *_: [("bold", "> ")])
