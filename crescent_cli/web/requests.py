"""The page's requests, read into the session's commands. None names a file or sets an effort.

`FieldError` is for what only a faulty page can send, and `CrescentError` for a player's slips.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from crescent_cli.analysis import GRADES
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.formats.game import Game
from crescent_cli.formats.json_fields import (
    OBJECT,
    SWITCH,
    TEXTS,
    Kind,
    one_of,
    optional,
    short_text,
    take,
    whole_number,
)
from crescent_cli.formats.play_record import with_guessed_piles
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.cards import DECK
from crescent_cli.game.dealing import daily_seed
from crescent_cli.game.moves import PILES
from crescent_cli.game.position import Position, is_followed
from crescent_cli.game.view import SIGHTS, UNSEEN, Sight, parse_sight
from crescent_cli.sentences import say
from crescent_cli.session import commands
from crescent_cli.session.session import Session
from crescent_cli.solver.solution import CardAt

MOST_COMMANDS = 50
_TEXT, _COUNT = short_text(100), whole_number(0)
SIGHT = one_of([str(sight) for sight in SIGHTS])
_CARD, _PILE, _HEIGHT = one_of([*DECK, UNSEEN]), whole_number(1, len(PILES)), whole_number(0, 104)
_PILE_NUMBERS = Kind[list[int]](
    lambda value: isinstance(value, list) and all(map(_PILE.fits, value)),
    lambda: say("a list of piles"),
)
_PILES = Kind[list[list[str]]](
    lambda value: isinstance(value, list) and all(map(TEXTS.fits, value)),
    lambda: say("a list of piles"),
)
# An offer's op is the word that is typed for it.
_PLAIN = {
    "follow": commands.Follow(),
    "auto": commands.Auto(),
    "undo": commands.Undo(),
    "redo": commands.Redo(),
    "restart": commands.Restart(),
    "hint": commands.Hint(),
    "judge": commands.JudgeMoves(),
    "solve": commands.Solve(),
    "review": commands.Review(),
    "hindsight": commands.Hindsight(),
    "??": commands.Name((UNSEEN,)),
    "-": commands.NoCard(),
    "retry": commands.Retry(),
    "retry-reviewed": commands.Retry(of_review=True),
    "resume": commands.Resume(),
    "cancel": commands.Cancel(),
    "save-copy": commands.SaveCopy(),
    "record": commands.ShowRecord(),
}
_THEME = one_of([*TRAPS, "any", "mine"])
_TELLING = ("name", "mend", "mend-height")
_OPS = one_of([*_PLAIN, *_TELLING, "play", "indicator", "new", "puzzle", "open", "take-over"])


class Request(NamedTuple):
    tab: str
    seen: int
    """The version of the state that the tab last got."""
    first: int
    """How many commands the tab sent before these. One that is sent again is obeyed once."""
    commands: list[Mapping[str, Any]]


def objects(most: int) -> Kind[list[Mapping[str, Any]]]:
    return Kind(
        lambda value: (
            isinstance(value, list) and len(value) <= most and all(map(OBJECT.fits, value))
        ),
        lambda: say("a list of up to {most} objects", most=most),
    )


def read_request(value: object) -> Request:
    fields = take({"request": value}, "request", OBJECT)
    seen, first = take(fields, "seen", _COUNT), take(fields, "first", _COUNT)
    asked = take(fields, "commands", objects(MOST_COMMANDS))
    return Request(take(fields, "tab", _TEXT), seen, first, asked)


def read_command(fields: Mapping[str, Any], session: Session) -> commands.Command:
    current = session.current
    match op := take(fields, "op", _OPS):
        case "play":
            return commands.Play((take(fields, "move", _TEXT),))
        case "name":
            return commands.Name((take(fields, "card", _CARD),))
        case "mend":
            pile, level = take(fields, "pile", _PILE), take(fields, "level", _HEIGHT)
            return commands.Mend((CardAt(take(fields, "card", _CARD), pile, level),))
        case "mend-height":
            return commands.MendHeight(take(fields, "pile", _PILE), take(fields, "height", _HEIGHT))
        case "indicator":
            return commands.Indicator(take(fields, "on", SWITCH))
        case "new":
            dealer, mode, rules = (optional(fields, k, _TEXT) for k in ("dealer", "mode", "rules"))
            grade = optional(fields, "grade", one_of(GRADES))
            winnable = bool(optional(fields, "winnable", SWITCH) or grade)
            flags = DealFlags(_seed(fields), dealer, mode, None, rules, read_sight(fields))
            return commands.NewGame(flags, winnable, grade)
        case "puzzle":
            return _puzzle(fields, session)
        case "open":
            return commands.Open(_edited_game(fields))
        case "take-over":
            taken = current.game.replace(moves=take(fields, "moves", TEXTS))
            taken.position()  # a faulty move is refused before any file is made
            return commands.Open(taken, is_branch=True)
    return _PLAIN[op]


def _puzzle(fields: Mapping[str, Any], session: Session) -> commands.Command:
    theme, seed, current = optional(fields, "theme", _THEME), _seed(fields), session.current
    if current.puzzle and theme is None and seed is None:
        return commands.NextPuzzle()
    rules = current.position.rules if current.puzzle else None
    games = session.own_files if theme == "mine" else None
    return commands.NewPuzzle(seed, rules, theme if theme in TRAPS else None, games)


def _seed(fields: Mapping[str, Any]) -> str | None:
    return daily_seed() if optional(fields, "daily", SWITCH) else optional(fields, "seed", _TEXT)


def read_sight(fields: Mapping[str, Any]) -> Sight:
    return parse_sight(optional(fields, "sight", SIGHT) or "all")


def _edited_game(fields: Mapping[str, Any]) -> Game:
    piles, up, down = (
        take(fields, "tableau", _PILES),
        *(take(fields, k, OBJECT) for k in ("up", "down")),
    )
    shuffles, rules = take(fields, "shuffles_left", _COUNT), take(fields, "rules", _TEXT)
    sight = read_sight(fields)
    start = Position(piles, up=up, down=down, shuffles_left=shuffles, rules=rules, sight=sight)
    if not is_followed(start):
        return Game(start, title=say("A position from the editor"))
    guessed = optional(fields, "guessed", _PILE_NUMBERS) or []
    return with_guessed_piles(Game(start, title=say("A game from elsewhere")), guessed)
