"""What one search may spend."""

from typing import NamedTuple

DEFAULT_EFFORT = 1_000_000
"""The states that a search may look at when it is given no effort and no time limit."""

DEFAULT_MEMORY = 1024
MOST_EFFORT = 10**18
MOST_MEMORY = 1 << 20


class Budget(NamedTuple):
    states: int
    seconds: float | None
    memory_bytes: int


def make_budget(effort: int | None, time_limit: float | None, memory: int) -> Budget:
    if effort is not None and effort < 1:
        raise ValueError(f"effort must be at least 1 state, not {effort}")
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit must be more than 0 seconds, not {time_limit}")
    if memory < 1:
        raise ValueError(f"memory must be at least 1 MB, not {memory}")
    if effort is None:
        effort = DEFAULT_EFFORT if time_limit is None else MOST_EFFORT
    return Budget(int(min(effort, MOST_EFFORT)), time_limit, int(min(memory, MOST_MEMORY)) << 20)
