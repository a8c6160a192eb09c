"""Checks the fields of a JSON object that another program wrote. To all of them, 3.0 is 3."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from crescent_cli.errors import quote
from crescent_cli.sentences import phrase, say
from crescent_cli.words import listing

_T = TypeVar("_T")


class FieldError(ValueError):
    """The message names the field, what belongs there and what was found."""


@dataclass(frozen=True)
class Kind(Generic[_T]):
    """What a field may hold, and what a message calls that."""

    fits: Callable[[Any], bool]
    name: Callable[[], str]


TEXT = Kind[str](lambda value: isinstance(value, str), lambda: say("text"))
SWITCH = Kind[bool](lambda value: isinstance(value, bool), lambda: say("true or false"))
NUMBER = Kind[float](lambda value: type(value) in (int, float), lambda: say("a number"))
LIST = Kind[list[Any]](lambda value: isinstance(value, list), lambda: say("a list"))
OBJECT = Kind[Mapping[str, Any]](lambda value: isinstance(value, Mapping), lambda: say("an object"))
TEXTS = Kind[list[str]](
    lambda value: isinstance(value, list) and all(isinstance(item, str) for item in value),
    lambda: say("a list of texts"),
)


def whole_number(least: int, most: int | None = None) -> Kind[int]:
    def name() -> str:
        if most is None:
            return say("a whole number from {least} up", least=least)
        return say("a whole number from {least} to {most}", least=least, most=most)

    return Kind(lambda n: type(n) is int and least <= n and (most is None or n <= most), name)


def short_text(longest: int) -> Kind[str]:
    return Kind(
        lambda value: isinstance(value, str) and len(value) <= longest,
        lambda: say("text of up to {longest} characters", longest=longest),
    )


def one_of(names: Collection[str]) -> Kind[str]:
    return Kind(lambda value: isinstance(value, str) and value in names, lambda: listing(names))


def whole(value: Any) -> Any:
    """3 for 3.0, and anything else as it is."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def take(fields: Mapping[str, Any], key: str, kind: Kind[_T]) -> _T:
    """The field's value. Raises `FieldError` if it is missing, null or of another kind."""
    value = whole(fields.get(key))
    if value is not None and kind.fits(value):
        return value  # type: ignore[no-any-return]
    template = phrase("`{key}` must be {kind}, not {found}")
    if value is None:
        template = phrase("`{key}` must be {kind}, but it is missing")
    raise FieldError(say(template, key=key, kind=kind.name(), found=shown(fields.get(key))))


def optional(fields: Mapping[str, Any], key: str, kind: Kind[_T]) -> _T | None:
    return None if fields.get(key) is None else take(fields, key, kind)


def shown(value: object) -> str:
    """A value as a message repeats it."""
    return quote(json.dumps(value, default=str, ensure_ascii=False))
