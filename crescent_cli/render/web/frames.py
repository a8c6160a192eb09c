"""The engine's positions, packed for the page's script as differences.

The script only copies numbered cards to where a step says, so it needs to know no rule.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.render.web.table import places


class Step(NamedTuple):
    """One move. An edit is a place, how many cards it keeps, then the cards added to those."""

    text: str
    edits: tuple[tuple[int, ...], ...]


class Frames:
    """Plays `moves` on `position`. Cards are numbered as `places` first lists them."""

    def __init__(self, position: Position, moves: Iterable[Move | str]) -> None:
        self._places = places(position)
        numbers = count()
        self._numbers = [[next(numbers) for _ in cards] for cards in self._places]
        self.tallest = [len(cards) for cards in self._places]
        # A long game goes back and forth, so each distinct step is stored once.
        self.steps: dict[Step, int] = {}
        self.order: list[int] = []
        # The counters that change seldom, by the number of moves played when they did.
        self.shuffles_left = {0: position.shuffles_left}
        for played, written in enumerate(moves, 1):
            move = position.play(written)
            step = Step(str(move), self._edits(places(position)))
            self.order.append(self.steps.setdefault(step, len(self.steps)))
            if move.is_shuffle:
                self.shuffles_left[played] = position.shuffles_left
        self.result = position.result

    def _edits(self, after: tuple[tuple[str, ...], ...]) -> tuple[tuple[int, ...], ...]:
        before, self._places = self._places, after
        kept = {
            place: _shared_length(before[place], cards)
            for place, cards in enumerate(after)
            if cards != before[place]
        }
        # Twins are told apart by order: lifted and laid place by place, each stays in its pile.
        lifted: defaultdict[str, list[int]] = defaultdict(list)
        for place, keep in kept.items():
            for card, number in zip(before[place][keep:], self._numbers[place][keep:], strict=True):
                lifted[card].append(number)
        edits = []
        for place, keep in kept.items():
            laid = [lifted[card].pop(0) for card in after[place][keep:]]
            self._numbers[place][keep:] = laid
            self.tallest[place] = max(self.tallest[place], len(after[place]))
            edits.append((place, keep, *laid))
        return tuple(edits)


def _shared_length(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    shortest = min(len(one), len(other))
    return next((index for index in range(shortest) if one[index] != other[index]), shortest)
