"""A post-mortem or a review written into its game, as marks, notes and variations."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from crescent_cli.analysis.findings import cost_sentence, mark_of, trap_sentences
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.words import say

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
    return _with_more(game, ((move.number, _costly(move)) for move in review.costly))


def _costly(move: ReviewedMove) -> Annotation:
    better = [Variation(move.better)] if move.better else []
    return Annotation(cost_sentence(move, as_note=True), mark_of(move), better)


def _with_more(game: Game, more: Iterable[tuple[int, Annotation]]) -> Game:
    annotations = dict(game.annotations)
    for number, new in more:
        old = annotations.get(number, Annotation())
        lines = [tuple(variation.moves) for variation in old.variations]
        added = [each for each in new.variations if tuple(each.moves) not in lines]
        annotations[number] = Annotation(
            joined(old.note, new.note), old.mark or new.mark, (*old.variations, *added)
        )
    return game.replace(annotations=annotations)


def joined(old: str | None, new: str | None) -> str | None:
    """A note with another after it, unless it is there already."""
    if not old or not new or new in old:
        return old or new
    return f"{old.rstrip()}\n{new}"


def _findings(found: PostMortem) -> Iterable[tuple[int, Annotation]]:
    won, lost, last = found.last_winnable, found.first_unwinnable, len(found.moves)
    why = [found.reason.text] if found.reason else []
    if lost is not None and found.losing_move:
        if found.lesson:
            why = [*trap_sentences(found.lesson.trap), found.lesson.text]
        notes = [say("This lost the game."), *why]
        yield lost, Annotation(" ".join(notes), "??", (_variation(found),))
        return
    if won is not None and won < last:
        note = say("The game was winnable before this move; whether it still is, is unknown.")
        note += f" {found.suspect.lesson}" if found.suspect else ""
        yield won + 1, Annotation(note, variations=(_variation(found),))
    elif last and won == last and found.winning_line:
        # No move follows for the win to replace, so it goes on from a repeat of the last.
        note = say("The game is still winnable.")
        yield last, Annotation(note, variations=(_variation(found, found.moves[-1]),))
    if lost is not None and last:
        note = (
            say("The game is lost by now.") if lost else say("The game was lost before any move.")
        )
        yield max(lost, 1), Annotation(" ".join([note, *why]))


def _variation(found: PostMortem, *lead: Move) -> Variation:
    return Variation((*lead, *found.winning_line), step_notes(found.steps, len(lead) + 1))


def step_notes(steps: Iterable[LineStep], first: int) -> dict[int, Annotation]:
    """Each step's purpose as a note on its first move. `first` is the line's first number."""
    notes = {}
    for step in steps:
        notes[first] = Annotation(f"{step.heading}.")
        first += len(step.moves)
    return notes
