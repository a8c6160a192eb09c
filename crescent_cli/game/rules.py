"""The rules and their options, the three modes, and how they are spelled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import product, starmap
from typing import NamedTuple

from crescent_cli.errors import BadDealError, did_you_mean, quote
from crescent_cli.game.cards import normalise
from crescent_cli.sentences import say
from crescent_cli.words import listing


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

    @property
    def contradiction(self) -> str | None:
        """Why these options make no game, if they do not."""
        if self.fill_any and self.fill_king:
            return say("choose one of `fill-any` and `fill-king`")
        if self.top_to_bottom and self.reverse:
            return say("choose one of `top-to-bottom` and `reverse`")
        if self.free_base and not (self.to_twin or self.to_pile):
            return say("`free-base` needs `to-twin` or `to-pile`")
        return None

    def within(self, other: Rules) -> bool:
        """Is every option that is on here also on in `other`?"""
        return all(theirs or not ours for ours, theirs in zip(self, other, strict=True))

    def fills_with(self, card: str) -> bool:
        return self.fill_any or (self.fill_king and card[0] == "K")

    @staticmethod
    def of(rules: Rules | str) -> Rules:
        """The rules that a name and options, such as `transfer+to-pile`, stand for."""
        if isinstance(rules, Rules):
            return rules
        return RULE_SETS.get(rules) or _parse_options(rules)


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
_LONGEST_RULES = 200


@cache
def all_rules() -> tuple[Rules, ...]:
    """Every combination of options that makes a game, those with the fewest first."""
    combinations = starmap(Rules, product((False, True), repeat=len(OPTIONS)))
    return tuple(sorted((rules for rules in combinations if not rules.contradiction), key=sum))


def parse_choice(what: str, text: str, choices: Iterable[str]) -> str:
    """One of `choices`, in any letter case."""
    word = normalise(text[:100]).lower()
    if word in choices:
        return word
    names = listing(choices)
    if not word:
        raise BadDealError(say("{what} must be {names}, but it is empty", what=what, names=names))
    message = say("{what} must be {names}, not {text}", what=what, names=names, text=quote(text))
    if question := did_you_mean(word, choices):
        message = say("{message}; {question}", message=message, question=question)
    raise BadDealError(message)


def _parse_options(text: str) -> Rules:
    if len(text) > _LONGEST_RULES:
        raise BadDealError(
            say("rules of more than {most} characters name no game", most=_LONGEST_RULES)
        )
    typed = normalise(text).lower().split("+")
    words = [re.sub("[ _\u2010-\u2015\u2212]", "-", word.strip()) for word in typed]
    first, *others = sorted(words, key=lambda word: word not in RULE_SETS)
    if first in OPTIONS:
        whole = quote("+".join(("basic", first, *others)))
        message = say(
            "rules start with {sets}: write {rules}", sets=listing(RULE_SETS), rules=whole
        )
        raise BadDealError(message)
    if first.partition(",")[0] in RULE_SETS and "," in first:
        raise BadDealError(
            say("in {text}, join the options with `+`, as in `basic+fill-king`", text=quote(text))
        )
    options = {*RULE_SETS[parse_choice(say("rules"), first, RULE_SETS)].options}
    options |= {parse_choice(say("an option of the rules"), word, OPTIONS) for word in others}
    rules = Rules(*(option in options for option in OPTIONS))
    if fault := rules.contradiction:
        raise BadDealError(
            say("the rules {text} cannot be played: {fault}", text=quote(text), fault=fault)
        )
    return rules


def parse_rules(text: str) -> str:
    return Rules.of(text).name


def parse_mode(text: str) -> str:
    return FRENCH_MODES.get(normalise(text[:100]).lower()) or parse_choice(say("mode"), text, MODES)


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
        message = say(
            "shuffles must be a whole number from 0 to {most}, not {value}",
            most=MAX_SHUFFLES,
            value=quote(str(value)),
        )
        raise BadDealError(message)
    return count


def mode_with(shuffles: int) -> str | None:
    """The mode that gives this many shuffles, if there is one."""
    return next((mode for mode, count in MODES.items() if count == shuffles), None)
