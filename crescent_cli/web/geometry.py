"""Where the cards lie. Units are SVG user units, and y grows downward."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from crescent_cli.game.cards import SUITS
from crescent_cli.game.position import Position, table_from
from crescent_cli.game.typed_cards import BUILD_ORDER

CARD_WIDTH = 72
CARD_HEIGHT = 102
PILES = 16
# How far a pile's number lies from the middle of the pile's slot.
_NUMBER_DISTANCE = CARD_HEIGHT // 2 + 20
# A covered card shows a strip at least this tall, which holds its rank and suit.
_NARROWEST_STRIP = 23
_WIDEST_STRIP = 26
_MARGIN = 18

Point = tuple[float, float]


class Slot(NamedTuple):
    """The outline that marks a pile or a foundation.

    `fan` says how cards spread from it: -1 upward, with the playable card on the slot; 1 downward,
    with the bottom card on it; 0 not at all. Piles always grow away from the foundations, so
    however tall they get they cover nothing.
    """

    x: float
    y: float
    angle: float
    fan: int

    def point(self, across: float, along: float) -> Point:
        sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        return (
            round(self.x + across * cosine - along * sine, 1),
            round(self.y + across * sine + along * cosine, 1),
        )

    def card_centre(self, index: int, height: int) -> Point:
        """Locate card `index`, counted from the bottom, of a pile of `height` cards."""
        from_slot = index if self.fan > 0 else height - 1 - index
        return self.point(0, self.fan * from_slot * strip(height))

    def number_centre(self) -> Point:
        return self.point(0, -self.fan * _NUMBER_DISTANCE)


def strip(height: int) -> float:
    """How much of each covered card shows in a pile of `height`: tall piles close up."""
    return max(_NARROWEST_STRIP, _WIDEST_STRIP - max(0, height - 6))


class Layout(NamedTuple):
    """The 16 piles and then the 8 foundations, and where the two rows' captions lie.

    The page takes the layout whose cards come out largest, after multiplying by `appeal`.
    """

    name: str
    appeal: float
    slots: tuple[Slot, ...]
    captions: tuple[Point, Point]

    def to_json(self) -> dict[str, object]:
        return {
            **self._asdict(),
            "slots": [slot._asdict() for slot in self.slots],
            "numbers": [slot.number_centre() for slot in self.slots[:PILES]],
        }


def _foundation_block(pitch: int) -> list[Slot]:
    """The kings' row, then the aces' row, centred on the origin."""
    return [Slot((column - 1.5) * pitch, y, 0, 0) for y in (-57, 57) for column in range(4)]


def _foundation_row(pitch: int, gap: int) -> list[Slot]:
    """The kings to the left of the aces."""
    return [Slot((at - 3.5) * pitch + (gap if at > 3 else -gap), 0, 0, 0) for at in range(8)]


def _arc(radius: int, degrees_apart: float, apex: int) -> list[Slot]:
    angles = [round((pile - (PILES - 1) / 2) * degrees_apart, 2) for pile in range(PILES)]
    return [Slot(*Slot(0, apex + radius, each, 0).point(0, -radius), each, -1) for each in angles]


def _halves(upper: Sequence[int], lower: Sequence[int]) -> list[Slot]:
    """Eight piles above the foundations and eight below, at these distances."""
    return [
        Slot((column - 3.5) * 78, fan * distance, 0, fan)
        for fan, distances in ((-1, upper), (1, lower))
        for column, distance in enumerate(distances)
    ]


_BOW = (112, 178, 222, 234, 234, 222, 178, 112)
_AROUND_BLOCK = ((0, -126), (0, 126))
CRESCENT = Layout("crescent", 1, (*_arc(590, 8, -255), *_foundation_block(88)), _AROUND_BLOCK)
LAYOUTS = (
    CRESCENT,
    # For a window that is wide and low, such as a phone on its side.
    Layout(
        "arch", 0.78, (*_arc(3200, 1.38, -158), *_foundation_row(82, 14)), ((-178, 67), (178, 67))
    ),
    # Sixteen cards abreast cannot be read on a phone, so there the crescent is folded in two.
    Layout("folded", 0.85, (*_halves(_BOW, _BOW), *_foundation_block(78)), _AROUND_BLOCK),
    Layout(
        "rows",
        0.78,
        (*_halves([164] * 8, [143] * 8), *_foundation_row(76, 7)),
        ((-159, -65), (159, -65)),
    ),
)


def geometry_json() -> dict[str, object]:
    """What the page's script needs to place cards as the picture does."""
    return {
        "card": (CARD_WIDTH, CARD_HEIGHT),
        "strips": [strip(height) for height in range(16)],
        "layouts": [layout.to_json() for layout in LAYOUTS],
    }


def places(position: Position) -> list[Sequence[str]]:
    """List the cards on every slot of a layout, bottom first."""
    heights = table_from(position).heights
    foundations = (
        [rank + suit for rank in BUILD_ORDER[way][: heights[way][suit]]]
        for way in ("down", "up")
        for suit in SUITS
    )
    return [*position.tableau, *foundations]


def bounds(position: Position) -> tuple[int, int, int, int]:
    """Frame the crescent that shows the position: its left, top, width and height."""
    points = list(CRESCENT.captions)
    for slot, height in zip(CRESCENT.slots, map(len, places(position)), strict=True):
        spread = max(0, height - 1) * strip(height)
        points += [
            slot.point(side * CARD_WIDTH / 2, along)
            for side in (-1, 1)
            for along in (-CARD_HEIGHT / 2, CARD_HEIGHT / 2, slot.fan * (spread + CARD_HEIGHT / 2))
        ]
    left = math.floor(min(x for x, _ in points)) - _MARGIN
    right = math.ceil(max(x for x, _ in points)) + _MARGIN
    top = math.floor(min(y for _, y in points)) - _MARGIN
    bottom = math.ceil(max(y for _, y in points)) + _MARGIN
    return left, top, right - left, bottom - top
