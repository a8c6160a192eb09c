"""A session and its events as JSON for the page, which chooses the words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.analysis.annotating import step_notes
from crescent_cli.session import events
from crescent_cli.web.study import study_json

if TYPE_CHECKING:
    from crescent_cli.session.adviser import Advice
    from crescent_cli.session.session import Session


def state_json(session: Session) -> dict[str, object]:
    game, challenge, store, pending = (
        session.game,
        session.challenge,
        session.store,
        session.pending,
    )
    return {
        "title": game.title,
        "notes": game.notes,
        "seed": game.seed,
        "dealer": game.dealer,
        "start": game.start.to_json(),
        "moves": [str(move) for move in session.timeline.moves],
        "can_undo": session.can_undo,
        "can_redo": session.can_redo,
        "path": store and store.path,
        "failure": store and store.failure,
        "indicator": session.indicator,
        "outlook": session.outlook and _advice_json(session.outlook),
        "pending": "Try" if session.is_judging else pending and type(pending).__name__,
        "is_over": session.is_over,
        "is_puzzle": session.record.puzzle,
        "challenge": challenge
        and {
            "at": challenge.at,
            "task": challenge.puzzle and challenge.puzzle.task,
            "mistake": challenge.mistake and str(challenge.mistake),
        },
    }


def _advice_json(advice: Advice) -> dict[str, object]:
    return {
        "verdict": advice.verdict,
        "move": advice.move and str(advice.move),
        "length": len(advice.line),
        "reason": advice.reason and advice.reason.to_json(),
    }


def news_json(event: events.Event, session: Session) -> dict[str, object] | None:
    """What an event says that the state does not."""
    match event:
        case events.Refused(error):
            return {"kind": "error", "text": error.reason}
        case events.Declined(why):
            return {"kind": "declined", "why": why}
        case events.Hinted(advice, purpose, best_try):
            details = {"purpose": purpose, "best_try": best_try and str(best_try)}
            if session.challenge and session.challenge.puzzle:
                details["length"] = None  # its line ends with the task, not with a win
            return {"kind": "hint", **_advice_json(advice), **details}
        case events.MovesJudged(verdicts):
            return {"kind": "options", "options": [each.to_json() for each in verdicts]}
        case events.TryJudged(outcome, reason):
            return {"kind": "try", "outcome": outcome, "reason": reason and reason.to_json()}
        case events.Reviewed(found):
            at = found.first_unwinnable
            at = len(found.moves) if at is None else at
            return {"kind": "study", "at": at, "study": study_json(session.game, found=found)}
        case events.LineFound(advice, steps) if advice.line:
            at = session.game.move_count
            game = session.game.followed_by(advice.line)
            study = study_json(game.replace(annotations=step_notes(steps, at + 1)), first=at)
            if session.challenge and session.challenge.puzzle:
                study["ending"] = {"kind": "won", "label": "Solved", "text": "That solves it."}
            return {"kind": "study", "at": at + 1, "study": study}
        case events.LineFound(advice):
            return {"kind": "hint", **_advice_json(advice)}
    return None
