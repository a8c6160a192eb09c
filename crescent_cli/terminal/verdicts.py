"""A verdict, a winning line and a hint, in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Text

from crescent_cli.analysis.steps import line_steps
from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.sentences import phrase, plural, say, shown
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.solution import Limit, Solution
from crescent_cli.terminal.console import make_console
from crescent_cli.terminal.steps import move_rows, steps_text
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET
from crescent_cli.words import counted, percent, series, verdict_heading, verdict_word

if TYPE_CHECKING:
    from crescent_cli.analysis.advice import Advice
    from crescent_cli.analysis.move_verdicts import MoveVerdict

Paragraphs = list[Text]

VERDICT_STYLES = {"winnable": GOOD, "unwinnable": BAD, "unknown": BOLD}
_LONGEST_MOVE = len("8C down -> 14")
_WIDEST = 132
# By whether moves were played, and whether it is lost.
_VERDICT_LINES = {
    (False, False): phrase("{verdict} under {rules} rules, with {shuffles} left."),
    (False, True): phrase("{verdict} under {rules} rules, with {shuffles} left: proved."),
    (True, False): phrase(
        "{verdict} after move {number} under {rules} rules, with {shuffles} left."
    ),
    (True, True): phrase(
        "{verdict} after move {number} under {rules} rules, with {shuffles} left: proved."
    ),
}
_CHANCE_LINES = {
    False: phrase("{chance} to win under {rules} rules, with {shuffles} left and {cards} unseen."),
    True: phrase(
        "{chance} to win after move {number} under {rules} rules, with {shuffles} left and {cards} "
        "unseen."
    ),
}
_ALREADY_WON = phrase("The game is already won.")
_RAN_OUT = {
    "effort": phrase("The effort of {limit} ran out before a win or a proof of loss."),
    "time": phrase("The time limit of {limit} ran out before a win or a proof of loss."),
    "memory": phrase("The memory of {limit} ran out before a win or a proof of loss."),
}


def styled(sentence: str, value: object, style: Style | str) -> Text:
    """A whole sentence, in which the value of one field stands out."""
    text = Text(sentence)
    text.highlight_words([shown(value)], style)
    return text


def verdict_text(solution: Solution, moves_played: int) -> Text:
    verdict = solution.verdict
    sentence = say(
        _VERDICT_LINES[moves_played > 0, verdict == "unwinnable"],
        verdict=verdict_word(verdict),
        number=moves_played,
        rules=solution.rules,
        shuffles=counted(solution.shuffles, "shuffle"),
    )
    return _with_cost(styled(sentence, verdict_word(verdict), VERDICT_STYLES[verdict]), solution)


def chance_text(solution: Solution, moves_played: int, unseen: int) -> Text:
    """What stands for the verdict under a sight, while nothing is proved."""
    chance = percent(solution.chance or 0)
    sentence = say(
        _CHANCE_LINES[moves_played > 0],
        chance=chance,
        number=moves_played,
        rules=solution.rules,
        shuffles=counted(solution.shuffles, "shuffle"),
        cards=counted(unseen, "card"),
    )
    return _with_cost(styled(sentence, chance, BOLD), solution)


def _with_cost(text: Text, solution: Solution) -> Text:
    cost = say(
        "({states:,} states, {seconds:.2f} s)", states=solution.states, seconds=solution.seconds
    )
    return text.append(f" {cost}", QUIET)


def flag_for(limit: Limit | None) -> str:
    """The flag that raises a limit."""
    return {"time": "--time-limit", "memory": "--memory"}.get(str(limit), "--effort")


def limit_text(limit: Limit | None, budget: Budget) -> str:
    if limit == "memory":
        return say("{megabytes:,} MB", megabytes=budget.memory)
    if limit == "time":
        return say("{seconds:g} s", seconds=budget.time_limit)
    return counted(budget.states, "state")


def advice_text(limit: Limit | None, budget: Budget) -> Text:
    """Which limit ended a search, and flags that would take it further."""
    raised = [f"--memory {4 * budget.memory}"] if limit == "memory" else []
    if budget.effort and limit != "time":
        raised.append(f"--effort {10 * budget.effort}")
    if budget.time_limit and limit != "effort":
        raised.append(f"--time-limit {10 * budget.time_limit:g}")
    ended = say(_RAN_OUT[limit or "effort"], limit=limit_text(limit, budget))
    return Text("\n".join([ended, say("Try {flags}.", flags=" ".join(raised))]))


def playable_text(position: Position) -> Text:
    """Shows up piles that were typed upside down."""
    tops = shown(" ".join(card or "--" for card in position.playable))
    return Text(say("Playable cards, piles 1 to 16: {cards}", cards=tops))


def win_text(solution: Solution, fewest: bool) -> Paragraphs:
    used = solution.shuffles_used
    if used is None:
        return []
    if not solution.moves:
        return [Text(say(_ALREADY_WON))]
    template = phrase("This line wins in {moves}, with {shuffles}.")
    if fewest and used == solution.shuffles_at_least:
        template = phrase("This line wins in {moves}, with {shuffles}, the fewest that can.")
    elif fewest:
        template = phrase(
            "This line wins in {moves}, with {shuffles}; whether {fewer} would do is unknown."
        )
    moves, shuffles = counted(len(solution.moves), "move"), counted(used, "shuffle")
    return [Text(say(template, moves=moves, shuffles=shuffles, fewer=used - 1))]


def line_text(position: Position, moves: Sequence[Move], first_number: int) -> Paragraphs:
    """The moves, numbered, under what they are for."""
    steps = steps_text(line_steps(position, moves), first_number, _width())
    return [Text(), *steps] if moves else []


def hint_text(advice: Advice) -> Paragraphs:
    if advice.chance is not None:
        return [_plan_text(advice), *_chances_text(advice.options or ())]
    lines = []
    if advice.line:
        lines.append(styled(_hint_sentence(advice), advice.move, ACCENT))
    elif move := advice.best_try:
        lines.append(styled(say("The best try is {move}.", move=move), move, ACCENT))
    elif advice.verdict == "winnable":
        lines.append(Text(say(_ALREADY_WON)))
    for verdict, options in groupby(advice.options or (), lambda option: option.verdict):
        heading = say("{heading}:", heading=verdict_heading(verdict))
        rows = move_rows((option.move for option in options), _width(), _LONGEST_MOVE)
        lines += [Text(), Text(heading, VERDICT_STYLES[verdict]), *map(Text, rows)]
    return lines


def _hint_sentence(advice: Advice) -> str:
    fields = {"move": advice.move, "purpose": advice.purpose}
    if advice.follow_up:
        return say(
            "Play {move}, then {moves}: that {purpose} (the first of {count} moves to a win).",
            moves=series(advice.follow_up),
            count=len(advice.line),
            **fields,
        )
    return plural(
        "Play {move}: it {purpose}.",
        "Play {move}: it {purpose} (the first of {count} moves to a win).",
        len(advice.line),
        **fields,
    )


def _plan_text(advice: Advice) -> Text:
    plan = series(advice.plan)
    if not plan:
        return Text(
            say("No move leads anywhere.") if advice.position.cards_left else say(_ALREADY_WON)
        )
    if advice.verdict == "unwinnable":
        return styled(say("The best try is {move}.", move=plan), plan, ACCENT)
    return styled(
        say("Play {plan}: that {purpose}.", plan=plan, purpose=advice.purpose), plan, ACCENT
    )


def _chances_text(options: Sequence[MoveVerdict]) -> Paragraphs:
    lines = [Text(), Text(say("The chance of winning after each move:"), BOLD)] if options else []
    indent = len(percent(1)) + 1
    for chance, alike in groupby(options, lambda option: percent(option.chance or 0)):
        rows = move_rows((option.move for option in alike), _width() - indent, _LONGEST_MOVE)
        for index, row in enumerate(rows):
            lines.append(Text.assemble((("" if index else chance).rjust(indent), BOLD), row))
    return lines


def _width() -> int:
    return min(make_console().width, _WIDEST)
