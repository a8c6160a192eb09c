"""Find the game files that a list of files and folders stands for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from typing import NamedTuple

_ENDINGS = (".yaml", ".yml")


class Found(NamedTuple):
    """A file to check, or a folder with the reason that it gave none."""

    path: str
    fault: str | None = None


def find_game_files(paths: Iterable[str], exclude: Iterable[str] = ()) -> list[Found]:
    """Each file once: those named, whatever their ending, and the YAML files under folders.

    If nothing at all is left, every path is returned with a fault, so the result is never a
    silent success.
    """
    paths = list(paths)
    excluded = _Excluded(exclude)
    found: dict[str, Found] = {}
    for path in paths:
        if path == "-":
            found[path] = Found(path)
        # A mistyped path is reported even if a glob matches it.
        elif not os.path.lexists(path) or not excluded.named(path):
            for each in _under(path, excluded) if os.path.isdir(path) else [Found(path)]:
                found.setdefault(os.path.abspath(each.path), each)
    return list(found.values()) or [
        Found(path, "no game file found: all were excluded") for path in paths
    ]


def _under(root: str, excluded: _Excluded) -> Iterator[Found]:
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
            yield Found(folder, f"cannot read this folder: {error.strerror}")
            continue
        inner = []
        for entry in entries:
            is_folder = _is_folder(entry)
            if entry.name.startswith(".") if is_folder else not _is_game_file(entry):
                continue
            path = entry.name if folder == os.curdir else entry.path
            if excluded.found(path):
                is_empty = False
            elif is_folder:
                inner.append(path)
            else:
                is_empty = False
                yield Found(path)
        folders += reversed(inner)
    if is_empty:
        yield Found(root, "no game file found: this folder holds no .yaml or .yml file")


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _is_game_file(entry: os.DirEntry[str]) -> bool:
    """Pipes and devices are passed over, as reading them may never end; a broken link is not."""
    if not entry.name.lower().endswith(_ENDINGS):
        return False
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()


class _Excluded:
    """A glob with no slash matches a name; one with a slash matches any stretch of a path."""

    def __init__(self, globs: Iterable[str]) -> None:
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
