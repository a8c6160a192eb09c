"""Mending what is not strictly YAML but can mean only one thing."""

from __future__ import annotations

import re

from crescent_cli.formats.json import is_json, whole_number
from crescent_cli.formats.keys import key_name
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection
from crescent_cli.sentences import say

_ODD = "\t\u00a0\u2000-\u200a\u202f\u205f\u3000"
# The spaces that give a line its structure: before it, after its dash, and after a simple key.
_STRUCTURE = rf"(?m)^(?=[ \w:-]{{0,99}}[{_ODD}])([ {_ODD}]*)((?:-|[\w-]+:)[ {_ODD}]+)?"
# After `|` or `>`, what follows the first line's indentation is the user's own text, tabs and all.
_BLOCK_TEXT = (
    rf"(?m)^[ {_ODD}\w:-]{{1,99}}[ {_ODD}][|>][-+]?[ \t]*(?:#.*)?\n+"
    rf"([ {_ODD}]+).*(?:\n+\1.*){{0,9999}}"
)
_ESCAPES = r"\\\\|\\u(?i:(d[89ab][0-9a-f]{2}))\\u(?i:(d[c-f][0-9a-f]{2}))"
_ONLY_JSON_TEXT = "[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]"
_CARDS_AFTER = r"(?: +(?:\?\??|[^\s,\]}#:\"']{2,3}))*"
# Cards that start with an unknown one: within brackets, and after a pile's dash or number.
_UNKNOWN_FIRST = (
    rf"(?m)((?:[\[,]|[{{,] *[0-9]+: ) *)(\?\??{_CARDS_AFTER})(?= *[,\]}}])|"
    rf"^( *(?:-|[0-9]+:) +)(\?{_CARDS_AFTER})(?= *(?: #.*)?$)"
)
# More lines than any game within the limits has: mending them all would only delay its refusal.
_MOST_MENDED_LINES = 650_000


def mend_spacing(document: Document) -> bool:
    """Turn tabs and no-break spaces that indent into spaces; say whether there were any."""
    text = document.text
    # In a file that mixes both, a tab stands for the indentation that its other items have.
    spaced = re.search(r"(?m)^( {1,8})(?:-|[0-9]+:)\s", text)
    width = len(spaced[1]) if spaced else 2
    first: list[int] = []

    blocks = re.finditer(_BLOCK_TEXT, text)
    block = next(blocks, None)

    def mend(match: re.Match[str]) -> str:
        nonlocal block
        while block and block.end() < match.start():
            block = next(blocks, None)
        if block and block.start(1) <= match.start():
            indent, rest = block[1], match[0][len(block[1]) :]
        else:
            indent, rest = match[1], (match[2] or "").rstrip().ljust(len(match[2] or ""))
        mended = " " * len(indent.expandtabs(width)) + rest
        if not first and mended != match[0]:
            first.append(match.start())
        return mended

    mended = re.sub(_STRUCTURE, mend, text, count=_MOST_MENDED_LINES)
    if not first:
        return False
    message = say(
        "special spaces are used to indent, which other YAML readers will refuse: use spaces"
    )
    if "\t" in document.line_at(first[0]):
        message = say("tabs are used to indent, which other YAML readers will refuse: use spaces")
    document.warnings.append(document.problem("bad-file", message, first[0]))
    document.text = mended
    return True


def mend_surrogates(document: Document) -> bool:
    """JSON escapes an emoji as two halves, which libyaml takes only as one character."""

    def join(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        return f"\\U{ord(bytes.fromhex(match[1] + match[2]).decode('utf-16-be')):08X}"

    before = document.text
    mended = re.sub(_ESCAPES, join, before, count=_MOST_MENDED_LINES)
    if mended != before:
        document.text = mended
    return mended != before


def mend_json_text(document: Document) -> None:
    """Escape the characters that JSON takes as text, but YAML as line breaks or not at all."""
    if re.search(_ONLY_JSON_TEXT, document.text) and is_json(document.text):
        document.text = re.sub(_ONLY_JSON_TEXT, lambda m: f"\\u{ord(m[0]):04x}", document.text)


def mend_whole_numbers(document: Document, node: Collection) -> None:
    """In JSON, 3.0 is 3. The text stays as it is, and so do titles and notes."""
    for index, (item, start, _) in enumerate(node.entries()):
        if isinstance(item, Collection):
            mend_whole_numbers(document, item)
        elif item and document.text[start].isdigit():
            key = key_name(node.items[index - 1]) if node.is_mapping else ""
            node.items[index] = item if key in ("title", "notes", "note") else whole_number(item)


def mend_unknown_cards(document: Document) -> bool:
    """YAML takes a lone `?` for the sign of a key, and between brackets the first half of `??`."""
    quoted = r'\1\3"\2\4"'
    mended, count = re.subn(_UNKNOWN_FIRST, quoted, document.text, count=_MOST_MENDED_LINES)
    if count:
        document.text = mended
    return 0 < count < _MOST_MENDED_LINES
