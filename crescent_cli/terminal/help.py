"""The lists of `play`'s commands and of the viewer's keys."""

from __future__ import annotations

from collections.abc import Iterable

from rich.segment import Segment

from crescent_cli.game.rules import Rules
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.theme import BOLD
from crescent_cli.terminal.window import Window
from crescent_cli.words import SHUFFLE_OPTIONS, option_meaning, say, shuffle_meaning


def command_help(window: Window, rules: Rules) -> list[Line]:
    commands = {
        "8C 14": say("a move; or 6 14, 8C 7C, 8C up; or several, with commas"),
        "8C, 6": say("that card or pile to its foundation, or its only move"),
        "shuffle, s": shuffle_meaning(rules.options),
        "auto, a": say("send every card that fits to a foundation"),
        "undo, u": say("take back a turn, or five with `undo 5`"),
        "redo, r": say("play it again"),
        "moves, m": say("judge every legal move; `legal` only lists them"),
        "hint, h": say("the next move and what it is for, or why nothing wins"),
        "solve": say("a whole winning line"),
        "indicator, i": say("show or hide whether you can still win"),
        "analyze": say("the move that lost, why, and what wins"),
        "review": say("step through the game, with those findings"),
        "retry": say("go back to just before the mistake"),
        "restart": say("this deal from its start"),
        "new": say("another deal: `new 42`, `new easy`, `new winnable`, `new daily`"),
        "puzzle": say("a position to solve"),
        "resume": say("back to the game that you left for this one"),
        "cancel": say("stop a search"),
        "save FILE": say("carry on in a new file"),
        "quit, q": say("leave; the game is saved after each move"),
    }
    return help_table(window, [*commands.items(), *_house_rules(rules)])


def key_help(window: Window, rules: Rules) -> list[Line]:
    keys = {
        say("left, right"): say("one move back or forward; PgUp and PgDn, ten"),
        say("Home, End"): say("the first or last position"),
        say("42 Enter"): say("go to that move"),
        "s, S": say("the next shuffle, the previous one"),
        "n, N": say("the next note, the previous one"),
        "m": say("the mistake that lost the game"),
        "v": say("into this move's variation, or on to its next"),
        say("b, Esc"): say("back out of a variation"),
        "t": say("take over and play on from here, in a new file"),
        say("Tab"): say("more of a long note"),
        say("space"): say("play or pause; + is faster and - slower"),
        "q": say("leave"),
        "shuffle": shuffle_meaning(rules.options),
    }
    return help_table(window, [*keys.items(), *_house_rules(rules)])


def _house_rules(rules: Rules) -> list[tuple[str, str]]:
    return [(each, option_meaning(each)) for each in rules.options if each not in SHUFFLE_OPTIONS]


def help_table(window: Window, rows: Iterable[tuple[str, str]]) -> list[Line]:
    rows = list(rows)
    indent = max(len(name) for name, _ in rows) + 2
    column = Window(max(window.width - indent, 10), window.height, window.encoding)
    return [
        [Segment(("" if row else name).ljust(indent), BOLD), *line]
        for name, meaning in rows
        for row, line in enumerate(column.paragraph(meaning))
    ]
