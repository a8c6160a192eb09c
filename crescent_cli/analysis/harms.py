"""What a losing move destroyed, in sentences that give no better move away."""

from __future__ import annotations

from crescent_cli.analysis import traps
from crescent_cli.analysis.diagnosis import Diagnosis, card_at
from crescent_cli.analysis.tracing import Mentions, beneath, is_among, pile_of
from crescent_cli.checker import NEIGHBOURS
from crescent_cli.solver.evidence.dangers import FOR_GOOD, Stuck
from crescent_cli.solver.evidence.findings import needs
from crescent_cli.solver.evidence.last_cards import any_card_of
from crescent_cli.words import capitalised, listing, phrase, place_name, plural, say, suit_name

_MOST_NAMED = 3
# By the shuffles that a card waits for, and by whether it cannot move at all until then.
_STUCK = {
    (FOR_GOOD, True): phrase("Now {card} can never move: no {neighbours} will be free for it."),
    (FOR_GOOD, False): phrase(
        "Now {card} cannot move without leaving a suit that cannot be finished."
    ),
    (1, True): phrase("Now {card} cannot move before the next shuffle."),
    (1, False): phrase("Now {card} has no safe way to move before the next shuffle."),
    (2, True): phrase("Now {card} cannot move until {count} more shuffles are spent."),
    (2, False): phrase("Now {card} has no safe way to move until {count} more shuffles are spent."),
}


def harm_of(case: Diagnosis, name: Mentions, kept_pile: int | None = None) -> str:
    """`kept_pile` is where the better play keeps a last card, if it does."""
    if case.stuck:
        sentences = [*_deed(case, name), _stuck(case, case.stuck, name)]
        if case.stuck.shuffles != FOR_GOOD:
            sentences.append(_too_late(case, case.stuck, name))
    else:
        sentences = _last_card_lost(case, name, kept_pile)
    return " ".join(map(capitalised, sentences))


def _last_card_lost(case: Diagnosis, name: Mentions, kept_pile: int | None) -> list[str]:
    suits = case.danger.suits
    rule = say(
        "The last {card} must be a king or an ace with no {card} beneath it.",
        card=any_card_of(suits),
    )
    card = min(case.spoiled, key=lambda c: (pile_of(case.start, c) != kept_pile, c[0] not in "AK"))
    deed = _shuffled_away if case.blunder.move.is_shuffle else _spent
    outcome = say("Now none can be.")
    if case.danger.ahead:
        outcome = _after_shuffling(case, name)
    elif not case.danger.lacks_last_card:
        outcome = say("Now {suit} cannot be finished.", suit=suit_name(suits))
    return [rule, deed(case, card, name), outcome]


def _shuffled_away(case: Diagnosis, card: str, name: Mentions) -> str:
    if card[0] not in "AK":
        return say(
            "One built on {card} could have been that card, as shuffles clear a pile from below, "
            "but this one lifts the {low} first.",
            card=name.placed(card),
            low=card,
        )
    covered = [each for each in beneath(case.blunder.board, card) if each[1] in case.danger.suits]
    return say(
        "{card} could have been that card, but the shuffle leaves it above {covered}.",
        card=name.placed(card),
        covered=name.card(covered[-1]),
    )


def _spent(case: Diagnosis, card: str, name: Mentions) -> str:
    hope = phrase("{card} could have been that card.")
    if card[0] not in "AK":
        hope = phrase(
            "One built on {card} could have been that card, as shuffles clear a pile from below."
        )
    elif any(each[1] in case.danger.suits for each in beneath(case.start, card)):
        hope = phrase("{card} could have been that card, as shuffles clear a pile from below.")
    hope = say(hope, card=name.placed(card))
    move, onto = case.blunder.move, case.blunder.onto
    place = name.placed(onto) if onto else place_name(move.target)
    return f"{hope} {say('This move puts the {card} on {place}.', card=card, place=place)}"


def _deed(case: Diagnosis, name: Mentions) -> list[str]:
    """What the move took away from the stuck card."""
    blunder, clash, victim = case.blunder, case.clash, case.victim
    if blunder.move.is_shuffle:
        return [say("The shuffle brings {card} to the top.", card=name.placed(victim))]
    moved = name.card(blunder.card)
    if blunder.onto and (not clash or clash.card is blunder.onto):
        deed = say("{card} covers {covered}.", card=moved, covered=name.placed(blunder.onto))
        helped = phrase("Moving the {card} would have helped to free {stuck}.")
    elif not clash or clash.card is blunder.card:
        template = phrase(
            "{card} goes to {foundation}, but on the other it would have helped to free {stuck}."
        )
        foundation = place_name(blunder.move.target)
        return [say(template, card=moved, foundation=foundation, stuck=name.placed(victim))]
    else:
        deed = _place_taken(case, moved, clash.card, name)
        helped = phrase("That would have helped to free {stuck}.")
    if not clash or clash.card is victim:
        return [deed]
    return [deed, say(helped, card=clash.card, stuck=name.placed(victim))]


def _place_taken(case: Diagnosis, moved: str, rival: str, name: Mentions) -> str:
    blunder = case.blunder
    if case.trap == traps.WRONG_WAY_HOME:
        return say(
            "{card} takes the place on {foundation} that its twin in {pile} could have had.",
            card=moved,
            foundation=place_name(blunder.move.target),
            pile=name.pile(rival),
        )
    if blunder.onto:
        return say(
            "{card} covers {covered}, which {other} could have gone on.",
            card=moved,
            covered=name.placed(blunder.onto),
            other=name.placed(rival),
        )
    return say(
        "{card} goes home, but {other} could have gone on it.", card=moved, other=name.placed(rival)
    )


def _stuck(case: Diagnosis, stuck: Stuck, name: Mentions) -> str:
    board, victim = case.blunder.board, case.victim
    card = name.placed(victim, board) if victim is not case.blunder.card else name.card(victim)
    if stuck.shuffles == FOR_GOOD:
        wanted = [board.piles[pile][level] for pile, level in needs(board, stuck.place)]
        buried = beneath(board, victim)[board.shuffles :]
        if stuck.is_sure and wanted and all(is_among(each, buried) for each in wanted):
            return _on_what_it_needs(card, name.cards(wanted), len(wanted), board.shuffles)
        others = [each for each in _locked(case) if each is not victim]
        if 0 < len(others) < _MOST_NAMED:
            cards = listing([card, *(name.placed(each, board) for each in others)], "and")
            if stuck.is_sure:
                return say("Now {cards} block each other for good.", cards=cards)
            return say(
                "Now {cards} block each other: none has a safe way to go first.", cards=cards
            )
    template = _STUCK[min(stuck.shuffles, 2), stuck.is_sure]
    return say(template, card=card, count=stuck.shuffles, neighbours=listing(NEIGHBOURS[victim]))


def _on_what_it_needs(card: str, cards: str, count: int, shuffles: int) -> str:
    sentence = plural(
        "Now {card} can never move: the only card that it could leave by, {cards}, "
        "lies beneath it.",
        "Now {card} can never move: the only cards that it could leave by, {cards}, "
        "lie beneath it.",
        count,
        card=card,
        cards=cards,
    )
    return f"{sentence} {say('No shuffle reaches that high.')}" if shuffles else sentence


def _locked(case: Diagnosis) -> list[str]:
    for_good = (each for each in case.danger.stuck if each.shuffles == FOR_GOOD)
    return [card_at(case.blunder.board, each) for each in for_good]


def _too_late(case: Diagnosis, stuck: Stuck, name: Mentions) -> str:
    """Why it loses that a card has to wait."""
    board, suits = case.blunder.board, case.danger.suits
    if case.danger.ahead:
        return _after_shuffling(case, name)
    if case.danger.lacks_last_card:
        bottom = board.piles[stuck.place[0]][0]
        template = phrase(
            "That shuffle lifts {card} from the bottom of the pile, "
            "and then no king or ace can be the last {suit}."
        )
        if bottom[0] not in "AK":
            template = phrase(
                "That shuffle lifts {card} from the bottom of the pile before a king or an ace is "
                "built on it, and then none can be the last {suit}."
            )
        return say(template, card=name.card(bottom), suit=any_card_of(suits))
    if suits:
        return say("That is too late to finish {suit}.", suit=suit_name(suits))
    locked = (name.placed(card, board) for card in _locked(case)[:_MOST_NAMED])
    return say("That is too late for {cards} to get out.", cards=listing(locked, "and"))


def _after_shuffling(case: Diagnosis, name: Mentions) -> str:
    _, suits, lacks_last_card, count, doomed = case.danger
    if lacks_last_card:
        return plural(
            "A shuffle from there leaves no king or ace to be the last {suit}.",
            "{count} shuffles from there leave no king or ace to be the last {suit}.",
            count,
            suit=any_card_of(suits),
        )
    if suits:
        return plural(
            "After a shuffle from there, {suit} cannot be finished.",
            "After {count} shuffles from there, {suit} cannot be finished.",
            count,
            suit=suit_name(suits),
        )
    return plural(
        "A shuffle from there leaves {card} with no safe way out.",
        "{count} shuffles from there leave {card} with no safe way out.",
        count,
        card=name.placed(doomed, case.blunder.board),
    )
