"""What `play` answers."""

from __future__ import annotations

from typing import Literal, NamedTuple

from crescent_cli.errors import counted
from crescent_cli.game.moves import Move
from crescent_cli.session.adviser import Advice


class Reply(NamedTuple):
    text: str = ""
    kind: Literal["plain", "good", "bad", "help"] = "plain"
    brief: str = ""
    """The same in fewer words, for a small window."""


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


def hint_reply(advice: Advice) -> Reply:
    if advice.move:
        length = counted(advice.moves_to_win, "move")
        return Reply(f"Hint: `{advice.move}` starts a line that wins in {length}.", "good")
    if advice.verdict == "unwinnable":
        return Reply("No line wins from here. `undo` goes back; `analyze` finds the slip.", "bad")
    return Reply("No win was found within the search's budget; a larger --effort may find one.")
