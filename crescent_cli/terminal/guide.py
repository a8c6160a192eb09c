"""The strategy guide as `play` and the viewer show it."""

from __future__ import annotations

from collections.abc import Iterator

from crescent_cli.analysis.guide import Entry, guide
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.session import offers
from crescent_cli.session.sketches import sketches_of
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.sketches import sketch_lines
from crescent_cli.terminal.theme import ACCENT, BOLD, QUIET
from crescent_cli.terminal.window import Window

_WIDEST = 90


def guide_blocks(
    window: Window, topic: str | None = None, *, can_type: bool = True
) -> list[list[Line]]:
    """The whole guide, or one entry, in blocks that a page should not part."""
    window = Window(min(window.width, _WIDEST), window.height, window.encoding)
    blocks = []
    for heading, intro, entries in guide():
        lead = [*window.paragraph(heading, ACCENT), *window.paragraph(intro), []]
        for entry in entries:
            if topic in (None, entry.id):
                blocks.append([*([] if topic else lead), *_entry(window, entry, can_type)])
                lead = []
    return blocks


def _entry(window: Window, entry: Entry, can_type: bool) -> Iterator[Line]:
    yield [window.label(entry.name, BOLD)]
    yield from window.paragraph(entry.text)
    yield from window.paragraph(entry.check)
    if entry.picture:
        yield from ([], *sketch_lines(window, sketches_of(entry.picture)), [])
        yield from window.paragraph(entry.picture.caption)
    if can_type and entry.id in TRAPS:
        yield from window.paragraph(offers.DRILL.on(entry.id).how, QUIET)
