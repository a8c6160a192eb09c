"""What to play, and the chance of winning, by what has been seen and nothing else.

Each plan ends with a move that cannot be taken back or that shows a card. A game has room for only
so many of those, so following plans never goes in circles.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from crescent_cli.errors import BadDealError
from crescent_cli.game.moves import Move
from crescent_cli.game.position import position_from, unseen_count, view_of
from crescent_cli.game.view import UNSEEN, View
from crescent_cli.sentences import plural, say
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Reason, Solution
from crescent_cli.solver.unseen.chances import chance_of, is_better, scaled
from crescent_cli.solver.unseen.looking_ahead import Prospect, look_ahead
from crescent_cli.solver.unseen.standstill import commits, is_shut_in, way_on
from crescent_cli.solver.wins.evaluation import DEAD, UNIT
from crescent_cli.words import listing

_POOR_ODDS = -3 * UNIT  # at which it is worth asking whether the game is shut in
_STATES_A_POSITION = 20  # what the plain engine costs beside the search
_FEWEST_POSITIONS, _MOST_POSITIONS = 50, 1000


@dataclass(frozen=True, kw_only=True, repr=False)
class Outlook(Solution):
    """A hint under a sight."""

    foreseen: tuple[Move, ...] = ()
    """The plan, and the moves that may follow it: they say what it is for."""


def outlook_of(view: View, searcher: Searcher, solved: Solution | None = None) -> Outlook:
    """`solved` is the solver's answer, once no card is unseen.

    Raises `BadDealError` unless every top card is known.
    """
    _check_tops(view)
    return estimate(view, searcher, solved)


def estimate(view: View, searcher: Searcher, solved: Solution | None = None) -> Outlook:
    """The same, where a top card may be unknown."""
    if solved and solved.verdict == "winnable":
        found, line, chance = solved, solved.moves, 1.0
    else:
        prospect = look_ahead(view, searcher)
        if _unknown_tops(view):
            prospect = before_looking(prospect)
        found = solved or _solution(view, proved_loss(view, prospect, searcher))
        line = prospect.line
        chance = 0.0 if found.verdict == "unwinnable" else chance_of(view, prospect)
    plan = plan_along(view, line) or way_on(view)
    foreseen = line if line[: len(plan)] == plan else plan
    outlook = Outlook(**vars(searcher.total(found)))
    return replace(outlook, plan=plan, chance=chance, foreseen=foreseen)


def chance_with(view: View, move: Move, hint: Solution, searcher: Searcher) -> float:
    """The chance if this move is made: the hint's, unless it is worse by more than the noise.

    The move and the plan are judged alike, each by a search from just after it. Only a proved loss
    has a chance of 0.
    """
    best = hint.chance or 0.0
    if not best or (move,) == hint.plan[:1] or not commits(position_from(view), move):
        return best
    chance = _chance_after(view, [move], searcher)
    if not chance or hint.verdict == "winnable":
        return chance
    advised = _chance_after(view, hint.plan, searcher)
    if not is_better(advised, chance):
        return best
    return scaled(best, advised, chance)


def _chance_after(view: View, moves: Iterable[Move], searcher: Searcher) -> float:
    """Before any card that they show is looked at."""
    position = position_from(view)
    for move in moves:
        position.play(move)
    after = view_of(position)
    prospect = look_ahead(after, searcher)
    if unseen_count(position) and proved_loss(after, prospect, searcher):
        return 0.0
    return chance_of(after, before_looking(prospect))


def unsolved_chance(view: View, searcher: Searcher) -> float:
    """Where every card is seen, and the solver has come to no verdict."""
    return chance_of(view, look_ahead(view, searcher))


def is_lost(view: View, searcher: Searcher) -> bool:
    """Whether that is proved, wherever the unseen cards lie. Some card must be unseen."""
    return proved_loss(view, look_ahead(view, searcher), searcher) is not None


def before_looking(prospect: Prospect) -> Prospect:
    """With a card still to look at, the player need not go on along the line."""
    return prospect._replace(odds=max(prospect.odds, prospect.standing))


def plan_along(view: View, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line up to its first move that commits the player; none if it has no such move."""
    position, plan = position_from(view), []
    for move in line:
        plan.append(move)
        if commits(position, move):
            return tuple(plan)
        position.play(move)
    return ()


def proved_loss(view: View, prospect: Prospect, searcher: Searcher) -> Reason | None:
    """Why the game is lost wherever the unseen cards lie, if that is proved."""
    positions = searcher.budget.states // _STATES_A_POSITION
    positions = max(_FEWEST_POSITIONS, min(positions, _MOST_POSITIONS))
    if (prospect.odds < _POOR_ODDS or not prospect.line) and is_shut_in(view, positions):
        text = say(
            "No shuffle is left, and no moves can bring an unseen card to the top of a pile."
        )
        return Reason("exhaustion", text)
    if prospect.standing == DEAD:  # the evaluation says so only when the suits lack an ending order
        text = say(
            "The suits cannot all be finished, wherever the unseen cards lie. The last card of a "
            "suit has to be a king or an ace, and in whichever order the suits end, one of those "
            "lies above a card that must go before it."
        )
        return Reason("ending-order", text)
    return None


def _solution(view: View, reason: Reason | None) -> Solution:
    return Solution(
        verdict="unwinnable" if reason else "unknown",
        rules=view.rules.name,
        shuffles=view.shuffles_left,
        shuffles_at_least=view.shuffles_left + 1 if reason else 0,
        reason=reason,
    )


def _unknown_tops(view: View) -> list[int]:
    return [number for number, pile in enumerate(view.tableau, 1) if pile[-1:] == (UNSEEN,)]


def _check_tops(view: View) -> None:
    if piles := _unknown_tops(view):
        message = plural(
            "advice needs every top card, and that of pile {piles} is not known: name it with "
            "`shows`, or in the tableau",
            "advice needs every top card, and those of piles {piles} are not known: name them with "
            "`shows`, or in the tableau",
            len(piles),
            piles=listing(piles, "and"),
        )
        raise BadDealError(message)
