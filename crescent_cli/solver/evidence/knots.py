"""A knot: cards of which none can be the first to move, as all that they need lies under them.

It is written as a level for each of its piles. Every card that it does not cover is taken to be
within reach, so a knot holds however the rest is played, until a shuffle frees a card.
"""

from __future__ import annotations

from functools import lru_cache

from crescent_cli.checker import OTHER_SHUFFLES, RANK, SUITS, Place, Position
from crescent_cli.solver.evidence.findings import (
    FEW_CARDS,
    Finding,
    Namer,
    either_neighbour,
    joined,
    lie,
    needs,
    too_few_shuffles,
)

Knot = dict[int, int]

_RULE = "A card moves only onto a neighbour, or after one onto a foundation."


def widest_knot(position: Position) -> Knot:
    """In each pile, the highest card that surely stays there until the next shuffle."""
    knot = {p: len(pile) - 1 for p, pile in enumerate(position.piles) if pile}
    while movers := _movers(position, knot):
        knot = {p: level - (p in movers) for p, level in knot.items() if level or p not in movers}
    return knot


def knot_finding(position: Position) -> Finding | None:
    """The knot that takes the fewest cards to tell, of those that outlast the shuffles."""
    if position.shuffles and position.rules & OTHER_SHUFFLES:
        return None
    taken = position.shuffles
    position = position._replace(piles=tuple(pile[taken:] for pile in position.piles))
    widest = widest_knot(position)
    alone = [{p: level} for p in widest for level in range(1, widest[p] + 1)]
    knots = [knot for knot in alone if not _movers(position, knot)]
    knots = knots or [_needed_by(position, widest, pile) for pile in widest]
    if not knots:
        return None
    knot = min(knots, key=lambda knot: _size(position, knot))
    tell = _told if _size(position, knot) <= FEW_CARDS else _summed_up
    kind, text, places = (tell if len(knot) > 1 else _told_alone)(position, knot)
    return Finding(kind, text, tuple((p, level + taken) for p, level in places))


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
        f"{name.placed(place)} can never move.",
        f"It has to go on {either_neighbour(position, place)}, or follow one of them onto a "
        f"foundation, but {name.cards(wanted)} {lie(wanted)} beneath it, and no other copy is left "
        "in the piles.",
        *_no_way_round(position),
    )


def _told(position: Position, knot: Knot) -> Finding:
    name, places = Namer(position), sorted(knot.items())
    sentences = []
    for place in places:
        under: dict[int, list[Place]] = {}
        for need in needs(position, place):
            under.setdefault(need[0], []).append(need)
        lying = [
            f"{name.cards(cards)} {lie(cards)} under "
            + ("it" if p == place[0] else name.among((p, knot[p]), places))
            for p, cards in under.items()
        ]
        card = name.among(place, places)
        sentences.append(f"{card} needs {either_neighbour(position, place)}, but {joined(lying)}.")
    none = "neither" if len(places) == 2 else "none of them"
    opening = f"{name.placed(*places)} block each other, so {none} can ever move."
    return name.finding("deadlock", opening, _RULE, *sentences, *_no_way_round(position))


def _summed_up(position: Position, knot: Knot) -> Finding:
    name = Namer(position)
    return name.finding(
        "deadlock",
        f"{name.placed(*sorted(knot.items()))} block each other, so none of them can ever move.",
        "Every card left that one of them could go on, or follow onto a foundation, "
        "lies under one of them.",
        *_no_way_round(position),
    )


def _no_way_round(position: Position) -> list[str]:
    """Answers what a player may object, given the rules and the shuffles."""
    rules = position.rules
    return [
        too_few_shuffles(position, "free them"),
        "Moving cards off the foundations does not help." if rules & {"to-twin", "to-pile"} else "",
        "No pile can be emptied." if "fill-any" in rules else "",
        "Emptying a pile is no way out." if "fill-king" in rules else "",
    ]
