"""The words that `play` understands besides moves, and what a typed line says."""

from __future__ import annotations

import re

from crescent_cli.errors import BadMoveError, quote, suggestion

HELP = (
    ("8C 14", "a move; or 6 14, 8C 7C, 8C up"),
    ("8C or 6", "the only move of that card or pile"),
    ("shuffle, s", "bring each bottom card to the top"),
    ("auto, a", "send up every card that fits"),
    ("undo, u", "take back a turn, or five with `undo 5`"),
    ("redo, r", "play it again"),
    ("moves, m", "list the legal moves"),
    ("hint, h", "the next move of a winning line"),
    ("indicator, i", "show or hide whether you can still win"),
    ("save FILE", "carry on in a new file"),
    ("analyze", "leave, with a post-mortem of the game"),
    ("quit, q", "leave; the game is saved after each move"),
)

_ALIASES = {
    "shuffle": "s",
    "auto": "a all up",
    "undo": "u",
    "redo": "r",
    "moves": "m legal",
    "hint": "h",
    "indicator": "i",
    "save": "",
    "analyze": "analyse post-mortem",
    "help": "?",
    "quit": "q exit",
}
_COMMANDS = {word: name for name, others in _ALIASES.items() for word in (name, *others.split())}
_COMMENT = re.compile(r"(?:^|\s)#.*")
_LIST_ITEM = re.compile(r"-\s(.*)")
_QUOTED = re.compile(r"([\"'])(.*)\1")
_ANSWERS = {"y": "analyze", "yes": "analyze", "n": "quit", "no": "quit"}


def typed_text(line: str) -> str:
    """A line without its comment, or the dash and quotes that it had in a file's list of moves."""
    text = _COMMENT.sub("", line.lstrip("\ufeff")).strip()
    item = _LIST_ITEM.fullmatch(text)
    return item[1].strip().strip("\"'").strip() if item else text


def command_for(word: str, *, is_over: bool) -> str | None:
    """Once the game is over, yes and no answer the offer of a post-mortem."""
    return (_ANSWERS.get(word) if is_over else None) or _COMMANDS.get(word)


def unknown_word(word: str) -> str:
    close = suggestion(word, _ALIASES)
    advice = f"did you mean `{close}`?" if close else "type `help` for the list."
    return f"{quote(word)} is not a move or a command: {advice}"


def file_name(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[2] if quoted else text


def turn_count(command: str, words: list[str]) -> int:
    text = " ".join(words) or "1"
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise BadMoveError(f"{quote(text)} is not a number of turns: try `{command} 3`")
    return int(text)
