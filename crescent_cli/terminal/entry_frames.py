"""What `enter` shows: the position so far, and the cards that are still to come."""

from __future__ import annotations

from collections import Counter
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style

from crescent_cli.entry.form import SHUFFLES, Form
from crescent_cli.entry.interview import Interview
from crescent_cli.entry.partial import PartialPosition
from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.moves import FOUNDATIONS, Place
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import plural, rank_letter, say
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.help import help_table
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, SUIT_STYLES, Glyphs
from crescent_cli.terminal.window import Window
from crescent_cli.typed_words import typed_form

_PANEL_WIDTH = 30
_NARROWEST_PILES = 38


def entry_frame(interview: Interview, typed: str, refusal: str, window: Window) -> list[Line]:
    """All but the line to type on."""
    form = interview.form
    shown, fault = interview.preview(typed, refusal)
    keys = {"back": "", say("pile N"): say("mends"), "flip": say("turns the piles over")}
    legend = [(typed_form(key), text) for key, text in (keys | {"help": "", "quit": ""}).items()]
    news = window.paragraph(" ".join(form.remarks), GOOD)[:3] if form.remarks else []
    news += window.paragraph(fault, BAD)[:3] if fault else []
    question = window.paragraph(interview.question_text())
    footer = [*(news or window.legend(legend)[:1]), *question]
    rows = max(window.height - len(footer), 0)
    body = [[window.label(interview.title(), BOLD)], *_body(form, shown, window, rows - 1)][:rows]
    return [*body, *([] for _ in range(rows - len(body))), *footer][-window.height :]


def help_frame(form: Form, window: Window) -> list[Line]:
    words = {
        say("7H 10c qs"): say("cards, in any spelling: also `queen of hearts` or `dame de cœur`"),
        "-": say("an empty pile"),
        "??": say("a card that you cannot see; one such is worked out from the rest"),
        "back, next": say("the question before or after, as the Up and Down keys do"),
        say("pile 5"): say("mend that pile; also `up`, `down` and `shuffles`"),
        say("5: 7H 8H"): say("answer for another pile at once"),
        "flip": say("you typed the piles from their other end: turn them over, and go on so"),
        "restore": say("bring back the answers that a paste replaced"),
        "solve, play": say("once every card is in"),
        "quit": say("stop; the file is saved after each answer"),
    }
    if form.known.sight != "all":
        del words["solve, play"]
        words["??"] = say("a card that you have not looked at")
        words[say("7 9C 5C")] = say("a pile's height, then its top cards; `7?` is a guess")
        words["play, hint"] = say("once every pile is in")
    return help_table(window, words.items())


def _body(form: Form, known: PartialPosition, window: Window, rows: int) -> list[Line]:
    question, beside = form.question, window.width - _PANEL_WIDTH - 1
    width = min(beside, 64) if beside >= _NARROWEST_PILES else window.width
    panel = _panel(form, known, window)
    above = [] if width < window.width else panel[:4]
    piles = [
        _pile(pile, cards if pile in known.cards else None, form, known, window, width)
        for pile, cards in enumerate(known.piles, 1)
    ]
    # In a low window the piles scroll, so that the one in question stays in view.
    room = max(rows - len(above) - 1, 1)
    asked = question if isinstance(question, int) else 0 if question else 16
    first = max(min(asked - room // 2 - 1, 16 - room), 0)
    heading = [Segment(" " * 5), Segment(say("from the bottom to the [top]"), QUIET)]
    left = [heading, *piles[first : first + room]]
    if above:
        return above + left
    return [
        [*Segment.adjust_line_length(one, width), Segment(" "), *other]
        for one, other in zip_longest(left, panel, fillvalue=list[Segment]())
    ]


def _label(text: str, is_asked: bool, glyphs: Glyphs) -> Segment:
    return Segment(f"{glyphs.pointer} {text}", ACCENT) if is_asked else Segment(f"  {text}", QUIET)


def _card(card: str, glyphs: Glyphs, is_top: bool = False, unseen: Style = BAD) -> Segment:
    face, style = (card, unseen) if card == UNSEEN else (glyphs.face(card), SUIT_STYLES[card[1]])
    return Segment(f"[{face}]", style + BOLD) if is_top else Segment(f"{face} ", style)


def _waiting(place: Place, form: Form, window: Window, width: int) -> Line:
    """The text that waits at a place, unless it is on the line to be typed on."""
    if place not in form.waiting or place == form.question:
        return []
    return [window.label(form.waiting[place], BAD, width)]


def _pile(
    pile: int,
    cards: tuple[str, ...] | None,
    form: Form,
    known: PartialPosition,
    window: Window,
    width: int,
) -> Line:
    glyphs = window.glyphs
    line = [_label(f"{pile:2} ", pile == form.question, glyphs)]
    if waiting := _waiting(pile, form, window, width - 5):
        return line + waiting
    if not cards:
        return [*line, Segment("" if cards is None else say("empty"), QUIET)]
    if 3 * len(cards) + 6 > width:
        fits = max((width - 10) // 3, 1)
        line.append(Segment(f"+{len(cards) - fits:<2} ", QUIET))
        cards = cards[-fits:]
    unseen = BAD if known.sight == "all" else QUIET
    buried = (_card(card, glyphs, unseen=unseen) for card in cards[:-1])
    return [*line, *buried, _card(cards[-1], glyphs, True)]


def _panel(form: Form, known: PartialPosition, window: Window) -> list[Line]:
    glyphs, lines = window.glyphs, []
    for name in (*FOUNDATIONS, SHUFFLES):
        answer = [Segment(str(known.shuffles))] * (name == SHUFFLES and known.shuffles is not None)
        for suit, rank in known.tops(name).items() if name in known.cards else ():
            answer.append(_card(rank + suit, glyphs) if rank else Segment("-- ", QUIET))
        label = _label(f"{typed_form(name):9}", name == form.question, glyphs)
        lines.append([label, *(_waiting(name, form, window, _PANEL_WIDTH - 11) or answer)])
    missing = Counter(known.missing)
    if not missing:
        return [*lines, [Segment("  "), Segment(say("No card is missing"), GOOD)]]
    count = plural("{count} card still missing", "{count} cards still missing", missing.total())
    if known.sight != "all":
        count = plural("{count} card not seen", "{count} cards not seen", missing.total())
    lines.append([Segment("  "), Segment(count, BOLD)])
    lines += [[], [Segment(f"    {' '.join(map(rank_letter, RANKS))}", QUIET)]]
    for suit, sign in zip(SUITS, glyphs.suits, strict=True):
        counts = " ".join(str(missing[rank + suit] or ".") for rank in RANKS)
        lines.append([Segment(f"  {sign} {counts}", SUIT_STYLES[suit])])
    return lines
