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
from crescent_cli.entry.heights import read_height
from crescent_cli.entry.lines import LONGEST_LINE, height_and_cards
from crescent_cli.entry.partial import PartialPosition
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
from crescent_cli.game.view import UNSEEN, parse_sight
from crescent_cli.sentences import plural, say
from crescent_cli.web.palette import palette_json
from crescent_cli.web.requests import SIGHT, objects, read_sight
from crescent_cli.words import as_sentence, capitalised, joined

_ORDER: tuple[Place, ...] = (*PILES, *FOUNDATIONS)
_PLACES = {str(place): place for place in QUESTIONS}
_PLACE = one_of(_PLACES)
_DRAFTS = objects(MOST_SHELVED + 1)
_OPS = one_of(
    [
        *("type", "enter", "next", "back", "go", "add", "remove", "paste"),
        *("shuffles", "rules", "clear", "copy", "restore", "ask", "sight", "height"),
    ]
)
_HEIGHT = one_of([*map(str, range(100)), "?"])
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
            _go_on_if_full(form)
        case "height":
            height = take(fields, "value", _HEIGHT)
            form.set_height(None if height == "?" else int(height))
            _go_on_if_full(form)
        case "sight":
            form.set_sight(parse_sight(take(fields, "value", SIGHT)))
        case "remove":
            if form.known.sight != "all" and not form.line and form.question != _ORDER[0]:
                _act(form, "back", fields, game)  # to the pile that its last card closed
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


def _go_on_if_full(form: Form) -> None:
    """Under a sight, a pile is done with the last card that shows: one tap a card."""
    pile, sight = form.question, form.known.sight
    if sight == "all" or not isinstance(pile, int):
        return
    height, cards = height_and_cards(form.line)
    if len(cards) >= min(sight, height.cards if height else sight):
        form.put(pile, form.line)
        form.question = _ORDER[_ORDER.index(pile) + 1]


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
    elif shown.sight != "all":
        head, text = _progress(replace(form, known=shown), is_ready)
    elif not missing:
        head, text = say("Every card is placed."), say("Check the shuffles left, then ask.")
    else:
        head = plural("{count} card missing.", "{count} cards missing.", len(missing))
        text = say(
            "Choose a pile or a foundation, then click its cards or type them, bottom card first."
        )
        if len(missing) <= _MOST_LISTED:
            text = replace(form, known=shown).shortfall(_MOST_LISTED)
    has_sight = shown.sight != "all"
    height = height_and_cards(line)[0] if has_sight and not typo else None
    return {
        "position": {
            "tableau": [[c for c in pile if has_sight or c != UNSEEN] for pile in shown.piles],
            **{name: shown.tops(name) for name in FOUNDATIONS},
            "shuffles_left": shown.shuffles,
            "rules": shown.rules.name,
            **({"sight": shown.sight, "guessed": shown.guessed} if has_sight else {}),
        },
        "height": str(height.cards) if height else "?",
        "question": say("Get advice") if has_sight else say("Can it be won?"),
        "place": str(form.question),
        "label": capitalised(question_name(form.question)),
        "example": form.example(),
        "line": line,
        "shuffles": form.text_at(SHUFFLES),
        "waiting": [
            {"place": str(place), "label": capitalised(question_name(place)), "text": waiting}
            for place, waiting in form.waiting.items()
            if place != form.question
        ],
        "palette": palette_json(missing),
        "head": head,
        "text": " ".join([text, *form.remarks] if fault else [*form.remarks, text]),
        "tone": "bad" if fault else "good" if (is_ready if has_sight else not missing) else "",
        "can_ask": is_ready,
        "can_restore": bool(form.shelf),
    }


def _progress(form: Form, is_ready: bool) -> tuple[str, str]:
    """Under a sight: how far the entry is, and what to do next."""
    known = form.known
    to_come = sum(pile not in known.cards for pile in PILES)
    if is_ready:
        _finish(form)
        check = say("Check the foundations and the shuffles left, then get advice.")
        if caveat := form.caveat():
            check = say("Check the shuffles left. {caveat}", caveat=caveat)
        return say("Every pile is in."), check
    if not to_come:
        return "", form.shortfall()
    if form.question in FOUNDATIONS:
        text = say("Tap the top card of each foundation in this row, then a pile.")
    elif known.sight == 1:
        text = say("Tap its height, then its top card.")
        text = text if known.asks_heights else say("Tap its top card.")
    elif known.asks_heights:
        text = say("Tap its height, the card beneath the top one, then the top one.")
    else:
        text = say("Tap the card beneath the top one, then the top one.")
    if to_come == len(PILES) and not known.asks_heights and form.question in PILES:
        text = joined(text, say("In mid-game, do the foundations first."))
    return plural("{count} pile to go.", "{count} piles to go.", to_come), text


def _form_json(form: Form) -> dict[str, object]:
    return {
        "rules": form.known.rules.name,
        "shuffles": form.known.shuffles,
        "cards": {str(place): list(cards) for place, cards in form.known.cards.items()},
        "sight": str(form.known.sight),
        "heights": {str(pile): str(height) for pile, height in form.known.heights.items()},
        "waiting": {str(place): text for place, text in form.waiting.items()},
        "place": str(form.question),
    }


def _read_form(fields: Mapping[str, Any]) -> Form:
    listed, texts = take(fields, "cards", OBJECT), take(fields, "waiting", OBJECT)
    cards = {at: tuple(take(listed, str(at), TEXTS)) for at in PLACES if str(at) in listed}
    line = short_text(LONGEST_LINE)
    waiting = {at: take(texts, name, line) for name, at in _PLACES.items() if name in texts}
    shuffles = take(fields, "shuffles", whole_number(0, MAX_SHUFFLES))
    sight, said = read_sight(fields), optional(fields, "heights", OBJECT) or {}
    typed = {pile: read_height(take(said, str(pile), TEXT)) for pile in PILES if str(pile) in said}
    heights = {pile: height for pile, height in typed.items() if height}
    with suppress(BadDealError):
        rules = Rules.of(take(fields, "rules", TEXT))
        if all(c in DECK or (c == UNSEEN and at in PILES) for at in cards for c in cards[at]):
            known = PartialPosition(rules, shuffles, cards, sight, heights).checked()
            return Form(known, question=_PLACES[take(fields, "place", _PLACE)], waiting=waiting)
    raise FieldError(say("the draft is damaged"))
