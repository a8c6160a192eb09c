"""The terms of a game: merging what files and flags say, and making the starting position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from crescent_cli.errors import BadDealError, printable
from crescent_cli.formats.draft import Draft, Spot, Stated
from crescent_cli.game import layout
from crescent_cli.game.dealing import deal_piles, default_rules, parse_dealer, parse_seed
from crescent_cli.game.position import Position, position_on
from crescent_cli.game.rules import (
    DEFAULT_MODE,
    MODES,
    Rules,
    parse_mode,
    parse_rules,
    parse_shuffles,
)
from crescent_cli.game.table import Table

Terms = dict[str, Stated]


class DealFlags(NamedTuple):
    """What the command line, or the caller, says about the deal. None leaves it to the file."""

    seed: int | str | None = None
    dealer: str | None = None
    mode: str | None = None
    shuffles: int | str | None = None
    rules: str | None = None

    def terms(self) -> Terms:
        parsers: Sequence[Any] = (str, parse_dealer, parse_mode, parse_shuffles, parse_rules)
        return {
            key: Stated(parse(value))
            for key, parse, value in zip(self._fields, parsers, self, strict=True)
            if value is not None
        }


NO_FLAGS = DealFlags()


class Setup(NamedTuple):
    """The starting position, and how a file should describe it."""

    start: Position
    seed: str | None = None
    dealer: str | None = None
    mode: str | None = None
    mid_game: bool = False
    overrides: tuple[str, ...] = ()
    """A sentence for each term of the file that a flag took the place of."""


def settle(drafts: Sequence[Draft], flags: DealFlags = NO_FLAGS, override: bool = False) -> Setup:
    """Later drafts, then flags, fill in what is left out; a contradiction is a `BadDealError`.

    With `override`, the flags' mode, shuffles and rules take the place of the files'.
    """
    stated = [draft.terms for draft in drafts]
    flagged = flags.terms()
    overrides = []
    if override:
        overrides = _overrides(_merge(stated, ("mode", "shuffles", "rules")), flagged)
        dropped = {"rules"} & flagged.keys()
        if flagged.keys() & {"mode", "shuffles"}:
            dropped |= {"mode", "shuffles"}
            flagged.setdefault("shuffles", Stated(MODES.get(_value(flagged, "mode"))))
        stated = [{key: terms[key] for key in terms.keys() - dropped} for terms in stated]
    stated.append(flagged)

    terms = _merge(stated, ("dealer", "mode", "shuffles", "rules", "tableau", "up", "down"))
    dealer = _value(terms, "dealer") or "crescent"
    terms |= _merge([_parsed_seed(each, dealer) for each in stated], ["seed"])
    mid_game = "up" in terms or "down" in terms
    whole = drafts[0].spot if drafts else Spot()
    start = _position(terms, dealer, mid_game, whole)
    mode = _value(terms, "mode") or (None if "shuffles" in terms else DEFAULT_MODE)
    known_dealer = dealer if "seed" in terms or "dealer" in terms else None
    return Setup(start, _value(terms, "seed"), known_dealer, mode, mid_game, tuple(overrides))


def _value(terms: Terms, key: str) -> Any:
    return terms[key].value if key in terms else None


def _parsed_seed(terms: Terms, dealer: str) -> Terms:
    if "seed" not in terms:
        return {}
    text, spot = terms["seed"]
    with spot.blamed():
        return {"seed": Stated(parse_seed(text, dealer), spot)}


def _merge(stated: Sequence[Terms], keys: Iterable[str]) -> Terms:
    merged: Terms = {}
    for key in keys:
        for terms in stated:
            if key in terms and merged.setdefault(key, terms[key]).value != terms[key].value:
                raise _contradiction((key, merged[key]), (key, terms[key]))
    return merged


def _overrides(stated: Terms, flagged: Terms) -> list[str]:
    sentences = []
    for keys in (("shuffles", "mode"), ("rules",)):
        old, new = (next((key for key in keys if key in t), None) for t in (stated, flagged))
        if old and new:
            before, after = stated[old].value, flagged[new].value
            if MODES.get(before, before) != MODES.get(after, after):
                sentences.append(f"--{new} {after} overrides the file's `{old}: {before}`")
    return sentences


def _name(key: str, stated: Stated, blamed: Spot) -> str:
    value, spot = stated
    if spot.path is None:
        return f"`--{key} {value}`"
    name = f"`{key}: {value}`" if isinstance(value, str | int) else f"the `{key}`"
    if spot.document is None:
        return f"{name} of {printable(spot.path)}"
    if spot == blamed:
        return name
    line = f"{name} on line {spot.problem('', '').line}"
    return line if spot.path == blamed.path else f"{line} of {printable(spot.path)}"


def _contradiction(
    first: tuple[str, Stated], second: tuple[str, Stated], detail: str = ""
) -> BadDealError:
    spot = second[1].spot if second[1].spot.path else first[1].spot
    return spot.bad_deal(f"{_name(*second, spot)} contradicts {_name(*first, spot)}{detail}")


def _position(terms: Terms, dealer: str, mid_game: bool, whole: Spot) -> Position:
    rules = Rules.of(_value(terms, "rules") or default_rules(dealer))
    heights = layout.base_heights()
    if "tableau" not in terms:
        if mid_game:
            spot = (terms.get("up") or terms["down"]).spot
            raise spot.bad_deal("`up` and `down` describe a position, which needs its `tableau`")
        if "seed" not in terms:
            raise whole.bad_deal("there is no deal: add `seed` or `tableau`, or give --seed")
        piles = deal_piles(terms["seed"].value, dealer)
        return position_on(Table(piles, heights, _shuffles(terms, mid_game), rules))

    piles, spot = terms["tableau"]
    for name in terms.keys() & heights.keys():
        heights[name] = terms[name].value
    for name in heights:
        if name in terms:
            with terms[name].spot.blamed():
                layout.check_base_cards({name: heights[name]}, rules)
    dealt = deal_piles(terms["seed"].value, dealer) if "seed" in terms and not mid_game else None
    if piles != dealt:
        with spot.blamed():
            layout.check_two_decks(piles, heights)
        if dealt:
            index = next(index for index in range(16) if piles[index] != dealt[index])
            detail = f": the {dealer} dealer gives pile {index + 1} as {' '.join(dealt[index])}"
            raise _contradiction(("seed", terms["seed"]), ("tableau", terms["tableau"]), detail)
    return position_on(Table(piles, heights, _shuffles(terms, mid_game), rules))


def _shuffles(terms: Mapping[str, Stated], mid_game: bool) -> int:
    mode, shuffles = terms.get("mode"), terms.get("shuffles")
    if shuffles is None:
        if mid_game:
            raise (terms.get("up") or terms["down"]).spot.bad_deal(
                "a position with `up` or `down` needs `shuffles`, the number left"
            )
        return MODES[mode.value if mode else DEFAULT_MODE]
    count: int = shuffles.value
    if mode and (count > MODES[mode.value] if mid_game else count != MODES[mode.value]):
        detail = f", which has {'at most ' * mid_game}{MODES[mode.value]} shuffles"
        raise _contradiction(("mode", mode), ("shuffles", shuffles), detail)
    return count
