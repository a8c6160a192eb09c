"""One sitting at the table: it obeys commands, and knows what has just happened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import costliest
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzles import Puzzle, is_done
from crescent_cli.analysis.review import Review
from crescent_cli.analysis.steps import LineStep
from crescent_cli.errors import BadDealError, CrescentError
from crescent_cli.formats.game import Game, deal
from crescent_cli.game.moves import Move
from crescent_cli.game.position import unseen_count
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say
from crescent_cli.session import commands, events, following
from crescent_cli.session.adviser import Adviser, Slip
from crescent_cli.session.challenges import Challenge, retry_of
from crescent_cli.session.foundations import foundation_run
from crescent_cli.session.game_in_play import GameInPlay, taken_over
from crescent_cli.session.next_game import NextGame
from crescent_cli.session.record import Record, files_beside
from crescent_cli.session.store import FileStore
from crescent_cli.solver.budget import Budget

_LEAVING = (commands.Open, commands.NewGame, commands.NewPuzzle, commands.Resume)
_GOING_BACK = (commands.Undo, commands.Restart, commands.Retry)
_TELLING = (commands.Name, commands.NoCard, commands.Mend, commands.MendHeight)
_HARMLESS_TO_SEARCHES = (commands.Indicator, commands.Save, commands.SaveCopy, commands.Dismiss)


class Session:
    """Nothing here waits for the solver unless told to. Use it from one thread at a time.

    With no word on the `indicator`, it is as the game was left. `puzzles` is what a first puzzle
    was asked for with, and the next ones keep.
    """

    def __init__(
        self,
        game: Game | Puzzle,
        store: FileStore | None = None,
        budget: Budget | None = None,
        *,
        indicator: bool | None = None,
        puzzles: commands.NewPuzzle | None = None,
    ) -> None:
        self.budget = budget or Budget.of()
        self.on_ready: Callable[[], None] = lambda: None
        """Called, from another thread, when `poll` may have something new."""
        self.news: events.Event | None = events.Started()
        """The answer to the last command. It is always about the position on the board."""
        self.refusal: CrescentError | None = None
        """Why a later command was not obeyed. That changes nothing else."""
        self.pending: commands.Command | None = None
        """The command whose answer is being searched for."""
        self.next_game = NextGame(self.budget)
        self.record = Record(self.budget)
        self.left: GameInPlay | None = None
        """The game that `Resume` goes back to."""
        self.is_aside = False
        """Is this a puzzle or an opened position, which only interrupts that game?"""
        self._adviser = Adviser(self.budget)
        self._slip: Slip | None = None
        self._backgrounds = [e.background for e in (self._adviser, self.next_game, self.record)]
        for background in self._backgrounds:
            background.on_ready = lambda: self.on_ready()
        if isinstance(game, Puzzle):
            current = self._posed(game, puzzles or commands.NewPuzzle(rules=game.position.rules))
        else:
            current = GameInPlay(game, store or FileStore())
        self._put_on_board(current, current.record.indicator if indicator is None else indicator)

    @property
    def indicator(self) -> bool:
        return self.current.record.indicator

    @property
    def advice(self) -> Advice | None:
        """The verdict on the board, once it is found, if the indicator or the game shows it."""
        known = self._adviser.known(self.current.position) if self._wants_advice else None
        return self._wanted_part(known) if known and self.current.is_followed else known

    @property
    def slip(self) -> Slip | None:
        """Where the game was lost, once that is found, if the player is being told that it is."""
        slip, moves = self._slip, self.current.timeline.moves
        is_on_board = slip and slip.moves == tuple(moves[: len(slip.moves)])
        return slip if is_on_board and self._shows_loss else None

    @property
    def seeks_slip(self) -> bool:
        return self._shows_loss and not self.slip

    @property
    def own_files(self) -> tuple[str, ...]:
        return files_beside(each.store.path for each in (self.current, self.left) if each)

    @property
    def is_searching(self) -> bool:
        is_waiting = self.pending or self.next_game.wanted or self.record.is_awaited
        return bool(is_waiting or self._is_advising or self.seeks_slip)

    def do(self, command: commands.Command) -> None:
        if isinstance(command, commands.ShowRecord):
            self.record.go_over(self.own_files)
            self.poll()
            return
        self.current.file_news = ""
        if isinstance(command, commands.NextPuzzle):
            last = self.current.puzzle
            command = last.series if last else commands.NewPuzzle(rules=self.current.position.rules)
        if isinstance(command, commands.Hindsight) and not self.current.has_sight:
            command = commands.Review()
        try:
            news = self._obey(command)
        except CrescentError as error:
            self.refusal = error
            return
        if not isinstance(command, _HARMLESS_TO_SEARCHES) and command is not self.pending:
            self.pending = None
        self.news, self.refusal = news, None
        self.poll()

    def poll(self, *, wait: bool = False) -> None:
        """Take in what the searches have found."""
        if self.current.outcome == "lost":  # even if the budget is too small to show it again
            self._adviser.learn_loss(self.current.position)
        try:
            if started := self._take_next_game(wait):
                self.news, self.refusal = started, None
            if self.pending and (answer := self._answer(self.pending, wait)):
                self.news, self.refusal, self.pending = answer, None, None
            self.record.poll(wait)
        except MemoryError:
            self.news, self.pending = events.Declined("out-of-memory"), None
            self.next_game.look_for(None)
            self.record.go_over(None)
        if not self.pending:
            self._judge(wait)

    def close(self) -> None:
        for background in self._backgrounds:
            background.close()

    def _obey(self, command: commands.Command) -> events.Event | None:
        current, turns = self.current, self.current.turns
        is_at_stake = isinstance(command, _LEAVING) or (
            isinstance(command, _GOING_BACK) and current.is_finished
        )
        if is_at_stake and current.is_unsaved():
            return events.Declined("unsaved")
        if isinstance(command, _TELLING):
            return self._take_telling(command)
        is_over = current.is_finished or current.outcome != "unfinished"
        match command:
            case commands.Play(written):
                return self._play(written, "player")
            case commands.Follow():
                return self._follow()
            case commands.Auto():
                run = foundation_run(current.position)
                return self._play(run, "auto") if run else events.Declined("nothing-fits")
            case commands.Redo(count) if turns.can_redo:
                return self._replayed(turns.redo(count), "redo")
            case commands.Redo():
                return events.Declined("nothing-to-redo")
            case commands.Undo() if turns.is_at_start and turns.can_undo:
                return self._replayed(turns.undo_restart(), "undo")
            case commands.Undo() if turns.is_at_start:
                return events.Declined("nothing-to-undo")
            case commands.Restart() if turns.is_at_start:
                return events.Declined("nothing-to-restart")
            case commands.Undo(count):
                return self._took_back(turns.undo(count), "undo")
            case commands.Restart() if is_over and not current.puzzle:
                return self._start(taken_over(current.game.up_to(0)))
            case commands.Restart():
                return self._took_back(turns.restart(), "restart")
            case commands.Retry(of_review=False) if current.challenge:
                return self._back_to(current.challenge.at)
            case commands.Retry() if current.has_sight and isinstance(self.news, events.Reviewed):
                return self._retry_mistake(self.news.post_mortem)
            case commands.Hint() | commands.Solve() | commands.JudgeMoves() if self._lacks_top:
                return events.Declined("top-unseen")
            case commands.Hindsight() if current.face_up is None:
                return events.Declined("cards-unseen")
            case commands.ListMoves():
                return events.MovesListed()
            case commands.Indicator(on):
                current.record = replace(current.record, indicator=on)
                current.count_help("indicated", times=on)
                return events.IndicatorSet(on)
            case commands.Open(game, is_branch):
                game = current.branch_at(game) if is_branch else taken_over(game)
                return self._start(game, is_aside=True)
            case commands.NewGame(flags, winnable, grade):
                game = deal(**flags._asdict())  # bad flags raise now, not in a search
                if not (winnable or grade):
                    return self._start(game)
                self.next_game.look_for(command)
            case commands.NewPuzzle(seed, rules):
                wanted = replace(command, seed=deal(seed, rules=rules).seed)
                self.next_game.look_for(wanted, self._hidden_games())
            case commands.Resume():
                return self._swap(self.left) if self.left else events.Declined("nothing-to-resume")
            case commands.Cancel() if self.next_game.wanted or self.pending:
                self.next_game.look_for(None)
                return events.Cancelled()
            case commands.Cancel():
                return events.Declined("nothing-to-cancel")
            case commands.Save(path):
                current.save_as(path)
            case commands.SaveCopy():
                current.branch_off()
            case commands.Dismiss():
                pass
            case _:
                self.pending = command
        return None

    # Moves, forward and back.

    def _play(self, turn: Sequence[Move | str], by: Literal["player", "auto"]) -> events.Event:
        before = self.current.position
        moves = self.current.play(turn)
        self._adviser.moved(before, self.current.position)
        return events.Played(moves, by)

    def _replayed(self, moves: tuple[Move, ...], by: Literal["redo", "undo"]) -> events.Event:
        self.current.keep_advised()
        return events.Played(moves, by)

    def _follow(self) -> events.Event | None:
        match self.news:
            case events.Hinted(advice) if self.current.has_sight:
                return self._play(advice.plan, "player") if advice.plan else None
            case events.Hinted(advice) if move := advice.move or advice.best_try:
                return self._play([move], "player")
            case events.LineFound(((moves, purpose), *later)):
                count = len(moves) if self.current.is_followed else 1
                played, rest = self._play(moves[:count], "player"), moves[count:]
                steps = (LineStep(rest, purpose), *later) if rest else tuple(later)
                return events.LineFound(steps) if steps and not self.current.asked else played
        shown = self.advice if self.current.is_followed else None
        return self._play(shown.plan, "player") if shown and shown.plan else None

    def _took_back(
        self, moves: tuple[Move, ...], by: Literal["undo", "restart", "retry"]
    ) -> events.TookBack:
        if moves:
            self.current.keep({"undo": "undos", "restart": "restarts", "retry": "retries"}[by])
        return events.TookBack(moves, by)

    def _back_to(self, number: int) -> events.TookBack:
        return self._took_back(self.current.turns.back_to(number), "retry")

    def _retry_mistake(self, review: PostMortem) -> events.Event:
        current, retry = self.current, retry_of(review)
        if not isinstance(retry, Challenge):
            return self._back_to(current.puzzle.at) if current.puzzle else retry
        if current.challenge and current.challenge.at <= retry.at:  # a slip in the try under way
            return self._back_to(retry.at)
        if current.is_unsaved():
            return events.Declined("unsaved")
        if current.has_sight:  # to judge the next moves by hindsight would tell of the cards
            return events.TookBack(current.begin_retry(retry.at), "retry", retry.mistake)
        return events.TookBack(current.begin_retry(retry.at, retry), "retry")

    def _retry_costliest(self, review: Review) -> events.Event:
        if not (worst := costliest(review.costly)):
            return events.Declined("no-costly-move")
        if self.current.is_unsaved():
            return events.Declined("unsaved")
        taken = self.current.begin_retry(worst.number - 1)
        return events.TookBack(taken, "retry", worst.move, worst)

    # What the player tells of a followed game.

    def _take_telling(self, command: commands.Command) -> events.Event:
        current, before = self.current, self.current.position
        if not current.is_followed:
            raise BadDealError(
                say("only a game that is followed from elsewhere has cards to name or mend")
            )
        match command:
            case commands.Name(cards):
                self.news = self.pending = None  # some may be taken, even if one is refused
                current.name(cards)
                is_as_tall = [*map(len, before.tableau)] == [*map(len, current.position.tableau)]
                return events.Named() if is_as_tall else events.Mended(before, current.position)
            case commands.Mend(spots):
                game = following.mended(current.game, spots)
            case commands.MendHeight(pile, height):
                game = following.with_height(current.game, pile, height)
            case _ if asked := current.asked:
                height = len(before.tableau[asked.pile - 1]) - (
                    asked.level if asked.can_skip else 1
                )
                game = following.with_height(current.game, asked.pile, height)
            case _:
                raise BadDealError(say("no card is asked for"))
        dropped = current.mend(game)
        return events.Mended(before, current.position, dropped)

    # What the solver is asked.

    def _answer(self, command: commands.Command, wait: bool) -> events.Event | None:
        """None while the search goes on."""
        current, adviser = self.current, self._adviser
        if isinstance(command, commands.Hindsight) and (face_up := current.face_up):
            if found := adviser.hindsight(face_up, wait):
                current.count_peek()
            return events.Reviewed(found, True) if found else None
        if isinstance(command, commands.Review | commands.Retry) and current.has_sight:
            fair = adviser.fair_review(current.game, wait)
            if fair and isinstance(command, commands.Review):
                return self._help(events.ReviewedFairly(fair), "reviews")
            return self._retry_costliest(fair) if fair else None
        if isinstance(command, commands.Review | commands.Retry):
            review = adviser.review(current.timeline, wait)
            if review and isinstance(command, commands.Review):
                return self._help(events.Reviewed(review, command.shows_win), "reviews")
            return self._retry_mistake(review) if review else None
        if isinstance(command, commands.JudgeMoves):
            verdicts = adviser.verdicts(current.position, wait)
            return None if verdicts is None else self._help(events.MovesJudged(verdicts), "judged")
        advice = adviser.advice(current.position, wait)
        if advice is None:
            return None
        if isinstance(command, commands.Hint):
            return self._help(events.Hinted(self._wanted_part(advice)), "hints")
        challenge, taken = current.challenge, tuple[Move, ...]()
        if challenge and challenge.solved_at is None and (challenge.puzzle or not advice.line):
            if current.is_finished and current.is_unsaved():
                return events.Declined("unsaved")
            taken = self._back_to(challenge.at).moves
            adviser.learn_line(current.position, challenge.win)
            advice = Advice("winnable", challenge.win, position=current.position)
        if not advice.line:
            return self._help(events.Hinted(advice), "solutions")
        return self._help(events.LineFound(self._wanted_part(advice).steps, taken), "solutions")

    def _wanted_part(self, advice: Advice) -> Advice:
        """In a puzzle, a line ends with the task. In a followed game, a sure plan runs on."""
        if self.current.is_followed:
            return following.with_run(advice)
        challenge, line = self.current.open_puzzle, advice.line
        if not (challenge and challenge.puzzle):
            return advice
        puzzle, made = challenge.puzzle, self.current.timeline.moves[challenge.at :]
        ends = (n for n in range(1, len(line)) if is_done(puzzle, [*made, *line[:n]]))
        return advice._replace(line=line[: next(ends, None)])

    def _help(self, event: events.Event, kind: str) -> events.Event:
        self.current.count_help(kind)
        return event

    @property
    def _lacks_top(self) -> bool:
        return UNSEEN in self.current.position.playable

    @property
    def _wants_advice(self) -> bool:
        if self.current.is_followed:
            return not self.current.asked
        challenge = self.current.challenge
        return self.indicator or bool(challenge and self.current.move_count > challenge.at)

    @property
    def _shows_loss(self) -> bool:
        """Never under a sight, where a lesson would tell of the unseen cards."""
        current = self.current
        if current.has_sight or not current.move_count:
            return False
        advice = self.advice
        return current.outcome == "lost" or bool(advice and advice.verdict == "unwinnable")

    def _judge(self, wait: bool) -> None:
        advice = self._adviser.advice(self.current.position, wait) if self._wants_advice else None
        self._is_advising = self._wants_advice and advice is None
        if advice:
            self.current.judge(advice.verdict)
        if self._is_advising:
            return
        if self.seeks_slip:
            self._slip = self._find_slip(wait)
        else:
            self._adviser.background.call_off()

    def _find_slip(self, wait: bool) -> Slip | None:
        current, challenge = self.current, self.current.challenge
        moves, since = tuple(current.timeline.moves), challenge.at if challenge else 0
        if challenge and challenge.lesson and moves[since : since + 1] == (challenge.trap,):
            return Slip(moves[: since + 1], challenge.lesson)
        before = self._adviser.known(current.timeline.position(current.turns.last_start))
        if before and before.line:
            since = current.turns.last_start
        try:
            return self._adviser.slip(current.timeline, since, wait)
        except MemoryError:
            return Slip(moves, None)

    # Other games.

    def _hidden_games(self) -> list[Game]:
        """Face up, those of this sitting that may go on with cards unseen."""
        games = (each for each in (self.current, self.left) if each and not each.is_finished)
        return [whole for each in games if unseen_count(each.position) and (whole := each.face_up)]

    def _take_next_game(self, wait: bool) -> events.Event | None:
        wanted, found = self.next_game.wanted, self.next_game.found(wait)
        if found is None:
            return None
        self.next_game.look_for(None)
        if isinstance(found, events.Declined):
            return found
        if self.current.is_unsaved():
            return events.Declined("unsaved")
        if isinstance(found, Puzzle):
            chosen = wanted if isinstance(wanted, commands.NewPuzzle) else commands.NewPuzzle()
            is_again = chosen.games is not None and self.next_game.has_set(found)
            started = self._swap(self._posed(found, chosen), is_aside=True)
            return events.Repeated() if is_again else started
        started = self._start(found)
        if isinstance(wanted, commands.NewGame) and wanted.flags.seed is not None:
            asked = deal(**wanted.flags._asdict()).seed
            return started if asked == found.seed else events.Started(asked, wanted.grade)
        return started

    def _posed(self, puzzle: Puzzle, chosen: commands.NewPuzzle) -> GameInPlay:
        self.next_game.note(puzzle)
        store = FileStore.for_puzzle(puzzle.seed)
        return GameInPlay(puzzle.game, store, Challenge.of(puzzle, chosen))

    def _start(self, game: Game, *, is_aside: bool = False) -> events.Event:
        started = self._swap(GameInPlay(game, FileStore.named_for(game)), is_aside=is_aside)
        self.current.save()
        return started

    def _swap(self, other: GameInPlay, *, is_aside: bool = False) -> events.Event:
        old = self.current
        is_own = old.is_followed and old.move_count  # though it was opened like any position
        is_in_series = old.puzzle and other.puzzle  # the last puzzle is no game to go back to
        if other is self.left or is_own or not (is_in_series or (self.is_aside and self.left)):
            self.left = old
        self.is_aside = is_aside
        self.next_game.look_for(None)
        self._put_on_board(other, self.indicator)
        if old.store.holds_game and old.move_count and not old.puzzle:
            other.file_news = say("The last game stays in {path}.", path=old.store.path)
        return events.Started()

    def _put_on_board(self, game: GameInPlay, indicator: bool) -> None:
        self.current, self.pending, self._is_advising = game, None, indicator
        game.record = replace(game.record, indicator=indicator)
        self._slip = None
        self._adviser.forget()
        if challenge := game.challenge:
            self._adviser.learn_line(game.timeline.position(challenge.at), challenge.win)
