"""What a losing move destroyed, in sentences that give no better move away."""

from __future__ import annotations

from crescent_cli.analysis import traps
from crescent_cli.analysis.lessons.diagnosis import Diagnosis, card_at
from crescent_cli.analysis.tracing import MOST_NAMED, Mentions, beneath, is_among, of_suits, pile_of
from crescent_cli.checker import SUITS
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.solver.evidence.dangers import FOR_GOOD, Stuck
from crescent_cli.solver.evidence.findings import needs
from crescent_cli.solver.evidence.last_cards import any_card_of
from crescent_cli.words import capitalised, joined, listing, place_name, suit_name

# By the shuffles that a card waits for, and by whether it cannot move at all until then.
_STUCK = {
    (FOR_GOOD, True): phrase("Now {card} can never move."),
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
            sentences += _too_late(case, case.stuck, name)
    else:
        sentences = _last_card_lost(case, name, kept_pile)
    return joined(*map(capitalised, sentences))


def _last_card_lost(case: Diagnosis, name: Mentions, kept_pile: int | None) -> list[str]:
    suits = case.danger.suits
    card = min(case.spoiled, key=lambda c: (pile_of(case.start, c) != kept_pile, c[0] not in "AK"))
    spoiling = last_card_spoiled(case, card, name)
    outcome = say("Now no chance of one is left.")
    if case.danger.ahead:
        outcome = _after_shuffling(case, name)
    elif not case.danger.lacks_last_card:
        outcome = say("Now {suit} cannot be finished.", suit=suit_name(suits))
    return [*spoiling, outcome]


def last_card_spoiled(case: Diagnosis, card: str, name: Mentions) -> list[str]:
    """What the move does to a card that the suits in danger could have ended on."""
    return [_how_suits_end(case.danger.suits), _hope(case, card, name), _spoiling(case, card, name)]


def _how_suits_end(suits: str) -> str:
    if len(suits) == len(SUITS):
        return say("The last card of the game must be a king or an ace at the bottom of a pile.")
    template = phrase("The last {card} must be a king or an ace with no {card} beneath it.")
    if len(suits) > 1:
        template = phrase(
            "Whichever of {suits} is finished last "
            "must end on a king or an ace with no {card} beneath it."
        )
    return say(template, card=any_card_of(suits), suits=listing(map(suit_name, suits), "and"))


def _hope(case: Diagnosis, card: str, name: Mentions) -> str:
    """How the suits could have ended on this card, or by way of it."""
    placed = name.placed(card)
    if card[0] not in "AK":
        return say(
            "There was a chance to build one on {card}, "
            "and let shuffling take away the cards beneath it.",
            card=placed,
        )
    if covered := of_suits(beneath(case.start, card), case.danger.suits):
        return say(
            "{card} could have been that card, once shuffling had taken {covered} from beneath it.",
            card=placed,
            covered=name.cards(covered),
        )
    return say("{card} could have been that card.", card=placed)


def _spoiling(case: Diagnosis, card: str, name: Mentions) -> str:
    move, _, onto, board = case.blunder
    if not move.is_shuffle:
        place = name.placed(onto) if onto else place_name(move.target)
        return say("This move puts the {card} on {place}.", card=card, place=place)
    if card[0] not in "AK":
        if not beneath(board, card):  # alone in its pile, it was not lifted
            return say("This shuffle is spent before that is built.")
        return say("This shuffle lifts the {card} too soon.", card=card)
    covered = of_suits(beneath(board, card), case.danger.suits)[-1]
    return say("This shuffle leaves it above {covered}.", covered=name.card(covered))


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
        helped = phrase("Playing the {card} there would have helped to free {stuck}.")
        if case.trap == traps.WRONG_WAY_HOME:
            helped = phrase("Playing the twin there would have helped to free {stuck}.")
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
    why = _why_for_good(case, stuck, card, name) if stuck.shuffles == FOR_GOOD else None
    return why or say(
        _STUCK[min(stuck.shuffles, 2), stuck.is_sure], card=card, count=stuck.shuffles
    )


def _why_for_good(case: Diagnosis, stuck: Stuck, card: str, name: Mentions) -> str | None:
    board, victim = case.blunder.board, case.victim
    wanted = [board.piles[pile][level] for pile, level in needs(board, stuck.place)]
    buried = beneath(board, victim)[board.shuffles :]
    if stuck.is_sure and wanted and all(is_among(each, buried) for each in wanted):
        return _on_what_it_needs(card, name.cards(wanted), len(wanted), board.shuffles)
    others = [each for each in _locked(case) if each is not victim]
    if 0 < len(others) < MOST_NAMED:
        cards = listing([card, *(name.placed(each, board) for each in others)], "and")
        if stuck.is_sure:
            return say("Now {cards} block each other for good.", cards=cards)
        return say(
            "Now {cards} block each other: whichever moves first loses the game.", cards=cards
        )
    if not (stuck.is_sure and wanted):
        return None
    return say(
        "Now {card} can never move: it needs {cards}, which will never be free for it.",
        card=card,
        cards=listing(dict.fromkeys(name.placed(each, board) for each in wanted)),
    )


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
    no_help = plural(
        "The last shuffle lifts only the bottom card, which does not help.",
        "The {count} shuffles left lift only the lowest {count} cards, which does not help.",
        shuffles,
    )
    return joined(sentence, no_help) if shuffles else sentence


def _locked(case: Diagnosis) -> list[str]:
    for_good = (each for each in case.danger.stuck if each.shuffles == FOR_GOOD)
    return [card_at(case.blunder.board, each) for each in for_good]


def _too_late(case: Diagnosis, stuck: Stuck, name: Mentions) -> list[str]:
    """Why it loses that a card has to wait."""
    board, suits = case.blunder.board, case.danger.suits
    if case.danger.ahead:
        return [_after_shuffling(case, name)]
    if case.danger.lacks_last_card:
        bottom = board.piles[stuck.place[0]][0]
        lifted = phrase("The next shuffle lifts the {card} too soon, and then no chance is left.")
        return [_how_suits_end(suits), _hope(case, bottom, name), say(lifted, card=bottom)]
    if not suits:
        locked = (name.placed(card, board) for card in _locked(case)[:MOST_NAMED])
        return [say("That is too late for {cards} to get out.", cards=listing(locked, "and"))]
    covered = of_suits(beneath(board, case.victim)[stuck.shuffles - 1 :], suits)
    if not 0 < len(covered) <= MOST_NAMED:
        return [say("That is too late to finish {suit}.", suit=suit_name(suits))]
    shut_in = phrase("Meanwhile it shuts in {cards}, and {suit} cannot be finished.")
    return [say(shut_in, cards=name.cards(covered), suit=suit_name(suits))]


def _after_shuffling(case: Diagnosis, name: Mentions) -> str:
    _, suits, lacks_last_card, count, doomed = case.danger
    if lacks_last_card:
        return plural(
            "If you then shuffle, no king or ace is left to be the last {suit}.",
            "If you then shuffle {count} times, no king or ace is left to be the last {suit}.",
            count,
            suit=any_card_of(suits),
        )
    if suits:
        return plural(
            "If you then shuffle, {suit} cannot be finished.",
            "If you then shuffle {count} times, {suit} cannot be finished.",
            count,
            suit=suit_name(suits),
        )
    return plural(
        "If you then shuffle, {card} has no safe way out.",
        "If you then shuffle {count} times, {card} has no safe way out.",
        count,
        card=name.placed(doomed, case.blunder.board),
    )
