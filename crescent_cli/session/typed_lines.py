"""What a line typed in `play` means: moves, a command, or the deal that `new` asks for."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from crescent_cli.analysis import GRADES
from crescent_cli.errors import (
    AmbiguousMoveError,
    BadDealError,
    BadMoveError,
    IllegalMoveError,
    MoveError,
    quote,
    suggestion,
)
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.cards import SPELLINGS, normalise, read_cards
from crescent_cli.game.dealing import daily_seed
from crescent_cli.game.moves import PILES, SHUFFLE, Move, is_to_foundation
from crescent_cli.game.notation import is_move, with_remarks_of
from crescent_cli.game.position import Position, unseen_count
from crescent_cli.game.rules import FRENCH_MODES, MODES, parse_mode
from crescent_cli.game.typed_cards import not_a_pile
from crescent_cli.game.view import parse_sight
from crescent_cli.sentences import say, shown
from crescent_cli.session.commands import NewGame
from crescent_cli.session.foundations import foundation_run
from crescent_cli.session.unclear_suits import (
    UnclearSuitError,
    legal_readings,
    none_is_legal,
    readings,
    which_suit,
)
from crescent_cli.typed_words import english_form, folded, typed_form
from crescent_cli.words import counted, listing, place_name, to_type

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
    "hindsight": "recul",
    "mend": "fix corriger",
    "height": "hauteur",
    "skip": "passer",
    "retry": "reessayer",
    "restart": "recommencer",
    "resume": "reprendre",
    "cancel": "arreter",
    "new": "next nouveau nouvelle suivant",
    "puzzle": "probleme enigme",
    "guide": "conseils strategy strategie",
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
_QUOTED = re.compile(r"([\"'])(.*)\1")


def typed_text(line: str) -> str:
    """A line without its comment, or the dash and quotes that it had in a file's list of moves."""
    text = _COMMENT.sub("", line.lstrip("\ufeff")).strip()
    if _is_heading(text):
        return ""
    item = _LIST_ITEM.fullmatch(text)
    return item[1].strip().strip("\"'").strip() if item else text


def _is_heading(text: str) -> bool:
    """As above each step that `solve` prints, in any language: words, and a colon at the end."""
    words = text.removesuffix(":").split()
    if not (text.endswith(":") and words[1:] and words[0].isalpha()):
        return False
    return not (is_move(text[:-1]) or begins_with_move(text) or command_for(words[0]))


def command_for(word: str) -> str | None:
    """In English, in French or in the language that is spoken, with or without accents."""
    return _COMMANDS.get(folded(word)) or _COMMANDS.get(english_form(word))


def unknown_word(word: str) -> BadMoveError:
    known = (each for each in _COMMANDS if len(each) > 3 or each == "new")
    close = suggestion(word, map(typed_form, _ALIASES)) or suggestion(word, known)
    if close:
        return BadMoveError(
            say(
                "{word} is not a move or a command: did you mean `{close}`?",
                word=quote(word),
                close=close,
            )
        )
    return BadMoveError(
        say("{word} is not a move or a command: type `help` for the list", word=quote(word))
    )


def file_name(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[2] if quoted else text


def turn_count(command: str, words: list[str]) -> int:
    text = " ".join(words) or "1"
    if english_form(text) in _EVERYTHING:
        return sys.maxsize
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise BadMoveError(
            say(
                "{text} is not a number of turns: try `{command} 3`",
                text=quote(text),
                command=command,
            )
        )
    return int(text)


_BETWEEN_SEPARATORS = re.compile(r"(?:\{[^{}]*\}|\([^()]*\)|[^,;])+")
_NUMBERING = re.compile(r"(?:^|\s)[0-9]+[.)]\s")
_MOST_WORDS, _MOST_WORDS_A_MOVE = 2000, 8


class TypedMoves(NamedTuple):
    moves: tuple[str, ...]
    """In full, with their marks and notes."""
    fault: MoveError | None
    guessed: tuple[str, ...]
    """The cards whose suit was unclear, and was settled by which move is legal."""


def typed_moves(position: Position, text: str, *, asks: bool = False) -> TypedMoves:
    """The moves of a line. Raises at a faulty one, and if it `asks`, at an unclear suit.

    But moves that have turned a card up stay played, or else the fault would tell of it for
    nothing: they are returned, with that fault.
    """
    position, unseen, rest = position.copy(), unseen_count(position), text
    moves: list[str] = []
    guessed: list[str] = []
    for number, part in enumerate(_parts(position, text), 1):
        rest, has_turned_up = rest.partition(part)[2], unseen_count(position) < unseen
        try:
            clear = _clear(position, part) if asks else part
            is_auto = command_for(part) == "auto"
            for move in foundation_run(position) if is_auto else [_typed_move(position, clear)]:
                moves.append(with_remarks_of(part, str(position.play(move))))
                guessed += [move.card] * (clear != part)
        except UnclearSuitError as error:
            before = [] if has_turned_up else [*map(shown, moves)]
            error.lines = {s: ", ".join([*before, each + rest]) for s, each in error.lines.items()}
            return TypedMoves(tuple(moves) * has_turned_up, error, tuple(guessed) * has_turned_up)
        except MoveError as error:
            if part == text:
                raise
            fields = {"number": number, "move": quote(part), "why": error}
            if has_turned_up:
                message = say(
                    "the line was played up to its move {number}, {move}, which fails: {why}",
                    **fields,
                )
                return TypedMoves(tuple(moves), type(error)(message, error.refusal), tuple(guessed))
            message = say(
                "nothing was played, as move {number} of the line, {move}, fails: {why}", **fields
            )
            raise type(error)(message, error.refusal) from None
    return TypedMoves(tuple(moves), None, tuple(guessed))


def _clear(position: Position, text: str) -> str:
    """The move with the one suit in which it is legal, if its letter may stand for several."""
    found = readings(text)
    legal = legal_readings(found, partial(_typed_move, position))
    if len(legal) > 1:
        raise which_suit(quote(text), legal)
    if found and not legal:
        try:
            _typed_move(position, text)
        except IllegalMoveError as error:
            raise none_is_legal(found, error) from None
    return next(iter(legal.values()), text)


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
        raise BadMoveError(say("a line may have at most {most:,} words", most=_MOST_WORDS))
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
        raise BadMoveError(say("it is a command, which needs a line of its own"))
    if card := _card(text):
        name = word = card
        moves = [move for move in position.legal_moves() if move.card == name]
    elif word.isascii() and word.isdigit() and len(word) < 10:
        if int(word) not in PILES:
            raise BadMoveError(not_a_pile(word))
        name = place_name(int(word))
        moves = [move for move in position.legal_moves() if move.source == int(word)]
    elif text.isalpha() and not is_move(text):
        raise unknown_word(text)
    else:
        return position.copy().play(text)
    # With no move at all, any target has the engine explain why.
    return _obvious(position, name, moves) if moves else position.copy().play(f"{word} -> f")


def _obvious(position: Position, name: str, moves: list[Move]) -> Move:
    """The one move to a foundation, or else the one move. Empty piles are all alike."""
    empty = [pile for pile, card in enumerate(position.playable, 1) if not card]
    moves = [move for move in moves if move.target not in empty[1:]]
    home = list(filter(is_to_foundation, moves))
    if len(home) == 1 or len(moves) == 1:
        return (home or moves)[0]
    options = listing(map(to_type, moves))
    raise AmbiguousMoveError(
        say(
            "{name} has {moves}: {options}",
            name=name,
            moves=counted(len(moves), "move"),
            options=options,
        )
    )


_FILLERS = ("game", "deal", "seed", "partie", "jeu", "donne", "du")


def another_like(game: Game, *, winnable: bool = False, grade: str | None = None) -> NewGame:
    # A later position does not tell how many shuffles its game began with.
    shuffles = None if game.mid_game else game.start.shuffles_left
    mode = game.mode if shuffles is None else None
    flags = DealFlags(None, game.dealer, mode, shuffles, game.start.rules)
    sight = None if game.sight == "all" else game.sight
    return NewGame(flags._replace(sight=sight), winnable, grade)


def typed_deal(usual: NewGame, words: list[str]) -> NewGame:
    """The usual kind of deal, but for a seed, a mode, a grade, a sight, `winnable` or `daily`."""
    wanted, flags, rest = usual, usual.flags, iter(words)
    for typed in rest:
        word = english_form(typed)
        if word in ("sight", "--sight", "vue"):
            flags = flags._replace(sight=parse_sight(next(rest, "")))
        elif word in MODES or word in FRENCH_MODES:
            flags = flags._replace(mode=parse_mode(word), shuffles=None)
        elif word in GRADES:
            wanted = replace(wanted, grade=word)
        elif word == "winnable":
            wanted = replace(wanted, winnable=True)
        elif word == "daily" or word.isdigit():
            flags = flags._replace(seed=daily_seed() if word == "daily" else word)
        elif word not in _FILLERS:
            raise BadDealError(
                say(
                    "`new` takes a seed, a mode, a grade, `sight 2`, `winnable` or `daily`, "
                    "not {word}",
                    word=quote(typed),
                )
            )
    if flags.seed is not None and {"winnable", *GRADES}.isdisjoint(map(english_form, words)):
        return NewGame(flags)  # that very deal, not the next that can be won
    return replace(wanted, flags=flags)
