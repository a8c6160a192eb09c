"""Reading typed piles and foundations, and checking that they make exactly two decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice

from crescent_cli.errors import BadDealError, listing, quote
from crescent_cli.game.cards import (
    DECK,
    RANKS,
    SPELLINGS,
    SUIT_SPELLINGS,
    SUITS,
    normalise,
    parse_rank,
)
from crescent_cli.game.rules import Rules

BUILD_ORDER = {"up": RANKS, "down": RANKS[::-1]}
"""The ranks of each foundation, from its base card."""

Heights = dict[str, dict[str, int]]
"""The number of cards on each foundation: `heights["up"]["C"]`."""

_TWO_DECKS = sorted(DECK * 2)
_LONGEST_PILE_TEXT = 10_000


def base_heights() -> Heights:
    return {foundation: dict.fromkeys(SUITS, 1) for foundation in BUILD_ORDER}


def parse_pile(number: int, pile: str | Iterable[str]) -> list[str]:
    """The cards of a pile, from a list or from a string with spaces or commas between them."""
    text = pile if isinstance(pile, str) else " ".join(map(str, islice(pile, _LONGEST_PILE_TEXT)))
    if len(text) > _LONGEST_PILE_TEXT:
        raise BadDealError(f"pile {number} is too long: two decks have only 104 cards")
    try:
        return [SPELLINGS[word] for word in normalise(text.replace(",", " ")).split()]
    except KeyError as error:
        raise BadDealError(
            f"{quote(error.args[0])} in pile {number} is not a card: "
            "write a rank of A23456789TJQK, then a suit of CDHS, with spaces between cards"
        ) from None


def parse_suit(foundation: str, text: str) -> str:
    suit = SUIT_SPELLINGS.get(normalise(text[:100]))
    if suit is None:
        raise BadDealError(f"{quote(text)} in `{foundation}` is not a suit: use C, D, H or S")
    return suit


def parse_height(foundation: str, suit: str, top: str) -> int:
    """How many cards a foundation holds, given its top rank (or top card)."""
    word = normalise(top[:100])
    if not word:
        return 0
    card = SPELLINGS.get(word, "")
    rank = card[0] if card.endswith(suit) else parse_rank(word)
    if rank is None:
        raise BadDealError(
            f"{quote(top)} for {suit} in `{foundation}` is not a rank: use one of {RANKS}"
        )
    return BUILD_ORDER[foundation].index(rank) + 1


def top_ranks(foundation: str, heights: Mapping[str, int]) -> dict[str, str]:
    """The top rank of each suit; "" where it is emptied."""
    ranks = BUILD_ORDER[foundation]
    return {suit: ranks[height - 1] if height else "" for suit, height in heights.items()}


def check_pile_count(count: int) -> None:
    if count != 16:
        raise BadDealError(f'a tableau has 16 piles, not {count:,}; write "" for an empty pile')


def check_base_cards(heights: Heights, rules: Rules) -> None:
    for foundation, suits in heights.items():
        for suit, height in suits.items():
            if height == 0 and not rules.free_base:
                raise BadDealError(
                    f"the {foundation} foundation of {suit} is empty, which only `rules: pysol` "
                    f"and the option `free-base` allow, but this game is `{rules.name}`"
                )


def check_two_decks(piles: Sequence[Sequence[str]], heights: Heights) -> None:
    """Name the cards that are missing, and those in excess with their places."""
    built = {
        foundation: [rank + suit for suit in SUITS for rank in ranks[: heights[foundation][suit]]]
        for foundation, ranks in BUILD_ORDER.items()
    }
    cards = sorted(chain(*piles, *built.values()))
    if cards == _TWO_DECKS:
        return
    places = {f"pile {number}": Counter(pile) for number, pile in enumerate(piles, 1)}
    places |= {f"the {name} foundation": Counter(pile) for name, pile in built.items()}
    counts = Counter(cards)
    missing = [card + " twice" * (counts[card] == 0) for card in DECK if counts[card] < 2]
    excess = [_where(card, counts[card], places) for card in DECK if counts[card] > 2]
    faults = [
        f"{label}: {_some(items, most)}"
        for label, items, most in (("missing", missing, 26), ("in excess", excess, 8))
        if items
    ]
    raise BadDealError(f"the cards are not two decks; {'; '.join(faults)}")


def _where(card: str, count: int, places: Mapping[str, Counter[str]]) -> str:
    found = [
        name + (f" x{cards[card]}" if cards[card] > 1 else "")
        for name, cards in places.items()
        if cards[card]
    ]
    return f"{card} ({count} times: {listing(found, 'and')})"


def _some(items: Sequence[str], most: int) -> str:
    rest = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest
