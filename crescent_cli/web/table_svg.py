"""The board as SVG elements: the slots, their labels and the cards on them."""

from collections.abc import Collection, Iterable, Sequence

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.position import Position
from crescent_cli.web.card_art import definitions, suit_mark
from crescent_cli.web.geometry import CRESCENT, PILES, Slot
from crescent_cli.web.names import place_names
from crescent_cli.words import capitalised, card_name, phrase, say

CHALK = "#e4f2e8"
_PLAYABLE_PAPER = "#fffefa"
_COVERED_PAPER = "#e6e3d6"
_MARKED_PAPER = "#ffd9c7"
_MARKED_EDGE = '<use href="#outline" fill="none" stroke="#ff5a1f" stroke-width="4"/>'
_CAPTIONS = (phrase("DOWN · KING TO ACE"), phrase("UP · ACE TO KING"))
_UP_RUNS = {suit: tuple(rank + suit for rank in RANKS) for suit in SUITS}


def places(position: Position) -> tuple[tuple[str, ...], ...]:
    """List the cards on every slot of a layout, bottom first."""
    down, up = position.down, position.up
    return (
        *position.tableau,
        *(_UP_RUNS[suit][RANKS.index(down[suit]) :][::-1] if down[suit] else () for suit in SUITS),
        *(_UP_RUNS[suit][: RANKS.index(up[suit]) + 1] if up[suit] else () for suit in SUITS),
    )


def table(position: Position, marked: Collection[tuple[str, int, int]] = ()) -> str:
    """Draw `position` as the crescent; the caller supplies the `<svg>` and the felt."""
    numbers = range(1, len(CRESCENT.slots) + 1)
    levels = [{level for _, pile, level in marked if pile == number} for number in numbers]
    return "\n".join(
        [
            definitions(),
            f'<g class="markings" aria-hidden="true" fill="{CHALK}" text-anchor="middle">',
            *_markings(),
            "</g>",
            '<g class="places">',
            *map(_place, map(capitalised, place_names()), CRESCENT.slots, places(position), levels),
            "</g>",
        ]
    )


def _markings() -> Iterable[str]:
    for index, slot in enumerate(CRESCENT.slots):
        mark = "" if index < PILES else suit_mark(SUITS[(index - PILES) % 4], 0, 0, 1.5)
        yield (
            f'<g class="slot" transform="{_transform(slot.x, slot.y, slot.angle)}" opacity=".25">'
            f'<use href="#outline" fill="#000" fill-opacity=".4" stroke="{CHALK}"/>{mark}</g>'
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
            f'letter-spacing="2">{say(caption)}</text>'
        )


def _place(label: str, slot: Slot, cards: Sequence[str], marked_levels: Collection[int]) -> str:
    lines = [f'<g class="place" role="group" aria-label="{label}">']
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
            f'<title>{card}</title><use href="#paper"/>{edge}<use href="#face-{card}"/></g>'
        )
    return "\n".join([*lines, "</g>"])


def _transform(x: float, y: float, angle: float) -> str:
    return f"translate({x:g} {y:g})" + (f" rotate({angle:g})" if angle else "")
