"""A game: a starting position, the moves played on it, and what its file says about it."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from crescent_cli.errors import BadFileError, MoveError, Problem, counted
from crescent_cli.formats import limits
from crescent_cli.formats.deal_settings import DealFlags, Setup, settle
from crescent_cli.formats.draft import Draft, Stated
from crescent_cli.formats.script import Script
from crescent_cli.game.dealing import random_seed
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.game.rules import mode_with


class Game:
    """A deal, a move script or a saved game. It never changes: `replace` makes another.

    Moves are checked when they are played, so a game with a faulty move can be loaded and
    followed up to that move.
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
        draft = Draft(script=Script(moves), title=title, notes=notes)
        self._fill(Setup(start.copy(), mode=mode, mid_game=not fresh), [draft])

    @classmethod
    def _from_drafts(
        cls, drafts: Sequence[Draft], flags: DealFlags, override: bool = False
    ) -> Game:
        """The game that these scripts make when played one after the other."""
        game = cls.__new__(cls)
        game._fill(settle(drafts, flags, override), drafts)
        return game

    def _fill(self, setup: Setup, drafts: Sequence[Draft]) -> None:
        self._setup = setup
        self._drafts = tuple(drafts)
        self._scripts = [draft.script for draft in drafts]
        self._title = next((draft.title for draft in drafts if draft.title), None)
        self._notes = next((draft.notes for draft in drafts if draft.notes), None)
        self._home: str | None = None  # the file that `save()` rewrites
        self._own_keys: dict[str, object] = {}
        self._moves: tuple[Move, ...] | None = None
        # The last `expect` counts. The moves of another script, before or after, may outdate it.
        expecting = next((draft for draft in reversed(drafts) if draft.expect), drafts[0])
        self._expect: dict[str, Stated] = expecting.expect
        self._expect_is_current = not setup.overrides and not any(
            draft.script.moves for draft in drafts if draft is not expecting
        )
        self._check_length()

    @property
    def start(self) -> Position:
        """A fresh copy of the position before the first move."""
        return self._setup.start.copy()

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move in full. Raises a `MoveError` if one is faulty."""
        if self._moves is None:
            self._moves = tuple(self._play(self.start))
        return self._moves

    @property
    def move_count(self) -> int:
        """The number of moves as written, faulty or not."""
        return sum(len(script.moves) for script in self._scripts)

    @property
    def seed(self) -> str | None:
        return self._setup.seed

    @property
    def dealer(self) -> str | None:
        return self._setup.dealer

    @property
    def title(self) -> str | None:
        return self._title

    @property
    def notes(self) -> str | None:
        return self._notes

    def position(self, at: int | None = None) -> Position:
        """A new position: the one after `at` moves, or after them all."""
        if at is not None and not 0 <= at <= self.move_count:
            raise IndexError(f"no position {at}: the game has {counted(self.move_count, 'move')}")
        position = self.start
        for _ in islice(self._play(position), at):
            pass
        return position

    def replace(
        self,
        *,
        moves: Iterable[Move | str] | None = None,
        title: str | None = None,
        notes: str | None = None,
        expect: str | None = None,
        own_keys: Mapping[str, object] | None = None,
    ) -> Game:
        """The same deal with other moves or details. `expect` is a result, such as "won".

        `own_keys` adds keys that start with `x-`, with any values that YAML can write.
        """
        if expect not in (None, "won", "stuck", "playing"):
            raise ValueError(f"expect must be won, stuck or playing, not {expect!r}")
        if not all(key.startswith("x-") for key in own_keys or ()):
            raise ValueError("keys of your own must start with x-")
        game = copy.copy(self)
        game._title = self._title if title is None else title
        game._notes = self._notes if notes is None else notes
        game._own_keys = {**self._own_keys, **(own_keys or {})}
        if moves is not None:
            game._scripts, game._moves, game._expect_is_current = [Script(moves)], None, False
            game._check_length()
        if expect is not None:
            game._expect, game._expect_is_current = {"result": Stated(expect)}, True
        return game

    def to_yaml(self) -> str:
        """The game as a file that stands alone. Raises a `MoveError` if a move is faulty."""
        from crescent_cli.formats.writing import game_text

        return game_text(self)

    def save(self, path: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
        """Write the game atomically, replacing an existing file only with `force`.

        With no path, rewrite the file that it was loaded from, keeping the comments and the
        other documents there.
        """
        from crescent_cli.formats.saving import save

        save(self, path, force=force)

    def __repr__(self) -> str:
        deal = f"seed {self.seed}" if self.seed else "a typed position"
        return f"<Game: {deal}, {counted(self.move_count, 'move')}>"

    def _followed_by(self, script: Script) -> Game:
        """A longer game, in which a faulty move is still blamed on the script that it is in."""
        if not script.moves:
            return self
        game = self.replace(moves=())
        game._scripts = [*self._scripts, script]
        game._check_length()
        return game

    def _play(self, position: Position) -> Iterator[Move]:
        """Make the moves on `position` one by one, and raise a located error at a faulty one."""
        play = position.play
        before = 0
        for script in self._scripts:
            for index, written in enumerate(script.moves):
                try:
                    move = play(written)
                except MoveError as error:
                    raise script.locate(error, index, before + index + 1) from None
                yield move
            before += len(script.moves)

    def _check_length(self) -> None:
        if self.move_count > limits.MAX_MOVES:
            raise BadFileError(self._drafts[-1].spot.problem("bad-file", limits.TOO_MANY_MOVES))

    def _unmet(self, position: Position) -> list[Problem]:
        """What `expect` says of a position and is not so."""
        return [
            spot.problem("expectation", f"expected `{key}: {wanted}`, but {_found(position, key)}")
            for key, (wanted, spot) in self._expect.items()
            if key != "illegal_move" and getattr(position, key) != wanted
        ]

    def _expect_is_outdated(self) -> bool:
        """Have other moves or terms made `expect` untrue, so that it must not be written?"""
        if self._expect_is_current or not self._expect:
            return False
        return "illegal_move" in self._expect or bool(self._unmet(self.position()))


def _found(position: Position, key: str) -> str:
    if key != "result":
        return f"it is {getattr(position, key)}"
    left = f", with {counted(position.cards_left, 'card')} left" * bool(position.cards_left)
    return f"the game is `{position.result}`{left}"


def deal(
    seed: int | str | None = None,
    *,
    dealer: str | None = None,
    mode: str | None = None,
    shuffles: int | None = None,
    rules: str | None = None,
) -> Game:
    """A new game, in hard mode under `basic` rules unless told otherwise.

    With no seed one is picked, and `Game.seed` says which. `dealer="pysol"` reads the seed as a
    PySolFC game number, and makes `pysol` the default rules.
    """
    flags = DealFlags(random_seed() if seed is None else seed, dealer, mode, shuffles, rules)
    return Game._from_drafts([Draft()], flags)
