"""What the replay viewer shows."""

from __future__ import annotations

from rich.segment import Segment

from crescent_cli.render.terminal.canvas import Line
from crescent_cli.render.terminal.screen import Scene
from crescent_cli.render.terminal.theme import ACCENT, BAD, BOLD, QUIET, UNICODE
from crescent_cli.render.terminal.window import Window
from crescent_cli.session.playback import Playback


def viewer_frame(playback: Playback, window: Window, title: str, fault: str = "") -> list[Line]:
    """`fault` says why the game stops at the last move, if the next one is faulty."""
    footer = [_progress(playback, window), *window.legend(_keys(playback, window))]
    if playback.typed:
        footer[0] = [Segment(f"Go to move {playback.typed}", ACCENT), Segment(", then Enter")]
    elif playback.notice:
        footer[0] = [Segment(playback.notice)]
    elif fault and playback.number == playback.last:
        footer[:1] = window.paragraph(fault, BAD)[:3]
    timeline = playback.timeline
    scene = Scene(timeline, playback.number, playback.largest_piles, len(timeline.moves))
    return scene.frame(window, [window.label(title, BOLD)], footer)


def _keys(playback: Playback, window: Window) -> list[tuple[str, str]]:
    return [
        ("← →" if window.glyphs is UNICODE else "< >", "step"),
        ("space", "pause" if playback.playing else "play "),
        ("+ -", "speed"),
        ("Home End", ""),
        ("0-9", "go to"),
        ("s", "next shuffle" if window.width >= 76 else "shuffle"),
        ("q", "quit"),
    ]


def _progress(playback: Playback, window: Window) -> Line:
    state = f" {'playing' if playback.playing else 'paused'}, {playback.delay:g} s a move"
    length = max(window.width - max(len(state), 23), 0)
    span = playback.last - playback.first
    done = length * (playback.number - playback.first) // span if span else length
    full, empty = tuple(window.glyphs.bar)
    return [Segment(full * done, ACCENT), Segment(empty * (length - done) + state, QUIET)]
