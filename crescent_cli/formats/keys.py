"""The keys of a game file, and how much is read before it is refused."""

from __future__ import annotations

from crescent_cli.game.cards import normalise
from crescent_cli.game.typed_cards import without_quotes
from crescent_cli.sentences import say

NEWEST_FORMAT = 3
KEYS = (
    *("format", "title", "notes", "seed", "dealer", "mode", "shuffles", "rules", "sight"),
    *("tableau", "up", "down", "moves", "expect"),
)
"""In the order that they are written."""
ANNOTATION_KEYS = ("mark", "note", "variations")
UNFINISHED = "x-unfinished"
"""The key of a position that is still being typed in."""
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


MAX_BYTES = 16 * 1024 * 1024
MAX_MOVES = 200_000
"""Also the most values under any other key."""
MAX_DEPTH = 20
MAX_VARIATION_DEPTH = 30
"""Variations within variations, whose levels do not count towards `MAX_DEPTH`."""
MAX_TAGS = 1000
MAX_TYPOS = 20
"""How many misspelt moves of a game are reported."""

# These two leave room for the longest game, and bound the memory that `x-` keys can take.
MAX_VALUES = 700_000
MAX_COLLECTIONS = 250_000


def would_be_too_large() -> str:
    return say("the file would be larger than the limit of 16 MiB ({most:,} bytes)", most=MAX_BYTES)


def too_many_moves() -> str:
    return say("the game is longer than the limit of {most:,} moves", most=MAX_MOVES)


def too_deep() -> str:
    return say(
        "lists and mappings are nested past the limit of {most} levels, or variations past that "
        "of {variations}",
        most=MAX_DEPTH,
        variations=MAX_VARIATION_DEPTH,
    )
