"""Where the cards lie. Units are SVG user units, and y grows downward."""

import math
from collections.abc import Sequence
from typing import NamedTuple

CARD_WIDTH = 72
CARD_HEIGHT = 102
PILES = 16
# How far a pile's number lies from the middle of the pile's slot.
NUMBER_DISTANCE = CARD_HEIGHT // 2 + 20
# A covered card shows a strip at least this tall, which holds its rank and suit.
NARROWEST_STRIP = 23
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
        return self.point(0, -self.fan * NUMBER_DISTANCE)


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def strip(height: int) -> float:
    """How much of each covered card shows in a pile of `height`: tall piles close up."""
    return max(NARROWEST_STRIP, _WIDEST_STRIP - max(0, height - 6))


def _foundations(pitch: int) -> list[Slot]:
    """The kings' row, then the aces' row, centred on the origin."""
    return [Slot((column - 1.5) * pitch, y, 0, 0) for y in (-57, 57) for column in range(4)]


def _crescent() -> list[Slot]:
    radius, degrees_apart, centre_y = 590, 8.0, 335
    slots = []
    for pile in range(PILES):
        angle = (pile - (PILES - 1) / 2) * degrees_apart
        slots.append(Slot(*Slot(0, centre_y, angle, 0).point(0, -radius), angle, -1))
    return slots


def _two_arcs() -> list[Slot]:
    distances = (112, 178, 222, 234, 234, 222, 178, 112)
    return [
        Slot((column - 3.5) * 78, fan * distance, 0, fan)
        for fan in (-1, 1)
        for column, distance in enumerate(distances)
    ]


# A layout has the 16 piles, then the 8 foundations.
WIDE = (*_crescent(), *_foundations(88))
# Sixteen cards abreast cannot be read on a phone, so there the crescent is folded in two.
NARROW = (*_two_arcs(), *_foundations(78))
CAPTION_DISTANCE = 126


def bounds(layout: Sequence[Slot], heights: Sequence[int]) -> Box:
    """Frame a layout when its places hold up to `heights` cards."""
    points: list[Point] = [(0, CAPTION_DISTANCE)]
    for slot, height in zip(layout, heights, strict=True):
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
    return Box(left, top, right - left, bottom - top)
