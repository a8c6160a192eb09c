"""A position, as the library offers it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib import import_module

from crescent_cli.errors import AmbiguousMoveError, BadMoveError, quote
from crescent_cli.game import typed_cards
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.notation import ShortMove, parse_move
from crescent_cli.game.refusals import illegal_move
from crescent_cli.game.resolving import meanings
from crescent_cli.game.rules import Rules, parse_shuffles
from crescent_cli.game.table import Table
from crescent_cli.words import counted, listing, say


class Position:
    """The piles, the foundations and the shuffles left, under one rule set.

    `tableau` is 16 piles, each a list of cards or a string of them, bottom card first. `up` and
    `down` give top ranks by suit; a suit left out is on its base card. Anything but exactly two
    decks raises `BadDealError`. `play` changes a position in place: `copy` one to keep it.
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
    ) -> None:
        piles = typed_cards.parse_piles(tableau)
        heights = typed_cards.base_heights()
        for foundation, tops in (("up", up), ("down", down)):
            for name, top in (tops or {}).items():
                suit = typed_cards.parse_suit(foundation, name)
                heights[foundation][suit] = typed_cards.parse_height(foundation, suit, str(top))
        self._table = Table(piles, heights, parse_shuffles(shuffles_left), Rules.of(rules))
        self._played: list[Move] = []
        typed_cards.check_base_cards(heights, self._table.rules)
        typed_cards.check_two_decks(piles, heights)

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
    def cards_left(self) -> int:
        """The number of cards that are not on a foundation."""
        return self._table.cards_left

    @property
    def result(self) -> str:
        """`won`, `stuck` (no legal move, not even a shuffle) or `playing`."""
        if not self.cards_left:
            return "won"
        return "playing" if self.shuffles_left or self.legal_moves() else "stuck"

    def legal_moves(self) -> list[Move]:
        """Every legal move, ordered by source and then by target, with `SHUFFLE` last."""
        return self._table.legal_moves()

    def play(self, move: Move | str) -> Move:
        """Make a move, given in any notation, and return it in full.

        Raises `BadMoveError`, `IllegalMoveError` or `AmbiguousMoveError`, and then changes nothing.
        """
        written = parse_move(move) if isinstance(move, str) else move
        move = self._resolve(written) if isinstance(written, ShortMove) else written
        if self._table.make(move):
            self._played.append(move)
            return move
        card, source, target = move
        if move != SHUFFLE and not (card in NEIGHBOURS and source in PLACES and target in PLACES):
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
        return f"{piles} {heights} {table.shuffles_left} {table.rules.name}"

    def copy(
        self, *, shuffles_left: int | None = None, rules: str | Rules | None = None
    ) -> Position:
        """An independent position, optionally with other shuffles or rules."""
        table = self._table.copy()
        if shuffles_left is not None:
            table.shuffles_left = parse_shuffles(shuffles_left)
        if rules is not None:
            table.rules = Rules.of(rules)
            typed_cards.check_base_cards(table.heights, table.rules)
        return position_on(table)

    __copy__ = copy

    def to_json(self) -> dict[str, object]:
        """The position as `crescent show --format json` prints it."""
        return {
            "tableau": [list(pile) for pile in self.tableau],
            "up": self.up,
            "down": self.down,
            "shuffles_left": self.shuffles_left,
            "rules": self.rules,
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

    def _resolve(self, move: ShortMove) -> Move:
        """A short move must mean exactly one: no guessing."""
        moves = meanings(self._table, move)
        if len(moves) == 1:
            return moves[0]
        if moves:
            options = listing(f"`{each}`" for each in moves)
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
