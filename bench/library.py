"""What a bot leans on, against the first release: listing moves, and trying one."""

import json
import subprocess
import sys
from pathlib import Path

import first_release
from measuring import Table

_MEASURE = """
import json, random, sys, time
import crescent_cli as crescent

positions = []
for seed in range(1, 61):
    position, chance = crescent.deal(seed, rules=sys.argv[1]).start, random.Random(seed)
    for _ in range(60):
        if legal := position.legal_moves():
            positions.append((position.copy(), chance.choice(legal)))
            position.play(positions[-1][1])

def list_moves():
    for position, _ in positions:
        position.legal_moves()

def try_moves():
    for position, move in positions:
        if hasattr(position, "undo"):
            position.play(move)
            position.undo()
        else:
            position.copy().play(move)

def seconds(work):
    began = time.process_time()
    work()
    return (time.process_time() - began) / len(positions)

print(json.dumps([min(seconds(work) for _ in range(3)) for work in (list_moves, try_moves)]))
"""


def measure(folder: Path, rules: str) -> list[float]:
    command = [sys.executable, "-c", _MEASURE, rules]
    seconds: list[float] = json.loads(subprocess.check_output(command, cwd=folder))
    return seconds


def main() -> int:
    table = Table()
    table.heading("Times as fast as the first release, on positions from random games")
    for rules in ("basic", "transfer", "pysol"):
        folders = (first_release.source(), Path(__file__).resolve().parent.parent)
        # They take turns, so that a busy spell hits both.
        rounds = [[measure(folder, rules) for folder in folders] for _ in range(3)]
        then, now = (min(runs) for runs in zip(*rounds, strict=True))
        note = f"{now[0] * 1e6:.1f} microseconds"
        table.row(f"legal_moves(), {rules}", then[0] / now[0], "x", at_least=5, note=note)
        table.row(f"play and undo, against copy and play, {rules}", then[1] / now[1], "x")
    return table.missed


if __name__ == "__main__":
    sys.exit(bool(main()))
