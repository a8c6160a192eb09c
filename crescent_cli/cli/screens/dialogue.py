"""Typed lines turned into a session's commands, and its events into replies."""

from __future__ import annotations

import os
from typing import Literal

from crescent_cli.cli.screens import typed_lines
from crescent_cli.errors import MoveError, quote
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.render.terminal.replies import Reply, ending_reply, moves_reply, reply_to
from crescent_cli.session import commands, events
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore

_PLAIN = {"shuffle": commands.Play((SHUFFLE,)), "auto": commands.Auto(), "hint": commands.Hint()}


class Dialogue:
    def __init__(self, session: Session, store: FileStore) -> None:
        self.session, self.store = session, store
        self.reply = ending_reply(session)
        self.hinted: Move | None = None
        self.ended_by: Literal["quit", "analyze"] | None = None

    def enter(self, line: str) -> bool:
        """Act on a typed line, or one from a file's list of moves. False if it says nothing."""
        text = typed_lines.typed_text(line)
        if not text or self.ended_by:
            return False
        self.hinted = self.session.pending = None
        try:
            meaning = self._meaning(text)
        except MoveError as error:
            meaning = reply_to(events.Refused(error), self.session)
        if isinstance(meaning, Reply):
            self.reply = meaning
        else:
            self.reply = Reply("Thinking...")
            self._hear(self.session.do(meaning))
        return True

    def catch_up(self, *, wait: bool = False) -> None:
        self._hear(self.session.poll(wait=wait))

    def dismiss_reply(self) -> None:
        if not self.session.pending:
            self.reply = ending_reply(self.session)

    def _hear(self, heard: list[events.Event]) -> None:
        for event in heard:
            if not isinstance(event, events.Outlook):
                self.reply = reply_to(event, self.session)
            if isinstance(event, events.Hinted):
                self.hinted = event.advice.move

    def _meaning(self, text: str) -> commands.Command | Reply:
        """A command for the session, or the reply to a line that it has no part in."""
        word, *rest = text.lower().split()
        position = self.session.position
        is_over = position.result != "playing"
        name = typed_lines.command_for(word, is_over=is_over)
        if name in ("undo", "redo"):
            turns = typed_lines.turn_count(word, rest)
            return commands.Undo(turns) if name == "undo" else commands.Redo(turns)
        if name == "save":
            return self._save(typed_lines.file_name(text[len(word) :].strip()))
        if name == "indicator" and rest in ([], ["on"], ["off"]):
            return commands.Indicator(rest == ["on"] if rest else not self.session.indicator)
        if name is None or rest:
            return commands.Play((typed_lines.typed_move(position, text),))
        if name == "moves":
            return ending_reply(self.session) if is_over else moves_reply(position.legal_moves())
        if name in ("quit", "analyze"):
            self.ended_by = "quit" if name == "quit" else "analyze"
            return Reply()
        return Reply(kind="help") if name == "help" else _PLAIN[name]

    def _save(self, path: str) -> Reply:
        session, store = self.session, self.store
        if path == "-":
            return Reply("`save` needs the name of a file.", "bad")
        if not path:
            session.game = store.save(session.game)
            return Reply("" if store.failure else f"Saved in {store.path}.")
        try:
            session.game = store.save_as(session.game, os.path.expanduser(path))
        except FileExistsError:
            return Reply(f"{quote(path)} exists: choose another name.", "bad")
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            return Reply(f"Not saved in {quote(path)}: {reason}.", "bad")
        return Reply(f"The game is now saved in {store.path}.")
