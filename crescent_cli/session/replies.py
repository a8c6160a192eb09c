"""What the player is told: one `Reply`, which the terminal and the page only lay out.

It is made afresh from the session's last event and the position now on the board, so it cannot
outlive what it describes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import length_of
from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.sentences import in_flags, phrase, plural, say
from crescent_cli.session import commands, events, leads, loss_replies, offers, sight_replies
from crescent_cli.session.reply import Reply as Reply
from crescent_cli.session.session import Session
from crescent_cli.words import as_sentence, counted, joined, listed, percent, verdict_name

_SEARCHES: dict[type[commands.Command], str] = {
    commands.Hint: phrase("Looking for a win..."),
    commands.Solve: phrase("Looking for a win..."),
    commands.JudgeMoves: phrase("Judging each move..."),
    commands.Review: phrase("Going over the game..."),
    commands.Retry: phrase("Looking for the losing move..."),
    commands.Hindsight: phrase("Going over the game..."),
}
_SEARCHES_BY_SIGHT: dict[type[commands.Command], str] = {
    commands.Hint: phrase("Weighing the moves..."),
    commands.Retry: phrase("Looking for the costliest move..."),
}
_SHOWN_IN_VIEWER = (events.Reviewed, events.ReviewedFairly, events.LineFound)
_SHUFFLING = {
    "winnable": phrase("Shuffling now is safe."),
    "unwinnable": phrase("Shuffling now loses."),
    "unknown": phrase("Shuffling now may or may not be safe."),
}


def reply_of(session: Session, *, has_viewer: bool = False) -> Reply:
    """A front that `has_viewer` shows a review or a line there, and keeps the board's own words."""
    current, news = session.current, session.news
    is_elsewhere = has_viewer and isinstance(news, _SHOWN_IN_VIEWER)
    if session.pending:
        searches = _SEARCHES | (_SEARCHES_BY_SIGHT if current.has_sight else {})
        reply = Reply(text=say(searches[type(session.pending)]), tone="busy")
    else:
        answer = None if is_elsewhere else _answer(session, news)
        reply = answer or _standing(session)._replace(lead=leads.lead_of(session, news))
    if isinstance(news, events.TookBack) and news.by == "restart":
        reply = reply._replace(offers=(*reply.offers, offers.UNDO_RESTART))
    is_untouched = current.move_count == current.record.given
    is_aside = session.is_aside and session.left and not session.pending
    if is_aside and (current.puzzle or is_untouched):
        is_silent = not (reply.lead or reply.head or reply.text or current.file_news)
        text = say("The game that you left is waiting.") if is_silent else reply.text
        reply = reply._replace(text=text, offers=(*reply.offers, offers.RESUME))
    if session.next_game.wanted:
        reply = _while_looking(session, reply if news else Reply(tone="busy"))
    if session.refusal:  # a slip of the fingers leaves the question open
        why = as_sentence(in_flags(session.refusal.problem.message))
        if reply.asked or (current.is_followed and reply.plan):  # and the advice on show
            return reply._replace(lead="", head="", text=why, tone="bad", details=_gist(reply))
        return Reply(text=why, tone="bad", offers=reply.offers, question=reply.question)
    return reply._replace(file_news="" if current.store.is_gone else current.file_news)


class Outlook(NamedTuple):
    """What the indicator shows."""

    verdict: str
    chance: float | None
    label: str


def outlook(session: Session) -> Outlook | None:
    """None while it is searched for, or waits for a card."""
    advice = session.advice
    if advice is None:
        return None
    label = verdict_name(advice.verdict)
    if advice.chance is not None:
        label = say("{chance} to win", chance=percent(advice.chance))
    return Outlook(advice.verdict, advice.chance, label)


def option_label(option: MoveVerdict) -> str:
    return verdict_name(option.verdict) if option.chance is None else percent(option.chance)


def _gist(reply: Reply) -> tuple[str, ...]:
    return (joined(reply.head, reply.text),)


def unsaved_warning(session: Session) -> str:
    store = session.current.store
    if not store.failure:
        return ""
    return say("Not saved in {path}: {why}.", path=store.path, why=in_flags(store.failure))


def where_saved(session: Session) -> str:
    store = session.current.store
    return say("saved in {path}", path=store.path) if store.holds_game else say("not saved")


def legal_moves(moves: Sequence[Move]) -> str:
    if not moves:
        return say("No move is legal: the game is over.")
    return plural(
        "{count} legal move: {moves}",
        "{count} legal moves: {moves}",
        len(moves),
        moves=listed(moves),
    )


def _while_looking(session: Session, reply: Reply) -> Reply:
    looking = say("Looking for a puzzle...")
    if isinstance(session.next_game.wanted, commands.NewGame):
        tried = session.next_game.deals_tried
        looking = say("Looking for such a deal: {count:,} tried so far...", count=tried)
    return reply._replace(lead=joined(reply.lead, looking), offers=(*reply.offers, offers.CANCEL))


# What the position itself calls for.


def _standing(session: Session) -> Reply:
    current, advice = session.current, session.advice
    if current.outcome == "won":
        return _won(session)
    if current.challenge:
        return loss_replies.in_challenge(session, current.challenge, advice)
    if asked := current.asked:
        return sight_replies.question(current.position, asked)
    if current.is_followed and current.outcome != "lost":
        if not advice:
            return Reply(text=say(_SEARCHES_BY_SIGHT[commands.Hint]), tone="busy")
        return sight_replies.with_doubts(_hint(session, advice), current.doubted)
    if isinstance(session.news, events.TookBack) and (mistake := session.news.mistake):
        return sight_replies.retried(mistake, session.news.costly)
    if current.outcome == "lost" or (advice and advice.verdict == "unwinnable"):
        return loss_replies.lost_game(session, advice and advice.reason)
    if current.puzzle:
        return Reply(text=say("Play on, or take another puzzle."), offers=(offers.NEXT_PUZZLE,))
    return Reply()


def _won(session: Session) -> Reply:
    current = session.current
    moves, others = counted(current.move_count, "move"), (offers.NEW, offers.REVIEW)
    is_opened = isinstance(session.news, events.Started)
    if is_opened and current.move_count and not current.is_followed:
        head = say("This game is over: won in {moves}.", moves=moves)
        question = say("Play it from its start, in a new file?")
        return Reply(head, tone="good", offers=(offers.RESTART, *others), question=question)
    head = say("You won in {moves}!", moves=moves)
    if current.move_count == current.record.given:
        head = say("The game is won.")
    if current.is_followed:
        return Reply(head, tone="good", offers=(offers.REVIEW,))
    return Reply(head, tone="good", offers=others, question=say("Another game?"))


# The answers that take the place of those words.


def _answer(session: Session, news: events.Event | None) -> Reply | None:
    current = session.current
    match news:
        case events.ReviewedFairly(review):
            return sight_replies.fair_review(current, review)
        case events.Reviewed(found) if current.has_sight:
            return loss_replies.with_hindsight(session, found)
        case events.Reviewed(found, shows_win):
            return loss_replies.reviewed(session, found, shows_win)
        case events.MovesListed():
            return Reply(text=legal_moves(current.position.legal_moves()))
        case events.Hinted(advice) if current.outcome != "won":
            return _hint(session, advice)
        case events.LineFound(steps):
            head = say("This line wins in {moves}:", moves=length_of(steps))
            if session.current.open_puzzle:
                head = say("The answer, in {moves}:", moves=length_of(steps))
            first, played = news.moves[0], current.move_count
            lead = leads.took_back(news.taken_back)
            reply = Reply(tone="good", lead=lead, move=first, steps=steps, steps_after=played)
            if taught := loss_replies.lesson_in(current, news.moves):
                lesson, said = taught
                return reply._replace(details=(said,), marks=lesson.cards, steps_heading=head)
            return reply._replace(head=head, plan=steps[0].moves if current.is_followed else ())
        case events.MovesJudged(verdicts) if verdicts:
            return sight_replies.judged(verdicts) if current.has_sight else _judged(verdicts)
    return None


def _hint(session: Session, advice: Advice) -> Reply:
    if session.current.has_sight:
        return _hint_by_sight(session, advice)
    move, best_try = advice.move, advice.best_try
    if move:
        head = say("Hint: `{move}` {purpose}.", move=move, purpose=advice.purpose)
        if advice.follow_up:
            head = say(
                "Hint: `{move}`, then {moves}: that {purpose}.",
                move=move,
                moves=listed(advice.follow_up),
                purpose=advice.purpose,
            )
        reply = Reply(head, "", "good", (offers.ANSWER,), move=move, arrows=((move, "winnable"),))
        if session.current.open_puzzle:
            return reply
        length = counted(len(advice.line), "move")
        text = say("It starts a line that wins in {moves}.", moves=length)
        return reply._replace(text=text, offers=(offers.WHOLE_LINE,))
    best = say("Best try: `{move}`.", move=best_try) if best_try else ""
    if advice.verdict == "unwinnable":
        return loss_replies.lost_game(session, advice.reason)._replace(
            text=best or loss_replies.ending(session)
        )
    head = say("No win was found within the search's budget; a larger --effort may find one.")
    arrows = ((best_try, "unknown"),) if best_try else ()
    return Reply(head, best, move=best_try, arrows=arrows)


def _hint_by_sight(session: Session, advice: Advice) -> Reply:
    if advice.verdict != "unwinnable":
        return sight_replies.advised(advice)
    lost, plan = loss_replies.lost_game(session, advice.reason), advice.plan
    if not plan:
        return lost._replace(chance=advice.chance)
    best = say("Best try: {moves}.", moves=listed(plan))
    return lost._replace(text=best, move=plan[0], plan=plan, chance=advice.chance)


def _judged(verdicts: tuple[MoveVerdict, ...]) -> Reply:
    head = plural("{count} legal move.", "{count} legal moves.", len(verdicts))
    text = next((say(_SHUFFLING[each.verdict]) for each in verdicts if each.move == SHUFFLE), "")
    # Arrows are for the few: the safe moves where those are rare, and otherwise the rest.
    safe = [each for each in verdicts if each.verdict == "winnable"]
    few = safe if 2 * len(safe) <= len(verdicts) else [e for e in verdicts if e not in safe]
    arrows = tuple((each.move, each.verdict) for each in few)
    return Reply(head, text, options=verdicts, arrows=arrows)
