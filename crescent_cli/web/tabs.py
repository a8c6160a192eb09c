"""One session, shared by every tab that shows it."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import Any

from crescent_cli.errors import CrescentError
from crescent_cli.languages import ENGLISH, speaking, spoken
from crescent_cli.sentences import all_again
from crescent_cli.session import commands
from crescent_cli.session.events import Event
from crescent_cli.session.session import Session
from crescent_cli.web.requests import Request, read_command
from crescent_cli.web.state import state_json, viewer_json

_MOST_TABS = 100
# A tab can tell where these leave the cards, so it may go on before it has the answer.
_FORESEEN = (
    *(commands.Play, commands.Follow, commands.Auto, commands.Undo, commands.Redo),
    commands.Name,
)


class Tabs:
    """A tab's commands count only if it has seen every change that it did not make itself."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lock = threading.Lock()
        self._version = self._games = 1
        self._shown = self._in_english()
        self._current, self._position = session.current, session.current.position
        self._viewed: tuple[tuple[Event | None, str], dict[str, object] | None] = (None, ""), None
        # The tab that last changed the cards, the version it must have seen, and that for others.
        self._writer: str | None = None
        self._writer_needs = self._others_need = 1
        self._obeyed: dict[str, int] = {}

    def state(self) -> dict[str, object]:
        """In the language that is spoken, which may differ from tab to tab."""
        news, code = self._viewed[0]
        if news is not self.session.news or code != spoken():
            self._viewed = (self.session.news, spoken()), all_again(viewer_json(self.session))
        counts = {"version": self._version, "game": self._games}
        shown = self._shown if spoken() == ENGLISH else state_json(self.session)
        return {**shown, **counts, "viewer": self._viewed[1]}

    def sync(self, request: Request) -> dict[str, object] | None:
        """Obey a tab, and return the state unless it has that already. Hold the lock."""
        tab = request.tab
        self.session.poll()
        self._take_stock(None)
        for number, fields in enumerate(request.commands, request.first):
            if number < self._obeyed.get(tab, 0):
                continue
            if request.seen < (self._writer_needs if tab == self._writer else self._others_need):
                return {**self.state(), "stale": True}
            self._obey(fields, tab)
            self._obeyed.pop(tab, None)
            self._obeyed[tab] = number + 1
            if len(self._obeyed) > _MOST_TABS:
                del self._obeyed[next(iter(self._obeyed))]
        return None if request.seen == self._version else self.state()

    def _obey(self, fields: Mapping[str, Any], tab: str) -> None:
        command = None
        try:
            command = read_command(fields, self.session)
            self.session.do(command)
        except CrescentError as error:
            self.session.refusal = error
        self._version += 1
        self._take_stock(tab if isinstance(command, _FORESEEN) else None)

    def _in_english(self) -> dict[str, object]:
        """To tell whether anything has changed."""
        with speaking(ENGLISH):
            return state_json(self.session)

    def _take_stock(self, tab: str | None) -> None:
        current, shown = self.session.current, self._in_english()
        is_another = current is not self._current
        if shown != self._shown or is_another:
            self._version += 1
        self._games += is_another
        if current.position is not self._position:
            writer = None if is_another else tab
            if writer != self._writer:
                self._writer, self._writer_needs = writer, self._others_need
            self._others_need = self._version
        self._shown, self._current, self._position = shown, current, current.position
