"""The replies about a loss, and about a retry or a puzzle, in which each move is judged."""

from __future__ import annotations

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import blame, findings
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.session import events, offers
from crescent_cli.session.challenges import Challenge, retry_of
from crescent_cli.session.reply import Reply
from crescent_cli.session.session import Session
from crescent_cli.solver.solution import Reason
from crescent_cli.words import (
    say,
)


def lost_game(session: Session, reason: Reason | None) -> Reply:
    current = session.current
    reply = Reply(say("No line wins from here."), ending(session), "bad").with_reason(reason)
    if current.challenge:
        next_puzzle = (offers.NEXT_PUZZLE,) if current.puzzle else ()
        again = (offers.TRY_AGAIN, offers.ANSWER, *next_puzzle)
        return reply._replace(offers=again, question=say("Try again?"))
    if current.is_followed:
        doubt = say("If a card on this board is wrong, it can still be mended.")
        return reply._replace(details=(*reply.details, doubt), offers=(offers.REVIEW,))
    if not current.move_count or session.news == events.Declined("lost-from-start"):
        return reply._replace(offers=(offers.NEW,))
    ways = (offers.REVIEW,) if current.has_sight else (offers.RETRY, offers.REVIEW)
    reply = reply._replace(offers=ways)
    if current.outcome != "lost":
        return reply
    reply = reply._replace(head=say("The game is lost."))
    if isinstance(session.news, events.Started):
        question = say("Play it from its start, in a new file?")
        return reply._replace(offers=(offers.RESTART, *reply.offers), question=question)
    if current.has_sight:  # it may have had no mistake
        return reply._replace(question=say("See how much was luck?"))
    return reply._replace(question=say("Go back to before the mistake?"))


def ending(session: Session) -> str:
    current = session.current
    if current.position.result == "stuck":
        return say("No move is left.")
    if current.is_played_out:
        return say("No more cards can reach a foundation.")
    if current.outcome == "lost" and not current.challenge:
        return say("No shuffle is left, and not every card can get out. You may play on.")
    return ""


def reviewed(session: Session, found: PostMortem, shows_win: bool) -> Reply:
    reply = Reply(at=found.first_unwinnable).with_reason(found.reason)
    if not shows_win:
        head = ending(session)
        reply = reply._replace(head=head, text=blame(found) or "", tone="bad")
    else:
        head, *details = findings(found)
        steps = found.steps
        details += [say("The whole win:")] if steps else []
        reply = reply._replace(
            head=head, details=tuple(details), steps=steps, steps_after=found.last_winnable or 0
        )
    further = offers.STEP_THROUGH if shows_win else offers.REVIEW
    if isinstance(retry := retry_of(found), Challenge):
        question = say("Try move {number} again?", number=retry.at + 1)
        return reply._replace(offers=(offers.RETRY, further), question=question)
    if found.first_unwinnable == 0:
        question = say("Deal one that can be won?")
        return reply._replace(offers=(offers.NEW_WINNABLE,), question=question)
    return reply._replace(offers=(further,))


def with_hindsight(session: Session, found: PostMortem) -> Reply:
    reply = reviewed(session, found, shows_win=True)
    return reply._replace(
        lead=say("With hindsight, and every card face up:"),
        at=session.current.move_count if reply.at is None else reply.at,
        is_face_up=True,
    )


def in_challenge(session: Session, challenge: Challenge, advice: Advice | None) -> Reply:
    count, task = session.current.move_count, challenge.puzzle and challenge.puzzle.task
    if count == challenge.at:
        return Reply(say("Puzzle."), task, offers=(offers.ANSWER,)) if task else _retry(challenge)
    if advice is None:
        return Reply(text=say("Judging your move..."), tone="busy")
    if advice.verdict == "unwinnable":
        lost = lost_game(session, advice.reason)
        is_just_played = isinstance(session.news, events.Played)
        return lost._replace(head=say("That loses.")) if is_just_played else lost
    if advice.verdict == "unknown":
        text = say("That is neither won nor proved lost. Play on, or take it back.")
        return Reply(text=text, offers=(offers.TRY_AGAIN, offers.ANSWER))
    if challenge.solved_at is None:
        return Reply(say("Still winnable."), task or say("Go on."), "good", (offers.ANSWER,))
    if not task:
        return Reply(say("That is it:"), say("The game can still be won. Play on."), "good")
    text = say("The game can still be won, and you may play on.")
    return Reply(say("Solved!"), text, "good", (offers.NEXT_PUZZLE,), say("Another puzzle?"))


def _retry(challenge: Challenge) -> Reply:
    mistake = challenge.mistake
    if mistake is None:
        text = say("The game was lost soon after here. Find a better way.")
    elif mistake == SHUFFLE:
        text = say("Your shuffle came too soon. Find a better way: what has to be done first?")
    else:
        text = say("`{move}` lost here. Find a better way.", move=mistake)
    arrows = ((mistake, "unwinnable"),) if mistake else ()
    return Reply(say("Retry."), text, offers=(offers.ANSWER,), arrows=arrows)
