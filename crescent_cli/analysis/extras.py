"""Libraries that only an extra installs."""

from importlib import import_module
from types import ModuleType


class MissingExtraError(ImportError):
    """The message says what to install."""


def require(library: str, extra: str, purpose: str) -> ModuleType:
    try:
        return import_module(library)
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs {library} ({error}). Install the `{extra}` extra with "
            f'`pip install ".[{extra}]"` in a clone of crescent, or run `pip install {library}`',
            name=library,
        ) from None
