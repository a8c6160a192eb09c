"""Libraries that only an extra installs."""

import os
import shlex
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from crescent_cli.sentences import say


class MissingExtraError(ImportError):
    """The message says what to install."""


def require(library: str, extra: str, feature: str) -> ModuleType:
    try:
        return import_module(library)
    except ImportError as error:
        message = say(
            "{feature} needs {library}, of the `{extra}` extra ({error}). "
            "Install it with `{command}`",
            feature=feature,
            library=library,
            extra=extra,
            error=error,
            command=install_command(library),
        )
        raise MissingExtraError(message, name=library) from None


def install_command(library: str) -> str:
    """A command that reaches this very environment, as a bare `pip` may not. uv's have no pip."""
    words = [sys.executable, "-m", "pip", "install", library]
    if find_spec("pip") is None:
        words = ["uv", "pip", "install", "--python", sys.executable, library]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
