"""The replies that only a game with a sight has: questions, chances, and the fair review."""

from __future__ import annotations

from collections.abc import Sequence

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import cause_sentences, costliest, review_findings
from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.review import Review, ReviewedMove
from crescent_cli.game.moves import PILES, SHUFFLE, Move, is_to_foundation
from crescent_cli.game.position import Position
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import phrase, plural, say
from crescent_cli.session import events, offers
from crescent_cli.session.following import Asked
from crescent_cli.session.game_in_play import GameInPlay
from crescent_cli.session.reply import Reply
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import counted, joined, listed, listing, percent

# By whether the card was unseen, and is.
_REPLACED = {
    (False, False): phrase("pile {pile} has {right} in place of {wrong}"),
    (False, True): phrase("the {wrong} in pile {pile} is forgotten"),
    (True, False): phrase("pile {pile} has the {right}"),
}
_RECOUNTED = {
    -1: phrase("piles {piles} are taken to be shorter"),
    1: phrase("piles {piles} are taken to be taller"),
}


def question(position: Position, asked: Asked) -> Reply:
    pile, top = asked.pile, position.playable[asked.pile - 1]
    if not asked.can_skip:
        head = say("Pile {pile}: which card is on top?", pile=pile)
    elif top == UNSEEN:
        head = say("Pile {pile}: which card is beneath the top one?", pile=pile)
    else:
        head = say("Pile {pile}: which card is beneath the {card}?", pile=pile, card=top)
    text = ""
    if asked.left > 1:
        text = plural("{count} more follows.", "{count} more follow.", asked.left - 1)
    ways = (offers.SKIP, offers.NO_CARD) if asked.can_skip else (offers.NO_CARD,)
    return Reply(head, text, offers=ways, marks=(CardAt(UNSEEN, pile, asked.level),), asked=asked)


def advised(advice: Advice) -> Reply:
    plan, chance = advice.plan, advice.chance
    if not plan or chance is None:
        return Reply(say("No move leads anywhere."), offers=(offers.REVIEW,), chance=chance)
    head = say("Play {moves}: that {purpose}.", moves=listed(plan), purpose=advice.purpose)
    sent = sum(map(is_to_foundation, plan))
    if sent > 1 and all(move.source in PILES for move in plan):
        head = say(
            "Play {moves}: that sends {cards} to the foundations.",
            moves=listed(plan),
            cards=counted(sent, "card"),
        )
    arrows = ((plan[0], advice.verdict),)
    text = say("Chance of winning: {chance}.", chance=percent(chance))
    ways = (offers.WHOLE_LINE,) if advice.line else ()
    return Reply(head, text, "good", ways, move=plan[0], plan=plan, chance=chance, arrows=arrows)


def with_doubts(reply: Reply, piles: Sequence[int]) -> Reply:
    """A pile that was guessed too short brings no question, so nothing else would tell of it."""
    if not piles:
        return reply
    doubt = plural(
        "If pile {piles} looks different in your game, mend its height: that was a guess.",
        "If pile {piles} looks different in your game, mend its height: those were guesses.",
        len(piles),
        piles=listing(piles),
    )
    return reply._replace(details=(*reply.details, doubt))


def judged(options: tuple[MoveVerdict, ...]) -> Reply:
    head = plural("{count} legal move.", "{count} legal moves.", len(options))
    best = [each for each in options if each.chance == options[0].chance]
    arrows = tuple((each.move, each.verdict) for each in best if 2 * len(best) <= len(options))
    chances = {each.move: percent(each.chance or 0) for each in options}
    text = say("The best chance of winning is {chance}.", chance=chances[options[0].move])
    if SHUFFLE in chances:
        text = joined(text, say("Shuffling now leaves {chance}.", chance=chances[SHUFFLE]))
    return Reply(head, text, options=options, arrows=arrows)


def fair_review(current: GameInPlay, review: Review) -> Reply:
    head, *details = review_findings(review)
    ways = [offers.RETRY_COSTLIEST] if review.costly else []
    ways += [offers.STEP_THROUGH, offers.HINDSIGHT] if current.face_up else [offers.STEP_THROUGH]
    worst = costliest(review.costly)
    links = offers.links_to(worst.topic if worst else None)
    return Reply(head, details=tuple(details), offers=tuple(ways), links=links)


def retried(mistake: Move, costly: ReviewedMove | None) -> Reply:
    text = say("You played `{move}` here. Find something better.", move=mistake)
    if not (costly and costly.topic):
        return Reply(say("Retry."), text)
    cause = joined(*cause_sentences(costly))
    return Reply(say("Retry."), text, details=(cause,), links=offers.links_to(costly.topic))


def what_was_mended(news: events.Mended) -> str:
    before, after = news.before.tableau, news.after.tableau
    changes = [len(new) - len(old) for old, new in zip(before, after, strict=True)]
    said = []
    for sign, template in _RECOUNTED.items():
        piles = [pile for pile, change in enumerate(changes, 1) if change * sign > 0]
        if len(piles) > 1:
            said.append(say(template, piles=listing(piles, "and")))
        elif piles:
            cards = counted(len(after[piles[0] - 1]), "card")
            said.append(say("pile {pile} now holds {cards}", pile=piles[0], cards=cards))
    said += [
        say(_REPLACED[wrong == UNSEEN, right == UNSEEN], pile=pile, right=right, wrong=wrong)
        for pile, (old, new) in enumerate(zip(before, after, strict=True), 1)
        if len(old) == len(new)
        for wrong, right in zip(old, new, strict=True)
        if wrong != right and not (any(changes) and wrong == UNSEEN)
    ]
    if not said:
        return say("That is how it was already.")
    return say("Mended: {changes}.", changes=listing(said, "and"))
