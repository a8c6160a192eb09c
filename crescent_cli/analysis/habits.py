"""Seven habits that win, each stated once in words and once in points.

The player `habits` makes the play with the most points, and shuffles when every play is below zero.
A play goes against a habit if that habit gives it less than nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from crescent_cli.analysis.plays import Play, as_play, plays_in, run_length
from crescent_cli.game.cards import NEIGHBOURS, SUITS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.view import UNSEEN, View
from crescent_cli.sentences import phrase

SPLIT_RUNS = "split-runs"
TALL_TO_SHORT = "tall-to-short"
SHUFFLE_LAST = "shuffle-last"
_KINGS_AND_ACES = frozenset(rank + suit for rank in "KA" for suit in SUITS)

Points = Mapping[str, Callable[[Play], int]]
"""By a habit's id, what it gives a play."""


class Habit(NamedTuple):
    """Its words are templates, for `say`."""

    id: str
    name: str
    advice: str
    check: str
    """What to ask before moving."""


def _split_runs(play: Play) -> int:
    """This habit finds more plays, and leaves it to the others to judge them."""
    return 0


def _open_a_play(play: Play) -> int:
    points = -4
    if play.left and (play.left[-1] == UNSEEN or play.has_a_play(play.left[-1])):
        points += 4
    if not play.is_home:
        points += 4 * play.has_a_play(play.cards[0])
    elif play.follower in play.tops:
        points += 8
    for card in NEIGHBOURS[play.cards[-1]]:
        if card in play.tops and not play.has_a_play(card) and _stays_on_top(card, play):
            return points - 2
    return points


def _stays_on_top(card: str, play: Play) -> bool:
    touched = play.source, play.target
    return any(top == card and pile not in touched for pile, top in enumerate(play.tops, 1))


def _stay_level(play: Play) -> int:
    return -2 * play.lead


def _tall_to_short(play: Play) -> int:
    return len(play.left) - play.buried


def _park_kings_and_aces(play: Play) -> int:
    points = 0 if _KINGS_AND_ACES.isdisjoint(play.onto) else 2
    if not play.is_home and not _KINGS_AND_ACES.isdisjoint(play.cards):
        points += 2 * (len(play.left) - play.buried - 2)
    return points


def _keep_piles(play: Play) -> int:
    if play.left or play.view.rules.fill_any or play.view.rules.fill_king:
        return 0
    return -6 if play.is_home else -12


def _shuffle_last(play: Play) -> int:
    return 10 if play.is_home else 7


_HABITS = {
    Habit(
        SPLIT_RUNS,
        phrase("Look inside runs"),
        phrase(
            "A card inside a run can be played, or can take a card from another pile, "
            "if you first move the cards above it aside."
        ),
        phrase("Is a card that I need inside a run, and has the card above it somewhere to go?"),
    ): _split_runs,
    Habit(
        "open-a-play",
        phrase("Open another play"),
        phrase(
            "Prefer the play that turns up an unseen card or leads to another play, above all to "
            "the same foundation, and that takes no card's only landing place away."
        ),
        phrase("What can I play next, and was another card waiting to land on this one?"),
    ): _open_a_play,
    Habit(
        "stay-level",
        phrase("Keep foundations level"),
        phrase(
            "Feed the shorter of a suit's two foundations, "
            "and hold a card back from one that is far ahead."
        ),
        phrase("Which of this suit's foundations has fewer cards?"),
    ): _stay_level,
    Habit(
        TALL_TO_SHORT,
        phrase("Dig tall, build short"),
        phrase("Take from tall piles, and build where the fewest cards lie beneath the run."),
        phrase("Do I uncover more cards than I cover?"),
    ): _tall_to_short,
    Habit(
        "park-kings-and-aces",
        phrase("Park kings and aces"),
        phrase(
            "They go home last, so build on them, "
            "and move one only to where it covers at least two cards fewer."
        ),
        phrase("Is there a king or an ace in this run, and what will lie beneath it?"),
    ): _park_kings_and_aces,
    Habit(
        "keep-piles",
        phrase("Keep your piles"),
        phrase(
            "Unless the rules let you fill it again, empty a pile only for a good gain, "
            "and hardly ever onto another pile."
        ),
        phrase("Is this the last of its pile, and could it wait?"),
    ): _keep_piles,
    Habit(
        SHUFFLE_LAST,
        phrase("Shuffle last"),
        phrase(
            "Play to the foundations, then between piles. Shuffle only when no play is left, "
            "or when cards are still buried and every play goes badly against the other habits."
        ),
        phrase("Have I looked at every top card, and inside every run?"),
    ): _shuffle_last,
}
HABITS = {habit.id: habit for habit in _HABITS}
POINTS: Points = {habit.id: points for habit, points in _HABITS.items()}


def habitual_moves(view: View, habits: Points = POINTS) -> tuple[Move, ...]:
    """The next play by these habits, or the shuffle; nothing once there is neither."""
    best, most = None, 0
    for play in plays_in(view, splitting=SPLIT_RUNS in habits):
        total = _total(play, habits)
        if best is None or total > most:
            best, most = play, total
    if best is None:
        return (SHUFFLE,) if view.shuffles_left and any(view.tableau) else ()
    if most < 0 and view.shuffles_left and _has_buried_cards(view):
        return (SHUFFLE,)
    return best.moves


def _total(play: Play, habits: Points) -> int:
    total = 0
    for points in habits.values():
        total += points(play)
    return total


def _has_buried_cards(view: View) -> bool:
    return any(run_length(pile) < len(pile) for pile in view.tableau)


def broken_habit(view: View, move: Move, better: Sequence[Move]) -> Habit | None:
    """The habit that the move goes against most, of those that the better plan keeps."""
    advised = as_play(view, better)
    if move.is_shuffle:
        if advised is None or not _is_progress(advised) or _total(advised, POINTS) < 0:
            return None
        return HABITS[SHUFFLE_LAST]
    made = as_play(view, [move])
    # Half of a play cannot be judged, as the other half may mend it.
    if made is None or not _is_progress(made):
        return None
    if advised is None and tuple(better) != (SHUFFLE,):
        return None
    gaps = {}
    for habit, points in _HABITS.items():
        kept = points(advised) if advised else 0
        if points(made) < 0 <= kept:
            gaps[habit] = kept - points(made)
    return max(gaps, key=gaps.__getitem__, default=None)


def _is_progress(play: Play) -> bool:
    """Does it send a card home, or move a run to its very end?"""
    return play.is_home or not play.left or play.left[-1] not in NEIGHBOURS[play.cards[0]]
