"""The prover's games of one suit, in a player's words."""

from __future__ import annotations

from collections.abc import Iterator

from crescent_cli import checker
from crescent_cli.checker import FOUNDATIONS, RANKS, SUITS, Place, Walls
from crescent_cli.sentences import phrase, phrase_as, plural, say
from crescent_cli.solver.evidence.claims import Inquiry, Question, questions, with_walls
from crescent_cli.solver.evidence.findings import (
    FEW_CARDS,
    Finding,
    Namer,
    either_neighbour,
    foundation_way,
    needs,
    places_of,
)
from crescent_cli.solver.proofs.examiner import Claim
from crescent_cli.words import joined, listing, suit_name

_LARGEST_SEARCH = 4096
_STEPS_FOR_DETAIL = 5000
_SHUFFLE_NAMES = {1: phrase("the next shuffle"), 2: phrase("the second shuffle")}
# By whether the card may have a legal move, and then by whether buried cards are named.
_MOVING = {
    False: phrase("there is no way to move {own}."),
    True: phrase("if {own} moves, {suit} cannot be finished."),
}
_GOING_FIRST = {
    (False, False): phrase("there is no way for {own} to go first."),
    (False, True): phrase("there is no way for {own} to go first, with {cards} still buried."),
    (True, False): phrase("if {own} goes first, {suit} cannot be finished."),
    (True, True): phrase(
        "if {own} goes first, with {cards} still buried, {suit} cannot be finished."
    ),
}

_WAYS = {"up": phrase_as("a foundation", "up"), "down": phrase_as("a foundation", "down")}


def conclusion(inquiry: Inquiry, claims: list[Claim]) -> tuple[Claim, Walls]:
    """The last claim, with no more gates and walls than it needs."""
    *_, (last, walls) = with_walls(claims)
    if last.gates:
        last = last._replace(gates=_fewest_gates(inquiry, last, walls))
    return last, _fewest_walls(inquiry, last, walls)


def claims_finding(inquiry: Inquiry, claims: list[Claim]) -> Finding | None:
    if claims[-1].kind == "ending-order":
        return None
    position, name = inquiry.position, Namer(inquiry.position)
    last, walls = conclusion(inquiry, claims)
    # These could move sooner, if not in a win. All that is drawn from them has to say so.
    waiting = {at for at, count in walls.items() if not is_sure(claims, at, count)}
    told = [*_staying(name, position, walls, waiting)]
    if last.gates:
        kind = "deadlock"
        told += _blocking(name, last, waiting)
        details = [*_going_first(inquiry, name, last, walls)]
    else:
        kind = "too-late" if walls else "one-suit"
        told.append(_unfinished(suit_name(last.suit), position.shuffles, walls, waiting))
        details = [_trouble(inquiry, name, last.suit, walls, waiting)]
    if waiting:
        details = [say("In that case, {sentence}", sentence=each) for each in details]
    return name.finding(kind, *told, *details)


def _unfinished(suit: str, shuffles: int, walls: Walls, waiting: set[Place]) -> str:
    if waiting:
        return plural(
            "If it waits that long, {suit} cannot be finished.",
            "If they wait that long, {suit} cannot be finished.",
            len(waiting),
            suit=suit,
        )
    if walls:
        return say("That is too late, and {suit} cannot be finished.", suit=suit)
    if not shuffles:
        return say(
            "{suit} cannot be finished, even with the other suits out of the way.", suit=suit
        )
    return plural(
        "{suit} cannot be finished, even with the other suits out of the way "
        "and a shuffle to come.",
        "{suit} cannot be finished, even with the other suits out of the way "
        "and {count} shuffles to come.",
        shuffles,
        suit=suit,
    )


def _fewest_walls(inquiry: Inquiry, claim: Claim, walls: Walls) -> Walls:
    def holds(fewer: Walls) -> bool:
        return all(map(inquiry.is_refused, questions(inquiry.position, claim, fewer)))

    piles = inquiry.position.piles
    suits = {question.suit for question in questions(inquiry.position, claim, walls)}
    walls = {at: n for at, n in walls.items() if any(card[1] in suits for card in piles[at[0]])}
    if walls and holds({}):
        return {}
    # A pile at a time first: most have no part in it.
    for dropped in [{at for at in walls if at[0] == p} for p in range(len(piles))] + [
        {at} for at in sorted(walls)
    ]:
        fewer = {at: count for at, count in walls.items() if at not in dropped}
        if fewer != walls and holds(fewer):
            walls = fewer
    return walls


def _staying(
    name: Namer, position: checker.Position, walls: Walls, waiting: set[Place]
) -> Iterator[str]:
    for places, template in (
        (walls.keys() - waiting, phrase("{cards} cannot move before {shuffle}.")),
        (waiting, phrase("{cards} cannot move before {shuffle} without losing the game.")),
    ):
        for count in sorted({walls[at] for at in places}):
            cards = name.placed(*sorted(at for at in places if walls[at] == count))
            is_last = count == position.shuffles
            which = say("the last shuffle") if is_last else say(_SHUFFLE_NAMES[count])
            yield say(template, cards=cards, shuffle=which)


def is_sure(claims: list[Claim], wall: Place, shuffles: int) -> bool:
    """Does this wall stay for so many shuffles in every line, and not just in every win?"""
    made = next(each for each in claims if each.deadline == shuffles - 1 and wall in each.gates)
    # A later claim takes the earlier ones for granted, and those may speak only of wins.
    return not any(each.must_win for each in claims[: claims.index(made) + 1])


def suit_states(inquiry: Inquiry, suit: str, walls: Walls) -> list[checker.State]:
    """Every state of the suit's game, or none if there are many."""
    loose = inquiry.loose_cards(Question(suit, walls), _LARGEST_SEARCH)
    step = checker.Step(walls, list(loose or ()))
    game = checker.SuitGame(inquiry.position, suit, step, checker.Work(_STEPS_FOR_DETAIL))
    try:
        return list(game.states())
    except checker.Refused:
        return []


def staying_card(position: checker.Position, states: list[checker.State]) -> Place | None:
    staying = frozenset.intersection(*(state.fixed for state in states)) if states else ()
    # The last card of a pile to stay is its top one, or the one that a shuffle puts there.
    return max(staying, key=lambda at: (at[1] < position.shuffles, at[1], at[0]), default=None)


def _trouble(inquiry: Inquiry, name: Namer, suit: str, walls: Walls, waiting: set[Place]) -> str:
    """What holds in every state of the suit's game: a card that stays, or how far it gets."""
    position, states = inquiry.position, suit_states(inquiry, suit, walls)
    if not states:
        return _no_ending(name, position, suit)
    if staying := staying_card(position, states):
        return _stays(name, position, staying, is_waiting=staying in waiting)
    highest = max(state.up for state in states), max(state.down for state in states)
    for number, height in enumerate(highest, 2 * SUITS.index(suit)):
        if height < len(RANKS):
            wanted = name.placed(*places_of(position, FOUNDATIONS[number][height]), joint="or")
            return say(
                "however they are played, their {way} foundation never gets {card}.",
                way=say(_WAYS[foundation_way(number)]),
                card=wanted,
            )
    return _no_ending(name, position, suit)


def _no_ending(name: Namer, position: checker.Position, suit: str) -> str:
    ends = name.placed(
        *places_of(position, "A" + suit), *places_of(position, "K" + suit), joint="or"
    )
    return say(
        "they have to end on {cards}, and no order of play clears all the others first.", cards=ends
    )


def _stays(name: Namer, position: checker.Position, place: Place, *, is_waiting: bool) -> str:
    wanted = needs(position, place)
    beneath = [at for at in wanted if at[0] == place[0] and position.shuffles <= at[1] < place[1]]
    others = [at for at in wanted if at not in beneath]
    card, facts = name.placed(place), []
    if beneath:
        cards = name.cards(beneath)
        facts.append(
            plural("{cards} lies beneath it", "{cards} lie beneath it", len(beneath), cards=cards)
        )
    if others:
        facts.append(
            plural(
                "{cards} is never on top at the same time as it",
                "{cards} are never on top at the same time as it",
                len(others),
                cards=name.placed(*others),
            )
        )
    if len(facts) == 2:
        facts = [say("{fact}, and {other}", fact=facts[0], other=facts[1])]
    template = phrase(
        "however they are played, {card} can never move: it needs {neighbours}, but {facts}."
    )
    if is_waiting:
        template = phrase(
            "{card} cannot move afterwards either: it needs {neighbours}, but from then on {facts}."
        )
    neighbours = either_neighbour(position, place)
    return say(template, card=card, neighbours=neighbours, facts=joined(*facts))


def _blocking(name: Namer, claim: Claim, waiting: set[Place]) -> Iterator[str]:
    if waiting:
        yield plural(
            "Suppose that it waits that long.", "Suppose that they wait that long.", len(waiting)
        )
    yield plural(
        "{cards} has to move at some point.",
        "{cards} block each other: they have to move, and one of them has to go first.",
        len(claim.gates),
        cards=name.placed(*sorted(claim.gates)),
    )


def _going_first(inquiry: Inquiry, name: Namer, claim: Claim, walls: Walls) -> Iterator[str]:
    """For each suit, why none of its gates can be the first to move."""
    position, places = inquiry.position, sorted(claim.gates)
    suit_of = {at: position.piles[at[0]][at[1]][1] for at in places}
    hidden = {
        (p, level): position.piles[p][level][1]
        for p, gate in places
        for level in range(position.shuffles, gate)
        if position.piles[p][level][1] in {*suit_of.values()} - {suit_of[p, gate]}
    }
    is_short = len(places) + len(hidden) + len(walls) <= FEW_CARDS
    for question in questions(position, claim, walls):
        own = listing(name.among(at, places) for at in places if suit_of[at] == question.suit)
        buried = [at for at in hidden if is_short and hidden[at] == question.suit]
        may_move = not inquiry.is_refused(question._replace(must_win=False))
        template = _MOVING[may_move] if len(places) == 1 else _GOING_FIRST[may_move, bool(buried)]
        cards = name.placed(*buried) if buried else ""
        yield say(template, own=own, cards=cards, suit=suit_name(question.suit))


def _fewest_gates(inquiry: Inquiry, claim: Claim, walls: Walls) -> frozenset[Place]:
    gates = claim.gates
    for gate in sorted(claim.gates):
        if gate in gates:
            gates = _shut(inquiry, claim._replace(gates=gates - {gate}), walls) or gates
    return gates


def _shut(inquiry: Inquiry, claim: Claim, walls: Walls) -> frozenset[Place]:
    """Those of the gates that stay shut when each that can be opened is left out."""
    while claim.gates:
        replies = map(inquiry.answer, questions(inquiry.position, claim, walls))
        reply = next((each for each in replies if each.can is not False), None)
        if reply is None:
            break
        claim = claim._replace(gates=claim.gates - {reply.opened} if reply.can else frozenset())
    return claim.gates
