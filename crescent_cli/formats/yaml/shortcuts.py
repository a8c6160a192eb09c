"""Two things that the text shows far sooner than YAML's parser does.

Runs of moves in full are read straight from it. And a list is counted there to see if it is past
the limit: only items that are certain count, so one that passes is counted again as it is parsed.
"""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from crescent_cli.formats.keys import MAX_MOVES

_MOVE = r"(?:[2-9ATJQK][CDHS] [0-9a-z]+ -> [0-9a-z]+|shuffle)\n"
# Bounded, since a pattern takes memory for each repeat that it could undo.
_RUN = rf"\n( {{0,20}}- )({_MOVE})((?:\1{_MOVE}){{8,1000}})\1{_MOVE}"
_SHORTEST = 200

_QUOTED = r"""(?:"[^"\\{}]*"|'[^'{}]*')"""
_UNQUOTED = r"""[^{}\[\]#"']*"""
_FLAT_MAPPING = rf"\{{{_UNQUOTED}(?:{_QUOTED}{_UNQUOTED}){{0,8}}\}}"
_PLAIN = r"""[^\s{}\[\]#"',][^{}\[\]#"',]*"""
# Matched a batch at a time, since a pattern takes memory for each repeat that it could undo.
_BATCH = 1000
_FLOW_ITEMS = rf"(?:\s*(?:(?:{_FLAT_MAPPING}|{_QUOTED})\s*|{_PLAIN}),){{{_BATCH}}}"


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

    may_have_runs = len(text) > _SHORTEST and ">" in text
    return re.sub(_RUN, hide, text) if may_have_runs else text, runs


def is_too_long(text: str, offset: int, is_flow: bool) -> bool:
    """For the list that opens just before `offset`."""
    if text.count("," if is_flow else "-", offset) < MAX_MOVES:
        return False
    return (_has_too_many_commas if is_flow else _has_too_many_dashes)(text, offset)


def _has_too_many_dashes(text: str, offset: int) -> bool:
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


def _has_too_many_commas(text: str, offset: int) -> bool:
    """For a list in brackets, with `offset` just inside them."""
    batch = re.compile(_FLOW_ITEMS)
    for _ in range(MAX_MOVES // _BATCH):
        items = batch.match(text, offset)
        if items is None:
            return False
        offset = items.end()
    return bool(re.compile(r"\s*[^\s\]#]").match(text, offset))
