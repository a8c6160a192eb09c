"""From the bytes of a file, be it YAML or a PySolFC save, to what it says about each game."""

from __future__ import annotations

import errno
import gc
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import yaml

from crescent_cli.errors import BadDealError, BadFileError, CrescentError, Problem, WhichGameError
from crescent_cli.formats import keys as limits
from crescent_cli.formats.pysol import is_save
from crescent_cli.formats.reading.as_written import Located, Location, ParsedGame, WrittenMoves
from crescent_cli.formats.reading.game_file import parse_game
from crescent_cli.formats.yaml.documents import Document, TextFile, decode, split_documents
from crescent_cli.formats.yaml.tree import Collection, LimitError, TreeBuilder
from crescent_cli.sentences import Argument, phrase, say
from crescent_cli.words import counted

_USUAL_SIZE = 1 << 16


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or just enough of them to show that it is past the limit."""
    with open(path, "rb") as file:
        # Asking for the limit at once would set that much memory aside for every small file.
        data = file.read(_USUAL_SIZE)
        return data + file.read(limits.MAX_BYTES) if len(data) == _USUAL_SIZE else data


def input_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def read_input(path: str) -> tuple[bytes, str]:
    """Like `read_bytes`, with `-` for standard input; and the input's name in messages."""
    if path != "-":
        return read_bytes(path), path
    if sys.stdin is None:
        raise OSError(errno.EBADF, say("it is closed"), input_name(path))
    return sys.stdin.buffer.read(limits.MAX_BYTES + 1), input_name(path)


def pick_games(files: Iterable[tuple[bytes, str]], game: int | None) -> list[ParsedGame]:
    """One game from each file, which is given by its bytes and its name."""
    return [pick_game(*file, game, or_only=index > 0) for index, file in enumerate(files)]


def pick_game(data: bytes, path: str, game: int | None, *, or_only: bool = False) -> ParsedGame:
    """A file's only game, or the one with that number (with `or_only`, if it has several)."""
    chosen: ParsedGame | CrescentError | None = None
    count = 0
    for count, parsed in enumerate(parse_file(data, path), 1):
        if count in (1, game):
            chosen = parsed
        if isinstance(parsed, LimitError):
            raise parsed
        if count == game:
            break
    if count == 1 and isinstance(chosen, CrescentError):
        raise chosen  # It may be why there seems to be only one game.
    if chosen is None or not (count == game or (count == 1 and (game is None or or_only))):
        template = phrase("the file holds {games}: there is no game {number}")
        if count > 1:
            template = phrase("the file holds {games}: choose one with {flag}, from 1 to {last}")
        games, flag = counted(count, "game"), Argument("game", "N")
        message = say(template, games=games, number=game, flag=flag, last=count)
        raise WhichGameError(Problem("bad-file", message, path))
    if isinstance(chosen, CrescentError):
        raise chosen
    return chosen


def parse_file(data: bytes, path: str) -> Iterator[ParsedGame | CrescentError]:
    """For each game in a file, at least one, what it says or what is wrong with it."""
    try:
        if len(data) > limits.MAX_BYTES:
            message = say(
                "the file is larger than the limit of 16 MiB ({most:,} bytes)",
                most=limits.MAX_BYTES,
            )
            raise LimitError(Problem("bad-file", message, path))
        if is_save(data):
            yield _read_save(data, path)
        else:
            yield from parse_text(decode(data, path))
    except CrescentError as error:
        yield error


def parse_text(file: TextFile) -> Iterator[ParsedGame | CrescentError]:
    builder = TreeBuilder()
    number = 0
    for document in split_documents(file):
        parsed: ParsedGame | CrescentError | None
        try:
            parsed = _read_document(builder, document)
            if parsed is None:
                continue
            parsed.number = number + 1
            if file.warning and not number:
                parsed.warnings.insert(0, file.warning)
        except LimitError as error:
            yield error
            return
        except CrescentError as error:
            parsed = error
        number += 1
        yield parsed
    if not number:
        message = say("the file is empty: a game needs at least a deal, like `seed: 42`")
        yield Location(file.path).bad_file(message)


def _read_document(builder: TreeBuilder, document: Document) -> ParsedGame | None:
    """None for an empty document."""
    if document.text.startswith("{") and '"proof"' in document.text:
        from crescent_cli.formats.reading.json_values import parse_certified

        if certified := parse_certified(document):
            return certified
    if not document.text.isascii() or "\x7f" in document.text:
        from crescent_cli.formats.yaml.repairs import mend_json_text

        mend_json_text(document)
    try:
        with _no_cycle_collection():
            return _read_yaml(builder, document)
    except LimitError:
        raise
    except CrescentError:
        from crescent_cli.formats.reading.plain_text import plain_tree

        document.text, document.warnings = document.original, []
        if conflict := re.search(r"(?m)^<{7}(?: |$)", document.text):
            message = say(
                "a merge conflict starts here: keep one side of it, and remove the lines that "
                "start with `<<<<<<<`, `=======` and `>>>>>>>`"
            )
            raise document.error(message, conflict.start()) from None
        with suppress(yaml.YAMLError):
            if root := plain_tree(document):
                return parse_game(document, root, 0)
        raise


def _read_yaml(
    builder: TreeBuilder, document: Document, may_respace: bool = True
) -> ParsedGame | None:
    """What fails as it stands is tried once more, mended."""
    try:
        root, offset = builder.build(document)
        if isinstance(root, Collection) and root.is_flow and _may_have_floats(document.original):
            from crescent_cli.formats.yaml.repairs import mend_whole_numbers

            mend_whole_numbers(document, root)
        return None if root is None else parse_game(document, root, offset)
    except LimitError:
        raise
    except BadDealError:
        from crescent_cli.formats.yaml.repairs import mend_unknown_cards

        if mend_unknown_cards(document):
            return _read_yaml(builder, document, may_respace)
        raise
    except BadFileError:
        from crescent_cli.formats.yaml.repairs import mend_spacing

        if may_respace and not document.text.isascii() and mend_spacing(document):
            with suppress(CrescentError):
                return _read_yaml(builder, document, may_respace=False)
        raise
    except (yaml.YAMLError, UnicodeError) as error:
        from crescent_cli.formats.yaml import repairs, typos

        if "Unicode character escape" in str(error):
            if repairs.mend_surrogates(document):
                return _read_yaml(builder, document, may_respace)
        elif repairs.mend_unknown_cards(document):
            return _read_yaml(builder, document, may_respace)
        elif may_respace and repairs.mend_spacing(document):
            return _read_yaml(builder, document, may_respace=False)
        raise typos.syntax_error(document, error) from None


def _may_have_floats(text: str) -> bool:
    if not re.search(r"\.0|[eE]\+?[0-9]", text):
        return False
    from crescent_cli.formats.json import is_json

    return is_json(text)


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


def _read_save(data: bytes, path: str) -> ParsedGame:
    from crescent_cli.formats.pysol import saves

    location = Location(path)
    try:
        save = saves.read_save(data)
    except saves.SaveError as error:
        raise location.bad_file(str(error)) from None
    settings = {"seed": save.number, "dealer": "pysol", "rules": "pysol", "mode": "hard"}
    return ParsedGame(
        location,
        is_pysol_save=True,
        settings={key: Located(value, location) for key, value in settings.items()},
        moves=WrittenMoves(save.moves, location),
        notes=save.comment or None,
    )
