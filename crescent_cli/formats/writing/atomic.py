"""The one way to write a file: it holds all of the old or all of the new, whatever happens.

Of two writers, the later waits or is refused. Neither undoes the other's work unawares.
"""

from __future__ import annotations

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from typing import BinaryIO

from crescent_cli.errors import os_reason
from crescent_cli.formats.keys import MAX_BYTES
from crescent_cli.formats.pysol import is_save
from crescent_cli.sentences import FORCE, phrase, say

StrPath = str | os.PathLike[str]

_EXISTS = phrase("it exists; {flag} replaces it")
_PATIENCE = 10
"""The seconds that a writer waits for its turn."""
_held: set[int] = set()
"""The descriptors of this process's locks."""


def is_same_file(first: StrPath, second: StrPath) -> bool:
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


def check_writable(path: StrPath, *, force: bool = False) -> None:
    """Raise the `OSError` that `write_atomically` would, so that no long work is wasted."""
    name = os.fspath(path)
    try:
        mode = os.stat(name).st_mode
    except FileNotFoundError:
        if not os.path.basename(name):
            raise FileNotFoundError(
                errno.ENOENT, say("give the name of a file"), name or '""'
            ) from None
    else:
        if stat.S_ISDIR(mode):
            raise IsADirectoryError(errno.EISDIR, say("it is a folder"), name)
        if not stat.S_ISREG(mode):
            return
        if _is_pysol_save(name):
            reason = say(
                "a PySolFC save is never written to; convert it with `apply FILE -o NEW.yaml`"
            )
            raise PermissionError(errno.EPERM, reason, name)
        if not force:
            raise FileExistsError(errno.EEXIST, say(_EXISTS, flag=FORCE), name)
        if not os.access(name, os.W_OK):
            raise PermissionError(errno.EACCES, say("the file is read-only"), name)
    folder = os.path.dirname(os.path.realpath(name))
    if not os.path.isdir(folder):
        raise FileNotFoundError(errno.ENOENT, say("its folder does not exist"), name)
    if not os.access(folder, os.W_OK | os.X_OK):
        raise PermissionError(errno.EACCES, say("its folder is read-only"), name)


def write_atomically(path: StrPath, data: bytes, *, force: bool = False) -> None:
    """Make a file in one step, or with `force` replace it, keeping its permissions and links."""
    check_writable(path, force=force)
    if force and os.path.isfile(path):
        with _locked(os.fspath(path), _PATIENCE):
            _write(path, data, replace=True)
    else:
        _write(path, data, replace=force)


def rewrite(path: str, change: Callable[[bytes | None], bytes]) -> None:
    """Make a change to what a file holds now, or to None if it is gone. Other writers wait.

    This is the one answer to "has it changed?": `change` is given the file afresh, and keeps what
    another writer did there, or else raises `changed_meanwhile`.
    """
    check_writable(path, force=True)
    exists = os.path.isfile(path)
    with _locked(path, _PATIENCE) if exists else nullcontext():
        _write(path, change(_opening(path, MAX_BYTES + 1) if exists else None), replace=exists)


def changed_meanwhile(path: str | None, reason: str | None = None) -> OSError:
    return PermissionError(errno.EBUSY, reason or say("something else has changed it"), path)


@contextmanager
def appending(path: StrPath) -> Iterator[BinaryIO]:
    """An unbuffered file to add to, which other writers are refused until the block ends."""
    with open(path, "ab"):  # only what exists can be locked; a pipe's reader must see no end yet
        lock = _locked(os.fspath(path), patience=0) if os.path.isfile(path) else nullcontext()
        with lock, open(path, "ab", buffering=0) as file:
            yield file


def _write(path: StrPath, data: bytes, replace: bool) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # such as /dev/null or a named pipe
                device.write(data)
        else:
            _put(os.path.realpath(path), data, replace)
    except OSError as error:
        reason = say(_EXISTS, flag=FORCE) if error.errno == errno.EEXIST else os_reason(error)
        raise OSError(error.errno, reason, os.fspath(path)) from error


def _put(target: str, data: bytes, replace: bool) -> None:
    old = os.stat(target) if os.path.exists(target) else None
    temporary = os.path.join(os.path.dirname(target), f".crescent-{os.urandom(6).hex()}.tmp")
    permissions = 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, how: os.open(name, how, permissions)) as new:
            new.write(data)
            new.flush()
            os.fsync(new.fileno())
        if old:
            _copy_access(target, old, temporary)
        (_replace if replace else _create)(temporary, target)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _copy_access(target: str, old: os.stat_result, temporary: str) -> None:
    """The owner, the group, the permissions, and any ACL or extended attribute."""
    import shutil

    # Apart, since anyone may keep a group of their own but only root an owner.
    for owners in ((-1, old.st_gid), (old.st_uid, -1)) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(temporary, *owners)
    if hasattr(os, "removexattr"):
        with suppress(OSError):  # A new file takes an ACL from its folder.
            os.removexattr(temporary, "system.posix_acl_access")
    shutil.copystat(target, temporary)
    os.utime(temporary)
    if os.stat(temporary).st_gid != old.st_gid:  # Another group gets no more than anyone has.
        os.chmod(temporary, stat.S_IMODE(old.st_mode) & ~0o070 | (old.st_mode & 0o007) << 3)


def _create(temporary: str, target: str) -> None:
    """Unlike a rename, a link fails if the name is taken."""
    try:
        os.link(temporary, target)
    except OSError:  # Some file systems have no links: there the name is claimed first.
        open(target, "xb").close()
        _replace(temporary, target)


def _replace(temporary: str, target: str) -> None:
    for _ in range(200 if sys.platform == "win32" else 0):
        with suppress(PermissionError):  # Windows refuses for as long as a reader has it open.
            return os.replace(temporary, target)
        time.sleep(0.01)
    return os.replace(temporary, target)


def _is_pysol_save(path: str) -> bool:
    with suppress(OSError):
        return is_save(_opening(path, 100))
    return False


def _opening(path: str, size: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(size)


@contextmanager
def _locked(path: str, patience: float) -> Iterator[None]:
    """Lock a file that exists against processes and threads, or fail after `patience` seconds.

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


def under_free_name(stem: str, write: Callable[[str], object]) -> str:
    """Make stem.yaml, or stem-2.yaml and so on, by a `write` that replaces no file."""
    for number in count(1):
        name = f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml"
        if not os.path.lexists(name):
            with suppress(FileExistsError):  # another writer may still be first
                write(name)
                break
    return name
