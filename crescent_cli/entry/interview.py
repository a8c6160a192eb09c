"""`enter`, on a screen or off it: the form, with commands to type and a file that follows it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from crescent_cli.entry.entry_file import EntryFile
from crescent_cli.entry.form import SHUFFLES, Form, question_name
from crescent_cli.entry.lines import EMPTY, LONGEST_LINE
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.entry.pasting import paste
from crescent_cli.errors import describe_os_error, quote
from crescent_cli.game.cards import normalise
from crescent_cli.game.rules import Rules
from crescent_cli.game.view import Sight
from crescent_cli.sentences import phrase, say
from crescent_cli.typed_words import english_form
from crescent_cli.words import as_sentence, counted, joined

_WORDS = {
    "back": ("back", "b", "undo", "retour", "annuler"),
    "next": ("next", "suivant"),
    "flip": ("flip", "inverser"),
    "restore": ("restore", "restaurer"),
    "help": ("help", "h", "?", "aide"),
    "quit": ("quit", "q", "exit", "save", "quitter"),
    "solve": ("solve", "s", "résoudre", "resoudre", "hint", "indice"),
    "play": ("play", "p", "jouer"),
}
_COMMANDS = {word: name for name, words in _WORDS.items() for word in words}
_FOUNDATION_QUESTIONS = {
    "up": phrase(
        "The foundations that go up from the ace: the top cards, like `4C 2H`. Leave out those "
        "still on the ace; Enter alone if all are."
    ),
    "down": phrase(
        "The foundations that go down from the king: the top cards, like `JC QH`. Leave out those "
        "still on the king; Enter alone if all are."
    ),
}
# By the sight, and by whether the top card is typed first.
_PILE_QUESTIONS: dict[tuple[Sight, bool], str] = {
    ("all", False): phrase(
        "Pile {number}, from the bottom card to the top one, which can be played; `-` for none."
    ),
    ("all", True): phrase(
        "Pile {number}, from the top card, which can be played, to the bottom one; `-` for none."
    ),
    (1, False): phrase("Pile {number}: its top card, like `5C`."),
    (1, True): phrase("Pile {number}: its top card, like `5C`."),
    (2, False): phrase("Pile {number}: the card beneath its top one, then the top, like `9C 5C`."),
    (2, True): phrase("Pile {number}: its top card, then the one beneath, like `5C 9C`."),
}
_HEIGHT_QUESTIONS: dict[tuple[Sight, bool], str] = {
    (1, False): phrase("Pile {number}: how tall it is, and its top card, like `7 5C`."),
    (1, True): phrase("Pile {number}: how tall it is, and its top card, like `7 5C`."),
    (2, False): phrase(
        "Pile {number}: how tall it is, the card beneath its top one, and the top, like `7 9C 5C`."
    ),
    (2, True): phrase(
        "Pile {number}: how tall it is, its top card, and the one beneath, like `7 5C 9C`."
    ),
}


class Interview:
    """`ended_by` is `quit`, `solve` or `play`."""

    def __init__(
        self,
        form: Form,
        file: EntryFile,
        rules: str | None,
        shuffles: int | None,
        top_first: bool,
        sight: Sight | None = None,
    ) -> None:
        if sight is not None:
            form.set_sight(sight)
        if shuffles is not None:
            form.known = replace(form.known, shuffles=shuffles)
        form.known = form.known.with_rules(Rules.of(rules or form.known.rules))
        form.top_first |= top_first
        form.question = form.unanswered()
        self.form, self.file = form, file
        self.wants_help = False
        self.ended_by: str | None = None
        self._unsaved: OSError | None = None

    @property
    def is_done(self) -> bool:
        return self.form.question is None and self.form.known.position is not None

    @property
    def usual_end(self) -> str:
        """What Enter alone does once all is in."""
        return "solve" if self.form.known.sight == "all" else "play"

    def enter(self, line: str) -> None:
        """Raises `BadDealError` for a line that cannot be right."""
        with self._turn():
            text = self._meant(line)
            if not self._obey(text):
                is_pile = self.form.question is None and text.isascii() and text.isdecimal()
                self.form.answer(f"pile{text}" if is_pile else text)

    def paste(self, text: str) -> None:
        with self._turn():
            paste(self.form, text, self._obey)

    def step(self, typed: str, command: str) -> None:
        """`back` or `next` by an arrow key, which keeps what was typed."""
        with self._turn():
            self.keep(typed)
            self.form.settle()
            self._obey(command)

    def keep(self, typed: str) -> None:
        """The line is left without Enter."""
        if (text := self._meant(typed)) and not self._command(text):
            self.form.type(text[:LONGEST_LINE])

    def preview(self, typed: str, refusal: str) -> tuple[PartialPosition, str]:
        """The position with a half-typed line, and the fault that matters most."""
        text = self._meant(typed)
        is_cards = not self._command(text) and not text.lower().startswith("pile")
        shown, typo = self.form.preview(text + " " * typed.endswith(" ") if is_cards else "")
        if self._unsaved and not (refusal or typo):
            refusal = say("not saved: {why}", why=describe_os_error(self._unsaved))
        fault = refusal or typo or self.form.fault_elsewhere()
        return shown, fault and as_sentence(fault)

    def title(self) -> str:
        rules, path = self.form.known.rules.name, self.file.path
        if self.file.is_written:
            return say(
                "A position under the rules {rules}, saved in {path}", rules=rules, path=path
            )
        return say("A position under the rules {rules}", rules=rules)

    def question_text(self) -> str:
        form, question = self.form, self.form.question
        if question == SHUFFLES:
            return say("How many shuffles (redeals) are left? Enter alone means 3.")
        if isinstance(question, str):
            text = say(_FOUNDATION_QUESTIONS[question])
            is_free = form.known.rules.free_base
            return say("{question} `-H` if emptied.", question=text) if is_free else text
        if question is not None:
            return self._pile_question(question)
        if form.known.position and form.known.sight != "all":
            ready = say("All that shows is in. Check it, then `play` (Enter) or `quit`.")
            return joined(form.caveat(), ready)
        if form.known.position:
            return say(
                "Every card is in. Check the top cards, then `solve` (Enter), `play` or `quit`."
            )
        return say("{shortfall} Type `pile 5`, say, to mend a pile.", shortfall=form.shortfall())

    def _pile_question(self, pile: int) -> str:
        known = self.form.known
        kind = known.sight, self.form.top_first
        if known.asks_heights:
            return say(
                "{question} `7?` is a guess, and with no number it is guessed; `-` if empty.",
                question=say(_HEIGHT_QUESTIONS[kind], number=pile),
            )
        question = say(_PILE_QUESTIONS[kind], number=pile)
        if known.sight == "all":
            return question
        return say("{question} If it does not hold 6, first type how many.", question=question)

    def close(self) -> list[str]:
        """Save, in a new file if need be, and tell where. Raises `OSError` if nothing can be."""
        form, notices = self.form, []
        if not (form.known.cards or form.waiting):
            return []
        self._save()
        if self._unsaved:
            notices.append(say("Not saved in {why}.", why=describe_os_error(self._unsaved)))
            self.file = EntryFile(None)
            self.file.save(form)
        if form.known.position:
            waits = phrase("Not taken for {place}, whose earlier answer stands: {text}")
            saved = phrase(
                "Saved {path}. `crescent solve {path}` solves it, and `crescent play {path}` "
                "plays it."
            )
            if form.known.sight != "all":
                saved = phrase("Saved {path}. `crescent play {path}` gives advice on it.")
                notices += filter(None, [form.caveat()])
        else:
            waits = phrase("Kept for {place}, to be mended: {text}")
            saved = phrase("Saved {path}, with {cards} missing. To go on: crescent enter {path}")
            if form.known.sight != "all":
                saved = phrase("Saved {path}, unfinished. To go on: crescent enter {path}")
        for place, text in form.waiting.items():
            notices.append(say(waits, place=question_name(place), text=quote(text, 400)))
        path, cards = shlex.quote(str(self.file.path)), counted(len(form.known.missing), "card")
        return [*notices, say(saved, path=path, cards=cards)]

    @contextmanager
    def _turn(self) -> Iterator[None]:
        form = self.form
        before, form.remarks, self.wants_help = (form.known, form.waiting), (), False
        try:
            yield
        finally:
            if (form.known, form.waiting) != before or self._unsaved:
                self._save()

    def _save(self) -> None:
        try:
            self.file.save(self.form)
            self._unsaved = None
        except OSError as error:
            self._unsaved = error

    def _obey(self, text: str) -> bool:
        """Was it a command?"""
        form, command = self.form, self._command(text)
        steps = {
            "back": form.back,
            "next": form.forward,
            "flip": form.flip,
            "restore": form.restore,
        }
        if command in steps:
            steps[command]()
        elif command == "help":
            self.wants_help = True
        elif command:
            if command != "quit":
                form.finished()
            self.ended_by = command
        return bool(command)

    def _command(self, text: str) -> str:
        return _COMMANDS.get(word := normalise(text).lower()) or _COMMANDS.get(
            english_form(word), ""
        )

    def _meant(self, line: str) -> str:
        """A command counts even behind the text that was brought back to be edited."""
        line, brought = line.strip(), self.form.line
        rest = line[len(brought) :].strip() if line.upper().startswith(brought.upper()) else line
        is_meant = self._command(rest) or rest == EMPTY or rest.lower().startswith("pile")
        return rest if is_meant else line
