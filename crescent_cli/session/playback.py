"""Where the viewer is in a game, and how it moves through it."""

from __future__ import annotations

from crescent_cli.session.timeline import Timeline

_DELAYS = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 2.0, 4.0)


class Playback:
    """Shows the positions `first` to `last` of a timeline; `number` is the one on screen."""

    def __init__(self, timeline: Timeline, first: int, last: int, delay: float = 0.5) -> None:
        self.timeline = timeline
        self.first, self.last, self.number = first, last, first
        self.delay = delay
        self.playing = False
        self.typed = ""
        """The digits of a move number that is being typed."""
        self.notice = ""
        self.largest_piles = timeline.largest_piles()
        moves = enumerate(timeline.moves[:last], 1)
        self._shuffles = [number for number, move in moves if move.is_shuffle and number >= first]

    def go_to(self, number: int) -> None:
        self.number = min(max(number, self.first), self.last)
        self.playing = False
        self.typed = self.notice = ""

    def step(self, moves: int) -> None:
        self.go_to(self.number + moves)

    def toggle(self) -> None:
        """Play or pause; from the last move, play again from the first."""
        play = not self.playing
        self.go_to(self.first if play and self.number == self.last else self.number)
        self.playing = play and self.number < self.last

    def tick(self) -> None:
        self.number = min(self.number + 1, self.last)
        self.playing = self.number < self.last

    def next_shuffle(self) -> None:
        self._go_to_shuffle([number for number in self._shuffles if number > self.number], "later")

    def previous_shuffle(self) -> None:
        earlier = [number for number in reversed(self._shuffles) if number < self.number]
        self._go_to_shuffle(earlier, "earlier")

    def faster(self) -> None:
        self.delay = max((delay for delay in _DELAYS if delay < self.delay), default=self.delay)

    def slower(self) -> None:
        self.delay = min((delay for delay in _DELAYS if delay > self.delay), default=self.delay)

    def type_digit(self, digit: str) -> None:
        self.playing = False
        self.typed = (self.typed + digit)[:7]

    def erase_digit(self) -> None:
        self.typed = self.typed[:-1]

    def go_to_typed(self) -> None:
        if not self.typed:
            return
        wanted = int(self.typed)
        self.go_to(wanted)
        if self.number != wanted:
            self.notice = f"The moves run from {self.first} to {self.last}."

    def _go_to_shuffle(self, numbers: list[int], direction: str) -> None:
        self.go_to(numbers[0] if numbers else self.number)
        if not numbers:
            self.notice = f"There is no {direction} shuffle."
