"""A unified diff, in time that grows with the length of the file."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator

_MOST_COMPARED = 2000
"""Lines. On a long game, whose lines repeat, `difflib` would take hours."""


def unified_diff(path: str, before: str, after: str) -> str:
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = [f"--- {path}\n", f"+++ {path}\n", *_hunks(old, new)]
    return "".join(x if x[-1] == "\n" else x + "\n\\ No newline at end of file\n" for x in lines)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    if len(old) <= _MOST_COMPARED:
        yield from list(difflib.unified_diff(old, new))[2:]
        return
    yield f"@@ -1,{len(old)} +1,{len(new)} @@\n"
    for one, other in zip(old, new, strict=False):
        yield from (f" {one}",) if one == other else (f"-{one}", f"+{other}")
    yield from (f"-{line}" for line in old[len(new) :])
    yield from (f"+{line}" for line in new[len(old) :])
