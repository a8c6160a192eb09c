"""The suits that the next shuffle leaves with no last card, whatever is played before it."""

from __future__ import annotations

from collections.abc import Iterator

from crescent_cli.checker import FREELY, Position, Reach, Refused, SuitsApart, Views, Work
from crescent_cli.solver.evidence.last_cards import lack_a_last_card


class _UntilTheShuffle(SuitsApart):
    """Follows the hopeless lines too, and only looks at what each shuffle leaves."""

    def __init__(self, work: Work, suspects: list[str]) -> None:
        super().__init__(work)
        self.suspects = suspects
        self._judge = SuitsApart(work)

    def _ends(self, view: Position) -> set[int]:
        return {FREELY}

    def successors(
        self, frame: Position, node: list[Reach]
    ) -> Iterator[tuple[Position, list[Views]]]:
        for after, views in super().successors(frame, node):
            if after.shuffles == frame.shuffles:
                yield after, views
            else:
                ends = self._judge.endings(after, views)
                self.suspects = [suits for suits in self.suspects if lack_a_last_card(suits, ends)]


def always_unending(position: Position, suspects: list[str], work: Work) -> list[str]:
    """Those of these sets of suits that are shown, within the work, to fail after any play."""
    if not suspects:
        return []
    search = _UntilTheShuffle(work, suspects)
    try:
        for _ in search.follow(position):
            if not search.suspects:
                break
    except Refused:
        return []
    return search.suspects
