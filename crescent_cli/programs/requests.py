"""The requests of `crescent engine`: each is checked, then answered by a library call."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from threading import TIMEOUT_MAX, Event, Timer
from typing import TYPE_CHECKING, Any

from crescent_cli.analysis import GRADES
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.errors import CrescentError, MoveError, Problem, quote, suggestion
from crescent_cli.formats.game import Game
from crescent_cli.formats.json_fields import (
    NUMBER,
    OBJECT,
    SWITCH,
    TEXT,
    FieldError,
    Kind,
    one_of,
    optional,
    shown,
    take,
    whole_number,
)
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.game.dealing import random_seed
from crescent_cli.game.view import SIGHTS
from crescent_cli.languages import languages, speaking, spoken
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.version import __version__
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.solver.searcher import Searcher

Json = dict[str, Any]

_EXAMPLE = '{"op": "apply", "game": {...}}'
_SIGHTS = tuple(map(str, SIGHTS))


class BadRequestError(CrescentError):
    code = "bad-request"


class NoDealFoundError(CrescentError):
    code = "no-deal-found"


def engine_reply(request: object) -> Json:
    """The reply of `crescent engine` to one request, both as JSON values. Faults give `error`."""
    if not isinstance(request, Mapping):
        message = say("a request is an object, like {example}", example=_EXAMPLE)
        return error_reply(Problem("bad-request", message))
    code = request.get("lang")
    with speaking(code if isinstance(code, str) and code in languages() else spoken()):
        return _reply(request)


def _reply(request: Mapping[str, Any]) -> Json:
    try:
        checked = _checked(request)
        return {"id": request.get("id"), **_OPS[checked["op"]][0](checked)}
    except CrescentError as error:
        reply = error_reply(error.problem, request.get("id"))
        if isinstance(error, MoveError) and (refusal := error.refusal):
            reply["error"]["refusal"] = {**refusal._asdict(), "cards": list(refusal.cards)}
        return reply


def error_reply(problem: Problem, request_id: object = None) -> Json:
    found = {"code": problem.code, "message": problem.message, "move": problem.move}
    return {"id": request_id, "error": found}


_KINDS: dict[str, Kind[Any]] = {
    "game": Kind(OBJECT.fits, lambda: say("an object: a game file, as JSON")),
    "sight": Kind(lambda value: str(value).lower() in _SIGHTS, one_of(_SIGHTS).name),
    "lang": one_of(languages()),
    "at": whole_number(0),
    "effort": whole_number(1),
    "time_limit": Kind(
        lambda value: NUMBER.fits(value) and 0 < value < 1e100,
        lambda: say("a number of seconds above 0"),
    ),
    "memory": whole_number(1),
    "fewest_shuffles": SWITCH,
    "all": SWITCH,
    "winnable": SWITCH,
    "theme": one_of(TRAPS),
    "grade": Kind(lambda value: TEXT.fits(value) and value.lower() in GRADES, one_of(GRADES).name),
}


def _checked(request: Mapping[str, Any]) -> Json:
    """The request's `op`, and those of its other fields that say something."""
    try:
        checked = {"op": (op := take(request, "op", one_of(_OPS)))}
        for key in (key for key in request if key not in ("id", "op")):
            if key not in _KINDS:
                raise BadRequestError(_unknown_key(str(key)))
            if (value := optional(request, key, _KINDS[key])) is None or value is False:
                continue
            if key not in ("game", "sight", "lang", *Budget._fields, *_OPS[op][1]):
                raise BadRequestError(say("`{op}` takes no `{key}`", op=op, key=key))
            checked[key] = value
    except FieldError as error:
        raise BadRequestError(str(error)) from None
    return checked


def _unknown_key(key: str) -> str:
    if close := suggestion(key, ["id", *_KINDS]):
        return say(
            "unknown key {key} in the request; did you mean `{close}`?", key=quote(key), close=close
        )
    return say("unknown key {key} in the request; a game's keys go inside `game`", key=quote(key))


def _game(request: Json) -> Game:
    if "game" not in request:
        raise BadRequestError(say('`{op}` needs a `game`, like {{"seed": "42"}}', op=request["op"]))
    game = Game.from_json(request["game"], sight=request.get("sight"))
    if (at := request.get("at")) is None:
        return game
    if at > game.move_count:
        moves = counted(game.move_count, "move")
        raise BadRequestError(
            say("`at`, {at}, is past the end: the game has {moves}", at=shown(at), moves=moves)
        )
    return game.up_to(at)


def _limits(request: Json) -> Json:
    return {key: request[key] for key in Budget._fields if key in request}


def _searcher(request: Json) -> Searcher:
    from crescent_cli.solver.searcher import Searcher

    return Searcher(Budget.of(**_limits(request)))


def _deal(request: Json) -> Json:
    settings = dict(request.get("game", {}))
    if given := [key for key in ("tableau", "moves") if settings.get(key)]:
        raise BadRequestError(say("`deal` takes no `{key}`; use `apply`", key=given[0]))
    if settings.get("seed") is None:
        settings["seed"] = random_seed()
    game = Game.from_json(settings, sight=request.get("sight"))
    if request.get("winnable"):
        game = _first_winnable(game, request)
    elif "grade" in request:
        raise BadRequestError(say("`grade` needs `winnable`"))
    return game.position_json()


def _first_winnable(game: Game, request: Json) -> Game:
    from crescent_cli.analysis.winnable import first_winnable

    start = game.start
    flags = DealFlags(game.seed, game.dealer, None, start.shuffles_left, start.rules, game.sight)
    if found := first_winnable(flags, request.get("grade"), _searcher(request)):
        return found
    raise NoDealFoundError(say("no such deal was found; try other shuffles, `grade` or `effort`"))


def _apply(request: Json) -> Json:
    return _game(request).position_json()


def _solve(request: Json) -> Json:
    from crescent_cli.analysis.advice import answer_json
    from crescent_cli.solver.solve import solve

    game, fewest = _game(request), "fewest_shuffles" in request
    position = game.position()
    return answer_json(game, position, solve(position, fewest_shuffles=fewest, **_limits(request)))


def _hint(request: Json) -> Json:
    from crescent_cli.analysis.advice import advise, answer_json

    game = _game(request)
    position = game.position()
    advice, solution = advise(position, _searcher(request), "all" in request)
    return answer_json(game, position, solution, advice)


def _analyze(request: Json) -> Json:
    from crescent_cli.analysis.analyze import analyze

    return analyze(_game(request), **_limits(request)).to_json()


def _puzzle(request: Json) -> Json:
    from crescent_cli.analysis.puzzles import puzzle

    settings = {key: value for key, value in request.get("game", {}).items() if value is not None}
    if others := [key for key in settings if key not in ("seed", "rules")]:
        message = say(
            "`puzzle` takes only a game's `seed` and `rules`, not {key}", key=quote(others[0])
        )
        raise BadRequestError(message)
    dealt = Game.from_json({"seed": random_seed(), **settings})
    stop = Event()
    timer = Timer(min(request.get("time_limit", TIMEOUT_MAX), TIMEOUT_MAX), stop.set)
    timer.start()
    try:
        found = puzzle(dealt.seed, rules=dealt.start.rules, theme=request.get("theme"), stop=stop)
    except ValueError as error:
        raise NoDealFoundError(str(error)) from None
    finally:
        timer.cancel()
    return {
        "seed": found.seed,
        "game": found.game.to_json(),
        "task": found.task,
        "theme": found.theme,
        "solution": [str(move) for move in found.solution],
    }


def _version(_: Json) -> Json:
    return {"version": __version__, "ops": list(_OPS)}


# Each op, with the keys that it takes besides `game`, `sight`, `lang` and the limits.
_OPS: dict[str, tuple[Callable[[Json], Json], tuple[str, ...]]] = {
    "deal": (_deal, ("winnable", "grade")),
    "apply": (_apply, ("at",)),
    "solve": (_solve, ("at", "fewest_shuffles")),
    "hint": (_hint, ("at", "all")),
    "analyze": (_analyze, ("at",)),
    "puzzle": (_puzzle, ("theme",)),
    "version": (_version, ()),
}
