"""The public `Game`: a game's value, together with the file that it came from."""

from __future__ import annotations

import copy
import dataclasses
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from typing import Any

from crescent_cli.errors import BadDealError, MoveError, Problem
from crescent_cli.formats import keys as limits
from crescent_cli.formats.origin import Origin, combine, tableau_location
from crescent_cli.formats.reading.as_written import ParsedGame, values
from crescent_cli.formats.reading.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.formats.reading.typed_moves import typed_moves
from crescent_cli.formats.writing.versions import Versions
from crescent_cli.game.annotations import (
    Annotation,
    Variation,
    VariationError,
    remarks_in,
    with_shows_returned,
)
from crescent_cli.game.dealing import random_seed
from crescent_cli.game.following import with_sight
from crescent_cli.game.game_value import Deal, GameValue
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.game.rules import mode_with
from crescent_cli.game.shows import Waiting, all_shows, any_shows, bare
from crescent_cli.game.view import Sight, parse_sight
from crescent_cli.sentences import say
from crescent_cli.words import counted


class Game:
    """A deal, a move script or a saved game. It never changes: `replace` makes another.

    Games are equal if their deals, moves and details are, whichever files they came from. Moves
    are checked when they are played, so a game can be loaded and followed up to a faulty move.
    """

    def __init__(
        self,
        start: Position,
        moves: Iterable[Move | str] = (),
        *,
        title: str | None = None,
        notes: str | None = None,
    ) -> None:
        based = set(start.up.values()) == {"A"} and set(start.down.values()) == {"K"}
        fresh = based and all(len(pile) == 6 for pile in start.tableau)
        mode = mode_with(start.shuffles_left) if fresh else None
        dealt = Deal(start.copy(), mode=mode, mid_game=not fresh)
        written = tuple(moves)
        line = Variation(written, remarks_in(written))
        self._hold(GameValue(dealt, written, title, notes, annotated=line), Origin((ParsedGame(),)))

    @staticmethod
    def from_json(value: object, *, sight: Sight | None = None) -> Game:
        """A game file or a position, given as parsed JSON."""
        from crescent_cli.formats.reading.json_values import parse_value

        return game_of([parse_value(value)], DealFlags(sight=sight))

    def _hold(self, value: GameValue, origin: Origin, versions: Versions | None = None) -> Game:
        if len(value.written) > limits.MAX_MOVES:
            raise origin.documents[-1].location.bad_file(limits.too_many_moves())
        self._value, self._origin = value, origin
        self._versions = copy.copy(versions) if versions else Versions(origin.documents[0])
        return self

    def _changed(self, origin: Origin, **changes: Any) -> Game:
        if "written" in changes:
            changes |= self._with_shows_returned(changes["written"])
        return self._holding(dataclasses.replace(self._value, **changes), origin)

    def _holding(self, value: GameValue, origin: Origin) -> Game:
        return copy.copy(self)._hold(value, origin, self._versions)

    def _with_shows_returned(self, written: tuple[Move | str, ...]) -> dict[str, Any]:
        value, document = self._value, self._origin.documents[0]
        waiting = dict(value.waiting)
        for number in all_shows(value.written):
            move = value.written[number - 1]
            waiting[number] = [move, *(each for each in waiting.get(number, ()) if each != move)]
        in_file: Waiting = {}
        if document.location.document:
            from crescent_cli.formats.reading.undone import undone_shows

            in_file = undone_shows(document)
        written = with_shows_returned(value.deal.start, written, waiting, in_file)
        return {"written": written, "waiting": waiting}

    @property
    def start(self) -> Position:
        """A fresh copy of the position before the first move."""
        return self._value.deal.start.copy()

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move in full. Raises a `MoveError` if one is faulty."""
        with placing_errors(self):
            return self._value.moves

    @property
    def annotations(self) -> dict[int, Annotation]:
        """What is said about the moves, by number. Raises a `MoveError` at a faulty variation."""
        with placing_errors(self):
            return dict(self._value.annotations)

    @property
    def move_count(self) -> int:
        """The number of moves as written, faulty or not."""
        return len(self._value.written)

    @property
    def seed(self) -> str | None:
        return self._value.deal.seed

    @property
    def dealer(self) -> str | None:
        return self._value.deal.dealer

    @property
    def mode(self) -> str | None:
        return self._value.deal.mode

    @property
    def mid_game(self) -> bool:
        """Does it start from a later position, and not from a fresh deal?"""
        return self._value.deal.mid_game

    @property
    def sight(self) -> Sight:
        """How many cards from the top of each pile its player sees: 1, 2 or "all"."""
        return self._value.deal.start.sight

    @property
    def title(self) -> str | None:
        return self._value.title

    @property
    def notes(self) -> str | None:
        return self._value.notes

    @property
    def expect(self) -> dict[str, Any]:
        return copy.deepcopy(dict(self._value.expect))

    @property
    def own_keys(self) -> dict[str, Any]:
        """The `x-` keys, as plain data."""
        return copy.deepcopy(dict(self._value.own_keys))

    @property
    def path(self) -> str | None:
        """The file that `save()` rewrites, as it was named to `load`."""
        return self._origin.path and self._origin.documents[0].location.path

    @property
    def number(self) -> int:
        """Which game of its file this is, from 1."""
        return self._origin.documents[0].number

    @property
    def is_pysol_save(self) -> bool:
        return self._origin.documents[0].is_pysol_save

    @property
    def overrides(self) -> tuple[str, ...]:
        """A sentence for each argument of `load` that took the place of what the file says."""
        return self._origin.overrides

    @property
    def notices(self) -> tuple[Problem, ...]:
        """What was deduced or passed over in reading it, such as a card typed as `??`."""
        return self._origin.notices

    @property
    def dropped(self) -> tuple[str, ...]:
        """What a written file leaves out: an outdated "expect", and "inner keys" of your own."""
        inner = any(each.has_inner_own_keys for each in self._origin.documents)
        with placing_errors(self):
            return ("expect",) * self._value.expect_is_outdated + ("inner keys",) * inner

    def position(self, at: int | None = None) -> Position:
        """A new position: the one after `at` moves, or after them all."""
        position = self.start
        self._play(position, at)
        return position

    def up_to(self, at: int) -> Game:
        """The game cut after `at` moves; a faulty move beyond them does not matter."""
        return self if at == self.move_count else self.replace(moves=self._play(self.start, at))

    def followed_by(self, moves: Iterable[Move | str], *, name: str | None = None) -> Game:
        """A longer game. A faulty one of `moves` is blamed on `name`, as on a file."""
        more = typed_moves(moves, name)
        if not more.items:
            return self
        origin = self._origin._replace(move_lists=(*self._origin.move_lists, more))
        written = (*self._value.written, *more.items)
        longer = self._changed(origin, written=written, expect_is_inherited=True)
        return longer._with_remarks(more.items)

    def replace(
        self,
        *,
        moves: Iterable[Move | str] | None = None,
        title: str | None = None,
        notes: str | None = None,
        annotations: Mapping[int, Annotation] | None = None,
        expect: str | Mapping[str, object] | None = None,
        own_keys: Mapping[str, object] | None = None,
        sight: Sight | None = None,
    ) -> Game:
        """The same deal with other moves or details. `expect` is as in a file, such as "won".

        Annotations stay on the opening moves that do not change, unless `annotations` replaces
        them all. `own_keys` adds keys that start with `x-`, with any values that YAML can write.
        A followed game can have a `sight` of "all" only if every card was seen at some time.
        """
        if not all(key.startswith("x-") for key in own_keys or ()):
            raise ValueError(say("keys of your own must start with x-"))
        origin, texts = self._origin, {"title": title, "notes": notes}
        changes: dict[str, Any] = {key: text for key, text in texts.items() if text is not None}
        if own_keys:
            changes["own_keys"] = {**self._value.own_keys, **copy.deepcopy(dict(own_keys))}
        if moves is not None:
            changes |= {"written": tuple(moves), "expect_is_inherited": True}
            origin = origin._replace(move_lists=())
        if expect is not None:
            from crescent_cli.formats.reading.json_values import parse_value

            expected = values(parse_value({"expect": expect}).expect)
            changes |= {"expect": expected, "expect_is_inherited": False}
            origin = origin._replace(expecting=None)
        if annotations is not None:
            written = changes.get("written", self._value.written)
            changes["annotated"] = Variation(written, annotations)
            origin = origin._replace(annotated=None)
        game = self._changed(origin, **changes)._with_remarks(changes.get("written", ()))
        if sight is None:
            return game
        seen = with_sight(game._value, parse_sight(sight))
        return game._holding(seen, game._origin._replace(own_deal=None))

    def with_card(self, pile: int, level: int, card: str, at: int | None = None) -> Game:
        """A followed game in which one card is named, or mended, wherever it is mentioned.

        It is `position(at).tableau[pile - 1][level]`, and `card` may be `??`. Every move is kept,
        or a `BadDealError` says which would become impossible.
        """
        from crescent_cli.game.corrections import with_card

        now, number = self.position(at), self.move_count if at is None else at
        with placing_errors(self):
            return self._mended(with_card(self._value, now, number, pile, level, card))

    def with_height(
        self, pile: int, height: int, other: int | None = None, at: int | None = None
    ) -> Game:
        """The same for the number of cards in a pile of `position(at)`.

        The unseen cards of pile `other` make up the difference, or else those of the likeliest.
        """
        from crescent_cli.game.corrections import with_height

        now = self.position(at)
        with placing_errors(self):
            return self._mended(with_height(self._value, now, pile, height, other))

    def _mended(self, value: GameValue) -> Game:
        return self._holding(value, self._origin._replace(annotated=None))

    def _with_remarks(self, last_moves: Sequence[Move | str]) -> Game:
        before = self.move_count - len(last_moves)
        said = {before + number: each for number, each in remarks_in(last_moves).items()}
        if not said:
            return self
        line = Variation(self._value.written, said | self._value.spelling.annotations)
        return self._changed(self._origin, annotated=line)

    def to_json(self) -> dict[str, Any]:
        """The game file, as `save` writes it under a name that ends in `.json`."""
        from crescent_cli.formats.writing.game_text import file_values

        with placing_errors(self):
            return copy.deepcopy(file_values(self._value))

    def position_json(self, at: int | None = None) -> dict[str, object]:
        """A position as commands print it: with the seed, the dealer and the grade, if known."""
        grade = self._value.own_keys.get("x-grade")
        known = {"seed": self.seed, "dealer": self.dealer, "grade": grade}
        named = {key: value for key, value in known.items() if isinstance(value, str)}
        return self.position(at).to_json() | named

    def to_yaml(self) -> str:
        """The game as a file that stands alone. Raises a `MoveError` if a move is faulty."""
        from crescent_cli.formats.writing.game_text import game_text

        with placing_errors(self):
            return game_text(self._value, self._origin.documents)

    def save(self, path: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
        """Write the game atomically, replacing an existing file only with `force`.

        With no path, rewrite the file that it was loaded from, keeping the comments and the other
        documents there. That is refused, `force` or not, if another writer has changed the game.
        """
        from crescent_cli.formats.writing.saving import save

        with placing_errors(self):
            save(self._value, self._origin, self._versions, path, force)

    def check_rewritable(self, *, force: bool = False) -> None:
        """Raise now what `save()` would."""
        from crescent_cli.formats.writing.saving import check_rewritable

        with placing_errors(self):
            check_rewritable(self._value, self._origin, self._versions, force)

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __repr__(self) -> str:
        deal = f"seed {self.seed}" if self.seed else "a typed position"
        return f"<Game: {deal}, {counted(self.move_count, 'move')}>"

    def _play(self, position: Position, at: int | None) -> list[Move]:
        if at is not None and not 0 <= at <= self.move_count:
            raise IndexError(f"no position {at}: the game has {counted(self.move_count, 'move')}")
        with placing_errors(self):
            return list(islice(self._value.play(position), at))


def game_of(
    documents: Sequence[ParsedGame],
    flags: DealFlags = NO_FLAGS,
    override: bool = False,
    home: str | None = None,
) -> Game:
    """The game that these documents and flags make. It is saved in `home`."""
    return Game.__new__(Game)._hold(*combine(documents, flags, override, home))


def face_up(game: Game) -> Game | None:
    """The game as hindsight sees it; None if it is followed and some card was never seen."""
    try:
        value = with_sight(game._value, "all")
    except BadDealError:
        return None
    if any_shows(value.written):  # Hindsight plays its moves in other orders too.
        value = dataclasses.replace(value, written=tuple(map(bare, value.written)), waiting={})
    return game if value is game._value else game._holding(value, game._origin)


def own_sight(game: Game) -> Sight:
    """The sight that the game's file gives, whatever a flag says."""
    return (game._origin.own_deal or game._value.deal).start.sight


def parts_of(game: Game) -> tuple[GameValue, Origin]:
    return game._value, game._origin


@contextmanager
def placing_errors(game: Game) -> Iterator[None]:
    """Give a faulty move of the game its place in the file that it was written in."""
    try:
        yield
    except MoveError as error:
        raise game._origin.locate(error, game.move_count) from None
    except VariationError as fault:
        raise game._origin.locate_in_variation(*fault.args) from None


def blaming_tableau(game: Game) -> AbstractContextManager[None]:
    """Give a refusal for want of cards its place: the tableau that has the `??`."""
    return tableau_location(game._origin.documents).blamed()


def deal(
    seed: int | str | None = None,
    *,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
    sight: Sight | None = None,
) -> Game:
    """A new game, in hard mode under `basic` rules unless told otherwise.

    With no seed one is picked, and `Game.seed` says which. `dealer="pysol"` reads the seed as a
    PySolFC game number, and makes `pysol` the default rules.
    """
    seed = random_seed() if seed is None else seed
    flags = DealFlags(seed, dealer, mode, shuffles, rules, sight)
    return game_of([ParsedGame()], flags)


def heading(game: Game) -> str | None:
    """What to call a game: its title, or else its deal."""
    if game.title or game.seed is None:
        return game.title
    if game.dealer == "pysol":
        name = say("PySolFC game {seed}", seed=game.seed)
    else:
        name = say("Seed {seed}", seed=game.seed)
    return say("{deal}, a later position", deal=name) if game.mid_game else name
