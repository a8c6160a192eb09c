"""Which language is spoken, and its catalogue. English is the source, and needs none."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
FOLDER = os.path.join(os.path.dirname(__file__), "locale")
DOMAIN = "crescent"
CONTEXT_END = "\x04"  # as gettext has it
# The first that is set counts, and after ours they are in gettext's order.
_VARIABLES = ("CRESCENT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_spoken = ContextVar("language", default=ENGLISH)
_asked_for: ContextVar[str | None] = ContextVar("language asked for", default=None)


@contextmanager
def language(code: str) -> Iterator[None]:
    """Make sentences in this language, "en" or "fr", within a `with` block.

    It holds for this thread or task alone. Notation, keys, codes and ids do not change.
    """
    if code not in languages():
        raise ValueError(f"the language must be one of {', '.join(languages())}, not {code!r}")
    token = _asked_for.set(code)
    try:
        with speaking(code):
            yield
    finally:
        _asked_for.reset(token)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """As `language`, where nobody has asked for it in so many words."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def asked_for() -> str | None:
    return _asked_for.get()


def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(name for name in os.listdir(FOLDER) if name.isalpha())


def first_known(locales: Iterable[str]) -> str:
    """Of names like `fr_CA.UTF-8` or `fr-BE;q=0.8`, the first whose language we speak."""
    codes = (re.split("[^a-z]", locale.strip().lower())[0] for locale in locales)
    known = (*languages(), "c", "posix")
    code = next((each for each in codes if each in known), ENGLISH)
    return ENGLISH if code in ("c", "posix") else code


def language_of_environment() -> str:
    return first_known(next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":"))


def translated(message: str) -> str:
    code = _spoken.get()
    text = message if code == ENGLISH else _catalogue(FOLDER, code).gettext(message)
    return text.rpartition(CONTEXT_END)[2]


def translated_plural(one: str, many: str, count: int) -> str:
    code = _spoken.get()
    if code == ENGLISH:
        return one if count == 1 else many
    return _catalogue(FOLDER, code).ngettext(one, many, count)


@cache
def _catalogue(folder: str, code: str) -> NullTranslations:
    import gettext

    return gettext.translation(DOMAIN, folder, [code])
