"""One sitting at the table: commands in, events out, and every change handed to a store."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzles import Puzzle
from crescent_cli.analysis.steps import line_steps
from crescent_cli.errors import MoveError
from crescent_cli.formats.game import Game, deal
from crescent_cli.formats.play_record import PlayRecord, with_record
from crescent_cli.game.moves import Move
from crescent_cli.session import commands, events
from crescent_cli.session.adviser import Advice, Adviser
from crescent_cli.session.auto import foundation_run
from crescent_cli.session.challenges import Challenge, hinted, retry_of
from crescent_cli.session.game_in_play import GameInPlay, Store
from crescent_cli.session.new_games import first_winnable, some_puzzle, taken_over
from crescent_cli.solver.budget import Budget

Events = list[events.Event]


class Session(GameInPlay):
    """Nothing here waits for the solver unless told to. Use it from one thread at a time."""

    challenge: Challenge | None
    is_judging: bool
    """Is the last turn of a retry or a puzzle still being judged?"""
    outlook: Advice | None
    """The indicator's answer; None while it is off or searching."""
    review: PostMortem | None
    _posed: Challenge | None

    def __init__(
        self,
        game: Game,
        store: Store | None = None,
        budget: Budget | None = None,
        *,
        indicator: bool | None = None,
    ) -> None:
        self.budget = budget or Budget.of()
        self.pending: commands.Command | None = None
        """The command whose answer is being searched for."""
        self.on_ready: Callable[[], None] = lambda: None
        """Called, from another thread, when `poll` may have something new."""
        self._adviser = Adviser(self.budget)
        self._adviser.background.on_ready = lambda: self.on_ready()
        super().__init__(game, store, indicator)

    def do(self, command: commands.Command) -> Events:
        """Obey a command, and drop the one that was pending."""
        self.pending = None
        return self._obey(command) + self.poll()

    def poll(self, *, wait: bool = False) -> Events:
        """What the searches have found since the last call."""
        found: Events = []
        if self.is_judging and self.challenge:
            judged = self.challenge.judge(self.timeline, self._adviser, wait)
            if judged is None:
                return found
            found.append(judged)
            self.is_judging = False
            self.challenge = None if judged.outcome == "solved" else self.challenge
        if self.pending:
            try:
                answer = self._answer(self.pending, wait)
            except MemoryError:
                answer = [events.Declined("out-of-memory")]
            if answer is None:
                return found
            found += answer
            self.pending = None
        if not self.indicator or self.position.result != "playing":
            self._adviser.background.call_off()
            return found
        advice = self._adviser.advice(self.position, wait) or self._adviser.known(self.position)
        if advice and advice != self.outlook:
            self.outlook = advice
            found.append(events.Outlook(advice))
        return found

    def close(self) -> None:
        self._adviser.background.close()

    def _obey(self, command: commands.Command) -> Events:
        match command:
            case commands.Play(written):
                trial = self.position.copy()
                try:
                    turn = [trial.play(move) for move in written]
                except MoveError as error:
                    return [events.Refused(error)]
                return self._take_turn(turn, "player") if turn else []
            case commands.Auto():
                run = foundation_run(self.position)
                return self._take_turn(run, "auto") if run else [events.Declined("nothing-fits")]
            case commands.Redo(turns) if self.can_redo:
                return self._played(self.turns.redo(turns), "redo")
            case commands.Redo():
                return [events.Declined("nothing-to-redo")]
            case commands.Undo() | commands.Restart() if not self.can_undo:
                return [events.Declined("nothing-to-undo")]
            case commands.Undo(turns):
                return self._took_back(self.turns.undo(turns), "undos")
            case commands.Restart() if self._posed:
                return self._retry(self._posed)
            case commands.Restart() if self.is_over:
                return self._obey(commands.Open(self.game.up_to(0)))
            case commands.Restart():
                return self._took_back(self.turns.undo(len(self.timeline.moves)), "restarts")
            case commands.Retry() if self.challenge:
                return self._retry(self.challenge)
            case commands.Indicator(on):
                self.indicator, self.outlook = on, None
                self.count_help("indicated", times=on)
                return [events.IndicatorSet(on)]
            case commands.Open() | commands.NewGame() | commands.NewPuzzle() if (
                self.has_unsaved_moves()
            ):
                return [events.Declined("unsaved")]
            case commands.Open(game):
                return self._start(taken_over(game))
            case commands.NewGame(flags, winnable, grade):
                game = deal(**flags._asdict())  # bad flags raise now, not in a search
                if not (winnable or grade):
                    return self._start(game)
                command = replace(command, flags=flags._replace(seed=game.seed))
            case commands.NewPuzzle(seed, rules):
                command = commands.NewPuzzle(deal(seed, rules=rules).seed, rules)
        self.pending = command
        return []

    def _answer(self, command: commands.Command, wait: bool) -> Events | None:
        """None while the search goes on."""
        adviser, background = self._adviser, self._adviser.background
        match command:
            case commands.NewGame():
                job = partial(first_winnable, command, self.budget)
                games = background.result(command, job, wait)
                if games is None:
                    return None
                return self._start(games[0]) if games else [events.Declined("no-deal-found")]
            case commands.NewPuzzle():
                made = background.result(command, partial(some_puzzle, command), wait)
                if made is None:
                    return None
                return self.pose(made[0]) if made else [events.Declined("no-deal-found")]
            case commands.Review() | commands.Retry():
                self.review = self.review or adviser.review(self.timeline, wait)
                if self.review is None:
                    return None
                if isinstance(command, commands.Retry):
                    return self._retry_mistake(self.review)
                self.count_help("reviews")
                return [events.Reviewed(self.review)]
            case commands.Solve() if self.challenge:
                return self._show_answer(self.challenge, wait)
            case _ if self.position.result != "playing":
                return [events.Declined("game-over")]
            case commands.Solve():
                return self._line(adviser.advice(self.position, wait))
            case commands.JudgeMoves():
                verdicts = adviser.verdicts(self.position, wait)
                return (
                    None if verdicts is None else self._help(events.MovesJudged(verdicts), "judged")
                )
        if self.challenge and self.challenge.puzzle:
            hint = self.challenge.puzzle_hint(self.timeline, adviser, wait)
        else:
            advice = adviser.advice(self.position, wait)
            hint = advice and hinted(self.position, advice)
        return self._help(hint, "hints") if hint else None

    def pose(self, found: Puzzle) -> Events:
        """Set a puzzle. It is no game of the player's, so it is not saved."""
        if self.store:
            self.store.pause()
        at = found.game.move_count
        self.lay_out(with_record(found.game, PlayRecord(given=at, puzzle=True)), fixed=at)
        self.challenge = self._posed = Challenge(at, found.natural_move, puzzle=found)
        return [events.Started()]

    def lay_out(self, game: Game, fixed: int = 0) -> None:
        self.challenge = self._posed = None
        self._adviser.forget()
        super().lay_out(game, fixed)

    def look_again(self) -> None:
        super().look_again()
        self.outlook = self.review = None
        self.is_judging = False

    def _start(self, game: Game) -> Events:
        self.lay_out(game)
        self.save(as_new=True)
        return [events.Started()]

    def _take_turn(self, turn: Sequence[Move], by: Literal["player", "auto"]) -> Events:
        self.turns.take(turn)
        return self._played(tuple(turn), by)

    def _played(self, moves: tuple[Move, ...], by: Literal["player", "auto", "redo"]) -> Events:
        before = self.position
        self.keep_turns("indicated", times=self.indicator)
        self._adviser.moved(before, self.position)
        self.is_judging = self.challenge is not None
        return [events.Played(moves, by)]

    def _took_back(self, moves: tuple[Move, ...], kind: str) -> Events:
        if not moves:
            return []
        if self.challenge and len(self.timeline.moves) < self.challenge.at:
            self.challenge = None
        self.keep_turns(kind)
        return [events.TookBack(moves)]

    def _retry_mistake(self, review: PostMortem) -> Events:
        """A finished game stays in its file, as the loss that it was."""
        retry = retry_of(review)
        if not isinstance(retry, Challenge):
            return self._retry(self._posed) if self._posed else [retry]
        kept = self.leave_file() if self.is_over else None
        begun = self._retry(retry, kept)
        if kept:
            self.save(as_new=True)
        return begun

    def _retry(self, challenge: Challenge, lost_game_path: str | None = None) -> Events:
        self.challenge = challenge
        taken = self._back_to_start(challenge)
        return [*taken, events.RetryBegun(challenge.at, challenge.mistake, lost_game_path)]

    def _back_to_start(self, challenge: Challenge) -> Events:
        return self._took_back(self.turns.back_to(challenge.at), "retries")

    def _show_answer(self, challenge: Challenge, wait: bool) -> Events | None:
        if challenge.puzzle:
            line = events.LineFound(
                Advice("winnable", challenge.puzzle.solution), challenge.puzzle.steps
            )
            return self._back_to_start(challenge) + self._help(line, "solutions")
        advice = self._adviser.advice(self.position, wait)
        if advice is None or advice.line:
            return self._line(advice)
        # The review has left the line from there with the adviser.
        advice = self._adviser.known(self.timeline.position(challenge.at))
        return self._back_to_start(challenge) + (self._line(advice) or [])

    def _line(self, advice: Advice | None) -> Events | None:
        if advice is None:
            return None
        steps = line_steps(self.position, advice.line)
        return self._help(events.LineFound(advice, steps), "solutions")

    def _help(self, event: events.Event, kind: str) -> Events:
        self.count_help(kind)
        return [event]
