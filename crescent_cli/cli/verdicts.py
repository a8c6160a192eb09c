"""What `solve` and `hint` say around a verdict: what it holds for, and why, or what to try next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crescent_cli.cli.inputs import overrides
from crescent_cli.cli.output import print_json, write_text
from crescent_cli.cli.statuses import OK, UNKNOWN, UNWINNABLE
from crescent_cli.formats.game import Game, heading
from crescent_cli.game.position import unseen_count
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.terminal.streams import notice
from crescent_cli.words import as_sentence

if TYPE_CHECKING:
    from crescent_cli.solver.solution import Solution
    from crescent_cli.terminal.verdicts import Paragraphs

STATUSES = {"winnable": OK, "unknown": UNKNOWN, "unwinnable": UNWINNABLE}


def print_answer(game: Game, answer: dict[str, object]) -> None:
    for sentence in overrides(game):
        notice(as_sentence(sentence))
    print_json({**answer, "overrides": list(overrides(game))})  # worded with flags


def print_verdict(
    game: Game,
    solution: Solution,
    body: Paragraphs,
    budget: Budget,
    output_format: str,
    *,
    stderr: bool,
) -> None:
    """With `stderr` a document has standard output, and the words come without the board."""
    from crescent_cli.terminal.board import board
    from crescent_cli.terminal.console import make_console
    from crescent_cli.terminal.verdicts import advice_text, chance_text, playable_text, verdict_text

    position, reason = game.position(), solution.reason
    marked = reason.cards if reason else ()
    parts: list[object] = [*map(as_sentence, overrides(game))]
    is_estimate = solution.chance is not None and solution.verdict == "unknown"
    if is_estimate:
        parts.append(chance_text(solution, game.move_count, unseen_count(position)))
    else:
        parts.append(verdict_text(solution, game.move_count))
    if game.seed is None or game.mid_game:
        parts.append(playable_text(position))
    if solution.verdict == "unknown" and (solution.limit or not is_estimate):
        parts.append(advice_text(solution.limit, budget))
    if reason:
        parts += [reason.text] if stderr else ["", board(position, marked=marked), "", reason.text]
        if unseen_count(position) and solution.chance is None:
            parts.append(say("That is by the true cards, which --sight all shows."))
    console = make_console(stderr=stderr)
    for part in (*parts, *body):
        # A narrow terminal would cut through words and cards; a pipe keeps a sentence to a line.
        console.print(part, soft_wrap=not console.is_terminal)
    if output_format == "svg":
        from crescent_cli.web.svg import board_svg

        caption = reason.text if reason else None
        write_text(board_svg(position, title=heading(game), marked=marked, caption=caption))
