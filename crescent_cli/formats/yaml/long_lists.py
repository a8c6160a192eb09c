"""Telling from its text that a list is past the limit, far sooner than parsing it would.

Only items that are certain are counted: a list that passes here is still counted as it is parsed.
"""

from __future__ import annotations

import re
from itertools import islice

from crescent_cli.formats.keys import MAX_MOVES

SHORTEST = 2 * MAX_MOVES
"""No text with fewer characters holds such a list."""

_QUOTED = r"""(?:"[^"\\{}]*"|'[^'{}]*')"""
_UNQUOTED = r"""[^{}\[\]#"']*"""
_FLAT_MAPPING = rf"\{{{_UNQUOTED}(?:{_QUOTED}{_UNQUOTED}){{0,8}}\}}"
_PLAIN = r"""[^\s{}\[\]#"',][^{}\[\]#"',]*"""
# Matched a batch at a time, since a pattern takes memory for each repeat that it could undo.
_BATCH = 1000
_FLOW_ITEMS = rf"(?:\s*(?:(?:{_FLAT_MAPPING}|{_QUOTED})\s*|{_PLAIN}),){{{_BATCH}}}"


def has_too_many_dashes(text: str, offset: int) -> bool:
    """For a block list whose first dash is on the line of `offset`."""
    line_start = text.rfind("\n", 0, offset) + 1
    first = re.compile(r"( *)-\s").match(text, line_start)
    if first is None:
        return False
    indent = len(first[1])
    beyond = re.compile(rf"\n {{0,{indent}}}(?:[^ \t\n#-]|-\S)").search(text, line_start)
    end = beyond.start() if beyond else len(text)
    later_items = re.compile(rf"\n(?: {{{indent}}}|\t+)-(?=\s)").finditer(text, line_start, end)
    return any(islice(later_items, MAX_MOVES - 1, None))


def has_too_many_commas(text: str, offset: int) -> bool:
    """For a list in brackets, with `offset` just inside them."""
    batch = re.compile(_FLOW_ITEMS)
    for _ in range(MAX_MOVES // _BATCH):
        items = batch.match(text, offset)
        if items is None:
            return False
        offset = items.end()
    return bool(re.compile(r"\s*[^\s\]#]").match(text, offset))
