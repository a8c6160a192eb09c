"""A game as one self-contained HTML page."""

import json
from collections.abc import Sequence
from string import Template

from crescent_cli.game.moves import Move
from crescent_cli.game.position import Position
from crescent_cli.render.web import geometry
from crescent_cli.render.web.assets import asset
from crescent_cli.render.web.card_art import FONT
from crescent_cli.render.web.frames import Frames
from crescent_cli.render.web.table import table
from crescent_cli.render.web.text import escape, one_line

_SCRIPTS = ("frames.js", "board.js", "move_list.js", "player.js")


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
    """Write a page that replays `moves` from `start`, and fetches nothing.

    The page runs from the position after `first` moves to the one after `last`, and moves keep
    their numbers. `fault` tells the reader why the game goes no further than `moves`.
    """
    last = len(moves) if last is None else min(last, len(moves))
    if not 0 <= first <= last:
        raise ValueError(f"cannot replay from move {first} to move {last}")
    position = start.copy()
    for move in moves[:first]:
        position.play(move)
    frames = Frames(position.copy(), moves[first:last])
    return Template(asset("page.html")).substitute(
        title=escape(one_line(title) or "Crescent replay"),
        rules=start.rules,
        notes=_notes(notes),
        fault=_fault(fault if last == len(moves) else None),
        font=FONT,
        view_box=" ".join(map(str, geometry.bounds(geometry.WIDE, frames.tallest))),
        table=table(position),
        game=_game_json(frames, first),
        style=asset("page.css"),
        script="\n".join(map(asset, _SCRIPTS)),
    )


def _notes(notes: str | None) -> str:
    if not notes or notes.isspace():
        return ""
    text = escape(notes.strip())
    return f'<section id="notes" aria-label="Notes" dir="auto" tabindex="0">{text}</section>'


def _fault(fault: str | None) -> str:
    if not fault:
        return ""
    return f'<p id="fault"><b>The replay stops here.</b> {escape(fault)}</p>'


def _game_json(frames: Frames, first: int) -> str:
    """Pack what the script needs. None of it is users' text, so it cannot close its element."""
    game = {
        "first": first,
        "steps": list(frames.steps),
        "order": frames.order,
        "shufflesLeft": frames.shuffles_left,
        "result": frames.result,
        "piles": geometry.PILES,
        "cardHeight": geometry.CARD_HEIGHT,
        "strips": [geometry.strip(height) for height in range(max(frames.tallest) + 1)],
        "layouts": {
            name: {
                "slots": [slot._asdict() for slot in layout],
                "numbers": [slot.number_centre() for slot in layout[: geometry.PILES]],
                "box": geometry.bounds(layout, frames.tallest),
            }
            for name, layout in (("wide", geometry.WIDE), ("narrow", geometry.NARROW))
        },
    }
    return json.dumps(game, separators=(",", ":"))
