"""A position as a standalone SVG picture."""

from collections.abc import Iterable

from crescent_cli.game.position import Position
from crescent_cli.web.card_art import FONT
from crescent_cli.web.geometry import bounds
from crescent_cli.web.table_svg import CHALK, places, table
from crescent_cli.web.text import clip, escape, one_line, wrapped
from crescent_cli.words import plural

_HEADER_HEIGHT = 56
_TITLE_SIZE = 26
_CAPTION_SIZE = 21
_CAPTION_LEADING = 29
_STATUS_WIDTH = 440
_INSET = 28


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
            raise ValueError(f"cannot mark {card}: it is not at level {level} of pile {pile}")
    left, top, width, height = bounds([len(cards) for cards in places(position)])
    top, height = top - _HEADER_HEIGHT, height + _HEADER_HEIGHT
    caption_lines = ""
    for line in wrapped(one_line(caption), (width - 2 * _INSET) / _CAPTION_SIZE):
        height += _CAPTION_LEADING
        caption_lines += (
            f'<text x="{left + _INSET}" y="{top + height - 20}" font-size="{_CAPTION_SIZE}">'
            f"{escape(line)}</text>\n"
        )
    title = one_line(title) or "Crescent"
    heading = clip(title, (width - _STATUS_WIDTH - 2 * _INSET) / _TITLE_SIZE)
    status = _status(position)
    legal = ", ".join(map(str, position.legal_moves())) or "none"
    baseline = top + _INSET + 16
    document = f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" \
width="{width}" height="{height}" font-family="{FONT}">
<title>{escape(title)}</title>
<desc>{status}. Legal moves: {escape(legal)}.</desc>
<defs><radialGradient id="felt" cy=".7" r=".8">\
<stop stop-color="#1d7550"/><stop offset="1" stop-color="#0e4630"/></radialGradient></defs>
<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="18" fill="url(#felt)"/>
<g fill="{CHALK}">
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
        f"{plural('{count} ' + noun, '{count} ' + noun + 's', count)} left"
        for count, noun in ((position.cards_left, "card"), (position.shuffles_left, "shuffle"))
    ]
    if position.result != "playing":
        parts.insert(0, position.result.capitalize())
    return " · ".join(parts)
