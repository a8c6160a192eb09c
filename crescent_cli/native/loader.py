"""Chooses between the compiled form of a native module and its source."""

import os
import warnings
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from crescent_cli.sentences import phrase, say

ROOT = Path(__file__).resolve().parents[2]
JOINER = "tools/join.py"
WINS = "crescent_cli.solver.wins.kernel"
# setup.py builds each as `<module>_compiled`.
NATIVE_MODULES = (
    WINS,
    "crescent_cli.solver.proofs.kernel",
    "crescent_cli.analysis.players",
)
_FAULTS = {"stale": phrase("{module} is stale"), "missing": phrase("{module} is missing")}


def source_hash(path: Path) -> int | None:
    return zlib.crc32(path.read_bytes()) if path.is_file() else None


@cache
def _build_state(module: str) -> str:
    try:
        hashes = dict(import_module(f"{module}_compiled").SOURCE_HASHES)
    except ImportError:
        return "missing"
    except AttributeError:
        return "stale"
    if not (ROOT / JOINER).is_file():  # only a checkout has it
        hashes.pop(JOINER, None)
    current = all(source_hash(ROOT / path) == built for path, built in hashes.items())
    return "current" if current else "stale"


def build_faults() -> list[str]:
    """Each module that is wanted compiled and is not, as "analysis.players is stale"."""
    wanted = () if os.environ.get("CRESCENT_UNCOMPILED") else NATIVE_MODULES
    states = {module.removeprefix("crescent_cli."): _build_state(module) for module in wanted}
    return [say(_FAULTS[state], module=name) for name, state in states.items() if state in _FAULTS]


def is_compiled() -> bool:
    return not os.environ.get("CRESCENT_UNCOMPILED") and not build_faults()


def backend_name() -> str:
    if is_compiled():
        return "compiled"
    was_built = any(_build_state(module) != "missing" for module in NATIVE_MODULES)
    return ", ".join(["uncompiled", *build_faults()]) if was_built else "uncompiled"


def warn_if_uncompiled() -> None:
    if is_compiled():
        return
    message = say(
        "the solver is not compiled, so it is hundreds of times slower (the answers are the same); "
        "install a C compiler and Python's headers, then install this package again"
    )
    if faults := ", ".join(build_faults()):
        message = say("{warning} ({faults})", warning=message, faults=faults)
    warnings.warn(message, RuntimeWarning, stacklevel=1)  # from one place, so said once


def load(module: str) -> ModuleType:
    """The native module of that name: compiled if it was, from this source; else as written."""
    if os.environ.get("CRESCENT_UNCOMPILED"):
        return import_module(module)
    if _build_state(module) == "current":
        return import_module(f"{module}_compiled")
    warn_if_uncompiled()
    return import_module(module)
