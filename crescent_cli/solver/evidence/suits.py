"""The prover's games of one suit, in a player's words."""

from __future__ import annotations

from crescent_cli import checker
from crescent_cli.checker import FOUNDATIONS, RANKS, SUITS, Place, Walls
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
from crescent_cli.words import listing, phrase, plural, say, suit_name

_LARGEST_SEARCH = 4096
_STEPS_FOR_DETAIL = 5000
_SHUFFLE_NAMES = {1: phrase("the next shuffle"), 2: phrase("the second shuffle")}


def conclusion(inquiry: Inquiry, claims: list[Claim]) -> tuple[Claim, Walls]:
    """The last claim, with no more gates and walls than it needs."""
    *_, (last, walls) = with_walls(claims)
    if last.gates:
        last = last._replace(gates=_fewest_gates(inquiry, last, walls))
    return last, _fewest_walls(inquiry, last, walls)


def claims_finding(inquiry: Inquiry, claims: list[Claim]) -> Finding | None:
    if claims[-1].kind == "ending-order":
        return None
    last, walls = conclusion(inquiry, claims)
    name = Namer(inquiry.position)
    staying = _staying(name, inquiry.position, walls, claims)
    if last.gates:
        return name.finding("deadlock", *staying, *_deadlock(inquiry, name, last, walls))
    outcome = _unfinished(suit_name(last.suit), len(walls), inquiry.position.shuffles)
    trouble = _trouble(inquiry, name, last.suit, walls)
    return name.finding("too-late" if walls else "one-suit", *staying, outcome, trouble)


def _unfinished(suit: str, walls: int, shuffles: int) -> str:
    if walls:
        return plural(
            "With the cards beneath it out of reach until then, {suit} cannot be finished.",
            "With the cards beneath them out of reach until then, {suit} cannot be finished.",
            walls,
            suit=suit,
        )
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
    name: Namer, position: checker.Position, walls: Walls, claims: list[Claim]
) -> list[str]:
    sentences = []
    for count in sorted(set(walls.values())):
        cards = sorted(at for at in walls if walls[at] == count)
        which = phrase("the last shuffle") if count == position.shuffles else _SHUFFLE_NAMES[count]
        template = phrase(
            "{cards} cannot move before {shuffle} without leaving a suit that cannot be finished."
        )
        if are_sure(claims, cards, count):
            template = phrase("{cards} cannot move before {shuffle}.")
        sentences.append(say(template, cards=name.placed(*cards), shuffle=say(which)))
    return sentences


def are_sure(claims: list[Claim], walls: list[Place], shuffles: int) -> bool:
    """Do these walls stay for so many shuffles in every line, and not just in every win?"""
    made = [each for each in claims if each.deadline == shuffles - 1 and each.gates & {*walls}]
    # A later claim takes the earlier ones for granted, and those may speak only of wins.
    return not any(each.must_win for each in claims[: claims.index(made[-1]) + 1])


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


def _trouble(inquiry: Inquiry, name: Namer, suit: str, walls: Walls) -> str:
    """What holds in every state of the suit's game: a card that stays, or how far it gets."""
    position, states = inquiry.position, suit_states(inquiry, suit, walls)
    if not states:
        return _no_ending(name, position, suit)
    if staying := staying_card(position, states):
        return _stays(name, position, staying)
    highest = max(state.up for state in states), max(state.down for state in states)
    for number, height in enumerate(highest, 2 * SUITS.index(suit)):
        if height < len(RANKS):
            wanted = name.placed(*places_of(position, FOUNDATIONS[number][height]), joint="or")
            return say(
                "However they are played, their {way} foundation never gets {card}.",
                way=foundation_way(number),
                card=wanted,
            )
    return _no_ending(name, position, suit)


def _no_ending(name: Namer, position: checker.Position, suit: str) -> str:
    ends = name.placed(
        *places_of(position, "A" + suit), *places_of(position, "K" + suit), joint="or"
    )
    return say(
        "They have to end on {cards}, and no order of play clears all the others first.", cards=ends
    )


def _stays(name: Namer, position: checker.Position, place: Place) -> str:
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
    return say(
        "However they are played, {card} can never move: it needs {neighbours}, but {facts}.",
        card=card,
        neighbours=either_neighbour(position, place),
        facts="".join(facts),
    )


def _deadlock(inquiry: Inquiry, name: Namer, claim: Claim, walls: Walls) -> list[str]:
    position, places = inquiry.position, sorted(claim.gates)
    suit_of = {at: position.piles[at[0]][at[1]][1] for at in places}
    hidden = {
        (p, level): position.piles[p][level][1]
        for p, gate in places
        for level in range(position.shuffles, gate)
        if position.piles[p][level][1] in {*suit_of.values()} - {suit_of[p, gate]}
    }
    opening = {
        1: phrase("{cards} has to move at some point."),
        2: phrase("{cards} block each other: both have to move, and neither can go first."),
    }.get(len(places), phrase("{cards} block each other: all have to move, and none can go first."))
    sentences = [say(opening, cards=name.placed(*places))]
    for question in questions(position, claim, walls):
        suit = suit_name(question.suit)
        own = listing(name.among(at, places) for at in places if suit_of[at] == question.suit)
        buried = [at for at in hidden if hidden[at] == question.suit]
        is_short = buried and len(places) + len(hidden) + len(walls) <= FEW_CARDS
        cards = name.placed(*buried) if is_short else say("the {suit} beneath", suit=suit)
        template = phrase(
            "With {cards} still buried, every way to move {own} leaves {suit} impossible to finish."
        )
        if inquiry.is_refused(question._replace(must_win=False)):
            template = phrase("With {cards} still buried, there is no way to move {own}.")
        sentences.append(say(template, cards=cards, own=own, suit=suit))
    return sentences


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
