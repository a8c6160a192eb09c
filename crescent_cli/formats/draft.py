"""What one file or set of flags says about a game, before gaps are filled and the deal is made."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from crescent_cli.errors import BadDealError, Problem
from crescent_cli.formats.script import Script

if TYPE_CHECKING:
    from crescent_cli.formats.yaml.documents import Document


class Spot(NamedTuple):
    """Where something was said: in a document, in a file that has no lines, or by a flag."""

    path: str | None = None
    document: Document | None = None
    offset: int = 0

    def problem(self, code: str, message: str, move: int | None = None) -> Problem:
        if self.document is None:
            return Problem(code, message, self.path, move=move)
        return self.document.problem(code, message, self.offset, move)

    def bad_deal(self, message: str) -> BadDealError:
        return BadDealError(self.problem("bad-deal", message))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this place to a `BadDealError` from the engine, which knows nothing of files."""
        try:
            yield
        except BadDealError as error:
            raise self.bad_deal(error.problem.message) from None


class Stated(NamedTuple):
    value: Any
    spot: Spot = Spot()


@dataclass
class Draft:
    spot: Spot = field(default_factory=Spot)
    number: int = 1
    """Which game of its file this is."""
    is_pysol_save: bool = False
    terms: dict[str, Stated] = field(default_factory=dict)
    """Any of seed, dealer, mode, shuffles, rules, tableau, up and down."""
    script: Script = field(default_factory=lambda: Script(()))
    expect: dict[str, Stated] = field(default_factory=dict)
    title: str | None = None
    notes: str | None = None
    has_own_keys: bool = False
    has_inner_own_keys: bool = False
    """Are there `x-` keys inside moves or `expect`, which a written file has no place for?"""
    warnings: list[Problem] = field(default_factory=list)
