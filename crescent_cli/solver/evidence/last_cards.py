"""Ending order in a player's words: some suits have no card left on which to end."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from itertools import combinations
from typing import NamedTuple

from crescent_cli.checker import RANK, SUITS, Place, Position, arguments_hold, endings
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.solver.evidence.findings import Finding, Namer, cards_in_piles
from crescent_cli.words import listing, suit_name

_ONE_CARD = {
    "C": phrase("club"),
    "D": phrase("diamond"),
    "H": phrase("heart"),
    "S": phrase("spade"),
}


class _Ending(NamedTuple):
    suit: str
    place: Place
    beneath: range
    """The levels of the cards that it will still cover when the shuffles are spent."""


def ending_finding(position: Position, held: Mapping[int, int] = {}) -> Finding | None:
    """The fewest suits that cannot all end. `held` are levels that stay until the next shuffle."""
    return shortest_ending(position, unending_suits(position, held), held)


def shortest_ending(
    position: Position, unending: list[str], held: Mapping[int, int] = {}
) -> Finding | None:
    """Tells of the one among these `unending_suits` that takes the fewest cards."""
    ends, too_late = _ends(position, held)
    findings = (
        _told(position, suits, [end for end in ends if end.suit in suits], too_late)
        for suits in unending
    )
    return min(findings, key=lambda found: len(found.places), default=None)


def unending_suits(position: Position, held: Mapping[int, int] = {}) -> list[str]:
    """The smallest sets of suits in which no card can be the last."""
    if not arguments_hold(position):
        return []
    ends, _ = _ends(position, held)
    covered = [
        (suit, {position.piles[p][level][1] for level in beneath}) for suit, (p, _), beneath in ends
    ]
    unfinished = [suit for suit in SUITS if any(end.suit == suit for end in ends)]
    for count in range(1, len(unfinished) + 1):
        if found := [
            suits
            for suits in map("".join, combinations(unfinished, count))
            if lack_a_last_card(suits, covered)
        ]:
            return found
    return []


def lack_a_last_card(suits: str, ends: list[tuple[str, set[str]]]) -> bool:
    """`ends` has the suit of each ending, and the suits beneath it."""
    return all(beneath.intersection(suits) for suit, beneath in ends if suit in suits)


def last_cards(position: Position, suits: str) -> list[str]:
    """The cards that these suits may still end on, or by way of."""
    return [
        card
        for card, _, beneath in endings(position)
        if card[1] in suits and not any(each[1] in suits for each in beneath)
    ]


def any_card_of(suits: str) -> str:
    """`club or spade`."""
    if len(suits) == len(SUITS):
        return say("card")
    return listing(say(_ONE_CARD[suit]) for suit in suits)


def _ends(position: Position, held: Mapping[int, int]) -> tuple[list[_Ending], list[Place]]:
    """The cards that a suit may end on or by way of, and those that it might if none were held."""
    ends, too_late = [], []
    for card, (p, level), _ in endings(position):
        # The shuffle puts a bottom card on top of those that are held above it.
        reach = held.get(p, 0) + 1 if level == 0 and held.get(p) else level
        if card[0] in "AK":
            ends.append(_Ending(card[1], (p, level), range(position.shuffles, reach)))
        elif reach + min(RANK[card], 12 - RANK[card]) <= position.shuffles:
            ends.append(_Ending(card[1], (p, level), range(0)))
        else:
            too_late.append((p, level))
    return ends, too_late


def _told(position: Position, suits: str, ends: list[_Ending], too_late: list[Place]) -> Finding:
    name, piles = Namer(position), position.piles
    any_card = any_card_of(suits)

    def with_covered(template: str, end: _Ending) -> str:
        p = end.place[0]
        covered = p, max(at for at in end.beneath if piles[p][at][1] in suits)
        return say(template, card=name.placed(end.place), covered=name.card(covered))

    lying = [end for end in ends if end.place[1]]
    culprits: Hashable = suits
    if len(suits) > 2 and all(card[1] in suits for pile in piles for card in pile):
        places = [end.place for end in lying]
        sentences, culprits = [_no_last_card(name, places)], cards_in_piles(position, places)
    else:
        facts = [with_covered(phrase("{card} lies above {covered}"), end) for end in lying[:1]]
        facts += [with_covered(phrase("{card} above {covered}"), end) for end in lying[1:]]
        sentences = [_unfinished(suits), _no_last_card_of(suits, any_card, facts)]
    shuffled_onto = phrase(
        "{card} cannot be uncovered before the next shuffle, which puts it above {covered}."
    )
    sentences += [with_covered(shuffled_onto, end) for end in ends if not end.place[1]]
    sentences.append(_moving_is_no_help(len(ends), len(suits), any_card))
    if position.shuffles:
        sentences.append(_shuffling_is_no_help(len(ends), position.shuffles))
    if low := [(p, level) for p, level in too_late if piles[p][level][1] in suits]:
        sentences.append(
            plural(
                "{cards} would be low enough to build on, "
                "but nothing can uncover it before the next shuffle.",
                "{cards} would be low enough to build on, "
                "but nothing can uncover them before the next shuffle.",
                len(low),
                cards=name.placed(*low),
            )
        )
    return name.finding("ending-order", *sentences, culprits=culprits)


def _no_last_card(name: Namer, lying: list[Place]) -> str:
    if not lying:
        return say("The last card of the game has to be a king or an ace at the bottom of a pile.")
    return say(
        "The last card of the game has to be a king or an ace at the bottom of a pile, "
        "but {cards} all lie on other cards.",
        cards=name.placed(*lying),
    )


def _unfinished(suits: str) -> str:
    names = listing(map(suit_name, suits), "and")
    if len(suits) == 2:
        return say("{suits} cannot both be finished.", suits=names)
    return plural(
        "{suits} cannot be finished.", "{suits} cannot all be finished.", len(suits), suits=names
    )


def _no_last_card_of(suits: str, any_card: str, facts: list[str]) -> str:
    if not facts:
        return plural(
            "Their last card has to be a king or an ace with no {card} beneath it.",
            "The last of their cards has to be a king or an ace with no {card} beneath it.",
            len(suits),
            card=any_card,
        )
    return plural(
        "Their last card has to be a king or an ace with no {card} beneath it, but {facts}.",
        "The last of their cards has to be a king or an ace with no {card} beneath it, "
        "but {facts}.",
        len(suits),
        card=any_card,
        facts=listing(facts, "and"),
    )


def _moving_is_no_help(ends: int, suits: int, any_card: str) -> str:
    if suits > 1:
        return say("Moving one only puts it on its own suit.")
    return plural(
        "Moving it only puts it on another {card}.",
        "Moving one only puts it on another {card}.",
        ends,
        card=any_card,
    )


def _shuffling_is_no_help(ends: int, shuffles: int) -> str:
    if ends == 1:
        return plural(
            "The last shuffle takes only the bottom card of each pile, "
            "which is not enough to clear it.",
            "The {count} shuffles left take only the lowest {count} cards of each pile, "
            "which is not enough to clear it.",
            shuffles,
        )
    return plural(
        "The last shuffle takes only the bottom card of each pile, "
        "which is not enough to clear one.",
        "The {count} shuffles left take only the lowest {count} cards of each pile, "
        "which is not enough to clear one.",
        shuffles,
    )
