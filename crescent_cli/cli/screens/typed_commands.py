"""The commands of `play`, by the words that are typed for them."""

from __future__ import annotations

import re
import sys
import unicodedata

from crescent_cli.errors import (
    BadMoveError,
    quote,
    suggestion,
)

_ALIASES = {
    "shuffle": "s battre redistribuer",
    "auto": "a all up automatique",
    "undo": "u annuler annule retour",
    "redo": "r refaire retablir",
    "moves": "m coups",
    "legal": "",
    "hint": "h why indice astuce conseil pourquoi",
    "solve": "solution answer resoudre reponse",
    "indicator": "i indicateur",
    "analyze": "analyse post-mortem analyser",
    "review": "revoir",
    "retry": "reessayer",
    "restart": "recommencer",
    "new": "next nouveau nouvelle suivant",
    "puzzle": "probleme enigme",
    "save": "sauver sauvegarder enregistrer",
    "help": "? aide",
    "quit": "q exit quitter sortir",
    "yes": "y oui o",
    "no": "n non",
}
_COMMANDS = {word: name for name, others in _ALIASES.items() for word in (name, *others.split())}
_EVERYTHING = ("all", "tout")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_LIST_ITEM = re.compile(r"-\s(.*)")
_HEADING = re.compile(r"[A-Z][a-z]+ .*:")  # of a step, in a line that `solve` printed
_QUOTED = re.compile(r"([\"'])(.*)\1")


def typed_text(line: str) -> str:
    """A line without its comment, or the dash and quotes that it had in a file's list of moves."""
    text = _COMMENT.sub("", line.lstrip("\ufeff")).strip()
    if _HEADING.fullmatch(text):
        return ""
    item = _LIST_ITEM.fullmatch(text)
    return item[1].strip().strip("\"'").strip() if item else text


def command_for(word: str) -> str | None:
    """In English or French, with or without accents."""
    letters = unicodedata.normalize("NFKD", word.lower())
    return _COMMANDS.get("".join(each for each in letters if not unicodedata.combining(each)))


def unknown_word(word: str) -> BadMoveError:
    close = suggestion(word, (known for known in _COMMANDS if len(known) > 3 or known == "new"))
    advice = f"did you mean `{close}`?" if close else "type `help` for the list"
    return BadMoveError(f"{quote(word)} is not a move or a command: {advice}")


def file_name(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[2] if quoted else text


def turn_count(command: str, words: list[str]) -> int:
    text = " ".join(words) or "1"
    if text in _EVERYTHING:
        return sys.maxsize
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise BadMoveError(f"{quote(text)} is not a number of turns: try `{command} 3`")
    return int(text)
