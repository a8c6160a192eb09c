"""Reasons that come from trying the moves: what all the positions within reach have in common."""

from __future__ import annotations

from collections.abc import Callable

from crescent_cli.checker import FOUNDATIONS, SUITS, Place, Position, card_moves, moved, shuffled
from crescent_cli.game.moves import Move
from crescent_cli.solver.evidence.findings import Finding, Namer, foundation_way, places_of
from crescent_cli.words import SUIT_NAMES, counted, plural

Finder = Callable[[Position], Finding | None]

_MOST_POSITIONS = 300
_MOST_COMPARED = 40
_MOST_SHUFFLES_AHEAD = 9
_NO_ONE_CAUSE = "Every way of playing on is proved to fail."


def within_reach(position: Position) -> list[Position] | None:
    """Every position that can be reached without a shuffle, or None if there are many."""
    found, seen = [position], {position}
    for each in found:
        for move in card_moves(each):
            if (after := moved(each, *move)) not in seen:
                seen.add(after)
                found.append(after)
        if len(found) > _MOST_POSITIONS:
            return None
    return found


def held_levels(reach: list[Position]) -> dict[int, int]:
    """In each pile, the highest card that is there in all of them."""
    lowest = [min(map(len, piles)) for piles in zip(*(each.piles for each in reach), strict=True)]
    return {p: size - 1 for p, size in enumerate(lowest) if size}


def stuck_finding(position: Position) -> Finding:
    name = Namer(position)
    held = held_levels([position])
    opening = "No card can move, and no shuffle is left."
    return name.finding("stuck", opening, _waiting(name, position, held, ""))


def dead_end_finding(position: Position, reach: list[Position]) -> Finding:
    """For a position with no shuffle left."""
    name = Namer(position)
    left = min(sum(map(len, each.piles)) for each in reach)
    return name.finding(
        "exhaustion",
        f"The moves that are left lead to only {plural('{count} other position', '{count} other positions', len(reach) - 1)}, "
        f"and at least {counted(left, 'card')} always stay in the piles.",
        _waiting(name, position, held_levels(reach), ", which never moves"),
    )


def example_finding(position: Position, find: Finder) -> Finding | None:
    """For a loss with no one cause: how it comes about after one of the moves."""
    for card, source, target in sorted(card_moves(position), key=lambda move: move[2] < 16):
        if source < 16 and (found := find(after := moved(position, card, source, target))):
            origin = source, len(after.piles[source])
            places = [at if at[1] < len(position.piles[at[0]]) else origin for at in found.places]
            move = Move(card, source + 1, target + 1 if target < 16 else foundation_way(target))
            text = f"{_NO_ONE_CAUSE} After {move}, for one: {found.text}"
            return Finding("exhaustion", text, tuple(places))
    return None


def fallback_finding(position: Position) -> Finding:
    """All that can be said when no argument is found."""
    name = Namer(position)
    waiting = _waiting(name, position, held_levels([position]), "")
    return name.finding("exhaustion", _NO_ONE_CAUSE, waiting and f"As it stands, {waiting}")


def _waiting(name: Namer, position: Position, held: dict[int, int], ending: str) -> str:
    """Names the first cards that some foundation needs and cannot get at, if there are any."""
    options: list[tuple[int, int, int, list[Place]]] = []
    for number, cards in enumerate(FOUNDATIONS):
        for distance, card in enumerate(cards[position.heights[number] :]):
            places = places_of(position, card)
            if all(level < held.get(p, 0) for p, level in places):
                options.append((len(places), distance, number, places))
                break
    if not options:
        return ""
    _, distance, number, places = min(options)
    foundation = f"the {foundation_way(number)} foundation of {SUIT_NAMES[SUITS[number // 2]]}"
    (card,) = {name.card(each) for each in places}
    wanted = f"{foundation} {'will need' if distance else 'needs'} {card}"
    piles = [(p, held[p]) for p in dict(places)]
    if len(piles) > 1:
        covers = (
            f"one lies under {name.placed(piles[0])} and the other under {name.placed(piles[1])}"
        )
    else:
        covers = (
            f"{'it lies' if len(places) == 1 else 'both lie'} under {name.placed(*piles)}{ending}"
        )
    return f"{wanted}, but {covers}."


def forced_shuffle_finding(
    position: Position, reach: list[Position], find: Finder
) -> Finding | None:
    """What goes wrong after the next shuffle, if no move before it makes any difference."""
    found = find(shuffled(position)) if len(reach) <= _MOST_COMPARED else None
    if not found:
        return None
    verdict = found.text.partition(".")[0]  # which suits or cards are to blame
    others = (find(shuffled(each)) for each in reach[1:])
    if not all(other and other.text.startswith(verdict) for other in others):
        return None
    opening = (
        "Whatever you play first, the next shuffle loses for the same reason. If you shuffle now:"
        if len(reach) > 1
        else "No card can move until you shuffle, and the shuffle loses. After it:"
    )
    return _before_shuffles(position, 1, opening, found)


def shuffle_example_finding(
    position: Position, reach: list[Position] | None, find: Finder
) -> Finding | None:
    opening = _NO_ONE_CAUSE
    if reach and len(reach) > 1:
        others = plural("{count} other position", "{count} other positions", len(reach) - 1)
        opening += f" Only {others} can be reached before the next shuffle."
    after = position
    for count in range(1, min(position.shuffles, _MOST_SHUFFLES_AHEAD) + 1):
        if found := find(after := shuffled(after)):
            times = {1: "", 2: " twice"}.get(count, f" {count} times")
            opening += f" If you shuffle{times} now, for one:"
            return _before_shuffles(position, count, opening, found)
    return None


def _before_shuffles(position: Position, count: int, opening: str, found: Finding) -> Finding:
    # A shuffle only reorders each pile, so shuffling the levels shows where each card came from.
    levels = position._replace(piles=tuple(tuple(map(str, range(len(p)))) for p in position.piles))
    for _ in range(count):
        levels = shuffled(levels)
    places = tuple((p, int(levels.piles[p][level])) for p, level in found.places)
    return Finding("shuffle", f"{opening} {found.text}", places)
