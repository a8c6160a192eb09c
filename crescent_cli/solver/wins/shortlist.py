"""Keeps the highest few of a stream of words."""

from crescent_cli.native.vocabulary import Arena, Int, Word, Words, native, native_class


@native_class
class Shortlist:
    """A binary heap in `entries[:count]`, with the lowest entry first."""

    arena: Arena
    entries: Words
    count: Int
    size: Int

    def __init__(self, capacity: Int) -> None:
        self.arena = Arena()
        self.entries = self.arena.words(capacity)
        self.count = 0
        self.size = 0

    @native
    def restart(self, size: Int) -> None:
        self.count = 0
        self.size = size

    @native
    def bar(self) -> Word:
        """What an entry must beat to get in."""
        return self.entries[0] if self.count == self.size else 0

    @native
    def offer(self, entry: Word) -> None:
        if self.count < self.size:
            hole: Int = self.count
            self.count += 1
            while hole and self.entries[(hole - 1) // 2] > entry:
                self.entries[hole] = self.entries[(hole - 1) // 2]
                hole = (hole - 1) // 2
            self.entries[hole] = entry
        elif entry > self.entries[0]:
            self._replace_lowest(entry)

    @native
    def sort(self) -> None:
        """Puts the highest entry first. Nothing may be offered until the next `restart`."""
        total: Int = self.count
        while self.count > 1:
            lowest: Word = self.entries[0]
            self.count -= 1
            self._replace_lowest(self.entries[self.count])
            self.entries[self.count] = lowest
        self.count = total

    @native
    def _replace_lowest(self, entry: Word) -> None:
        entries: Words = self.entries
        hole: Int = 0
        while 2 * hole + 1 < self.count:
            child: Int = 2 * hole + 1
            if child + 1 < self.count and entries[child + 1] < entries[child]:
                child += 1
            if entries[child] >= entry:
                break
            entries[hole] = entries[child]
            hole = child
        entries[hole] = entry
