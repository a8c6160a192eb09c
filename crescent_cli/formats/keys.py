"""The keys of a game file."""

from __future__ import annotations

from crescent_cli.game.cards import normalise
from crescent_cli.game.layout import without_quotes

NEWEST_FORMAT = 2
KEYS = (
    *("format", "title", "notes", "seed", "dealer", "mode", "shuffles", "rules"),
    *("tableau", "up", "down", "moves", "expect"),
)
"""In the order that they are written."""
ANNOTATION_KEYS = ("mark", "note", "variations")
EXPECT_KEYS = (
    *("result", "cards_left", "shuffles_left", "illegal_move"),
    *("legal", "tableau", "up", "down"),
)


def key_name(key: object) -> str:
    """A key as it is compared: ours in lower case, and the user's own as they are."""
    if not isinstance(key, str):
        return ""
    if key in KEYS:
        return key
    return key if key[:2] in ("x-", "X-") else normalise(without_quotes(key[:100])).lower()


def is_own_key(name: str) -> bool:
    return name[:2].lower() == "x-"
