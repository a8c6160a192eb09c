"""The traps that a player could see with some cards unseen: they hold wherever those lie."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from crescent_cli.analysis import traps
from crescent_cli.analysis.lessons.diagnosis import Diagnosis, spoiled_by
from crescent_cli.analysis.lessons.harms import harm_of
from crescent_cli.analysis.tracing import Board, Card, Mentions, Step, pile_of, step_of
from crescent_cli.checker import NEIGHBOURS, RANK, SUITS, arguments_hold
from crescent_cli.game.moves import Move, is_to_foundation
from crescent_cli.game.position import unseen_cards
from crescent_cli.game.view import UNSEEN, View
from crescent_cli.solver.evidence.dangers import FOR_GOOD, Danger, Stuck
from crescent_cli.solver.evidence.knots import lone_knots
from crescent_cli.solver.evidence.last_cards import last_cards


def seen_trap(view: View, move: Move) -> tuple[str, str] | None:
    """The trap and its harm. The game is lost after the move, though it may have been before."""
    for suit in SUITS:
        start = _board_for(view, suit)
        case = Diagnosis(traps.OTHER, start, step_of(start, move), Danger(()))
        if found := next(chain(_last_card(case, view, suit), _lone_card(case, suit)), None):
            return found.trap, harm_of(found, Mentions(start))
    return None


def _board_for(view: View, suit: str) -> Board:
    """Each unseen card is of another suit, so that it is in this one's way as little as can be."""
    stand_in = "7" + SUITS[SUITS.index(suit) - 1]
    return Board(
        tuple(tuple(Card(stand_in if c == UNSEEN else c) for c in pile) for pile in view.tableau),
        tuple(chain(*zip(view.up, view.down, strict=True))),
        view.shuffles_left,
        frozenset(view.rules.options),
    )


def _last_card(case: Diagnosis, view: View, suit: str) -> Iterator[Diagnosis]:
    board = case.blunder.board
    is_unfinished = any(card[1] == suit for pile in board.piles for card in pile)
    if not (is_unfinished and arguments_hold(board)) or last_cards(board, suit):
        return
    # An unseen card may lie at the very bottom.
    unseen = (RANK[card] for card in unseen_cards(view) if card[1] == suit)
    if all(min(rank, 12 - rank) > board.shuffles for rank in unseen) and (
        found := spoiled_by(case._replace(danger=Danger((), suit, lacks_last_card=True)))
    ):
        yield found


def _lone_card(case: Diagnosis, suit: str) -> Iterator[Diagnosis]:
    start, blunder = case.start, case.blunder
    stuck_before = [start.piles[pile][level] for pile, level in lone_knots(start)]
    if any(card[1] == suit for card in stuck_before):
        return
    for pile, level in lone_knots(blunder.board):
        card, stuck = blunder.board.piles[pile][level], Stuck((pile, level), FOR_GOOD)
        if card[1] != suit:
            continue
        found = case._replace(danger=Danger((stuck,)), stuck=stuck)
        is_on_top = level + 1 == len(blunder.board.piles[pile])
        if card is blunder.card or (blunder.move.is_shuffle and is_on_top):
            yield found._replace(trap=traps.STRANDED_CARD)
        elif (
            is_to_foundation(blunder.move)
            and blunder.card in NEIGHBOURS[card]
            and pile != pile_of(start, blunder.card)
        ):
            landing = Step(Move(card, pile + 1, blunder.move.source), card, blunder.card, start)
            yield found._replace(trap=traps.HOME_TOO_SOON, clash=landing)
