"""Ending order in a player's words: some suits have no card left on which to end."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from crescent_cli.checker import RANK, SUITS, Place, Position, arguments_hold, endings
from crescent_cli.solver.evidence.findings import Finding, Namer, joined, too_few_shuffles
from crescent_cli.words import SUIT_NAMES, listing


class _Ending(NamedTuple):
    suit: str
    place: Place
    beneath: range
    """The levels of the cards that it will still cover when the shuffles are spent."""


def ending_finding(position: Position, held: Mapping[int, int] = {}) -> Finding | None:
    """The fewest suits that cannot all end. `held` are levels that stay until the next shuffle."""
    if not arguments_hold(position):
        return None
    piles, shuffles = position.piles, position.shuffles
    ends, too_late = [], []
    for card, (p, level), _ in endings(position):
        # The shuffle puts a bottom card on top of those that are held above it.
        reach = held.get(p, 0) + 1 if level == 0 and held.get(p) else level
        if card[0] in "AK":
            ends.append(_Ending(card[1], (p, level), range(shuffles, reach)))
        elif reach + min(RANK[card], 12 - RANK[card]) <= shuffles:
            ends.append(_Ending(card[1], (p, level), range(0)))
        else:
            too_late.append((p, level))

    def covers(end: _Ending, suits: str) -> bool:
        return any(piles[end.place[0]][level][1] in suits for level in end.beneath)

    unfinished = [suit for suit in SUITS if any(end.suit == suit for end in ends)]
    for count in range(1, len(unfinished) + 1):
        findings = [
            _told(position, suits, [end for end in ends if end.suit in suits], too_late)
            for suits in map("".join, combinations(unfinished, count))
            if all(covers(end, suits) for end in ends if end.suit in suits)
        ]
        if findings:
            return min(findings, key=lambda found: len(found.places))
    return None


def _told(position: Position, suits: str, ends: list[_Ending], too_late: list[Place]) -> Finding:
    name, piles = Namer(position), position.piles
    plural = joined(SUIT_NAMES[suit] for suit in suits)
    any_card = listing(SUIT_NAMES[suit][:-1] for suit in suits)
    whole_game = len(suits) > 2 and all(card[1] in suits for pile in piles for card in pile)

    def covered(end: _Ending) -> str:
        p = end.place[0]
        return name.card((p, max(at for at in end.beneath if piles[p][at][1] in suits)))

    lying = [end for end in ends if end.place[1]]
    if whole_game:
        need = "The last card of the game has to be a king or an ace at the bottom of a pile"
        facts = (
            f"{name.placed(*(end.place for end in lying))} all lie on other cards" if lying else ""
        )
    else:
        how_many = {1: "", 2: " both"}.get(len(suits), " all")
        last = "The last of their cards" if how_many else "Their last card"
        need = (
            f"{plural} cannot{how_many} be finished. "
            f"{last} has to be a king or an ace with no {any_card} beneath it"
        )
        above = [f"{name.placed(end.place)} lies above {covered(end)}" for end in lying]
        facts = (
            joined(above[:1] + [each.replace(" lies", "") for each in above[1:]]) if above else ""
        )
    sentences = [f"{need}, but {facts}." if lying else f"{need}."]
    sentences += [
        f"{name.placed(end.place)} cannot be uncovered before the next shuffle, "
        f"which puts it above {covered(end)}."
        for end in ends
        if not end.place[1]
    ]
    onto = f"another {any_card}" if len(suits) == 1 else "its own suit"
    sentences.append(f"Moving {'it' if len(ends) == 1 else 'one'} only puts it on {onto}.")
    sentences.append(too_few_shuffles(position, "clear it" if len(ends) == 1 else "clear one"))
    if low := [(p, level) for p, level in too_late if piles[p][level][1] in suits]:
        it = "it" if len(low) == 1 else "them"
        sentences.append(
            f"{name.placed(*low)} would be low enough to build on, "
            f"but nothing can uncover {it} before the next shuffle."
        )
    return name.finding("ending-order", *sentences)
