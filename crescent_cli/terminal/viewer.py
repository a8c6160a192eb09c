"""The replay viewer's keys and clock, and the review that it runs meanwhile."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Literal

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from crescent_cli.analysis.annotating import annotated, with_review
from crescent_cli.formats.game import Game, face_up
from crescent_cli.sentences import say
from crescent_cli.session.adviser import Adviser
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal import full_screen
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.viewer_frames import viewer_frame, viewer_guide, viewer_help
from crescent_cli.terminal.window import Window


class Viewer:
    """With a `delay` it plays at once, and leaves at the end unless a key has been pressed."""

    def __init__(
        self,
        game: Game,
        title: str,
        budget: Budget,
        *,
        first: int = 0,
        fault: str = "",
        delay: float | None = None,
    ) -> None:
        self._game = self._own_game = game
        self._title, self._fault = title, fault
        self.has_peeked = False
        """Has hindsight shown the cards of a game with a sight?"""
        self._timeline = Timeline(game.start, game.moves)
        self.playback = Playback(self._timeline, first, delay or 0.5, game.annotations)
        self._adviser = Adviser(budget)
        self._unattended = delay is not None
        self._timer: asyncio.TimerHandle | None = None
        self._typed = self._notice = ""
        self._page = 0
        self._reading: Literal["keys", "guide"] | None = None
        self._is_taken_over = self._seeks_mistake = False
        self.drill: str | None = None
        """The trap on which the player left to take a puzzle."""
        self._app = full_screen.full_screen(full_screen.picture(self._draw), self._keys())
        self._adviser.background.on_ready = self._app.invalidate

    def run(self, *, at_mistake: bool = False) -> Game | None:
        """The game up to the position on screen, if the player takes over there."""
        self._seeks_mistake = at_mistake
        if self._unattended:
            self.playback.toggle()
        try:
            full_screen.run(self._app, self._set_timer)
        finally:
            self._adviser.background.close()
        moves = self.playback.branch.timeline.moves[: self.playback.number]
        return self._game.replace(moves=moves) if self._is_taken_over else None

    def _draw(self, window: Window) -> list[Line]:
        playback = self.playback
        if not self._is_reviewed:
            self._take_review()
        if self._seeks_mistake:
            self._seek_mistake()
        if self._reading == "guide":
            return viewer_guide(playback, window, self._page)
        if self._reading:
            return viewer_help(playback, window, self._page, self._own_game.sight != "all")
        notice = self._notice
        if self._typed:
            notice = say("Go to move {number}, then Enter", number=self._typed)
        hindsight = self._game is not self._own_game, self._has_hindsight
        return viewer_frame(
            playback, window, self._title, self._fault, notice, self._page, *hindsight
        )

    @cached_property
    def _has_hindsight(self) -> bool:
        return self._own_game.sight != "all" and face_up(self._own_game) is not None

    @property
    def _is_reviewed(self) -> bool:
        return bool(self.playback.review or self.playback.fair_review)

    def _take_review(self) -> None:
        game, playback = self._game, self.playback
        if game.sight != "all":
            if fair := self._adviser.fair_review(game, wait=False):
                playback.reviewed_fairly(fair, with_review(game, fair).annotations)
        elif found := self._adviser.review(self._timeline, wait=False):
            playback.reviewed(found, annotated(game, found).annotations)

    def _toggle_hindsight(self) -> None:
        own = self._own_game
        if own.sight == "all":
            self._notice = say("This game has no hidden cards.")
        elif other := face_up(own) if self._game is own else own:
            self._game, self._timeline = other, Timeline(other.start, other.moves)
            self.playback.change_to(self._timeline, other.annotations)
            self.has_peeked = True
        else:
            self._notice = say("There is no hindsight, as some cards were never seen.")

    def _keys(self) -> KeyBindings:
        playback = self.playback
        actions: dict[str, Callable[[], object]] = {
            "right down l j": partial(playback.step, 1),
            "left up h k": partial(playback.step, -1),
            "pagedown": partial(playback.step, 10),
            "pageup": partial(playback.step, -10),
            "home": partial(playback.go_to, 0),
            "end": partial(playback.go_to, sys.maxsize),
            "space": playback.toggle,
            "s ]": self._trying(partial(playback.to_shuffle, 1), say("There is no later shuffle.")),
            "S [": self._trying(
                partial(playback.to_shuffle, -1), say("There is no earlier shuffle.")
            ),
            "n": self._trying(partial(playback.to_note, 1), say("There is no later note.")),
            "N": self._trying(partial(playback.to_note, -1), say("There is no earlier note.")),
            "v": self._trying(playback.into_variation, say("This move has no variation.")),
            "b": self._trying(playback.out_of_variation, say("This is the game's own line.")),
            "escape": lambda: self._typed or playback.out_of_variation() or playback.step(0),
            "m": self._seek_mistake,
            "H": self._toggle_hindsight,
            "t": self._take_over,
            "+ =": playback.faster,
            "- _": playback.slower,
            "p": self._take_puzzle,
            "enter c-j": self._go_to_typed,
            "q Q": lambda: full_screen.leave(self._app),
        }
        keys = KeyBindings()
        for names, action in actions.items():
            for name in names.split():
                keys.add(name)(partial(self._on_key, action))
        keys.add("<any>")(partial(self._on_key, lambda: None))
        keys.add("?")(partial(self._on_reading, "keys"))
        keys.add("g")(self._on_g)
        keys.add("tab")(self._on_more)
        for name in (*"0123456789", "backspace"):
            keys.add(name)(self._on_digit)
        return keys

    def _on_key(self, action: Callable[[], object], _: KeyPressEvent) -> None:
        self._notice, self._page = "", 0
        self._unattended = self._seeks_mistake = False
        if not self._reading:
            action()
        self._typed, self._reading = "", None
        self._set_timer()

    def _on_reading(self, text: Literal["keys", "guide"], event: KeyPressEvent) -> None:
        was_shown = self._reading == text
        self._on_key(partial(self.playback.step, 0), event)
        self._reading = None if was_shown else text

    def _on_g(self, event: KeyPressEvent) -> None:
        """After a number it goes there, as in a pager."""
        if self._typed:
            self._on_key(self._go_to_typed, event)
        else:
            self._on_reading("guide", event)

    def _on_more(self, _: KeyPressEvent) -> None:
        self._page += 1

    def _on_digit(self, event: KeyPressEvent) -> None:
        typed = (self._typed + event.data)[:7] if event.data.isdigit() else self._typed[:-1]
        self._on_key(partial(self.playback.step, 0), event)
        self._typed = typed

    def _trying(self, action: Callable[[], bool], otherwise: str) -> Callable[[], None]:
        def attempt() -> None:
            self._notice = "" if action() else otherwise

        return attempt

    def _go_to_typed(self) -> None:
        playback = self.playback
        if self._typed and not playback.go_to(int(self._typed)):
            self._notice = say(
                "The moves run from {first} to {last}.",
                first=playback.branch.first,
                last=playback.last,
            )

    def _seek_mistake(self) -> None:
        self._seeks_mistake = not self._is_reviewed
        if self._seeks_mistake:
            self._notice = say("Going over the game...")
        elif self.playback.fair_review:
            self._trying(self.playback.to_mistake, say("No single move cost much."))()
        else:
            self._trying(
                self.playback.to_mistake, say("No move is proved to have lost the game.")
            )()

    def _take_over(self) -> None:
        if self.playback.branch.timeline.position(self.playback.number).result != "playing":
            self._notice = say("The game is over here, so there is nothing to take over.")
            return
        self._is_taken_over = True
        full_screen.leave(self._app)

    def _take_puzzle(self) -> None:
        self.drill = self.playback.trap
        if self.drill:
            full_screen.leave(self._app)
        else:
            self._notice = say("No trap is known to have lost this game.")

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.playback.playing or self._unattended:
            self._timer = asyncio.get_running_loop().call_later(self.playback.delay, self._tick)

    def _tick(self) -> None:
        if not self.playback.playing:
            full_screen.leave(self._app)
            return
        self.playback.tick()
        self._app.invalidate()
        self._set_timer()
