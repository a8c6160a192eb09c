"""The file of a position that is being typed in: a game file, with `??` for what is to come."""

from __future__ import annotations

import errno
import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

import yaml

from crescent_cli.entry.partial import UNSEEN, PartialPosition, typed_pile, typed_tops
from crescent_cli.errors import BadDealError, BadFileError, CrescentError, Problem, quote
from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.files import read_bytes
from crescent_cli.formats.writing.atomic import rewriting, write_atomically
from crescent_cli.formats.yaml.documents import decode
from crescent_cli.game.moves import FOUNDATIONS, PILES
from crescent_cli.game.rules import Rules, parse_shuffles

_MARK = "x-unfinished"
_HEADING = "# Not all typed in yet: `crescent enter` with this file's name goes on from here."
_ORDERS = ("bottom-first", "top-first")
_LONGEST = 20_000


class EntryFile:
    """With no `path`, the first free name like position-2.yaml is taken at the first save."""

    def __init__(self, path: str | None, force: bool = False) -> None:
        self.path = path
        self.is_written = False
        self._force = force
        self._seen: bytes | None = None
        self._comments: list[str] = []

    def resume(self) -> tuple[PartialPosition, bool] | None:
        """What an unfinished file holds, and whether its piles were typed top card first."""
        data = read_bytes(str(self.path))
        text = ""
        with suppress(CrescentError):
            text = decode(data, str(self.path)).text if len(data) <= _LONGEST else ""
        if not re.search(rf"^{_MARK}:", text, re.MULTILINE):
            return None
        try:
            found = _read(yaml.load(text, yaml.BaseLoader))
        except (yaml.YAMLError, RecursionError) as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            message = "this is no longer YAML; mend it, or start afresh"
            raise BadFileError(Problem("bad-file", message, self.path, line)) from None
        except CrescentError as error:
            raise type(error)(replace(error.problem, path=self.path)) from None
        comments = re.findall(r"(?:^|(?<=\s))#[^\r\n]*", text)
        self._seen, self._comments = data, [each for each in comments if each != _HEADING]
        return found

    def adopt(self, known: PartialPosition) -> bool:
        """Take over a finished file, if it holds nothing that a save would lose."""
        data = read_bytes(str(self.path))
        if data == self.text(known, False).encode():
            self._seen = data
        return self._seen is not None

    def save(self, known: PartialPosition, top_first: bool) -> None:
        data = self.text(known, top_first).encode()
        if self.path is None:
            self.path = _create_freely(data)
        elif self._seen is None:
            write_atomically(self.path, data, force=self._force)
        else:
            with rewriting(self.path) as write:
                if os.path.isfile(self.path) and read_bytes(self.path) != self._seen:
                    raise OSError(errno.EBUSY, "something else has changed it", self.path)
                write(data)
        self._seen, self.is_written = data, True

    def text(self, known: PartialPosition, top_first: bool) -> str:
        if position := known.position:
            return "\n".join([*self._comments, Game(position).to_yaml()])
        lines = [_HEADING, *self._comments, f"{_MARK}: {_ORDERS[top_first]}"]
        lines.append(f"rules: {known.rules.name}")
        if known.shuffles is not None:
            lines.append(f"shuffles: {known.shuffles}")
        for name in (name for name in FOUNDATIONS if name in known.cards):
            tops = (f'{suit}: "{rank}"' for suit, rank in known.tops(name).items())
            lines.append(f"{name}: {{{', '.join(tops)}}}")
        piles = (f'  {pile}: "{" ".join(known.cards.get(pile, [UNSEEN]))}"' for pile in PILES)
        return "\n".join([*lines, "tableau:", *piles, ""])


def _create_freely(data: bytes) -> str:
    for number in count(1):
        name = f"position-{number}.yaml" if number > 1 else "position.yaml"
        if not os.path.lexists(name):
            with suppress(FileExistsError):
                write_atomically(name, data)
                break
    return name


def _read(document: Any) -> tuple[PartialPosition, bool]:
    keys = _mapping(document, "the file", (_MARK, "rules", "shuffles", *FOUNDATIONS, "tableau"))
    shuffles = parse_shuffles(_text(keys, "shuffles")) if "shuffles" in keys else None
    known = PartialPosition(Rules.of(_text(keys, "rules") or "basic"), shuffles)
    for name in (name for name in FOUNDATIONS if name in keys):
        ranks = _mapping(keys[name], f"`{name}`", tuple("CDHS"))
        tops = " ".join((_text(ranks, suit) or "-") + suit for suit in ranks)
        known = known.with_cards(name, typed_tops(name, tops))
    piles = _mapping(keys.get("tableau", {}), "`tableau`", tuple(map(str, PILES)))
    for number in piles:
        try:
            if (cards := typed_pile(_text(piles, number))) != (UNSEEN,):
                known = known.with_cards(int(number), cards)
        except BadDealError as error:
            raise BadDealError(f"in pile {number}, {error}") from None
    return known, keys.get(_MARK) == _ORDERS[True]


def _mapping(value: Any, name: str, keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadFileError(f"{name} must be a mapping, as `crescent enter` wrote it")
    for key in value.keys() - keys:
        raise BadFileError(f"{name} has the key {quote(key)}, which going on would lose")
    return value


def _text(mapping: dict[str, Any], key: str) -> str:
    if not isinstance(value := mapping.get(key, ""), str):
        raise BadFileError(f"`{key}` must be plain text, as `crescent enter` wrote it")
    return value
