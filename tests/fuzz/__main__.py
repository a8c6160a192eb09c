"""Run the fuzzers for a while. A failure names its seed, which `--seed` runs again."""

import argparse
import random
import time
from collections import Counter

from tests.fuzz.targets import FUZZERS, fuzz

parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("--only", nargs="+", choices=list(FUZZERS), default=list(FUZZERS))
parser.add_argument("--seconds", type=float, default=60, help="for each fuzzer")
parser.add_argument("--seed", type=int, default=random.randrange(10**12), help="the first seed")
arguments = parser.parse_args()

for name in arguments.only:
    outcomes = Counter()
    end = time.monotonic() + arguments.seconds
    while time.monotonic() < end:
        outcomes[fuzz(name, arguments.seed + outcomes.total())] += 1
    shares = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common())
    print(f"{name}: {outcomes.total():,} inputs from seed {arguments.seed}: {shares}", flush=True)
