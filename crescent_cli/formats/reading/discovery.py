"""Find the game files that a list of files and folders stands for."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from typing import NamedTuple

from crescent_cli.errors import os_reason
from crescent_cli.formats.encoding import decoded
from crescent_cli.sentences import Argument, plural, say

Globs = str | Iterable[str]

_ENDINGS = (".yaml", ".yml")


class Found(NamedTuple):
    """A file to check, or a folder with the reason that it gave none."""

    path: str
    fault: str | None = None


def _log(message: str) -> None:
    import logging

    logging.getLogger("crescent_cli").warning(message)


def find_game_files(
    paths: Iterable[str | os.PathLike[str]],
    exclude: Globs = (),
    include: Globs = (),
    notice: Callable[[str], None] = _log,
) -> list[Found]:
    """Each file once: those named, and under folders the YAML files and those to `include`.

    If nothing at all is left, every path is returned with a fault, so the result is never a
    silent success. `notice` is told of JSON games that were left out.
    """
    named = [os.fspath(path) for path in paths]
    left_out: list[str] = []
    found = _find(named, _Globs(exclude), _Globs(include), left_out)
    taken = {os.path.abspath(each.path) for each in found} if left_out else ()
    games = [x for x in left_out if os.path.abspath(x) not in taken and _looks_like_a_game(x)]
    if games:
        left = plural(
            "Left out {count} JSON file that may hold games, such as {path}",
            "Left out {count} JSON files that may hold games, such as {path}",
            len(games),
            path=games[0],
        )
        flag = Argument("include", f"'*{os.path.splitext(games[0])[1]}'")
        notice(say("{left}: {flag} takes such files too.", left=left, flag=flag))
    return found or [Found(path, say("no game file found: all were excluded")) for path in named]


def files_for_hook(paths: Iterable[str], exclude: Globs, include: Globs) -> list[Found]:
    """A hook is given whatever was changed, which may be other tools' JSON, or all excluded."""
    found = _find(paths, _Globs(exclude), _Globs(include), [])
    return [x for x in found if not _is_json(x.path) or _looks_like_a_game(x.path)]


def _find(
    paths: Iterable[str], excluded: _Globs, included: _Globs, left_out: list[str]
) -> list[Found]:
    found: dict[str, Found] = {}
    for path in paths:
        if path == "-":
            found[path] = Found(path)
        # A mistyped path is reported even if a glob matches it.
        elif not os.path.lexists(path) or not excluded.named(path):
            is_folder = os.path.isdir(path)
            for each in _under(path, excluded, included, left_out) if is_folder else [Found(path)]:
                found.setdefault(os.path.abspath(each.path), each)
    return list(found.values())


def _under(root: str, excluded: _Globs, included: _Globs, left_out: list[str]) -> Iterator[Found]:
    folders, visited, is_empty = [root], set(), True
    while folders:
        folder = folders.pop()
        try:
            # Links are followed, and may go round in a circle.
            if (real := os.path.realpath(folder)) in visited:
                continue
            visited.add(real)
            with os.scandir(folder) as scan:
                entries = sorted(scan, key=lambda entry: entry.name)
        except OSError as error:
            is_empty = False
            yield Found(folder, say("cannot read this folder: {reason}", reason=os_reason(error)))
            continue
        inner = []
        for entry in entries:
            is_folder = _is_folder(entry)
            # macOS keeps a file's attributes in `._NAME`, on a disk or in an archive that cannot.
            if entry.name.startswith("." if is_folder else "._"):
                continue
            path = entry.name if folder == os.curdir else entry.path
            is_wanted = entry.name.lower().endswith(_ENDINGS) or included.found(path)
            if not (is_folder or (is_wanted and _is_file(entry))):
                if _is_json(path) and _is_file(entry) and not excluded.found(path):
                    left_out.append(path)
                continue
            if excluded.found(path):
                is_empty = False
            elif is_folder:
                inner.append(path)
            else:
                is_empty = False
                yield Found(path)
        folders += reversed(inner)
    if is_empty:
        yield Found(root, say("no game file found: this folder holds no .yaml or .yml file"))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _is_file(entry: os.DirEntry[str]) -> bool:
    """Pipes and devices are passed over, as reading them may never end; a broken link is not."""
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()


def _is_json(path: str) -> bool:
    return path.lower().endswith((".json", ".jsonl", ".ndjson"))


def _looks_like_a_game(path: str) -> bool:
    from crescent_cli.formats.json import is_game

    try:
        with open(path, "rb") as file:
            return is_game(decoded(file.read(1 << 16)))
    except OSError:
        return False


class _Globs:
    """A glob with no slash matches a name; one with a slash matches any stretch of a path."""

    def __init__(self, globs: Globs) -> None:
        globs = [globs] if isinstance(globs, str) else globs
        forms = {
            "/".join(_names(form)) for glob in globs for form in (glob, glob.replace("**/", ""))
        }
        self._name_globs = [form for form in forms if "/" not in form]
        self._path_globs = [form for form in forms if "/" in form]

    def named(self, path: str) -> bool:
        """For a path from the user. Where it lies outside the working folder is no reason."""
        names = _names(path)
        is_inside = os.path.abspath(path).startswith(os.path.join(os.getcwd(), ""))
        return self._matches(names, names if is_inside else names[-1:])

    def found(self, path: str) -> bool:
        """For a path in a folder that is not excluded."""
        return self._matches(_names(path) if self._path_globs else [], [os.path.basename(path)])

    def _matches(self, path: list[str], names: list[str]) -> bool:
        return any(fnmatch(name, glob) for glob in self._name_globs for name in names) or any(
            fnmatch("/".join(path[start:end]), glob)
            for glob in self._path_globs
            for end in range(1, len(path) + 1)
            for start in range(end)
        )


def _names(path: str) -> list[str]:
    """The names along a path, from the working folder if it lies in there."""
    path = os.path.normpath(path)
    if os.path.isabs(path):
        path = (path + os.sep).removeprefix(os.path.join(os.getcwd(), ""))
    return [name for name in path.split(os.sep) if name not in ("", os.curdir, os.pardir)]
