"""The moves of one document as they were written, each with its place in the file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from crescent_cli.errors import BadMoveError, MoveError, Problem, located
from crescent_cli.game.moves import Move

if TYPE_CHECKING:
    from crescent_cli.formats.yaml.documents import Document


class Script:
    """Moves are only parsed when played, so the first faulty one is reported, of whatever kind."""

    def __init__(
        self,
        moves: Iterable[Move | str],
        *,
        path: str | None = None,
        document: Document | None = None,
        offsets: Sequence[int] = (),
    ) -> None:
        self.moves = list(moves)
        self.path = path
        self.document = document
        self.offsets = offsets
        self.has_own_keys = False
        self.slips: dict[int, str] = {}
        """Why an item is not even text, by index. It stands in `moves` as an empty string."""

    def locate(self, error: MoveError, index: int, number: int) -> MoveError:
        """`error` again, placed at the item `index`, which is move `number` of the game."""
        message = self.slips.get(index, error.problem.message)
        if self.document is None:
            line = index + 1 if self.path else None  # as though each move had a line
            problem = Problem(error.code, message, self.path, line, move=number)
        else:
            offset = self.offsets[index]
            if isinstance(error, BadMoveError) and index not in self.slips:
                from crescent_cli.formats.yaml.typos import joined_item

                message = joined_item(self.document, offset, str(self.moves[index])) or message
            problem = self.document.problem(error.code, message, offset, number)
        return located(error, problem)
