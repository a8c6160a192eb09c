"""Write the guide's words and pictures into docs/strategy.md."""

from collections.abc import Iterator

from bench.results import ROOT, check_places, paragraph, rewrite
from crescent_cli.analysis.guide import Entry, guide
from crescent_cli.analysis.pictures import Picture
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.session.sketches import sketches_of
from crescent_cli.terminal.sketches import sketch_lines
from crescent_cli.terminal.window import Window

PLACES = {"docs/strategy.md": ("guide",)}


def guide_text() -> str:
    blocks = []
    for heading, intro, entries in guide():
        blocks += [f"## {heading}\n", paragraph(intro)]
        for entry in entries:
            blocks += entry_blocks(entry)
    return "\n".join(blocks)


def entry_blocks(entry: Entry) -> Iterator[str]:
    theme = f" (`{entry.id}`)" if entry.id in TRAPS else ""
    yield paragraph(f"**{entry.name}**{theme}. {entry.text} *{entry.check}*")
    if entry.picture:
        yield f"```text\n{drawn(entry.picture)}\n{paragraph(entry.picture.caption)}```\n"


def drawn(picture: Picture) -> str:
    lines = sketch_lines(Window(100, 100, "utf-8"), sketches_of(picture))
    return "".join("".join(part.text for part in line).rstrip() + "\n" for line in lines)


if __name__ == "__main__":
    check_places(ROOT, PLACES)
    rewrite(ROOT, PLACES, {"guide": guide_text()})
