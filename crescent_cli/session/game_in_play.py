"""One game while it is played: its turns, its challenge, its record of help, and its file.

A finished game never loses a move. Going back into it leaves its file alone, and the first move
that departs from it begins another.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timezone

from crescent_cli.analysis.outcome import Outcome, outcome
from crescent_cli.errors import BadDealError, BadFileError, os_reason, quote
from crescent_cli.formats.game import Game, face_up, own_sight
from crescent_cli.formats.play_record import PlayRecord, record_of, with_record
from crescent_cli.game.moves import Move
from crescent_cli.game.position import is_followed
from crescent_cli.game.view import SIGHTS, UNSEEN
from crescent_cli.sentences import plural, say
from crescent_cli.session import following
from crescent_cli.session.challenges import Challenge
from crescent_cli.session.foundations import is_played_out
from crescent_cli.session.store import FileStore
from crescent_cli.session.timeline import Timeline, Turns
from crescent_cli.solver.solution import CardAt


def taken_over(game: Game, whole: Outcome = "unfinished") -> Game:
    """A game to play on with a record of its own. `whole` is how the uncut game ended."""
    old, record = record_of(game), PlayRecord(given=game.move_count)
    if old and game.move_count:
        old = old.branching(whole)
        record = replace(record, after_loss=old.after_loss, after_win=old.after_win)
        if old.puzzle:  # its date makes it the same one to the record
            record = replace(
                record, puzzle=True, date=old.date, solved=old.solved, failed=old.failed
            )
    elif old:  # it is not new to them
        record = record.counting("restarts")
    return with_record(game, record)


class GameInPlay:
    def __init__(self, game: Game, store: FileStore, puzzle: Challenge | None = None) -> None:
        self.game, self.store = game, store
        fresh = PlayRecord(given=game.move_count, puzzle=bool(puzzle))
        self.record = fresh if puzzle else record_of(game) or fresh
        self.timeline = Timeline(game.start, game.moves)
        self.turns = Turns(self.timeline, fixed=game.move_count if puzzle else 0)
        self.puzzle = puzzle
        self.retry: Challenge | None = None
        self.file_news = ""
        """What the player has yet to be told about where the game is kept."""
        self._finished: list[Move] | None = None
        """The moves in the store, if they are a finished game."""
        self.kept_outcome: Outcome = "unfinished"
        """Their outcome."""
        self.is_followed = is_followed(game.start)
        self.last_named: CardAt | None = None
        """The last card that was asked for, until a move is made."""
        self._passed: set[tuple[int, int]] = set()
        self._peeks_owed = 0
        self._look()
        self._note_finish()
        if SIGHTS.index(game.sight) > SIGHTS.index(own_sight(game)):
            self._note_peek()

    @property
    def has_sight(self) -> bool:
        return self.position.sight != "all"

    @property
    def face_up(self) -> Game | None:
        """For hindsight. None if some card of a followed game was never seen."""
        return face_up(self.game)

    @property
    def asked(self) -> following.Asked | None:
        return next(iter(following.questions(self.position, self._passed)), None)

    @property
    def doubted(self) -> list[int]:
        return following.doubted(self.game, self.timeline, self.turns.last_start)

    @property
    def move_count(self) -> int:
        return len(self.timeline.moves)

    @property
    def challenge(self) -> Challenge | None:
        """The retry or puzzle under way, up to and including the move that solves it."""
        latest = self.retry or self.puzzle
        is_past = latest and latest.solved_at is not None and latest.solved_at < self.move_count
        return None if is_past else latest

    @property
    def open_puzzle(self) -> Challenge | None:
        is_open = self.puzzle and self.puzzle is self.challenge and self.puzzle.solved_at is None
        return self.puzzle if is_open else None

    @property
    def is_only_puzzle(self) -> bool:
        """Until it is played on, a puzzle is no game to go on with, and its file only a score."""
        return self.puzzle is not None and self.puzzle is self.challenge

    @property
    def is_finished(self) -> bool:
        """Is this a finished game, or an earlier position of one?"""
        return self._finished is not None

    def play(self, turn: Sequence[Move | str]) -> tuple[Move, ...]:
        """All of the moves, with any marks and notes; or none, if one raises a `MoveError`."""
        moves = tuple(map(self.position.copy().play, turn))
        self.game = self.game.followed_by(turn)
        if self.is_followed:  # with what they showed, if they were played before
            moves = self.game.moves[-len(moves) :]
        self.turns.take(moves)
        self.keep_advised()
        return moves

    def name(self, cards: Sequence[str]) -> None:
        """Answer the questions in turn. Those before one that raises `BadDealError` are kept."""
        questions = following.questions(self.position, self._passed)
        if len(cards) > len(questions):
            raise BadDealError(
                plural(
                    "only {count} card is asked for, so none of these was taken",
                    "only {count} cards are asked for, so none of these was taken",
                    len(questions),
                )
                if questions
                else say("no card is asked for")
            )
        heights = [*map(len, self.position.tableau)]
        for card, (pile, level, can_skip, _) in zip(cards, questions, strict=False):
            level += len(self.position.tableau[pile - 1]) - heights[pile - 1]  # as it may be mended
            if card == UNSEEN and not can_skip:
                raise BadDealError(say("advice needs every top card, so it cannot be skipped"))
            if card == UNSEEN:
                self._passed.add((pile, level))
                self.last_named = None
            elif card != self.position.tableau[pile - 1][level - 1]:  # unless it was deduced
                answer = CardAt(card, pile, level)
                game = following.named(self.game, self.timeline, self.turns.last_start, answer)
                self.last_named = answer
                self.mend(game)

    def mend(self, game: Game) -> int:
        """Go on with the same moves on other cards. Returns how many undone moves that drops."""
        was_looking_back, heights = self.is_looking_back, [*map(len, self.position.tableau)]
        self.game, self.timeline = game, Timeline(game.start, game.moves)
        dropped = self.turns.move_to(self.timeline)
        self._look()
        if heights != [*map(len, self.position.tableau)]:
            self._passed, self.last_named = set(), None
        if was_looking_back:
            self.branch_off()
        else:  # it may have been lost only by the wrong card
            self._finished, self.kept_outcome = None, "unfinished"
            self.save()
        return dropped

    def keep_advised(self) -> None:
        """`keep` a turn that was played. In a followed game, each has had its advice."""
        self.record = self.record.counting("hints", self.is_followed)
        self.keep("indicated", times=self.record.indicator)

    def keep(self, kind: str, times: int = 1) -> None:
        """Save what `turns` has changed, and count it as this kind of help."""
        self._take_in(kind, times)
        finished = self._finished or []
        if self.is_looking_back or self.timeline.moves == self._finished:
            self.save_if_behind()
            if self.is_looking_back and self.store.holds_game:
                self.file_news = say("The finished game stays in {path}.", path=self.store.path)
        elif self.timeline.moves[: len(finished)] != finished:
            self.branch_off()
        else:
            self.save()

    def judge(self, verdict: str) -> None:
        """Take in the verdict on the board, which may solve the challenge or fail a try at it."""
        challenge = self.challenge
        if not challenge or challenge.solved_at is not None:
            return
        is_solved = verdict == "winnable" and challenge.is_done(self.timeline)
        has_failed = verdict == "unwinnable" and not challenge.is_failing
        challenge.is_failing = verdict == "unwinnable"
        if is_solved:
            challenge.solved_at = self.move_count
        is_settled = self.record.solved or self._was_shown_a_win
        if challenge.puzzle and not is_settled and (is_solved or has_failed):
            self.record = replace(self.record.counting("failed", has_failed), solved=is_solved)
            self.save()

    def begin_retry(self, at: int, retry: Challenge | None = None) -> tuple[Move, ...]:
        """The lost game stays whole in its file, even if it could have been played on."""
        taken, self.retry = self.turns.back_to(at), retry
        self._take_in("retries")
        if self.store.path:
            self.branch_off()
        return taken

    def count_peek(self) -> None:
        """Hidden cards were shown. Once the game is over, that is help only if play goes on."""
        self._note_peek()
        if self.outcome == "unfinished":
            self.save()

    def branch_at(self, game: Game) -> Game:
        """`game`, which begins as this one does, ready to be played on as another."""
        return taken_over(with_record(game, self.record), self.kept_outcome)

    def count_help(self, kind: str, times: int = 1) -> None:
        """Only looking at a finished game is no help, and leaves its file alone."""
        if self.outcome == "unfinished" or self.open_puzzle:
            self.record = self.record.counting(kind, times)
            self.save()

    def save(self) -> None:
        """Bring the record up to date and hand the game to the store, as every change does."""
        if self._is_untried_puzzle or (self.is_looking_back and self.store.holds_game):
            return
        was_gone, self.record = self.store.is_gone, _dated(self.record)
        game = with_record(self.game, self.record)
        if self.is_looking_back:
            saved = self.store.save(game.replace(moves=self._finished))
            self.game = saved.replace(moves=self.timeline.moves)
        else:
            self.game = self.store.save(game)
            self._note_finish()
        if was_gone and not self.store.failure:
            self.file_news = say(
                "Its file had gone, so the game is saved afresh in {path}.", path=self.store.path
            )

    def branch_off(self, path: str | None = None) -> None:
        """Go on in a new file, and leave the old one. Raises `OSError` if `path` will not do."""
        old, record = self.store, self.record
        if self._finished != self.timeline.moves:
            record = record.branching(self.kept_outcome)
        new, record = FileStore(path) if path else FileStore.named_for(self.game), _dated(record)
        self.game = (new.write if path else new.save)(with_record(self.game, record))
        self.store, self.record = new, record
        self._finished, self.kept_outcome = None, "unfinished"
        self._note_finish()
        if new.failure:
            self.file_news = ""
        elif old.holds_game and not path:
            self.file_news = say(
                "The game as it was stays in {old}, and this one is saved in {new}.",
                old=old.path,
                new=new.path,
            )
        else:
            self.file_news = say("The game is now saved in {path}.", path=new.path)

    def save_as(self, path: str | None) -> None:
        """At the player's word; with no path, where it is. Raises `BadFileError` for a bad one."""
        if path == "-" or not (path or self.store.path):
            raise BadFileError(say("`save` needs the name of a file"))
        if not path:
            if not (self.is_finished and self.store.holds_game):
                self.save()
            if not self.store.failure:
                self.file_news = say("Saved in {path}.", path=self.store.path)
            return
        try:
            self.branch_off(os.path.expanduser(path))
        except FileExistsError:
            message = say("{path} exists: choose another name", path=quote(path))
            raise BadFileError(message) from None
        except (OSError, ValueError) as error:
            why = os_reason(error)
            message = say("not saved in {path}: {why}", path=quote(path), why=why)
            raise BadFileError(message) from None

    def save_if_behind(self) -> None:
        if self.store.failure or self.store.is_gone:
            self.save()

    def is_unsaved(self) -> bool:
        """After one more try: would anything that was played or typed be lost with it?"""
        self.save_if_behind()
        has_much = (self.timeline.moves or self.game.seed is None) and not self.is_only_puzzle
        return bool(self.store.failure and has_much)

    @property
    def is_looking_back(self) -> bool:
        finished, count = self._finished or [], self.move_count
        return count < len(finished) and finished[:count] == self.timeline.moves

    @property
    def _was_shown_a_win(self) -> bool:
        return bool(self.record.solutions or self.record.reviews)

    @property
    def _is_untried_puzzle(self) -> bool:
        """To give up and ask for the answer is a try too."""
        is_untouched = self.puzzle is not None and self.puzzle.at == self.move_count
        return is_untouched and not (self.store.path or self._was_shown_a_win)

    def _note_peek(self) -> None:
        if self.outcome == "unfinished":
            self.record = self.record.counting("peeks")
        else:
            self._peeks_owed += 1

    def _take_in(self, kind: str, times: int = 1) -> None:
        if self.timeline.last.shuffles_left != self.position.shuffles_left:
            self._passed = set()
        self._look()
        self.record = self.record.counting("peeks", self._peeks_owed)
        self._peeks_owed, self.last_named = 0, None
        if self.retry and self.move_count < self.retry.at:
            self.retry = None
        for each in filter(None, (self.retry, self.puzzle)):
            if self.move_count < (each.solved_at or 0):
                each.solved_at = None
            each.is_failing &= self.move_count > each.at
        self.record = self.record.counting(kind, times)
        self.game = self.game.replace(moves=self.timeline.moves)

    def _look(self) -> None:
        self.position = self.timeline.last
        self.outcome = outcome(self.position)
        self.is_played_out = self.outcome == "lost" and is_played_out(self.position)

    def _note_finish(self) -> None:
        # A second try that fails adds nothing to the loss, and the record leaves it out.
        is_over = self.outcome == "won" or (self.outcome == "lost" and not self.record.after_loss)
        is_failed_try = self.outcome == "lost" and self.open_puzzle  # it only adds to `failed`
        if self.store.path and (is_over or self.is_finished) and not is_failed_try:
            self._finished = list(self.timeline.moves)
            self.kept_outcome = "won" if self.outcome == "won" else "lost"


def _dated(record: PlayRecord) -> PlayRecord:
    now = datetime.now(timezone.utc)
    return replace(record, date=record.date or now, last=now)
