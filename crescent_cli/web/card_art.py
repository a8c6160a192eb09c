"""The 52 card faces and the back, as SVG definitions centred on the origin. Suits are paths."""

from collections.abc import Iterable

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.view import UNSEEN
from crescent_cli.sentences import rank_letter
from crescent_cli.web.assets import asset

FONT = "'Helvetica Neue',Helvetica,Arial,'Liberation Sans',sans-serif"
_INK = {"C": "#16181d", "D": "#c4122b", "H": "#c4122b", "S": "#16181d"}
_ROBES = {"C": "#2c6650", "D": "#d0532b", "H": "#b3202c", "S": "#28457f"}

# Rows of pips, from -1 at the top to 1: those in the two side columns, and those in the middle.
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_PIP_ROWS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": (_FOUR_ROWS, (0,)),
    "T": (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}
# The picture is centred on what is left of the card under its rank and suit.
_PICTURE_Y = 10


def suit_mark(suit: str, x: float, y: float, scale: float) -> str:
    """Draw a suit, 20 units tall at scale 1 and upside down at a negative scale."""
    return f'<use href="#suit-{suit}" transform="translate({x:g} {y:.3g}) scale({scale:g})"/>'


def side_up(card: str) -> str:
    """Draw what shows of a card, on its paper."""
    return '<use href="#card-back"/>' if card == UNSEEN else f'<use href="#face-{card}"/>'


def definitions() -> str:
    """Define `#paper`, `#outline`, `#suit-H` and a face such as `#face-TH` for every card."""
    faces = (_face(rank, suit) for suit in SUITS for rank in RANKS)
    return "\n".join([asset("art.svg").strip(), "<defs>", *faces, "</defs>"])


def _face(rank: str, suit: str) -> str:
    # Rank and suit stand side by side, in the strip that still shows when the card is covered.
    text, placing, suit_x = (rank_letter(rank), 'x="-30.5"', -4)
    if rank == "T":
        text, placing, suit_x = ("10", 'x="-32" letter-spacing="-1.5"', 3)
    return (
        f'<g id="face-{rank}{suit}" fill="{_INK[suit]}">'
        f'<text {placing} y="-32.5" font-size="21" font-weight="700">{text}</text>'
        f"{suit_mark(suit, suit_x, -40, 0.8)}{''.join(_picture(rank, suit))}</g>"
    )


def _picture(rank: str, suit: str) -> Iterable[str]:
    if rank == "A":
        yield suit_mark(suit, 0, _PICTURE_Y - 3, 2.2)
    elif rank in _PIP_ROWS:
        sides, middle = _PIP_ROWS[rank]
        for x, rows in ((-18, sides), (0, middle), (18, sides)):
            for row in rows:
                yield suit_mark(suit, x, _PICTURE_Y + 26 * row, -0.74 if row > 0 else 0.74)
    else:
        yield f'<use href="#court-frame"/><use href="#court-{rank}" fill="{_ROBES[suit]}"/>'
        yield suit_mark(suit, -22, -16.5, 0.5)
