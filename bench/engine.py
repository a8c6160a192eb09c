"""`crescent engine` against the library call, its memory, and how long `check-engine` takes."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from measuring import Table

import crescent_cli as crescent
from crescent_cli.formats.keys import MAX_BYTES

ROOT = Path(__file__).resolve().parent.parent
ENGINE = [sys.executable, "-m", "crescent_cli", "engine"]
EFFORT = 200


class Engine(subprocess.Popen):
    def __init__(self):
        super().__init__(ENGINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, request):
        self.stdin.write(json.dumps(request).encode() + b"\n")
        self.stdin.flush()
        return json.loads(self.stdout.readline())

    def seconds(self, call, *arguments):
        """The processor time of this process and the engine together, on Linux."""
        clocks = (time.CLOCK_PROCESS_CPUTIME_ID, ~self.pid << 3 | 2)
        began = sum(map(time.clock_gettime, clocks))
        call(*arguments)
        time.sleep(0.0005)  # the engine's time is booked when it waits again
        return sum(map(time.clock_gettime, clocks)) - began

    def megabytes(self, figure="VmRSS"):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6


def random_game(seed):
    chooser, position, moves = random.Random(seed), crescent.deal(seed).start, []
    while len(moves) < seed % 80 and (legal := position.legal_moves()):
        moves.append(str(position.play(chooser.choice(legal))))
    return {"seed": str(seed), "moves": moves}


def nearly_won(game):
    """A short search, beside which the cost of a request shows."""
    return {"seed": game.seed, "moves": [str(move) for move in game.moves[:-20]]}


def library_call(op, game):
    dealt = crescent.deal(game["seed"])
    if op == "deal":
        return dealt.start.to_json()
    position = dealt.replace(moves=game["moves"]).position()
    return position.to_json() if op == "apply" else getattr(crescent, op)(position)


def overhead(table):
    table.heading("A request and its reply, less the library call: median processor time")
    ending = [nearly_won(game) for game in crescent.load_all(ROOT / "deals/bank/fair.yaml")]
    games = {
        "deal": [{"seed": str(seed)} for seed in range(1, 501)],
        "apply": [random_game(seed) for seed in range(1, 501)],
        "solve": ending,
        "hint": ending,
    }
    with Engine() as engine:
        for op in games:
            extras, calls = [], []
            for game in games[op]:
                request = {"op": op, "game": game}
                assert "error" not in engine.ask(request)
                calls.append(min(engine.seconds(library_call, op, game) for _ in range(5)))
                extras.append(
                    min(engine.seconds(engine.ask, request) for _ in range(5)) - calls[-1]
                )
            note = f"the call takes {1e3 * median(calls):.2f} ms"
            table.row(op, 1e3 * median(extras), "ms", at_most=1, note=note)


def memory(table):
    table.heading("Memory over 100,000 requests: deals, moves, faults, and a hint in a hundred")
    games = [random_game(seed) for seed in range(1, 2001)]
    with Engine() as engine:
        for number in range(1, 100_001):
            game, request = games[number % len(games)], {"id": number, "op": "apply"}
            if number % 100 == 0:
                request |= {"op": "hint", "game": games[number // 100], "effort": EFFORT}
            elif number % 10 == 1:
                request["game"] = {"seed": number, "moves": [f"move {number}"]}
            else:
                request["game"] = {"seed": number} if number % 2 else game
            assert ("error" in engine.ask(request)) == (number % 10 == 1)
            if number == 10_000:
                early = engine.megabytes()
        late = engine.megabytes()
        table.row("after 10,000", early, "MB")
        table.row("after 100,000, against that", late / early, "x", at_most=1.1)

        table.heading("A line of 1 GB")
        began = time.perf_counter()
        for _ in range(1000):
            engine.stdin.write(b"x" * 10**6)
        assert engine.ask({})["error"]["code"] == "bad-request"
        table.row("refused and skipped in", time.perf_counter() - began, "s")
        most = round(late + 3 * MAX_BYTES / 1e6)
        table.row("peak memory", engine.megabytes("VmHWM"), "MB", at_most=most)
        assert engine.ask({"op": "deal"})["cards_left"] == 96


def checks(table):
    table.heading("The default run of check-engine: processor time, with the adapter's")
    adapters = {"adapter.py": sys.executable, "adapter.mjs": shutil.which("node")}
    for name, runner in adapters.items():
        if runner:
            began = sum(os.times()[:4])
            check = crescent.check_engine([runner, ROOT / "examples" / name])
            assert check.agrees
            table.row(name, sum(os.times()[:4]) - began, "s", note=f"{check.requests:,} requests")


if __name__ == "__main__":
    table = Table()
    for part in (overhead, memory, checks):
        part(table)
    sys.exit(bool(table.missed))
