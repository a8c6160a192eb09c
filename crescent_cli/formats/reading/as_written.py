"""What one document says about a game, and where, before gaps are filled and the deal is made."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from crescent_cli.errors import (
    BadDealError,
    BadFileError,
    BadMoveError,
    MoveError,
    Problem,
    located,
)
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.moves import Move
from crescent_cli.game.shows import Waiting
from crescent_cli.sentences import say

if TYPE_CHECKING:
    from crescent_cli.formats.yaml.documents import Document
    from crescent_cli.formats.yaml.tree import Collection


class Location(NamedTuple):
    """Where something was said: in a document, in a file that has no lines, or by an argument."""

    path: str | None = None
    document: Document | None = None
    offset: int = 0

    def at(self, offset: int) -> Location:
        return Location(self.path, self.document, offset)

    def problem(self, code: str, message: str, move: int | None = None) -> Problem:
        if self.document is None:
            return Problem(code, message, self.path, move=move)
        return self.document.problem(code, message, self.offset, move)

    def bad_file(self, message: str) -> BadFileError:
        return BadFileError(self.problem("bad-file", message))

    def bad_deal(self, message: str) -> BadDealError:
        return BadDealError(self.problem("bad-deal", message))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this place to a `BadDealError` from the engine, which knows nothing of files."""
        try:
            yield
        except BadDealError as error:
            raise self.bad_deal(error.problem.message) from None


class Located(NamedTuple):
    value: Any
    location: Location = Location()


@dataclass
class WrittenMoves:
    """Moves as they were written, each with its place."""

    items: Sequence[Move | str] = ()
    location: Location = field(default_factory=Location)
    offsets: Sequence[int] = ()
    faults: dict[int, str] = field(default_factory=dict)
    """Why an item is not even text, by index. It stands in `items` as an empty string."""
    has_own_keys: bool = False
    annotations: dict[int, Annotation] = field(default_factory=dict)
    variations: dict[int, list[WrittenMoves]] = field(default_factory=dict)
    """These two go by a move's number."""

    def as_variation(self) -> Variation:
        return Variation(self.items, self.annotations)

    def locate(self, error: MoveError, index: int, branching_at: int | None = None) -> MoveError:
        """A numbered error again, placed at the item `index`. A variation branches at a move."""
        message, number = self.faults.get(index, error.reason), error.problem.move
        path, document, _ = self.location
        if document and isinstance(error, BadMoveError) and index not in self.faults:
            from crescent_cli.formats.yaml.typos import joined_item

            message = joined_item(document, self.offsets[index], str(self.items[index])) or message
        if branching_at:
            message = say(
                "in a variation on move {move}, {reason}", move=branching_at, reason=message
            )
        if document is None:
            line = index + 1 if path else None  # as though each move had a line
            return located(error, Problem(error.code, message, path, line, move=number))
        return located(error, document.problem(error.code, message, self.offsets[index], number))


@dataclass
class ParsedGame:
    location: Location = field(default_factory=Location)
    tree: Collection | None = None
    number: int = 1
    """Which game of its file this is."""
    is_pysol_save: bool = False
    is_position: bool = False
    """Is it position JSON, which has `up` and `down` even for a fresh deal?"""
    is_report: bool = False
    """Is it a verdict or a certificate, of which only the game was read?"""
    settings: dict[str, Located] = field(default_factory=dict)
    """Any of seed, dealer, mode, shuffles, rules, sight, tableau, up and down."""
    moves: WrittenMoves = field(default_factory=WrittenMoves)
    expect: dict[str, Located] = field(default_factory=dict)
    title: str | None = None
    notes: str | None = None
    own_keys: Mapping[str, object] | None = None
    has_inner_own_keys: bool = False
    """Are there `x-` keys inside moves or `expect`, which a written file has no place for?"""
    warnings: list[Problem] = field(default_factory=list)
    undone_shows: Waiting | None = None
    """Read from the comments when it is first needed."""

    @property
    def notices(self) -> Sequence[Problem]:
        """The lines of plain text that were passed over."""
        return self.location.document.notices if self.location.document else ()


def values(located: Mapping[str, Located]) -> dict[str, Any]:
    return {key: each.value for key, each in located.items()}
