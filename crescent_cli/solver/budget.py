"""What one search may spend."""

from __future__ import annotations

from typing import Any, NamedTuple

from crescent_cli.sentences import say

DEFAULT_EFFORT = 1_000_000
"""The states that a search may look at when it is given no effort and no time limit."""

DEFAULT_MEMORY = 1024
_MOST_EFFORT = 10**18
_MOST_MEMORY = 1 << 20


class Budget(NamedTuple):
    """States, seconds and megabytes, named as a survey's file names them. None is no limit."""

    effort: int | None
    time_limit: float | None
    memory: int

    @classmethod
    def of(
        cls,
        effort: int | None = None,
        time_limit: float | None = None,
        memory: int = DEFAULT_MEMORY,
    ) -> Budget:
        """Checks a caller's limits. The default effort holds unless it or a time limit is given."""
        if effort is not None and effort < 1:
            raise ValueError(say("effort must be at least 1 state, not {effort}", effort=effort))
        if time_limit is not None and not time_limit > 0:
            raise ValueError(
                say("time_limit must be more than 0 seconds, not {seconds}", seconds=time_limit)
            )
        if memory < 1:
            raise ValueError(say("memory must be at least 1 MB, not {memory}", memory=memory))
        if effort is None and time_limit is None:
            effort = DEFAULT_EFFORT
        return cls(effort, time_limit, memory)

    @property
    def keywords(self) -> dict[str, Any]:
        """The budget as `solve` and its kin take it: `solve(position, **budget.keywords)`."""
        return self._asdict()

    @property
    def states(self) -> int:
        return int(min(self.effort or _MOST_EFFORT, _MOST_EFFORT))

    @property
    def memory_bytes(self) -> int:
        return int(min(self.memory, _MOST_MEMORY)) << 20

    def divided(self, parts: int) -> Budget:
        effort = self.effort and max(1, self.states // parts)
        return Budget(effort, self.time_limit and self.time_limit / parts, self.memory)
