"""From bytes to text, from text to its documents, and from an offset to a line and column."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from crescent_cli.errors import BadFileError, Problem, printable
from crescent_cli.formats.encoding import MARK, decoded, encoding_of, has_mark
from crescent_cli.sentences import say

Span = tuple[int, int]

_EXCERPT_WIDTH = 110

# A marker in column 1 ends a document wherever it stands, even inside quotes.
_BOUNDARY = r"(?m)^(?:---(?!\S)|(?P<end>\.\.\.(?:[ \t].*)?$\n?))"
_CONTENT = r"(?m)^(?!(?:---|\.\.\.)(?: +#.*| *)$) *[^ \n#]"
_DIRECTIVES = r"(?m)^%.*\n(?:[%#].*\n|\n){0,20}\Z"


class TextFile(NamedTuple):
    """A decoded file, and what it takes to write it back the same way."""

    path: str
    text: str
    """With "\\n" for every line ending, and no byte order mark."""
    encoding: str = "utf-8"
    mark: str = ""
    newline: str = "\n"
    warning: Problem | None = None

    def with_texts(self, changes: Iterable[tuple[Document, str]]) -> bytes:
        """The file's bytes, with other texts in the place of these documents."""
        parts, done = [], 0
        for document, new in changes:
            parts += [self.text[done : document.start], new]
            done = document.start + len(document.original)
        text = "".join([*parts, self.text[done:]]).replace("\n", self.newline)
        try:
            return (self.mark + text).encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()


class Document:
    """The stretch of a file that holds one YAML document. Offsets count within `text`."""

    def __init__(self, path: str, text: str, start: int = 0, first_line: int = 1) -> None:
        self.path = path
        self.original = text
        self.text = text
        """What is parsed: `original`, or the same lines with their indentation mended."""
        self.start = start
        self.first_line = first_line
        self.warnings: list[Problem] = []
        self.notices: list[Problem] = []
        self.aliases: dict[Span, Span] = {}
        """Where each alias stands, and the node that it stands for."""
        self.first_column = 0
        self.is_among_json = False
        """Is it a line of JSON Lines, or an item of a JSON list?"""
        self.plain_remarks: list[str] | None = None
        """If it was read as plain text: its comments, and its prose as more of them."""
        self.plain_keys: Document | None = None
        """If it was read as plain text: those of its lines that are YAML."""

    def line_at(self, offset: int) -> str:
        end = self.text.find("\n", offset)
        return self.text[self.text.rfind("\n", 0, offset) + 1 : end if end >= 0 else None]

    def problem(self, code: str, message: str, offset: int, move: int | None = None) -> Problem:
        offset = min(offset, len(self.text.rstrip("\n")))
        row = self.text.count("\n", 0, offset)
        column = offset - self.text.rfind("\n", 0, offset) - 1
        line = self.line_at(offset)
        if self.text is not self.original:
            typed = self._original_line(row)
            column = max(0, column + len(typed) - len(line))
            line = typed
        shown, caret = excerpt(line, column)
        column += 0 if row else self.first_column
        return Problem(
            code, message, self.path, self.first_line + row, column + 1, move, shown, caret
        )

    def error(self, message: str, offset: int) -> BadFileError:
        return BadFileError(self.problem("bad-file", message, offset))

    def _original_line(self, row: int) -> str:
        start = 0
        for _ in range(row):
            start = self.original.index("\n", start) + 1
        return self.original[start:].partition("\n")[0]


def excerpt(line: str, column: int) -> tuple[str, int]:
    """The part of a line around a column, fit to print, and where that column now is."""
    before = printable(line[max(0, column - _EXCERPT_WIDTH) : column].replace("\t", "  "))
    after = printable(line[column : column + _EXCERPT_WIDTH + 1].replace("\t", " ")).rstrip()
    if len(before) + len(after) > _EXCERPT_WIDTH:
        if len(before) > _EXCERPT_WIDTH // 2:
            before = "..." + before[-_EXCERPT_WIDTH // 2 :]
        if len(before) + len(after) > _EXCERPT_WIDTH:
            after = after[: _EXCERPT_WIDTH - len(before) - 3] + "..."
    return before + after, len(before)


def decode(data: bytes, path: str) -> TextFile:
    encoding, mark = encoding_of(data), MARK if has_mark(data) else ""
    try:
        text = decoded(data, "strict")
    except UnicodeDecodeError as error:
        raise _undecodable(path, data, encoding, error.start) from None
    warning = None if mark or encoding == "utf-8" else _encoding_warning(path, text, encoding)
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    # Files joined end to end bring their marks along.
    text = _plain_lines(text).lstrip("\ufeff").replace("\n\ufeff", "\n")
    return TextFile(path, text, encoding, mark, newline, warning)


def split_documents(file: TextFile) -> Iterator[Document]:
    """Each document alone, so that a syntax error in one does not hide the others."""
    text, start, line = file.text, 0, 1
    if re.match(r"\s*\[\s*\{", text) or (re.match(r"\s*\{", text) and "\n{" in text):
        from crescent_cli.formats.json import game_spans

        if spans := game_spans(text):
            yield from _json_documents(file, spans)
            return
    if "\n---" in text or "\n..." in text:
        content, directives = re.compile(_CONTENT), re.compile(_DIRECTIVES)
        boundaries, resume = re.compile(_BOUNDARY), 0
        while boundary := boundaries.search(text, resume):
            resume = boundary.end()
            end = boundary.end() if boundary["end"] else boundary.start()
            if found := directives.search(text, max(start, end - 1000), end):
                end = found.start()  # `%YAML 1.1` belongs to the document that follows
            if content.search(text, start, end):
                yield Document(file.path, text[start:end], start, line)
            else:  # A run of empty documents is passed in one step, however long it is.
                stop = found.start() if (found := content.search(text, end)) else len(text)
                resume = max(resume, *(text.rfind(mark, end, stop) for mark in ("\n---", "\n...")))
            line += text.count("\n", start, end)
            start = end
    yield Document(file.path, text[start:], start, line)


def _json_documents(file: TextFile, spans: Iterator[tuple[int, int]]) -> Iterator[Document]:
    text, done, line, line_start = file.text, 0, 1, 0
    for start, end in spans:
        line += text.count("\n", done, start)
        line_start = text.rfind("\n", done, start) + 1 or line_start
        document, done = Document(file.path, text[start:end], start, line), start
        document.first_column, document.is_among_json = start - line_start, True
        yield document


def _plain_lines(text: str) -> str:
    if "\r" not in text:
        return text
    # A CRLF file that went through a text-mode copy on Windows has its CRs doubled.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _at_end_of(path: str, before: str, rest: str, message: str) -> Problem:
    before = _plain_lines(before)
    document = Document(path, before + _plain_lines(rest[:200]))
    return document.problem("bad-file", message, len(before))


def _encoding_warning(path: str, text: str, encoding: str) -> Problem:
    name, offset = say("UTF-16 with no byte order mark"), 0
    if encoding == "cp1252":
        name, offset = "Windows-1252", next(at for at, x in enumerate(text) if not x.isascii())
    message = say(
        "the file is in {name}, which other YAML readers will refuse: save it as UTF-8", name=name
    )
    return _at_end_of(path, text[:offset], text[offset:], message)


def _undecodable(path: str, data: bytes, encoding: str, offset: int) -> BadFileError:
    byte, name = data[offset], encoding.upper()
    message = say(
        "byte 0x{byte:02X} is not valid {name}: this is not a text file, or its encoding is "
        "damaged; save it as UTF-8",
        byte=byte,
        name=name,
    )
    before, rest = (x.decode(encoding, "replace") for x in (data[:offset], data[offset:][:200]))
    return BadFileError(_at_end_of(path, before.removeprefix(MARK), rest, message))
