"""What a post-mortem or a review has found, in sentences."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.traps import TRAPS, trap_name
from crescent_cli.sentences import Argument, phrase, say
from crescent_cli.words import counted, joined, listed, percent, points

if TYPE_CHECKING:
    from crescent_cli.analysis.post_mortem import PostMortem
    from crescent_cli.analysis.review import Review, ReviewedMove
    from crescent_cli.analysis.steps import LineStep
    from crescent_cli.game.moves import Move

_BLUNDER = 0.25
# By whether play cost anything, and by the sign of the luck.
_LUCK_AND_PLAY = {
    (True, 1): phrase("Play cost {cost}, and luck gave {luck}."),
    (True, 0): phrase("Play cost {cost}, and luck evened out."),
    (True, -1): phrase("Play cost {cost}, and luck took {luck}."),
    (False, 1): phrase("Play cost nothing, and luck gave {luck}."),
    (False, 0): phrase("Play cost nothing, and luck evened out."),
    (False, -1): phrase("Play cost nothing, and luck took {luck}."),
}


def findings(found: PostMortem) -> list[str]:
    """A few paragraphs, the verdict and its trap first. Moves stand between backticks."""
    won, lost, last = found.last_winnable, found.first_unwinnable, len(found.moves)
    if won == last and not found.winning_line:
        return [say("Won in {moves}: no move lost it.", moves=counted(last, "move"))]
    loss = [*filter(None, (blame(found), found.reason and found.reason.text))]
    if lost == 0:
        return loss
    if won is None:
        return [*loss, _doubt(found)]
    moves, purpose = listed(found.steps[0].moves), found.steps[0].purpose
    if won == last:
        play = say("Play {moves}: that {purpose}.", moves=moves, purpose=purpose)
        return [say("Still winnable after move {number}.", number=won), play]
    until = (
        say("Winnable until move {number}.", number=won) if won else say("Winnable at the start.")
    )
    if lesson := found.lesson:
        return [
            joined(until, loss[0], *trap_sentences(lesson.trap)),
            lesson.harm,
            lesson.remedy,
        ]
    play = say("There, play {moves}: that {purpose}.", moves=moves, purpose=purpose)
    if lost is None or not found.suspect:
        return [until, play, *loss, _doubt(found)]
    suspected = joined(suspicion(found.moves, found.suspect.number, lost), found.suspect.lesson)
    return [until, play, *loss, _doubt(found), suspected]


def trap_sentences(trap: str) -> list[str]:
    """One that names the trap, or none if it has no name."""
    return [say("The trap: {name}.", name=trap_name(trap))] if trap in TRAPS else []


def blame(found: PostMortem) -> str | None:
    """Where the game was lost, if it is proved to be."""
    lost = found.first_unwinnable
    if lost is None:
        return None
    if lost == 0:
        return say("Lost from the start: no move was to blame.")
    if found.losing_move:
        return say("Move {number}, `{move}`, lost it.", number=lost, move=found.losing_move)
    return say("Lost by move {number}, `{move}`.", number=lost, move=found.moves[lost - 1])


def length_of(steps: Iterable[LineStep]) -> str:
    return counted(sum(len(step.moves) for step in steps), "move")


def _doubt(found: PostMortem) -> str:
    won, lost = found.last_winnable, found.first_unwinnable
    first, last = 0 if won is None else won + 1, len(found.moves) if lost is None else lost - 1
    if last == 0:
        gap = say("The position at the start is unknown: neither won nor proved lost.")
    elif first == 0:
        gap = say(
            "The positions up to move {last} are unknown: neither won nor proved lost.", last=last
        )
    elif first == last:
        gap = say(
            "The position after move {last} is unknown: neither won nor proved lost.", last=last
        )
    else:
        gap = say(
            "The positions after moves {first} to {last} are unknown: neither won nor proved lost.",
            first=first,
            last=last,
        )
    limit = {"time": "time_limit", "memory": "memory"}.get(str(found.limit), "effort")
    more = say("More {flag} may tell.", flag=Argument(limit).flag)
    return joined(gap, more)


def suspicion(moves: Sequence[Move], first: int, last: int) -> str:
    """For the moves between a win and a proof of loss, numbered from 1."""
    return say(
        "One of moves {first} to {last} lost the game, most likely move {first}, `{move}`.",
        first=first,
        last=last,
        move=moves[first - 1],
    )


def review_findings(review: Review) -> list[str]:
    """How much was luck and how much was play, and then a paragraph for each costly move."""
    start, end, last = percent(review.start), percent(review.end), len(review.moves)
    if not last:
        return [say("By the cards that show, the chance of winning is {chance}.", chance=end)]
    course = say(
        "The chance of winning went from {start} to {end} in {moves}.",
        start=start,
        end=end,
        moves=counted(last, "move"),
    )
    shares = _shares(review.start, review.end, review.cost)
    costly = [cost_sentence(move) for move in review.costly]
    if round(review.cost * 100) and not costly:
        costly.append(say("No single move cost much."))
    return [joined(course, shares), *costly]


def cost_sentence(move: ReviewedMove) -> str:
    """For a move that cost something: the chances as they are plotted, why, and the better plan."""
    return joined(fall_sentence(move), after_the_fall(move))


def fall_sentence(move: ReviewedMove, *, as_note: bool = False) -> str:
    template = phrase("This took the chance from {before} to {after}.")
    if not as_note:
        template = phrase("Move {number}, `{move}`, took the chance from {before} to {after}.")
    before, after = percent(move.chance), percent(_chance_after(move))
    return say(template, number=move.number, move=move.move, before=before, after=after)


def after_the_fall(move: ReviewedMove) -> str:
    after = _chance_after(move)
    has_luck = points(move.chance) - points(after) != round(move.cost * 100)
    shares = _shares(move.chance, after, move.cost) if has_luck else ""
    better = say("Better: {plan}.", plan=listed(move.better or ()))
    return joined(shares, *cause_sentences(move), better)


def _chance_after(move: ReviewedMove) -> float:
    return min(max(round(move.chance - move.cost + move.luck, 6), 0), 1)


def cause_sentences(move: ReviewedMove) -> list[str]:
    """A costly move's trap or habit, if it has one. They give no better move away."""
    if move.trap and move.harm:
        return [*trap_sentences(move.trap), move.harm]
    if not move.habit:
        return []
    habit = HABITS[move.habit]
    return [
        say("It goes against a habit: {name}.", name=say(habit.name)),
        say("Ask yourself: {question}", question=say(habit.check)),
    ]


def _shares(start: float, end: float, cost: float) -> str:
    # Luck takes the rounding, so that the whole numbers add up as the exact ones do.
    lost = round(cost * 100)
    luck = points(end) - points(start) + lost
    return say(
        _LUCK_AND_PLAY[lost > 0, (luck > 0) - (luck < 0)],
        cost=counted(lost, "point"),
        luck=counted(abs(luck), "point"),
    )


def costliest(moves: Iterable[ReviewedMove]) -> ReviewedMove | None:
    """The first of those that cost most."""
    return max(moves, key=lambda move: move.cost, default=None)


def mark_of(move: ReviewedMove) -> str:
    """The mark of a costly move."""
    return "??" if move.cost >= _BLUNDER else "?"


def chances_of(review: Review) -> list[float]:
    """The chance in each position, by the number of moves before it."""
    return [*(move.chance for move in review.moves), review.end]
