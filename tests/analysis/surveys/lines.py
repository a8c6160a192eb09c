"""Reading and making up the lines of a survey's file."""

import json
import time

EFFORT = 2000


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def by_deal(path):
    """The file's lines in an order that does not depend on which worker was faster."""
    return sorted(read_lines(path), key=lambda line: (int(line["seed"]), line["shuffles"]))


def made_up(seed, verdict, shuffles=3, **more):
    fields = {"seed": str(seed), "dealer": "crescent", "rules": "basic", "shuffles": shuffles}
    fields |= {"effort": EFFORT, "version": "0", "verdict": verdict, "moves": [], "states": 1}
    return json.dumps(fields | more) + "\n"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
