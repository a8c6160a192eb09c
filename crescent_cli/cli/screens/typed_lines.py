"""What a line typed in `play` says."""

from __future__ import annotations

import re

from crescent_cli.errors import AmbiguousMoveError, BadMoveError, listing, quote, suggestion
from crescent_cli.game.cards import SPELLINGS, normalise
from crescent_cli.game.moves import PILES, Move
from crescent_cli.game.notation import is_move
from crescent_cli.game.position import Position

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


def file_name(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[2] if quoted else text


def turn_count(command: str, words: list[str]) -> int:
    text = " ".join(words) or "1"
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise BadMoveError(f"{quote(text)} is not a number of turns: try `{command} 3`")
    return int(text)


def typed_move(position: Position, text: str) -> Move:
    """The legal move that `text` means: any notation, or a card or pile that has just one."""
    word = normalise(text)
    if word in SPELLINGS:
        name = SPELLINGS[word]
        moves = [move for move in position.legal_moves() if move.card == name]
    elif word.isascii() and word.isdigit() and len(word) < 10:
        if int(word) not in PILES:
            raise BadMoveError(f"there is no pile {int(word)}: the piles are numbered 1 to 16")
        name = f"pile {int(word)}"
        moves = [move for move in position.legal_moves() if move.source == int(word)]
    elif text.isalpha() and not is_move(text):
        close = suggestion(text, _ALIASES)
        advice = f"did you mean `{close}`?" if close else "type `help` for the list"
        raise BadMoveError(f"{quote(text)} is not a move or a command: {advice}")
    else:
        return position.copy().play(text)
    if len(moves) > 1:
        options = listing(f"`{move}`" for move in moves)
        raise AmbiguousMoveError(f"{name} has {len(moves)} moves: {options}")
    # With no move at all, any target has the engine explain why.
    return moves[0] if moves else position.copy().play(f"{word} -> foundation")
