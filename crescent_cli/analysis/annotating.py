"""A post-mortem or a review written into its game, as marks, notes and variations."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.analysis.findings import after_the_fall, fall_sentence, mark_of, trap_sentences
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.sentences import in_every_language, phrase, say
from crescent_cli.words import joined

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.analysis.review import Review, ReviewedMove
    from crescent_cli.analysis.steps import LineStep
    from crescent_cli.formats.game import Game
    from crescent_cli.game.moves import Move


def annotated(game: Game, found: PostMortem) -> Game:
    """The game with the findings added to its annotations. Doing it again adds nothing."""
    return _with_more(game, _findings(found))


def with_review(game: Game, review: Review) -> Game:
    """The same for the costly moves of a review, each with the better plan as a variation."""
    return _with_more(game, map(_costly, review.costly))


class _Finding(NamedTuple):
    number: int
    opening: Callable[[], str]
    """Makes its first sentence, by which it is known again in any language."""
    rest: str = ""
    mark: str | None = None
    variations: tuple[Variation, ...] = ()


def _costly(move: ReviewedMove) -> _Finding:
    better = (Variation(move.better),) if move.better else ()
    opening = partial(fall_sentence, move, as_note=True)
    return _Finding(move.number, opening, after_the_fall(move), mark_of(move), better)


def _with_more(game: Game, more: Iterable[_Finding]) -> Game:
    annotations = dict(game.annotations)
    for new in more:
        old = annotations.get(new.number, Annotation())
        lines = [tuple(variation.moves) for variation in old.variations]
        added = [each for each in new.variations if tuple(each.moves) not in lines]
        note = with_note(old.note, new.opening, new.rest)
        annotations[new.number] = Annotation(note, old.mark or new.mark, (*old.variations, *added))
    return game.replace(annotations=annotations)


def with_note(old: str | None, opening: Callable[[], str], rest: str = "") -> str:
    """A note with ours after it, unless it has that already, in whichever language."""
    new = joined(opening(), rest)
    if not old:
        return new
    ours, *others = (opening(), *in_every_language(opening))
    is_there = new in old or any(each in old for each in others if each != ours)
    return old if is_there else f"{old.rstrip()}\n{new}"


def _findings(found: PostMortem) -> Iterable[_Finding]:
    won, lost, last = found.last_winnable, found.first_unwinnable, len(found.moves)
    why = found.reason.text if found.reason else ""
    if lost is not None and found.losing_move:
        if found.lesson:
            why = joined(*trap_sentences(found.lesson.trap), found.lesson.text)
        yield _Finding(lost, lambda: say("This lost the game."), why, "??", (_variation(found),))
        return
    if won is not None and won < last:
        doubt = phrase("The game was winnable before this move; whether it still is, is unknown.")
        lesson = found.suspect.lesson if found.suspect else ""
        yield _Finding(won + 1, partial(say, doubt), lesson, None, (_variation(found),))
    elif last and won == last and found.winning_line:
        # No move follows for the win to replace, so it goes on from a repeat of the last.
        win = _variation(found, found.moves[-1])
        yield _Finding(last, lambda: say("The game is still winnable."), variations=(win,))
    if lost is not None and last:
        when = (
            phrase("The game is lost by now.")
            if lost
            else phrase("The game was lost before any move.")
        )
        yield _Finding(max(lost, 1), partial(say, when), why)


def _variation(found: PostMortem, *lead: Move) -> Variation:
    return Variation((*lead, *found.winning_line), step_notes(found.steps, len(lead) + 1))


def step_notes(steps: Iterable[LineStep], first: int) -> dict[int, Annotation]:
    """Each step's purpose as a note on its first move. `first` is the line's first number."""
    notes = {}
    for step in steps:
        notes[first] = Annotation(f"{step.heading}.")
        first += len(step.moves)
    return notes
