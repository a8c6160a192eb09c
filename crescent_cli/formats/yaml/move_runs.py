"""Reading runs of moves in full straight from the text, several times faster than YAML does."""

from __future__ import annotations

import re
from typing import NamedTuple

_MOVE = r"(?:[2-9ATJQK][CDHS] [0-9a-z]+ -> [0-9a-z]+|shuffle)\n"
# Bounded, since a pattern takes memory for each repeat that it could undo.
_RUN = rf"\n( {{0,20}}- )({_MOVE})((?:\1{_MOVE}){{8,1000}})\1{_MOVE}"
_SHORTEST = 200


class Run(NamedTuple):
    first: str
    """The item before the hidden ones. If YAML finds it to be an item, so are they."""
    dash: str
    start: int
    end: int


def hide_runs(text: str) -> tuple[str, dict[int, Run]]:
    """The text with the middle of each run blanked, and the runs by their first item's offset."""
    runs: dict[int, Run] = {}

    def hide(match: re.Match[str]) -> str:
        start, end = match.span(3)
        runs[match.start(2)] = Run(match[2][:-1], match[1], start, end)
        return f"{text[match.start() : start]}{' ' * (end - start - 1)}\n{text[end : match.end()]}"

    return re.sub(_RUN, hide, text) if len(text) > _SHORTEST else text, runs
