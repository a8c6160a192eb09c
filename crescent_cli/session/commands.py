"""What a front can ask of a session."""

from __future__ import annotations

from dataclasses import dataclass

from crescent_cli.formats.game import Game
from crescent_cli.formats.reading.deal_settings import NO_FLAGS, DealFlags
from crescent_cli.game.moves import Move
from crescent_cli.solver.solution import CardAt


class Command:
    """The base of them all."""


@dataclass(frozen=True)
class Play(Command):
    """One turn: all of these moves, or none if one is refused."""

    moves: tuple[Move | str, ...]


class Follow(Command):
    """Play the move that was just advised. The rest of its line stays on show.

    Under a sight, play the whole plan; in a followed game, a whole step of a line.
    """


@dataclass(frozen=True)
class Name(Command):
    """In a followed game, the cards that are asked for, in turn. `??` passes over one."""

    cards: tuple[str, ...]


class NoCard(Command):
    """The pile is not as tall as it was taken to be: the card that is asked for is not there."""


@dataclass(frozen=True)
class Mend(Command):
    """In a followed game, these cards lie there now, whatever was said. `??` forgets one."""

    cards: tuple[CardAt, ...]


@dataclass(frozen=True)
class MendHeight(Command):
    pile: int
    height: int


class Auto(Command):
    """Send cards from the piles to the foundations until none fits, as one turn."""


@dataclass(frozen=True)
class Undo(Command):
    turns: int = 1


@dataclass(frozen=True)
class Redo(Command):
    turns: int = 1


class Restart(Command):
    """Take back every move. A finished game is left as it is, and dealt again as a new one."""


class Hint(Command):
    """The next move of a winning line."""


class Solve(Command):
    """The whole line. In a puzzle or a failed retry, the answer from its start."""


class ListMoves(Command):
    """The legal moves, with no verdicts."""


class JudgeMoves(Command):
    """A verdict on every legal move."""


@dataclass(frozen=True)
class Review(Command):
    """The post-mortem of the moves so far; under a sight, their review by what had been seen."""

    shows_win: bool = True
    """Without, it says where and why the game was lost, and leaves the rest for a retry."""


class Hindsight(Command):
    """The post-mortem with every card face up, whatever the sight."""


@dataclass(frozen=True)
class Retry(Command):
    """Go back to just before the mistake, or to the start of the retry or puzzle under way."""

    of_review: bool = False
    """To the mistake that a review shows, even in a retry."""


@dataclass(frozen=True)
class Indicator(Command):
    on: bool


@dataclass(frozen=True)
class NewGame(Command):
    """A deal, at random if the flags have no seed. With a `grade`, it is winnable too."""

    flags: DealFlags = NO_FLAGS
    winnable: bool = False
    grade: str | None = None


@dataclass(frozen=True)
class NewPuzzle(Command):
    seed: int | str | None = None
    rules: str | None = None
    theme: str | None = None
    games: tuple[str, ...] | None = None
    """The files and folders whose mistakes it is to come from."""


class NextPuzzle(Command):
    """Another like the one on the board: its rules, and the theme or games that were chosen."""


class ShowRecord(Command):
    """Go over the player's games afresh. It leaves the board and the reply alone."""


@dataclass(frozen=True)
class Open(Command):
    """Play on from the end of any game, as a new one."""

    game: Game
    is_branch: bool = False
    """Was it taken over from the game in play?"""


class Resume(Command):
    """Go back to the game that was left for this one."""


class Cancel(Command):
    """Give up what is being searched for."""


class Dismiss(Command):
    """Put the last answer away."""


@dataclass(frozen=True)
class Save(Command):
    """Now; and with a `path`, go on in that new file."""

    path: str | None = None


class SaveCopy(Command):
    """Go on in a new file that is named for the seed."""
