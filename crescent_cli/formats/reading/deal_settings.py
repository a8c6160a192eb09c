"""The settings of a deal: merging what files and flags say, and making the starting position."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from crescent_cli.errors import BadDealError, Problem, printable, quote
from crescent_cli.formats.keys import UNFINISHED
from crescent_cli.formats.reading.as_written import Located, Location, ParsedGame
from crescent_cli.game import typed_cards
from crescent_cli.game.dealing import deal_piles, default_rules, parse_dealer, parse_seed
from crescent_cli.game.game_value import Deal
from crescent_cli.game.position import Position, position_from, position_on, view_of
from crescent_cli.game.rules import (
    DEFAULT_MODE,
    MODES,
    Rules,
    parse_mode,
    parse_rules,
    parse_shuffles,
)
from crescent_cli.game.table import Table
from crescent_cli.game.view import UNSEEN, Sight, parse_sight
from crescent_cli.sentences import Argument, phrase, say

Settings = dict[str, Located]

_MERGED_KEYS = ("dealer", "mode", "shuffles", "rules", "sight", "tableau", "up", "down")


class DealFlags(NamedTuple):
    """What the command line, or the caller, says about the deal. None leaves it to the file."""

    seed: int | str | None = None
    dealer: str | None = None
    mode: str | None = None
    shuffles: int | str | None = None
    rules: str | None = None
    sight: Sight | None = None
    """Unlike the others, it always takes the place of the file's."""

    def settings(self) -> Settings:
        parsers: Sequence[Any] = (
            str,
            parse_dealer,
            parse_mode,
            parse_shuffles,
            parse_rules,
            parse_sight,
        )
        return {
            key: Located(parse(value))
            for key, parse, value in zip(self._fields, parsers, self, strict=True)
            if value is not None
        }


NO_FLAGS = DealFlags()


def settle(
    documents: Sequence[ParsedGame], flags: DealFlags = NO_FLAGS, override: bool = False
) -> tuple[Deal, tuple[str, ...], tuple[Problem, ...]]:
    """Later documents, then flags, fill in what is left out; a contradiction is a `BadDealError`.

    With `override`, the flags' mode, shuffles and rules take the place of the files'. After the
    deal come a sentence for each flag that did, and a notice of any card that was deduced.
    The deal has the files' own sight.
    """
    stated = [document.settings for document in documents]
    flagged = flags.settings()
    flagged_sight = flagged.pop("sight", None)
    overrides = []
    if override:
        overrides = _overrides(_merge(stated, ("mode", "shuffles", "rules")), flagged)
        dropped = {"rules"} & flagged.keys()
        if flagged.keys() & {"mode", "shuffles"}:
            dropped |= {"mode", "shuffles"}
            flagged.setdefault("shuffles", Located(MODES.get(_value(flagged, "mode"))))
        stated = [{key: settings[key] for key in settings.keys() - dropped} for settings in stated]
    stated.append(flagged)

    settings = _merge(stated, _MERGED_KEYS)
    dealer = _value(settings, "dealer") or "crescent"
    settings |= _merge([_parsed_seed(each, dealer) for each in stated], ["seed"])
    typed = _value(settings, "tableau") or ()
    unknown = typed_cards.count_unknown(typed)
    sight: Sight = _value(settings, "sight") or typed_cards.default_sight(unknown)
    if unknown > 1:
        sight = flagged_sight.value if flagged_sight and sight == "all" else sight
    is_followed = bool(unknown) and sight != "all"
    if is_followed or unknown > 1:
        _refuse_unfinished(documents)
    notices = _fill_in(settings, unknown, is_followed)
    if flagged_sight:  # For the messages, which must name no card that is out of sight.
        settings["sight"] = flagged_sight
    if any(document.is_position for document in documents) and _is_fresh(settings, dealer):
        settings = {key: x for key, x in settings.items() if key not in typed_cards.BUILD_ORDER}
    mid_game = "up" in settings or "down" in settings
    start = _position(settings, dealer, mid_game, documents[0].location, is_followed)
    if sight != "all":
        start = (
            position_from(view_of(start)._replace(sight=sight))
            if is_followed
            else start.copy(sight=sight)
        )
    mode = _value(settings, "mode") or (None if "shuffles" in settings else DEFAULT_MODE)
    known_dealer = dealer if "seed" in settings or "dealer" in settings else None
    deal = Deal(start, _value(settings, "seed"), known_dealer, mode, mid_game)
    if is_followed:
        deal = deal._replace(deduced=typed_cards.lone_unknown(typed))
    return deal, tuple(overrides), notices


def _value(settings: Settings, key: str) -> Any:
    return settings[key].value if key in settings else None


def _heights(settings: Settings) -> typed_cards.Heights:
    return {
        name: _value(settings, name) or base for name, base in typed_cards.base_heights().items()
    }


def _refuse_unfinished(documents: Sequence[ParsedGame]) -> None:
    for document in documents:
        if UNFINISHED in (document.own_keys or ()):
            raise document.settings.get("tableau", document).location.bad_deal(
                say("this position is not all typed in: `crescent enter` goes on with this file")
            )


def _fill_in(settings: Settings, unknown: int, is_followed: bool) -> tuple[Problem, ...]:
    """Put a lone unknown card in its place, or make several into `??`."""
    if not unknown:
        return ()
    typed, location = settings["tableau"]
    if is_followed and unknown > 1:
        settings["tableau"] = Located(list(map(typed_cards.with_backs, typed)), location)
        halves = [quote(word) for pile in typed for word in pile if "?" in word and word.strip("?")]
        if not halves:
            return ()
        message = say(
            "a card that is half known counts as unseen: {words}",
            words=", ".join(dict.fromkeys(halves)),
        )
        return (location.problem("bad-deal", message),)
    with location.blamed():
        piles, sentence = typed_cards.deduce_unknown(typed, _heights(settings))
    settings["tableau"] = Located(piles, location)
    return (location.problem("bad-deal", sentence),) if sentence else ()


def _is_fresh(settings: Settings, dealer: str) -> bool:
    piles = settings["tableau"].value
    if _heights(settings) != typed_cards.base_heights():
        return False
    if "seed" in settings:
        dealt = deal_piles(settings["seed"].value, dealer)
        cards = zip_longest(chain(*piles), chain(*dealt))
        if not all(typed in (UNSEEN, card) for typed, card in cards):
            return False
    return all(len(pile) == 6 for pile in piles)


def _parsed_seed(settings: Settings, dealer: str) -> Settings:
    if "seed" not in settings:
        return {}
    text, location = settings["seed"]
    with location.blamed():
        return {"seed": Located(parse_seed(text, dealer), location)}


def _merge(stated: Sequence[Settings], keys: Iterable[str]) -> Settings:
    merged: Settings = {}
    for key in keys:
        for settings in stated:
            said = settings.get(key)
            if said and merged.setdefault(key, said).value != said.value:
                template = phrase("{one} contradicts {other}")
                raise _contradiction((key, merged[key]), (key, said), template)
    return merged


def _overrides(stated: Settings, flagged: Settings) -> list[str]:
    sentences: list[str] = []
    for keys in (("shuffles", "mode"), ("rules",)):
        old, new = (next((key for key in keys if key in t), None) for t in (stated, flagged))
        if old and new:
            before, after = stated[old].value, flagged[new].value
            if MODES.get(before, before) != MODES.get(after, after):
                message = say(
                    "{flag} overrides the file's `{key}: {value}`",
                    flag=Argument(new, after),
                    key=old,
                    value=before,
                )
                sentences.append(message)
    return sentences


def _name(key: str, stated: Located, blamed: Location) -> object:
    value, location = stated
    if location.path is None:
        return Argument(key, value, quoted=True)
    name = f"`{key}: {value}`" if isinstance(value, str | int) else say("the `{key}`", key=key)
    path = printable(location.path)
    if location.document is None:
        return say("{name} of {path}", name=name, path=path)
    if location == blamed or not location.path:
        return name
    line = location.problem("", "").line
    if location.path == blamed.path:
        return say("{name} on line {line}", name=name, line=line)
    return say("{name} on line {line} of {path}", name=name, line=line, path=path)


def _contradiction(
    first: tuple[str, Located], second: tuple[str, Located], template: str, **fields: object
) -> BadDealError:
    location = second[1].location if second[1].location.path else first[1].location
    one, other = _name(*second, location), _name(*first, location)
    return location.bad_deal(say(template, one=one, other=other, **fields))


def _position(
    settings: Settings, dealer: str, mid_game: bool, whole: Location, is_followed: bool
) -> Position:
    rules = Rules.of(_value(settings, "rules") or default_rules(dealer))
    heights = _heights(settings)
    if "tableau" not in settings:
        if mid_game:
            location = (settings.get("up") or settings["down"]).location
            raise location.bad_deal(
                say("`up` and `down` describe a position, which needs its `tableau`")
            )
        if "seed" not in settings:
            message = say(
                "there is no deal: add `seed` or `tableau`, or give {flag}", flag=Argument("seed")
            )
            raise whole.bad_deal(message)
        piles = deal_piles(settings["seed"].value, dealer)
        return position_on(Table(piles, heights, _shuffles(settings, mid_game), rules))

    piles, location = settings["tableau"]
    for name in heights:
        if name in settings:
            with settings[name].location.blamed():
                typed_cards.check_base_cards({name: heights[name]}, rules)
    is_dealt = "seed" in settings and not (mid_game or is_followed)
    dealt = deal_piles(settings["seed"].value, dealer) if is_dealt else None
    if piles != dealt:
        with location.blamed():
            typed_cards.check_two_decks(piles, heights)
        if dealt:
            index = next(index for index in range(16) if piles[index] != dealt[index])
            raise _contradiction(
                ("seed", settings["seed"]),
                ("tableau", settings["tableau"]),
                phrase(
                    "{one} contradicts {other}: the {dealer} dealer gives pile {pile} as {cards}"
                ),
                dealer=dealer,
                pile=index + 1,
                cards=" ".join(Position(dealt, sight=_value(settings, "sight")).tableau[index]),
            )
    return position_on(Table(piles, heights, _shuffles(settings, mid_game), rules))


def _shuffles(settings: Settings, mid_game: bool) -> int:
    mode, shuffles = settings.get("mode"), settings.get("shuffles")
    if shuffles is None:
        if mid_game:
            raise (settings.get("up") or settings["down"]).location.bad_deal(
                say("a position with `up` or `down` needs `shuffles`, the number left")
            )
        return MODES[mode.value if mode else DEFAULT_MODE]
    count: int = shuffles.value
    if mode and (count > MODES[mode.value] if mid_game else count != MODES[mode.value]):
        template = phrase("{one} contradicts {other}, which has {most} shuffles")
        if mid_game:
            template = phrase("{one} contradicts {other}, which has at most {most} shuffles")
        raise _contradiction(
            ("mode", mode), ("shuffles", shuffles), template, most=MODES[mode.value]
        )
    return count
