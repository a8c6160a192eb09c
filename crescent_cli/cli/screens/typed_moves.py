"""The moves that a line typed in `play` means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from crescent_cli.cli.screens.typed_commands import command_for, unknown_word
from crescent_cli.errors import (
    AmbiguousMoveError,
    BadMoveError,
    MoveError,
    listing,
    quote,
)
from crescent_cli.game.cards import SPELLINGS, normalise, read_cards
from crescent_cli.game.moves import FOUNDATIONS, PILES, SHUFFLE, Move
from crescent_cli.game.notation import is_move
from crescent_cli.game.position import Position
from crescent_cli.session.auto import foundation_run

_BETWEEN_SEPARATORS = re.compile(r"(?:\{[^{}]*\}|\([^()]*\)|[^,;])+")
_NUMBERING = re.compile(r"(?:^|\s)[0-9]+[.)]\s")
_MOST_WORDS, _MOST_WORDS_A_MOVE = 2000, 8


def typed_moves(position: Position, text: str) -> tuple[Move, ...]:
    """The legal moves that a line means, one after another. Raises `MoveError` at a faulty one."""
    position = position.copy()
    moves: list[Move] = []
    for number, part in enumerate(_parts(position, text), 1):
        try:
            is_auto = command_for(part) == "auto"
            for move in foundation_run(position) if is_auto else [_typed_move(position, part)]:
                moves.append(position.play(move))
        except MoveError as error:
            if part == text:
                raise
            where = f"Nothing was played, as move {number} of the line, {quote(part)}, fails"
            raise type(error)(f"{where}: {error}", error.refusal) from None
    return tuple(moves)


def begins_with_move(text: str) -> bool:
    """As `R coeur` and `s QD up` do, though their first word alone is a command."""
    words = text.replace(",", " ").replace(";", " ").split()
    if command_for(words[0]) in ("shuffle", "auto") or is_move(text):
        return True
    return any(_card(" ".join(words[:count])) for count in (2, 3))


def _card(text: str) -> str | None:
    cards = read_cards(text[:100])
    return SPELLINGS.get(cards[0]) if len(cards) == 1 else None


def _parts(position: Position, text: str) -> Iterator[str]:
    """Each move's text. The caller plays it on `position` before taking the next."""
    if len(text.split()) > _MOST_WORDS:
        raise BadMoveError(f"a line may have at most {_MOST_WORDS:,} words")
    if is_move(text):
        yield text
        return
    listed = _NUMBERING.sub(",", text) if _NUMBERING.match(text) else text
    pieces = [piece.strip() for piece in _BETWEEN_SEPARATORS.findall(listed) if piece.strip()]
    for piece in pieces or [text]:
        yield from [piece] if is_move(piece) else _spaced_moves(position, piece)


def _spaced_moves(position: Position, text: str) -> Iterator[str]:
    """Whole moves with only spaces between them, each the longest that is legal; else the text."""
    words = text.split()
    # By the word that they start at: the moves after which the rest are moves too.
    choices: dict[int, list[str]] = {len(words): [""]}
    for start in reversed(range(len(words))):
        ends = range(min(start + _MOST_WORDS_A_MOVE, len(words)), start, -1)
        parts = (" ".join(words[start:end]) for end in ends if choices[end])
        choices[start] = [part for part in parts if part.lower() in ("s", "auto") or is_move(part)]
    if not choices[0]:
        yield text
        return
    start = 0
    while start < len(words):
        part = max(choices[start], key=partial(_is_legal, position))
        yield part
        start += len(part.split())


def _is_legal(position: Position, text: str) -> bool:
    try:
        position.copy().play(text)
    except MoveError:
        return False
    return True


def _typed_move(position: Position, text: str) -> Move:
    word = normalise(text)
    if command_for(text) == "shuffle":
        return SHUFFLE
    if command_for(text):
        raise BadMoveError("it is a command, which needs a line of its own")
    if card := _card(text):
        name = word = card
        moves = [move for move in position.legal_moves() if move.card == name]
    elif word.isascii() and word.isdigit() and len(word) < 10:
        if int(word) not in PILES:
            raise BadMoveError(f"there is no pile {int(word)}: the piles are numbered 1 to 16")
        name = f"pile {int(word)}"
        moves = [move for move in position.legal_moves() if move.source == int(word)]
    elif text.isalpha() and not is_move(text):
        raise unknown_word(text)
    else:
        return position.copy().play(text)
    # With no move at all, any target has the engine explain why.
    return (
        _obvious(position, name, moves) if moves else position.copy().play(f"{word} -> foundation")
    )


def _obvious(position: Position, name: str, moves: list[Move]) -> Move:
    """The one move to a foundation, or else the one move. Empty piles are all alike."""
    empty = [pile for pile, card in enumerate(position.playable, 1) if not card]
    moves = [move for move in moves if move.target not in empty[1:]]
    home = [move for move in moves if move.source in PILES and move.target in FOUNDATIONS]
    if len(home) == 1 or len(moves) == 1:
        return (home or moves)[0]
    options = listing(f"`{move}`" for move in moves)
    raise AmbiguousMoveError(f"{name} has {len(moves)} moves: {options}")
