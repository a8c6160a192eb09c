"""What a survey's file already says, at one byte for each deal and number of shuffles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from crescent_cli.analysis.seeds import SeedRange
from crescent_cli.analysis.surveys.survey_file import VERDICTS, SurveyFile
from crescent_cli.analysis.surveys.tasks import Entry

_PAGE = 256
_OPEN = 0  # never searched, or unknown at a lower limit than this survey's
_MARKS = {verdict: mark for mark, verdict in enumerate(VERDICTS, 1)}
_UNDECIDED = (_OPEN, _MARKS["unknown"])


class KnownVerdicts:
    def __init__(self, seeds: SeedRange, counts: Sequence[int]) -> None:
        self._seeds, self._counts = seeds, counts
        self._pages: dict[tuple[int, int], bytearray] = {}

    def take_in(self, file: SurveyFile) -> None:
        """Reads the file, and adds to it the verdicts that follow from those there."""
        for entry, can_do_better in file.earlier():
            self._mark(entry, is_open=can_do_better and entry.verdict == "unknown")
        if len({*self._counts, *(shuffles for shuffles, _ in self._pages)}) == 1:
            return
        for entry, _ in file.earlier():
            place = self._seeds.place_of(entry.seed)
            if place is None or self._get(entry.shuffles, place) != _MARKS[entry.verdict]:
                continue  # outside the range, or replaced by a later line
            for shuffles in self._counts:
                if self._get(shuffles, place) in _UNDECIDED and entry.decides(shuffles):
                    file.append([entry.carried_to(shuffles)])
                    self._mark(entry.carried_to(shuffles))

    def verdicts(self) -> Counter[tuple[int, str]]:
        """How many deals stand settled, by shuffles and verdict."""
        found: Counter[tuple[int, str]] = Counter()
        for (shuffles, _), page in self._pages.items():
            for verdict, mark in _MARKS.items():
                found[shuffles, verdict] += page.count(mark)
        return found

    def finished(self) -> int:
        """The number of seeds that have nothing left to search."""
        numbers = [number for shuffles, number in self._pages if shuffles == self._counts[0]]
        places = (number * _PAGE + offset for number in numbers for offset in range(_PAGE))
        return sum(not self._counts_marked(place, _OPEN) for place in places)

    def open_counts(self, place: int) -> tuple[int, ...]:
        return self._counts_marked(place, _OPEN)

    def unknown_counts(self, place: int) -> tuple[int, ...]:
        return self._counts_marked(place, _MARKS["unknown"])

    def _counts_marked(self, place: int, mark: int) -> tuple[int, ...]:
        return tuple(each for each in self._counts if self._get(each, place) == mark)

    def _get(self, shuffles: int, place: int) -> int:
        page = self._pages.get((shuffles, place // _PAGE))
        return page[place % _PAGE] if page else _OPEN

    def _mark(self, entry: Entry, *, is_open: bool = False) -> None:
        place = self._seeds.place_of(entry.seed)
        if place is not None:
            page = self._pages.setdefault((entry.shuffles, place // _PAGE), bytearray(_PAGE))
            page[place % _PAGE] = _OPEN if is_open else _MARKS[entry.verdict]
