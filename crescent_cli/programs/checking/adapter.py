"""The other program's side of `apply`: asking it, and refusing replies that make no sense."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from crescent_cli.errors import quote
from crescent_cli.formats.encoding import decoded
from crescent_cli.formats.json_fields import (
    LIST,
    NUMBER,
    OBJECT,
    TEXT,
    TEXTS,
    FieldError,
    Kind,
    take,
)
from crescent_cli.programs.checking.program import Program
from crescent_cli.programs.checking.trials import Trial
from crescent_cli.sentences import phrase, say
from crescent_cli.words import listing

Reply = dict[str, Any]


_RANKS = Kind[object](
    lambda value: OBJECT.fits(value) and TEXTS.fits(list(value.values())),
    lambda: say('an object of ranks as text, like {{"C": "A", "D": "2", "H": "T", "S": "K"}}'),
)
SHAPES: dict[str, Kind[Any]] = {
    "tableau": Kind(
        lambda value: LIST.fits(value) and all(map(TEXTS.fits, value)),
        lambda: say('a list of piles, each a list of cards like "TH"'),
    ),
    "up": _RANKS,
    "down": _RANKS,
    "shuffles_left": NUMBER,
    "cards_left": NUMBER,
    "result": Kind(TEXT.fits, lambda: say('"playing", "won" or "stuck"')),
    "legal": Kind(TEXTS.fits, lambda: say('a list of moves like "8C 6 -> 14"')),
}


class Adapter:
    """Every request names `rules`, whichever rules its answer is then held against."""

    def __init__(
        self, program: Program, rules: str, progress: Callable[[int], object] | None
    ) -> None:
        self.requests = 0
        self._program = program
        self._rules = rules
        self._progress = progress

    def apply(self, trial: Trial) -> Reply:
        self.requests += 1
        if self._progress:
            self._progress(self.requests)
        request = {"id": self.requests, "op": "apply", "game": trial.to_json(self._rules)}
        line = decoded(self._program.ask(json.dumps(request)))
        try:
            return _checked(line, self.requests)
        except FieldError as fault:
            raise self._program.failure(str(fault)) from None


def _checked(line: str, number: int) -> Reply:
    def fault(template: str, **fields: object) -> FieldError:
        return FieldError(say(template, line=quote(line.strip(), 100), **fields))

    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        raise fault(
            phrase(
                "the program answered {line}, which is not one line of JSON; "
                "write anything else to standard error"
            )
        ) from None
    if not isinstance(reply, dict):
        raise fault(phrase("the program answered {line}, which is not a JSON object"))
    if not NUMBER.fits(reply.get("id")) or reply["id"] != number:
        raise fault(
            phrase(
                "the program answered {line}, which does not have the request's `id`, {number}; "
                "give one reply to each request"
            ),
            number=number,
        )
    if (error := reply.get("error")) is not None:
        if OBJECT.fits(error) and TEXT.fits(error.get("code")):
            return reply
        raise fault(
            phrase(
                "the program answered {line}, which has an `error` that is not like "
                '{{"code": "illegal-move"}}'
            )
        )
    if missing := [f"`{key}`" for key in SHAPES if key not in reply]:
        keys = listing(missing, "and")
        raise fault(phrase("the program answered {line}, which lacks {keys}"), keys=keys)
    for key, kind in SHAPES.items():
        try:
            reply[key] = take(reply, key, kind)
        except FieldError:
            raise fault(
                phrase(
                    "the program answered {line}, which has {found} for `{key}`, "
                    "where {kind} belongs"
                ),
                found=quote(json.dumps(reply[key]), 40),
                key=key,
                kind=kind.name(),
            ) from None
    return reply
