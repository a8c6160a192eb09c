"""Questions for an engine, with our own answers, and the walks through games that find them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from crescent_cli.game.cards import RANKS, SUITS
from crescent_cli.game.moves import (
    FOUNDATIONS,
    PILES,
    PLACES,
    SHUFFLE,
    Move,
    Place,
    is_to_foundation,
)
from crescent_cli.game.position import Position
from crescent_cli.game.typed_cards import BUILD_ORDER

_WHOLE_GAME_EVERY = 6  # steps; an engine may keep more than the position from move to move
_GUESSES = 24


class Trial(NamedTuple):
    """A position, which nobody changes, and moves to make from it."""

    start: Position
    moves: tuple[Move, ...] = ()

    def to_json(self, rules: str) -> dict[str, Any]:
        """The `game` of a request."""
        start = self.start
        return {
            "tableau": start.tableau,
            "up": start.up,
            "down": start.down,
            "shuffles": start.shuffles_left,
            "rules": rules,
            "moves": [str(move) for move in self.moves],
        }

    def outcome(self) -> Outcome:
        position = self.start.copy()
        for played, move in enumerate(self.moves):
            if move not in position.legal_moves():  # quicker than a refusal, which is worded
                return Outcome(position, played, move)
            position.play(move)
        return Outcome(position, len(self.moves), None)

    def trimmed(self) -> Trial:
        """Without the moves after an illegal one."""
        return Trial(self.start, self.moves[: self.outcome().played + 1])


class Outcome(NamedTuple):
    """The position after the moves that could be played, and the next if it is illegal."""

    position: Position
    played: int
    illegal: Move | None


class Explorer:
    """Plays on from positions, and turns each step into trials, of legal moves and illegal ones.

    It prefers the sorts of move that it has tried least, so that rare ones are met early.
    """

    def __init__(self, random: Random) -> None:
        self._random = random
        self._tried: Counter[Hashable] = Counter()

    def walk(self, start: Position, steps: int) -> Iterator[Trial]:
        yield Trial(start)
        position, moves = start, []
        for step in range(1, steps + 1):
            legal, view = position.legal_moves(), _View(position)
            wrong = [move for move in self._guesses(view) if move not in legal]
            for _ in range(2 if wrong else 0):
                yield Trial(position, (self._rarest(view, wrong),))
            if not legal:
                break
            moves.append(self._onward(view, legal))
            # The first and the last position are shuffled too, whatever the walk does.
            shuffle = [SHUFFLE] * (step in (1, steps) and SHUFFLE in legal)
            for move in dict.fromkeys([moves[-1], self._rarest(view, legal), *shuffle]):
                yield Trial(position, (move,))
            position = position.copy()
            position.play(moves[-1])
            if step % _WHOLE_GAME_EVERY == 0:
                yield Trial(start, tuple(moves))
        yield Trial(start, tuple(moves))
        # An illegal move must be refused late in a game, and in the middle of one.
        probe = self._random.choice([SHUFFLE, *self._guesses(_View(position))[:2]])
        yield Trial(start, (*moves, probe))
        yield Trial(start, (*moves[:-1], probe, *moves[-1:]))

    def _onward(self, view: _View, legal: list[Move]) -> Move:
        builds = list(filter(is_to_foundation, legal))
        chance = self._random.random()
        if builds and chance < 0.7:
            return self._random.choice(builds)
        return SHUFFLE if SHUFFLE in legal and chance > 0.85 else self._rarest(view, legal)

    def _rarest(self, view: _View, moves: Sequence[Move]) -> Move:
        sorts = {move: view.sort_of(move) for move in moves}
        move = min(sorts, key=lambda move: self._tried[sorts[move]] + self._random.random())
        self._tried[sorts[move]] += 1
        return move

    def _guesses(self, view: _View) -> list[Move]:
        """Moves that a faulty engine might allow. Some are legal."""
        choice, guesses = self._random.choice, []
        for _ in range(_GUESSES):
            card, source = choice(view.tops)
            kin = [place for top, place in view.tops if top[1] == card[1] and place != source]
            guesses.append(Move(card, source, choice(choice((PLACES, FOUNDATIONS, kin or PILES)))))
        # Moves that would fit, but for a card that is buried, elsewhere or misnamed.
        for number in self._random.sample(PILES, 4):
            pile = view.tableau[number - 1] or [choice(RANKS) + choice(SUITS)]
            for card in (pile[0], pile[len(pile) > 1 and -2], choice(view.tops)[0]):
                guesses += [Move(card, number, target) for target in view.takers(card)]
            for misnamed in (choice(RANKS) + pile[-1][1], pile[-1][0] + choice(SUITS)):
                guesses += [Move(misnamed, number, target) for target in view.takers(pile[-1])]
        for foundation in FOUNDATIONS:
            card = choice(RANKS) + choice(SUITS)
            guesses += [Move(card, foundation, target) for target in view.takers(card)]
        return [*guesses, SHUFFLE]


class _View:
    """What a position shows, and how that bears on a move."""

    def __init__(self, position: Position) -> None:
        self.tableau = position.tableau
        self._ranks = {"up": position.up, "down": position.down}
        self._state = (min(position.shuffles_left, 2), min(position.cards_left, 2))
        self.tops: list[tuple[str, Place]] = [
            *((pile[-1], number) for number, pile in enumerate(self.tableau, 1) if pile),
            *((r + s, name) for name, tops in self._ranks.items() for s, r in tops.items() if r),
        ]

    def takers(self, card: str) -> list[Place]:
        """The places whose top card is next to this one, either way round."""
        return [
            place for top, place in self.tops if top[1] == card[1] and _gap(top, card) in (1, 12)
        ]

    def sort_of(self, move: Move) -> Hashable:
        """Moves of one sort are likely to take the same path through an engine."""
        if move == SHUFFLE:
            return self._state
        card, source, target = move
        onto = self._top(target, card)
        if (top := self._top(source, card)) != card:
            pile = self.tableau[source - 1] if isinstance(source, int) else ()
            likeness = (top[:1] == card[0], top[1:] == card[1], card in pile, card in pile[:1])
            return _kind(source), _kind(target), bool(top), likeness
        if isinstance(source, int):
            depth = min(len(self.tableau[source - 1]), 2)
        else:
            depth = card[0] == BUILD_ORDER[source][0]
        origin = (_kind(source), _kind(target), depth, source == target, self._state[1])
        if not onto:
            return origin, card[0] in "AK" and card[0]
        gap = _gap(onto, card)
        suits = (onto[1] == card[1], (onto[1] in "DH") == (card[1] in "DH"))
        near = gap in (0, 1, 2, 11, 12)
        return origin, suits, near and (gap, card[0] in "AK", onto[0] in "AK")

    def _top(self, place: Place, card: str) -> str:
        if isinstance(place, int):
            return "".join(self.tableau[place - 1][-1:])
        rank = self._ranks[place][card[1]]
        return rank and rank + card[1]


def _kind(place: Place) -> str:
    return place if isinstance(place, str) else "pile"


def _gap(below: str, above: str) -> int:
    return (RANKS.index(above[0]) - RANKS.index(below[0])) % 13
