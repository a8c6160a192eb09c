"""A position as SVG: the table that every page holds, and a standalone picture of it."""

import html
import re
import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Sequence

from crescent_cli.game.cards import DECK, SUITS
from crescent_cli.game.position import Position
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import phrase, plural, say, shown
from crescent_cli.web.card_art import FONT, definitions, side_up, suit_mark
from crescent_cli.web.geometry import CRESCENT, PILES, Slot, bounds, places
from crescent_cli.web.names import place_names
from crescent_cli.words import capitalised, card_name, series, shuffles_left

_HEADER_HEIGHT = 56
_TITLE_SIZE = 26
_CAPTION_SIZE = 21
_CAPTION_LEADING = 29
_STATUS_WIDTH = 440
_INSET = 28
_CHALK = "#e4f2e8"
_PLAYABLE_PAPER = "#fffefa"
_COVERED_PAPER = "#e6e3d6"
_MARKED_PAPER = "#ffd9c7"
_MARKED_EDGE = '<use href="#outline" fill="none" stroke="#ff5a1f" stroke-width="4"/>'
_CAPTIONS = (phrase("DOWN · KING TO ACE"), phrase("UP · ACE TO KING"))
# Controls, surrogates and non-characters: XML cannot hold most of them even as references.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def board_svg(
    position: Position,
    *,
    title: str | None = None,
    marked: Iterable[tuple[str, int, int]] = (),
    caption: str | None = None,
) -> str:
    """Draw `position` as an SVG document that refers to nothing outside itself.

    `marked` cards stand out. Each is a card, its pile and its level from 1 at the bottom, as in a
    reason's `cards`. `caption` goes under the board. The document is pure ASCII, so it can be
    written to a stream of any encoding.
    """
    marked = list(marked)
    piles = dict(enumerate(position.tableau, 1))
    for card, pile, level in marked:
        if level < 1 or piles.get(pile, ())[level - 1 : level] != (card,):
            raise ValueError(
                say(
                    "cannot mark {card}: it is not at level {level} of pile {pile}",
                    card=card,
                    level=level,
                    pile=pile,
                )
            )
    left, top, width, height = bounds(position)
    top, height = top - _HEADER_HEIGHT, height + _HEADER_HEIGHT
    caption_lines = ""
    for line in _wrapped(one_line(caption), (width - 2 * _INSET) / _CAPTION_SIZE):
        height += _CAPTION_LEADING
        caption_lines += (
            f'<text x="{left + _INSET}" y="{top + height - 20}" font-size="{_CAPTION_SIZE}">'
            f"{escape(line)}</text>\n"
        )
    title = one_line(title) or "Crescent"
    heading = _clipped(title, (width - _STATUS_WIDTH - 2 * _INSET) / _TITLE_SIZE)
    status = _status(position)
    legal = series(position.legal_moves()) or say("none")
    description = say("{status}. Legal moves: {moves}.", status=status, moves=legal)
    baseline = top + _INSET + 16
    document = f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" \
width="{width}" height="{height}" font-family="{FONT}">
<title>{escape(title)}</title>
<desc>{escape(description)}</desc>
<defs><radialGradient id="felt" cy=".7" r=".8">\
<stop stop-color="#1d7550"/><stop offset="1" stop-color="#0e4630"/></radialGradient></defs>
<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="18" fill="url(#felt)"/>
<g fill="{_CHALK}">
<text x="{left + _INSET}" y="{baseline}" font-size="{_TITLE_SIZE}" font-weight="700">\
{escape(heading)}</text>
<text x="{left + width - _INSET}" y="{baseline}" font-size="19" text-anchor="end">{status}</text>
{caption_lines}</g>
{table(position, marked)}
</svg>
"""
    return document.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _status(position: Position) -> str:
    parts = [
        plural("{count} card left", "{count} cards left", position.cards_left),
        shuffles_left(position.shuffles_left),
    ]
    if position.result != "playing":
        parts.insert(0, say("Won") if position.result == "won" else say("Stuck"))
    return " · ".join(parts)


def _clipped(text: str, ems: float) -> str:
    """Cut `text` to about that width, since SVG neither wraps nor shortens a line."""
    width = 0.0
    for index, character in enumerate(text):
        width += _width_in_ems(character)
        if width > ems:
            return text[:index].rstrip() + "…"
    return text


def _wrapped(text: str, ems: float) -> list[str]:
    """Break `text` into lines of about that width."""
    usual = sum(map(_width_in_ems, text)) / len(text) if text else 1
    return textwrap.wrap(text, int(ems / usual))


def _width_in_ems(character: str) -> float:
    if character in "MWmw@%" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    return 0.75 if character.isupper() else 0.58


def table(position: Position, marked: Collection[tuple[str, int, int]] = ()) -> str:
    """Draw `position` as the crescent; the caller supplies the `<svg>` and the felt."""
    numbers = range(1, len(CRESCENT.slots) + 1)
    levels = [{level for _, pile, level in marked if pile == number} for number in numbers]
    return "\n".join(
        [
            definitions(),
            f'<g class="markings" aria-hidden="true" fill="{_CHALK}" text-anchor="middle">',
            *_markings(),
            "</g>",
            '<g class="places">',
            *map(_place, map(capitalised, place_names()), CRESCENT.slots, places(position), levels),
            "</g>",
        ]
    )


def table_texts() -> list[str]:
    """What `table` may say."""
    cards = [*map(card_name, (*DECK, UNSEEN)), *map(shown, DECK)]
    return [*map(capitalised, place_names()), *map(say, _CAPTIONS), *cards]


def _markings() -> Iterable[str]:
    for index, slot in enumerate(CRESCENT.slots):
        mark = "" if index < PILES else suit_mark(SUITS[(index - PILES) % 4], 0, 0, 1.5)
        yield (
            f'<g class="slot" transform="{_transform(slot.x, slot.y, slot.angle)}" opacity=".25">'
            f'<use href="#outline" fill="#000" fill-opacity=".4" stroke="{_CHALK}"/>{mark}</g>'
        )
    for number, slot in enumerate(CRESCENT.slots[:PILES], 1):
        yield (
            f'<g class="number" transform="{_transform(*slot.number_centre(), 0)}">'
            '<circle r="15" fill="#000" fill-opacity=".28"/>'
            f'<text y="6.4" font-size="18" font-weight="700">{number}</text></g>'
        )
    for point, caption in zip(CRESCENT.captions, _CAPTIONS, strict=True):
        yield (
            f'<text class="caption" transform="{_transform(*point, 0)}" y="5" font-size="14" '
            f'letter-spacing="2">{escape(say(caption))}</text>'
        )


def _place(label: str, slot: Slot, cards: Sequence[str], marked_levels: Collection[int]) -> str:
    lines = [f'<g class="place" role="group" aria-label="{escape(label)}">']
    for index, card in enumerate(cards):
        on_top = index == len(cards) - 1
        # A foundation's lower cards are there to be uncovered, not to be seen or read out.
        hidden = "" if on_top or slot.fan else ' display="none"'
        name, paper, edge = card_name(card), _PLAYABLE_PAPER if on_top else _COVERED_PAPER, ""
        if index + 1 in marked_levels:
            name, paper, edge = say("{card}, marked", card=name), _MARKED_PAPER, _MARKED_EDGE
        lines.append(
            f'<g class="card" role="img" aria-label="{name}" data-card="{card}" '
            f'transform="{_transform(*slot.card_centre(index, len(cards)), slot.angle)}" '
            f'fill="{paper}"{hidden}>'
            f'<title>{shown(card)}</title><use href="#paper"/>{edge}{side_up(card)}</g>'
        )
    return "\n".join([*lines, "</g>"])


def _transform(x: float, y: float, angle: float) -> str:
    return f"translate({x:g} {y:g})" + (f" rotate({angle:g})" if angle else "")


def escape(text: str) -> str:
    """Return a user's `text` as markup that shows it, in an element or a quoted attribute."""
    return html.escape(_UNWRITABLE.sub("\ufffd", text))


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())
