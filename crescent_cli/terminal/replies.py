"""What `play` answers to each event of its session."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.analysis.steps import LineStep
from crescent_cli.errors import CrescentError
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.session import commands, events
from crescent_cli.session.adviser import Advice
from crescent_cli.session.challenges import Challenge
from crescent_cli.session.session import Session
from crescent_cli.solver.solution import Reason
from crescent_cli.terminal.help import house_shuffle_note
from crescent_cli.terminal.reply import Reply
from crescent_cli.terminal.review_replies import ending, review_reply
from crescent_cli.words import counted, plural

_DECLINED = {
    "nothing-to-undo": "There is nothing to undo.",
    "nothing-to-redo": "There is nothing to redo.",
    "nothing-fits": "No card fits a foundation now.",
    "no-mistake": "There is nothing to retry: no move has lost the game.",
    "lost-from-start": "This deal was lost from the start. `new winnable` deals one that is not.",
    "mistake-unknown": "No mistake was proved within the search's budget; see `analyze`.",
    "no-deal-found": "None was found. Try another seed, mode or grade.",
    "out-of-memory": "The search ran out of memory; try a smaller --memory.",
    "unsaved": "This game is not saved yet, so it stays on the board.",
}
_NO_WIN = "No win was found within the search's budget; a larger --effort may find one."
_AGAIN = "Type `retry` to start again, or `solve` for the answer."
_VERDICT_HEADINGS = {"winnable": "Still winnable", "unknown": "Unknown", "unwinnable": "Lost"}


def reply_to(event: events.Event, session: Session, asks: bool) -> Reply:
    usual = standing(session, asks)
    match event:
        case events.Refused(error):
            return refusal(error)
        case events.Declined(why) if why in _DECLINED:
            return Reply(_DECLINED[why])
        case events.IndicatorSet(on):
            return Reply(f"The indicator is {'on' if on else 'off'}.")
        case events.Started():
            return opening(session, asks)
        case events.TookBack(moves):
            return Reply(
                f"Took back {_named(moves)}.", details=(usual.text,) * bool(session.challenge)
            )
        case events.Played() if session.challenge:
            return Reply("Judging...")
        case events.Played(moves, by) if not usual.text:
            return Reply(_played(moves, by, session))
        case events.Hinted(advice, str(purpose)):
            wins = f" It starts a line that wins in {counted(len(advice.line), 'move')}."
            wins *= not (session.challenge and session.challenge.puzzle)
            return Reply(f"Hint: `{advice.move}` {purpose}.{wins}", "good", next_move=advice.move)
        case events.Hinted(advice, _, best_try):
            return _no_line(advice, best_try, session)
        case events.LineFound(advice, steps):
            return line_reply(steps, session) if steps else _no_line(advice, None, session)
        case events.MovesJudged(verdicts):
            judged = _verdicts_reply(verdicts)
            # Scripts read the plain list, so in a pipe it comes first.
            listed = legal_reply(session)._replace(details=(judged.text, *judged.details))
            return judged if asks else listed
        case events.RetryBegun(_, _, str(path)):
            return usual._replace(details=(f"The lost game stays in {path}.",))
        case events.Reviewed(found):
            return review_reply(found)
        case events.TryJudged():
            return _try_reply(event, session, asks)
    return usual


def refusal(error: CrescentError) -> Reply:
    return Reply(str(error) if str(error).endswith("?") else f"{error}.", "bad")


def opening(session: Session, asks: bool) -> Reply:
    if not (asks and session.is_over and session.can_undo):
        return standing(session, asks)
    moves = counted(len(session.timeline.moves), "move")
    text = (
        f"This game is over: {'lost after' if session.position.cards_left else 'won in'} {moves}."
    )
    return Reply(
        text, closing="Play it from its start, in a new file? Type `yes` or `no`.", offer="restart"
    )


def standing(session: Session, asks: bool) -> Reply:
    """What there is to say of the position alone: mostly nothing."""
    result = session.position.result
    if session.challenge:
        return _task(session.challenge)
    if result == "won":
        won = f"You won in {counted(len(session.timeline.moves), 'move')}!"
        if asks:
            return Reply(won, "good", closing="Another game? Type `yes` or `no`.", offer="new")
        return Reply(f"{won} See the post-mortem? Type `yes` or `no`.", "good")
    if asks and session.is_over:
        return choices(session)._replace(offer="retry")
    if result == "stuck":
        return Reply("No move is left. See the post-mortem? Type `yes`, `no` or `undo`.", "bad")
    if asks and session.record.puzzle:
        return Reply(closing="Play on, or type `new` for another puzzle.")
    return Reply()


def choices(session: Session) -> Reply:
    if not session.is_over:
        return Reply()
    closing = "Type `review`, `undo`, `restart`, `new` or `quit`."
    if not session.position.cards_left:
        return Reply("The game is won.", "good", closing=closing)
    return Reply(
        ending(session), "bad", closing=closing.replace("Type", "Type `retry`, `analyze`,")
    )


def waiting(command: commands.Command, session: Session) -> Reply:
    match command:
        case commands.JudgeMoves():
            return legal_reply(session)._replace(closing="Judging them...")
        case commands.Review() | commands.Retry():
            return Reply(f"{ending(session)} Going over the game...".lstrip())
        case commands.NewGame() | commands.NewPuzzle():
            return Reply("Looking for one...")
    return Reply("Thinking...")


def legal_reply(session: Session) -> Reply:
    moves = session.position.legal_moves()
    return Reply(
        f"{plural('{count} legal move', '{count} legal moves', len(moves))}: {_listed(moves) or 'the game is over.'}"
    )


def line_reply(steps: tuple[LineStep, ...], session: Session) -> Reply:
    moves = counted(sum(len(step.moves) for step in steps), "move")
    is_puzzle = session.challenge and session.challenge.puzzle
    text = f"The answer, in {moves}:" if is_puzzle else f"This line wins in {moves}:"
    played = len(session.timeline.moves)
    return Reply(text, "good", steps=steps, steps_after=played, next_move=steps[0].moves[0])


def lost_reply(reason: Reason | None, session: Session) -> Reply:
    closing = "Type `retry` to go back to before the mistake, or `analyze` to see it."
    if session.challenge:
        closing = _AGAIN
    return Reply("No line wins from here.", "bad", closing=closing).with_reason(reason)


def _no_line(advice: Advice, best_try: Move | None, session: Session) -> Reply:
    if advice.verdict == "unwinnable":
        reply = lost_reply(advice.reason, session)
        return reply._replace(text=f"{reply.text} Best try: `{best_try}`.") if best_try else reply
    return Reply(f"{_NO_WIN} Best try: `{best_try}`." if best_try else _NO_WIN, next_move=best_try)


def _verdicts_reply(verdicts: Sequence[MoveVerdict]) -> Reply:
    groups = {
        heading: _listed(each.move for each in verdicts if each.verdict == verdict)
        for verdict, heading in _VERDICT_HEADINGS.items()
    }
    details = tuple(f"{heading} after: {moves}" for heading, moves in groups.items() if moves)
    shuffling = {"winnable": "is safe", "unwinnable": "loses", "unknown": "may or may not be safe"}
    notes = (
        f" Shuffling now {shuffling[each.verdict]}." for each in verdicts if each.move == SHUFFLE
    )
    return Reply(
        f"{plural('{count} legal move', '{count} legal moves', len(verdicts))}.{''.join(notes)}",
        details=details,
    )


def _task(challenge: Challenge) -> Reply:
    closing = "Type moves; or `hint`, or `solve` for the answer."
    if challenge.puzzle:
        return Reply(challenge.puzzle.task, closing=closing)
    if challenge.mistake == SHUFFLE:
        return Reply("Your shuffle came too soon. What has to be done first?", closing=closing)
    lost = f"`{challenge.mistake}` lost" if challenge.mistake else "The game was lost soon after"
    return Reply(f"{lost} here. Find a better way.", closing=closing)


def _try_reply(judged: events.TryJudged, session: Session, asks: bool) -> Reply:
    if judged.outcome == "failed":
        closing = "Try again? Type `yes` or `no`, or `solve` for the answer." if asks else _AGAIN
        reply = Reply("That loses.", "bad", closing=closing, offer="retry")
        return reply.with_reason(judged.reason)
    if judged.outcome == "unknown":
        return Reply("That is neither won nor proved lost. Play on, or `undo`.", closing=_AGAIN)
    if judged.outcome == "open" and session.challenge:
        task = _task(session.challenge)
        goal = task.text if session.challenge.puzzle else "Go on."
        return task._replace(text=f"Still winnable. {goal}", kind="good")
    if not session.position.cards_left:
        return standing(session, asks)
    if not session.record.puzzle:
        return Reply("That is it: the game can still be won. Play on.", "good")
    closing = "Another puzzle? Type `yes` or `no`; or play this game on." * asks
    return Reply("Solved: the game can still be won.", "good", closing=closing, offer="new")


def _played(moves: Sequence[Move], by: str, session: Session) -> str:
    if by == "auto":
        return f"Sent {counted(len(moves), 'card')} to the foundations."
    if by == "redo":
        return f"Played {_named(moves)} again."
    return house_shuffle_note(moves[-1], session.position.rule_options)


def _listed(moves: Iterable[Move]) -> str:
    return ", ".join(f"`{move}`" for move in moves)


def _named(moves: Sequence[Move]) -> str:
    return f"`{moves[0]}`" if len(moves) == 1 else counted(len(moves), "move")
