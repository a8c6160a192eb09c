"""From the YAML under `tableau`, `up` and `down` to piles and the heights of foundations."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from crescent_cli.errors import BadDealError, quote
from crescent_cli.formats.reading.as_written import Location
from crescent_cli.formats.yaml.tree import Collection, Node
from crescent_cli.game import typed_cards
from crescent_cli.game.cards import NEIGHBOURS, SUITS
from crescent_cli.game.rules import parse_count
from crescent_cli.sentences import say
from crescent_cli.words import clauses, listing, place_name

Piles = dict[int, tuple[Node, Location]]
"""Each pile that is given, by number, with its place."""

_MOST_PILES_READ = 104


def read_tableau(node: Node, location: Location) -> list[list[str]]:
    """The piles, in which a card may still be unknown, as `??` is."""
    if not isinstance(node, Collection):
        shape = say(
            "`tableau` must be 16 piles: a list (`- TS AC 7S`) or a mapping (`1: TS AC 7S`)"
        )
        is_joined = (node or "").startswith("-")
        raise location.bad_deal(
            say("{shape}; put a space after each dash", shape=shape) if is_joined else shape
        )
    typed = numbered_piles(node, location)
    if len(typed) != 16:
        _refuse_count(node, typed, location)
    piles = [pile_cards(number, pile, place) for number, (pile, place) in sorted(typed.items())]
    if slips := typed_cards.mistyped(piles):
        raise typed[slips[0][0]][1].bad_deal(typed_cards.not_cards(slips))
    return piles


def _refuse_count(node: Collection, piles: Piles, location: Location) -> None:
    if not node.is_mapping:
        _refuse_joined_piles(piles)
    _refuse_rows([pile for pile, _ in piles.values()], location)
    if node.is_mapping:
        missing = listing(number for number in range(1, 17) if number not in piles)
        message = say(
            'a tableau has 16 piles, and there is no pile {missing}; write "" for an empty pile',
            missing=missing,
        )
        raise location.bad_deal(message)
    with location.blamed():
        typed_cards.check_pile_count(len(piles))


def _refuse_joined_piles(piles: Piles) -> None:
    from crescent_cli.formats.yaml.typos import joined_item

    for pile, place in islice(piles.values(), 15):
        _, document, offset = place
        if document and isinstance(pile, str) and (slip := joined_item(document, offset, pile)):
            raise place.bad_deal(
                say("a tableau has 16 piles, not {count}; {slip}", count=len(piles), slip=slip)
            )


def _refuse_rows(rows: list[Node], location: Location) -> None:
    read = enumerate(rows[:_MOST_PILES_READ], 1)
    lengths = [len(pile_cards(number, row, location)) for number, row in read]
    if len(lengths) > 1 and max(lengths) == 16 and 16 in (lengths[0], lengths[-1]):
        raise location.bad_deal(
            say(
                "rows and columns seem to be swapped: here are {count:,} rows of up to 16 cards, "
                "but a tableau is 16 lines, each with one pile from its bottom card to its top",
                count=len(rows),
            )
        )


def numbered_piles(tableau: Collection, location: Location) -> Piles:
    if not tableau.is_mapping:
        places = map(location.at, tableau.offsets)
        return dict(enumerate(zip(tableau.items, places, strict=True), 1))
    piles: Piles = {}
    for name, key, pile in tableau.named():
        number, place = parse_count(name, 16), location.at(key.start)
        if not number:
            raise place.bad_deal(typed_cards.not_a_pile(name))
        if number in piles:
            raise place.bad_deal(say("{key} is given twice", key=quote(name)))
        piles[number] = pile.node, location.at(pile.start)
    return piles


def pile_cards(number: int, pile: Node, location: Location) -> list[str]:
    try:
        text = pile if isinstance(pile, str) else _cards_text(place_name(number), pile)
        return typed_cards.typed_cards(number, text)
    except BadDealError as error:
        raise location.bad_deal(error.problem.message) from None


def _cards_text(what: str, node: Node) -> str:
    if not isinstance(node, Collection):
        return node or ""
    cards = [card for card in node.items if isinstance(card, str)]
    if node.is_mapping or len(cards) < len(node.items):
        raise BadDealError(
            say("{what} must be cards, like `TS AC 7S` or `[TS, AC, 7S]`", what=what)
        )
    return " ".join(cards)


def read_foundations(name: str, node: Node, location: Location) -> dict[str, int]:
    shape = say(
        "`{name}` gives top cards, like `9C JD 2H 8S`, or ranks by suit, like `{{C: 9, D: J}}`",
        name=name,
    )
    tops: list[tuple[Node, int, Node]]
    if isinstance(node, Collection) and node.is_mapping:
        tops = [(suit, offset, top) for suit, offset, top, _ in node.pairs()]
    else:
        with location.blamed():
            cards = typed_cards.typed_cards(0, _cards_text(f"`{name}`", node)[:1000])
        if slips := [quote(word, 20) for word in cards[:8] if word not in NEIGHBOURS]:
            raise location.bad_deal(
                say("{shape}, and not {slips}", shape=shape, slips=listing(slips))
            )
        tops = [(card[1:], location.offset, card[0]) for card in cards[:8]]
    heights: dict[str, int] = {}
    faults: list[BadDealError] = []
    for key, offset, top in tops[:8]:
        try:
            if not isinstance(key, str) or isinstance(top, Collection):
                raise BadDealError(shape)
            if ":" in key:
                raise BadDealError(say("put a space after each colon: {shape}", shape=shape))
            suit = typed_cards.parse_suit(name, key)
            if suit in heights:
                raise BadDealError(
                    say("the suit {suit} is given twice in `{name}`", suit=suit, name=name)
                )
            heights[suit] = typed_cards.parse_height(name, suit, top or "")
        except BadDealError as error:
            faults.append(location.at(offset).bad_deal(error.problem.message))
    if faults:
        raise all_at_once(faults)
    return dict.fromkeys(SUITS, 1) | heights


def all_at_once(faults: list[BadDealError]) -> BadDealError:
    """One error, at the first one's place, so that a single run shows what there is to mend."""
    messages = list(dict.fromkeys(fault.problem.message for fault in faults))
    return BadDealError(replace(faults[0].problem, message=clauses(messages[:4])))
