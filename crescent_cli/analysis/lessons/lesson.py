"""A lesson: the trap that a losing move fell into, what it destroyed, and what keeps that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from crescent_cli.analysis.lessons.diagnosis import diagnosed
from crescent_cli.analysis.lessons.harms import harm_of
from crescent_cli.analysis.lessons.keeping import got_away
from crescent_cli.analysis.lessons.remedies import SHORT, remedy_for
from crescent_cli.analysis.mending import Line, after
from crescent_cli.analysis.tracing import (
    Board,
    Mentions,
    Step,
    board_of,
    found_on,
    is_among,
    openings,
    step_of,
    traced,
)
from crescent_cli.analysis.traps import OTHER
from crescent_cli.game.moves import PILES, SHUFFLE, Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import CardAt
from crescent_cli.words import counted, joined, listed

_EFFORT = 20_000  # for each search; a better play that takes more to prove is no lesson


@dataclass(frozen=True)
class Lesson:
    trap: str
    """An id from the strategy guide, or `other`."""
    harm: str
    """What the move destroyed. It gives no better move away."""
    remedy: str
    """The better play, and what it keeps."""
    cards: tuple[CardAt, ...]
    """Those that the text is about, where they lie just before the move."""
    cards_after: tuple[CardAt, ...]
    """The same just after it, less any that has gone to a foundation."""
    play: tuple[Move, ...] = field(default=(), repr=False)
    """The better play."""
    winning_line: tuple[Move, ...] = field(default=(), repr=False)
    """A win that starts with it."""

    @property
    def text(self) -> str:
        return joined(self.harm, self.remedy)

    def to_json(self) -> dict[str, object]:
        return {"trap": self.trap, "text": self.text, "cards": [c._asdict() for c in self.cards]}


def trap_of(before: Position, move: Move, win: Sequence[Move], searcher: Searcher) -> str:
    """Only the trap of `lesson_of`, which is far quicker to find."""
    case = diagnosed(board_of(before), move, win, searcher)
    return case.trap if case else OTHER


def lesson_of(before: Position, move: Move, win: Sequence[Move], searcher: Searcher) -> Lesson:
    """`win` wins from `before`, which is face up, and `move` is proved to lose."""
    start, line, quick = board_of(before), tuple(win), searcher.with_effort(_EFFORT)
    name, blunder = Mentions(start), step_of(start, move)
    lost = blunder.board
    case = diagnosed(start, move, line, searcher)
    found = case and remedy_for(case, before, line, quick)
    if found:
        harm = harm_of(found.case, name, found.kept.pile)
        play, rest, kept = found.play, found.rest, found.kept.sentence(name)
    else:
        harm = harm_of(case, name) if case else _reason(after(before, [move]), lost, name, searcher)
        play, rest, kept = _first_to_leave(start, blunder, line, name)
    remedy = [_instead(move, play), kept]
    if move.is_shuffle and rest and SHUFFLE not in play:
        rest = _with_shuffle_first(after(before, play), rest, quick)
        remedy.append(_when_to_shuffle(rest))
    cards, cards_after = (found_on(board, name.named) for board in (start, lost))
    trap = case.trap if case else OTHER
    return Lesson(trap, harm, joined(*remedy), cards, cards_after, play, (*play, *rest))


def _reason(position: Position, board: Board, name: Mentions, searcher: Searcher) -> str:
    reason = why_lost(position, searcher)
    for _, pile, level in reason.cards:
        name.card(board.piles[pile - 1][level - 1])
    return reason.text


def _first_to_leave(
    start: Board, blunder: Step, win: Line, name: Mentions
) -> tuple[Line, Line, str]:
    """With nothing better to aim at: the fewest moves that get one of the blamed cards out."""
    for play, rest in openings(win):
        last = traced(start, play)[-1]
        if is_among(last.card, name.named):
            return play, rest, got_away(blunder, last, name)
    return win[:1], win[1:], say("The game can then still be won.")


def _instead(move: Move, play: Line) -> str:
    if len(play) > SHORT:  # its last move is the one that makes the point
        return say(
            "Instead, play the first {count} of the win, from `{first}` to `{last}`.",
            count=counted(len(play), "move"),
            first=play[0],
            last=play[-1],
        )
    if SHUFFLE in (move, *play) or any(
        each.card == move.card or {*each[1:]} & {*move[1:]} & {*PILES} for each in play
    ):
        return say("Instead, play {moves}.", moves=listed(play))
    return say(
        "Instead, leave the {card} where it is for now, and play {moves}.",
        card=move.card,
        moves=listed(play),
    )


def _with_shuffle_first(position: Position, win: Line, searcher: Searcher) -> Line:
    """A win may put its shuffle off for much longer than it must."""
    if SHUFFLE not in win[1:] or win[0] == SHUFFLE:
        return win
    found = searcher.search(after(position, [SHUFFLE]))
    return (SHUFFLE, *found.moves) if found.moves else win


def _when_to_shuffle(win: Line) -> str:
    if SHUFFLE not in win:
        return say("The win then goes on with no shuffle at all.")
    if count := win.index(SHUFFLE):
        return say(
            "The win then takes {moves} more before it shuffles.", moves=counted(count, "move")
        )
    return say("A shuffle is then safe.")
