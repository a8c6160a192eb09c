"""What a reply suggests doing next: a word to type in a terminal, and a button on a page."""

from __future__ import annotations

from typing import NamedTuple

from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.topics import topic_word
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.sentences import phrase, say
from crescent_cli.typed_words import typed_form


class Offer(NamedTuple):
    typed: str
    label: str
    prompt: str
    """A template that tells how to take it, with the field `typed`."""

    def on(self, topic: str) -> Offer:
        return self._replace(typed=f"{self.typed} {topic}")

    @property
    def how(self) -> str:
        """What to type, and what for."""
        words = (topic_word(word) or typed_form(word) for word in self.typed.split())
        return say(self.prompt, typed=" ".join(words))


RETRY = Offer("retry", phrase("Retry"), phrase("`{typed}` goes back to before the mistake."))
TRY_AGAIN = Offer("retry", phrase("Try again"), phrase("`{typed}` starts again."))
REVIEW = Offer("analyze", phrase("Review"), phrase("`{typed}` goes over the game."))
STEP_THROUGH = Offer("review", phrase("Step through"), phrase("`{typed}` steps through it."))
ANSWER = Offer("solve", phrase("Show the answer"), phrase("`{typed}` shows the answer."))
WHOLE_LINE = Offer("solve", phrase("Whole line"), phrase("`{typed}` shows the whole line."))
RESTART = Offer("restart", phrase("Restart"), phrase("`{typed}` plays it from its start."))
UNDO_RESTART = Offer("undo", phrase("Undo the restart"), phrase("`{typed}` brings them all back."))
NEW = Offer("new", phrase("New game"), phrase("`{typed}` deals another game."))
NEW_WINNABLE = Offer(
    "new winnable", phrase("A winnable deal"), phrase("`{typed}` deals one that can be won.")
)
NEXT_PUZZLE = Offer("puzzle", phrase("Next puzzle"), phrase("`{typed}` sets another."))
RESUME = Offer("resume", phrase("Back to your game"), phrase("`{typed}` goes back to your game."))
CANCEL = Offer("cancel", phrase("Cancel"), phrase("`{typed}` stops looking."))
SKIP = Offer("??", phrase("Skip"), phrase("`{typed}` skips it."))
NO_CARD = Offer("-", phrase("No card there"), phrase("`{typed}` if there is no card."))
HINDSIGHT = Offer("hindsight", phrase("Hindsight"), phrase("`{typed}` shows every card."))
RETRY_COSTLIEST = Offer(
    "retry", phrase("Retry"), phrase("`{typed}` goes back to the costliest move.")
)
GUIDE = Offer("guide", phrase("In the guide"), phrase("`{typed}` explains it."))
DRILL = Offer("puzzle", phrase("Practise it"), phrase("`{typed}` drills it."))


def links_to(topic: str | None) -> tuple[Offer, ...]:
    """Where a lesson on a trap or a habit leads on to."""
    if topic in TRAPS:
        return GUIDE.on(topic), DRILL.on(topic)
    return (GUIDE.on(topic),) if topic in HABITS else ()
