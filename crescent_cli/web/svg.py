"""A position as a standalone SVG picture."""

import textwrap
import unicodedata
from collections.abc import Iterable

from crescent_cli.game.position import Position
from crescent_cli.web.card_art import FONT
from crescent_cli.web.escaping import escape, one_line
from crescent_cli.web.geometry import bounds
from crescent_cli.web.table_svg import CHALK, places, table
from crescent_cli.words import plural, say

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
            raise ValueError(
                say(
                    "cannot mark {card}: it is not at level {level} of pile {pile}",
                    card=card,
                    level=level,
                    pile=pile,
                )
            )
    left, top, width, height = bounds([len(cards) for cards in places(position)])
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
    baseline = top + _INSET + 16
    document = f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" \
width="{width}" height="{height}" font-family="{FONT}">
<title>{escape(title)}</title>
<desc>{escape(_description(position))}</desc>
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
        plural("{count} card left", "{count} cards left", position.cards_left),
        plural("{count} shuffle left", "{count} shuffles left", position.shuffles_left),
    ]
    if position.result != "playing":
        parts.insert(0, say("Won") if position.result == "won" else say("Stuck"))
    return " · ".join(parts)


def _description(position: Position) -> str:
    status, legal = _status(position), ", ".join(map(str, position.legal_moves()))
    if not legal:
        return say("{status}. Legal moves: none.", status=status)
    return say("{status}. Legal moves: {moves}.", status=status, moves=legal)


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
