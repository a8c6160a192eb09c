"""The form that a position is typed into, with no terminal, page or file in it.

Nothing that is typed is dropped. A text that cannot be taken waits at its place until it is
mended, and whatever replaces other places' answers first puts the whole form on the shelf.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace

from crescent_cli.entry import lines
from crescent_cli.entry.heights import Height
from crescent_cli.entry.lines import EMPTY
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.errors import BadDealError, quote
from crescent_cli.formats.game import Game
from crescent_cli.formats.play_record import with_guessed_piles
from crescent_cli.game.card_words import card_words
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, Place
from crescent_cli.game.position import Position
from crescent_cli.game.rules import DEFAULT_MODE, MODES, parse_shuffles
from crescent_cli.game.view import UNSEEN, Sight
from crescent_cli.sentences import plural, say, shown
from crescent_cli.words import as_sentence, listing, place_name, series

SHUFFLES = "shuffles"
QUESTIONS: tuple[Place, ...] = (*FOUNDATIONS, SHUFFLES, *PILES)
MOST_SHELVED = 9


def question_name(question: Place) -> str:
    return say("the shuffles") if question == SHUFFLES else place_name(question)


@dataclass
class Form:
    known: PartialPosition = field(default_factory=PartialPosition)
    top_first: bool = False
    question: Place | None = None
    """The place that is asked for, or None when all have an answer."""
    waiting: Mapping[Place, str] = field(default_factory=dict)
    """The texts that are faulty or unfinished. An earlier answer stands until its text is taken."""
    shelf: tuple[Form, ...] = ()
    remarks: tuple[str, ...] = ()
    """What there is to tell, until a front has told it."""

    def answer_to(self, place: Place | None) -> str:
        """The answer that stands, as it would be typed."""
        if place == SHUFFLES:
            return "" if self.known.shuffles is None else str(self.known.shuffles)
        if isinstance(place, str):
            return shown(lines.tops_text(place, self.known.tops(place)))
        if place is None:
            return ""
        height = self.known.heights.get(place) if self._has_sight else None
        cards = self._turned(self.known.cards.get(place, ()))
        return shown(" ".join((str(height), *cards) if height else cards))

    def text_at(self, place: Place | None) -> str:
        """What there is to edit."""
        return self.waiting.get(place, self.answer_to(place)) if place else ""

    @property
    def line(self) -> str:
        """The text of the place that is asked for, ready to be typed on."""
        text = self.text_at(self.question)
        return "" if text in ("", EMPTY) else f"{text} "

    def unanswered(self, *passed: Place) -> Place | None:
        """The first place that has no answer, other than these."""
        answered = {*self.known.cards, *([SHUFFLES] if self.known.shuffles is not None else [])}
        return next((each for each in QUESTIONS if each not in (*answered, *passed)), None)

    def next_question(self) -> Place | None:
        """The first place at which nothing is typed, or else the first whose text waits."""
        return self.unanswered(*self.waiting) or next(iter(self.waiting), None)

    def set_sight(self, sight: Sight) -> None:
        self.known = replace(self.known, sight=sight)
        self.reconsider()

    # Typing

    def type(self, text: str) -> None:
        """The line holds this now, and may yet change."""
        if self.question and text.strip() != self.text_at(self.question):
            lines.check_length(text)
            self.waiting = {**self.waiting, self.question: text.strip() or EMPTY}

    def preview(self, text: str) -> tuple[PartialPosition, str]:
        """What is known with a half-typed line, and what is wrong with its finished words."""
        try:
            if lines.addressed(text).place or not self.question or not text.strip():
                return self.known, ""
        except BadDealError as error:
            return self.known, str(error)
        words, fault = [EMPTY] if lines.says_empty(text) else lines.finished_words(text)[:105], ""
        has_height = self._has_sight and lines.height_and_cards(" ".join(words))[0] is not None
        for count in range(len(words), has_height, -1):
            try:
                return self._read(self.question, " ".join(words[:count])), fault
            except BadDealError as error:
                fault = fault or str(error)
        return self.known, fault

    def answer(self, line: str) -> Place | None:
        """Take a finished line, and go on. Returns the place that it answered, if any.

        A blank keeps the answer that stands, or else takes the usual one. For a faulty line it
        raises `BadDealError`, with the text waiting at its place and that place asked for.
        """
        named, text = lines.addressed(line)
        place, is_elsewhere = named or self.question, named not in (None, self.question)
        if text is None:
            self.question = place
            return None
        if place is None:
            if text and not lines.says_empty(text):
                raise BadDealError(
                    say("{text} is for no pile: name one first, as in `pile 5`", text=quote(text))
                )
            return None
        with self.replacing() if is_elsewhere else nullcontext():
            self.question = place
            self.put(place, text)
        self.question = self.next_question()
        return place

    def put(self, place: Place, text: str) -> None:
        """Raises `BadDealError` if the text cannot be taken, and leaves it waiting."""
        lines.check_length(text)
        is_new, text = place not in self.known.cards, text.strip()
        self.waiting = {**self.waiting, place: text}
        self._take(place)
        if isinstance(place, int) and is_new and not lines.says_empty(text):
            self._add_last_card(place)
        self.reconsider()

    def reconsider(self) -> None:
        """Take the texts that have become right, as when a card's third copy was the true one."""
        for place in self.waiting:
            with suppress(BadDealError):
                self._take(place)
        self._deduce()

    def settle(self) -> bool:
        """Take the line as finished, or leave it waiting. Did it only name a place to go to?"""
        asked = self.question
        if asked is None or asked not in self.waiting:
            return False
        with suppress(BadDealError):
            text = self.waiting[asked]
            if lines.addressed(text).place:
                self._stop_waiting(asked)
            answered = self.answer(text)
            self.question = answered or self.question
            return answered is None
        return False

    def back(self) -> None:
        index = len(QUESTIONS) if self.question is None else QUESTIONS.index(self.question)
        self.question = QUESTIONS[max(index - 1, 0)]

    def forward(self) -> None:
        later = QUESTIONS[QUESTIONS.index(self.question) + 1 :] if self.question else ()
        self.question = later[0] if later else self.next_question()

    def flip(self) -> None:
        """The piles were typed from their other end, and will be."""
        cards = self.known.cards.items()
        turned = {place: each[::-1] if place in PILES else each for place, each in cards}
        self.known, self.top_first = replace(self.known, cards=turned), not self.top_first
        self.tell(say("The piles are turned over: the [top] card is at the other end."))

    # Clicking

    def add_card(self, card: str) -> None:
        """On top of a pile, or in place of the top card of its suit's foundation."""
        words = card_words(self.line)
        if self.question in FOUNDATIONS:
            words = [word for word in words if word[1:] != card[1]]
        self._type_words([*(word for word in words if not lines.says_empty(word)), card])

    def set_height(self, cards: int | None) -> None:
        """Of the pile that is asked for. None leaves it to be guessed."""
        if self.question in PILES:
            words = lines.height_and_cards(self.line)[1]
            self._type_words(words if cards is None else [str(cards), *words])

    def remove_card(self) -> None:
        self._type_words(card_words(self.line)[:-1])

    def _type_words(self, words: list[str]) -> None:
        self.type(shown(" ".join(words)))

    # The shelf

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """If any place loses its text within, the form as it was goes on the shelf."""
        before, shelf = replace(self, shelf=(), remarks=()), self.shelf
        try:
            yield
        finally:
            texts = ((before.text_at(place), self.text_at(place)) for place in PLACES)
            if any(old and card_words(old) != card_words(new) for old, new in texts):
                self.shelf = (*shelf, before)[-MOST_SHELVED:]
                self.tell(say("What that replaced is put aside: `restore` brings it back."))

    def restore(self) -> None:
        """Bring back what was last put aside. What is here now joins the end of the queue."""
        if not self.shelf:
            raise BadDealError(say("nothing has been put aside"))
        *others, last = self.shelf
        now = [replace(self, shelf=(), remarks=())] if any(map(self.text_at, PLACES)) else []
        self.known, self.top_first, self.waiting = last.known, last.top_first, last.waiting
        self.question, self.shelf = last.question, (*now, *others)

    # What there is to say

    def tell(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks += (remark,)

    def fault_at(self, place: Place) -> str:
        """Why its text waits, as a sentence; nothing if it is only unfinished."""
        try:
            lines.addressed(self.waiting[place])
            self._read(place, self.waiting[place])
        except BadDealError as error:
            return say(
                "To be mended in {place}: {fault}",
                place=question_name(place),
                fault=as_sentence(str(error)),
            )
        return ""

    def fault_elsewhere(self) -> str:
        """The first fault at a place other than the one that is asked for."""
        faults = (self.fault_at(place) for place in self.waiting if place != self.question)
        return next(filter(None, faults), "")

    def finished(self) -> Position:
        """Raises `BadDealError` with what is left to do, if anything is."""
        self.reconsider()
        if fault := next(filter(None, map(self.fault_at, self.waiting)), ""):
            raise BadDealError(fault)
        if position := self.known.position:
            return position
        is_told = self.known.unseen or self._has_sight
        raise BadDealError(self.shortfall() if is_told else say("not every card is in"))

    def game(self) -> Game:
        """The finished position as a game, which notes the heights that may need mending."""
        return with_guessed_piles(Game(self.finished()), self.known.guessed)

    def example(self) -> str:
        """How an answer for the place that is asked for looks."""
        if self.question not in PILES:
            return say("top cards: 4c jh")
        if not self._has_sight:
            return say("bottom first: ks 10h 3d")
        if self.known.sight == 1:
            return say("height, top card: 5 3d") if self.known.asks_heights else say("top card: 3d")
        if self.known.asks_heights:
            return say("height, second card, top card: 5 10h 3d")
        return say("second card, top card: 10h 3d")

    def caveat(self) -> str:
        """Once every pile is in: which heights are guesses, or do not add up."""
        known = self.known
        if not (self._has_sight and known.position):
            return ""
        said, sizes = known.said_heights, dict(enumerate(map(len, known.piles), 1))
        changed = [n for n, each in said.items() if not each.is_guess and each.cards != sizes[n]]
        if changed:
            return plural(
                "The heights add up to {total}, but the foundations leave {left} cards: check "
                "both. Until then, the height of pile {piles} is changed to fit.",
                "The heights add up to {total}, but the foundations leave {left} cards: check "
                "both. Until then, the heights of piles {piles} are changed to fit.",
                len(changed),
                total=known.cards_left + sum(said[n].cards - sizes[n] for n in changed),
                left=known.cards_left,
                piles=listing(sorted(changed), "and"),
            )
        if len(guessed := known.guessed) > 1:  # a single one follows from the rest
            return say(
                "The heights of piles {piles} are guesses, which can be mended in play.",
                piles=listing(guessed, "and"),
            )
        return ""

    def shortfall(self, most: int = 8) -> str:
        if self._has_sight:
            return self._piles_to_come()
        missing, unseen = self.known.missing, list(dict.fromkeys(self.known.unseen))
        cards = listing(missing, "and") if missing else ""
        if len(missing) > most:
            cards = say("{cards} and more", cards=series(missing[:most]))
        if unseen:
            return plural(
                "Every card but one must be known: `??` is in pile {piles}. Missing: {cards}.",
                "Every card but one must be known: `??` is in piles {piles}. Missing: {cards}.",
                len(unseen),
                piles=listing(unseen, "and"),
                cards=cards,
            )
        if short := self._short_piles():
            return plural(
                "Still missing: {cards}. A fresh deal would have more in pile {piles}.",
                "Still missing: {cards}. A fresh deal would have more in piles {piles}.",
                len(short),
                piles=listing(short, "and"),
                cards=cards,
            )
        return say("Still missing: {cards}.", cards=cards)

    @property
    def _has_sight(self) -> bool:
        return self.known.sight != "all"

    def _piles_to_come(self) -> str:
        if piles := [pile for pile in PILES if pile not in self.known.cards]:
            return plural(
                "Still to come: pile {piles}.",
                "Still to come: piles {piles}.",
                len(piles),
                piles=listing(piles, "and"),
            )
        if place := self.unanswered():
            return say("Still to come: {place}.", place=question_name(place))
        return say(
            "The foundations leave {left} cards, which these piles cannot hold.",
            left=self.known.cards_left,
        )

    def _read(self, place: Place, text: str) -> PartialPosition:
        known, text = self.known, text or self.answer_to(place)
        if place == SHUFFLES:
            text = self.answer_to(place) if lines.says_empty(text) else text
            return replace(known, shuffles=parse_shuffles(text or MODES[DEFAULT_MODE]))
        if isinstance(place, str):
            return known.with_cards(place, lines.typed_tops(place, text))
        height = None
        if self._has_sight:
            height, words = lines.height_and_cards(text)
            if height and not words and height.cards:
                raise BadDealError(
                    say("after the height of {height}, give the cards that show", height=height)
                )
            height, text = None if height == Height(0) else height, " ".join(words)
        cards = self._turned(lines.typed_pile(text))
        return known.without(place).with_cards(place, cards).with_height(place, height)

    def _take(self, place: Place) -> None:
        self.known = self._read(place, self.waiting[place])
        self._stop_waiting(place)

    def _stop_waiting(self, place: Place) -> None:
        self.waiting = {other: text for other, text in self.waiting.items() if other != place}

    def _turned(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        return cards[::-1] if self.top_first else cards

    def _short_piles(self) -> list[int]:
        """In what looks like a fresh deal, the piles that lack a card."""
        sizes = {pile: len(self.known.cards.get(pile, ())) for pile in PILES}
        is_fresh = max(sizes.values()) == 6 and sum(sizes.values()) + len(self.known.missing) == 96
        return [pile for pile, size in sizes.items() if size < 6] if is_fresh else []

    def _add_last_card(self, pile: int) -> None:
        """If the very last card was left off, and not one that was skipped in another pile."""
        known = self.known
        lacks_one = len(known.cards) == 18 and len(known.missing) == 1 and not known.unseen
        if (
            lacks_one
            and not self._has_sight
            and not self.waiting
            and self._short_piles() in ([], [pile])
        ):
            cards = self._turned((*self._turned(known.cards[pile]), UNSEEN))
            self.known = known.with_cards(pile, cards)

    def _deduce(self) -> None:
        known = self.known
        missing, unseen = known.missing, known.unseen
        has_foundations = known.cards.keys() >= set(FOUNDATIONS)
        is_certain = len(missing) == len(unseen) and len(set(missing)) <= 1
        if self._has_sight or not (has_foundations and is_certain):
            return
        cards = {place: known.cards.get(place, ()) for place in PLACES}
        for pile in unseen:
            cards[pile] = tuple(missing[0] if card == UNSEEN else card for card in cards[pile])
            self.tell(
                say(
                    "The last card can only be the {card}, so it is put in pile {pile}.",
                    card=missing[0],
                    pile=pile,
                )
            )
        self.known = replace(known, cards=cards)
