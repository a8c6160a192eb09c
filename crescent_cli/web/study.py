"""A game and what is known about it, as the page's viewer reads it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.errors import MoveError
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.solver.solution import CardAt, Reason
from crescent_cli.words import counted

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.formats.game import Game
    from crescent_cli.game.annotations import Annotation
    from crescent_cli.game.position import Position

# A word on the last position is worth a moment, and no more.
_GLANCE_EFFORT = 50_000
_OUTLOOKS = {
    "winnable": "It can still be won.",
    "unwinnable": "It can no longer be won.",
    "unknown": "Whether it can still be won is not known.",
}


class Fault(NamedTuple):
    """Why a game goes no further, with the move that was tried if it can be drawn."""

    text: str
    move: Move | None = None
    cards: tuple[CardAt, ...] = ()
    """Where the card that it names lies."""

    @staticmethod
    def of(error: MoveError, number: int, position: Position) -> Fault:
        text = f"Move {number} is faulty: {error.reason.rstrip('.')}"
        text += "" if text.endswith("?") else "."
        if error.refusal is None:
            return Fault(text)
        kind, card, source, target, *_ = error.refusal
        if kind == "no-shuffles":
            return Fault(text, SHUFFLE)
        copies = [
            CardAt(each, number, level)
            for number, pile in enumerate(position.tableau, 1)
            for level, each in enumerate(pile, 1)
            if each == card
        ]
        cards = tuple([each for each in copies if each.pile == source] or copies)
        source = source or (cards[0].pile if cards else None)
        if target in position.playable:
            target = position.playable.index(str(target)) + 1
        if card and source in PLACES and target in PLACES:
            return Fault(text, Move(card, source, target), cards)
        return Fault(text, None, cards)

    def to_json(self) -> dict[str, object]:
        cards = [each._asdict() for each in self.cards]
        return {"text": self.text, "move": self.move and str(self.move), "cards": cards}


def study_json(
    game: Game,
    first: int = 0,
    last: int | None = None,
    found: PostMortem | None = None,
    fault: Fault | None = None,
) -> dict[str, object]:
    """A game of legal moves, from the position after `first` to that after `last`."""
    from crescent_cli.analysis.annotating import annotated

    total = game.move_count
    last = total if last is None else min(last, total)
    if not 0 <= first <= last:
        raise ValueError(f"cannot replay from move {first} to move {last}")
    annotations = (annotated(game, found) if found else game).annotations
    shown = {number: each for number, each in annotations.items() if first <= number <= last}
    fault = fault if last == total else None
    ending, reason = _ending(game, last, found, fault)
    reasons = {last: reason, **({found.first_unwinnable: found.reason} if found else {})}
    return {
        "start": game.start.to_json(),
        "first": first,
        "line": _line_json(game.moves[:last], shown),
        "verdicts": found and {"winnable": found.last_winnable, "lost": found.first_unwinnable},
        "reasons": {at: each.to_json() for at, each in reasons.items() if each},
        "ending": ending._asdict(),
        "fault": fault and fault.to_json(),
    }


def _line_json(
    moves: Sequence[Move | str], annotations: Mapping[int, Annotation]
) -> dict[str, object]:
    return {
        "moves": [str(move) for move in moves],
        "annotations": {
            number: {
                "note": each.note,
                "mark": each.mark,
                "variations": [
                    _line_json(line.moves, line.annotations) for line in each.variations
                ],
            }
            for number, each in annotations.items()
        },
    }


class _GameEnd(NamedTuple):
    kind: str
    label: str
    text: str


def _ending(
    game: Game, last: int, found: PostMortem | None, fault: Fault | None
) -> tuple[_GameEnd, Reason | None]:
    """How matters stand at the last position that is shown, and why if it is lost."""
    position = game.position(last)
    if fault:
        return _GameEnd("fault", "Next move is faulty", ""), None
    if position.result == "won":
        return _GameEnd("won", "Won", f"Won in {counted(last, 'move')}."), None
    if position.result == "stuck":
        return _GameEnd("stuck", "Stuck", "No card can move, and no shuffle is left."), None
    verdict, reason = _verdict(position, found.verdict_at(last) if found else None)
    kind, label = ("lost", "Lost") if verdict == "unwinnable" else ("unfinished", "Unfinished")
    if last == game.move_count:
        return _GameEnd(kind, label, f"The game stops here. {_OUTLOOKS[verdict]}"), reason
    end = {"won": "is won", "stuck": "is stuck", "playing": "stops"}[game.position().result]
    text = f"The excerpt ends here; the game {end} on move {game.move_count}."
    if end != "is won":
        text += f" {_OUTLOOKS[verdict]}"
    return _GameEnd(kind, label if kind == "lost" else "End of the excerpt", text), reason


def _verdict(position: Position, known: str | None) -> tuple[str, Reason | None]:
    from crescent_cli.solver.budget import Budget
    from crescent_cli.solver.evidence.reasons import explain
    from crescent_cli.solver.solve import solve

    if known is None:
        solution = solve(position, effort=_GLANCE_EFFORT, time_limit=2)
        return solution.verdict, solution.reason
    return known, explain(position, Budget.of()) if known == "unwinnable" else None
