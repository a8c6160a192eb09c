"""The page's requests, read into the session's commands. None names a file or sets an effort."""

from __future__ import annotations

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from crescent_cli.analysis import GRADES
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.dealing import daily_seed
from crescent_cli.game.position import Position
from crescent_cli.session import commands

MOST_COMMANDS = 50
_LONGEST_TEXT = 100
_T = TypeVar("_T")


class RequestError(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


class Fields:
    """A JSON object whose values are taken by name and type."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise RequestError("expected a JSON object")
        self._values: dict[str, Any] = value

    def optional(self, name: str, kind: type[_T]) -> _T | None:
        return None if self._values.get(name) is None else self.take(name, kind)

    def take(self, name: str, kind: type[_T]) -> _T:
        return _checked(name, self._values.get(name), kind)

    def texts(self, name: str) -> list[str]:
        return [_checked(name, each, str) for each in self.take(name, list)]


def _checked(name: str, value: object, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise RequestError(f"`{name}` must be of type {kind.__name__}")
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise RequestError(f"`{name}` is longer than {_LONGEST_TEXT} characters")
    return value


class Request(NamedTuple):
    tab: str
    seen: int
    """The version of the state that the tab last got."""
    first: int
    """How many commands the tab sent before these. One that is sent again is obeyed once."""
    commands: list[Fields]


def read_request(value: object) -> Request:
    fields = Fields(value)
    listed = fields.take("commands", list)
    if len(listed) > MOST_COMMANDS:
        raise RequestError(f"a request holds at most {MOST_COMMANDS} commands")
    tab, seen, first = fields.take("tab", str), fields.take("seen", int), fields.take("first", int)
    return Request(tab, seen, first, [Fields(each) for each in listed])


class SaveCopy(commands.Command):
    """Go on in a new file. It is for the store, not for the session."""


def read_command(fields: Fields, game: Game) -> commands.Command:
    """Raises `CrescentError` for what a player may get wrong, and `RequestError` for the rest."""
    op = fields.take("op", str)
    if op in _PLAIN:
        return _PLAIN[op]()
    match op:
        case "play":
            return commands.Play((fields.take("move", str),))
        case "indicator":
            return commands.Indicator(fields.take("on", bool))
        case "new":
            return _new_game(fields)
        case "puzzle":
            return commands.NewPuzzle(_seed(fields))
        case "open":
            return commands.Open(Game(_position(fields), title="A position from the editor"))
        case "take-over":
            taken = game.replace(moves=fields.texts("moves"))
            taken.position()  # a faulty move is refused before any file is made
            return commands.Open(taken)
    raise RequestError("there is no such `op`")


_PLAIN: dict[str, Callable[[], commands.Command]] = {
    "auto": commands.Auto,
    "undo": commands.Undo,
    "redo": commands.Redo,
    "restart": commands.Restart,
    "hint": commands.Hint,
    "judge": commands.JudgeMoves,
    "solve": commands.Solve,
    "review": commands.Review,
    "retry": commands.Retry,
    "save-copy": SaveCopy,
}


def _seed(fields: Fields) -> str | None:
    return daily_seed() if fields.optional("daily", bool) else fields.optional("seed", str) or None


def _new_game(fields: Fields) -> commands.Command:
    dealer, mode, rules, grade = (
        fields.optional(name, str) or None for name in ("dealer", "mode", "rules", "grade")
    )
    if grade is not None and grade not in GRADES:
        raise RequestError("there is no such `grade`")
    winnable = bool(fields.optional("winnable", bool) or grade)
    return commands.NewGame(DealFlags(_seed(fields), dealer, mode, None, rules), winnable, grade)


def _position(fields: Fields) -> Position:
    piles = [
        [_checked("tableau", card, str) for card in _checked("tableau", pile, list)]
        for pile in fields.take("tableau", list)
    ]
    up, down = (
        {suit: _checked(name, rank, str) for suit, rank in fields.take(name, dict).items()}
        for name in ("up", "down")
    )
    shuffles, rules = fields.take("shuffles", int), fields.take("rules", str)
    return Position(piles, up=up, down=down, shuffles_left=shuffles, rules=rules)
