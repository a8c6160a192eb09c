"""Saving a game: to a new file, or back into the document that it came from."""

from __future__ import annotations

import errno
import os

from crescent_cli.errors import BadFileError, CrescentError, Problem, printable
from crescent_cli.formats import keys as limits
from crescent_cli.formats.json import is_json, json_for, json_text
from crescent_cli.formats.origin import Origin
from crescent_cli.formats.reading.as_written import ParsedGame
from crescent_cli.formats.reading.files import parse_text, pick_game, read_bytes
from crescent_cli.formats.writing.atomic import StrPath, is_same_file, rewriting, write_atomically
from crescent_cli.formats.writing.file_values import file_values, key_order
from crescent_cli.formats.writing.game_text import game_text, rewritten_text
from crescent_cli.formats.writing.versions import ChangedError, Versions
from crescent_cli.formats.yaml.documents import TextFile, decode
from crescent_cli.game.game_value import GameValue
from crescent_cli.words import FORCE, say


def save(
    game: GameValue, origin: Origin, versions: Versions, path: StrPath | None, force: bool
) -> None:
    if path is None or (force and origin.path and is_same_file(origin.path, path)):
        with rewriting(_home(origin)) as write:
            data, document = rewritten_file(game, origin, versions, force)
            write(data)
            versions.saved(game, document)
    else:
        text = _new_text(game, origin, os.fspath(path))
        data = _within_limit(text.encode(), os.fspath(path))
        if game.annotations:  # Only they can take a game past the limits of a file.
            for new in parse_text(TextFile(os.fspath(path), text)):
                if isinstance(new, CrescentError):
                    raise new
        write_atomically(path, data, force=force)


def rewritten_file(
    game: GameValue, origin: Origin, versions: Versions, force: bool
) -> tuple[bytes, ParsedGame]:
    """The file with `game` in the place of its document, and that new document.

    Raises if part of the file would be lost.
    """
    path = _home(origin)
    if os.path.isfile(path):
        # Read afresh: during a long game, the file's other documents may have been edited.
        data = read_bytes(path)
        file, old = decode(data, path), pick_game(data, path, origin.documents[0].number)
        document = old.location.document
        assert document is not None
        text = _document_text(game, origin, versions, old, force)
        end = document.start + len(document.original)
        data = file.encode(file.text[: document.start] + text + file.text[end:])
    else:
        text = _new_text(game, origin, path)
        data = text.encode()
    _within_limit(data, path)
    # The user's own YAML is carried over in pieces; should they not fit, the old file must stay.
    new, *more = parse_text(TextFile(path, text))
    if isinstance(new, CrescentError) or more:
        reason = "its comments or `x-` keys cannot be carried over, so it was left as it is"
        raise PermissionError(errno.EPERM, reason, path)
    return data, new


def _new_text(game: GameValue, origin: Origin, path: str) -> str:
    return json_for(path, file_values(game)) or game_text(game, origin.documents)


def _document_text(
    game: GameValue, origin: Origin, versions: Versions, old: ParsedGame, force: bool
) -> str:
    path, document, _ = old.location
    assert document is not None
    try:
        game = versions.merge(game, old, force)
    except ChangedError as change:
        reason = f"something else has changed it: it now holds {change}, and was left as it is"
        raise PermissionError(errno.EBUSY, reason, path) from None
    if not force and old.has_inner_own_keys:
        lost = say(
            "rewriting it would lose `x-` keys inside `moves` or `expect`; {flag} allows that",
            flag=FORCE,
        )
        raise PermissionError(errno.EPERM, lost, path)
    if old.is_report:
        reason = "rewriting it would lose its verdicts or proofs: save the game in another file"
        raise PermissionError(errno.EPERM, reason, path)
    if document.plain_remarks is not None:
        opening = "---\n" * document.original.startswith("---")
        remarks = "".join(printable(line) + "\n" for line in document.plain_remarks)
        return opening + remarks + game_text(game, [old, *origin.documents])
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
        raise ValueError("this game did not come from a file: give a path")
    return origin.path


def _within_limit(data: bytes, path: str) -> bytes:
    if len(data) > limits.MAX_BYTES:
        raise BadFileError(Problem("bad-file", f"the file would be {limits.TOO_LARGE}", path))
    return data
