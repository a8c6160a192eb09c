"""Seeds, and the two dealers that turn one into 16 piles. Deals must never change."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable, Iterator

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import DECK, RANKS
from crescent_cli.game.rules import parse_choice, parse_count
from crescent_cli.sentences import say

DEALERS = ("crescent", "pysol")
MAX_SEED = 2**64 - 1
FIRST_TWISTER_NUMBER = 32000

_MAX_PYSOL_NUMBER = 10**40 - 1
_MAX_MS_NUMBER = 2**33 - 1


def parse_dealer(text: str) -> str:
    return parse_choice(say("dealer"), text, DEALERS)


def default_rules(dealer: str) -> str:
    return "pysol" if dealer == "pysol" else "basic"


def parse_seed(value: int | str, dealer: str = "crescent") -> str:
    """A seed as it is written back: decimal, with no leading zeros, keeping PySolFC's `ms`."""
    text = str(value).strip()
    if dealer == "pysol":
        if seed := _pysol_number(text):
            return seed
        message = say(
            "{text} is not a PySolFC game number: use a number of 1 to 40 digits other than 0, "
            "or msN with N from 1 to {most}",
            text=quote(text),
            most=_MAX_MS_NUMBER,
        )
        raise BadDealError(message)
    if (number := parse_count(text, MAX_SEED)) is not None:
        return str(number)
    message = say(
        "{text} is not a seed: use a decimal whole number from 0 to {most} (2^64-1)",
        text=quote(text),
        most=MAX_SEED,
    )
    if _pysol_number(text) and re.match(r"(?i)#|ms|[0-9]{4}", text):
        message = say(
            "{message}; for a PySolFC game number, set the dealer to pysol", message=message
        )
    raise BadDealError(message)


def _pysol_number(text: str) -> str | None:
    text = text.removeprefix("#").lower()
    if not text.startswith("ms"):  # PySolFC ignores these in a plain number
        text = re.sub(r"[#,._-]|(?<=\d)\s(?=\d)", "", text).removesuffix("l")
    prefix, most = ("ms", _MAX_MS_NUMBER) if text.startswith("ms") else ("", _MAX_PYSOL_NUMBER)
    number = parse_count(text.removeprefix(prefix), most)
    return f"{prefix}{number}" if number and text.split() == [text] else None


def random_seed() -> str:
    """A seed that suits both dealers and is short enough to read aloud."""
    return str(1 + int.from_bytes(os.urandom(8), "big") % 999_999_999)


def deal_piles(seed: str, dealer: str = "crescent") -> list[list[str]]:
    """The 16 piles, bottom card first, for a seed that came from `parse_seed`."""
    return _deal_pysol(seed) if dealer == "pysol" else _deal_crescent(int(seed))


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        yield mixed ^ (mixed >> 31)


_PACK = (*(card for card in DECK if card[0] not in "AK"), *DECK)
# Draws at or above the last whole multiple of n would favour the low remainders.
_FAIR_BELOW = {n: 2**64 - 2**64 % n for n in range(96, 1, -1)}


def _deal_crescent(seed: int) -> list[list[str]]:
    cards = list(_PACK)
    draws = splitmix64(seed)
    for n, fair_below in _FAIR_BELOW.items():
        while (draw := next(draws)) >= fair_below:
            pass
        other = draw % n
        cards[n - 1], cards[other] = cards[other], cards[n - 1]
    return [cards[start : start + 6] for start in range(0, 96, 6)]


def _deal_pysol(seed: str) -> list[list[str]]:
    number = int(seed.removeprefix("ms"))
    congruential = seed.startswith("ms") or number < FIRST_TWISTER_NUMBER
    draw = _congruential(number) if congruential else _twister(number)
    pack = [(rank + suit, deck) for deck in (0, 1) for suit in "CSHD" for rank in RANKS]
    for place in range(103, 0, -1):
        other = draw(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    cards = [card for card, deck in reversed(pack) if deck == 1 or card[0] not in "AK"]
    return [cards[pile::16] for pile in range(16)]


def _congruential(number: int) -> Callable[[int], int]:
    state = number % 2**32

    def draw(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        if number >= 2**32:
            return (high + 1) % choices
        return (high % 32768 + (32768 if number >= 2**31 else 0)) % choices

    return draw


def _twister(number: int) -> Callable[[int], int]:
    # Python guarantees the sequence of `random()` for a seed, but not that of `shuffle`.
    from random import Random

    generator = Random(number)
    return lambda choices: int(generator.random() * choices)


def daily_seed() -> str:
    """Today's date in UTC as YYYYMMDD, so that everyone has the same seed at the same moment."""
    return time.strftime("%Y%m%d", time.gmtime(time.time()))
