"""What `play` says of a game that it has gone over."""

from __future__ import annotations

from crescent_cli.analysis.post_mortem import PostMortem
from crescent_cli.session.challenges import Challenge, retry_of
from crescent_cli.session.session import Session
from crescent_cli.terminal.post_mortem import findings
from crescent_cli.terminal.reply import Reply


def ending(session: Session) -> str:
    if session.position.result == "stuck":
        return "No move is left."
    is_dead_end = session.is_over and session.position.cards_left
    return "No more cards can reach a foundation." if is_dead_end else ""


def loss_reply(found: PostMortem, session: Session) -> Reply:
    """Where and why the game was lost, but not what wins: that is for the retry."""
    lost = found.first_unwinnable
    if lost == 0:
        blame = "The deal was lost from the start."
    elif found.losing_move:
        blame = f"Move {lost}, `{found.losing_move}`, lost the game."
    else:
        blame = f"The game was lost by move {lost}." if lost else ""
    reply = Reply(f"{ending(session)} {blame}", "bad").with_reason(found.reason)
    return _with_findings(reply, found, "`analyze` shows what wins")


def review_reply(found: PostMortem) -> Reply:
    first, *others = (sentence.plain for sentence in findings(found))
    steps = () if found.before_shuffle == found.steps else found.steps  # the findings have them
    details = (*others, "The whole win:") if steps else tuple(others)
    reply = Reply(first, details=details, steps=steps, steps_after=found.last_winnable or 0)
    return _with_findings(reply, found, "`review` steps through it")


def _with_findings(reply: Reply, found: PostMortem, otherwise: str) -> Reply:
    reply = reply._replace(
        at=found.first_unwinnable, marked=found.reason.cards if found.reason else ()
    )
    if isinstance(retry := retry_of(found), Challenge):
        closing = f"Try move {retry.at + 1} again? Type `yes` or `no`; {otherwise}."
        return reply._replace(closing=closing, offer="retry")
    if found.first_unwinnable == 0:
        return reply._replace(
            closing="Deal one that can be won? Type `yes` or `no`.", offer="new winnable"
        )
    return reply._replace(closing="Enter goes back to the game.")
