"""A session as JSON for the page, which lays it out and decides nothing.

Under a sight it has only what the player has seen, until hindsight is asked for.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from crescent_cli.analysis.annotating import step_notes
from crescent_cli.formats.game import Game, heading
from crescent_cli.game.position import unseen_cards, unseen_count, view_of
from crescent_cli.sentences import all_again, say
from crescent_cli.session import events
from crescent_cli.session.loss_replies import lesson_in
from crescent_cli.session.replies import (
    Reply,
    option_label,
    outlook,
    reply_of,
    unsaved_warning,
    where_saved,
)
from crescent_cli.web.palette import palette_json
from crescent_cli.web.record import record_json
from crescent_cli.web.seen import shows_json, start_json
from crescent_cli.web.study import finding_before, study_json
from crescent_cli.words import capitalised, joined, sight_name

if TYPE_CHECKING:
    from crescent_cli.session.game_in_play import GameInPlay
    from crescent_cli.session.offers import Offer
    from crescent_cli.session.session import Session


def state_json(session: Session) -> dict[str, object]:
    current, game = session.current, session.current.game
    start, moves, position = game.start, current.timeline.moves, current.position
    facts = [say("{rules} rules", rules=start.rules), where_saved(session)]
    if current.has_sight:
        facts.insert(1, sight_name(start.sight))
    state: dict[str, object] = {
        "name": (game.title if _is_seed_secret(current) else heading(game)) or "Crescent",
        "subtitle": " · ".join(facts),
        "notes": game.notes,
        "is_pysol": game.dealer == "pysol",
        "start": start_json(start),
        "moves": [str(move) for move in moves],
        "shows": shows_json(start, moves),
        "palette": palette_json(unseen_cards(view_of(position))) if current.is_followed else None,
        "named": current.last_named and current.last_named._asdict(),
        "given": min(current.record.given, current.move_count),
        "can_undo": current.turns.can_undo,
        "can_redo": current.turns.can_redo,
        "can_resume": session.left is not None,
        "theme": _chosen_theme(current),
        "record": record_json(session.record),
        "path": current.store.path if current.store.holds_game else None,
        "warning": unsaved_warning(session),
        "indicator": _indicator_json(session),
        "is_searching": session.is_searching,
        "is_pending": session.pending is not None,
        "is_refused": session.refusal is not None,
        "reply": _reply_json(reply_of(session, has_viewer=True)),
    }
    return _without_seeds(all_again(state), session)


def _chosen_theme(game: GameInPlay) -> str | None:
    """Never the puzzle's own, which would give it away."""
    if not game.puzzle:
        return None
    series = game.puzzle.series
    return "mine" if series.games is not None else series.theme or "any"


def _is_seed_secret(game: GameInPlay) -> bool:
    """A seed tells every card."""
    return not game.is_followed and unseen_count(game.position) > 0


def _without_seeds(state: dict[str, object], session: Session) -> dict[str, object]:
    """Files are named for their seeds, and a deal that takes another's place is told by its own."""
    games = filter(None, (session.current, session.left))
    seeds = [each.game.seed for each in games if each.game.seed and _is_seed_secret(each)]
    if not seeds:
        return state
    is_told = isinstance(session.news, events.Started) and session.news.in_place_of is not None
    seed = rf"(?:{'|'.join(map(re.escape, seeds))})\b"
    in_name, anywhere = re.compile(f"(?<=crescent-){seed}"), re.compile(rf"\b{seed}")

    def masked(key: str, value: object) -> object:
        if isinstance(value, dict):
            return {inner: masked(inner, each) for inner, each in value.items()}
        pattern = anywhere if key == "lead" and is_told else in_name
        return pattern.sub("…", value) if isinstance(value, str) else value

    return {key: masked(key, value) for key, value in state.items()}


def viewer_json(session: Session) -> dict[str, object] | None:
    """The review or the line that was just found, and the move at which to open it."""
    current, game = session.current, session.current.game
    match session.news:
        case events.ReviewedFairly(review):
            study = study_json(_without_variations(game), review=review)
            has_hindsight = current.face_up is not None
            return {"at": game.move_count, "study": study, "has_hindsight": has_hindsight}
        case events.Reviewed(found):
            at = game.move_count if found.first_unwinnable is None else found.first_unwinnable
            study = study_json(current.face_up or game, found=found, is_hindsight=current.has_sight)
            return {"at": at, "study": study, "has_hindsight": current.has_sight}
        case events.LineFound(steps) as line:
            at, longer = game.move_count, game.followed_by(line.moves)
            noted = longer.replace(annotations=step_notes(steps, at + 1))
            study = study_json(noted, first=at, has_our_notes=True)
            if taught := lesson_in(current, line.moves):
                study["findings"] = {at: finding_before(*taught)}
            if longer.position().cards_left:  # a puzzle's answer ends with its task
                ending = {"kind": "won", "label": say("Solved"), "text": say("That solves it.")}
                study["ending"] = ending
            return {"at": at if taught else at + 1, "study": study, "has_hindsight": False}
    return None


def _without_variations(game: Game) -> Game:
    """Those in its file may have been found with hindsight, and move cards that are unseen."""
    kept = {number: replace(each, variations=()) for number, each in game.annotations.items()}
    return game.replace(annotations=kept)


def _indicator_json(session: Session) -> dict[str, object]:
    shown = outlook(session) if session.indicator else None
    label = shown and capitalised(shown.label)
    return {"is_on": session.indicator, "verdict": shown and shown.verdict, "label": label}


def _offer_json(offer: Offer) -> dict[str, str]:
    return {"typed": offer.typed, "label": say(offer.label)}


def _reply_json(reply: Reply) -> dict[str, object]:
    return {
        "lead": reply.lead,
        "head": reply.head,
        "text": joined(reply.text, *reply.details),
        "file_news": reply.file_news,
        "tone": reply.tone,
        "offers": [*map(_offer_json, reply.offers)],
        "links": [*map(_offer_json, reply.links)],
        "move": reply.move and str(reply.move),
        "plan": [str(move) for move in reply.plan],
        "asked": reply.asked and {"pile": reply.asked.pile, "level": reply.asked.level},
        "cards": [each._asdict() for each in reply.marks],
        "arrows": [{"move": str(move), "verdict": verdict} for move, verdict in reply.arrows],
        "options": [{**each.to_json(), "label": option_label(each)} for each in reply.options],
    }
