"""A game and what is known about it, as the page's viewer reads it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from crescent_cli.analysis.annotating import annotated, with_review
from crescent_cli.analysis.findings import blame, chances_of, costliest, review_findings, suspicion
from crescent_cli.analysis.lessons import Lesson
from crescent_cli.analysis.outcome import outcome
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.review import Review
from crescent_cli.errors import MoveError, faulty_move
from crescent_cli.formats.game import Game
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.moves import PLACES, SHUFFLE, Move
from crescent_cli.game.position import Position, unseen_count
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.session.playback import before_the_loss
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.dead_ends import STUCK
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import CardAt, Reason
from crescent_cli.web.seen import shows_json, start_json
from crescent_cli.words import capitalised, counted, joined, percent, verdict_name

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
        cards = _cards(self.cards)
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
    review: Review | None = None,
    has_our_notes: bool = False,
    is_hindsight: bool = False,
) -> dict[str, object]:
    """A game of legal moves, from the position after `first` to that after `last`.

    `has_our_notes` says that the program wrote the game's notes, so "AS" in them is a card. A game
    with a sight has a `review`, and what is `found` only face up, when it `is_hindsight`.
    """
    total = game.move_count
    last = total if last is None else min(last, total)
    if not 0 <= first <= last:
        raise ValueError(
            say("cannot replay from move {first} to move {last}", first=first, last=last)
        )
    annotations = _with_findings(game, found, review).annotations
    shown = {number: each for number, each in annotations.items() if first <= number <= last}
    ours = set(_notes(_with_findings(game.replace(annotations={}), found, review).annotations))
    plans = {move.better for move in review.costly} if review else set()
    lines = _Lines(lambda note: has_our_notes or note in ours, plans)
    fault = fault if last == total else None
    ending, is_hopeless = _ending(game, last, found, review, fault)
    cause = _costliest(review, first, last) if review else _cause(found, first, last)
    findings = _findings(game, last, found, cause, is_hopeless)
    if review:
        findings.setdefault(last, _finding(None, review_findings(review)[0]))
        for move in review.costly:  # its note says all
            if move.topic and first <= move.number <= last:
                findings.setdefault(move.number, _finding(None))["topic"] = move.topic
    return {
        "start": start_json(game.start),
        "first": first,
        "line": lines.to_json(game.start, 0, game.moves[:last], shown),
        "verdicts": found and {"winnable": found.last_winnable, "lost": found.first_unwinnable},
        "losing": found.first_unwinnable if found and found.losing_move else None,
        "cause": cause._asdict(),
        "findings": findings,
        "ending": ending._asdict(),
        "fault": fault and fault.to_json(),
        "review": review and _review_json(review, first, last),
        "is_hindsight": is_hindsight,
    }


def _with_findings(game: Game, found: PostMortem | None, review: Review | None) -> Game:
    if review:
        return with_review(game, review)
    return annotated(game, found) if found else game


def _review_json(review: Review, first: int, last: int) -> dict[str, object]:
    chances = chances_of(review)[: last + 1]
    return {
        "chances": [round(chance, 3) for chance in chances],
        "labels": [percent(chance) for chance in chances],
        "costly": [
            {"number": move.number, "label": counted(round(100 * move.cost), "point")}
            for move in review.costly
            if first <= move.number <= last
        ],
        "summary": review_findings(review)[0],
    }


def _costliest(review: Review, first: int, last: int) -> _Cause:
    worst = costliest(move for move in review.costly if first <= move.number <= last)
    if not worst:
        return _Cause(say("By what had been seen, none of these moves cost much."))
    return _Cause("", worst.number, say("Costliest move"))


def _notes(annotations: Mapping[int, Annotation]) -> Iterator[str | None]:
    for each in annotations.values():
        yield each.note
        for line in each.variations:
            yield from _notes(line.annotations)


class _Lines(NamedTuple):
    is_ours: Callable[[str | None], bool]
    plans: Collection[object]
    """The review's own variations. They turn up no card, as the game may never have shown it."""

    def to_json(
        self,
        start: Position | None,
        before: int,
        moves: Sequence[Move | str],
        annotations: Mapping[int, Annotation],
    ) -> dict[str, object]:
        """`before` moves led to `start`, which is None if the line is to turn up no card."""
        timeline = Timeline(start, moves) if start and unseen_count(start) else None

        def variation(number: int, line: Variation) -> dict[str, object]:
            is_plan = tuple(line.moves) in self.plans
            origin = timeline.position(number - 1) if timeline and not is_plan else None
            return self.to_json(origin, before + number - 1, line.moves, line.annotations)

        return {
            "moves": [str(move) for move in moves],
            "shows": shows_json(start, moves, before) if start else {},
            "annotations": {
                number: {
                    "note": each.note,
                    "is_ours": self.is_ours(each.note),
                    "mark": each.mark,
                    "variations": [variation(number, line) for line in each.variations],
                }
                for number, each in annotations.items()
            },
        }


def _ending(
    game: Game, last: int, found: PostMortem | None, review: Review | None, fault: Fault | None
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
    outlook = say(_OUTLOOKS[verdict])
    has_chance = review and verdict == "unknown"
    if review and has_chance:
        outlook = say("Chance of winning: {chance}.", chance=percent(chances_of(review)[last]))
    if last == game.move_count:
        label, sentences = say("Unfinished"), [say("The game stops here.")]
        if not has_chance:  # the review's summary follows, and ends with it
            sentences.append(outlook)
    else:
        result = game.position().result
        label = say("End of the excerpt")
        sentences = [say(_EXCERPT_ENDS[result], number=game.move_count)]
        if result != "won":
            sentences.append(outlook)
    if is_lost:
        return _Ending("lost", capitalised(verdict_name(verdict)), joined(*sentences)), True
    return _Ending("unfinished", label, joined(*sentences)), verdict == "unwinnable"


def _glance(position: Position) -> str:
    if unseen_count(position):
        return "unknown"
    return Searcher(_GLANCE).search(position.copy(sight="all"), shorten=False).verdict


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
        text = suspicion(found.moves, won + 1, lost)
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
    if is_hopeless and cause.at != last and not unseen_count(end := game.position(last)):
        reason = why_lost(end.copy(sight="all"), Searcher(Budget.of()))
        findings[last] = _finding(reason, reason.text)
    if found is None or cause.at is None:
        return findings
    if cause.at != found.first_unwinnable:  # the loss came before the excerpt
        reason = why_lost(game.position(cause.at), Searcher(Budget.of()))
        findings[cause.at] = _finding(reason, cause.text, reason.text)
    elif found.losing_move:  # its note says all
        findings[cause.at - 1] = _finding(None, say("This is the last position that can be won."))
        findings[cause.at] = _finding(found.reason)
        if lesson := found.lesson:
            text = before_the_loss(found.losing_move, lesson)
            findings[cause.at - 1] = finding_before(lesson, text)
            findings[cause.at] |= {"cards": _cards(lesson.cards_after), "topic": lesson.trap}
    elif cause.at == 0 and found.reason:  # only a move can have a note to hold the reason
        findings[0] = _finding(found.reason, cause.text, found.reason.text)
    else:
        findings[cause.at] = _finding(found.reason, cause.text)
    return findings


def finding_before(lesson: Lesson, text: str) -> dict[str, object]:
    """For the position in which the lesson's move is yet to be made."""
    return _finding(None, text) | {"cards": _cards(lesson.cards), "topic": lesson.trap}


def _finding(reason: Reason | None, *sentences: str) -> dict[str, object]:
    """The reason's cards are marked, whether these sentences or the note hold its text."""
    cards = _cards(reason.cards if reason else ())
    return {"text": joined(*sentences), "is_lost": bool(reason), "cards": cards, "topic": None}


def _cards(cards: Sequence[CardAt]) -> list[dict[str, object]]:
    return [each._asdict() for each in cards]
