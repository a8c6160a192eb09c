"""Writing a file so that, whatever happens, it holds either all of the old or all of the new."""

from __future__ import annotations

import errno
import os
import stat
from contextlib import suppress

from crescent_cli.formats import limits
from crescent_cli.formats.pysol import saves

StrPath = str | os.PathLike[str]


def is_same_file(first: StrPath, second: StrPath) -> bool:
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


def check_writable(path: StrPath, *, force: bool = False) -> None:
    """Raise the `OSError` that `write_atomically` would, so that no long work is wasted."""
    name = os.fspath(path)
    try:
        mode = os.stat(name).st_mode
    except FileNotFoundError:
        if not os.path.basename(name):
            raise FileNotFoundError(errno.ENOENT, "give the name of a file", name or '""') from None
    else:
        if stat.S_ISDIR(mode):
            raise IsADirectoryError(errno.EISDIR, "it is a folder", name)
        if not stat.S_ISREG(mode):
            return
        if _is_pysol_save(name):
            reason = "a PySolFC save is never written to; convert it with `apply FILE -o NEW.yaml`"
            raise PermissionError(errno.EPERM, reason, name)
        if not force:
            raise FileExistsError(errno.EEXIST, "it exists; --force replaces it", name)
        if not os.access(name, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only", name)
    folder = os.path.dirname(os.path.realpath(name))
    if not os.path.isdir(folder):
        raise FileNotFoundError(errno.ENOENT, "its folder does not exist", name)
    if not os.access(folder, os.W_OK | os.X_OK):
        raise PermissionError(errno.EACCES, "its folder is read-only", name)


def write_atomically(path: StrPath, data: bytes, *, force: bool = False) -> None:
    """Replace a file in one step, keeping its permissions and any symbolic link to it."""
    check_writable(path, force=force)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # such as /dev/null or a named pipe
                device.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: str, data: bytes) -> None:
    old = os.stat(target) if os.path.exists(target) else None
    temporary = os.path.join(os.path.dirname(target), f".crescent-{os.urandom(6).hex()}.tmp")
    permissions = 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, how: os.open(name, how, permissions)) as new:
            new.write(data)
            new.flush()
            os.fsync(new.fileno())
        if old:
            if hasattr(os, "chown"):
                # Apart, since anyone may keep a group of their own but only root an owner.
                for owners in ((-1, old.st_gid), (old.st_uid, -1)):
                    with suppress(OSError):
                        os.chown(temporary, *owners)
            os.chmod(temporary, stat.S_IMODE(old.st_mode))
        os.replace(temporary, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def _is_pysol_save(path: str) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        return saves.is_save(file.read(limits.MAX_BYTES))
    return False
