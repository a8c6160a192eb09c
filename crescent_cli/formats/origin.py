"""The documents that a game came from: where its parts stand, and which file it is saved in."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence
from typing import Any, NamedTuple

from crescent_cli.errors import MoveError, Problem
from crescent_cli.formats.reading.as_written import Location, ParsedGame, WrittenMoves, values
from crescent_cli.formats.reading.deal_settings import DealFlags, settle
from crescent_cli.game.annotations import Branch
from crescent_cli.game.following import followed_again, with_sight
from crescent_cli.game.game_value import Deal, GameValue
from crescent_cli.game.position import is_followed
from crescent_cli.game.view import parse_sight


class Origin(NamedTuple):
    documents: tuple[ParsedGame, ...]
    move_lists: tuple[WrittenMoves, ...] = ()
    """Where the game's last moves were written, list after list."""
    expecting: ParsedGame | None = None
    annotated: WrittenMoves | None = None
    """Where the variations were written, unless they have been replaced."""
    overrides: tuple[str, ...] = ()
    notices: tuple[Problem, ...] = ()
    path: str | None = None
    """Absolute, as the working folder may change before the game is saved."""
    own_deal: Deal | None = None
    """The deal under the file's own sight, if a flag has taken the place of that."""

    def locate(self, error: MoveError, move_count: int) -> MoveError:
        index = (error.problem.move or 0) - 1 - move_count
        for moves in reversed(self.move_lists):
            if (index := index + len(moves.items)) >= 0:
                return moves.locate(error, index)
        return error

    def locate_in_variation(self, way: Branch, index: int, error: MoveError) -> MoveError:
        line = self.annotated
        for number, choice in zip(way[::2], way[1::2], strict=True):
            line = line and line.variations[number][choice]
        return (line or WrittenMoves()).locate(error, index, branching_at=way[0])

    def as_filed(self, game: GameValue) -> GameValue:
        """The game under its file's own sight, which a flag changes for one command only."""
        own = self.own_deal
        if own is None:
            return game
        if is_followed(own.start) and not is_followed(game.deal.start):
            return followed_again(game, own)
        return with_sight(game, own.start.sight)

    def of_expected(self, key: str) -> Location:
        return self.expecting.expect[key].location if self.expecting else Location()


def tableau_location(documents: Sequence[ParsedGame]) -> Location:
    """Where a game's `??` stand."""
    typed = (each.settings["tableau"] for each in documents if "tableau" in each.settings)
    return next(typed, documents[0]).location


def combine(
    documents: Sequence[ParsedGame], flags: DealFlags, override: bool, path: str | None
) -> tuple[GameValue, Origin]:
    """The game that these documents make when played one after the other."""
    deal, overrides, notices = settle(documents, flags, override)
    # The last `expect` counts. The moves of another script, before or after, may outdate it.
    expecting = next((each for each in reversed(documents) if each.expect), documents[0])
    others_move = any(each.moves.items for each in documents if each is not expecting)
    own_keys: list[Any] = [each.own_keys for each in documents if each.own_keys is not None]
    moves = WrittenMoves()
    for each in documents:
        before = len(moves.items)
        moves.items = (*moves.items, *each.moves.items)
        moves.annotations |= {before + n: x for n, x in each.moves.annotations.items()}
        moves.variations |= {before + n: x for n, x in each.moves.variations.items()}
    value = GameValue(
        deal,
        tuple(moves.items),
        annotated=moves.as_variation(),
        title=next((each.title for each in documents if each.title), None),
        notes=next((each.notes for each in documents if each.notes), None),
        own_keys=ChainMap(*own_keys),
        expect=values(expecting.expect),
        expect_is_inherited=bool(overrides) or others_move,
    )
    own_deal = None
    if flags.sight is not None and (sight := parse_sight(flags.sight)) != deal.start.sight:
        if any(each.settings.keys() & {"seed", "tableau", "sight"} for each in documents):
            own_deal = deal
        with tableau_location(documents).blamed():
            value = with_sight(value, sight)
    notices += tuple(x for each in documents for x in each.notices)
    move_lists = tuple(each.moves for each in documents)
    origin = Origin(
        tuple(documents), move_lists, expecting, moves, overrides, notices, path, own_deal
    )
    return value, origin
