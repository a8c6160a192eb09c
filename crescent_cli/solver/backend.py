"""Chooses between the compiled form of a native module and its source."""

import os
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

_SEARCH = "crescent_cli.solver.wins.search"


def _built(module: str) -> bool:
    return not os.environ.get("CRESCENT_UNCOMPILED") and find_spec(f"{module}_compiled") is not None


def load(module: str) -> ModuleType:
    """The native module of that name: compiled if it was built, else as it is written."""
    return import_module(f"{module}_compiled" if _built(module) else module)


def is_compiled() -> bool:
    return _built(_SEARCH)


def backend_name() -> str:
    return "compiled" if is_compiled() else "uncompiled"
