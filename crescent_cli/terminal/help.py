"""The lists of `play`'s commands and of the viewer's keys."""

from __future__ import annotations

from collections.abc import Sequence

from rich.segment import Segment

from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.game.rules import Rules
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.theme import BOLD
from crescent_cli.terminal.window import Window

_KEYS = (
    ("left, right", "one move back or forward; PgUp and PgDn, ten"),
    ("Home, End", "the first or last position"),
    ("42 Enter", "go to that move"),
    ("s, S", "the next shuffle, the previous one"),
    ("n, N", "the next note, the previous one"),
    ("m", "the mistake that lost the game"),
    ("v", "into this move's variation, or on to its next"),
    ("b, Esc", "back out of a variation"),
    ("t", "take over and play on from here, in a new file"),
    ("Tab", "more of a long note"),
    ("space", "play or pause; + is faster and - slower"),
    ("q", "leave"),
)


def house_shuffle_note(move: Move | None, rules: Rules) -> str:
    """What this move did, if it is a shuffle and not of the usual kind."""
    is_unusual = move == SHUFFLE and (rules.reverse or rules.top_to_bottom)
    return f"Under these rules a shuffle {_shuffle_effect(rules)}." if is_unusual else ""


def _shuffle_effect(rules: Rules) -> str:
    if rules.reverse:
        return "turns each pile over"
    return (
        "puts each top card underneath"
        if rules.top_to_bottom
        else "brings each bottom card to the top"
    )


def command_help(window: Window, rules: Rules) -> list[Line]:
    commands = (
        ("8C 14", "a move; or 6 14, 8C 7C, 8C up; or several, with commas"),
        ("8C or 6", "that card or pile to its foundation, or its only move"),
        ("shuffle, s", _shuffle_effect(rules)),
        ("auto, a", "send every card that fits to a foundation"),
        ("undo, u", "take back a turn, or five with `undo 5`"),
        ("redo, r", "play it again"),
        ("moves, m", "judge every legal move; `legal` only lists them"),
        ("hint, h", "the next move and what it is for, or why nothing wins"),
        ("solve", "a whole winning line"),
        ("indicator, i", "show or hide whether you can still win"),
        ("analyze", "the move that lost, why, and what wins"),
        ("review", "step through the game, with those findings"),
        ("retry", "go back to just before the mistake"),
        ("restart", "this deal from its start"),
        ("new", "another deal: `new 42`, `new easy`, `new winnable`, `new daily`"),
        ("puzzle", "a position to solve"),
        ("save FILE", "carry on in a new file"),
        ("quit, q", "leave; the game is saved after each move"),
    )
    return _table(window, (*commands, *_house_rules(rules)))


def key_help(window: Window, rules: Rules) -> list[Line]:
    return _table(window, (*_KEYS, ("A shuffle", _shuffle_effect(rules)), *_house_rules(rules)))


def _house_rules(rules: Rules) -> list[tuple[str, str]]:
    places = ["its twin"] * rules.to_twin + ["a pile"] * rules.to_pile
    base = ", even the last" * rules.free_base
    rows = [("Foundations", f"a top card{base}{',' * bool(base)} may go to {' or '.join(places)}")]
    fills = rules.fill_any or rules.fill_king
    empty = ("Empty piles", f"take any {'card' if rules.fill_any else 'king'}")
    return rows * bool(places) + [empty] * fills


def _table(window: Window, rows: Sequence[tuple[str, str]]) -> list[Line]:
    indent = max(len(name) for name, _ in rows) + 2
    column = Window(max(window.width - indent, 10), window.height, window.encoding)
    return [
        [Segment(("" if row else name).ljust(indent), BOLD), *line]
        for name, meaning in rows
        for row, line in enumerate(column.paragraph(meaning))
    ]
