"""What the lines typed at `enter` mean, on a screen or off it."""

from __future__ import annotations

import re

from crescent_cli.entry.entry_file import EntryFile
from crescent_cli.entry.form import EMPTY, PositionForm, shortfall_text
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import normalise, parse_rank
from crescent_cli.game.moves import PILES, Place

_WORDS = {
    "back": "back b undo retour annuler",
    "next": "next suivant",
    "flip": "flip inverser",
    "help": "help h ? aide",
    "quit": "quit q exit save quitter",
    "solve": "solve s résoudre resoudre",
    "play": "play p jouer",
    "empty": "empty vide none",
}
_COMMANDS = {word: name for name, words in _WORDS.items() for word in words.split()}
# `pile 5`, `up`, `5: 7H 8H`, `5. 7H 8H`, `shuffles 2`. A bare number may be a card's rank.
_ADDRESSED = re.compile(
    r"(?:pile ?(\d{1,3})\b|(\d{1,3})(?= ?[:.)])|(up|down|shuffles)\b) ?[:.)]? ?(.*)", re.ASCII
)


class Interview:
    """`remark` answers the last line. `ended_by` is `quit`, `solve` or `play`."""

    def __init__(self, entry: PositionForm, file: EntryFile) -> None:
        self.entry = entry
        self.file = file
        self.remark = ""
        self.wants_help = False
        self.ended_by: str | None = None
        self.unsaved: OSError | None = None

    def enter(self, line: str) -> None:
        """Raises `BadDealError` for a line that cannot be right, and then changes nothing."""
        entry, text = self.entry, self._meant(line)
        command, known, question = _COMMANDS.get(text), entry.known, entry.question
        self.remark, self.wants_help = "", command == "help"
        if command in ("back", "next"):
            (entry.back if command == "back" else entry.forward)()
        elif command == "flip":
            entry.flip()
            self.remark = "The piles are turned over: the [top] card is at the other end."
        elif command in ("solve", "play") and not known.position:
            raise BadDealError(shortfall_text(entry) if known.unseen else "not every card is in")
        elif command in ("quit", "solve", "play"):
            self.ended_by = command
        elif command != "help":
            try:
                self._answer(text)
            except BadDealError:
                entry.question = question
                raise
        if entry.known != known or self.unsaved:
            self.save()

    def preview(self, line: str) -> tuple[PartialPosition, str]:
        """The position with a half-typed line, and what is wrong with its finished words."""
        entry, text = self.entry, self._meant(line)
        if not text or text in _COMMANDS or _ADDRESSED.match(text) or text.startswith("pile"):
            return entry.known, ""
        # The last word may be half a card, and `queen of hearts` is three.
        words, fault = text.split(), ""
        for unfinished in range(min(len(words), 4) + 1):
            try:
                typed = " ".join(words[: len(words) - unfinished])
                return entry.preview(typed) if typed else entry.known, fault
            except BadDealError as error:
                is_typing = unfinished == 0 and not line[-1].isspace()
                if not is_typing and not _may_go_on(words[len(words) - unfinished - 1]):
                    fault = fault or str(error)
        return entry.known, fault

    def save(self) -> None:
        try:
            self.file.save(self.entry.known, self.entry.top_first)
            self.unsaved = None
        except OSError as error:
            self.unsaved = error

    def _meant(self, line: str) -> str:
        """A command counts even behind an earlier answer that was brought back to be edited."""
        text = normalise(line).lower()
        rest = text.removeprefix(self.entry.answer_to(self.entry.question).lower() + " ")
        return rest if rest in _COMMANDS or rest == EMPTY or rest.startswith("pile") else text

    def _answer(self, text: str) -> None:
        entry = self.entry
        if entry.question is None and text.isascii() and text.isdecimal():
            text = f"pile {text}"
        if addressed := _ADDRESSED.fullmatch(text):
            entry.question, text = _question(addressed), addressed[4]
            if not text and not addressed[0].endswith(":"):
                return
        is_empty = text == EMPTY or _COMMANDS.get(text) == "empty"
        if entry.question is None:
            if text and not is_empty:
                raise BadDealError(f"{quote(text)} is for no pile: name one first, as in `pile 5`")
            return
        if is_empty:
            text = EMPTY if entry.question in PILES else ""
        entry.answer(text)
        if entry.deduced:
            card, pile = entry.deduced
            self.remark = f"The last card can only be the {card}, so it is put in pile {pile}."


def _question(addressed: re.Match[str]) -> Place:
    if addressed[3]:
        return addressed[3]
    if (pile := int(addressed[1] or addressed[2])) not in PILES:
        raise BadDealError("the piles are numbered 1 to 16")
    return pile


def _may_go_on(word: str) -> bool:
    return word in ("of", "de", "the", "le", "la") or parse_rank(word) is not None
