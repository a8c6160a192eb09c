"""Entries that wait their turn, by a small rank, and the oldest first among equals."""

from crescent_cli.native.vocabulary import Arena, Int, Ints, native, native_class


@native_class
class Queues:
    """Entries count from 1, and 0 is none. An entry may wait only once at a time."""

    arena: Arena
    fronts: Ints
    backs: Ints
    behind: Ints
    lowest: Int  # no queue outside these holds any
    highest: Int

    def __init__(self, ranks: Int, entries: Int) -> None:
        self.arena = Arena()
        self.fronts = self.arena.ints(ranks)
        self.backs = self.arena.ints(ranks)
        self.behind = self.arena.ints(entries + 1)
        self.lowest = ranks
        self.highest = 0

    @native
    def put(self, entry: Int, rank: Int) -> None:
        if self.fronts[rank]:
            self.behind[self.backs[rank]] = entry
        else:
            self.fronts[rank] = entry
        self.backs[rank] = entry
        self.behind[entry] = 0
        self.lowest = min(self.lowest, rank)
        self.highest = max(self.highest, rank)

    @native
    def take_lowest(self) -> Int:
        while self.lowest <= self.highest and not self.fronts[self.lowest]:
            self.lowest += 1
        return self._take(self.lowest)

    @native
    def take_highest(self) -> Int:
        while self.lowest <= self.highest and not self.fronts[self.highest]:
            self.highest -= 1
        return self._take(self.highest)

    @native
    def clear(self) -> None:
        for rank in range(self.lowest, self.highest + 1):
            self.fronts[rank] = 0

    @native
    def _take(self, rank: Int) -> Int:
        if self.lowest > self.highest:
            return 0
        entry: Int = self.fronts[rank]
        self.fronts[rank] = self.behind[entry]
        return entry
