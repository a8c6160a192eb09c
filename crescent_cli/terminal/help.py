"""The lists of `play`'s commands and of the viewer's keys."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rich.segment import Segment

from crescent_cli.game.rules import Rules
from crescent_cli.sentences import say
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.theme import BOLD
from crescent_cli.terminal.window import Window
from crescent_cli.typed_words import typed_form
from crescent_cli.words import SHUFFLE_OPTIONS, option_meaning, shuffle_meaning


def command_help(
    window: Window, rules: Rules, *, has_sight: bool = False, is_followed: bool = False
) -> list[Line]:
    commands = {
        say("8C 14"): say("a move; or 6 14, 8C 7C, 8C up; or several, with commas"),
        say("8C, 6"): say("that card or pile to its foundation, or its only move"),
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
        "puzzle": say("a position to solve: `puzzle TRAP`, or `puzzle mine` for your mistakes"),
        "guide": say("how to win: the habits and the traps; `guide TRAP` for one"),
        "resume": say("back to the game that you left for this one"),
        "cancel": say("stop a search"),
        say("save FILE"): say("carry on in a new file"),
        "quit, q": say("leave; the game is saved after each move"),
    }
    if has_sight:
        commands |= _commands_by_sight()
    if is_followed:
        commands = _commands_for_following() | commands
    return help_table(window, [*commands.items(), *_house_rules(rules)])


def _commands_by_sight() -> dict[str, str]:
    return {
        "moves, m": say("the chance after each legal move; `legal` only lists them"),
        "hint, h": say("what to play, what for, and the chance of winning"),
        "solve": say("a whole winning line, once one is certain"),
        "indicator, i": say("show or hide the chance of winning"),
        "analyze": say("luck and costly moves; then `hindsight` shows every card"),
        "retry": say("go back to just before the costliest move"),
    }


def _commands_for_following() -> dict[str, str]:
    return {
        say("Enter"): say("play what is advised"),
        say("JC"): say("the card that is asked for, or several: `jc8d`; `??` skips one"),
        say("mend 5S"): say("the card that you just gave is really the 5S"),
        say("mend 5C 5S"): say("the 5C is really the 5S; `mend 5C ??` forgets it"),
        say("7: 9C 5S"): say("these are the top cards of pile 7"),
        "height 7 5": say("pile 7 holds 5 cards; `-` if a card asked for is not there"),
    }


def key_help(window: Window, rules: Rules, *, has_sight: bool = False) -> list[Line]:
    keys = {
        say("left, right"): say("one move back or forward; PgUp and PgDn, ten"),
        say("Home, End"): say("the first or last position"),
        say("42 Enter"): say("go to that move"),
        "s, S": say("the next shuffle, the previous one"),
        "n, N": say("the next note, the previous one"),
        "m": say("the mistake that lost the game"),
        **(_keys_by_sight() if has_sight else {}),
        "g, p": say("the guide; a puzzle on the trap that lost the game"),
        "v": say("into this move's variation, or on to its next"),
        say("b, Esc"): say("back out of a variation"),
        "t": say("take over and play on from here, in a new file"),
        say("Tab"): say("more of a long note"),
        say("space"): say("play or pause; + is faster and - slower"),
        "q": say("leave"),
        "shuffle": shuffle_meaning(rules.options),
    }
    return help_table(window, [*keys.items(), *_house_rules(rules)])


def _keys_by_sight() -> dict[str, str]:
    return {
        "m": say("the costliest move, and then the next; in hindsight, the one that lost"),
        "H": say("hindsight, with every card face up; or back to what was seen"),
    }


def _house_rules(rules: Rules) -> list[tuple[str, str]]:
    return [(each, option_meaning(each)) for each in rules.options if each not in SHUFFLE_OPTIONS]


def help_table(window: Window, rows: Iterable[tuple[str, str]]) -> list[Line]:
    """Commands may stand in a row's name in their English form."""
    rows = [
        (re.sub(r"[\w-]+", lambda word: typed_form(word[0]), name), text) for name, text in rows
    ]
    indent = max(len(name) for name, _ in rows) + 2
    column = Window(max(window.width - indent, 10), window.height, window.encoding)
    return [
        [Segment(("" if row else name).ljust(indent), BOLD), *line]
        for name, meaning in rows
        for row, line in enumerate(column.paragraph(meaning))
    ]
