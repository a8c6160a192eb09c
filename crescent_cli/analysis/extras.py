"""Libraries that only an extra installs."""

import os
import shlex
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType


class MissingExtraError(ImportError):
    """The message says what to install."""


def require(library: str, extra: str, purpose: str) -> ModuleType:
    try:
        return import_module(library)
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs {library}, of the `{extra}` extra ({error}). "
            f"Install it with `{install_command(library)}`",
            name=library,
        ) from None


def install_command(library: str) -> str:
    """A command that reaches this very environment, as a bare `pip` may not."""
    home = Path(sys.prefix)
    if (home / "pipx_metadata.json").is_file():
        words = ["pipx", "inject", home.name, library]
    elif find_spec("pip") is None and _is_made_by_uv(home):
        words = ["uv", "pip", "install", "--python", sys.executable, library]
    else:
        words = [sys.executable, "-m", "pip", "install", library]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _is_made_by_uv(home: Path) -> bool:
    settings = home / "pyvenv.cfg"
    return settings.is_file() and b"\nuv =" in b"\n" + settings.read_bytes()
