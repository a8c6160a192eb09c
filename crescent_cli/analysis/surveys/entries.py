"""A survey's verdict on one deal, and what else follows from it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from crescent_cli.formats.json_fields import LIST, TEXT, Kind, one_of, optional, take, whole_number
from crescent_cli.game.dealing import parse_dealer, parse_seed
from crescent_cli.game.rules import MAX_SHUFFLES, Rules, parse_rules
from crescent_cli.sentences import say

VERDICTS = ("winnable", "unwinnable", "unknown")
_SEED = Kind[int | str](lambda value: type(value) in (int, str), lambda: say("a seed"))
_SHUFFLES, _VERDICT = whole_number(0, MAX_SHUFFLES), one_of(VERDICTS)


class Case(NamedTuple):
    """One of the ways in which a survey plays each deal."""

    rules: str
    shuffles: int


class Entry(NamedTuple):
    """The verdict on one deal in one case: a line of a survey's file."""

    seed: str
    case: Case
    verdict: str
    moves: tuple[str, ...] = ()
    states: int = 0
    limit: str | None = None
    carried: bool = False
    """Did the verdict come from the search of another case?"""
    certified: bool = False
    """Was a certificate sought for this loss? If none could be made, `certificate` is None."""
    certificate: dict[str, Any] | None = None

    def decides(self, case: Case) -> bool:
        """A win holds wherever its line is legal, and a loss wherever less is allowed."""
        if self.verdict == "winnable":
            needed = self.moves.count("shuffle") if self.moves else self.case.shuffles
            return case.shuffles >= needed and allows(case.rules, self.case.rules)
        is_lost = self.verdict == "unwinnable"
        return (
            is_lost and case.shuffles <= self.case.shuffles and allows(self.case.rules, case.rules)
        )

    def carried_to(self, case: Case, states: int = 0) -> Entry:
        certified = self.certificate is not None
        return self._replace(case=case, states=states, carried=True, certified=certified)


def read_entry(fields: Mapping[str, Any]) -> tuple[str, Entry]:
    """The dealer and the entry of a survey's line. Raises `FieldError` or `BadDealError`."""
    dealer = parse_dealer(take(fields, "dealer", TEXT))
    return dealer, Entry(
        parse_seed(take(fields, "seed", _SEED), dealer),
        Case(parse_rules(take(fields, "rules", TEXT)), take(fields, "shuffles", _SHUFFLES)),
        take(fields, "verdict", _VERDICT),
        tuple(optional(fields, "moves", LIST) or ()),
        certified="certificate" in fields,
        certificate=fields.get("certificate"),
    )


@cache
def allows(wider: str, narrower: str) -> bool:
    """Is every line of play under the second rules also one under the first?"""
    wide, narrow = Rules.of(wider), Rules.of(narrower)
    same_shuffle = (wide.top_to_bottom, wide.reverse) == (narrow.top_to_bottom, narrow.reverse)
    return same_shuffle and narrow.within(wide._replace(fill_king=wide.fills_with("K")))


def parse_rules_list(rules: str | Iterable[str]) -> list[str]:
    """The names of the rules in text such as `basic,pysol`, or in a list, each once."""
    return list(
        dict.fromkeys(map(parse_rules, rules.split(",") if isinstance(rules, str) else rules))
    )
