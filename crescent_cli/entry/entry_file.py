"""The file of a position that is being typed in: a game file, with `??` for what is to come."""

from __future__ import annotations

import errno
import os
import re
from contextlib import suppress
from dataclasses import replace

from crescent_cli.entry.form import QUESTIONS, Form
from crescent_cli.entry.heights import read_height
from crescent_cli.entry.lines import LONGEST_LINE
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.errors import BadFileError, CrescentError, quote
from crescent_cli.formats.game import Game
from crescent_cli.formats.keys import UNFINISHED
from crescent_cli.formats.play_record import guessed_piles, with_guessed_piles
from crescent_cli.formats.reading.files import read_bytes
from crescent_cli.formats.reading.loading import load
from crescent_cli.formats.reading.unchecked_board import UncheckedBoard, read_board
from crescent_cli.formats.writing.atomic import (
    changed_meanwhile,
    check_writable,
    is_same_file,
    rewrite,
    under_free_name,
    write_atomically,
)
from crescent_cli.formats.writing.game_text import entry_text
from crescent_cli.formats.yaml.documents import decode
from crescent_cli.formats.yaml.tree import Collection
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.game.rules import Rules
from crescent_cli.game.view import UNSEEN, parse_sight
from crescent_cli.sentences import say

_WAITING, _HEIGHTS = "x-waiting", "x-heights"
_HEADING = "# Not all typed in yet: `crescent enter` with this file's name goes on from here."
_ORDERS = ("bottom-first", "top-first")
_LONGEST = 500_000


class EntryFile:
    """With no `path`, the first free name like position-2.yaml is taken at the first save."""

    def __init__(self, path: str | None, force: bool = False) -> None:
        self.path = path
        self.is_written = False
        self._force = force
        self._seen: bytes | None = None
        self._comments: list[str] = []

    def resume(self) -> Form | None:
        """What the file holds, if it is unfinished."""
        data = read_bytes(str(self.path))
        text = ""
        with suppress(CrescentError):
            text = decode(data, str(self.path)).text if len(data) <= _LONGEST else ""
        if not re.search(rf"^{UNFINISHED}:", text, re.MULTILINE):
            return None
        board = read_board(text, str(self.path))
        try:
            known, waiting = _known(board), _texts(board, _WAITING)
        except CrescentError as error:
            raise type(error)(replace(error.problem, path=self.path)) from None
        self._seen, self._comments = data, [each for each in board.comments if each != _HEADING]
        return Form(known, board.others.get(UNFINISHED) == _ORDERS[True], waiting=waiting)

    def adopt(self, form: Form) -> bool:
        """Take over a finished file, if it holds nothing that a save would lose."""
        data = read_bytes(str(self.path))
        if data == self.text(form).encode():
            self._seen = data
        return self._seen is not None

    def save(self, form: Form) -> None:
        data = self.text(form).encode()
        if self.path is None:
            self.path = under_free_name("position", lambda name: write_atomically(name, data))
        elif self._seen is None:
            write_atomically(self.path, data, force=self._force)
        else:
            rewrite(self.path, lambda found: self._in_place_of(found, data))
        self._seen, self.is_written = data, True

    def text(self, form: Form) -> str:
        known = form.known
        if position := known.position:
            game = with_guessed_piles(Game(position), known.guessed)
            return "\n".join([*self._comments, game.to_yaml()])
        values = {
            UNFINISHED: _ORDERS[form.top_first],
            "rules": known.rules.name,
            "shuffles": known.shuffles,
            "sight": None if known.sight == "all" else known.sight,
            **{name: known.tops(name) for name in FOUNDATIONS if name in known.cards},
            "tableau": {pile: " ".join(known.cards.get(pile, [UNSEEN])) for pile in PILES},
            _HEIGHTS: {pile: str(height) for pile, height in known.heights.items()} or None,
            _WAITING: dict(form.waiting) or None,
        }
        entries = (entry_text(key, value) for key, value in values.items() if value is not None)
        return "\n".join([_HEADING, *self._comments, *entries, ""])

    def _in_place_of(self, found: bytes | None, data: bytes) -> bytes:
        if found not in (None, self._seen):
            raise changed_meanwhile(self.path)
        return data


def open_entry(source: str | None, output: str | None, force: bool) -> tuple[Form, EntryFile]:
    """The form to go on with, and its file. Raises `OSError` now if that cannot be written."""
    form, target = Form(), EntryFile(output or source, force)
    if source and (output or os.path.exists(source)):
        file = EntryFile(source)
        resumed = file.resume()
        form = resumed or _form_of(load(source))
        if (not output or is_same_file(source, output)) and (resumed or file.adopt(form)):
            target, force = file, True
        elif not output and not force:
            reason = say("it holds more than a position: give -o NEW.yaml")
            raise FileExistsError(errno.EEXIST, reason, source)
    if target.path is not None:
        check_writable(target.path, force=force)
    return form, target


def _form_of(game: Game) -> Form:
    return Form(PartialPosition.of(game.position(), guessed_piles(game)))


def _known(board: UncheckedBoard) -> PartialPosition:
    if board.problems:
        raise BadFileError(board.problems[0])
    for key in board.others.keys() - {UNFINISHED, _WAITING, _HEIGHTS, "sight"}:
        raise BadFileError(
            say("the file has the key {key}, which going on would lose", key=quote(key))
        )
    sight, heights = parse_sight(str(board.others.get("sight", "all"))), _texts(board, _HEIGHTS)
    known = PartialPosition(Rules.of(board.rules or "basic"), board.shuffles, sight=sight)
    for name, ranks in board.tops.items():
        known = known.with_cards(name, tuple(rank + suit for suit, rank in ranks.items() if rank))
    for number, words in board.piles.items():
        cards = tuple(word if word in DECK else UNSEEN for word in words)
        height = read_height(heights.get(number, ""))
        if number in heights and not height:
            raise BadFileError(
                say("`{key}` has no height for pile {pile}", key=_HEIGHTS, pile=number)
            )
        if cards != (UNSEEN,) or height:
            known = known.with_cards(number, cards).with_height(number, height)
    return known


def _texts(board: UncheckedBoard, key: str) -> dict[Place, str]:
    node = board.others.get(key)
    places, waiting = {str(place): place for place in QUESTIONS}, {}
    fault = BadFileError(say('`{key}` gives texts by place, like `3: "7H 8X"`', key=key))
    if node is None:
        return {}
    if not (isinstance(node, Collection) and node.is_mapping):
        raise fault
    for name, _, value in node.named():
        text = value.node
        if name not in places or not isinstance(text, str) or len(text) > LONGEST_LINE:
            raise fault
        waiting[places[name]] = text
    return waiting
