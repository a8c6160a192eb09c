"""Stepping backward in the replay viewer must cost no more in a long game than in a short one."""

import sys
import time

from measuring import Table

from crescent_cli import deal
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from crescent_cli.terminal.viewer_frames import viewer_frame
from crescent_cli.terminal.window import Window, fragments

STEPS = 128


def step_milliseconds(length):
    """Processor time to step back and lay out the frame, near the end of so many moves."""
    moves = ["TC 3 -> 6", *["TC 6 -> 14", "TC 14 -> 6"] * (length // 2)][:length]
    playback = Playback(Timeline(deal(3).start, moves))
    times = []
    for _ in range(5):
        playback.go_to(length)
        started = time.process_time()
        for _ in range(STEPS):
            playback.step(-1)
            fragments(viewer_frame(playback, Window(80, 24, "utf-8"), "A long game"))
        times.append(time.process_time() - started)
    return 1000 * min(times) / STEPS


if __name__ == "__main__":
    table = Table()
    table.heading("A step back in the viewer")
    short, long = step_milliseconds(150), step_milliseconds(10_000)
    table.row("in 150 moves", short, "ms")
    table.row("in 10,000 moves, against that", long / short, "x", at_most=1.5)
    sys.exit(bool(table.missed))
