"""The colours and characters of the board.

Every colour has a contrast of 4.5 on black and on white, as just six of a terminal's 256 do, and
nothing is told by colour alone. Piles build by suit, so each suit has a colour of its own.
"""

from __future__ import annotations

from typing import NamedTuple

from rich.style import Style

from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import rank_letter

SUIT_STYLES = {
    "C": Style(color="color(29)"),
    "D": Style(color="color(131)"),
    "H": Style(color="color(163)"),
    "S": Style(),
    "?": Style(color="color(243)"),  # the back of a card
}
BOLD = Style(bold=True)
QUIET = Style(color="color(243)")
ACCENT = Style(color="color(63)", bold=True)
GOOD = Style(color="color(29)", bold=True)
BAD = Style(color="color(163)", bold=True)
REVERSE = Style(reverse=True)
VERDICT_STYLES = {"winnable": GOOD, "unknown": BOLD, "unwinnable": BAD}


class Glyphs(NamedTuple):
    """A frame is seven characters: the top's left, middle and right, the side, the bottom's."""

    suits: str
    buried_edge: str
    plain_frame: str
    playable_frame: str
    moved_frame: str
    empty_frame: str
    pointer: str
    dot: str
    rule: str
    bar: str
    more: str
    here: str
    verdicts: str
    back: str
    levels: str
    """A cell, from empty to full."""

    def face(self, card: str) -> str:
        if card == UNSEEN:
            return self.back
        return rank_letter(card[0]) + self.suits["CDHS".index(card[1])]

    def verdict(self, verdict: str) -> str:
        return self.verdicts[("winnable", "unknown", "unwinnable").index(verdict)]


UNICODE = Glyphs(
    "♣♦♥♠",
    "╭─╮",
    "╭─╮│╰─╯",
    "┏━┓┃┗━┛",
    "╔═╗║╚═╝",
    "╭┄╮┆╰┄╯",
    "▸",
    "·",
    "│",
    "━─",
    "…",
    "◆",
    "█▒×",
    "░░",
    " ▁▂▃▄▅▆▇█",
)
ASCII = Glyphs(
    "CDHS",
    "   ",
    ".-.|'-'",
    "+=+|+=+",
    "*******",
    "...::.:",
    ">",
    "|",
    "|",
    "=-",
    "...",
    "O",
    "#?x",
    UNSEEN,
    " _.:=#",
)


def glyphs_for(encoding: str) -> Glyphs:
    return UNICODE if encoding.lower().startswith("utf") else ASCII
