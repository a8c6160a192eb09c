"""The other program's side of `apply`: asking it, and refusing replies that make no sense."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from crescent_cli.errors import quote
from crescent_cli.programs.checking.program import Program
from crescent_cli.programs.checking.trials import Trial
from crescent_cli.words import listing

Reply = dict[str, Any]


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _is_piles(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_texts, value))


def _is_ranks(value: object) -> bool:
    return isinstance(value, dict) and _is_texts(list(value.values()))


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


_RANKS = 'an object of ranks as text, like {"C": "A", "D": "2", "H": "T", "S": "K"}'
SHAPES: dict[str, tuple[Callable[[object], bool], str]] = {
    "tableau": (_is_piles, 'a list of piles, each a list of cards like "TH"'),
    "up": (_is_ranks, _RANKS),
    "down": (_is_ranks, _RANKS),
    "shuffles_left": (_is_number, "a number"),
    "cards_left": (_is_number, "a number"),
    "result": (lambda value: isinstance(value, str), '"playing", "won" or "stuck"'),
    "legal": (_is_texts, 'a list of moves like "8C 6 -> 14"'),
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
        line = self._program.ask(json.dumps(request)).decode("utf-8-sig", "replace")
        try:
            reply: Reply = json.loads(line)
        except (ValueError, RecursionError):
            fault = "is not one line of JSON; write anything else to standard error"
        else:
            fault = _fault(reply, self.requests)
        if fault:
            raise self._program.failure(f"answered {quote(line.strip(), 100)}, which {fault}")
        return reply


def _fault(reply: object, number: int) -> str:
    if not isinstance(reply, dict):
        return "is not a JSON object"
    if not _is_number(reply.get("id")) or reply["id"] != number:
        return f"does not have the request's `id`, {number}; give one reply to each request"
    if (error := reply.get("error")) is not None:
        has_code = isinstance(error, dict) and isinstance(error.get("code"), str)
        return "" if has_code else 'has an `error` that is not like {"code": "illegal-move"}'
    if missing := [f"`{key}`" for key in SHAPES if key not in reply]:
        return f"lacks {listing(missing, 'and')}"
    for key, (fits, shape) in SHAPES.items():
        if not fits(reply[key]):
            return f"has {quote(json.dumps(reply[key]), 40)} for `{key}`, where {shape} belongs"
    return ""
