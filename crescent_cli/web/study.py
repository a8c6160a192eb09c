"""A game and what is known about it, as the page's viewer reads it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from crescent_cli.analysis.annotating import annotated
from crescent_cli.analysis.findings import blame
from crescent_cli.analysis.outcome import outcome
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.errors import MoveError, faulty_move
from crescent_cli.formats.game import Game
from crescent_cli.game.annotations import Annotation
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.dead_ends import STUCK
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import CardAt, Reason
from crescent_cli.words import capitalised, phrase, plural, say, verdict_name

# A word on the last position is worth a moment, and no more.
_GLANCE = Budget.of(effort=50_000, time_limit=2)
_OUTLOOKS = {
    "winnable": phrase("It can still be won."),
    "unwinnable": phrase("It can no longer be won."),
    "unknown": phrase("Whether it can still be won is not known."),
}
_EXCERPT_ENDS = {
    "won": phrase("The excerpt ends here; the game is won on move {number}."),
    "stuck": phrase("The excerpt ends here; the game is stuck on move {number}."),
    "playing": phrase("The excerpt ends here; the game stops on move {number}."),
}


class Fault(NamedTuple):
    """Why a game goes no further, with the move that was tried if it can be drawn."""

    text: str
    move: Move | None = None
    cards: tuple[CardAt, ...] = ()
    """Where the card that it names lies."""

    @staticmethod
    def of(error: MoveError, number: int, position: Position) -> Fault:
        text = faulty_move(number, error)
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


class _Cause(NamedTuple):
    """The answer to "where was this game lost?", and the position that shows it, if one does."""

    text: str
    at: int | None = None
    label: str = ""
    """Of the button that goes there."""


class _Ending(NamedTuple):
    kind: str
    label: str
    text: str


def study_json(
    game: Game,
    first: int = 0,
    last: int | None = None,
    found: PostMortem | None = None,
    fault: Fault | None = None,
    *,
    has_our_notes: bool = False,
) -> dict[str, object]:
    """A game of legal moves, from the position after `first` to that after `last`.

    `has_our_notes` says that the program wrote the game's notes, so "AS" in them is a card.
    """
    total = game.move_count
    last = total if last is None else min(last, total)
    if not 0 <= first <= last:
        raise ValueError(
            say("cannot replay from move {first} to move {last}", first=first, last=last)
        )
    annotations = (annotated(game, found) if found else game).annotations
    shown = {number: each for number, each in annotations.items() if first <= number <= last}
    ours = set(_notes(annotated(game.replace(annotations={}), found).annotations) if found else ())
    fault = fault if last == total else None
    ending, is_hopeless = _ending(game, last, found, fault)
    cause = _cause(found, first, last)
    return {
        "start": game.start.to_json(),
        "first": first,
        "line": _line_json(game.moves[:last], shown, lambda note: has_our_notes or note in ours),
        "verdicts": found and {"winnable": found.last_winnable, "lost": found.first_unwinnable},
        "losing": found.first_unwinnable if found and found.losing_move else None,
        "cause": cause._asdict(),
        "findings": _findings(game, last, found, cause, is_hopeless),
        "ending": ending._asdict(),
        "fault": fault and fault.to_json(),
    }


def _notes(annotations: Mapping[int, Annotation]) -> Iterator[str | None]:
    for each in annotations.values():
        yield each.note
        for line in each.variations:
            yield from _notes(line.annotations)


def _line_json(
    moves: Sequence[Move | str],
    annotations: Mapping[int, Annotation],
    is_ours: Callable[[str | None], bool],
) -> dict[str, object]:
    return {
        "moves": [str(move) for move in moves],
        "annotations": {
            number: {
                "note": each.note,
                "is_ours": is_ours(each.note),
                "mark": each.mark,
                "variations": [
                    _line_json(line.moves, line.annotations, is_ours) for line in each.variations
                ],
            }
            for number, each in annotations.items()
        },
    }


def _ending(
    game: Game, last: int, found: PostMortem | None, fault: Fault | None
) -> tuple[_Ending, bool]:
    """How matters stand at the last position that is shown, and whether it says "no longer"."""
    position = game.position(last)
    if fault:
        return _Ending("fault", say("Next move is faulty"), ""), False
    if position.result == "won":
        text = plural("Won in {count} move.", "Won in {count} moves.", last)
        return _Ending("won", say("Won"), text), False
    if position.result == "stuck":
        return _Ending("stuck", say("Stuck"), say(STUCK)), False
    is_lost = outcome(position) == "lost"
    verdict = "unwinnable" if is_lost else found.verdict_at(last) if found else _glance(position)
    if last == game.move_count:
        label, sentences = say("Unfinished"), [say("The game stops here."), say(_OUTLOOKS[verdict])]
    else:
        result = game.position().result
        label = say("End of the excerpt")
        sentences = [say(_EXCERPT_ENDS[result], number=game.move_count)]
        if result != "won":
            sentences.append(say(_OUTLOOKS[verdict]))
    if is_lost:
        return _Ending("lost", capitalised(verdict_name(verdict)), " ".join(sentences)), True
    return _Ending("unfinished", label, " ".join(sentences)), verdict == "unwinnable"


def _glance(position: Position) -> str:
    return Searcher(_GLANCE).search(position, shorten=False).verdict


def _cause(found: PostMortem | None, first: int, last: int) -> _Cause:
    if found is None:
        return _Cause(say("These moves have not been searched for one that loses."))
    won, lost = found.last_winnable, found.first_unwinnable
    if won == len(found.moves):
        return _Cause(say("No move lost this game."))
    if won is not None and won >= last:
        return _Cause(say("No move up to the end of this excerpt lost the game."))
    if lost is None:
        return _Cause(say("The solver could not tell which move, if any, lost the game."))
    if lost == 0 or found.losing_move:
        text = str(blame(found))
    elif won is None:
        text = say(
            "The game is lost by move {number}. The solver could not tell whether it could ever "
            "be won.",
            number=lost,
        )
    else:
        text = say(
            "One of moves {first} to {last} lost the game. The solver could not tell which.",
            first=won + 1,
            last=lost,
        )
    if lost > last:
        return _Cause(text)
    if found.losing_move and lost >= first:
        return _Cause(text, lost, say("See the losing move"))
    return _Cause(text, max(lost, first), say("See why it is lost"))


def _findings(
    game: Game, last: int, found: PostMortem | None, cause: _Cause, is_hopeless: bool
) -> dict[int, dict[str, object]]:
    """What is said of a position after the note on its move, by the position's number."""
    findings = {}
    if is_hopeless and cause.at != last:
        reason = why_lost(game.position(last), Searcher(Budget.of()))
        findings[last] = _finding(reason, reason.text)
    if found is None or cause.at is None:
        return findings
    if cause.at != found.first_unwinnable:  # the loss came before the excerpt
        reason = why_lost(game.position(cause.at), Searcher(Budget.of()))
        findings[cause.at] = _finding(reason, cause.text, reason.text)
    elif found.losing_move:  # its note says all
        findings[cause.at - 1] = _finding(None, say("This is the last position that can be won."))
        findings[cause.at] = _finding(found.reason)
    elif cause.at == 0 and found.reason:  # only a move can have a note to hold the reason
        findings[0] = _finding(found.reason, cause.text, found.reason.text)
    else:
        findings[cause.at] = _finding(found.reason, cause.text)
    return findings


def _finding(reason: Reason | None, *sentences: str) -> dict[str, object]:
    """The reason's cards are marked, whether these sentences or the note hold its text."""
    return {"text": " ".join(sentences), "reason": reason and reason.to_json()}
