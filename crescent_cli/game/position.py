"""A position, as the library offers it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import cast

from crescent_cli.errors import AmbiguousMoveError, BadDealError, BadMoveError, quote
from crescent_cli.game import typed_cards
from crescent_cli.game.cards import NEIGHBOURS, SUITS
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.notation import ShortMove, naming_unseen, parse_move
from crescent_cli.game.refusals import illegal_move
from crescent_cli.game.resolving import meanings
from crescent_cli.game.rules import Rules, parse_shuffles
from crescent_cli.game.shows import TypedShows, bare, move_showing, parse_shows, shows_of, take_in
from crescent_cli.game.table import Table
from crescent_cli.game.veiled import Spot, VeiledTable
from crescent_cli.game.view import UNSEEN, Sight, View, parse_sight
from crescent_cli.sentences import say
from crescent_cli.words import counted, listing, to_type


class Position:
    """The piles, the foundations and the shuffles left, under one rule set.

    `tableau` is 16 piles, each a list of cards or a string of them, bottom card first. `up` and
    `down` give top ranks by suit; a suit left out is on its base card. Anything but exactly two
    decks raises `BadDealError`. `play` changes a position in place: `copy` one to keep it.

    Under a `sight` of 1 or 2, all that a position tells has `??` for each card that was never seen.
    Given every card, it keeps them to itself and turns them up as it is played. Given `??`, it
    follows a game from elsewhere, with a sight of 1 unless told, and learns its cards from `shows`.
    """

    __slots__ = ("_played", "_table")

    def __init__(
        self,
        tableau: Iterable[str | Iterable[str]],
        *,
        up: Mapping[str, str] | None = None,
        down: Mapping[str, str] | None = None,
        shuffles_left: int = 3,
        rules: str | Rules = "basic",
        sight: Sight | None = None,
    ) -> None:
        piles = typed_cards.parse_piles(tableau)
        heights = typed_cards.base_heights()
        for foundation, tops in (("up", up), ("down", down)):
            for name, top in (tops or {}).items():
                suit = typed_cards.parse_suit(foundation, name)
                heights[foundation][suit] = typed_cards.parse_height(foundation, suit, str(top))
        typed = Table(piles, heights, parse_shuffles(shuffles_left), Rules.of(rules))
        typed_cards.check_base_cards(heights, typed.rules)
        self._table = _checked_table(typed, None if sight is None else parse_sight(sight))
        self._played: list[Move] = []

    @property
    def tableau(self) -> tuple[tuple[str, ...], ...]:
        """The 16 piles, bottom card first: the last card of each is the playable one."""
        return tuple(map(tuple, self._table.piles.values()))

    @property
    def playable(self) -> list[str]:
        """The top card of each pile; "" for an empty one."""
        return [pile[-1] if pile else "" for pile in self._table.piles.values()]

    @property
    def up(self) -> dict[str, str]:
        """The top rank of each suit's foundation that builds from the ace; "" if emptied."""
        return typed_cards.top_ranks("up", self._table.heights["up"])

    @property
    def down(self) -> dict[str, str]:
        """The top rank of each suit's foundation that builds from the king; "" if emptied."""
        return typed_cards.top_ranks("down", self._table.heights["down"])

    @property
    def shuffles_left(self) -> int:
        return self._table.shuffles_left

    @property
    def rules(self) -> str:
        """The name of the rules."""
        return self._table.rules.name

    @property
    def rule_options(self) -> Rules:
        """The same rules as a value, such as `rule_options.to_twin`."""
        return self._table.rules

    @property
    def sight(self) -> Sight:
        """How many cards from the top of each pile the player sees: 1, 2 or "all"."""
        return cast(Sight, self._table.sight) if isinstance(self._table, VeiledTable) else "all"

    @property
    def cards_left(self) -> int:
        """The number of cards that are not on a foundation."""
        return self._table.cards_left

    @property
    def result(self) -> str:
        """`won`, `stuck` (no legal move, not even a shuffle) or `playing`."""
        if not self.cards_left:
            return "won"
        may_move = self.shuffles_left or self.legal_moves() or UNSEEN in self.playable
        return "playing" if may_move else "stuck"

    def legal_moves(self) -> list[Move]:
        """Every move known to be legal, by source and then by target, with `SHUFFLE` last."""
        return self._table.legal_moves()

    def play(self, move: Move | str, shows: TypedShows | None = None) -> Move:
        """Make a move, given in any notation, and return it in full.

        `shows` gives the top cards of any piles after it, like `{7: "JC 8D"}`. The move that is
        returned carries them, and shows them again wherever it is played.

        Raises `BadMoveError`, `IllegalMoveError` or `AmbiguousMoveError`, and then changes nothing.
        """
        if shows is not None:
            return self._play_showing(move, shows)
        if type(move) is not Move:
            if type(move) is not str and (carried := shows_of(move)):
                return self._play_showing(move, carried)
            written = self._parse(move) if isinstance(move, str) else move
            move = self._resolve(written) if isinstance(written, ShortMove) else written
        if self._table.make(move):
            self._played.append(move)
            return move
        card, source, target = move
        is_card = card in NEIGHBOURS or self._table.piles.get(source, [])[-1:] == [card]
        if move != SHUFFLE and not (is_card and source in PLACES and target in PLACES):
            raise BadMoveError(say("{move} is not a card and two places", move=quote(str(move))))
        raise illegal_move(self._table, move)

    def undo(self) -> Move:
        """Take back the last move that was played on this very object, and return it."""
        if not self._played:
            raise IndexError("no move to undo: none was played since this position was made")
        self._table.take_back(self._played[-1])
        return self._played.pop()

    def is_reversible(self, move: Move) -> bool:
        """Is the move legal, and could its card then go straight back? No such move loses."""
        table = self._table.copy()
        back = Move(move.card, move.target, move.source)
        return not move.is_shuffle and table.make(move) and table.make(back)

    def key(self) -> str:
        """Text that is the same for equal positions and for no others, for sets and dicts."""
        table = self._table
        piles = "/".join(map("".join, table.piles.values()))
        heights = ",".join(map(str, table.heights["up"].values()))
        key = f"{piles} {heights} {table.shuffles_left} {table.rules.name}"
        return f"{key} {self.sight}" if UNSEEN in piles else key

    def copy(
        self,
        *,
        shuffles_left: int | None = None,
        rules: str | Rules | None = None,
        sight: Sight | None = None,
    ) -> Position:
        """An independent position, optionally with other shuffles, rules or sight.

        A face-up position hides all that is out of `sight`; any other keeps what it has seen.
        `sight="all"` raises `BadDealError` in a followed game while a card is unseen.
        """
        table = self._table.copy(None if rules is None else Rules.of(rules))
        if shuffles_left is not None:
            table.shuffles_left = parse_shuffles(shuffles_left)
            if isinstance(table, VeiledTable) and table.truth:
                table.truth.shuffles_left = table.shuffles_left
        if rules is not None:
            typed_cards.check_base_cards(table.heights, table.rules)
        return position_on(table if sight is None else _seen_with(table, parse_sight(sight)))

    __copy__ = copy

    def to_json(self) -> dict[str, object]:
        """The position as `crescent show --format json` prints it."""
        return {
            "tableau": [list(pile) for pile in self.tableau],
            "up": self.up,
            "down": self.down,
            "shuffles_left": self.shuffles_left,
            "rules": self.rules,
            **({"sight": self.sight} if unseen_count(self) else {}),
            "cards_left": self.cards_left,
            "result": self.result,
            "legal": [str(move) for move in self.legal_moves()],
        }

    def __eq__(self, other: object) -> bool:
        return self.key() == other.key() if isinstance(other, Position) else NotImplemented

    def __repr__(self) -> str:
        from hashlib import blake2b

        # The digest keeps the reprs of different positions apart.
        digest = blake2b(self.key().encode(), digest_size=8).hexdigest()
        left = f"{counted(self.cards_left, 'card')} and {counted(self.shuffles_left, 'shuffle')}"
        return f"<Position {digest}: {left} left, {self.rules}>"

    def __str__(self) -> str:
        """The board, in a form that `loads` reads back."""
        lines = [f"rules: {self.rules}", f"shuffles: {self.shuffles_left}"]
        if unseen_count(self):
            lines.append(f"sight: {self.sight}")
        for name, tops in (("down", self.down), ("up", self.up)):
            ranks = (f"{suit}: " + (rank or '""') for suit, rank in tops.items())
            lines.append(f"{name + ':':5} {{{', '.join(ranks)}}}")
        lines.append("tableau:  # " + say("bottom card first"))
        for number, pile in enumerate(self.tableau, 1):
            lines.append(f"  {f'{number}:':3} " + (" ".join(pile) or '""'))
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        # By name, as the picture is drawn by a later layer, which imports this one.
        picture: str = import_module("crescent_cli").board_svg(self)
        return picture

    def _parse(self, text: str) -> Move | ShortMove:
        try:
            return parse_move(text)
        except BadMoveError:
            move = naming_unseen(text) if UNSEEN in self.playable else None
            if move is None:
                raise
            pile = self._table.piles.get(move.source, []) if move.source else [UNSEEN]
            if move.card == UNSEEN and pile[-1:] != [UNSEEN]:
                raise
        raise illegal_move(self._table, move)

    def _play_showing(self, written: Move | str, typed: TypedShows) -> Move:
        shows = parse_shows(typed)
        move = self.play(bare(written))
        try:
            take_in(self._table, shows)
        except BadMoveError:
            self.undo()
            raise
        self._played[-1] = move_showing(move, shows)
        return self._played[-1]

    def _resolve(self, move: ShortMove) -> Move:
        """A short move must mean exactly one: no guessing."""
        moves = meanings(self._table, move)
        if len(moves) == 1:
            return moves[0]
        if moves:
            options = listing(map(to_type, moves))
            raise AmbiguousMoveError(
                say("`{move}` is ambiguous: it could be {options}", move=move, options=options)
            )
        raise illegal_move(self._table, move)


def position_on(table: Table) -> Position:
    """The position of a table that is known to hold two decks, with no check."""
    position = Position.__new__(Position)
    position._table, position._played = table, []
    return position


def table_from(position: Position) -> Table:
    """A copy of the position's table."""
    return position._table.copy()


def _checked_table(typed: Table, sight: Sight | None) -> Table:
    """The table that typed piles stand for, if they are two decks or could be."""
    piles, heights = list(typed.piles.values()), typed.heights
    unknown = typed_cards.count_unknown(piles)
    sight = sight or typed_cards.default_sight(unknown)
    if unknown > 1 and sight != "all":
        piles = list(map(typed_cards.with_backs, piles))
    else:
        piles = typed_cards.deduce_unknown(piles, heights)[0]
    typed_cards.check_two_decks(piles, heights)
    table = Table(piles, heights, typed.shuffles_left, typed.rules)
    return VeiledTable(table, sight) if unknown and sight != "all" else _seen_with(table, sight)


def _seen_with(table: Table, sight: Sight) -> Table:
    if not isinstance(table, VeiledTable):
        return table if sight == "all" else VeiledTable.over(table, sight)
    if sight != "all":
        return VeiledTable(table, sight, table.truth)
    if table.unseen and not table.truth:
        message = say(
            "this needs every card, and {count} have not been seen: `hint` gives advice without "
            "them",
            count=table.unseen,
        )
        raise BadDealError(message)
    return Table.copy(table.truth or table)


def is_won_by(position: Position, line: Iterable[Move]) -> bool:
    """Is each of these moves legal in its turn, and the game then won?"""
    table = position._table.copy()
    return all(map(table.make, line)) and not table.cards_left


def unseen_count(position: Position) -> int:
    return position._table.unseen if isinstance(position._table, VeiledTable) else 0


def is_followed(position: Position) -> bool:
    """Is it of a game from elsewhere, whose cards are known only as they are named?"""
    return isinstance(position._table, VeiledTable) and not position._table.truth


def fullest(position: Position) -> Position:
    """The position face up if its cards are known to us; else as it is. Not for a player's eyes."""
    if position.sight == "all" or (is_followed(position) and unseen_count(position)):
        return position
    return position.copy(sight="all")


def awaited(position: Position) -> list[Spot]:
    """The cards within sight that a followed game has yet to be told, by pile, top card first."""
    return position._table.awaited() if isinstance(position._table, VeiledTable) else []


def view_of(position: Position) -> View:
    up, down = (tuple(map(suits.__getitem__, SUITS)) for suits in position._table.heights.values())
    rules, sight = position.rule_options, position.sight
    return View(position.tableau, up, down, position.shuffles_left, rules, sight)


def position_from(view: View) -> Position:
    """A followed position that knows just what the view does. The view is not checked."""
    table = Table(view.tableau, _heights_in(view), view.shuffles_left, view.rules)
    return position_on(table if view.sight == "all" else VeiledTable(table, view.sight))


def unseen_cards(view: View) -> list[str]:
    """The cards that the `??` stand for, in the order of the deck."""
    return typed_cards.missing_cards(view.tableau, _heights_in(view))


def _heights_in(view: View) -> typed_cards.Heights:
    foundations = {"up": view.up, "down": view.down}
    return {name: dict(zip(SUITS, each, strict=True)) for name, each in foundations.items()}
