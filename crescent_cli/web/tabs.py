"""One session, shared by every tab that shows it."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from crescent_cli.errors import CrescentError
from crescent_cli.session import events
from crescent_cli.session.session import Session
from crescent_cli.web.requests import Fields, Request, SaveCopy, read_command
from crescent_cli.web.state import news_json, state_json

_MOST_TABS = 100


class Sitting:
    """A tab's commands count only if it has seen every change that it did not make itself."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lock = threading.Lock()
        self._version = 1
        self._games = 1
        self._news: dict[str, object] | None = None
        # The tab that last changed the cards, the version it must have seen, and that for others.
        self._writer: str | None = None
        self._writer_needs = self._others_need = 1
        self._obeyed: dict[str, int] = {}

    def state(self) -> dict[str, object]:
        counts = {"version": self._version, "game": self._games}
        return {**state_json(self.session), **counts, "news": self._news}

    def sync(self, request: Request) -> dict[str, object] | None:
        """Obey a tab, and return the state unless it has that already. Hold the lock."""
        tab = request.tab
        with self._errors_as_news():
            self._note(self.session.poll(), None)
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

    def _obey(self, fields: Fields, tab: str) -> None:
        session = self.session
        with self._errors_as_news():
            command = read_command(fields, session.game)
            self._news = None
            if isinstance(command, SaveCopy):
                session.save(as_new=True)
            else:
                self._note(session.do(command), tab)
        self._version += 1

    @contextmanager
    def _errors_as_news(self) -> Iterator[None]:
        try:
            yield
        except CrescentError as error:
            self.session.pending = None
            self._news = {"kind": "error", "text": error.problem.message}
            self._version += 1

    def _note(self, happened: Iterable[events.Event], tab: str | None) -> None:
        for event in happened:
            self._version += 1
            self._news = news_json(event, self.session) or self._news
            if isinstance(event, events.Started):
                self._games += 1
            if isinstance(event, events.Played | events.TookBack):
                self._changed_by(tab)
            elif isinstance(event, events.Started | events.RetryBegun):
                self._changed_by(None)

    def _changed_by(self, tab: str | None) -> None:
        if tab != self._writer:
            self._writer, self._writer_needs = tab, self._others_need
        self._others_need = self._version
