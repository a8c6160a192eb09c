"""Messages that name a caller's arguments, which a command line knows by other names."""

from __future__ import annotations

from typing import NamedTuple


class Argument(NamedTuple):
    name: str
    value: object = None
    quoted: bool = False
    """Whether its flag, too, stands between backticks."""

    def __str__(self) -> str:
        name, value, _ = self
        return f"the argument `{name}`" if value is None else f"`{name}={value}`"


class Naming(str):
    """A message, with the parts that it was made from."""

    template: str
    parts: tuple[object, ...]


def naming(template: str, *parts: object) -> Naming:
    """`template.format(*parts)`, in which each `Argument` can later be spelled in another way."""
    message = Naming(template.format(*parts))
    message.template, message.parts = template, parts
    return message


FORCE = Argument("force", True)
