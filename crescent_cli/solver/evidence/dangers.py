"""Why a position is lost, as data: the cards that cannot move in time, and the suits that fail."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from crescent_cli import checker
from crescent_cli.checker import Place
from crescent_cli.native.meter import Meter
from crescent_cli.solver.evidence.claims import Inquiry, has_suit_games
from crescent_cli.solver.evidence.dead_ends import held_levels, within_reach
from crescent_cli.solver.evidence.findings import engine_position
from crescent_cli.solver.evidence.knots import Knot, lasting_knot, widest_knot
from crescent_cli.solver.evidence.last_cards import last_cards, unending_suits
from crescent_cli.solver.evidence.suits import conclusion, is_sure, staying_card, suit_states
from crescent_cli.solver.proofs.examiner import Examiner
from crescent_cli.solver.searcher import Searcher

FOR_GOOD = 0
_MOST_AHEAD = 3  # shuffles
_STATES = 200_000  # whatever the budget, so that a move has one trap however it is asked about


class Stuck(NamedTuple):
    place: Place
    shuffles: int
    """It stays until so many more have been used, or `FOR_GOOD`."""
    is_sure: bool = True
    """If not, it may move sooner, but then some suit cannot be finished."""


class Danger(NamedTuple):
    """What is wrong with a lost position."""

    stuck: tuple[Stuck, ...]
    suits: str = ""
    """Those that cannot all be finished. None is named where a card is stuck for good."""
    lacks_last_card: bool = False
    """Whether that is for want of a king or an ace to end on."""
    ahead: int = 0
    """If any, the suits fail only after so many shuffles from here, with no move between them."""
    doomed: str = ""
    """Or else this card is then stuck for good."""


def dangers_in(position: checker.Position, searcher: Searcher) -> Iterator[Danger]:
    """Each that is found, a whole proof first. The searcher only stops the search."""
    reach = yield from _at_once(position, searcher)
    if not position.shuffles or searcher.is_stopped:
        return
    held, later = held_levels(reach) if reach else widest_knot(position), position
    for count in range(1, min(position.shuffles, _MOST_AHEAD) + 1):
        later = checker.shuffled(later)
        if found := [*islice(_at_once(later, searcher), 2)]:
            yield from (_ahead(position, held, later, each, count) for each in found)
            return


def _at_once(
    position: checker.Position, searcher: Searcher
) -> Generator[Danger, None, list[checker.Position] | None]:
    """Returns what is `within_reach`, which is costly to find again."""
    yield from _plain(position)
    reach = None if searcher.is_stopped else within_reach(position)
    if reach and position.shuffles:
        yield from _ending_too_late(position, held_levels(reach))
    if has_suit_games(position):
        meter = Meter()
        yield from searcher.supervise(lambda: [*_claimed(position, meter)], meter, None)
    if reach and not position.shuffles and (held := held_levels(reach)):
        yield _for_good(held)
    return reach


def _plain(position: checker.Position) -> Iterator[Danger]:
    """Those that need no search, the plainest first."""
    for suits in unending_suits(position):
        yield Danger((), suits, lacks_last_card=True)
    knot = lasting_knot(position)
    if len(knot) == 1:
        yield _for_good(knot)
    if position.shuffles:
        yield from _ending_too_late(position, widest_knot(position))
    if len(knot) > 1:
        yield _for_good(knot)


def _ahead(
    position: checker.Position, held: Knot, later: checker.Position, danger: Danger, count: int
) -> Danger:
    """The cards that keep the piles from changing in which the shuffles will do that harm."""
    piles = {pile for (pile, _), _, _ in danger.stuck}
    hopes = last_cards(position, danger.suits) if danger.lacks_last_card else []
    piles |= {p for p, pile in enumerate(position.piles) if {*pile[:count]} & {*hopes}}
    doomed = (later.piles[p][at] for (p, at), until, _ in danger.stuck if until == FOR_GOOD)
    stuck = tuple(Stuck((p, held[p]), 1) for p in sorted(piles) if p in held)
    return danger._replace(stuck=stuck, ahead=count, doomed=next(doomed, ""))


def _for_good(knot: Knot) -> Danger:
    return Danger(tuple(Stuck(place, FOR_GOOD) for place in sorted(knot.items())))


def _ending_too_late(position: checker.Position, held: Knot) -> Iterator[Danger]:
    """Each with just those held cards that keep its suits from a last card."""
    for suits in unending_suits(position, held):
        needed = held
        for pile in held:
            fewer = {p: level for p, level in needed.items() if p != pile}
            if position.piles[pile][0][1] not in suits or suits in unending_suits(position, fewer):
                needed = fewer
        if needed:
            yield Danger(tuple(Stuck(place, 1) for place in needed.items()), suits, True)


def _claimed(position: checker.Position, meter: Meter) -> Iterator[Danger]:
    examiner = Examiner(engine_position(position), meter)
    claims = examiner.refutation(_STATES)
    if not claims or claims[-1].kind == "ending-order":
        return
    inquiry = Inquiry(examiner, meter, position, _STATES)
    last, walls = conclusion(inquiry, claims)
    late = [Stuck(at, count, is_sure(claims, at, count)) for at, count in sorted(walls.items())]
    if last.gates:
        yield Danger((*(Stuck(at, FOR_GOOD, False) for at in sorted(last.gates)), *late))
        return
    if staying := staying_card(position, suit_states(inquiry, last.suit, walls)):
        yield Danger((Stuck(staying, FOR_GOOD, all(each.is_sure for each in late)),))
    yield Danger(tuple(late), last.suit)
