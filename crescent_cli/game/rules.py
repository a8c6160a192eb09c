"""The rules and their options, the three modes, and how they are spelled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from crescent_cli.errors import BadDealError, listing, quote, suggestion
from crescent_cli.game.cards import normalise


class Rules(NamedTuple):
    """The ways in which a game differs from `basic`."""

    to_twin: bool = False
    """A foundation's top card may go to the other foundation of its suit."""
    to_pile: bool = False
    """It may go to a pile."""
    free_base: bool = False
    """So may the base card, by whichever of those two moves is allowed."""
    fill_any: bool = False
    """An empty pile takes any card that may go to a pile."""
    fill_king: bool = False
    """An empty pile takes a king."""
    top_to_bottom: bool = False
    """A shuffle puts each pile's top card underneath."""
    reverse: bool = False
    """A shuffle turns each pile over."""

    @property
    def options(self) -> tuple[str, ...]:
        """The options that are on, as users write them."""
        return tuple(option for option, on in zip(OPTIONS, self, strict=True) if on)

    @property
    def name(self) -> str:
        """The one way in which these rules are written."""
        return _SET_NAMES.get(self) or "+".join(("basic", *self.options))

    def within(self, other: Rules) -> bool:
        """Is every option that is on here also on in `other`?"""
        return all(theirs or not ours for ours, theirs in zip(self, other, strict=True))

    def fills_with(self, card: str) -> bool:
        return self.fill_any or (self.fill_king and card[0] == "K")

    @staticmethod
    def of(rules: Rules | str) -> Rules:
        """The rules of that name."""
        if isinstance(rules, Rules):
            return rules
        return RULE_SETS.get(rules) or RULE_SETS[parse_choice("rules", rules, RULE_SETS)]


OPTIONS = tuple(field.replace("_", "-") for field in Rules._fields)
RULE_SETS = {
    "basic": Rules(),
    "transfer": Rules(to_twin=True),
    "pysol": Rules(to_twin=True, to_pile=True, free_base=True),
}
_SET_NAMES = {rules: name for name, rules in RULE_SETS.items()}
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
    return Rules.of(text).name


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
