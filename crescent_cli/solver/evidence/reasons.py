"""`why_lost`: the plainest true reason why a position is lost."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from crescent_cli import checker
from crescent_cli.game.position import Position
from crescent_cli.native.meter import Meter
from crescent_cli.solver.evidence import dead_ends
from crescent_cli.solver.evidence.claims import Inquiry, StoppableWork, has_suit_games, is_stopped
from crescent_cli.solver.evidence.findings import FEW_CARDS, Finding, engine_position, plain
from crescent_cli.solver.evidence.knots import knot_finding, widest_knot
from crescent_cli.solver.evidence.last_cards import ending_finding, shortest_ending, unending_suits
from crescent_cli.solver.evidence.next_shuffle import always_unending
from crescent_cli.solver.evidence.suits import claims_finding
from crescent_cli.solver.proofs.examiner import Examiner
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import CardAt, Reason

_FEWEST_STATES = 4000
_MOST_STATES = 200_000  # to find the prover's argument again, and as many to shorten it
_MOST_STEPS = 150_000  # of the checker, where the positions within reach are too many to list
_PLAIN_ENOUGH = 4  # cards


def why_lost(position: Position, searcher: Searcher, seconds_spent: float = 0.0) -> Reason:
    """Why a position that has been proved lost is lost. Out of time, it says less."""
    start, budget = plain(position), searcher.budget
    found = _at_a_glance(start)
    if not _is_short(found):
        meter, glance = Meter(), found
        search = _ReasonSearch(meter, min(max(budget.states, _FEWEST_STATES), _MOST_STATES))
        seconds = budget.time_limit and max(budget.time_limit - seconds_spent, 0)
        found = searcher.supervise(lambda: search.best(start, glance), meter, seconds)
    kind, text, places, _ = found or dead_ends.fallback_finding(start)
    cards = (CardAt(start.piles[pile][level], pile + 1, level + 1) for pile, level in places)
    return Reason(kind, text, tuple(cards))


def _is_short(found: Finding | None) -> bool:
    return found is not None and len(found.places) <= FEW_CARDS


def _at_a_glance(position: checker.Position) -> Finding | None:
    """The arguments that a player can check against the board with no search."""
    if not position.shuffles and not any(checker.card_moves(position)):
        return dead_ends.stuck_finding(position)
    ending = ending_finding(position)
    if ending and len(ending.places) <= _PLAIN_ENOUGH:
        return ending
    knot = knot_finding(position)
    if knot and len(knot.places) <= _PLAIN_ENOUGH:
        return knot
    if position.shuffles and not ending:
        ending = ending_finding(position, widest_knot(position))
    return ending or knot


class _ReasonSearch:
    def __init__(self, meter: Meter, states: int) -> None:
        self._meter = meter
        self._states = states

    def best(self, position: checker.Position, long: Finding | None) -> Finding | None:
        """A short argument, or a long one, or else just an example."""
        reach = dead_ends.within_reach(position, partial(is_stopped, self._meter))
        found = next(filter(_is_short, self._arguments(position, reach)), long)
        if found or is_stopped(self._meter):
            return found
        if position.shuffles:
            return dead_ends.shuffle_example_finding(position, reach, self._with_claims)
        return dead_ends.example_finding(position, self._glance)

    def _arguments(
        self, position: checker.Position, reach: list[checker.Position] | None
    ) -> Iterator[Finding | None]:
        """The most convincing come first."""
        if reach and position.shuffles:
            yield ending_finding(position, dead_ends.held_levels(reach))
            yield dead_ends.forced_shuffle_finding(position, reach, self._glance)
        yield self._claims(position)
        if reach and len(reach) == 1 and position.shuffles:
            yield dead_ends.forced_shuffle_finding(position, reach, self._claims)
        if reach and not position.shuffles:
            yield dead_ends.dead_end_finding(position, reach)
        if not reach and position.shuffles:
            yield self._ending_after_any_play(position)

    def _ending_after_any_play(self, position: checker.Position) -> Finding | None:
        later, work = checker.shuffled(position), StoppableWork(self._meter, _MOST_STEPS)
        found = shortest_ending(later, always_unending(position, unending_suits(later), work))
        return found and dead_ends.after_any_play(position, found)

    def _glance(self, position: checker.Position) -> Finding | None:
        return None if is_stopped(self._meter) else _at_a_glance(position)

    def _with_claims(self, position: checker.Position) -> Finding | None:
        return self._glance(position) or self._claims(position)

    def _claims(self, position: checker.Position) -> Finding | None:
        if not has_suit_games(position) or is_stopped(self._meter):
            return None
        examiner = Examiner(engine_position(position), self._meter)
        claims = examiner.refutation(self._states)
        inquiry = Inquiry(examiner, self._meter, position, _MOST_STATES)
        return claims_finding(inquiry, claims) if claims else None
