"""Chooses between the compiled form of a native module and its source."""

import os
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

UNCOMPILED_WARNING = (
    "the solver is not compiled, so it is hundreds of times slower (the answers are the same); "
    "install a C compiler and Python's headers, then install this package again"
)

WINS = "crescent_cli.solver.wins.kernel"


@cache
def _exists(module: str) -> bool:
    return find_spec(module) is not None


def _built(module: str) -> bool:
    return not os.environ.get("CRESCENT_UNCOMPILED") and _exists(f"{module}_compiled")


def load(module: str) -> ModuleType:
    """The native module of that name: compiled if it was built, else as it is written."""
    return import_module(f"{module}_compiled" if _built(module) else module)


def is_compiled() -> bool:
    return _built(WINS)


def backend_name() -> str:
    return "compiled" if is_compiled() else "uncompiled"
