"""The prover's games of one suit, in a player's words."""

from __future__ import annotations

from collections.abc import Mapping

from crescent_cli import checker
from crescent_cli.checker import FOUNDATIONS, RANKS, SUITS, Place
from crescent_cli.errors import listing
from crescent_cli.game.cards import SUIT_NAMES
from crescent_cli.solver.evidence.claims import Inquiry, Question, questions, with_walls
from crescent_cli.solver.evidence.findings import (
    FEW_CARDS,
    Finding,
    Namer,
    either_neighbour,
    foundation_way,
    lie,
    needs,
    places_of,
)
from crescent_cli.solver.proofs.examiner import Claim

_LARGEST_SEARCH = 4096
_STEPS_FOR_DETAIL = 5000


def claims_finding(inquiry: Inquiry, claims: list[Claim]) -> Finding | None:
    *_, (claim, walls) = with_walls(claims)
    if claim.kind == "suit":
        return _lost_suit(inquiry, claim.suit, walls, claims)
    return _deadlock(inquiry, claim) if claim.kind == "gates" and not walls else None


def _lost_suit(inquiry: Inquiry, suit: str, walls: dict[int, int], claims: list[Claim]) -> Finding:
    position = inquiry.position
    for pile in sorted(walls, key=lambda p: position.piles[p][walls[p]][1] == suit):
        fewer = {p: level for p, level in walls.items() if p != pile}
        unrelated = all(card[1] != suit for card in position.piles[pile][: walls[pile] + 1])
        if unrelated or inquiry.is_refused(Question(suit, {}, fewer, True)):
            walls = fewer
    name, plural = Namer(position), SUIT_NAMES[suit]
    if not walls:
        shuffle = " and the last shuffle to come" if position.shuffles else ""
        opening = f"{plural} cannot be finished, even with the other suits out of the way{shuffle}."
        return name.finding("one-suit", opening, _trouble(inquiry, name, suit, walls))
    first = claims[0]
    immovable = not first.must_win and walls.items() <= first.gates.items()
    them = "it" if len(walls) == 1 else "them"
    return name.finding(
        "last-shuffle",
        f"{name.placed(*sorted(walls.items()))} cannot move before the last shuffle"
        + ("." if immovable else " without leaving a suit that cannot be finished."),
        f"With the cards beneath {them} out of reach until then, {plural} cannot be finished.",
        _trouble(inquiry, name, suit, walls),
    )


def _trouble(inquiry: Inquiry, name: Namer, suit: str, walls: dict[int, int]) -> str:
    """What holds in every state of the suit's game: a card that stays, or how far it gets."""
    position = inquiry.position
    loose = inquiry.loose_cards(Question(suit, {}, walls, True), _LARGEST_SEARCH)
    work = checker.Work(_STEPS_FOR_DETAIL)
    game = checker.SuitGame(work, position, suit, {}, walls, list(loose or ()))
    try:
        states = list(game.states())
    except checker.Refused:
        states = []
    if not states:
        ends = places_of(position, "A" + suit) + places_of(position, "K" + suit)
        return f"They have to end on {name.placed(*ends, joint='or')}, and no play gets that far."
    if staying := frozenset.intersection(*(state.fixed for state in states)):
        # The last card of a pile to stay is its top one, or the one that a shuffle puts there.
        on_top = max(staying, key=lambda at: (bool(position.shuffles) and at[1] == 0, at[1], at[0]))
        return _stays(name, position, on_top)
    highest = max(state.up for state in states), max(state.down for state in states)
    for number, height in enumerate(highest, 2 * SUITS.index(suit)):
        if height < len(RANKS):
            wanted = name.placed(*places_of(position, FOUNDATIONS[number][height]), joint="or")
            way = foundation_way(number)
            return f"However they are played, their {way} foundation never gets {wanted}."
    ends = places_of(position, "A" + suit) + places_of(position, "K" + suit)
    return f"However they are played, {name.placed(*ends)} cannot both end a foundation."


def _stays(name: Namer, position: checker.Position, place: Place) -> str:
    wanted = needs(position, place)
    beneath = [at for at in wanted if at[0] == place[0] and position.shuffles <= at[1] < place[1]]
    others = [at for at in wanted if at not in beneath]
    card, facts = name.placed(place), []
    if beneath:
        facts.append(f"{name.cards(beneath)} {lie(beneath)} beneath it")
    if others:
        verb = "is" if len(others) == 1 else "are"
        facts.append(f"{name.placed(*others)} {verb} never on top at the same time as it")
    return (
        f"However they are played, {card} can never move: "
        f"it needs {either_neighbour(position, place)}, but {', and '.join(facts)}."
    )


def _deadlock(inquiry: Inquiry, claim: Claim) -> Finding:
    piles, gates = inquiry.position.piles, _fewest_gates(inquiry, claim)
    name, places = Namer(inquiry.position), sorted(gates.items())
    suits = [suit for suit in SUITS if any(piles[p][at][1] == suit for p, at in places)]
    hidden = {
        suit: [
            (p, level)
            for p, gate in places
            for level, card in enumerate(piles[p][:gate])
            if card[1] == suit != piles[p][gate][1]
        ]
        for suit in suits
    }
    is_short = len(places) + sum(map(len, hidden.values())) <= FEW_CARDS
    all_of, none = ("both", "neither") if len(places) == 2 else ("all", "none")
    sentences = [
        f"{name.placed(*places)} block each other: {all_of} have to move, and {none} can go first."
        if len(places) > 1
        else f"{name.placed(*places)} has to move, and cannot do so safely."
    ]
    for suit in suits:
        plural = SUIT_NAMES[suit]
        own = listing(name.among((p, at), places) for p, at in places if piles[p][at][1] == suit)
        cards = (
            name.placed(*hidden[suit]) if is_short and hidden[suit] else f"the {plural} under them"
        )
        outcome = (
            f"there is no way to move {own}"
            if inquiry.is_refused(Question(suit, gates, {}, False))
            else f"every way to move {own} leaves {plural} impossible to finish"
        )
        sentences.append(f"With {cards} still buried, {outcome}.")
    return name.finding("deadlock", *sentences)


def _fewest_gates(inquiry: Inquiry, claim: Claim) -> Mapping[int, int]:
    gates = claim.gates
    for pile in claim.gates:
        if pile in gates and (fewer := _shut(inquiry, {p: gates[p] for p in gates if p != pile})):
            gates = fewer
    return gates


def _shut(inquiry: Inquiry, gates: dict[int, int]) -> dict[int, int]:
    """Those of the gates that stay shut when each that can be opened is left out."""
    while gates:
        for question in questions(inquiry.position, Claim("gates", gates=gates), {}):
            reply = inquiry.answer(question)
            if reply.can is not False:
                gates = {p: gates[p] for p in gates if reply.can and p != reply.opened}
                break
        else:
            break
    return gates
