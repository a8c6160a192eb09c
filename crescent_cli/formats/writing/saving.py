"""Saving a game: to a new file, or back into the document that it came from."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from dataclasses import replace
from functools import partial

from crescent_cli.errors import CrescentError, MoveError, printable
from crescent_cli.formats import keys as limits
from crescent_cli.formats.json import is_json, json_for, json_text
from crescent_cli.formats.origin import Origin
from crescent_cli.formats.reading.as_written import Location, ParsedGame
from crescent_cli.formats.reading.files import parse_text, pick_game, read_bytes
from crescent_cli.formats.writing.atomic import (
    StrPath,
    changed_meanwhile,
    is_same_file,
    rewrite,
    write_atomically,
)
from crescent_cli.formats.writing.game_text import file_values, game_text, key_order
from crescent_cli.formats.writing.in_place import rewritten_text
from crescent_cli.formats.writing.versions import ChangedError, Versions
from crescent_cli.formats.yaml.documents import TextFile, decode
from crescent_cli.game.game_value import GameValue
from crescent_cli.sentences import FORCE, say


def save(
    game: GameValue, origin: Origin, versions: Versions, path: StrPath | None, force: bool
) -> None:
    if path is None or (force and origin.path and is_same_file(origin.path, path)):
        document = origin.documents[0]

        def in_place(found: bytes | None) -> bytes:
            nonlocal document
            data, document = _rewritten_file(game, origin, versions, found, force)
            return data

        rewrite(_home(origin), in_place)
        versions.saved(origin.as_filed(game), document)
        return
    name = os.fspath(path)
    text = _new_text(game, origin, name)
    data = _within_limit(text.encode(), name)
    if game.annotations:  # Only they can take a game past the limits of a file.
        for new in parse_text(TextFile(name, text)):
            if isinstance(new, CrescentError):
                raise new
    if force and (script := document_in(origin, name)):
        rewrite(name, partial(_over_script, script, data))
    else:
        write_atomically(name, data, force=force)


def document_in(origin: Origin, path: str) -> ParsedGame | None:
    """The document that the game was read from, if one lies in this file."""
    named = (each for each in origin.documents if origin.path and each.location.path)
    return next((each for each in named if is_same_file(str(each.location.path), path)), None)


def check_rewritable(game: GameValue, origin: Origin, versions: Versions, force: bool) -> None:
    path = _home(origin)
    found = read_bytes(path) if os.path.isfile(path) else None
    _rewritten_file(game, origin, versions, found, force)


def _rewritten_file(
    game: GameValue, origin: Origin, versions: Versions, found: bytes | None, force: bool
) -> tuple[bytes, ParsedGame]:
    """The file with `game` in the place of its document, and that new document.

    Raises if part of the file would be lost.
    """
    path, number = _home(origin), origin.documents[0].number
    game = origin.as_filed(game)
    if found is not None:
        file, old = decode(found, path), pick_game(found, path, number)
        assert old.location.document is not None
        text = _document_text(game, origin, versions, old, force)
        data = file.with_texts([(old.location.document, text)])
    elif number == 1:
        text = _new_text(game, origin, path)
        data = text.encode()
    else:  # Made anew, it would hold no game of that number.
        raise FileNotFoundError(errno.ENOENT, say("it has been moved or deleted"), path)
    _within_limit(data, path)
    # The user's own YAML is carried over in pieces; should they not fit, the old file must stay.
    new, *more = parse_text(TextFile(path, text))
    if isinstance(new, CrescentError) or more:
        reason = say("its comments or `x-` keys cannot be carried over, so it was left as it is")
        raise PermissionError(errno.EPERM, reason, path)
    return data, new


def _over_script(script: ParsedGame, data: bytes, found: bytes | None) -> bytes:
    """A later script is replaced whole, unless it has changed since it was played."""
    path, document, _ = script.location
    now = found and pick_game(found, str(path), script.number).location.document
    if now and document and now.original != document.original:
        raise changed_meanwhile(path)
    return data


def _new_text(game: GameValue, origin: Origin, path: str) -> str:
    return json_for(path, file_values(game)) or game_text(game, origin.documents)


def _document_text(
    game: GameValue, origin: Origin, versions: Versions, old: ParsedGame, force: bool
) -> str:
    path, document, _ = old.location
    assert document is not None
    try:
        game = versions.merge(game, old)
    except ChangedError as change:
        reason = say(
            "something else has changed it: it now holds {change}, and was left as it is",
            change=change,
        )
        raise changed_meanwhile(path, reason) from None
    if not force and old.has_inner_own_keys:
        lost = say(
            "rewriting it would lose `x-` keys inside `moves` or `expect`; {flag} allows that",
            flag=FORCE,
        )
        raise PermissionError(errno.EPERM, lost, path)
    if old.is_report:
        reason = say(
            "rewriting it would lose its verdicts or proofs: save the game in another file"
        )
        raise PermissionError(errno.EPERM, reason, path)
    if document.plain_remarks is not None:
        opening = "---\n" * document.original.startswith("---")
        remarks = "".join(printable(line) + "\n" for line in document.plain_remarks)
        documents = [old, *origin.documents]
        if old.moves.annotations:  # Made into YAML first, it keeps the notes of undone moves.
            line = old.moves.as_variation()
            before = replace(game, written=tuple(line.moves), annotated=line)
            with suppress(MoveError):
                text = opening + remarks + game_text(before, documents)
                return rewritten_text(game, pick_game(text.encode(), str(path), 1), documents)
        return opening + remarks + game_text(game, documents)
    if is_json(document.original):
        values = file_values(game)
        ordered = {key: values[key] for key in key_order(list(values), old) if key in values}
        if not document.is_among_json:
            return json_text(ordered, like=document.original)
        body = document.original.rstrip()
        indent = " " * document.first_column if "\n" in body else None
        return json_text(ordered, body, indent).rstrip() + document.original[len(body) :]
    return rewritten_text(game, old, origin.documents)


def _home(origin: Origin) -> str:
    if origin.path is None:
        raise ValueError(say("this game did not come from a file: give a path"))
    return origin.path


def _within_limit(data: bytes, path: str) -> bytes:
    if len(data) > limits.MAX_BYTES:
        raise Location(path).bad_file(limits.would_be_too_large())
    return data
