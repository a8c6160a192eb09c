"""Where a program's reply departs from the rules, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crescent_cli.errors import BadMoveError, MoveError, printable, quote
from crescent_cli.game.moves import Move
from crescent_cli.game.notation import parse_move
from crescent_cli.game.position import Position
from crescent_cli.programs.checking.adapter import Reply
from crescent_cli.programs.checking.trials import Trial
from crescent_cli.words import SUIT_NAMES, listing

_MOST_NAMED = 3


class Difference(NamedTuple):
    kind: str
    """`accepted`, `refused`, `missing`, `extra`, or the key of the reply that is wrong."""
    text: str


def differences(trial: Trial, reply: Reply) -> list[Difference]:
    position, played, illegal = trial.outcome()
    error = reply.get("error")
    if illegal and error:
        return []
    if illegal:
        why = _objection(position, str(illegal))
        return [Difference("accepted", f"it accepts `{illegal}`, which is illegal: {why}")]
    if error:
        what = "the position" if not played else "one of the moves"
        what = f"`{trial.moves[0]}`" if played == 1 else what
        said = quote(": ".join(str(error[key]) for key in ("code", "message") if key in error), 200)
        return [Difference("refused", f"it refuses {what}, which is legal, with {said}")]
    # With a card out of place, the rest would only repeat that.
    found = [*_piles(position, reply["tableau"]), *_foundations(position, reply)]
    return found or [*_counts(position, reply), *_legal_moves(position, reply["legal"])]


def _piles(position: Position, theirs: list[list[str]]) -> Iterator[Difference]:
    if len(theirs) != 16:
        yield Difference("tableau", f"it has {len(theirs)} piles, not 16; an empty one is `[]`")
        return
    ours = position.tableau
    wrong = [index for index in range(16) if tuple(theirs[index]) != ours[index]]
    for index in wrong[:_MOST_NAMED]:
        cards = f"{_cards(theirs[index])}, but it should be {_cards(ours[index])}"
        yield Difference("tableau", f"its pile {index + 1}, from the bottom, is {cards}")
    if others := [index + 1 for index in wrong[_MOST_NAMED:]]:
        yield Difference("tableau", f"other piles differ too: {listing(others, 'and')}")


def _cards(pile: Sequence[str]) -> str:
    return quote(" ".join(pile), 320) if pile else "empty"


def _foundations(position: Position, reply: Reply) -> Iterator[Difference]:
    for name, ours in (("up", position.up), ("down", position.down)):
        theirs = reply[name]
        if theirs.keys() != ours.keys():
            yield Difference(name, f"its `{name}` must have the keys C, D, H and S, and no others")
            continue
        for suit in (suit for suit in ours if theirs[suit] != ours[suit]):
            found, wanted = (f"at {quote(r)}" if r else "empty" for r in (theirs[suit], ours[suit]))
            foundation = f"its {name} foundation of {SUIT_NAMES[suit]}"
            yield Difference(name, f"{foundation} is {found}, but it should be {wanted}")


def _counts(position: Position, reply: Reply) -> Iterator[Difference]:
    for key in ("shuffles_left", "cards_left", "result"):
        if reply[key] != (ours := getattr(position, key)):
            theirs = printable(str(reply[key])[:40])
            yield Difference(key, f"it gives `{key}: {theirs}`, but it should be `{ours}`")


def _legal_moves(position: Position, listed: list[str]) -> Iterator[Difference]:
    ours = [str(move) for move in position.legal_moves()]
    if set(ours) == set(listed):
        return
    theirs = dict.fromkeys(map(_in_full, listed))
    if missing := [f"`{move}`" for move in ours if move not in theirs]:
        more = [f"{len(missing) - _MOST_NAMED} more"] * (len(missing) > _MOST_NAMED)
        named = listing([*missing[:_MOST_NAMED], *more], "and")
        yield Difference("missing", f"its legal moves leave out {named}")
    for move in [move for move in theirs if move not in ours][:_MOST_NAMED]:
        why = _objection(position, move)
        yield Difference("extra", f"its legal moves include {quote(move)}, but {why}")


def _in_full(text: str) -> str:
    """Any spelling will do that names the card and both places."""
    try:
        move = parse_move(text)
    except BadMoveError:
        return text
    return str(move) if isinstance(move, Move) else text


def _objection(position: Position, move: str) -> str:
    try:
        return f"that must be written in full, as `{position.copy().play(move)}`"
    except MoveError as error:
        return error.reason
