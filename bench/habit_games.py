"""Games played by habit, for the worth of each habit and for the win rates."""

from collections.abc import Sequence

from crescent_cli import SHUFFLE, deal
from crescent_cli.analysis.autoplay import play_by_habit
from crescent_cli.analysis.habits import POINTS, Points, habitual_moves
from crescent_cli.game.position import view_of
from crescent_cli.game.view import Sight


def wins(seed: int, sight: Sight, counts: Sequence[int], habits: Points = POINTS) -> list[bool]:
    """Whether the deal is won with each of these numbers of shuffles.

    The habits ask only whether any shuffle is left. So these games are one, until each runs out.
    """
    most = max(counts)
    position, won = deal(seed, shuffles=most).start.copy(sight=sight), {}
    while moves := habitual_moves(view_of(position), habits):
        if moves == (SHUFFLE,) and (used := most - position.shuffles_left) in counts:
            ending = position.copy(shuffles_left=0)
            play_by_habit(ending, habits)
            won[used] = not ending.cards_left
        for move in moves:
            position.play(move)
    return [won.get(count, not position.cards_left) for count in counts]
