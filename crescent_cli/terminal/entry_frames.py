"""What `enter` shows and asks: the position so far, and the cards that are still to come."""

from __future__ import annotations

from collections import Counter
from itertools import zip_longest

from rich.segment import Segment

from crescent_cli.entry.form import SHUFFLES, PositionForm, shortfall_text
from crescent_cli.entry.partial import UNSEEN, PartialPosition
from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.moves import FOUNDATIONS, PILES, Place
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, SUIT_STYLES, Glyphs
from crescent_cli.terminal.window import Window
from crescent_cli.words import counted

HELP = (
    ("7H 10c qs", "cards, in any spelling: also `queen of hearts` or `dame de cœur`"),
    ("-", "an empty pile"),
    ("??", "a card that you cannot see; one such is worked out from the rest"),
    ("back, next", "the question before or after, as the Up and Down keys do"),
    ("pile 5", "mend that pile; also `up`, `down` and `shuffles`"),
    ("5: 7H 8H", "answer for another pile at once"),
    ("flip", "you typed the piles from their other end: turn them over, and go on so"),
    ("solve, play", "once every card is in"),
    ("quit", "stop; the file is saved after each answer"),
)
_PANEL_WIDTH = 30
_NARROWEST_PILES = 38


def question_text(entry: PositionForm) -> str:
    question, known = entry.question, entry.known
    if question in FOUNDATIONS:
        base, example = ("ace", "4C 2H") if question == "up" else ("king", "JC QH")
        emptied = ", `-H` if emptied" * known.rules.free_base
        return (
            f"The foundations that go {question} from the {base}: the top cards, like `{example}`"
            f"{emptied}. Leave out those still on the {base}; Enter alone if all are."
        )
    if question == SHUFFLES:
        return "How many shuffles (redeals) are left? Enter alone means 3."
    if question is not None:
        ends = ("the bottom card", "the top one, which can be played")
        first, last = (
            ("the top card, which can be played,", "the bottom one") if entry.top_first else ends
        )
        return f"Pile {question}, from {first} to {last}; `-` for none."
    if known.position:
        return "Every card is in. Check the top cards, then `solve` (Enter), `play` or `quit`."
    return f"{shortfall_text(entry)} Type `pile 5`, say, to mend a pile."


def entry_frame(
    entry: PositionForm,
    shown: PartialPosition,
    remark: str,
    is_fault: bool,
    window: Window,
    title: str,
) -> list[Line]:
    """All but the line to type on. `shown` includes what is being typed."""
    keys = [("back", ""), ("pile N", "mends"), ("flip", "turns the piles over"), ("help", "")]
    above = window.paragraph(remark, BAD if is_fault else GOOD)[:3] if remark else []
    question = window.paragraph(question_text(entry))
    footer = [*(above or window.legend([*keys, ("quit", "")])[:1]), *question]
    rows = max(window.height - len(footer), 0)
    body = [[window.label(title, BOLD)], *_body(entry.question, shown, window, rows - 1)][:rows]
    return [*body, *([] for _ in range(rows - len(body))), *footer][-window.height :]


def help_frame(window: Window) -> list[Line]:
    column = Window(max(window.width - 13, 10), window.height, window.encoding)
    return [
        [window.label(("" if row else typed).ljust(13), BOLD), *line]
        for typed, meaning in HELP
        for row, line in enumerate(column.paragraph(meaning))
    ]


def _body(question: Place | None, known: PartialPosition, window: Window, rows: int) -> list[Line]:
    glyphs, beside = window.glyphs, window.width - _PANEL_WIDTH - 1
    width = min(beside, 64) if beside >= _NARROWEST_PILES else window.width
    panel = _panel(question, known, glyphs)
    above = [] if width < window.width else panel[:4]
    piles = [_pile(pile, question, known, glyphs, width) for pile in PILES]
    # In a low window the piles scroll, so that the one in question stays in view.
    room = max(rows - len(above) - 1, 1)
    asked = question if isinstance(question, int) else 0 if question else 16
    first = max(min(asked - room // 2 - 1, 16 - room), 0)
    heading = [Segment("     from the bottom to the ", QUIET), Segment("[top]", BOLD)]
    left = [heading, *piles[first : first + room]]
    if above:
        return above + left
    return [
        [*Segment.adjust_line_length(one, width), Segment(" "), *other]
        for one, other in zip_longest(left, panel, fillvalue=list[Segment]())
    ]


def _label(text: str, is_asked: bool, glyphs: Glyphs) -> Segment:
    return Segment(f"{glyphs.pointer} {text}", ACCENT) if is_asked else Segment(f"  {text}", QUIET)


def _card(card: str, glyphs: Glyphs, is_top: bool = False) -> Segment:
    face, style = (card, BAD) if card == UNSEEN else (glyphs.face(card), SUIT_STYLES[card[1]])
    return Segment(f"[{face}]", style + BOLD) if is_top else Segment(f"{face} ", style)


def _pile(
    pile: int, question: Place | None, known: PartialPosition, glyphs: Glyphs, width: int
) -> Line:
    line = [_label(f"{pile:2} ", pile == question, glyphs)]
    if not (cards := known.cards.get(pile)):
        return [*line, Segment("" if cards is None else "empty", QUIET)]
    if 3 * len(cards) + 6 > width:
        fits = max((width - 10) // 3, 1)
        line.append(Segment(f"+{len(cards) - fits:<2} ", QUIET))
        cards = cards[-fits:]
    return [*line, *(_card(card, glyphs) for card in cards[:-1]), _card(cards[-1], glyphs, True)]


def _panel(question: Place | None, known: PartialPosition, glyphs: Glyphs) -> list[Line]:
    lines: list[Line] = []
    for name in FOUNDATIONS:
        lines.append([_label(f"{name:9}", name == question, glyphs)])
        for suit, rank in known.tops(name).items() if name in known.cards else ():
            lines[-1].append(_card(rank + suit, glyphs) if rank else Segment("-- ", QUIET))
    shuffles = "" if known.shuffles is None else str(known.shuffles)
    lines.append([_label(f"{SHUFFLES:9}", question == SHUFFLES, glyphs), Segment(shuffles)])
    missing = Counter(known.missing)
    if not missing:
        return [*lines, [Segment("  No card is missing", GOOD)]]
    lines.append([Segment(f"  {counted(missing.total(), 'card')} still missing", BOLD)])
    lines += [[], [Segment(f"    {' '.join(RANKS)}", QUIET)]]
    for suit, sign in zip(SUITS, glyphs.suits, strict=True):
        counts = " ".join(str(missing[rank + suit] or ".") for rank in RANKS)
        lines.append([Segment(f"  {sign} {counts}", SUIT_STYLES[suit])])
    return lines
