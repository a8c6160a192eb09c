"""The strategy guide, as both pages hold it."""

from __future__ import annotations

from crescent_cli.analysis.guide import Entry, guide
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.session.sketches import sketches_of


def guide_json() -> list[dict[str, object]]:
    return [{**each._asdict(), "entries": [*map(_entry_json, each.entries)]} for each in guide()]


def _entry_json(entry: Entry) -> dict[str, object]:
    picture = entry.picture and {
        "caption": entry.picture.caption,
        "sketches": [
            {**each._asdict(), "marks": [[pile, level] for _, pile, level in each.marks]}
            for each in sketches_of(entry.picture)
        ],
    }
    return {**entry._asdict(), "picture": picture, "is_trap": entry.id in TRAPS}
