"""How a sentence is made, in the language that is spoken.

A sentence is one template with named fields, so that it can be translated whole. A field holds a
name, a number, a card, a move, a list of those, or another whole sentence. Where the wording
depends on a condition, each case has a template of its own. No code reads a sentence once it is
made. `tools/check_sentences.py` refuses prose that is put together in any other way.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from crescent_cli.languages import (
    CONTEXT_END,
    ENGLISH,
    languages,
    speaking,
    spoken,
    translated,
    translated_plural,
)

_Parts = ParamSpec("_Parts")
_Value = TypeVar("_Value")
_is_remembering = ContextVar("remembering", default=False)


def phrase(template: str) -> str:
    """Marks a template that waits in a table, for `say` to fill in later."""
    return template


def plural_phrase(one: str, many: str) -> tuple[str, str]:
    return one, many


def phrase_as(sense: str, template: str) -> str:
    """The same, for words that have another translation in another sense."""
    return f"{sense}{CONTEXT_END}{template}"


class _Remembered(str):
    """A sentence that can be made again: in another language, or with flags for its arguments."""

    make: Callable[..., str]
    parts: tuple[object, ...]
    fields: dict[str, object]
    language: str

    def __str__(self) -> str:
        return self


@contextmanager
def remembering() -> Iterator[None]:
    """For a page, whose reader may switch. Elsewhere a sentence is a plain `str`, if it can be."""
    token = _is_remembering.set(True)
    try:
        yield
    finally:
        _is_remembering.reset(token)


def makes_text(make: Callable[_Parts, str]) -> Callable[_Parts, str]:
    """Marks a function whose text depends on nothing but its arguments and the language."""

    @wraps(make)
    def remembered(*parts: Any, **fields: Any) -> str:
        if not (_is_remembering.get() or any(map(_has_a_past, (*parts, *fields.values())))):
            return make(*parts, **fields)
        text = _Remembered(make(*map(again, parts), **{k: again(v) for k, v in fields.items()}))
        text.make, text.parts, text.fields, text.language = remembered, parts, fields, spoken()
        return text

    return remembered


def _has_a_past(part: object) -> bool:
    return isinstance(part, Argument | _Remembered)


def again(value: _Value) -> _Value:
    """A remembered sentence in the language that is spoken now, and anything else as it is."""
    if isinstance(value, _Remembered) and value.language != spoken():
        return cast(_Value, value.make(*value.parts, **value.fields))
    return value


def all_again(value: Any) -> Any:
    """The same for every sentence in JSON."""
    if isinstance(value, dict):
        return {key: all_again(each) for key, each in value.items()}
    return [*map(all_again, value)] if isinstance(value, list | tuple) else again(value)


@makes_text
def say(template: str, /, **fields: object) -> str:
    return _filled(translated(template), fields)


@makes_text
def plural(one: str, many: str, count: int, /, **fields: object) -> str:
    """The template that agrees with `count`, which is also a field."""
    return _filled(translated_plural(one, many, count), {"count": say("{n:,}", n=count), **fields})


def _filled(template: str, fields: dict[str, object]) -> str:
    if spoken() == ENGLISH:
        return template.format_map(fields)
    return template.format_map({name: _Field(name, value) for name, value in fields.items()})


class _Field(NamedTuple):
    """Writes numbers, cards and moves as the language does. `{card:the}` adds the article."""

    name: str
    value: object

    def __format__(self, form: str) -> str:
        value = self.value
        if isinstance(value, int | float):
            return re.sub("[,.%]", lambda sign: say(_SIGNS[sign[0]]), format(value, form))
        if form == "the":
            return say(_ARTICLES.get(str(value)[0], _ARTICLE_OF_A_NUMBER), card=value)
        return format(value if self.name == "path" else as_shown(value), form)


_SIGNS = {
    ",": phrase_as("between thousands", ","),
    ".": phrase_as("before decimals", "."),
    "%": phrase_as("after a number", "%"),
}
_ARTICLES = {
    "A": phrase_as("an ace", "the {card}"),
    "J": phrase_as("a jack", "the {card}"),
    "Q": phrase_as("a queen", "the {card}"),
    "K": phrase_as("a king", "the {card}"),
}
_ARTICLE_OF_A_NUMBER = phrase_as("from 2 to 10", "the {card}")

_CARD = "[A2-9TJQK][CDHS]"
_NOTATION = rf"\b(?:{_CARD}|up|down|shuffle)\b"
_LETTERS = {
    "rank": phrase_as("the ranks, a letter each", "A23456789TJQK"),
    "suit": phrase_as("the suits, a sign each", "CDHS"),
}
_WORDS_IN_MOVES = {
    "up": phrase_as("in a move", "up"),
    "down": phrase_as("in a move", "down"),
    "shuffle": phrase_as("in a move", "shuffle"),
}


def rank_letter(rank: str) -> str:
    return translated(_LETTERS["rank"])["A23456789TJQK".index(rank)]


@makes_text
def shown(notation: object) -> str:
    """Cards, moves or places as a reader of the language sees them. They can be typed back so."""
    if spoken() == ENGLISH:
        return str(notation)
    return re.sub(_NOTATION, lambda found: _shown_word(found[0]), str(notation))


def _shown_word(word: str) -> str:
    if word in _WORDS_IN_MOVES:
        return translated(_WORDS_IN_MOVES[word])
    return rank_letter(word[0]) + translated(_LETTERS["suit"])["CDHS".index(word[1])]


def as_shown(value: object) -> object:
    """`shown`, if the value is one card or one move."""
    is_card = isinstance(value, str) and len(value) == 2 and re.fullmatch(_CARD, value)
    return shown(value) if is_card or hasattr(value, "target") else value


class Argument(NamedTuple):
    """A field that names a caller's argument, which a command line knows as a flag."""

    name: str
    value: object = None
    quoted: bool = False
    """Whether its flag, too, stands between backticks."""

    def __str__(self) -> str:
        name, value, _ = self
        return say("the argument `{name}`", name=name) if value is None else f"`{name}={value}`"

    @property
    def flag(self) -> str:
        name, value, quoted = self
        flag = f"--{name.replace('_', '-')}"
        flag = flag if value is None or value is True else f"{flag} {value}"
        return f"`{flag}`" if quoted else flag


FORCE = Argument("force", True)


def in_every_language(make: Callable[[], str]) -> Iterator[str]:
    for code in languages():
        with speaking(code):
            text = make()
        yield text


def in_flags(message: str) -> str:
    """A message of the library, made again with each `Argument` as a flag."""
    if not isinstance(message, _Remembered):
        return message
    fields = {name: _as_flag(field) for name, field in message.fields.items()}
    return message.make(*map(_as_flag, message.parts), **fields)


def _as_flag(field: object) -> object:
    if isinstance(field, Argument):
        return field.flag
    return in_flags(field) if isinstance(field, str) else field
