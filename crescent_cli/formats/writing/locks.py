"""One writer at a time for a file, among processes and threads alike."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from crescent_cli.words import say

_held: set[int] = set()


@contextmanager
def locked(path: str, patience: float) -> Iterator[None]:
    """Lock a file that exists, or raise `OSError` after `patience` seconds.

    The system ends the lock with its process, however that ends, and nothing is left behind.
    """
    deadline = time.monotonic() + patience
    take = _take_companion if sys.platform == "win32" else _take_file
    while (descriptor := take(path)) is None:
        if time.monotonic() >= deadline:
            raise OSError(errno.EBUSY, say("something else is writing to it"), path)
        time.sleep(0.005)
    _held.add(descriptor)
    try:
        yield
    finally:
        _held.discard(descriptor)
        os.close(descriptor)


def _take_file(path: str) -> int | None:
    import fcntl

    descriptor = os.open(path, os.O_WRONLY)  # NFS locks only what is open for writing
    with suppress(BlockingIOError, FileNotFoundError):
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if error.errno in (errno.EAGAIN, errno.EACCES):  # else the file system has no locks
                raise BlockingIOError from None
        # The writer before us may have put another file in this one's place.
        if os.path.samestat(os.fstat(descriptor), os.stat(path)):
            return descriptor
    os.close(descriptor)
    return None


def _take_companion(path: str) -> int | None:
    """Windows cannot replace an open file, so the lock is another, which it deletes on closing."""
    folder, name = os.path.split(os.path.realpath(path))
    how = os.O_CREAT | os.O_EXCL | os.O_WRONLY | getattr(os, "O_TEMPORARY", 0)
    try:
        return os.open(os.path.join(folder, f".{name[:200]}.lock"), how)
    except (FileExistsError, PermissionError):  # the second while it is being deleted
        return None


def _leave_to_parent() -> None:
    """A forked worker shares its parent's locks, and would hold them for as long as it lives."""
    while _held:
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, _held.pop(), inheritable=False)
        os.close(nothing)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)
