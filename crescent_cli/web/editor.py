"""The page's editor: a draft and an action in, and the next draft out, with all that it shows.

The page keeps the draft, and never looks inside it. `FieldError` is for what only a faulty page
can send.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from crescent_cli.entry.form import MOST_SHELVED, QUESTIONS, SHUFFLES, Form, question_name
from crescent_cli.entry.lines import LONGEST_LINE
from crescent_cli.entry.partial import UNSEEN, PartialPosition
from crescent_cli.entry.pasting import is_more_than_a_line, paste
from crescent_cli.errors import BadDealError
from crescent_cli.formats.json_fields import (
    OBJECT,
    TEXT,
    TEXTS,
    FieldError,
    one_of,
    optional,
    short_text,
    take,
    whole_number,
)
from crescent_cli.game.cards import DECK
from crescent_cli.game.moves import FOUNDATIONS, PILES, PLACES, Place
from crescent_cli.game.position import Position
from crescent_cli.game.rules import DEFAULT_MODE, MAX_SHUFFLES, MODES, Rules
from crescent_cli.web.requests import objects
from crescent_cli.words import as_sentence, capitalised, card_name, plural, say

_ORDER: tuple[Place, ...] = (*PILES, *FOUNDATIONS)
_PLACES = {str(place): place for place in QUESTIONS}
_PLACE = one_of(_PLACES)
_DRAFTS = objects(MOST_SHELVED + 1)
_OPS = one_of(
    [
        *("type", "enter", "next", "back", "go", "add", "remove", "paste"),
        *("shuffles", "rules", "clear", "copy", "restore", "ask"),
    ]
)
_MOST_LISTED = 20


def edit(request: object, game: Position) -> dict[str, object]:
    """`text` is what the line held when the action was taken, and `game` is the one to copy."""
    fields = take({"request": request}, "request", OBJECT)
    *shelf, form = [*map(_read_form, optional(fields, "draft", _DRAFTS) or [])] or [_blank()]
    form.shelf = tuple(shelf)
    op, text, refusal = take(fields, "op", _OPS), take(fields, "text", TEXT), ""
    try:
        form.type(text)
        _act(form, op, fields, game)
    except BadDealError as error:
        refusal = str(error)
    form.question = form.question or _ORDER[0]
    is_line_kept = op == "type" or len(text) > LONGEST_LINE
    view = _view(form, text if is_line_kept else form.line, refusal)
    return {
        **view,
        "draft": [_form_json(each) for each in (*form.shelf, form)],
        "is_asked": op == "ask" and not refusal,
    }


def _blank() -> Form:
    return Form(PartialPosition(shuffles=MODES[DEFAULT_MODE]), question=_ORDER[0])


def _act(form: Form, op: str, fields: Mapping[str, Any], game: Position) -> None:
    match op:
        case "enter" | "next" | "back":
            if op == "enter" and form.question in _ORDER and not form.text_at(form.question):
                form.put(form.question, "")
            is_sent_on = form.settle()
            index = _ORDER.index(form.question) if form.question in _ORDER else -1
            if not is_sent_on:
                form.question = _ORDER[(index + (-1 if op == "back" else 1)) % len(_ORDER)]
        case "go":
            form.settle()
            form.question = _PLACES[take(fields, "value", _PLACE)]
        case "add":
            form.add_card(take(fields, "value", one_of(DECK)))
        case "remove":
            form.remove_card()
        case "paste":
            text = take(fields, "value", TEXT)
            if is_more_than_a_line(text):
                paste(form, text)
            else:
                form.type(form.line + text)
        case "shuffles":
            form.put(SHUFFLES, take(fields, "value", TEXT))
        case "rules":
            form.known = form.known.with_rules(Rules.of(take(fields, "value", TEXT)))
            form.reconsider()
        case "clear" | "copy":
            with form.replacing():
                known = PartialPosition.of(game) if op == "copy" else form.known.without(*PLACES)
                form.known, form.waiting, form.question = known, {}, _ORDER[0]
        case "restore":
            form.restore()
        case "ask":
            _finish(form)


def _finish(form: Form) -> None:
    """The board shows the base cards on the foundations that were never asked for."""
    form.settle()
    for name in FOUNDATIONS:
        if name not in (*form.known.cards, *form.waiting):
            form.put(name, "")
    form.finished()


def _is_ready(form: Form) -> bool:
    with suppress(BadDealError):
        _finish(replace(form))
        return True
    return False


def _view(form: Form, line: str, refusal: str) -> dict[str, object]:
    assert form.question is not None
    shown, typo = form.preview(line if line.strip() else form.text_at(form.question))
    missing, is_ready = shown.missing, _is_ready(form)
    fault = refusal or typo or form.fault_elsewhere()
    if fault:
        head, text = "", as_sentence(fault)
    elif not missing:
        head, text = say("Every card is placed."), say("Check the shuffles left, then ask.")
    else:
        head = plural("{count} card missing.", "{count} cards missing.", len(missing))
        text = say(
            "Choose a pile or a foundation, then click its cards or type them, bottom card first."
        )
        if len(missing) <= _MOST_LISTED:
            text = replace(form, known=shown).shortfall(_MOST_LISTED)
    is_pile = form.question in PILES
    return {
        "position": {
            "tableau": [[c for c in shown.cards.get(pile, ()) if c != UNSEEN] for pile in PILES],
            **{name: shown.tops(name) for name in FOUNDATIONS},
            "shuffles_left": shown.shuffles,
            "rules": shown.rules.name,
        },
        "place": str(form.question),
        "label": capitalised(question_name(form.question)),
        "example": say("bottom first: ks 10h 3d") if is_pile else say("top cards: 4c jh"),
        "line": line,
        "shuffles": form.text_at(SHUFFLES),
        "waiting": [
            {"place": str(place), "label": capitalised(question_name(place)), "text": waiting}
            for place, waiting in form.waiting.items()
            if place != form.question
        ],
        "palette": [_palette_card(card, missing.count(card)) for card in DECK],
        "head": head,
        "text": " ".join([text, *form.remarks] if fault else [*form.remarks, text]),
        "tone": "bad" if fault else "" if missing else "good",
        "can_ask": is_ready,
        "can_restore": bool(form.shelf),
    }


def _palette_card(card: str, missing: int) -> dict[str, object]:
    label = say("{card}, {count} missing", card=card_name(card), count=missing)
    return {"missing": missing, "label": label}


def _form_json(form: Form) -> dict[str, object]:
    return {
        "rules": form.known.rules.name,
        "shuffles": form.known.shuffles,
        "cards": {str(place): list(cards) for place, cards in form.known.cards.items()},
        "waiting": {str(place): text for place, text in form.waiting.items()},
        "place": str(form.question),
    }


def _read_form(fields: Mapping[str, Any]) -> Form:
    listed, texts = take(fields, "cards", OBJECT), take(fields, "waiting", OBJECT)
    cards = {at: tuple(take(listed, str(at), TEXTS)) for at in PLACES if str(at) in listed}
    line = short_text(LONGEST_LINE)
    waiting = {at: take(texts, name, line) for name, at in _PLACES.items() if name in texts}
    shuffles = take(fields, "shuffles", whole_number(0, MAX_SHUFFLES))
    with suppress(BadDealError):
        rules = Rules.of(take(fields, "rules", TEXT))
        if all(c in DECK or (c == UNSEEN and at in PILES) for at in cards for c in cards[at]):
            known = PartialPosition(rules, shuffles, cards).checked()
            return Form(known, question=_PLACES[take(fields, "place", _PLACE)], waiting=waiting)
    raise FieldError(say("the draft is damaged"))
