"""A session as JSON for the page, which lays it out and decides nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.analysis.annotating import step_notes
from crescent_cli.formats.game import heading
from crescent_cli.session import events
from crescent_cli.session.replies import Reply, reply_of, unsaved_warning, where_saved
from crescent_cli.web.study import study_json
from crescent_cli.words import capitalised, say, verdict_name

if TYPE_CHECKING:
    from crescent_cli.session.session import Session


def state_json(session: Session) -> dict[str, object]:
    current, game = session.current, session.current.game
    return {
        "name": heading(game) or "Crescent",
        "subtitle": " · ".join(
            (say("{rules} rules", rules=game.start.rules), where_saved(session))
        ),
        "notes": game.notes,
        "dealer": game.dealer,
        "start": game.start.to_json(),
        "moves": [str(move) for move in current.timeline.moves],
        "given": min(current.record.given, current.move_count),
        "can_undo": current.turns.can_undo,
        "can_redo": current.turns.can_redo,
        "can_resume": session.left is not None,
        "is_puzzle": current.puzzle is not None,
        "path": current.store.path if current.store.holds_game else None,
        "warning": unsaved_warning(session),
        "indicator": _indicator_json(session),
        "is_searching": session.is_searching,
        "is_pending": session.pending is not None,
        "is_refused": session.refusal is not None,
        "reply": _reply_json(reply_of(session, has_viewer=True)),
    }


def viewer_json(session: Session) -> dict[str, object] | None:
    """The review or the line that was just found, and the move at which to open it."""
    game = session.current.game
    match session.news:
        case events.Reviewed(found):
            at = game.move_count if found.first_unwinnable is None else found.first_unwinnable
            return {"at": at, "study": study_json(game, found=found)}
        case events.LineFound(steps) as line:
            at, longer = game.move_count, game.followed_by(line.moves)
            noted = longer.replace(annotations=step_notes(steps, at + 1))
            study = study_json(noted, first=at, has_our_notes=True)
            if longer.position().cards_left:  # a puzzle's answer ends with its task
                ending = {"kind": "won", "label": say("Solved"), "text": say("That solves it.")}
                study["ending"] = ending
            return {"at": at + 1, "study": study}
    return None


def _indicator_json(session: Session) -> dict[str, object]:
    verdict = session.advice.verdict if session.indicator and session.advice else None
    label = verdict and capitalised(verdict_name(verdict))
    return {"is_on": session.indicator, "verdict": verdict, "label": label}


def _reply_json(reply: Reply) -> dict[str, object]:
    return {
        "lead": reply.lead,
        "head": reply.head,
        "text": " ".join(filter(None, (reply.text, *reply.details))),
        "file_news": reply.file_news,
        "tone": reply.tone,
        "offers": [{"typed": each.typed, "label": say(each.label)} for each in reply.offers],
        "move": reply.move and str(reply.move),
        "cards": [each._asdict() for each in reply.marks],
        "arrows": [{"move": str(move), "verdict": verdict} for move, verdict in reply.arrows],
        "options": [
            {**each.to_json(), "label": verdict_name(each.verdict)} for each in reply.options
        ],
    }
