"""The three rule sets, the three modes, and how they are spelled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from crescent_cli.errors import BadDealError, listing, quote, suggestion
from crescent_cli.game.cards import normalise


class Freedoms(NamedTuple):
    """What a rule set lets a player do with the top card of a foundation."""

    to_twin: bool
    to_pile: bool
    base_may_leave: bool


RULES = {
    "basic": Freedoms(to_twin=False, to_pile=False, base_may_leave=False),
    "transfer": Freedoms(to_twin=True, to_pile=False, base_may_leave=False),
    "pysol": Freedoms(to_twin=True, to_pile=True, base_may_leave=True),
}
MODES = {"easy": 9, "medium": 6, "hard": 3}
FRENCH_MODES = {"facile": "easy", "moyen": "medium", "difficile": "hard"}
DEFAULT_MODE = "hard"
MAX_SHUFFLES = 99


def parse_choice(what: str, text: str, choices: Iterable[str]) -> str:
    """One of `choices`, in any letter case."""
    word = normalise(text[:100]).lower()
    if word in choices:
        return word
    found = f"not {quote(text)}" if word else "but it is empty"
    close = suggestion(word, choices)
    hint = f"; did you mean `{close}`?" if close else ""
    raise BadDealError(f"{what} must be {listing(choices)}, {found}{hint}")


def parse_rules(text: str) -> str:
    return parse_choice("rules", text, RULES)


def parse_mode(text: str) -> str:
    return FRENCH_MODES.get(normalise(text[:100]).lower()) or parse_choice("mode", text, MODES)


def parse_count(text: str, most: int) -> int | None:
    """A decimal number from 0 to `most`, or None. Leading zeros do not make it octal."""
    digits = text.strip()
    if not re.fullmatch(r"[0-9]+", digits):
        return None
    digits = digits.lstrip("0") or "0"
    return int(digits) if len(digits) <= len(str(most)) and int(digits) <= most else None


def parse_shuffles(value: int | str) -> int:
    count = parse_count(str(value), MAX_SHUFFLES)
    if count is None:
        raise BadDealError(
            f"shuffles must be a whole number from 0 to {MAX_SHUFFLES}, not {quote(str(value))}"
        )
    return count


def mode_with(shuffles: int) -> str | None:
    """The mode that gives this many shuffles, if there is one."""
    return next((mode for mode, count in MODES.items() if count == shuffles), None)
