"""What the player is told: one `Reply`, which the terminal and the page only lay out.

It is made afresh from the session's last event and the position now on the board, so it cannot
outlive what it describes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from crescent_cli.analysis.advice import Advice
from crescent_cli.analysis.findings import blame, findings, length_of, listed
from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.session import commands, events, offers, sight_replies
from crescent_cli.session.challenges import Challenge, retry_of
from crescent_cli.session.reply import Reply as Reply
from crescent_cli.session.session import Session
from crescent_cli.solver.solution import Reason
from crescent_cli.words import (
    as_sentence,
    counted,
    in_flags,
    percent,
    phrase,
    plural,
    say,
    unusual_shuffle,
    verdict_name,
)

_DECLINED: dict[events.Obstacle, str] = {
    "nothing-to-undo": phrase("There is nothing to undo."),
    "nothing-to-redo": phrase("There is nothing to redo."),
    "nothing-to-restart": phrase("The game is at its start, so there is nothing to undo."),
    "nothing-fits": phrase("No card fits a foundation now."),
    "nothing-to-resume": phrase("No other game was left for this one."),
    "nothing-to-cancel": phrase("Nothing is being searched for."),
    "no-mistake": phrase("There is nothing to retry: no move has lost the game."),
    "lost-from-start": phrase("This deal was lost from the start, so there is nothing to retry."),
    "mistake-unknown": phrase("No mistake was proved within the search's budget."),
    "no-deal-found": phrase("No such deal was found. Try another seed, mode or grade."),
    "no-puzzle-found": phrase("No puzzle was found under these rules."),
    "out-of-memory": phrase("The search ran out of memory; try a smaller --memory."),
    "unsaved": phrase("This game is not saved yet, so it stays on the board."),
    "top-unseen": phrase("Advice needs every top card."),
    "cards-unseen": phrase("Hindsight needs every card, and some were never seen."),
    "no-costly-move": phrase("There is nothing to retry: by what you had seen, no move cost much."),
}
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
        reply = answer or _standing(session)._replace(lead=_lead(session, news))
    if isinstance(news, events.TookBack) and news.by == "restart":
        reply = reply._replace(offers=(*reply.offers, offers.UNDO_RESTART))
    is_untouched = current.move_count == current.record.given
    if session.is_aside and (current.puzzle or is_untouched) and not session.pending:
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
    return (f"{reply.head} {reply.text}".strip(),)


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
    return reply._replace(
        lead=f"{reply.lead} {looking}".lstrip(), offers=(*reply.offers, offers.CANCEL)
    )


def _lead(session: Session, news: events.Event | None) -> str:
    """What an event adds to the position's own words."""
    position = session.current.position
    match news:
        case events.Declined(why):
            return say(_DECLINED[why])
        case events.IndicatorSet(on):
            return say("The indicator is on.") if on else say("The indicator is off.")
        case events.Cancelled():
            return say("The search is called off.")
        case events.Started(asked, grade):
            return " ".join(_surprises(session, asked, grade))
        case events.TookBack(moves) | events.LineFound(_, moves):
            return _took_back(moves)
        case events.Named() if named := session.current.last_named:
            return say("Noted the {card} in pile {pile}.", card=named.card, pile=named.pile)
        case events.Mended(dropped=0):
            return sight_replies.what_was_mended(news)
        case events.Mended(dropped=dropped):
            gone = plural(
                "{count} move that was taken back can no longer be played again.",
                "{count} moves that were taken back can no longer be played again.",
                dropped,
            )
            return f"{sight_replies.what_was_mended(news)} {gone}"
        case events.Played(moves, "player") if session.current.is_followed:
            if len(moves) <= 2:
                return say("Played {moves}.", moves=listed(moves))
            played = counted(len(moves), "move")
            if not session.current.asked:  # the next advice needs the room
                return say("Played {moves}.", moves=played)
            return say("Played {moves}, up to `{last}`.", moves=played, last=moves[-1])
        case events.Played(moves, "auto"):
            return say("Sent {cards} to the foundations.", cards=counted(len(moves), "card"))
        case events.Played((move,), "redo" | "undo"):
            return say("Played `{move}` again.", move=move)
        case events.Played(moves, "redo" | "undo"):
            return say("Played {moves} again.", moves=counted(len(moves), "move"))
        case events.Played(moves) if moves[-1:] == (SHUFFLE,):
            return unusual_shuffle(position.rule_options.options)
    return ""


def _took_back(moves: Sequence[Move]) -> str:
    if len(moves) == 1:
        return say("Took back `{move}`.", move=moves[0])
    return say("Took back {moves}.", moves=counted(len(moves), "move")) if moves else ""


def _surprises(session: Session, asked: str | None, grade: str | None) -> list[str]:
    """How a game that has just begun may differ from the one that the player had in mind."""
    game, said = session.current.game, []
    if asked and grade:
        said.append(
            say(
                "Seed {asked} was not found to be winnable and {grade}, "
                "so this is the next that was: seed {seed}.",
                asked=asked,
                grade=grade,
                seed=game.seed,
            )
        )
    elif asked:
        said.append(
            say(
                "No win was found for seed {asked}, so this is the next that has one: seed {seed}.",
                asked=asked,
                seed=game.seed,
            )
        )
    if session.left and game.start.rules != "basic":
        said.append(say("This game has the rules `{rules}`.", rules=game.start.rules))
    return said


# What the position itself calls for.


def _standing(session: Session) -> Reply:
    current, advice = session.current, session.advice
    if current.outcome == "won":
        return _won(session)
    if current.challenge:
        return _in_challenge(session, current.challenge, advice)
    if asked := current.asked:
        return sight_replies.question(current.position, asked)
    if current.is_followed and current.outcome != "lost":
        if not advice:
            return Reply(text=say(_SEARCHES_BY_SIGHT[commands.Hint]), tone="busy")
        return sight_replies.with_doubts(_hint(session, advice), current.doubted)
    if isinstance(session.news, events.TookBack) and (mistake := session.news.mistake):
        text = say("You played `{move}` here. Find something better.", move=mistake)
        return Reply(say("Retry."), text)
    if current.outcome == "lost" or (advice and advice.verdict == "unwinnable"):
        return _lost(session, advice and advice.reason)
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


def _lost(session: Session, reason: Reason | None) -> Reply:
    current = session.current
    reply = Reply(say("No line wins from here."), _ending(session), "bad").with_reason(reason)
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


def _ending(session: Session) -> str:
    current = session.current
    if current.position.result == "stuck":
        return say("No move is left.")
    if current.is_played_out:
        return say("No more cards can reach a foundation.")
    if current.outcome == "lost" and not current.challenge:
        return say("No shuffle is left, and not every card can get out. You may play on.")
    return ""


def _in_challenge(session: Session, challenge: Challenge, advice: Advice | None) -> Reply:
    count, task = session.current.move_count, challenge.puzzle and challenge.puzzle.task
    if count == challenge.at:
        return Reply(say("Puzzle."), task, offers=(offers.ANSWER,)) if task else _retry(challenge)
    if advice is None:
        return Reply(text=say("Judging your move..."), tone="busy")
    if advice.verdict == "unwinnable":
        lost = _lost(session, advice.reason)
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


# The answers that take the place of those words.


def _answer(session: Session, news: events.Event | None) -> Reply | None:
    current = session.current
    match news:
        case events.ReviewedFairly(review):
            return sight_replies.fair_review(current, review)
        case events.Reviewed(found) if current.has_sight:
            return _hindsight(session, found)
        case events.Reviewed(found, shows_win):
            return _review(session, found, shows_win)
        case events.MovesListed():
            return Reply(text=legal_moves(current.position.legal_moves()))
        case events.Hinted(advice) if current.outcome != "won":
            return _hint(session, advice)
        case events.LineFound(steps):
            head = say("This line wins in {moves}:", moves=length_of(steps))
            if session.current.open_puzzle:
                head = say("The answer, in {moves}:", moves=length_of(steps))
            first, played = news.moves[0], current.move_count
            lead = _took_back(news.taken_back)
            reply = Reply(head, tone="good", lead=lead, move=first, steps=steps, steps_after=played)
            return reply._replace(plan=steps[0].moves if current.is_followed else ())
        case events.MovesJudged(verdicts) if verdicts:
            return sight_replies.judged(verdicts) if current.has_sight else _judged(verdicts)
    return None


def _hint(session: Session, advice: Advice) -> Reply:
    if session.current.has_sight:
        return _hint_by_sight(session, advice)
    move, best_try = advice.move, advice.best_try
    if move:
        head = say("Hint: `{move}` {purpose}.", move=move, purpose=advice.purpose)
        reply = Reply(head, "", "good", (offers.ANSWER,), move=move, arrows=((move, "winnable"),))
        if session.current.open_puzzle:
            return reply
        length = counted(len(advice.line), "move")
        text = say("It starts a line that wins in {moves}.", moves=length)
        return reply._replace(text=text, offers=(offers.WHOLE_LINE,))
    best = say("Best try: `{move}`.", move=best_try) if best_try else ""
    if advice.verdict == "unwinnable":
        return _lost(session, advice.reason)._replace(text=best or _ending(session))
    head = say("No win was found within the search's budget; a larger --effort may find one.")
    arrows = ((best_try, "unknown"),) if best_try else ()
    return Reply(head, best, move=best_try, arrows=arrows)


def _hint_by_sight(session: Session, advice: Advice) -> Reply:
    if advice.verdict != "unwinnable":
        return sight_replies.advised(advice)
    lost, plan = _lost(session, advice.reason), advice.plan
    if not plan:
        return lost._replace(chance=advice.chance)
    best = say("Best try: {moves}.", moves=listed(plan))
    return lost._replace(text=best, move=plan[0], plan=plan, chance=advice.chance)


def _hindsight(session: Session, found: PostMortem) -> Reply:
    reply = _review(session, found, shows_win=True)
    return reply._replace(
        lead=say("With hindsight, and every card face up:"),
        at=session.current.move_count if reply.at is None else reply.at,
        is_face_up=True,
    )


def _judged(verdicts: tuple[MoveVerdict, ...]) -> Reply:
    head = plural("{count} legal move.", "{count} legal moves.", len(verdicts))
    text = next((say(_SHUFFLING[each.verdict]) for each in verdicts if each.move == SHUFFLE), "")
    # Arrows are for the few: the safe moves where those are rare, and otherwise the rest.
    safe = [each for each in verdicts if each.verdict == "winnable"]
    few = safe if 2 * len(safe) <= len(verdicts) else [e for e in verdicts if e not in safe]
    arrows = tuple((each.move, each.verdict) for each in few)
    return Reply(head, text, options=verdicts, arrows=arrows)


def _review(session: Session, found: PostMortem, shows_win: bool) -> Reply:
    reply = Reply(at=found.first_unwinnable).with_reason(found.reason)
    if not shows_win:
        head = _ending(session)
        reply = reply._replace(head=head, text=blame(found) or "", tone="bad")
    else:
        head, *details = findings(found)
        steps = () if found.before_shuffle == found.steps else found.steps  # the findings have them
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
