"""What `play` answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from crescent_cli.errors import counted
from crescent_cli.game.moves import Move
from crescent_cli.session import events
from crescent_cli.session.adviser import Advice
from crescent_cli.session.session import Session

HELP = (
    ("8C 14", "a move; or 6 14, 8C 7C, 8C up"),
    ("8C or 6", "the only move of that card or pile"),
    ("shuffle, s", "bring each bottom card to the top"),
    ("auto, a", "send up every card that fits"),
    ("undo, u", "take back a turn, or five with `undo 5`"),
    ("redo, r", "play it again"),
    ("moves, m", "list the legal moves"),
    ("hint, h", "the next move of a winning line"),
    ("indicator, i", "show or hide whether you can still win"),
    ("save FILE", "carry on in a new file"),
    ("analyze", "leave, with a post-mortem of the game"),
    ("quit, q", "leave; the game is saved after each move"),
)

_DECLINED = {
    "nothing-to-undo": "There is nothing to undo.",
    "nothing-to-redo": "There is nothing to redo.",
    "nothing-fits": "No card fits a foundation now.",
}


class Reply(NamedTuple):
    text: str = ""
    kind: Literal["plain", "good", "bad", "help"] = "plain"
    brief: str = ""
    """The same in fewer words, for a small window."""


def reply_to(event: events.Event, session: Session) -> Reply:
    match event:
        case events.Refused(error):
            return Reply(str(error) if str(error).endswith("?") else f"{error}.", "bad")
        case events.IndicatorSet(on):
            return Reply(f"The indicator is {'on' if on else 'off'}.")
        case events.Hinted(advice):
            return _hint_reply(advice)
        case events.Declined(why) if why in _DECLINED:
            return Reply(_DECLINED[why])
        case events.TookBack(moves):
            return Reply(f"Took back {_named(moves)}.")
        case events.Played(moves, "auto") if session.position.result == "playing":
            return Reply(f"Sent {counted(len(moves), 'card')} to the foundations.")
        case events.Played(moves, "redo") if session.position.result == "playing":
            return Reply(f"Played {_named(moves)} again.")
    return ending_reply(session)


def ending_reply(session: Session) -> Reply:
    """Empty while the game goes on."""
    result = session.position.result
    if result == "won":
        moves = counted(len(session.timeline.moves), "move")
        return Reply(f"You won in {moves}! See the post-mortem? Type `yes` or `no`.", "good")
    if result == "stuck":
        return Reply("No move is left. See the post-mortem? Type `yes`, `no` or `undo`.", "bad")
    return Reply()


def moves_reply(moves: list[Move]) -> Reply:
    targets: dict[str, list[str]] = {}
    for card, _, target in moves:
        targets.setdefault(card, []).append(str(target))
    brief = ", ".join(
        f"`{card} {'/'.join(dict.fromkeys(places))}`" if card else "`shuffle`"
        for card, places in targets.items()
    )
    listed = ", ".join(f"`{move}`" for move in moves)
    return Reply(f"{counted(len(moves), 'legal move')}: {listed}", brief=brief)


def _hint_reply(advice: Advice) -> Reply:
    if advice.move:
        length = counted(len(advice.line), "move")
        return Reply(f"Hint: `{advice.move}` starts a line that wins in {length}.", "good")
    if advice.verdict == "unwinnable":
        return Reply("No line wins from here. `undo` goes back; `analyze` finds the slip.", "bad")
    return Reply("No win was found within the search's budget; a larger --effort may find one.")


def _named(moves: Sequence[Move]) -> str:
    return f"`{moves[0]}`" if len(moves) == 1 else counted(len(moves), "move")
