"""Time and memory of whole commands, and a table of figures beside their targets."""

import json
import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process does the launching.
_LAUNCHER = """
import json, os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)] if sys.argv[1] == "quiet" else []
child = os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ, file_actions=quiet)
_, status, used = os.wait4(child, 0)
figures = used.ru_utime + used.ru_stime, used.ru_maxrss, os.waitstatus_to_exitcode(status)
print("\\n" + json.dumps(figures))
"""
_PEAK_UNITS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    """Processor time, which other work on the machine disturbs less than the clock."""
    megabytes: float


def cost(command, *, status=0, saying=None):
    """Run a command once. It must end with `status`, having printed `saying`."""
    output = "quiet" if saying is None else "loud"
    launch = [sys.executable, "-S", "-c", _LAUNCHER, output, *map(str, command)]
    done = subprocess.run(launch, capture_output=True, text=True, check=True)
    printed, _, figures = done.stdout.rstrip().rpartition("\n")
    seconds, peak, ended = json.loads(figures)
    if ended != status or (saying or "") not in printed:
        sys.exit(f"{command} ended with {ended}:\n{printed[:1000]}{done.stderr[:1000]}")
    return Cost(seconds, peak / _PEAK_UNITS_PER_MB)


def best_costs(commands, runs):
    """The least cost of each command. They take turns, so that a busy spell hits them all."""
    rounds = [[cost(command) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


class Table:
    def __init__(self):
        self.missed = 0

    def heading(self, text):
        print(f"\n{text}", flush=True)

    def row(self, what, value, unit, *, at_most=None, at_least=None, note=""):
        target = ""
        if at_most is not None or at_least is not None:
            is_met = value <= at_most if at_least is None else value >= at_least
            self.missed += not is_met
            bound = f"<= {at_most:,}" if at_least is None else f">= {at_least:,}"
            target = f"{'ok' if is_met else 'MISSED'} {bound}"
        figure = f"{value:,.0f}" if value >= 20 or unit == "MB" else f"{value:.2f}"
        print(f"  {what:<46}{figure:>10} {unit:<3} {target:<15}{note}".rstrip(), flush=True)
