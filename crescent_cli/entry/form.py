"""Typing in a position, question by question, with no terminal and no file in it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from crescent_cli.entry.partial import UNSEEN, PartialPosition, typed_pile, typed_tops
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, Place
from crescent_cli.game.rules import DEFAULT_MODE, MODES, parse_shuffles
from crescent_cli.words import listing

SHUFFLES = "shuffles"
QUESTIONS: tuple[Place, ...] = (*FOUNDATIONS, SHUFFLES, *PILES)
EMPTY = "-"


class Deduction(NamedTuple):
    card: str
    pile: int


class PositionForm:
    """`question` is the one being asked, or None when all have an answer."""

    def __init__(self, known: PartialPosition, top_first: bool = False) -> None:
        self.known = known
        self.top_first = top_first
        self.question = self._next_question()
        self.deduced: Deduction | None = None
        """The card that the last answer left no doubt of."""

    def answer_to(self, question: Place | None) -> str:
        """The answer that stands, as it would be typed."""
        if question == SHUFFLES:
            return "" if self.known.shuffles is None else str(self.known.shuffles)
        if question is None or question not in self.known.cards:
            return ""
        if isinstance(question, str):
            return " ".join((rank or "-") + s for s, rank in self.known.tops(question).items())
        return " ".join(self._turned(self.known.cards[question])) or EMPTY

    def preview(self, text: str) -> PartialPosition:
        """What would be known with this answer. Raises `BadDealError` if it cannot be right."""
        question, known = self.question, self.known
        if question is None:
            return known
        text = text.strip() or self.answer_to(question)
        if question == SHUFFLES:
            return replace(known, shuffles=parse_shuffles(text or MODES[DEFAULT_MODE]))
        if isinstance(question, str):
            return known.with_cards(question, typed_tops(question, text))
        return known.with_cards(question, () if text == EMPTY else self._turned(typed_pile(text)))

    def answer(self, text: str) -> None:
        """Answer, and go on. A blank keeps the answer that stands, or else takes the usual one."""
        pile, is_new = self.question, self.question not in self.known.cards
        self.known, self.deduced = self.preview(text), None
        if isinstance(pile, int) and is_new and text.strip() != EMPTY and self._lacks_last(pile):
            cards = self._turned((*self._turned(self.known.cards[pile]), UNSEEN))
            self.known = self.known.with_cards(pile, cards)
        self._deduce()
        self.question = self._next_question()

    def back(self) -> None:
        index = len(QUESTIONS) if self.question is None else QUESTIONS.index(self.question)
        self.question = QUESTIONS[max(index - 1, 0)]

    def forward(self) -> None:
        later = QUESTIONS[QUESTIONS.index(self.question) + 1 :] if self.question else ()
        self.question = later[0] if later else self._next_question()

    def flip(self) -> None:
        """The piles were typed from their other end, and will be."""
        cards = self.known.cards.items()
        turned = {place: each[::-1] if place in PILES else each for place, each in cards}
        self.known, self.top_first = replace(self.known, cards=turned), not self.top_first

    def short_piles(self) -> list[int]:
        """In what looks like a fresh deal, the piles that lack a card."""
        sizes = {pile: len(self.known.cards.get(pile, ())) for pile in PILES}
        is_fresh = max(sizes.values()) == 6 and sum(sizes.values()) + len(self.known.missing) == 96
        return [pile for pile, size in sizes.items() if size < 6] if is_fresh else []

    def _turned(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        return cards[::-1] if self.top_first else cards

    def _lacks_last(self, pile: int) -> bool:
        """Was the very last card left off, and not one that was skipped in another pile?"""
        known = self.known
        lacks_one = len(known.cards) == 18 and len(known.missing) == 1 and not known.unseen
        return lacks_one and self.short_piles() in ([], [pile])

    def _deduce(self) -> None:
        known = self.known
        missing, unseen = known.missing, known.unseen
        has_foundations = known.cards.keys() >= set(FOUNDATIONS)
        if not has_foundations or len(missing) != len(unseen) or len(set(missing)) > 1:
            return
        cards = {place: known.cards.get(place, ()) for place in PLACES}
        if missing:
            self.deduced = Deduction(missing[0], unseen[0])
            for pile in unseen:
                cards[pile] = tuple(missing[0] if c == UNSEEN else c for c in cards[pile])
        self.known = replace(known, cards=cards)

    def _next_question(self) -> Place | None:
        answered = {*self.known.cards, *([SHUFFLES] if self.known.shuffles is not None else [])}
        return next((question for question in QUESTIONS if question not in answered), None)


def shortfall_text(entry: PositionForm) -> str:
    missing, unseen = entry.known.missing, entry.known.unseen
    named = listing([*missing[:8], *["more"] * (len(missing) > 8)], "and")
    if unseen:
        piles = listing(dict.fromkeys(unseen), "and")
        return f"Every card but one must be known: `??` is in pile {piles}. Missing: {named}."
    short = entry.short_piles()
    where = f" A fresh deal would have more in pile {listing(short, 'and')}." if short else ""
    return f"Still missing: {named}.{where}"
