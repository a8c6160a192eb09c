"""A session that is played by typing: lines become commands, and `yes` takes what was offered."""

from __future__ import annotations

from typing import Literal

from crescent_cli.errors import BadMoveError, CrescentError, quote
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import say, shown
from crescent_cli.session import commands, events, offers
from crescent_cli.session.replies import Reply, legal_moves, reply_of
from crescent_cli.session.session import Session
from crescent_cli.session.typed_cards import typed_answer, typed_height, typed_mend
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
from crescent_cli.session.typed_topics import typed_puzzle, typed_topic
from crescent_cli.session.unclear_suits import UnclearSuitError
from crescent_cli.typed_words import english_form
from crescent_cli.words import card_name, joined, listing

_PLAIN = {
    "shuffle": commands.Play((SHUFFLE,)),
    "auto": commands.Auto(),
    "hint": commands.Hint(),
    "solve": commands.Solve(),
    "legal": commands.ListMoves(),
    "moves": commands.JudgeMoves(),
    "analyze": commands.Review(),
    "hindsight": commands.Hindsight(),
    "skip": commands.Name((UNSEEN,)),
    "restart": commands.Restart(),
    "resume": commands.Resume(),
    "cancel": commands.Cancel(),
}
_SWITCH = {"yes": "on", "no": "off"}


class Dialogue:
    """Only a dialogue that `asks` puts questions of its own: piped lines are written beforehand."""

    def __init__(
        self, session: Session, *, asks: bool = False, usual_deal: commands.NewGame | None = None
    ) -> None:
        self.session, self.asks = session, asks
        self.ended_by: Literal["quit", "analyze"] | None = None
        self.wants: Literal["help", "guide", "viewer"] | None = None
        self.topic: str | None = None
        """The one entry of the guide that is wanted, if not all."""
        self.untaken = ""
        """The cards of a line of several, from a refused one on. They outlast a `mend`."""
        self._usual_deal = usual_deal or another_like(session.current.game)
        self._is_declined = False
        self._guessed: tuple[str, ...] = ()

    @property
    def reply(self) -> Reply:
        reply = reply_of(self.session)
        if self._guessed:
            cards = listing(map(card_name, self._guessed), "and")
            reply = reply._replace(lead=joined(say("Played: {cards}.", cards=cards), reply.lead))
        if self.asks:
            return reply._replace(question="") if self._is_declined else reply
        if reply.options:  # scripts read the plain list, so it comes first
            reply = reply._replace(lead=legal_moves(self.session.current.position.legal_moves()))
        if self._is_at_end and not self.session.current.has_sight:
            return reply._replace(question=say("See the post-mortem?"), offers=(offers.REVIEW,))
        return reply._replace(question="")

    @property
    def is_reading(self) -> bool:
        return self.wants in ("help", "guide")

    def enter(self, line: str) -> bool:
        """Act on a typed line, or one from a file's list of moves. False if it says nothing."""
        text = typed_text(line)
        if self.ended_by:
            return False
        if not line.strip() and self.session.current.has_sight and self.reply.move:
            self.enter_nothing()
            return True
        if not text:
            return False
        untaken, self.wants, self.untaken = self.untaken, None, ""
        behind = text.removeprefix(untaken).strip()  # a front may have put them back on the line
        if untaken and behind and command_for(behind.split()[0]) == "mend":
            text, self.untaken = behind, untaken
        if isinstance(asked := self.session.refusal, UnclearSuitError):
            text = asked.line_for(text) or text
        self._guessed = ()
        try:
            self._obey(text)
        except CrescentError as error:
            self.session.refusal = error
        return True

    def enter_nothing(self) -> None:
        """An empty line ends the reading, plays the move on show, or clears the reply."""
        was_reading, self.wants = self.is_reading, None
        if not was_reading:
            self.do(commands.Follow() if self.reply.move else commands.Dismiss())

    def do(self, command: commands.Command) -> None:
        session, self._is_declined, self._guessed = self.session, False, ()
        before = session.current.position
        session.do(command)
        current = session.current
        has_moved = current.position is not before and isinstance(session.news, events.Played)
        if self.asks and has_moved and current.is_played_out and not current.challenge:
            file_news = current.file_news
            session.do(commands.Review(shows_win=False))
            current.file_news = file_news

    @property
    def _is_at_end(self) -> bool:
        return self.session.current.position.result != "playing"

    def _obey(self, text: str) -> None:
        word, *rest = text.lower().split()
        name, session = command_for(word), self.session
        current = session.current
        if current.is_followed and (told := typed_answer(current.position, current.asked, text)):
            self._tell(told)
        elif name is None or (rest and begins_with_move(text)):
            self._play(text)
        elif name == "mend":
            self.do(typed_mend(current.position, current.last_named, text[len(word) :]))
        elif name == "height":
            self.do(typed_height(rest))
        elif name in ("undo", "redo"):
            turns = turn_count(word, rest)
            self.do(commands.Undo(turns) if name == "undo" else commands.Redo(turns))
        elif name == "save":
            self.do(commands.Save(file_name(text[len(word) :].strip())))
        elif name == "indicator":
            switch = [_SWITCH.get(command_for(each) or each, each) for each in rest]
            if switch not in ([], ["on"], ["off"]):
                raise BadMoveError(
                    say("{word} takes only `on` or `off` after it", word=quote(word))
                )
            self.do(commands.Indicator(switch == ["on"] if rest else not session.indicator))
        elif not rest and (name == "puzzle" or (name == "new" and current.puzzle)):
            self.do(commands.NextPuzzle())
        elif name == "puzzle":
            self.do(typed_puzzle(rest, current.position.rules, session.own_files))
        elif name == "guide":
            self.topic, self.wants = typed_topic(rest), "guide"
            session.refusal = None
        elif name == "new":
            wanted = typed_deal(self._usual_deal, rest)
            flags = wanted.flags._replace(seed=None)
            self._usual_deal = commands.NewGame(flags, wanted.winnable, wanted.grade)
            self.do(wanted)
        elif name == "hint" and [*map(english_form, rest)] in (["all"], ["--all"]):
            self.do(commands.JudgeMoves())
        elif name == "help":
            self.wants, session.refusal = "help", None
        elif rest:
            raise BadMoveError(say("{word} takes nothing after it", word=quote(word)))
        elif name in ("yes", "no"):
            self._answer(word, name == "yes")
        else:
            self._obey_word(name)

    def _play(self, text: str) -> None:
        moves, fault, guessed = typed_moves(self.session.current.position, text, asks=self.asks)
        if moves or not fault:
            self.do(commands.Play(moves) if moves else commands.Auto())
        self._guessed = () if self.session.refusal and moves else guessed
        self.session.refusal = fault or self.session.refusal

    def _tell(self, told: commands.Command) -> None:
        before = self.session.current.asked
        self.do(told)
        now = self.session.current.asked
        if self.session.refusal and isinstance(told, commands.Name) and before and now:
            untaken = told.cards[before.left - now.left :]
            self.untaken = shown(" ".join(untaken)) if len(told.cards) > 1 else ""

    def _obey_word(self, name: str) -> None:
        # Under a sight, hindsight may follow a review.
        is_last = not self.asks and not self.session.current.has_sight
        if name == "quit" or (name in ("analyze", "review") and is_last):
            self.ended_by = "quit" if name == "quit" else "analyze"
        elif name == "review":
            self.do(commands.Dismiss())
            self.wants = "viewer"
        elif name == "retry":
            self.do(commands.Retry(of_review=isinstance(self.session.news, events.Reviewed)))
        else:
            self.do(_PLAIN[name])

    def _answer(self, word: str, is_yes: bool) -> None:
        reply = self.reply
        if not reply.question:
            raise BadMoveError(
                say("{word} is not a move or a command, and nothing was asked", word=quote(word))
            )
        if is_yes:
            self._obey(reply.offers[0].typed)
        elif not self.asks or reply.offers[0] in (offers.NEW, offers.NEXT_PUZZLE):
            self.ended_by = "quit"
        else:
            self.do(commands.Dismiss())
            self._is_declined = True
