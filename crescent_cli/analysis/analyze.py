"""`analyze`: a report on a deal, and on the game played on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from crescent_cli.analysis.annotating import annotated, with_note, with_review
from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.findings import review_findings
from crescent_cli.analysis.grades import try_players
from crescent_cli.analysis.post_mortem import PostMortem, concluded
from crescent_cli.formats.game import Game, face_up
from crescent_cli.game.cards import SUITS
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.position import Position, table_from
from crescent_cli.game.rules import MODES
from crescent_cli.game.typed_cards import BUILD_ORDER
from crescent_cli.game.view import Sight
from crescent_cli.sentences import say
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.evidence.reasons import why_lost
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.solution import Limit, Reason, Solution
from crescent_cli.words import verdict_word

if TYPE_CHECKING:
    from crescent_cli.analysis.review import Review

# Questions beside the main one get one of this many parts of the budget.
_ASIDE = 8


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What is known of a game's starting position, and the post-mortem of its moves, if any.

    All but `review` is hindsight, of which there is none if a followed game has a card never seen.
    """

    game: Game = field(repr=False)
    shuffles_at_least: int
    """Fewer shuffles than this are proved to lose."""
    shuffles_at_most: int | None
    """The fewest shuffles that a win was found with, which may be more than the game allows."""
    grade: str | None
    """`gentle`, `fair`, `tough` or `fiendish`, as computed; None unless winnable."""
    ease: float | None
    """What the grade goes by: the share of simple games won, with part credit for near wins."""
    simple_games: int
    simple_wins: int
    """How many of their `simple_games` the simple players won."""
    post_mortem: PostMortem | None
    limit: Limit | None = None
    """What ended the search, if the verdict is unknown."""
    reason: Reason | None = None
    """Why the starting position is lost, if it is."""
    review: Review | None = None
    """Under a sight, the moves as judged by what the player had seen."""

    @property
    def verdict(self) -> str:
        return self.verdict_with(self.game.start.shuffles_left)

    def verdict_with(self, shuffles: int) -> str:
        """The verdict, had the game started with so many shuffles."""
        return _verdict(shuffles, self.shuffles_at_least, self.shuffles_at_most)

    def annotated(self) -> Game:
        """The game with the findings as its notes, and the winning line as a variation.

        Under a sight they are the review's, which give no unseen card away.
        """
        if review := self.review:
            notes = with_note(self.game.notes, lambda: review_findings(review)[0])
            return with_review(self.game, review).replace(notes=notes)
        if self.post_mortem:
            return annotated(self.game, self.post_mortem)
        notes = with_note(
            self.game.notes,
            lambda: say("Verdict: {verdict}.", verdict=verdict_word(self.verdict)),
            self.reason.text if self.reason else "",
        )
        return self.game.replace(notes=notes)

    def __repr__(self) -> str:
        found = "".join(f", {each!r}" for each in (self.post_mortem, self.review) if each)
        return f"<Analysis: {self.verdict}{f', {self.grade}' if self.grade else ''}{found}>"

    def to_json(self) -> dict[str, object]:
        """The report as `crescent analyze --format json` prints it."""
        start = (face_up(self.game) or self.game).start
        return {
            "verdict": self.verdict,
            "reason": self.reason and self.reason.to_json(),
            "rules": start.rules,
            "shuffles": start.shuffles_left,
            "modes": {mode: self.verdict_with(count) for mode, count in MODES.items()},
            "fewest_shuffles": {
                "at_least": self.shuffles_at_least,
                "at_most": self.shuffles_at_most,
            },
            "grade": self.grade,
            "ease": self.ease,
            "simple_players": {"games": self.simple_games, "wins": self.simple_wins},
            "playable": start.playable,
            "needed": [need.to_json() for need in needs(start)],
            "turned_up": turned_up(start),
            "post_mortem": self.post_mortem and self.post_mortem.to_json(),
            "review": self.review and self.review.to_json(),
        }


def analyze(
    game: Game | Position,
    *,
    sight: Sight | None = None,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> Analysis:
    """Report on a position, or on a game's deal and moves.

    The limits are `solve`'s, for each position searched. Under a sight, the game's own or this
    one, the report has a `review` too.
    """
    game = Game(game) if isinstance(game, Position) else game
    game = game if sight is None else game.replace(sight=sight)
    game.position()  # A faulty move is reported at once, and as its player would be told.
    budget = Budget.of(effort, time_limit, memory)
    found = _unknown(game)
    if whole := face_up(game):
        found = replace(_with_hindsight(whole, Searcher(budget, progress, stop)), game=game)
    # The review has a searcher of its own, as what hindsight has learnt must not bear on it.
    return found if game.sight == "all" else _reviewed(found, Searcher(budget, progress, stop))


def without_hindsight(game: Game, searcher: Searcher) -> Analysis:
    """Only the review of a game with a sight, which is much the quicker part."""
    return _reviewed(_unknown(game), searcher)


def _reviewed(found: Analysis, searcher: Searcher) -> Analysis:
    from crescent_cli.analysis.review import reviewed

    return replace(found, review=reviewed(found.game, searcher))


def _unknown(game: Game) -> Analysis:
    return Analysis(
        game=game,
        shuffles_at_least=0,
        shuffles_at_most=None,
        grade=None,
        ease=None,
        simple_games=0,
        simple_wins=0,
        post_mortem=None,
    )


def _with_hindsight(game: Game, searcher: Searcher) -> Analysis:
    start, moves = game.start, game.moves
    bounds = _ShuffleBounds(start, searcher)
    if game.position().result == "won":
        bounds.know_win(moves)
    first = bounds.search(start.shuffles_left) if bounds.at_most is None else None

    found = None
    if moves:
        bisection = Bisection(start, moves, searcher)
        bisection.know_start(bounds.verdict, bounds.line)
        found = concluded(bisection)
        if found.last_winnable is not None:
            bounds.know_win([*moves[: found.last_winnable], *found.winning_line])
        elif found.first_unwinnable == 0:
            bounds.know_loss(start.shuffles_left)
    # With moves to examine, the whole budget is kept for them.
    bounds.tighten(_ASIDE if moves else 1)
    trial = try_players(start)
    verdict = bounds.verdict
    reason = None
    if verdict == "unwinnable":
        reason = (
            found.reason if found and found.first_unwinnable == 0 else why_lost(start, searcher)
        )
    return Analysis(
        game=game,
        shuffles_at_least=bounds.at_least,
        shuffles_at_most=bounds.at_most,
        grade=trial.grade if verdict == "winnable" else None,
        ease=trial.ease,
        simple_games=trial.games,
        simple_wins=trial.wins,
        post_mortem=found,
        limit=first.limit if first and verdict == "unknown" else None,
        reason=reason,
    )


def _verdict(shuffles: int, at_least: int, at_most: int | None) -> str:
    if at_most is not None and shuffles >= at_most:
        return "winnable"
    return "unwinnable" if shuffles < at_least else "unknown"


class _ShuffleBounds:
    """A win holds with more shuffles and a loss with fewer, so two numbers say it all."""

    def __init__(self, start: Position, searcher: Searcher) -> None:
        self._start, self._searcher = start, searcher
        self.at_least = 0
        self.at_most: int | None = None
        self.line: Sequence[Move] = ()

    @property
    def verdict(self) -> str:
        return _verdict(self._start.shuffles_left, self.at_least, self.at_most)

    def know_win(self, line: Sequence[Move]) -> None:
        if self.at_most is None or line.count(SHUFFLE) < self.at_most:
            self.at_most, self.line = line.count(SHUFFLE), line

    def know_loss(self, shuffles: int) -> None:
        self.at_least = max(self.at_least, shuffles + 1)

    def search(self, shuffles: int, parts: int = 1) -> Solution:
        start = self._start.copy(shuffles_left=shuffles)
        solution = self._searcher.search(start, parts, shorten=False)
        if solution.verdict == "winnable":
            self.know_win(solution.moves)
        elif solution.verdict == "unwinnable":
            self.know_loss(shuffles)
        return solution

    def tighten(self, parts: int) -> None:
        given = self._start.shuffles_left
        for shuffles in sorted(MODES.values()):
            if self.at_most is None and shuffles > given:
                self.search(shuffles, parts)
        while self.at_most is not None and self.at_most > self.at_least:
            if self.search(self.at_most - 1, parts).verdict != "winnable":
                break
        below = max(given, *MODES.values()) if self.at_most is None else self.at_most
        while self.at_least < below and self.search(self.at_least, _ASIDE).verdict == "unwinnable":
            pass


class Copy(NamedTuple):
    pile: int
    under: int
    """The number of cards on top of it."""


class Need(NamedTuple):
    """The card that a foundation takes next, and its copies in the piles, the nearest first."""

    foundation: str
    card: str
    copies: list[Copy]

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "copies": [copy._asdict() for copy in self.copies]}


def needs(position: Position) -> list[Need]:
    """One for each foundation that is not full."""
    heights = table_from(position).heights
    return [
        Need(foundation, rank + suit, _copies(position, rank + suit))
        for foundation, ranks in BUILD_ORDER.items()
        for suit in SUITS
        for rank in ranks[heights[foundation][suit] :][:1]
    ]


def _copies(position: Position, card: str) -> list[Copy]:
    copies = (
        Copy(number, under)
        for number, pile in enumerate(position.tableau, 1)
        for under, each in enumerate(reversed(pile))
        if each == card
    )
    return sorted(copies, key=lambda copy: copy.under)


def turned_up(position: Position) -> list[list[str]]:
    """For each shuffle left, the 16 cards that it would bring to the top if no card moved."""
    position, rows = position.copy(), []
    while SHUFFLE in position.legal_moves():
        position.play(SHUFFLE)
        rows.append(position.playable)
    return rows
