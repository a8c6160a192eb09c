"""Finds positions in which a tempting move is proved to lose, and a short play wins.

A deal is played carelessly, but each move that would lose is taken back. That uses up the slack in
it, and so such moves come thick and fast. Only states are counted, so a seed gives the same puzzle
on every machine.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from crescent_cli.analysis import traps
from crescent_cli.analysis.lessons import trap_of
from crescent_cli.analysis.mending import Line, after, mended
from crescent_cli.analysis.puzzle_tasks import Task, does_the_same, has_done, is_past
from crescent_cli.analysis.tracing import openings
from crescent_cli.game.moves import SHUFFLE, Move, is_to_foundation
from crescent_cli.game.position import Position
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.hints import steady_solution
from crescent_cli.solver.searcher import Searcher

_LONGEST = 5  # moves of a solution
_FEWEST_CARDS = 16  # with fewer, there is little to see through
_FEWEST_MOVES = 4  # to choose from
_QUICK = Budget.of(effort=16_000, memory=16)  # small tables touch few pages
_GLANCE = 32  # the parts of a quick search, one of which decides most moves
_OPENINGS_TRIED = 6
# The traps of a move home and of a shuffle, which a player who makes no other move meets sooner.
_HOME_TRAPS = (traps.HOME_TOO_SOON, traps.WRONG_WAY_HOME)
_HASTY_TRAPS = (*_HOME_TRAPS, traps.SHUFFLED_LAST_CARD)
_BUILDING_TRAPS = (traps.BLOCKED_PILE, traps.STRANDED_CARD)


class Setting(NamedTuple):
    played: Line
    natural: Move
    solution: Line
    rest: Line
    """Of a win."""
    theme: str


class _Mistake(NamedTuple):
    played: Line
    position: Position
    move: Move
    win: Line


def settings(start: Position, theme: str | None, chance: Random) -> Iterator[Setting]:
    """The puzzles on one deal; with no theme, those on any trap."""
    searcher = Searcher(_QUICK)
    wanted = (theme,) if theme else traps.TRAPS
    for mistake in _mistakes(start, theme, chance, searcher):
        if not _may_be(theme, mistake.move) or trap_of(*mistake[1:], searcher) not in wanted:
            continue
        if not (near := _near_its_cure(mistake, searcher)):
            continue
        played, position, move, win = near
        found = short_solution(position, move, win, searcher)
        is_good = found and _is_a_choice(position, move, found[0], searcher)
        if found and is_good and (named := _as_named(position, move, searcher)) in wanted:
            yield Setting(played, move, *found, named)


def _as_named(position: Position, move: Move, quick: Searcher) -> str:
    """The trap that a post-mortem would name, as that goes by its own win."""
    if not quick.search(position, shorten=False).moves:
        return traps.OTHER
    thorough = Searcher(Budget.of())
    return trap_of(position, move, steady_solution(position, thorough).moves, thorough)


def _may_be(theme: str | None, move: Move) -> bool:
    if theme in _HOME_TRAPS:
        return is_to_foundation(move)
    if theme in _BUILDING_TRAPS and is_to_foundation(move):
        return False
    return not theme or move.is_shuffle == (theme == traps.SHUFFLED_LAST_CARD)


def _mistakes(
    start: Position, theme: str | None, chance: Random, searcher: Searcher
) -> Iterator[_Mistake]:
    position, played = start.copy(), list[Move]()
    win = searcher.search(position, shorten=False).moves
    refused: set[Move] = set()
    passed: set[str] = set()
    while win and position.cards_left >= _FEWEST_CARDS:
        passed.add(position.key())
        for move in _tempting(position, refused, theme in _HASTY_TRAPS, chance):
            end, verdict = after(position, [move]), "winnable"
            if end.key() in passed:  # the win may take a card off a foundation, and must get on
                continue
            if not (rest := mended(win, move, end)):
                found = searcher.search(end, _GLANCE, shorten=False)
                verdict, rest = found.verdict, found.moves
            if rest:
                win = (move, *rest)
                break
            refused.add(move)
            if verdict == "unwinnable":
                yield _Mistake(tuple(played), position.copy(), move, win)
        played.append(position.play(win[0]))
        if win[0] == SHUFFLE or chance.random() < 1 / _LONGEST:
            refused.clear()
        win = win[1:]


def _tempting(position: Position, refused: set[Move], is_hasty: bool, chance: Random) -> list[Move]:
    """A card to a foundation, or else a move between piles that stays made.

    All shuffles but the last are spent as soon as they can be, and that one when nothing else is.
    """
    legal = [move for move in position.legal_moves() if move not in refused]
    moves = list(filter(is_to_foundation, legal))
    if not moves and not is_hasty:
        moves = [move for move in legal if move != SHUFFLE and not position.is_reversible(move)]
    moves.sort(key=lambda _: chance.random())
    is_due = SHUFFLE in legal and (position.shuffles_left > 1 or not moves)
    return [SHUFFLE] * is_due + moves


def _near_its_cure(mistake: _Mistake, searcher: Searcher) -> _Mistake | None:
    """The same mistake further along the win, a few moves before it stops being one."""
    played, position, move, win = mistake
    positions = [position]
    while _still_loses(end := after(positions[-1], [win[len(positions) - 1]]), move, searcher):
        positions.append(end)
    for at, position in list(enumerate(positions))[1 - _LONGEST :]:
        legal = position.legal_moves()
        # Nobody is tempted to shuffle while a card can go home.
        is_tempting = not (move.is_shuffle and any(map(is_to_foundation, legal)))
        if is_tempting and len(legal) >= _FEWEST_MOVES and position.cards_left >= _FEWEST_CARDS:
            return _Mistake((*played, *win[:at]), position, move, win[at:])
    return None


def short_solution(
    position: Position, natural: Move, win: Line, searcher: Searcher
) -> tuple[Line, Line] | None:
    """A few moves that do what the natural one does, or get past it; and the rest of a win."""
    plays = [each for each in openings(win) if len(each[0]) <= _LONGEST]
    for play, rest in plays:
        if _is_first_done(position, natural, play):
            return play, rest
    suit = natural.card[1:]
    plays.sort(key=lambda each: suit not in each[0][-1].card)
    for play, _ in plays[:_OPENINGS_TRIED]:
        end = after(position, play)
        for last in end.legal_moves() if len(play) < _LONGEST else ():
            is_done = _is_first_done(position, natural, (*play, last))
            if is_done and (rest := searcher.search(after(end, [last]), _GLANCE).moves):
                return (*play, last), rest
    for play, rest in plays:
        if is_past(position, natural, play) and not is_past(position, natural, play[:-1]):
            return play, rest
    return None


def _is_first_done(position: Position, natural: Move, play: Line) -> bool:
    return (
        does_the_same(play[-1], natural)
        and has_done(position, natural, play)
        and not has_done(position, natural, play[:-1])
    )


def _is_a_choice(position: Position, natural: Move, solution: Line, searcher: Searcher) -> bool:
    """No move is a short cut, some other move is of no help, and each is quickly judged."""
    task, has_decoy = Task.done_by(position, natural, solution), False
    for move in position.legal_moves():
        end = after(position, [move])
        verdict = searcher.search(end, shorten=False).verdict
        is_short_cut = len(solution) > 1 and task.is_done([move])
        if verdict == "unknown" or (verdict == "winnable" and is_short_cut):
            return False
        if not has_decoy and move not in (natural, solution[0]):
            has_decoy = verdict == "unwinnable" or _still_loses(end, natural, searcher)
    return has_decoy


def _still_loses(position: Position, natural: Move, searcher: Searcher) -> bool:
    if natural not in position.legal_moves():
        return False
    found = searcher.search(after(position, [natural]), _GLANCE, shorten=False)
    return found.verdict == "unwinnable"
