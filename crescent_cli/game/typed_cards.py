"""Reading typed piles and foundations, and checking that they make exactly two decks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice, product

from crescent_cli.errors import BadDealError, quote
from crescent_cli.game.cards import (
    CURLY_QUOTES,
    DECK,
    RANKS,
    SUIT_SPELLINGS,
    SUITS,
    card_advice,
    normalise,
    parse_rank,
    read_cards,
)
from crescent_cli.game.moves import PILES
from crescent_cli.game.rules import Rules
from crescent_cli.game.view import UNSEEN, Sight
from crescent_cli.sentences import plural, say
from crescent_cli.words import clauses, listing, place_name, series, suit_name

BUILD_ORDER = {"up": RANKS, "down": RANKS[::-1]}
"""The ranks of each foundation, from its base card."""

Heights = dict[str, dict[str, int]]
"""The number of cards on each foundation: `heights["up"]["C"]`."""

_TWO_DECKS = sorted(DECK * 2)
_CARDS = frozenset(DECK)
_LONGEST_PILE_TEXT = 10_000
_LABEL = r"(?i)\s*(?:(?:pile\s*)?([0-9]{1,2})(?:\s*[:.)]|\s+[-–—](?!\S)|\s|$)|:)\s*"
_NO_QUOTES = dict.fromkeys(map(ord, CURLY_QUOTES), " ")


def base_heights() -> Heights:
    return {foundation: dict.fromkeys(SUITS, 1) for foundation in BUILD_ORDER}


def without_quotes(text: str) -> str:
    """A word processor's quotation marks mean nothing to YAML, which leaves them in the text."""
    return text if text.isascii() else text.translate(_NO_QUOTES).strip()


def typed_cards(number: int, pile: str | Iterable[str]) -> list[str]:
    """The cards of a pile, from a list or from text. A word that is no card is left as it is."""
    text = pile if isinstance(pile, str) else " ".join(map(str, islice(pile, _LONGEST_PILE_TEXT)))
    if len(text) > _LONGEST_PILE_TEXT:
        raise BadDealError(
            say("pile {number} is too long: two decks have only 104 cards", number=number)
        )
    words = text.split()
    return words if _CARDS.issuperset(words) else read_cards(without_quotes(text))


def without_label(line: str) -> tuple[int | None, str]:
    """The number in a pile's label, like `Pile 1:` or `3.`, if it has one; and the line's cards."""
    label = re.match(_LABEL, line)
    # The 10 of `10 of spades` is no label.
    if label is None or _CARDS.intersection(read_cards(line[:40])[:1]):
        return None, line
    return int(label[1]) if label[1] else None, line[label.end() :]


def parse_piles(tableau: Iterable[str | Iterable[str]]) -> list[list[str]]:
    """The piles, in which a card may be unknown, as `??` is."""
    piles = [typed_cards(number, pile) for number, pile in enumerate(tableau, 1)]
    if slips := mistyped(piles):
        raise BadDealError(not_cards(slips))
    check_pile_count(len(piles))
    return piles


def is_unknown(word: str) -> bool:
    """Is it a card that was not seen, like `??`, or only half seen, like `?H`?"""
    return "?" in word and len(word) <= 2


def count_unknown(piles: Sequence[Sequence[str]]) -> int:
    return len(_other_words(piles))


def default_sight(unknown: int) -> Sight:
    """That of a tableau with so many unknown cards, if none is given."""
    return 1 if unknown > 1 else "all"


def lone_unknown(piles: Sequence[Sequence[str]]) -> tuple[int, int] | None:
    """The pile and the level of the unknown card, if there is just one."""
    match _other_words(piles):
        case [(number, word)]:
            return number, piles[number - 1].index(word)
    return None


def with_backs(pile: Iterable[str]) -> list[str]:
    """The pile with each unknown card as `UNSEEN`, however it was typed."""
    return [word if word in _CARDS else UNSEEN for word in pile]


def missing_cards(piles: Iterable[Iterable[str]], heights: Heights) -> list[str]:
    """The cards of two decks that are nowhere to be seen, in order."""
    seen = Counter(chain(*piles, *_built(heights).values()))
    return [card for card in DECK for _ in range(2 - seen[card])]


def mistyped(piles: Sequence[Sequence[str]]) -> list[tuple[int, str]]:
    """Each word that is neither a card nor an unknown one, with the number of its pile."""
    return [(number, word) for number, word in _other_words(piles) if not is_unknown(word)]


def _other_words(piles: Sequence[Sequence[str]]) -> list[tuple[int, str]]:
    if all(map(_CARDS.issuperset, piles)):
        return []
    return [(n, word) for n, pile in enumerate(piles, 1) for word in pile if word not in _CARDS]


def _in_pile(number: int, word: str) -> str:
    return say("{word} in pile {number}", word=quote(word, 12), number=number)


def not_cards(slips: Sequence[tuple[int, str]]) -> str:
    named = [_in_pile(*slip) for slip in dict.fromkeys(slips)]
    advice = sorted({card_advice(word) for _, word in slips[:12]}, key=lambda x: (-len(x), x))
    fields = {"words": _some(named, 12), "advice": clauses(advice[:2])}
    return plural(
        "{words} is not a card: {advice}", "{words} are not cards: {advice}", len(named), **fields
    )


def deduce_unknown(piles: list[list[str]], heights: Heights) -> tuple[list[list[str]], str | None]:
    """The piles with their one unknown card filled in, and a sentence to say so."""
    unknown = _other_words(piles)
    if not unknown:
        return piles, None
    if len(unknown) > 1:
        raise BadDealError(
            say(
                "with a sight of `all` every card must be known, and {count:,} are not: only a "
                "single `??` can be deduced. A game with unseen cards has a sight of 1 or 2",
                count=len(unknown),
            )
        )
    [(number, word)] = unknown
    missing = sorted(missing_cards(piles, heights))
    fitting = [card for card in missing if set(word) <= {"?", *card}]
    name = _in_pile(number, word)
    if not missing:
        raise BadDealError(say("{name} cannot be deduced: no card is missing", name=name))
    if not fitting:
        raise BadDealError(
            say("{name} cannot be deduced: only {cards} can be", name=name, cards=_some(missing, 8))
        )
    if len(missing) > 1:  # Some other card is wrong too, and the usual message says which.
        check_two_decks([[card for card in pile if card != word] for pile in piles], heights)
    filled = [[fitting[0] if card == word else card for card in pile] for pile in piles]
    return filled, say("{name} must be {card}, the one missing card", name=name, card=fitting[0])


def parse_suit(foundation: str, text: str) -> str:
    suit = SUIT_SPELLINGS.get(normalise(without_quotes(text[:100])))
    if suit is None:
        message = say(
            "{text} in `{foundation}` is not a suit: use C, D, H or S",
            text=quote(text),
            foundation=foundation,
        )
        raise BadDealError(message)
    return suit


def parse_height(foundation: str, suit: str, top: str) -> int:
    """How many cards a foundation holds, given its top rank (or top card)."""
    word = normalise(without_quotes(top[:100]))
    if not word:
        return 0
    card = "".join(read_cards(word))
    rank = card[0] if card in _CARDS and card[1] == suit else parse_rank(word)
    if rank is None:
        message = say(
            "{top} for {suit} in `{name}` is not a rank: use one of {ranks}",
            top=quote(top),
            suit=suit,
            name=foundation,
            ranks=RANKS,
        )
        raise BadDealError(message)
    return BUILD_ORDER[foundation].index(rank) + 1


def top_ranks(foundation: str, heights: Mapping[str, int]) -> dict[str, str]:
    """The top rank of each suit; "" where it is emptied."""
    ranks = BUILD_ORDER[foundation]
    return {suit: ranks[height - 1] if height else "" for suit, height in heights.items()}


def not_a_pile(name: int | str) -> str:
    return say("{name} is not a pile: the piles are numbered 1 to 16", name=quote(str(name)))


def check_pile(pile: int) -> None:
    if pile not in PILES:
        raise BadDealError(not_a_pile(pile))


def check_pile_count(count: int) -> None:
    if count != 16:
        raise BadDealError(
            say('a tableau has 16 piles, not {count:,}; write "" for an empty pile', count=count)
        )


def check_base_cards(heights: Heights, rules: Rules) -> None:
    for foundation, suits in heights.items():
        for suit, height in suits.items():
            if height == 0 and not rules.free_base:
                raise BadDealError(
                    say(
                        "the {foundation} foundation of {suit} is empty, which only `rules: "
                        "pysol` and the option `free-base` allow, but this game is `{rules}`",
                        foundation=foundation,
                        suit=suit,
                        rules=rules.name,
                    )
                )


def _built(heights: Heights) -> dict[str, list[str]]:
    return {
        foundation: [rank + suit for suit in SUITS for rank in ranks[: heights[foundation][suit]]]
        for foundation, ranks in BUILD_ORDER.items()
    }


def _swapped_suits(piles: Sequence[Sequence[str]], heights: Heights) -> list[str]:
    """The suits whose cards are wrong, if all would be right with `up` and `down` exchanged."""
    swapped = []
    for suit in SUITS:
        loose = [card[0] for card in chain(*piles) if card[1] == suit]
        up, down = heights["up"][suit], heights["down"][suit]
        # A foundation on its base card may just have been left out.
        others = ({14 - each if each else 0, *[1] * (each == 1)} for each in (down, up))
        fits = [
            sorted([*loose, *RANKS[:ups], *RANKS[::-1][:downs]]) == sorted(RANKS * 2)
            for ups, downs in ((up, down), *product(*others))
        ]
        if not any(fits):
            return []
        swapped += [suit] * (not fits[0])
    return swapped


def check_two_decks(piles: Sequence[Sequence[str]], heights: Heights) -> None:
    """Name the cards that are missing, and those in excess with their places.

    If some are `UNSEEN`, they must be as many as the cards that are missing.
    """
    built = _built(heights)
    cards = sorted(chain(*piles, *built.values()))
    if cards == _TWO_DECKS:
        return
    if UNSEEN in cards:
        _check_could_be_two_decks(piles, heights)
        return
    if suits := _swapped_suits(piles, heights):
        question = say("are `up` and `down` swapped?")
        if len(suits) < 4:
            names = listing(map(suit_name, suits), "and")
            question = say("are `up` and `down` swapped for {names}?", names=names)
        order = say("`up` builds from the ace, and `down` from the king")
        message = say(
            "the cards are not two decks: {question} {order}", question=question, order=order
        )
        raise BadDealError(message)
    counts = Counter(cards)
    missing = [
        card if counts[card] else say("{card} twice", card=card)
        for card in DECK
        if counts[card] < 2
    ]
    faults = []
    if missing:
        faults.append(say("missing: {cards}", cards=_some(missing, 26)))
    if excess := cards_in_excess(piles, heights):
        faults.append(say("in excess: {cards}", cards=excess))
    elif len(cards) <= len(_TWO_DECKS) - 16 and max(map(len, piles)) <= 2:  # Only what shows.
        faults.append(say("write `??` for each card that is out of sight"))
    raise BadDealError(say("the cards are not two decks; {faults}", faults=clauses(faults)))


def _check_could_be_two_decks(piles: Sequence[Sequence[str]], heights: Heights) -> None:
    if excess := cards_in_excess(piles, heights):
        fault = say("in excess: {cards}", cards=excess)
        raise BadDealError(say("the cards are not two decks; {faults}", faults=fault))
    unseen, missing = count_unknown(piles), len(missing_cards(piles, heights))
    if unseen != missing:
        message = say(
            "the cards are not two decks: the piles have {unseen:,} `??`, but the other cards and "
            "the foundations leave room for {missing}. Check the height of each pile",
            unseen=unseen,
            missing=missing,
        )
        raise BadDealError(message)


def cards_in_excess(piles: Sequence[Sequence[str]], heights: Heights) -> str:
    """Those that are there more than twice, with their places."""
    counts = Counter(chain(*piles, *_built(heights).values()))
    excess = [
        say(
            "{card} ({count} times: {places})",
            card=card,
            count=counts[card],
            places=places_of(card, piles, heights),
        )
        for card in DECK
        if counts[card] > 2
    ]
    return _some(excess, 8)


def places_of(card: str, piles: Sequence[Sequence[str]], heights: Heights) -> str:
    places: list[tuple[int | str, Sequence[str]]] = [*enumerate(piles, 1), *_built(heights).items()]
    found = [
        place_name(place) + (f" x{count}" if count > 1 else "")
        for place, cards in places
        if (count := cards.count(card))
    ]
    return listing(found, "and")


def _some(items: Sequence[str], most: int) -> str:
    some, count = series(items[:most]), len(items) - most
    return say("{some} and {count} more", some=some, count=count) if count > 0 else some
