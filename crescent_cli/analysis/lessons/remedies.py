"""The better play: few moves that deal with what a losing move destroyed, and still win.

Plays come from the known win, which needs no search, and from the moves at hand, after which a win
has to be found anew.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from crescent_cli.analysis.lessons.diagnosis import Diagnosis, explained
from crescent_cli.analysis.lessons.keeping import Aim, Kept, cures, left_alone, piles_at_stake
from crescent_cli.analysis.mending import Line, after
from crescent_cli.analysis.tracing import Step, is_legal, openings, plays_at_hand, traced
from crescent_cli.checker import SUITS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.solver.searcher import Searcher

SHORT = 8
"""The most moves that a person is asked to take in."""

_BOARDS = 500  # for each look at the moves at hand
_TRIES = 2  # of the plays that one look finds


class Remedy(NamedTuple):
    case: Diagnosis
    """As this win explains it."""
    play: Line
    rest: Line
    kept: Kept


def remedy_for(case: Diagnosis, before: Position, win: Line, searcher: Searcher) -> Remedy | None:
    finder, long = _Finder(case, before, win, searcher), []
    for aim in cures(case):
        if found := finder.shortest(aim):
            if len(found.play) <= SHORT:
                return found
            long.append(found)
    # Where the cure is far off, all that matters now is not to make the losing move.
    return (
        finder.another_way()
        or finder.in_the_win(left_alone, commits=True)
        or min(long, key=lambda found: len(found.play), default=None)
        or finder.in_the_win(left_alone)
    )


class _Finder:
    def __init__(self, case: Diagnosis, before: Position, win: Line, searcher: Searcher) -> None:
        self._case, self._start, self._before = case, case.start, before
        self._searcher = searcher
        self._openings = [(traced(case.start, play), rest) for play, rest in openings(win)]

    def in_the_win(self, aim: Aim, *, commits: bool = False) -> Remedy | None:
        """The fewest of the win's moves. To commit is to end in one that cannot be taken back."""
        for steps, rest in self._openings:
            *first, last = _moves(steps)
            if commits and (len(steps) > SHORT or after(self._before, first).is_reversible(last)):
                continue
            if aim(self._case, steps) and (found := self._remedy(aim, steps, rest)):
                return found
        return None

    def shortest(self, aim: Aim) -> Remedy | None:
        case, known = self._case, self.in_the_win(aim)
        longest = len(known.play) - 1 if known else SHORT
        plays = [self._trimmed(aim, known.play)] if known else []
        for suits in dict.fromkeys((case.danger.suits or case.victim[1], SUITS)):
            at_hand = plays_at_hand(self._start, suits, piles_at_stake(case), longest, _BOARDS)
            plays += islice((steps for steps in at_hand if aim(case, steps)), _TRIES)
        return self._first_to_win(aim, (each for each in plays if len(each) <= longest)) or known

    def another_way(self) -> Remedy | None:
        """One move that does much the same as the losing one, and is safe."""
        card = self._case.blunder.card
        plays = (
            [step]
            for (step,) in plays_at_hand(self._start, card[1:], [], 1, _BOARDS)
            if step.card == card or step.onto is card
        )
        return self._first_to_win(left_alone, plays)

    def _trimmed(self, aim: Aim, play: Line) -> list[Step]:
        steps = traced(self._start, play)
        for index in reversed(range(len(play) - 1)):
            kept, later = steps[:index], _moves(steps[index + 1 :])
            board = kept[-1].board if kept else self._start
            if is_legal(board, later) and aim(self._case, fewer := kept + traced(board, later)):
                steps = fewer
        return steps

    def _first_to_win(self, aim: Aim, plays: Iterable[list[Step]]) -> Remedy | None:
        for steps in sorted(plays, key=len):
            play = _moves(steps)
            if play[0] == self._case.blunder.move or not aim(self._case, steps):
                continue
            found = self._searcher.search(after(self._before, play))
            is_safe = found.verdict == "winnable" and not _takes_back(play[-1], found.moves)
            if is_safe and (remedy := self._remedy(aim, steps, found.moves)):
                return remedy
        return None

    def _remedy(self, aim: Aim, steps: list[Step], rest: Line) -> Remedy | None:
        """None if that win would put the loss down to another trap."""
        old, play = self._case, _moves(steps)
        case = explained(old.start, old.blunder, old.danger, (*play, *rest))
        kept = aim(case, steps) if case and case.trap == old.trap else None
        return Remedy(case, play, rest, kept) if case and kept else None


def _moves(steps: list[Step]) -> Line:
    return tuple(step.move for step in steps)


def _takes_back(move: Move, line: Sequence[Move]) -> bool:
    """Does the line undo the move before it makes any use of it?"""
    uses = (each for each in line if each == SHUFFLE or {*each[1:]} & {*move[1:]})
    return next(uses, None) == Move(move.card, move.target, move.source)
