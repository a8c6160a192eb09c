"""The replay viewer's keys and clock."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from crescent_cli.cli.screens import full_screen
from crescent_cli.render.terminal.viewer import viewer_frame
from crescent_cli.session.playback import Playback


class Viewer:
    """With `autoplay` it plays at once, and leaves at the end unless a key has taken over."""

    def __init__(self, playback: Playback, title: str, fault: str, autoplay: bool) -> None:
        self._playback = playback
        self._unattended = autoplay
        self._timer: asyncio.TimerHandle | None = None
        picture = full_screen.picture(lambda window: viewer_frame(playback, window, title, fault))
        self._app = full_screen.full_screen(picture, self._keys())

    def run(self) -> None:
        if self._unattended:
            self._playback.toggle()
        full_screen.run(self._app, self._set_timer)

    def _keys(self) -> KeyBindings:
        playback = self._playback
        actions: dict[str, Callable[[], None]] = {
            "right down l j": partial(playback.step, 1),
            "left up h k": partial(playback.step, -1),
            "pagedown": partial(playback.step, 10),
            "pageup": partial(playback.step, -10),
            "home": partial(playback.go_to, playback.first),
            "end": partial(playback.go_to, playback.last),
            "space": playback.toggle,
            "s ]": playback.next_shuffle,
            "S [": playback.previous_shuffle,
            "+ =": playback.faster,
            "- _": playback.slower,
            **{digit: partial(playback.type_digit, digit) for digit in "0123456789"},
            "backspace": playback.erase_digit,
            "enter c-j g": playback.go_to_typed,
            "escape": partial(playback.step, 0),
            "q Q c-d": lambda: full_screen.leave(self._app),
        }
        keys = KeyBindings()
        for names, action in actions.items():
            for name in names.split():
                keys.add(name)(partial(self._on_key, action))
        return keys

    def _on_key(self, action: Callable[[], None], _: KeyPressEvent) -> None:
        self._unattended = False
        action()
        self._set_timer()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._playback.playing or self._unattended:
            self._timer = asyncio.get_running_loop().call_later(self._playback.delay, self._tick)

    def _tick(self) -> None:
        if not self._playback.playing:
            full_screen.leave(self._app)
            return
        self._playback.tick()
        self._app.invalidate()
        self._set_timer()
