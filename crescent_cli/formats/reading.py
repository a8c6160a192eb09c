"""Reading the games of a file, be it YAML or a PySolFC save."""

from __future__ import annotations

import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import yaml

from crescent_cli.errors import BadFileError, CrescentError, Problem, WhichGameError, counted
from crescent_cli.formats import limits
from crescent_cli.formats.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.formats.draft import Draft, Spot, Stated
from crescent_cli.formats.game import Game
from crescent_cli.formats.game_file import read_draft
from crescent_cli.formats.pysol import saves
from crescent_cli.formats.script import Script
from crescent_cli.formats.yaml.documents import Document, Source, decode, split_documents
from crescent_cli.formats.yaml.tree import LimitError, TreeBuilder


def load(
    path: str | os.PathLike[str],
    *,
    game: int | None = None,
    seed: int | str | None = None,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
) -> Game:
    """Read a game file or a PySolFC save. `game` picks one of several, counting from 1.

    The other arguments fill in what the file leaves out. Raises `OSError` if the file cannot be
    read, and a `CrescentError` that says where if it is faulty.
    """
    draft = pick_draft(read_bytes(path), os.fspath(path), game)
    flags = DealFlags(seed, dealer, mode, shuffles, rules)
    return _at_home(Game._from_drafts([draft], flags), path)


def loads(text: str | bytes, *, game: int | None = None) -> Game:
    """Read a game from what a file would hold."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return Game._from_drafts([pick_draft(data, "<string>", game)], NO_FLAGS)


def load_all(path: str | os.PathLike[str]) -> Iterator[Game]:
    """Read each game of a file in turn, raising at the first that cannot be read."""
    for draft in read_drafts(read_bytes(path), os.fspath(path)):
        if isinstance(draft, CrescentError):
            raise draft
        yield _at_home(Game._from_drafts([draft], NO_FLAGS), path)


def _at_home(game: Game, path: str | os.PathLike[str]) -> Game:
    game._home = os.path.abspath(path)  # the working folder may change before it is saved
    return game


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or just enough of them to show that it is past the limit."""
    with open(path, "rb") as file:
        return file.read(limits.MAX_BYTES + 1)


def input_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def read_input(path: str) -> tuple[bytes, str]:
    """Like `read_bytes`, with `-` for standard input; and the input's name in messages."""
    if path != "-":
        return read_bytes(path), path
    if sys.stdin is None:
        raise OSError(errno.EBADF, "it is closed", input_name(path))
    return sys.stdin.buffer.read(limits.MAX_BYTES + 1), input_name(path)


def pick_draft(data: bytes, path: str, game: int | None = None, *, or_only: bool = False) -> Draft:
    """A file's only game, or the one with that number (with `or_only`, if it has several)."""
    chosen: Draft | CrescentError | None = None
    count = 0
    for count, draft in enumerate(read_drafts(data, path), 1):
        if count in (1, game):
            chosen = draft
        if isinstance(draft, LimitError):
            raise draft
        if count == game:
            break
    if count == 1 and isinstance(chosen, CrescentError):
        raise chosen  # It may be why there seems to be only one game.
    if chosen is None or not (count == game or (count == 1 and (game is None or or_only))):
        choice = f"choose one with --game N, from 1 to {count}" * (count > 1)
        choice = choice or f"there is no game {game}"
        raise WhichGameError(
            Problem("bad-file", f"the file holds {counted(count, 'game')}: {choice}", path)
        )
    if isinstance(chosen, CrescentError):
        raise chosen
    return chosen


def read_drafts(data: bytes, path: str) -> Iterator[Draft | CrescentError]:
    """For each game in a file, at least one, its draft or what is wrong with it."""
    try:
        if len(data) > limits.MAX_BYTES:
            raise LimitError(Problem("bad-file", f"the file is {limits.TOO_LARGE}", path))
        if saves.is_save(data):
            yield _read_save(data, path)
        else:
            yield from yaml_drafts(decode(data, path))
    except CrescentError as error:
        yield error


def yaml_drafts(source: Source) -> Iterator[Draft | CrescentError]:
    builder = TreeBuilder()
    number = 0
    for document in split_documents(source):
        draft: Draft | CrescentError | None
        try:
            draft = _read_document(builder, document)
            if draft is None:
                continue
            draft.number = number + 1
            if source.warning and not number:
                draft.warnings.insert(0, source.warning)
        except LimitError as error:
            yield error
            return
        except CrescentError as error:
            draft = error
        number += 1
        yield draft
    if not number:
        message = "the file is empty: a game needs at least a deal, like `seed: 42`"
        yield BadFileError(Problem("bad-file", message, source.path, 1, 1))


def _read_document(
    builder: TreeBuilder, document: Document, may_respace: bool = True
) -> Draft | None:
    """None for an empty document. What fails as it stands is tried once more, mended."""
    try:
        with _no_cycle_collection():
            root, offset = builder.build(document)
        return None if root is None else read_draft(document, root, offset)
    except LimitError:
        raise
    except BadFileError:
        from crescent_cli.formats.yaml.repairs import mend_spacing

        if may_respace and not document.text.isascii() and mend_spacing(document):
            with suppress(CrescentError):
                return _read_document(builder, document, may_respace=False)
        raise
    except (yaml.YAMLError, UnicodeError) as error:
        from crescent_cli.formats.yaml import repairs, typos

        if "Unicode character escape" in str(error):
            if repairs.mend_surrogates(document):
                return _read_document(builder, document, may_respace)
        elif may_respace and repairs.mend_spacing(document):
            return _read_document(builder, document, may_respace=False)
        raise typos.syntax_error(document, error) from None


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """A tree has no cycles, and searching a long game for some adds a third to its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _read_save(data: bytes, path: str) -> Draft:
    try:
        save = saves.read_save(data)
    except saves.SaveError as error:
        raise BadFileError(Problem("bad-file", str(error), path)) from None
    spot = Spot(path)
    terms = {"seed": save.number, "dealer": "pysol", "rules": "pysol", "mode": "hard"}
    return Draft(
        spot,
        is_pysol_save=True,
        terms={key: Stated(value, spot) for key, value in terms.items()},
        script=Script(save.moves, path=path),
        notes=save.comment or None,
    )
