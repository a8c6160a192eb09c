"""The words that a player types. Their English forms serve in every language."""

from __future__ import annotations

import unicodedata
from functools import cache

from crescent_cli.languages import spoken, translated
from crescent_cli.sentences import makes_text, phrase_as

# A translation may give several forms, with spaces between them. The first is shown.
_WORDS = (
    *(phrase_as("typed", "shuffle"), phrase_as("typed", "auto"), phrase_as("typed", "undo")),
    *(phrase_as("typed", "redo"), phrase_as("typed", "moves"), phrase_as("typed", "legal")),
    *(phrase_as("typed", "hint"), phrase_as("typed", "solve"), phrase_as("typed", "indicator")),
    *(phrase_as("typed", "analyze"), phrase_as("typed", "review"), phrase_as("typed", "skip")),
    *(phrase_as("typed", "hindsight"), phrase_as("typed", "mend"), phrase_as("typed", "height")),
    *(phrase_as("typed", "retry"), phrase_as("typed", "restart"), phrase_as("typed", "resume")),
    *(phrase_as("typed", "cancel"), phrase_as("typed", "new"), phrase_as("typed", "puzzle")),
    *(phrase_as("typed", "guide"), phrase_as("typed", "save"), phrase_as("typed", "help")),
    *(phrase_as("typed", "quit"), phrase_as("typed", "yes"), phrase_as("typed", "no")),
    # What may follow those.
    *(phrase_as("typed", "all"), phrase_as("typed", "winnable"), phrase_as("typed", "daily")),
    *(phrase_as("typed", "sight"), phrase_as("typed", "mine"), phrase_as("typed", "any")),
    *(phrase_as("typed", "easy"), phrase_as("typed", "medium"), phrase_as("typed", "hard")),
    *(phrase_as("typed", "gentle"), phrase_as("typed", "fair"), phrase_as("typed", "tough")),
    *(phrase_as("typed", "fiendish"), phrase_as("typed", "seed")),
    # In `enter`.
    *(phrase_as("typed", "back"), phrase_as("typed", "next"), phrase_as("typed", "flip")),
    *(phrase_as("typed", "restore"), phrase_as("typed", "play"), phrase_as("typed", "shuffles")),
    *(phrase_as("typed", "up"), phrase_as("typed", "down")),
)


@makes_text
def typed_form(word: str) -> str:
    """The form that is shown, of a command, a mode or a grade. Any other word is left alone."""
    message = phrase_as("typed", word)
    return translated(message).split()[0] if message in _WORDS else word


def english_form(word: str) -> str:
    """What a typed word stands for, with or without its accents; or else that word, so folded."""
    return _meanings(spoken()).get(folded(word), folded(word))


def folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.lower())
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def _meanings(language: str) -> dict[str, str]:
    sense = phrase_as("typed", "")
    return {
        folded(form): message.removeprefix(sense)
        for message in _WORDS
        for form in translated(message).split()
    }
