"""The replies about a loss, and about a retry or a puzzle, in which each move is judged."""

from __future__ import annotations

from collections.abc import Sequence

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import blame, findings, trap_sentences
from crescent_cli.analysis.lessons import Lesson
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.analysis.puzzles import Puzzle
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.sentences import say
from crescent_cli.session import events, offers
from crescent_cli.session.challenges import Challenge, retry_of
from crescent_cli.session.game_in_play import GameInPlay
from crescent_cli.session.reply import Reply
from crescent_cli.session.session import Session
from crescent_cli.session.sketches import sketch_before
from crescent_cli.solver.solution import Reason
from crescent_cli.words import joined


def lost_game(session: Session, reason: Reason | None) -> Reply:
    current = session.current
    reply = _explained(
        session, Reply(say("No line wins from here."), ending(session), "bad"), reason
    )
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


def _explained(session: Session, reply: Reply, reason: Reason | None) -> Reply:
    """By the lesson if the last turn lost, and else by the reason, after the trap's name."""
    current, slip = session.current, session.slip
    if session.seeks_slip:  # one explanation is not to give way to another while it is read
        return reply
    if not (slip and (lesson := slip.lesson)):
        return reply.with_reason(reason)
    reply, number = reply._replace(links=_links(session, lesson.trap)), len(slip.moves)
    blamed = say("Move {number}, `{move}`, lost it.", number=number, move=slip.moves[-1])
    if number <= current.turns.last_start:
        reply = reply.with_reason(reason)
        return reply._replace(
            details=(joined(blamed, *trap_sentences(lesson.trap)), *reply.details)
        )
    piles = current.position.tableau  # later moves of the turn may have taken some of the cards
    marks = [at for at in lesson.cards_after if at.card in piles[at.pile - 1][at.level - 1 :][:1]]
    said = joined(
        blamed if number < current.move_count else "", *trap_sentences(lesson.trap), lesson.harm
    )
    return reply._replace(details=(said,), marks=tuple(marks))


def _links(session: Session, trap: str) -> tuple[offers.Offer, ...]:
    puzzle = session.current.puzzle
    is_drilled = puzzle and puzzle.series.theme == trap  # so the next puzzle is that
    return offers.links_to(trap)[: 1 if is_drilled else None]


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
    if (lesson := found.lesson) and found.losing_move:
        current = session.current
        before = (current.face_up or current.game).position(found.last_winnable)
        reply = reply._replace(
            details=(joined(*trap_sentences(lesson.trap), lesson.harm),),
            marks=lesson.cards_after,
            sketches=(sketch_before(before, found.losing_move, lesson.cards),) * bool(lesson.cards),
            links=_links(session, lesson.trap),
        )
    if not shows_win:
        head = ending(session)
        reply = reply._replace(head=head, text=blame(found) or "", tone="bad")
    else:
        head, *details = findings(found)
        reply = reply._replace(
            head=head,
            details=tuple(details),
            steps_heading=say("The whole win:") if found.steps else "",
            steps=found.steps,
            steps_after=found.last_winnable or 0,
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
    puzzle, task = challenge.puzzle, challenge.puzzle and challenge.puzzle.task
    if session.current.move_count == challenge.at:
        return _posed(session, challenge, puzzle) if puzzle else _retry(session, challenge)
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
    if not puzzle:
        reply = Reply(say("That is it:"), say("The game can still be won. Play on."), "good")
        return _with_moral(session, reply, challenge)
    text = say("The game can still be won, and you may play on.")
    reply = Reply(say("Solved!"), text, "good", (offers.NEXT_PUZZLE,), say("Another puzzle?"))
    return _with_moral(session, reply, challenge)


def _with_moral(session: Session, reply: Reply, challenge: Challenge) -> Reply:
    """Once it is solved. The harm is left out, as it tells of a board that never came about."""
    if not (lesson := challenge.lesson):
        return reply
    why = say(TRAPS[lesson.trap].check) if lesson.trap in TRAPS else ""
    if _begins_with_cure(session.current.timeline.moves[challenge.at :], lesson):
        why = lesson.remedy
    avoided = say(
        "At move {number}, `{move}` would have lost.", number=challenge.at + 1, move=challenge.trap
    )
    said = avoided, *trap_sentences(lesson.trap), why
    return reply._replace(details=(joined(*said),), links=_links(session, lesson.trap))


def lesson_in(current: GameInPlay, answer: Sequence[Move]) -> tuple[Lesson, str] | None:
    """What the answer to a retry or a puzzle teaches: the remedy if it is that, else the harm."""
    challenge = current.challenge
    if not (challenge and challenge.at == current.move_count and (lesson := challenge.lesson)):
        return None
    why = lesson.remedy if _begins_with_cure(answer, lesson) else lesson.harm
    loses = say("In this position, `{move}` loses.", move=challenge.trap)
    return lesson, joined(loses, *trap_sentences(lesson.trap), why)


def _begins_with_cure(line: Sequence[Move], lesson: Lesson) -> bool:
    return lesson.play == tuple(line[: len(lesson.play)])


def _posed(session: Session, challenge: Challenge, puzzle: Puzzle) -> Reply:
    """The theme would give it away, unless the player chose it."""
    series, said = challenge.series, []
    if series.games is not None:
        said.append(say("A game was lost from here."))
    if series.theme in TRAPS:
        said.append(joined(*trap_sentences(series.theme), say(TRAPS[series.theme].check)))
    reply = Reply(say("Puzzle."), puzzle.task, offers=(offers.ANSWER,), details=tuple(said))
    return reply._replace(links=_links(session, series.theme or ""))


def _retry(session: Session, challenge: Challenge) -> Reply:
    mistake = challenge.mistake
    if mistake is None:
        text = say("The game was lost soon after here. Find a better way.")
    elif mistake == SHUFFLE:
        text = say("Your shuffle came too soon. Find a better way: what has to be done first?")
    else:
        text = say("`{move}` lost here. Find a better way.", move=mistake)
    arrows = ((mistake, "unwinnable"),) if mistake else ()
    reply = Reply(say("Retry."), text, offers=(offers.ANSWER,), arrows=arrows)
    if not (lesson := challenge.lesson):
        return reply
    said = joined(*trap_sentences(lesson.trap), lesson.harm)
    return reply._replace(details=(said,), marks=lesson.cards, links=_links(session, lesson.trap))
