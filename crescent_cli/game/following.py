"""What a followed game's moves tell of its deal, and that game under another sight.

An unseen card never leaves its pile, so every card is told apart by where it lay at the start.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from crescent_cli.game.annotations import Variation, legal_start
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.game_value import Deal, GameValue
from crescent_cli.game.moves import PILES, Move, Place
from crescent_cli.game.position import (
    Position,
    awaited,
    is_followed,
    position_from,
    view_of,
)
from crescent_cli.game.shows import shows_of
from crescent_cli.game.table import turn_piles
from crescent_cli.game.veiled import Spot
from crescent_cli.game.view import Sight

Origins = dict[Place, list[Spot | None]]
"""For each card of each pile, where it lay at the start; None if that was a foundation."""


def origins(start: Position, moves: Iterable[Move]) -> Iterator[Origins]:
    """Before the first move and after each. It is one mapping, changed in place."""
    piles: Origins = defaultdict(list)
    for number, pile in enumerate(start.tableau, 1):
        piles[number] = [(number, level) for level in range(len(pile))]
    yield piles
    rules = start.rule_options
    for move in moves:
        if move.is_shuffle:
            turn_piles((piles[number] for number in PILES), rules, upward=not rules.top_to_bottom)
        else:
            source, target = (
                piles[place if place in PILES else f"{place} {move.card[1]}"] for place in move[1:]
            )
            target.append(source.pop() if source else None)
        yield piles


def with_sight(game: GameValue, sight: Sight) -> GameValue:
    """Raises `BadDealError` for the whole of a followed game in which a card was never seen."""
    deal = game.deal
    if sight == deal.start.sight:
        return game
    if not is_followed(deal.start):
        deal = deal._replace(start=deal.start.copy(sight="all").copy(sight=sight))
    elif sight != "all":
        deal = deal._replace(start=deal.start.copy(sight=sight))
    else:
        deal = _whole_deal(game)
    return replace(game, deal=deal)


def _whole_deal(game: GameValue) -> Deal:
    start, seed, dealer = game.deal[:3]
    piles, position = list(map(list, start.tableau)), start.copy()
    moves = legal_start(start, game.written)
    places = origins(start, moves)
    next(places)
    for move, now in zip(moves, places, strict=True):
        position.play(move)
        for number, pile in enumerate(position.tableau if shows_of(move) else (), 1):
            for origin, card in zip(now[number], pile, strict=True):
                if origin:
                    piles[origin[0] - 1][origin[1]] = card
    position.copy(sight="all")  # It refuses if a card is still unseen.
    whole = view_of(start)._replace(tableau=tuple(map(tuple, piles)), sight="all")
    # In a whole deal, a seed is more than a record.
    if seed and not game.deal.mid_game and piles != deal_piles(seed, dealer or "crescent"):
        seed = None
    return game.deal._replace(start=position_from(whole), seed=seed, deduced=None)


def followed_again(whole: GameValue, followed: Deal) -> GameValue:
    """A face-up game as the followed one that it came from: new moves show what they uncover."""
    line = Variation(whole.moves, whole.annotations)
    line = _as_seen(followed.start.copy(), whole.deal.start.copy(), line)
    return replace(whole, deal=followed, written=tuple(line.moves), annotated=line)


def _as_seen(seen: Position, truth: Position, line: Variation) -> Variation:
    moves, annotations = [], dict(line.annotations)
    for number, written in enumerate(line.moves, 1):
        if said := annotations.get(number):
            others = [_as_seen(seen.copy(), truth.copy(), each) for each in said.variations]
            annotations[number] = replace(said, variations=others)
        truth.play(written)
        move = seen.play(written)
        if spots := awaited(seen):
            depth, piles = int(seen.sight), truth.tableau
            shows = {pile: " ".join(piles[pile - 1][-depth:]) for pile, _ in spots}
            move = seen.play(seen.undo(), shows_of(move) | shows)
        moves.append(move)
    return Variation(moves, annotations)
