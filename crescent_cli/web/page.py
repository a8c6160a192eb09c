"""A game as one self-contained HTML page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from hashlib import sha256

from crescent_cli.analysis.bisection import Bisection
from crescent_cli.analysis.post_mortem import concluded
from crescent_cli.analysis.review import reviewed
from crescent_cli.formats.game import Game, deal, face_up
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position, is_followed
from crescent_cli.languages import asked_for
from crescent_cli.replaying import legal_part
from crescent_cli.sentences import remembering
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.web.shell import shell
from crescent_cli.web.study import Fault, study_json
from crescent_cli.web.svg import one_line

# Seconds for each search of a review, unless told otherwise: an uncompiled solver takes minutes.
_REVIEW_TIME = 3


def game_page(
    game: Game,
    *,
    title: str | None = None,
    first: int = 0,
    last: int | None = None,
    review: bool = True,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
) -> str:
    """Write a page on which to study a game and to play its deal, and that fetches nothing.

    It runs from the position after `first` moves to the one after `last`, or to a faulty move.
    `review` adds the findings of a post-mortem, within limits that are as `solve` has them. A game
    with a sight gets its fair review, and the post-mortem as hindsight.
    """
    legal, _ = legal_part(game)
    budget = Budget.of(effort, time_limit, memory)
    timed = budget._replace(time_limit=_REVIEW_TIME) if budget == Budget.of() else budget
    has_sight, whole = game.sight != "all", face_up(legal)
    found = fair = None
    with remembering():
        if review and whole:
            found = concluded(Bisection(whole.start, whole.moves, Searcher(timed)))
        if review and has_sight:
            fair = reviewed(legal, Searcher(budget))

    def studies() -> dict[str, object]:
        fault = None
        # Played again, so that its error is in the language of the moment.
        if (error := legal_part(game)[1]) and (last is None or last > legal.move_count):
            fault = Fault.of(error, legal.move_count + 1, legal.position())
        study = whole and study_json(whole, first, last, found, fault, is_hindsight=has_sight)
        if has_sight:
            return {
                "study": study_json(legal, first, last, fault=fault, review=fair),
                "hindsight": study,
            }
        return {"study": study, "hindsight": None}

    return _page(legal, studies, title or game.title, game.notes)


def replay_page(
    start: Position,
    moves: Sequence[Move | str],
    *,
    title: str | None = None,
    notes: str | None = None,
    first: int = 0,
    last: int | None = None,
    fault: str | None = None,
) -> str:
    """Write the page of `game_page` for bare `moves` from `start`, with no review.

    The page runs from the position after `first` moves to the one after `last`, and moves keep
    their numbers. `fault` tells the reader why the game goes no further than `moves`.
    """
    game, error = legal_part(Game(start, moves))
    if error and (last is None or last > game.move_count):
        game.position().play(moves[game.move_count])  # raises, with no place in a file
    why = Fault(fault) if fault and not error else None
    return _page(
        game,
        lambda: {"study": study_json(game, first, last, fault=why), "hindsight": None},
        title,
        notes,
    )


def _page(
    game: Game, studies: Callable[[], dict[str, object]], title: str | None, notes: str | None
) -> str:
    file = _file_json(game)
    return shell(
        "replay",
        game.start,
        one_line(title),
        lambda: {**studies(), "file": file},
        notes,
        asked_for(),
    )


def _file_json(game: Game) -> dict[str, object] | None:
    """All that a reader's own game needs. There can be none while a card is not known."""
    whole = face_up(game)
    if whole is None:
        return None
    start = whole.start
    key = start.key() if game.sight == "all" else f"{start.key()} {game.sight}"
    return {
        "name": f"crescent-{game.seed or 'game'}.yaml",
        "head": _bare_deal(game, start).to_yaml().removesuffix("moves: []\n"),
        "key": sha256(key.encode()).hexdigest()[:16],
        "tableau": start.tableau,
    }


def _bare_deal(game: Game, start: Position) -> Game:
    """The start of a reader's own game: the same cards and seed, and nothing of the author's."""
    if game.seed is None or game.mid_game or is_followed(game.start):
        return Game(start.copy(sight=game.sight))
    return deal(
        game.seed,
        dealer=game.dealer,
        mode=game.mode,
        rules=start.rules,
        shuffles=start.shuffles_left,
        sight=game.sight,
    )
