"""One sitting at a game: lines typed in, moves made and saved, replies out."""

from __future__ import annotations

import os
from typing import Literal

from crescent_cli.errors import BadMoveError, MoveError, counted, quote
from crescent_cli.game.moves import Move
from crescent_cli.session import commands
from crescent_cli.session.adviser import Adviser
from crescent_cli.session.autosave import Autosave
from crescent_cli.session.replies import Reply, hint_reply, moves_reply
from crescent_cli.session.shorthand import foundation_run, typed_move
from crescent_cli.session.timeline import Timeline


class Session:
    def __init__(self, file: Autosave, adviser: Adviser, *, indicator: bool = False) -> None:
        self.file = file
        self.timeline = timeline = Timeline(file.game.start, file.game.moves)
        self.position = timeline.position(len(timeline.moves))
        self.adviser = adviser
        self.indicator = indicator
        self.ended_by: Literal["quit", "analyze"] | None = None
        self._wants_hint = False
        self._reply = self._with_ending(Reply())
        # A turn is what one command played: `auto` is taken back whole.
        self._turn_sizes = [1] * len(timeline.moves)
        self._undone: list[list[Move]] = []

    def enter(self, line: str) -> bool:
        """Act on a typed line, or one from a file's list of moves. False if it says nothing."""
        text = commands.typed_text(line)
        if not text or self.ended_by:
            return False
        self._wants_hint = False
        try:
            self._reply = self._obey(text)
        except MoveError as error:
            self._reply = Reply(str(error) if str(error).endswith("?") else f"{error}.", "bad")
        if not (self.indicator or self._wants_hint):
            self.adviser.call_off()
        return True

    def reply(self, *, wait: bool = False) -> Reply:
        """The answer to the last line; a hint is "thinking" until its search ends."""
        if not self._wants_hint:
            return self._reply
        advice = self.adviser.ask(self.position, wait=wait)
        return Reply("Thinking...") if advice is None else hint_reply(advice)

    def dismiss_reply(self) -> None:
        if not self._wants_hint:
            self._reply = self._with_ending(Reply())

    def hinted_move(self) -> Move | None:
        advice = self.adviser.ask(self.position) if self._wants_hint else None
        return advice.move if advice else None

    def outlook(self, *, wait: bool = False) -> str | None:
        """The indicator's verdict, "thinking", or None when there is nothing to show."""
        if not self.indicator or self.position.result != "playing":
            return None
        advice = self.adviser.ask(self.position, wait=wait)
        return advice.verdict if advice else "thinking"

    def _obey(self, text: str) -> Reply:
        word, *rest = text.lower().split()
        command = commands.command_for(word, is_over=self.position.result != "playing")
        if command == "undo":
            return self._undo(commands.turn_count(word, rest))
        if command == "redo":
            return self._redo(commands.turn_count(word, rest))
        if command == "save":
            return self._save(commands.file_name(text[len(word) :].strip()))
        if command == "indicator" and rest in ([], ["on"], ["off"]):
            self.indicator = rest == ["on"] if rest else not self.indicator
            return Reply(f"The indicator is {'on' if self.indicator else 'off'}.")
        if command is None or rest:
            return self._move(text)
        return self._plain_command(command)

    def _plain_command(self, command: str) -> Reply:
        if command == "shuffle":
            return self._move("shuffle")
        if command == "auto":
            run = foundation_run(self.position)
            if not run:
                return Reply("No card fits a foundation now.")
            return self._take_turn(run, f"Sent {counted(len(run), 'card')} to the foundations.")
        if command == "help":
            return Reply(kind="help")
        if command in ("quit", "analyze"):
            self.ended_by = "quit" if command == "quit" else "analyze"
            return Reply()
        if self.position.result != "playing":
            return self._with_ending(Reply())
        if command == "hint":
            self._wants_hint = True
            return Reply()
        return moves_reply(self.position.legal_moves())

    def _move(self, text: str) -> Reply:
        try:
            move = typed_move(self.position, text)
        except BadMoveError:
            if not text.isalpha():
                raise
            return Reply(commands.unknown_word(text), "bad")
        return self._take_turn([move])

    def _take_turn(self, moves: list[Move], text: str = "") -> Reply:
        if self._undone and self._undone.pop() != moves:
            self._undone.clear()
        self._play(moves)
        return self._changed(text)

    def _play(self, moves: list[Move]) -> None:
        before = self.position
        for move in moves:
            self.timeline.append(move)
        self._turn_sizes.append(len(moves))
        self.position = self.timeline.position(len(self.timeline.moves))
        self.adviser.moved(before, self.position)

    def _undo(self, turns: int) -> Reply:
        moves = self.timeline.moves
        if not moves:
            return Reply("There is nothing to undo.")
        kept = len(moves)
        for _ in range(min(turns, len(self._turn_sizes))):
            size = self._turn_sizes.pop()
            kept -= size
            self._undone.append(moves[kept : kept + size])
        text = f"Took back {_named(moves[kept:])}."
        self.timeline.truncate(kept)
        self.position = self.timeline.position(kept)
        return self._changed(text)

    def _redo(self, turns: int) -> Reply:
        if not self._undone:
            return Reply("There is nothing to redo.")
        before = len(self.timeline.moves)
        for _ in range(min(turns, len(self._undone))):
            self._play(self._undone.pop())
        return self._changed(f"Played {_named(self.timeline.moves[before:])} again.")

    def _save(self, path: str) -> Reply:
        if path == "-":
            return Reply("`save` needs the name of a file.", "bad")
        if not path:
            self.file.save(self.timeline.moves)
            return Reply("" if self.file.warning else f"Saved in {self.file.path}.")
        try:
            self.file.save_as(os.path.expanduser(path))
        except FileExistsError:
            return Reply(f"{quote(path)} exists: choose another name.", "bad")
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            return Reply(f"Not saved in {quote(path)}: {reason}.", "bad")
        return Reply(f"The game is now saved in {self.file.path}.")

    def _changed(self, text: str) -> Reply:
        self.file.save(self.timeline.moves)
        return self._with_ending(Reply(text))

    def _with_ending(self, reply: Reply) -> Reply:
        result = self.position.result
        if result == "won":
            moves = counted(len(self.timeline.moves), "move")
            return Reply(f"You won in {moves}! See the post-mortem? Type `yes` or `no`.", "good")
        if result == "stuck":
            return Reply("No move is left. See the post-mortem? Type `yes`, `no` or `undo`.", "bad")
        return reply


def _named(moves: list[Move]) -> str:
    return f"`{moves[0]}`" if len(moves) == 1 else counted(len(moves), "move")
