"""Three ways to lay out the cards, from the roomiest to the tightest.

In both crescents the playable cards stay on the inner curve and buried cards fan outward, so a
long pile never runs into the foundations and the eye finds each pile where it left it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.style import Style

from crescent_cli.sentences import phrase, rank_letter, say, shown
from crescent_cli.terminal.canvas import Canvas, Line
from crescent_cli.terminal.theme import ACCENT, BOLD, QUIET, REVERSE, SUIT_STYLES, Glyphs
from crescent_cli.words import labelled

if TYPE_CHECKING:
    from crescent_cli.game.moves import Move
    from crescent_cli.game.position import Position

MarkedCard = tuple[str, int, int]
"""A card, its pile, and its level there, from 1 at the bottom."""

ARCH_WIDTH = 79
MOON_WIDTH = 56

# How far each pile lies from the middle of its curve: rows for the arch, columns for the moon.
_ARCH_DROP = (11, 8, 5, 3, 2, 1, 0, 0, 0, 0, 1, 2, 3, 5, 8, 11)
_MOON_SHIFT = (19, 13, 9, 6, 3, 1, 0, 0, 0, 0, 1, 3, 6, 9, 13, 19)
_RUNS = {"down": phrase("king to ace"), "up": phrase("ace to king")}


def arch_height(pile_sizes: Sequence[int]) -> int:
    """The rows that `Spread.arch` takes when the piles hold this many cards."""
    above = max(max(size - 1, 0) - drop for size, drop in zip(pile_sizes, _ARCH_DROP, strict=True))
    return above + max(_ARCH_DROP) + 4


class Spread:
    """The cards of a position, with the last move marked, ready to be laid out."""

    def __init__(
        self,
        position: Position,
        last_move: Move | None,
        glyphs: Glyphs,
        marked: Iterable[MarkedCard] = (),
    ) -> None:
        self._marked = {(pile, level) for _, pile, level in marked}
        self._piles = position.tableau
        self._foundations = {"down": position.down, "up": position.up}
        self._move = None if last_move is None or last_move.is_shuffle else last_move
        self._glyphs = glyphs
        rules = position.rule_options
        self._vacancy = (
            "++" if rules.fill_any else f"{rank_letter('K')}+" if rules.fill_king else "  "
        )

    def widest(self, width: int) -> list[Line]:
        """The roomiest layout that `width` has room for."""
        if width >= ARCH_WIDTH:
            return self.arch(width)
        return self.moon(width) if width >= MOON_WIDTH else self.rows(width)

    def arch(self, width: int) -> list[Line]:
        """Framed cards in sixteen columns that arch over the foundations."""
        canvas, glyphs = Canvas(), self._glyphs
        pitch = min((width + 1) // 16, 8)
        size = 6 if pitch >= 7 else 4
        left, edge, right = tuple(glyphs.buried_edge)
        wing = edge * (size // 2 - 2)
        for index, (pile, y) in enumerate(zip(self._piles, _ARCH_DROP, strict=True)):
            x, number = index * pitch, index + 1
            for level, card in enumerate(pile[:-1], 1):
                row = y - len(pile) + level
                if (number, level) in self._marked:
                    face = glyphs.face(card).center(size - 2)
                    canvas.put(x, row, f"<{face}>", _marked_style(card))
                    continue
                end = canvas.put(x, row, left + wing, QUIET)
                end = canvas.put(end, row, glyphs.face(card), SUIT_STYLES[card[1]])
                canvas.put(end, row, (wing + right).rstrip(), QUIET)
            self._framed_card(canvas, x, y, size, pile[-1] if pile else "", number)
            canvas.put(x + size // 2 - 1, y + 3, str(number), self._number_style(number))
        for place, y, caption_y in (("down", 7, 6), ("up", 10, 13)):
            for column, card in enumerate(self._foundation_tops(place), 6):
                self._framed_card(canvas, column * pitch, y, size, card, place)
            caption = _caption(place)
            canvas.put((15 * pitch + size - len(caption)) // 2, caption_y, caption, QUIET)
        return canvas.lines()

    def moon(self, width: int) -> list[Line]:
        """A row for each pile, curved like a moon with the foundations in its hollow."""
        canvas = Canvas()
        hollow = min(width, 64) - 19
        y = top = 0
        for number, (pile, shift) in enumerate(zip(self._piles, _MOON_SHIFT, strict=True), 1):
            x = hollow - 11 + shift
            # The odd cards go in the first row, so that the rest stay next to the playable one.
            buried = [row[::-1] for row in wrapped_cards(self._buried(number)[::-1], x)][::-1]
            for row in buried:
                y += 1
                _put_row(canvas, x - sum(len(card.text) + 1 for card in row), y, row)
            self._inline_card(canvas, x, y, pile[-1] if pile else "", number)
            canvas.put(x + 5, y, str(number), self._number_style(number))
            if number == 6:
                top = y
        for place, row_y, caption_y in (("down", top + 2, top + 1), ("up", top + 3, top + 4)):
            canvas.put(hollow + 1, caption_y, _caption(place), QUIET)
            for column, card in enumerate(self._foundation_tops(place)):
                self._inline_card(canvas, hollow + 5 * column, row_y, card, place)
        return canvas.lines()

    def rows(self, width: int) -> list[Line]:
        """The foundations, then a plain row for each pile."""
        canvas = Canvas()
        for y, place in enumerate(self._foundations):
            canvas.put(0, y, shown(place), QUIET)
            for column, card in enumerate(self._foundation_tops(place), 1):
                self._inline_card(canvas, 5 * column, y, card, place)
            if width >= 37:
                canvas.put(26, y, say(_RUNS[place]), QUIET)
        y = 2
        for number, pile in enumerate(self._piles, 1):
            canvas.put(0, y + 1, f"{number:2}", self._number_style(number))
            for row in wrapped_cards(self._buried(number), width - 8):
                y += 1
                x = _put_row(canvas, 4, y, row)
            self._inline_card(canvas, x, y, pile[-1] if pile else "", number)
        return canvas.lines()

    def _foundation_tops(self, place: str) -> list[str]:
        ranks = self._foundations[place]
        return [ranks[suit] and ranks[suit] + suit for suit in "CDHS"]

    def _has_just_moved(self, card: str, place: int | str) -> bool:
        return self._move is not None and (self._move.card, self._move.target) == (card, place)

    def _number_style(self, number: int) -> Style:
        if self._move is not None and number in (self._move.source, self._move.target):
            return ACCENT
        return BOLD if self._piles[number - 1] else QUIET

    def _face(self, card: str, place: int | str) -> str:
        """An empty pile shows what it takes."""
        if card:
            return self._glyphs.face(card)
        return self._vacancy if isinstance(place, int) else "  "

    def _is_top_marked(self, place: int | str) -> bool:
        return isinstance(place, int) and (place, len(self._piles[place - 1])) in self._marked

    def _buried(self, number: int) -> Line:
        return [
            marked_card(self._glyphs, card)
            if (number, level) in self._marked
            else Segment(self._glyphs.face(card), SUIT_STYLES[card[1]])
            for level, card in enumerate(self._piles[number - 1][:-1], 1)
        ]

    def _inline_card(self, canvas: Canvas, x: int, y: int, card: str, place: int | str) -> None:
        if not card:
            canvas.put(x, y, f"[{self._face(card, place)}]", QUIET)
        elif self._is_top_marked(place):
            canvas.put(x, y, f"<{self._glyphs.face(card)}>", _marked_style(card))
        elif self._has_just_moved(card, place):
            canvas.put(x, y, f"*{self._glyphs.face(card)}*", ACCENT + REVERSE)
        else:
            canvas.put(x, y, f"[{self._glyphs.face(card)}]", SUIT_STYLES[card[1]] + BOLD)

    def _framed_card(
        self, canvas: Canvas, x: int, y: int, size: int, card: str, place: int | str
    ) -> None:
        glyphs = self._glyphs
        ink = SUIT_STYLES[card[1]] if card else QUIET
        if not card:
            frame, frame_style, face_style = glyphs.empty_frame, ink, ink
        elif self._has_just_moved(card, place):
            frame, frame_style, face_style = glyphs.moved_frame, ACCENT, ACCENT + REVERSE
        elif isinstance(place, int):
            frame, frame_style, face_style = glyphs.playable_frame, ink, ink + BOLD
        else:
            frame, frame_style, face_style = glyphs.plain_frame, ink, ink + BOLD
        inner = size - 2
        canvas.put(x, y, frame[0] + frame[1] * inner + frame[2], frame_style)
        face = self._face(card, place).center(inner)
        if self._is_top_marked(place):
            canvas.put(x, y + 1, f"<{face}>", _marked_style(card))
        else:
            canvas.put(x, y + 1, frame[3], frame_style)
            canvas.put(x + 1, y + 1, face, face_style)
            canvas.put(x + size - 1, y + 1, frame[3], frame_style)
        canvas.put(x, y + 2, frame[4] + frame[5] * inner + frame[6], frame_style)


def marked_card(glyphs: Glyphs, card: str) -> Segment:
    return Segment(f"<{glyphs.face(card)}>", _marked_style(card))


def _marked_style(card: str) -> Style:
    return SUIT_STYLES[card[1]] + BOLD + REVERSE


def wrapped_cards(cards: Line, width: int) -> Iterator[Line]:
    """Rows of cards, each with a space after it, that fit `width`; no cards still make one row."""
    row: Line = []
    used = 0
    for card in cards:
        if row and used + len(card.text) + 1 > width:
            yield row
            row, used = [], 0
        row.append(card)
        used += len(card.text) + 1
    yield row


def _put_row(canvas: Canvas, x: int, y: int, cards: Line) -> int:
    for text, style, _ in cards:
        x = canvas.put(x, y, text, style) + 1
    return x


def _caption(foundation: str) -> str:
    return labelled(shown(foundation), say(_RUNS[foundation]))
