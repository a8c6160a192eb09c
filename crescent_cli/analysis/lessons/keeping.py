"""What a better play keeps. Each *aim* looks for one such thing on the boards of a play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from crescent_cli.analysis.lessons.diagnosis import Diagnosis, card_at
from crescent_cli.analysis.tracing import (
    MOST_NAMED,
    Board,
    Mentions,
    Step,
    beneath,
    is_among,
    of_suits,
    pile_of,
)
from crescent_cli.analysis.traps import WRONG_WAY_HOME
from crescent_cli.checker import NEIGHBOURS, shuffled
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.solver.evidence.last_cards import any_card_of, last_cards
from crescent_cli.words import counted, place_name


class Kept(NamedTuple):
    sentence: Callable[[Mentions], str]
    pile: int | None = None
    """Where the last card is kept, if that is what is kept."""


Aim = Callable[[Diagnosis, list[Step]], Kept | None]


def cures(case: Diagnosis) -> list[Aim]:
    """The aims that deal with the danger, the fullest first."""
    if case.stuck:
        return [_end_secured, _freed] if case.danger.lacks_last_card else [_freed]
    if case.blunder.move.is_shuffle:
        return [_end_secured, _low_card_kept]
    # A king or an ace that was spent needed only to be left alone.
    return [] if case.blunder.card[0] in "AK" else [_end_secured]


def piles_at_stake(case: Diagnosis) -> list[int]:
    if case.stuck:
        return [case.stuck.place[0]]
    return [pile for card in case.spoiled if (pile := pile_of(case.start, card)) is not None]


def left_alone(case: Diagnosis, steps: list[Step]) -> Kept | None:
    """What the losing move destroyed is still there."""
    blunder, board, suits = case.blunder, steps[-1].board, case.danger.suits
    if blunder.move.is_shuffle:
        return None
    if case.spoiled:
        is_kept = is_among(blunder.card, last_cards(board, suits))
        return Kept(partial(_still_last, board, blunder.card, suits)) if is_kept else None
    if not is_among(blunder.onto or blunder.card, (pile[-1] for pile in board.piles if pile)):
        return None
    if not case.clash:
        return Kept(partial(_still_free, case))
    if case.clash.move in [step.move for step in steps]:
        is_twin = case.trap == WRONG_WAY_HOME and case.clash.card is not blunder.card
        return Kept(partial(_twin_sent if is_twin else _still_free, case))
    later = say("Later, the win plays `{move}`.", move=case.clash.move)
    return Kept(lambda name: f"{_still_free(case, name)} {later}")


def _still_last(board: Board, card: str, suits: str, name: Mentions) -> str:
    fields = {"card": name.card(card), "pile": name.pile(card, board), "suit": any_card_of(suits)}
    if card[0] not in "AK":
        return say("That keeps {card} low in {pile}, to build the last {suit} on.", **fields)
    if count := _shuffles_to_clear(board, card, suits):
        return plural(
            "That keeps {card} in {pile}, where a shuffle leaves no {suit} beneath it.",
            "That keeps {card} in {pile}, where {count} shuffles leave no {suit} beneath it.",
            count,
            **fields,
        )
    return say("That keeps {card} in {pile} with no {suit} beneath it.", **fields)


def _still_free(case: Diagnosis, name: Mentions) -> str:
    blunder = case.blunder
    fields = {"card": name.card(blunder.onto or blunder.card), "stuck": name.card(case.victim)}
    if not blunder.onto:
        return say("That keeps {card} in play, and {stuck} can still get out in time.", **fields)
    if not case.clash:
        return say("That keeps {card} uncovered, so {stuck} does not shut it in.", **fields)
    if case.victim is blunder.onto:
        return say("That keeps {card} uncovered, so it can still get out in time.", **fields)
    return say("That keeps {card} uncovered, and {stuck} can still get out in time.", **fields)


def _twin_sent(case: Diagnosis, name: Mentions) -> str:
    return say(
        "That sends the twin home in its place, and {stuck} can still get out in time.",
        stuck=name.card(case.victim),
    )


def _shuffles_to_clear(board: Board, card: str, suits: str) -> int:
    cards = enumerate(beneath(board, card), 1)
    return max((count for count, each in cards if each[1] in suits), default=0)


def _through_a_shuffle(case: Diagnosis, steps: list[Step]) -> Iterator[tuple[str, int, Board]]:
    """The last cards that outlast the next shuffle thanks to the play, each with its pile."""
    board = steps[-1].board
    if board.shuffles == case.start.shuffles > 0:
        changed = [p for p in piles_at_stake(case) if board.piles[p] != case.start.piles[p]]
        later = shuffled(board)
        for card in last_cards(later, case.danger.suits) if changed else ():
            if (pile := pile_of(later, card)) is not None and pile in changed:
                yield card, pile, later


def _end_secured(case: Diagnosis, steps: list[Step]) -> Kept | None:
    suits, board = case.danger.suits, steps[-1].board
    for card, pile, later in _through_a_shuffle(case, steps):
        was = case.start.piles[pile]
        gone = [each for each in reversed(was) if not is_among(each, board.piles[pile])]
        if card[0] in "AK" and (gone or not is_among(card, was)):
            count = 1 + _shuffles_to_clear(later, card, suits)
            cleared = of_suits(gone, suits) or gone
            return Kept(partial(_secured, case, card, pile, cleared, count), pile)
    return None


def _secured(
    case: Diagnosis, card: str, pile: int, cleared: list[str], count: int, name: Mentions
) -> str:
    suit, place = any_card_of(case.danger.suits), place_name(pile + 1)
    if pile_of(case.start, card) != pile:
        return plural(
            "That brings {card} low into {pile}, where a shuffle leaves no {suit} beneath it.",
            "That brings {card} low into {pile}, "
            "where {count} shuffles leave no {suit} beneath it.",
            count,
            card=name.placed(card),
            pile=place,
            suit=suit,
        )
    return plural(
        "That takes {cards} off {pile}, so that a shuffle leaves {card} with no {suit} beneath it.",
        "That takes {cards} off {pile}, "
        "so that {count} shuffles leave {card} with no {suit} beneath it.",
        count,
        cards=name.cards(cleared) if len(cleared) <= MOST_NAMED else counted(len(cleared), "card"),
        pile=place,
        card=name.card(card),
        suit=suit,
    )


def _low_card_kept(case: Diagnosis, steps: list[Step]) -> Kept | None:
    for card, pile, _ in _through_a_shuffle(case, steps):
        if card[0] not in "AK":
            return Kept(partial(_low_enough, card, pile, case.danger.suits), pile)
    return None


def _low_enough(card: str, pile: int, suits: str, name: Mentions) -> str:
    return say(
        "Even after a shuffle, {card} then lies low enough in {pile} to build the last {suit} on.",
        card=name.card(card),
        pile=place_name(pile + 1),
        suit=any_card_of(suits),
    )


def _freed(case: Diagnosis, steps: list[Step]) -> Kept | None:
    """The play ends by moving the stuck card, or one that it would have shut in."""
    last, victim, blunder = steps[-1], case.victim, case.blunder
    if case.clash:
        is_first_move = not is_among(victim, (step.card for step in steps[:-1]))
        return Kept(partial(_got_out, case)) if last.card is victim and is_first_move else None
    (pile,) = piles_at_stake(case)
    if last.move.source != pile + 1 or not is_among(last.card, beneath(blunder.board, victim)):
        return None
    if blunder.move.is_shuffle and (
        last.board.shuffles < case.start.shuffles or not _is_wanted(case, last.card)
    ):
        return None
    return Kept(partial(_not_shut_in, last, victim))


def _not_shut_in(step: Step, cover: str, name: Mentions) -> str:
    return say(
        "That gets {card} out of {pile} before {cover} can shut it in.",
        card=name.card(step.card),
        pile=place_name(step.move.source),
        cover=name.card(cover),
    )


def got_away(blunder: Step, step: Step, name: Mentions) -> str:
    """With no trap to go by: what is gained by a step that moves one of the cards to blame."""
    if blunder.onto and is_among(step.card, beneath(blunder.board, blunder.card)):
        return _not_shut_in(step, blunder.card, name)
    fields = {"card": name.card(step.card), "pile": place_name(step.move.source)}
    if step.onto is blunder.card:
        template = phrase("That gets {card} out of {pile} while {other} is there to take it.")
        return say(template, other=name.card(blunder.card), **fields)
    return say("That gets {card} out of {pile} in time to prevent this.", **fields)


def _is_wanted(case: Diagnosis, card: str) -> bool:
    """Is it one of the cards whose burial does the harm?"""
    stuck = [card_at(case.blunder.board, each) for each in case.danger.stuck]
    if case.danger.suits:
        return card[1] in case.danger.suits
    if all(each.is_sure for each in case.danger.stuck):
        return any(card in NEIGHBOURS[each] for each in stuck)
    return any(card[1] == each[1] for each in stuck)


def _got_out(case: Diagnosis, name: Mentions) -> str:
    under = beneath(case.start, case.victim)
    wanted = [card for card in under if _is_wanted(case, card)]
    if case.danger.lacks_last_card:
        hopes = last_cards(case.start, case.danger.suits)
        wanted = [card for card in reversed(under) if is_among(card, hopes)]
    if not wanted:
        return say("That gets {card} out while it still has a way.", card=name.card(case.victim))
    return say(
        "That gets {card} out from above {covered} while it still has a way.",
        card=name.card(case.victim),
        covered=name.card(wanted[-1]),
    )
