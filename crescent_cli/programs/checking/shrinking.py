"""Makes a trial that a program fails as small as it will go."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from crescent_cli.game.cards import SUITS
from crescent_cli.game.position import Position, position_on, table_from
from crescent_cli.game.table import Table
from crescent_cli.game.typed_cards import BUILD_ORDER, Heights
from crescent_cli.programs.checking.adapter import Adapter, Reply
from crescent_cli.programs.checking.comparison import Difference, differences
from crescent_cli.programs.checking.trials import Trial

_MOST_REQUESTS = 4000


class Failure(NamedTuple):
    trial: Trial
    reply: Reply
    differences: list[Difference]


def failure_of(adapter: Adapter, trial: Trial) -> Failure | None:
    reply = adapter.apply(trial)
    found = differences(trial, reply)
    return Failure(trial, reply, found) if found else None


def shrink(adapter: Adapter, failure: Failure) -> Iterator[Failure]:
    """Ever smaller failures. The caller keeps the last, even if the program then breaks down."""
    last_request = adapter.requests + _MOST_REQUESTS
    for smaller in (_fewer_moves, _simpler_starts, _fewer_moves):
        while True:
            for trial in smaller(failure.trial):
                if adapter.requests >= last_request:
                    return
                found = failure_of(adapter, trial)
                # A simpler position must show the same fault, not stray to another.
                if found and (smaller is _fewer_moves or _kind(found) == _kind(failure)):
                    yield (failure := found)
                    break
            else:
                break


def _kind(failure: Failure) -> str:
    return failure.differences[0].kind


def _fewer_moves(trial: Trial) -> Iterator[Trial]:
    """Stretches of the game: positions and single moves first, then its beginnings and ends."""
    moves, played = trial.moves, trial.outcome().played
    count = len(moves)
    positions = [trial.start]
    for move in moves[:played]:
        positions.append(Trial(positions[-1], (move,)).outcome().position)
    stretches = [(first, first + length) for length in (0, 1) for first in range(played + 1)]
    stretches += [(0, end) for end in range(2, count)]
    stretches += [(first, count) for first in range(min(played, count - 2), 0, -1)]
    for first, end in stretches:
        if end <= count and end - first < count:
            yield Trial(positions[first], moves[first:end])
    for left_out in range(1, count - 1):
        yield Trial(trial.start, moves[:left_out] + moves[left_out + 1 :])


def _simpler_starts(trial: Trial) -> Iterator[Trial]:
    """Fewer cards off the foundations, then fewer shuffles, then fewer piles."""
    start = trial.start
    starts = [_built(start, BUILD_ORDER, suit, 13) for suit in SUITS]
    yield from (Trial(each, trial.moves) for each in starts if each)
    for count, copy in ((13, 0), (4, 0), (1, 0), (1, -1)):
        for foundation in BUILD_ORDER:
            for suit in SUITS:
                if each := _built(start, [foundation], suit, count, copy):
                    yield Trial(each, trial.moves)
    for shuffles in range(min(start.shuffles_left, 12)):
        yield Trial(start.copy(shuffles_left=shuffles), trial.moves)
    for cleared, deepened in permutations([n for n, pile in enumerate(start.tableau) if pile], 2):
        piles = list(map(list, start.tableau))
        piles[cleared], piles[deepened] = [], piles[cleared] + piles[deepened]
        yield Trial(_like(start, piles, table_from(start).heights), trial.moves)


def _built(
    start: Position, foundations: Iterable[str], suit: str, count: int, copy: int = 0
) -> Position | None:
    """With up to `count` more cards on these foundations, drawn from anywhere in the piles."""
    piles, heights = list(map(list, start.tableau)), table_from(start).heights
    for foundation in foundations:
        for rank in BUILD_ORDER[foundation][heights[foundation][suit] :][:count]:
            [pile for pile in piles if rank + suit in pile][copy].remove(rank + suit)
            heights[foundation][suit] += 1
    return _like(start, piles, heights) if sum(map(len, piles)) < start.cards_left else None


def _like(start: Position, piles: list[list[str]], heights: Heights) -> Position:
    return position_on(Table(piles, heights, start.shuffles_left, start.rule_options))
