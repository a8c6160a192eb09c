"""Naming the typing slip behind what YAML refuses or mangles."""

from __future__ import annotations

import re

import yaml

from crescent_cli.errors import BadFileError, printable, quote
from crescent_cli.formats.keys import too_deep
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import LimitError
from crescent_cli.game.notation import is_move
from crescent_cli.languages import ENGLISH, spoken
from crescent_cli.sentences import phrase, say

_NO_DASH = phrase(
    "each item needs a line of its own that starts with a dash and a space, like `- 6 -> 14`"
)
_NO_SPACE = phrase("put a space after the dash that starts each item")
_OVER_INDENTED = phrase("line its dash up with the other dashes")

_BULLET = r"[‐-―−•*] "  # as a word processor starts an item
_BRACED = "`- {from: 6, to: 14}`"
_NOT_YAML_TEXT = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"


def syntax_error(document: Document, error: Exception) -> BadFileError:
    """PyYAML's complaint at its place, or in its stead the slip that caused it."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = re.search(_NOT_YAML_TEXT, document.text)
        if found is None:
            return document.error(say("not valid YAML"), 0)
        message = say(
            "the character U+{code:04X} is not allowed in YAML; is this a text file?",
            code=ord(found[0]),
        )
        return document.error(message, found.start())
    offset = error.problem_mark.index
    context = error.context or ""
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet its own limit
        return LimitError(document.problem("bad-file", too_deep(), offset))
    if error.context_mark and ("simple key" in context or "quoted scalar" in context):
        offset = error.context_mark.index  # where the unfinished thing starts
    reason = _slip_at(document, offset) or _complaint(f"{error.problem} {context}".strip())
    return document.error(say("not valid YAML: {reason}", reason=reason), offset)


# PyYAML speaks only English. By a part of its complaint, what other languages say instead.
_COMPLAINTS = {
    "mapping values": phrase("a `:` cannot stand here"),
    "':'": phrase("a key lacks its `:`"),
    "']'": phrase("a `,` or a `]` is missing"),
    "'}'": phrase("a `,` or a `}}` is missing"),
    "quoted scalar": phrase("a text in quotes is faulty, or has no end"),
    "cannot start any token": phrase("this character cannot begin a value"),
    "block": phrase("this line does not fit those above it: check its indentation"),
    "": phrase("something here cannot be read"),
}


def _complaint(english: str) -> str:
    if spoken() == ENGLISH:
        return printable(english[:120])
    return say(next(each for part, each in _COMPLAINTS.items() if part in english))


def _slip_at(document: Document, offset: int) -> str | None:
    line, previous = document.line_at(offset).strip()[:300], _line_above(document, offset)
    if line.startswith("```"):
        return say(
            "remove this code fence, which came along from Markdown, and the one that closes it"
        )
    if line.startswith("//") or previous.startswith("//"):
        return say(
            "remove the line that starts with `//`: JSON has no comments, and YAML's use `#`"
        )
    if re.fullmatch(r"-{2}|-{4,}|[–—]+-?", line):
        return say("write exactly three dashes, `---`, between two games")
    if re.match(r"-[^\s-]", line):
        return say(_NO_SPACE)
    if re.match(_BULLET, line):
        return not_a_list(line)
    if mark := re.search(r"(?i)\bmark: +([!?]+)", line):
        return say('put the mark in quotes: `mark: "{mark}"`', mark=mark[1][:3])
    if re.match(r"(?i)- +(card|from|to): .*\b(card|from|to):", line):
        return say(
            "a move with keys needs braces and commas on one line: {example}", example=_BRACED
        )
    if re.match(r"(?i)- +\{.*\b(card|from|to): +[^\s,]+ +(card|from|to):", line):
        return say("put a comma between the keys: {example}", example=_BRACED)
    if re.match(r"(?i)(card|from|to): ", line) and re.match(r"(?i)- +(card|from|to): ", previous):
        return say("line this key up with the one after the dash above")
    key = re.match(r"(?i)(shows|note|variations):", line)
    if key and previous.startswith("- ") and is_move(move := previous[2:].partition(" #")[0]):
        return say(
            "`{key}` needs `move` beside it: write the line above as `- move: {move}`",
            key=key[1],
            move=printable(move.strip()),
        )
    if re.match(r"(?i)shows: +[0-9]+: ", line):
        return say("put braces around the piles: `shows: {{7: JC 8D}}`")
    if is_move(line.partition(" #")[0]):
        return say("this item has no dash: {advice}", advice=say(_NO_DASH))
    if re.match(r"(?i)(title|notes?): +[^\s\"'].*: ", line + " "):
        return say("text with a colon in it needs quotes around it")
    if re.match(r"(?i)(title|notes?): +([\"']).*\2 *[^\s#]", line):
        return say(
            "text that starts with a quotation mark needs the other kind of quotes around it"
        )
    if sign := re.match(r"(?i)(?:title|notes?): +([-\[\]{}@`%*&!,?]|[|>] *[^\s#0-9+-])", line):
        return say("text that starts with {sign} needs quotes around it", sign=quote(sign[1][0]))
    if re.fullmatch(r"(?i)moves|tableau|expect|(seed|dealer|mode|shuffles|rules)[ =][^:]*", line):
        return say("put a colon and a space after the key")
    if line.startswith("- ") and re.match(r"(?i)(seed|dealer|mode|shuffles|rules): ", previous):
        return say("put `moves:` on a line above the list of moves")
    if re.match(r"(?i)[a-z_-]+:[^\s:]", line):
        return say("put a space after the colon")
    if re.match(r"(?i)[a-z_-]+:[^\s:]", previous):
        return say("put a space after the colon on the line above")
    if re.match(r"\s+[\w-]+:(\s|$)", document.line_at(offset)):
        if re.match(r"[\w-]+: +[^\s#]", previous):
            return say("this key is not lined up with the one above")
        if previous.startswith("- "):
            return say("this key is indented like the list above: line it up with the other keys")
    if line.startswith("- ") and previous.startswith("- "):
        indent = [
            len(text) - len(text.lstrip())
            for text in map(document.line_at, (document.text.rfind("\n", 0, offset), offset))
        ]
        if indent[1] > indent[0]:
            return say("this item is over-indented: {advice}", advice=say(_OVER_INDENTED))
        if indent[1] < indent[0]:
            return say(
                "this item is indented less than the one above: {advice}",
                advice=say(_OVER_INDENTED),
            )
    return None


def _line_above(document: Document, offset: int) -> str:
    end = document.text.rfind("\n", 0, offset)
    return document.line_at(end).strip()[:300] if end >= 0 else ""


def joined_item(document: Document, offset: int, text: str) -> str | None:
    """If YAML joined the next line to the list item at `offset`, say why it did."""
    first, *rest = document.text[offset : offset + 2000].split("\n")
    following = next((line.strip() for line in rest if line.strip()), "")
    first = first.strip()
    if not (first and following and text.startswith(first)):
        return None
    if not text[len(first) :].lstrip().startswith(following[:2]):
        return None
    if following.startswith("-"):
        return say(
            "the next item is over-indented, so YAML joins it to this one: {advice}",
            advice=say(_OVER_INDENTED),
        )
    if re.match(r"(?i)(card|from|to):\S", first):
        return say("put a space after each colon, as in `from: 6`")
    return say(
        "the next line has no dash, so YAML joins it to this item: {advice}", advice=say(_NO_DASH)
    )


def not_a_list(text: str) -> str:
    """Why moves that were meant as a list came out as one piece of text."""
    if re.match(_BULLET, text):
        return say(
            "start each item with a plain dash, `-`, in place of {sign}", sign=quote(text[0])
        )
    return say(_NO_SPACE if re.match(r"-[^ ]", text) else _NO_DASH)
