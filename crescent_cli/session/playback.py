"""Where the viewer is in a game and its variations, and how it moves through them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from crescent_cli.analysis.findings import trap_sentences
from crescent_cli.analysis.lessons import Lesson
from crescent_cli.analysis.mending import after
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.game.annotations import Annotation, Variation
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, position_from, view_of
from crescent_cli.sentences import say
from crescent_cli.session.timeline import Timeline
from crescent_cli.words import joined

if TYPE_CHECKING:
    from crescent_cli.analysis.review import Review

_DELAYS = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 2.0, 4.0)


def before_the_loss(move: Move, lesson: Lesson) -> str:
    """What a viewer says of the position before a losing move, whose own note has the remedy."""
    warning = say("The next move, `{move}`, loses.", move=move)
    return joined(warning, *trap_sentences(lesson.trap), lesson.harm)


@dataclass
class Branch:
    """The game, or the game with a variation in place of its later moves."""

    timeline: Timeline
    annotations: Mapping[int, Annotation]
    first: int
    """The first position to show. A variation's own moves follow it."""
    choices: tuple[Variation, ...] = ()
    """A variation, among the others on the same move."""
    index: int = 0

    @cached_property
    def largest_piles(self) -> list[int]:
        return self.timeline.largest_piles()


class _PlanAsSeen(Timeline):
    """A game, and then a plan that was not played: so its last move turns no card up."""

    def __init__(self, start: Position, played: Sequence[Move], plan: Sequence[Move | str]) -> None:
        super().__init__(start, [*played, *plan])
        self._played = len(played)

    def position(self, number: int) -> Position:
        fork = min(number, self._played)
        return after(position_from(view_of(super().position(fork))), self.moves[fork:number])


class Playback:
    """`number` is the position on screen. Each way to move says whether it got there."""

    def __init__(
        self,
        timeline: Timeline,
        first: int = 0,
        delay: float = 0.5,
        annotations: Mapping[int, Annotation] | None = None,
    ) -> None:
        self.branches = [Branch(timeline, annotations or {}, first)]
        """The game, then each variation that has been stepped into."""
        self.number, self.delay = first, delay
        self.playing = False
        self.review: PostMortem | None = None
        self.fair_review: Review | None = None
        """A game with a sight has this instead."""

    @property
    def branch(self) -> Branch:
        return self.branches[-1]

    @property
    def last(self) -> int:
        return len(self.branch.timeline.moves)

    @property
    def annotation(self) -> Annotation:
        """That of the move which led to this position."""
        return self.branch.annotations.get(self.number) or Annotation()

    def reviewed(self, found: PostMortem, annotations: Mapping[int, Annotation]) -> None:
        self.review, self.branches[0].annotations = found, annotations

    def reviewed_fairly(self, found: Review, annotations: Mapping[int, Annotation]) -> None:
        self.fair_review, self.branches[0].annotations = found, annotations

    def change_to(self, timeline: Timeline, annotations: Mapping[int, Annotation]) -> None:
        """The same moves under another sight, still to be reviewed. It leaves any variation."""
        while self.out_of_variation():
            pass
        self.branches = [Branch(timeline, annotations, self.branch.first)]
        self.review = self.fair_review = None

    def go_to(self, number: int) -> bool:
        self.number = min(max(number, self.branch.first), self.last)
        self.playing = False
        return self.number == number

    def step(self, moves: int) -> bool:
        return self.go_to(self.number + moves)

    def toggle(self) -> None:
        """Play or pause; from the last move, play again from the first."""
        play = not self.playing
        self.go_to(0 if play and self.number == self.last else self.number)
        self.playing = play and self.number < self.last

    def tick(self) -> None:
        self.step(1)
        self.playing = self.number < self.last

    def faster(self) -> None:
        self.delay = max((delay for delay in _DELAYS if delay < self.delay), default=self.delay)

    def slower(self) -> None:
        self.delay = min((delay for delay in _DELAYS if delay > self.delay), default=self.delay)

    def to_shuffle(self, direction: int) -> bool:
        moves = self.branch.timeline.moves
        return self._seek(direction, lambda number: moves[number - 1].is_shuffle)

    def to_note(self, direction: int) -> bool:
        return self._seek(direction, self.branch.annotations.__contains__)

    def to_mistake(self) -> bool:
        """To the first position that is proved lost; or to each costly move, the worst first."""
        if not (mistakes := self.mistakes):
            return False
        is_at_one = len(self.branches) == 1 and self.number in mistakes
        del self.branches[1:]
        self.go_to(mistakes[(mistakes.index(self.number) + 1) % len(mistakes) if is_at_one else 0])
        return True

    @property
    def mistakes(self) -> list[int]:
        if self.fair_review:
            return [move.number for move in sorted(self.fair_review.costly, key=lambda x: -x.cost)]
        lost = self.review.first_unwinnable if self.review else None
        return [] if lost is None else [lost]

    @property
    def lesson(self) -> Lesson | None:
        """On either side of the losing move."""
        review = None if self.branch.choices else self.review
        is_there = review and self.number in (review.last_winnable, review.first_unwinnable)
        return review.lesson if review and is_there else None

    @property
    def topic(self) -> str | None:
        """The entry of the guide that the mistake on show is about."""
        if lesson := self.lesson:
            return lesson.trap if lesson.trap in TRAPS else None
        costly = self.fair_review.costly if self.fair_review and not self.branch.choices else ()
        return next((move.topic for move in costly if move.number == self.number), None)

    @property
    def trap(self) -> str | None:
        """The one on show, or else that of the worst mistake that has one."""
        lesson = self.review.lesson if self.review else None
        costly = self.fair_review.costly if self.fair_review else ()
        traps = [move.trap for move in sorted(costly, key=lambda move: -move.cost)]
        return next((t for t in (self.topic, lesson and lesson.trap, *traps) if t in TRAPS), None)

    @property
    def has_next_variation(self) -> bool:
        """At a variation's first move, is there another one on the same move of the game?"""
        return len(self.branch.choices) > 1 and self.number == self.branch.first + 1

    def into_variation(self) -> bool:
        """Show the first move of this move's variation; from there, of the next one, in a ring."""
        choices, index = tuple(self.annotation.variations), 0
        if self.has_next_variation and not choices:
            left = self.branches.pop()
            choices, index = left.choices, (left.index + 1) % len(left.choices)
        if not choices:
            return False
        before, parent, chosen = self.number - 1, self.branch.timeline, choices[index]
        start, played = parent.position(0), parent.moves[:before]
        judged = self.fair_review.moves if self.fair_review and not self.branch.choices else ()
        if judged and judged[before].better == tuple(chosen.moves):
            timeline: Timeline = _PlanAsSeen(start, played, chosen.moves)
        else:
            timeline = Timeline(start, [*played, *chosen.moves])
        annotations = {before + number: each for number, each in chosen.annotations.items()}
        self.branches.append(Branch(timeline, annotations, before, choices, index))
        self.go_to(before + 1)
        return True

    def out_of_variation(self) -> bool:
        """Back to the move that it stands in for."""
        return len(self.branches) > 1 and self.go_to(self.branches.pop().first + 1)

    def _seek(self, direction: int, is_wanted: Callable[[int], bool]) -> bool:
        end = self.last + 1 if direction > 0 else max(self.branch.first - 1, 0)
        numbers = range(self.number + direction, end, direction)
        found = next(filter(is_wanted, numbers), None)
        self.go_to(self.number if found is None else found)
        return found is not None
