"""Reasons that come from trying the moves: what all the positions within reach have in common."""

from __future__ import annotations

from collections.abc import Callable

from crescent_cli.checker import FOUNDATIONS, SUITS, Place, Position, card_moves, moved, shuffled
from crescent_cli.game.moves import Move
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.solver.evidence.findings import Finding, Namer, foundation_way, places_of
from crescent_cli.words import counted, joined, place_name

Finder = Callable[[Position], Finding | None]

_MOST_POSITIONS = 300
_MOST_SHUFFLES_AHEAD = 9
STUCK = phrase("No card can move, and no shuffle is left.")
_NO_ONE_CAUSE = phrase("Every way of playing on is proved to fail.")


def within_reach(
    position: Position, is_stopped: Callable[[], bool] = lambda: False
) -> list[Position] | None:
    """Every position that can be reached without a shuffle, or None if there are too many."""
    found, seen = [position], {position}
    for each in found:
        for move in card_moves(each):
            if (after := moved(each, *move)) not in seen:
                seen.add(after)
                found.append(after)
        if len(found) > _MOST_POSITIONS or is_stopped():
            return None
    return found


def held_levels(reach: list[Position]) -> dict[int, int]:
    """In each pile, the highest card that is there in all of them."""
    lowest = [min(map(len, piles)) for piles in zip(*(each.piles for each in reach), strict=True)]
    return {p: size - 1 for p, size in enumerate(lowest) if size}


def stuck_finding(position: Position) -> Finding:
    name = Namer(position)
    held = held_levels([position])
    return name.finding("stuck", say(STUCK), _waiting(name, position, held))


def dead_end_finding(position: Position, reach: list[Position]) -> Finding:
    """For a position with no shuffle left."""
    name = Namer(position)
    left = min(sum(map(len, each.piles)) for each in reach)
    return name.finding(
        "exhaustion",
        plural(
            "The moves that are left lead to only {count} other position, "
            "and at least {cards} always stay in the piles.",
            "The moves that are left lead to only {count} other positions, "
            "and at least {cards} always stay in the piles.",
            len(reach) - 1,
            cards=counted(left, "card"),
        ),
        _waiting(name, position, held_levels(reach), for_ever=True),
    )


def example_finding(position: Position, find: Finder) -> Finding | None:
    """For a loss with no one cause: how it comes about after one of the moves."""
    for card, source, target in sorted(card_moves(position), key=lambda move: move[2] < 16):
        if source < 16 and (found := find(after := moved(position, card, source, target))):
            origin = source, len(after.piles[source])
            places = [at if at[1] < len(position.piles[at[0]]) else origin for at in found.places]
            move = Move(card, source + 1, target + 1 if target < 16 else foundation_way(target))
            example = say("After {move}, for one: {reason}", move=move, reason=found.text)
            return Finding("exhaustion", joined(say(_NO_ONE_CAUSE), example), tuple(places))
    return None


def fallback_finding(position: Position) -> Finding:
    """All that can be said when no argument is found."""
    name = Namer(position)
    waiting = _waiting(name, position, held_levels([position]))
    as_it_stands = waiting and say("As it stands, {sentence}", sentence=waiting)
    return name.finding("exhaustion", say(_NO_ONE_CAUSE), as_it_stands)


def _waiting(name: Namer, position: Position, held: dict[int, int], for_ever: bool = False) -> str:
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
    (card,) = {name.card(each) for each in places}
    need = say(
        phrase("{foundation} will need {card}")
        if distance
        else phrase("{foundation} needs {card}"),
        foundation=place_name(foundation_way(number), SUITS[number // 2]),
        card=card,
    )
    cover, *others = (name.placed((p, held[p])) for p in dict(places))
    if others:
        obstacle = say(
            "one lies under {cover} and the other under {other}", cover=cover, other=others[0]
        )
    elif for_ever:
        obstacle = plural(
            "it lies under {cover}, which never moves",
            "both lie under {cover}, which never moves",
            len(places),
            cover=cover,
        )
    else:
        obstacle = plural(
            "it lies under {cover}", "both lie under {cover}", len(places), cover=cover
        )
    return say("{need}, but {obstacle}.", need=need, obstacle=obstacle)


def forced_shuffle_finding(
    position: Position, reach: list[Position], find: Finder
) -> Finding | None:
    """What goes wrong after the next shuffle, if no move before it makes any difference."""
    found = find(shuffled(position))
    if not found:
        return None
    others = (find(shuffled(each)) for each in reach[1:])
    if not all(other and other.culprits == found.culprits for other in others):
        return None
    return after_any_play(position, found)


def after_any_play(position: Position, found: Finding) -> Finding:
    """Tells a finding about the shuffled position that holds whatever is played before."""
    opening = say("No card can move until you shuffle, and the shuffle loses. After it:")
    if any(card_moves(position)):
        opening = say(
            "Whatever you play first, the next shuffle loses for the same reason. "
            "If you shuffle now:"
        )
    return _before_shuffles(position, 1, [opening], found)


def shuffle_example_finding(
    position: Position, reach: list[Position] | None, find: Finder
) -> Finding | None:
    opening = [say(_NO_ONE_CAUSE)]
    if reach and len(reach) > 1:
        opening.append(
            plural(
                "Only {count} other position can be reached before the next shuffle.",
                "Only {count} other positions can be reached before the next shuffle.",
                len(reach) - 1,
            )
        )
    after = position
    for count in range(1, min(position.shuffles, _MOST_SHUFFLES_AHEAD) + 1):
        if found := find(after := shuffled(after)):
            opening.append(_if_you_shuffle(count))
            return _before_shuffles(position, count, opening, found)
    return None


def _if_you_shuffle(times: int) -> str:
    if times == 2:
        return say("If you shuffle twice now, for one:")
    return plural(
        "If you shuffle now, for one:", "If you shuffle {count} times now, for one:", times
    )


def _before_shuffles(position: Position, count: int, opening: list[str], found: Finding) -> Finding:
    # A shuffle only reorders each pile, so shuffling the levels shows where each card came from.
    levels = position._replace(piles=tuple(tuple(map(str, range(len(p)))) for p in position.piles))
    for _ in range(count):
        levels = shuffled(levels)
    places = tuple((p, int(levels.piles[p][level])) for p, level in found.places)
    return Finding("shuffle", joined(*opening, found.text), places)
