"""The requests of `crescent engine`: each is checked, then answered by a library call."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from crescent_cli.analysis import GRADES
from crescent_cli.errors import CrescentError, quote, suggestion
from crescent_cli.formats.game import Game
from crescent_cli.game.dealing import random_seed
from crescent_cli.words import counted, listing

Json = dict[str, Any]


class BadRequestError(CrescentError):
    code = "bad-request"


class NoDealFoundError(CrescentError):
    code = "no-deal-found"


def engine_reply(request: object) -> Json:
    """The reply of `crescent engine` to one request, both as JSON values. Faults give `error`."""
    try:
        if not isinstance(request, Mapping):
            raise BadRequestError('a request is an object, like {"op": "apply", "game": {...}}')
        op = _checked_op(request)
        options = {key: value for key, value in request.items() if value is not None}
        return {"id": request.get("id"), **_OPS[op][0](options)}
    except CrescentError as error:
        return error_reply(error, request.get("id") if isinstance(request, Mapping) else None)


def error_reply(error: CrescentError, request_id: object = None) -> Json:
    problem = error.problem
    found = {"code": problem.code, "message": problem.message, "move": problem.move}
    return {"id": request_id, "error": found}


def _whole_number(least: int) -> tuple[Callable[[Any], bool], str]:
    return lambda value: type(value) is int and value >= least, f"a whole number from {least} up"


_SWITCH = (lambda value: isinstance(value, bool), "true or false")
_VALUES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "game": (lambda value: isinstance(value, Mapping), "an object: a game file, as JSON"),
    "at": _whole_number(0),
    "effort": _whole_number(1),
    "time_limit": (
        lambda value: type(value) in (int, float) and 0 < value < 1e100,
        "a number of seconds above 0",
    ),
    "memory": _whole_number(1),
    "fewest_shuffles": _SWITCH,
    "all": _SWITCH,
    "winnable": _SWITCH,
    "grade": (lambda value: isinstance(value, str) and value.lower() in GRADES, listing(GRADES)),
}
_LIMITS = ("effort", "time_limit", "memory")


def _checked_op(request: Mapping[str, Any]) -> str:
    op = request.get("op")
    if not isinstance(op, str) or op not in _OPS:
        found = "but it is missing" if op is None else f"not {_shown(op)}"
        raise BadRequestError(f"`op` must be {listing(_OPS)}, {found}")
    for key, value in request.items():
        if key in ("id", "op"):
            continue
        if key not in _VALUES:
            close = suggestion(str(key), ["id", *_VALUES])
            advice = f"did you mean `{close}`?" if close else "a game's keys go inside `game`"
            raise BadRequestError(f"unknown key {quote(str(key))} in the request; {advice}")
        fits, wanted = _VALUES[key]
        if value is not None and not fits(value):
            raise BadRequestError(f"`{key}` must be {wanted}, not {_shown(value)}")
        if value is not None and value is not False and key not in ("game", *_LIMITS, *_OPS[op][1]):
            raise BadRequestError(f"`{op}` takes no `{key}`")
    return op


def _shown(value: object) -> str:
    return quote(json.dumps(value, default=str, ensure_ascii=False))


def _game(request: Json) -> Game:
    if "game" not in request:
        raise BadRequestError(f'`{request["op"]}` needs a `game`, like {{"seed": "42"}}')
    game = Game.from_json(request["game"])
    if (at := request.get("at")) is None:
        return game
    if at > game.move_count:
        moves = counted(game.move_count, "move")
        raise BadRequestError(f"`at`, {_shown(at)}, is past the end: the game has {moves}")
    return game.up_to(at)


def _limits(request: Json) -> Json:
    return {key: request[key] for key in _LIMITS if key in request}


def _deal(request: Json) -> Json:
    settings = dict(request.get("game", {}))
    if given := [key for key in ("tableau", "moves") if settings.get(key)]:
        raise BadRequestError(f"`deal` takes no `{given[0]}`; use `apply`")
    if settings.get("seed") is None:
        settings["seed"] = random_seed()
    game = Game.from_json(settings)
    if request.get("winnable"):
        game = _first_winnable(game, request)
    elif "grade" in request:
        raise BadRequestError("`grade` needs `winnable`")
    return game.position_json()


def _first_winnable(game: Game, request: Json) -> Game:
    from crescent_cli.analysis.winnable import winnable_deals

    start = game.start
    deals = winnable_deals(
        game.seed,
        dealer=game.dealer,
        shuffles=start.shuffles_left,
        rules=start.rules,
        grade=request.get("grade"),
        **_limits(request),
    )
    if found := next(deals, None):
        return found
    raise NoDealFoundError("no such deal was found; try other shuffles, `grade` or `effort`")


def _apply(request: Json) -> Json:
    return _game(request).position_json()


def _solve(request: Json) -> Json:
    from crescent_cli.analysis.answers import solve_json

    fewest = request.get("fewest_shuffles", False)
    return solve_json(_game(request), fewest_shuffles=fewest, **_limits(request))


def _hint(request: Json) -> Json:
    from crescent_cli.analysis.answers import hint_json

    return hint_json(_game(request), all_moves=request.get("all", False), **_limits(request))


def _analyze(request: Json) -> Json:
    from crescent_cli.analysis.analyze import analyze

    return analyze(_game(request), **_limits(request)).to_json()


# Each op, with the keys that it takes besides `game` and the limits.
_OPS: dict[str, tuple[Callable[[Json], Json], tuple[str, ...]]] = {
    "deal": (_deal, ("winnable", "grade")),
    "apply": (_apply, ("at",)),
    "solve": (_solve, ("at", "fewest_shuffles")),
    "hint": (_hint, ("at", "all")),
    "analyze": (_analyze, ("at",)),
}
