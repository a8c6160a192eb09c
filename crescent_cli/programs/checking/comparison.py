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
from crescent_cli.sentences import phrase, say
from crescent_cli.words import listing, suit_name

_MOST_NAMED = 3
_MOST_LISTED = 500  # more than every top card to every place; each takes time to read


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
        text = say("it accepts `{move}`, which is illegal: {reason}", move=illegal, reason=why)
        return [Difference("accepted", text)]
    if error:
        template = {
            0: phrase("it refuses the position, which is legal, with {error}"),
            1: phrase("it refuses `{move}`, which is legal, with {error}"),
        }.get(played, phrase("it refuses one of the moves, which is legal, with {error}"))
        said = quote(": ".join(str(error[key]) for key in ("code", "message") if key in error), 200)
        return [Difference("refused", say(template, move=played and trial.moves[0], error=said))]
    # With a card out of place, the rest would only repeat that.
    found = [*_piles(position, reply["tableau"]), *_foundations(position, reply)]
    return found or [*_counts(position, reply), *_legal_moves(position, reply["legal"])]


def _piles(position: Position, theirs: list[list[str]]) -> Iterator[Difference]:
    if len(theirs) != 16:
        text = say("it has {piles} piles, not 16; an empty one is `[]`", piles=len(theirs))
        yield Difference("tableau", text)
        return
    ours = position.tableau
    wrong = [index for index in range(16) if tuple(theirs[index]) != ours[index]]
    for index in wrong[:_MOST_NAMED]:
        text = say(
            "its pile {number}, from the bottom, is {theirs}, but it should be {ours}",
            number=index + 1,
            theirs=_cards(theirs[index]),
            ours=_cards(ours[index]),
        )
        yield Difference("tableau", text)
    if others := [index + 1 for index in wrong[_MOST_NAMED:]]:
        yield Difference(
            "tableau", say("other piles differ too: {numbers}", numbers=listing(others, "and"))
        )


def _cards(pile: Sequence[str]) -> str:
    return quote(" ".join(pile), 320) if pile else say("empty")


def _foundations(position: Position, reply: Reply) -> Iterator[Difference]:
    for name, ours in (("up", position.up), ("down", position.down)):
        theirs = reply[name]
        if theirs.keys() != ours.keys():
            text = say("its `{key}` must have the keys C, D, H and S, and no others", key=name)
            yield Difference(name, text)
            continue
        for suit in (suit for suit in ours if theirs[suit] != ours[suit]):
            template = phrase(
                "its {way} foundation of {suit} is at {theirs}, but it should be at {ours}"
            )
            if not theirs[suit]:
                template = phrase(
                    "its {way} foundation of {suit} is empty, but it should be at {ours}"
                )
            elif not ours[suit]:
                template = phrase(
                    "its {way} foundation of {suit} is at {theirs}, but it should be empty"
                )
            ranks = {"theirs": quote(theirs[suit]), "ours": quote(ours[suit])}
            yield Difference(name, say(template, way=name, suit=suit_name(suit), **ranks))


def _counts(position: Position, reply: Reply) -> Iterator[Difference]:
    for key in ("shuffles_left", "cards_left", "result"):
        if reply[key] != (ours := getattr(position, key)):
            theirs = printable(str(reply[key])[:40])
            text = say(
                "it gives `{key}: {theirs}`, but it should be `{ours}`",
                key=key,
                theirs=theirs,
                ours=ours,
            )
            yield Difference(key, text)


def _legal_moves(position: Position, listed: list[str]) -> Iterator[Difference]:
    ours = [str(move) for move in position.legal_moves()]
    texts = dict.fromkeys(listed)
    if texts.keys() == set(ours):
        return
    if len(texts) > _MOST_LISTED:
        text = say(
            "it lists {theirs:,} legal moves, but it should list {ours}",
            theirs=len(listed),
            ours=len(ours),
        )
        yield Difference("extra", text)
        return
    theirs = dict.fromkeys(map(_in_full, texts))
    if missing := [f"`{move}`" for move in ours if move not in theirs]:
        if missing[_MOST_NAMED:]:
            missing[_MOST_NAMED:] = [say("{count} more", count=len(missing) - _MOST_NAMED)]
        text = say("its legal moves leave out {moves}", moves=listing(missing, "and"))
        yield Difference("missing", text)
    for move in [move for move in theirs if move not in ours][:_MOST_NAMED]:
        why = _objection(position, move)
        text = say("its legal moves include {move}, but {reason}", move=quote(move), reason=why)
        yield Difference("extra", text)


def _in_full(text: str) -> str:
    """Any spelling will do that names the card and both places."""
    try:
        move = parse_move(text)
    except BadMoveError:
        return text
    return str(move) if isinstance(move, Move) else text


def _objection(position: Position, move: str) -> str:
    try:
        return say("that must be written in full, as `{move}`", move=position.copy().play(move))
    except MoveError as error:
        return error.reason
