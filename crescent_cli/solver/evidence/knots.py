"""A knot: cards of which none can be the first to move, as all that they need lies under them.

It is written as a level for each of its piles. Every card that it does not cover is taken to be
within reach, so a knot holds however the rest is played, until a shuffle frees a card.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from crescent_cli.checker import OTHER_SHUFFLES, RANK, SUITS, Place, Position
from crescent_cli.sentences import plural, say
from crescent_cli.solver.evidence.findings import (
    FEW_CARDS,
    Finding,
    Namer,
    cards_in_piles,
    either_neighbour,
    needs,
)
from crescent_cli.words import listing

Knot = dict[int, int]


def widest_knot(position: Position) -> Knot:
    """In each pile, the highest card that surely stays there until the next shuffle."""
    knot = {p: len(pile) - 1 for p, pile in enumerate(position.piles) if pile}
    while movers := _movers(position, knot):
        knot = {p: level - (p in movers) for p, level in knot.items() if level or p not in movers}
    return knot


def lasting_knot(position: Position) -> Knot:
    """The knot that takes the fewest cards to tell, of those that outlast the shuffles."""
    if position.shuffles and position.rules & OTHER_SHUFFLES:
        return {}
    position = _without_lowest(position)
    widest = widest_knot(position)
    alone = [{p: level} for p in widest for level in range(1, widest[p] + 1)]
    knots = [knot for knot in alone if not _movers(position, knot)]
    knots = knots or [_needed_by(position, widest, pile) for pile in widest]
    knot = min(knots, key=lambda knot: _size(position, knot), default={})
    return {p: level + position.shuffles for p, level in knot.items()}


def lone_knots(position: Position) -> list[Place]:
    """The cards that can never move, for no other reason than what lies beneath them."""
    if position.shuffles and position.rules & OTHER_SHUFFLES:
        return []
    staying = _without_lowest(position)
    places = ((p, level) for p, pile in enumerate(staying.piles) for level in range(1, len(pile)))
    return [(p, at + position.shuffles) for p, at in places if not _movers(staying, {p: at})]


def knot_finding(position: Position) -> Finding | None:
    taken = position.shuffles
    knot = {p: level - taken for p, level in lasting_knot(position).items()}
    if not knot:
        return None
    position = _without_lowest(position)
    tell = _told if _size(position, knot) <= FEW_CARDS else _summed_up
    found = (tell if len(knot) > 1 else _told_alone)(position, knot)
    return found._replace(
        places=tuple((p, level + taken) for p, level in found.places),
        culprits=cards_in_piles(position, sorted(knot.items())),
    )


def _without_lowest(position: Position) -> Position:
    """Without the cards that the shuffles will free."""
    return position._replace(piles=tuple(pile[position.shuffles :] for pile in position.piles))


def _size(position: Position, knot: Knot) -> int:
    return len(
        {*knot.items(), *(need for place in knot.items() for need in needs(position, place))}
    )


def _needed_by(position: Position, knot: Knot, pile: int) -> Knot:
    """A part of the knot that still holds the card in that pile."""
    part, pending = {pile: knot[pile]}, [pile]
    while pending:
        p = pending.pop()
        for other, _ in needs(position, (p, knot[p])):
            if other not in part:
                part[other] = knot[other]
                pending.append(other)
    if not _movers(position, part):
        return part
    for other in sorted(knot.keys() - part):  # it takes more to keep the foundations from helping
        fewer = {p: level for p, level in knot.items() if p != other}
        knot = knot if _movers(position, fewer) else fewer
    return knot


def _movers(position: Position, knot: Knot) -> set[int]:
    piles, rules = position.piles, position.rules
    may_empty = len(knot) < len(piles)
    movers = set()
    for number, suit in enumerate(SUITS):
        held = {p: RANK[piles[p][level]] for p, level in knot.items() if piles[p][level][1] == suit}
        if held:
            buried = [
                RANK[c] for p, level in knot.items() for c in piles[p][:level] if c[1] == suit
            ]
            heights = position.heights[2 * number], position.heights[2 * number + 1]
            fillers = range(13) if "fill-any" in rules else [12] * ("fill-king" in rules)
            ranks = _ranks_with_a_move(
                heights,
                tuple(sorted(buried)),
                tuple(sorted(held.values())),
                frozenset(fillers if may_empty else ()),
                rules,
            )
            movers |= {p for p, rank in held.items() if rank in ranks}
    return movers


@lru_cache(maxsize=256)
def _ranks_with_a_move(
    start: tuple[int, int],
    buried: tuple[int, ...],
    held: tuple[int, ...],
    fillers: frozenset[int],
    rules: frozenset[str],
) -> frozenset[int]:
    """The ranks of one suit that can go somewhere, at any heights that its foundations reach."""
    least = 0 if "free-base" in rules else 1
    ranks, seen, pending = set(fillers), {start}, [start]
    while pending:
        up, down = pending.pop()
        bare = {r for r in range(13) if (r >= up) + (r < 13 - down) > buried.count(r)}
        landing = fillers | {(r + step) % 13 for r in bare for step in (1, -1)}
        ranks |= landing | {up, 12 - down}
        heights = []
        for height, wanted, top, u, d in (
            (up, up, up - 1, 1, 0),
            (down, 12 - down, 13 - down, 0, 1),
        ):
            in_piles = (wanted >= up) + (wanted < 13 - down)
            if height < 13 and in_piles > buried.count(wanted) + held.count(wanted):
                heights.append((up + u, down + d))
            if height > least and "to-twin" in rules and up + down == 13:
                heights.append((up - u + d, down - d + u))
            if height > least and "to-pile" in rules and top in landing:
                heights.append((up - u, down - d))
        pending += set(heights) - seen
        seen.update(heights)
    return frozenset(ranks)


def _told_alone(position: Position, knot: Knot) -> Finding:
    (place,) = knot.items()
    name, wanted = Namer(position), needs(position, place)
    return name.finding(
        "stuck-card",
        say("{card} can never move.", card=name.placed(place)),
        plural(
            "It has to go on {neighbours}, or follow one of them onto a foundation, "
            "but {cards} lies beneath it, and no other copy is left in the piles.",
            "It has to go on {neighbours}, or follow one of them onto a foundation, "
            "but {cards} lie beneath it, and no other copy is left in the piles.",
            len(wanted),
            neighbours=either_neighbour(position, place),
            cards=name.cards(wanted),
        ),
        *_no_way_round(position),
    )


def _told(position: Position, knot: Knot) -> Finding:
    name, places = Namer(position), sorted(knot.items())

    def lying(cards: list[Place], own_pile: int) -> str:
        pile, named = cards[0][0], name.cards(cards)
        if pile == own_pile:
            return plural("{cards} lies under it", "{cards} lie under it", len(cards), cards=named)
        return plural(
            "{cards} lies under {cover}",
            "{cards} lie under {cover}",
            len(cards),
            cards=named,
            cover=name.among((pile, knot[pile]), places),
        )

    sentences = [say("A card moves only onto a neighbour, or after one onto a foundation.")]
    for place in places:
        under: dict[int, list[Place]] = {}
        for need in needs(position, place):
            under.setdefault(need[0], []).append(need)
        sentences.append(
            say(
                "{card} needs {neighbours}, but {facts}.",
                facts=listing([lying(cards, place[0]) for cards in under.values()], "and"),
                card=name.among(place, places),
                neighbours=either_neighbour(position, place),
            )
        )
    return name.finding("deadlock", _blocking(name, knot), *sentences, *_no_way_round(position))


def _summed_up(position: Position, knot: Knot) -> Finding:
    name = Namer(position)
    why = say(
        "Every card left that one of them could go on, or follow onto a foundation, "
        "lies under one of them."
    )
    return name.finding("deadlock", _blocking(name, knot), why, *_no_way_round(position))


def _blocking(name: Namer, knot: Knot) -> str:
    cards = name.placed(*sorted(knot.items()))
    if len(knot) == 2:
        return say("{cards} block each other, so neither can ever move.", cards=cards)
    return say("{cards} block each other, so none of them can ever move.", cards=cards)


def _no_way_round(position: Position) -> Iterator[str]:
    """Answers what a player may object, given the rules and the shuffles."""
    if position.shuffles:
        yield plural(
            "The last shuffle takes only the bottom card of each pile, "
            "which is not enough to free them.",
            "The {count} shuffles left take only the lowest {count} cards of each pile, "
            "which is not enough to free them.",
            position.shuffles,
        )
    if position.rules & {"to-twin", "to-pile"}:
        yield say("Moving cards off the foundations does not help.")
    if "fill-any" in position.rules:
        yield say("No pile can be emptied.")
    if "fill-king" in position.rules:
        yield say("Emptying a pile is no way out.")
