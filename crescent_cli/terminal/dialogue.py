"""Typed lines turned into a session's commands, and its events into replies."""

from __future__ import annotations

import os
from typing import Literal

from crescent_cli.analysis.steps import LineStep
from crescent_cli.errors import BadMoveError, CrescentError, quote
from crescent_cli.game.dealing import daily_seed
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.session import commands, events
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.session.typed_lines import (
    another_like,
    begins_with_move,
    command_for,
    file_name,
    turn_count,
    typed_deal,
    typed_moves,
    typed_text,
)
from crescent_cli.terminal import replies
from crescent_cli.terminal.reply import Reply
from crescent_cli.terminal.review_replies import loss_reply

_PLAIN = {
    "shuffle": commands.Play((SHUFFLE,)),
    "auto": commands.Auto(),
    "hint": commands.Hint(),
    "solve": commands.Solve(),
    "moves": commands.JudgeMoves(),
    "analyze": commands.Review(),
    "review": commands.Review(),
    "retry": commands.Retry(),
    "restart": commands.Restart(),
}


class Dialogue:
    """Only a dialogue that `asks` puts questions of its own: piped lines are written beforehand."""

    def __init__(
        self,
        session: Session,
        store: FileStore,
        *,
        asks: bool = False,
        next_game: commands.NewGame | None = None,
    ) -> None:
        self.session, self.store, self.asks = session, store, asks
        self.ended_by: Literal["quit", "analyze"] | None = None
        self.wants_viewer = False
        self._next_game = next_game or another_like(session.game)
        self._wants_answer = False
        """Was the review asked for? One that follows a loss keeps the better line back."""
        self._has_told_loss = False
        self.reply = replies.opening(session, asks)

    def enter(self, line: str) -> bool:
        """Act on a typed line, or one from a file's list of moves. False if it says nothing."""
        text = typed_text(line)
        if not text or self.ended_by:
            return False
        try:
            meaning = self._meaning(text)
            if isinstance(meaning, Reply):
                self.reply, self.session.pending = meaning, None
            else:
                self.do(meaning)
        except CrescentError as error:
            # A slip of the fingers leaves the question open, and the search running.
            self.reply = replies.refusal(error)._replace(offer=self.reply.offer)
        return True

    def enter_nothing(self) -> None:
        """An empty line plays the move on show, or else clears the reply."""
        shown = self.reply
        if shown.next_move:
            challenge = self.session.challenge
            self.do(commands.Play((shown.next_move,)))
            if (rest := _after_first_move(shown.steps)) and self.session.challenge is challenge:
                self.reply = replies.line_reply(rest, self.session)
        elif not (self.session.pending or self.session.is_judging):
            self.reply = replies.standing(self.session, self.asks)

    def do(self, command: commands.Command) -> None:
        heard = self.session.do(command)
        self.reply = replies.waiting(command, self.session)
        self._hear(heard)

    def catch_up(self, *, wait: bool = False) -> None:
        self._hear(self.session.poll(wait=wait))
        if wait and self.session.pending:
            self.catch_up(wait=True)

    def _hear(self, heard: list[events.Event]) -> None:
        session = self.session
        for event in heard:
            if isinstance(event, events.Outlook):
                self._hear_outlook(event)
            elif isinstance(event, events.Reviewed) and not self._wants_answer:
                self.reply = loss_reply(event.post_mortem, session)
            elif not (event == events.TryJudged("open") and self.reply.steps):
                self.reply = replies.reply_to(event, session, self.asks)
            if isinstance(event, events.Started | events.IndicatorSet):
                self._has_told_loss = False
        has_moved = any(isinstance(event, events.Played) for event in heard)
        is_lost = session.is_over and session.position.cards_left
        if self.asks and has_moved and is_lost and not session.challenge:
            self._wants_answer = False
            self.do(commands.Review())

    def _hear_outlook(self, event: events.Outlook) -> None:
        """The indicator says why once, as it turns to a loss, unless more is being said."""
        reason = event.advice.reason
        if event.advice.verdict != "unwinnable":
            self._has_told_loss = False
        elif reason and not self._has_told_loss:
            self._has_told_loss = True
            if not (self.reply.details or self.reply.offer or self.session.pending):
                self.reply = replies.lost_reply(reason, self.session)

    def _meaning(self, text: str) -> commands.Command | Reply:
        """A command for the session, or the reply to a line that it has no part in."""
        word, *rest = text.lower().split()
        name, session = command_for(word), self.session
        if name is None or (rest and begins_with_move(text)):
            moves = typed_moves(session.position, text)
            return commands.Play(moves) if moves else commands.Auto()
        if name in ("undo", "redo"):
            turns = turn_count(word, rest)
            return commands.Undo(turns) if name == "undo" else commands.Redo(turns)
        if name == "save":
            return self._save(file_name(text[len(word) :].strip()))
        if name == "indicator" and rest in ([], ["on"], ["off"]):
            return commands.Indicator(rest == ["on"] if rest else not session.indicator)
        if name == "puzzle" or (name == "new" and session.record.puzzle and not rest):
            seed = daily_seed() if rest == ["daily"] else " ".join(rest) or None
            return commands.NewPuzzle(seed, session.position.rules)
        if name == "new":
            wanted = typed_deal(self._next_game, rest)
            self._next_game = commands.NewGame(
                wanted.flags._replace(seed=None), wanted.winnable, wanted.grade
            )
            return wanted
        if name == "hint" and rest in (["all"], ["--all"]):
            return self._plain("moves")
        if rest and name != "help":
            takes = "only `on` or `off`" if name == "indicator" else "nothing"
            raise BadMoveError(f"{quote(word)} takes {takes} after it")
        return self._answer(word, name == "yes") if name in ("yes", "no") else self._plain(name)

    def _plain(self, name: str) -> commands.Command | Reply:
        if name == "quit" or (name in ("analyze", "review") and not self.asks):
            self.ended_by = "quit" if name == "quit" else "analyze"
            return Reply()
        if name == "help":
            return Reply(kind="help")
        if name == "legal":
            return replies.legal_reply(self.session)
        if name == "review":
            self.wants_viewer = True
            return replies.standing(self.session, self.asks)
        self._wants_answer = True
        return _PLAIN[name]

    def _answer(self, word: str, is_yes: bool) -> commands.Command | Reply:
        offer = self.reply.offer
        if not self.asks and self.session.position.result != "playing":
            return self._plain("analyze" if is_yes else "quit")
        if offer is None or not self.asks:
            raise BadMoveError(f"{quote(word)} is not a move or a command, and nothing was asked")
        if is_yes:
            return self._meaning(offer)
        return self._plain("quit") if offer == "new" else replies.choices(self.session)

    def _save(self, path: str) -> Reply:
        session, store = self.session, self.store
        if path == "-" or not (path or store.path):
            return Reply("`save` needs the name of a file.", "bad")
        if not path:
            session.save()
            return Reply("" if store.failure else f"Saved in {store.path}.")
        try:
            session.game = store.save_as(session.game, os.path.expanduser(path))
        except FileExistsError:
            return Reply(f"{quote(path)} exists: choose another name.", "bad")
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            return Reply(f"Not saved in {quote(path)}: {reason}.", "bad")
        return Reply(f"The game is now saved in {store.path}.")


def _after_first_move(steps: tuple[LineStep, ...]) -> tuple[LineStep, ...]:
    if steps and steps[0].moves[1:]:
        return (LineStep(steps[0].moves[1:], steps[0].purpose), *steps[1:])
    return steps[1:]
