"""A script against the engine: the positions that it passes through, and its problems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from crescent_cli.errors import BadMoveError, IllegalMoveError, MoveError, Problem
from crescent_cli.formats.game import Game, parts_of, placing_errors
from crescent_cli.formats.keys import MAX_TYPOS
from crescent_cli.game.annotations import numbered
from crescent_cli.game.cards import DECK
from crescent_cli.game.expectations import unmet
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.notation import parse_move
from crescent_cli.game.position import Position, position_on, table_from
from crescent_cli.game.shows import any_shows
from crescent_cli.sentences import say
from crescent_cli.words import counted


class Step(NamedTuple):
    """A move, counted from 1, and the position after it."""

    number: int
    move: Move
    position: Position


def replay(game: Game) -> Iterator[Step]:
    """Play a game move by move, and raise a located `MoveError` at a faulty one.

    Every step holds the same position, changed in place: `copy()` it to keep it.
    """
    position = game.start
    with placing_errors(game):
        for number, move in enumerate(parts_of(game)[0].play(position), 1):
            yield Step(number, move, position)


def legal_part(game: Game, last: int | None = None) -> tuple[Game, MoveError | None]:
    """The game up to move `last`, or up to a faulty move before that."""
    count = 0
    try:
        for step in islice(replay(game), None if last is None else min(last, game.move_count)):
            count = step.number
    except MoveError as fault:
        return game.up_to(count), fault
    return game.up_to(count), None


def check(game: Game) -> list[Problem]:
    """Each line's first faulty move, and unmet `expect`."""
    return problems_of(game, most_typos=0)


def problems_of(game: Game, most_typos: int = MAX_TYPOS - 1) -> list[Problem]:
    """What `check` finds, and misspelt moves after a faulty one."""
    value, origin = parts_of(game)
    faults = value.spelling.faults if value.annotated.annotations else ()
    in_variations = [origin.locate_in_variation(*each).problem for each in faults]
    return in_variations + _check_main(game, most_typos)


def _check_main(game: Game, most_typos: int) -> list[Problem]:
    value, origin = parts_of(game)
    number = value.expect.get("illegal_move")
    if number is None and (end := _quick_end(value.deal.start, value.written)):
        return _unmet(game, end)
    position, problems = game.start, []
    try:
        with placing_errors(game):
            played = list(islice(value.play(position), number))
    except MoveError as error:
        faulty = error.problem.move or 0
        if faulty == number and isinstance(error, IllegalMoveError):
            return _unmet(game, position)
        problems = [error.problem, *islice(_typos(game, faulty), most_typos)]
        if number is None:
            return problems
        instead = say("move {faulty} is refused as {code}", faulty=faulty, code=error.code)
    else:
        if number is None:
            return _unmet(game, position)
        if len(played) == number:
            instead = say("`{move}` is legal", move=played[-1])
        else:
            instead = say("the game has only {moves}", moves=counted(len(played), "move"))
    message = say("expected move {number} to be illegal, but {fact}", number=number, fact=instead)
    return [*problems, origin.of_expected("illegal_move").problem("expectation", message, number)]


def _typos(game: Game, after: int) -> Iterator[Problem]:
    """Play stops at a fault, but spelling needs no position."""
    value, origin = parts_of(game)
    for number, written in enumerate(value.written[after:], after + 1):
        try:
            parse_move(str(written))
        except BadMoveError as error:
            yield origin.locate(numbered(error, number), game.move_count).problem


def _unmet(game: Game, position: Position) -> list[Problem]:
    value, origin = parts_of(game)
    messages = unmet(value.expect, position).items()
    return [origin.of_expected(key).problem("expectation", message) for key, message in messages]


_CARDS = {card: card for card in DECK}
_PLACES = {str(place): place for place in PLACES}


class _FullMoves(dict[Move | str, Any]):
    """Moves in full, as programs write them, need no parser.

    They are plain tuples, which are made and unpacked faster than a `Move`.
    """

    def __missing__(self, written: Move | str) -> Any:
        match written.split(" ") if isinstance(written, str) else ():
            case card, source, "->", target:
                return self.setdefault(written, (_CARDS[card], _PLACES[source], _PLACES[target]))
        raise KeyError(written)


_FULL_MOVES = _FullMoves(shuffle=SHUFFLE)


def _quick_end(start: Position, moves: Sequence[Move | str]) -> Position | None:
    """The position after the moves, or None unless each is legal and is text in the full form."""
    if any_shows(moves):
        return None
    table = table_from(start)
    try:
        is_legal = all(map(table.make, map(_FULL_MOVES.__getitem__, moves)))
    except KeyError:
        return None
    return position_on(table) if is_legal else None
