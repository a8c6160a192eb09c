"""Saving a game: to a new file, or back into the document that it came from."""

from __future__ import annotations

import errno
import os

from crescent_cli.errors import BadDealError, BadFileError, CrescentError, Problem
from crescent_cli.formats import limits
from crescent_cli.formats.atomic import StrPath, check_writable, is_same_file, write_atomically
from crescent_cli.formats.draft import Draft
from crescent_cli.formats.game import Game
from crescent_cli.formats.json_files import in_json_like
from crescent_cli.formats.reading import pick_draft, read_bytes, yaml_drafts
from crescent_cli.formats.writing import game_text, rewritten_text
from crescent_cli.formats.yaml.documents import Source, decode
from crescent_cli.game.dealing import parse_seed


def save(game: Game, path: StrPath | None = None, *, force: bool = False) -> None:
    home = game._home
    if path is None:
        if home is None:
            raise ValueError("this game did not come from a file: give a path")
        check_writable(home, force=True)
        _write(home, rewritten_file(game, home, force), force=True)
    elif force and home and is_same_file(home, path):
        save(game, force=True)
    else:
        _write(path, game_text(game).encode(), force=force)


def _write(path: StrPath, data: bytes, *, force: bool) -> None:
    if len(data) > limits.MAX_BYTES:
        message = f"the file would be {limits.TOO_LARGE}"
        raise BadFileError(Problem("bad-file", message, os.fspath(path)))
    write_atomically(path, data, force=force)


def rewritten_file(game: Game, path: str, force: bool) -> bytes:
    """The file with `game` in the place of its document. Raises if part of it would be lost."""
    if not os.path.isfile(path):
        return game_text(game).encode()
    # Read afresh: during a long game, the file's other documents may have been edited.
    data = read_bytes(path)
    old = pick_draft(data, path, game._drafts[0].number)
    if not force and _is_another_deal(old, game):
        reason = "the file now holds another deal, so it was left as it is"
        raise PermissionError(errno.EPERM, reason, path)
    if not force and old.has_inner_own_keys:
        reason = "rewriting it would lose `x-` keys inside `moves` or `expect`; --force allows that"
        raise PermissionError(errno.EPERM, reason, path)
    source, document = decode(data, path), old.spot.document
    assert document is not None
    before = source.text[: document.start]
    after = source.text[document.start + len(document.original) :]
    text = rewritten_text(game, old)
    text = in_json_like(document.original, text) or text
    # The user's own YAML is carried over in pieces; should they not fit, the old file must stay.
    if any(isinstance(new, CrescentError) for new in yaml_drafts(Source(path, text))):
        reason = "its comments or `x-` keys cannot be carried over, so it was left as it is"
        raise PermissionError(errno.EPERM, reason, path)
    return source.encode(before + text + after)


def _is_another_deal(draft: Draft, game: Game) -> bool:
    if "tableau" in draft.terms:
        return tuple(map(tuple, draft.terms["tableau"].value)) != game.start.tableau
    if "seed" not in draft.terms:
        return False
    try:
        return parse_seed(draft.terms["seed"].value, game.dealer or "crescent") != game.seed
    except BadDealError:
        return True
