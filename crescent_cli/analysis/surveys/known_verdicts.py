"""What a survey's file already says, at one byte for each deal and case."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from crescent_cli.analysis.seeds import SeedList
from crescent_cli.analysis.surveys.entries import VERDICTS, Case, Entry
from crescent_cli.analysis.surveys.survey_file import SurveyFile
from crescent_cli.analysis.surveys.tasks import DealTask

_PAGE = 256
_OPEN = 0  # never searched, or unknown at a lower limit than this survey's
_MARKS = {verdict: mark for mark, verdict in enumerate(VERDICTS, 1)}
_UNCERTIFIED = len(_MARKS) + 1  # lost, but without the certificate that this survey wants
_UNDECIDED = (_OPEN, _MARKS["unknown"])


class KnownVerdicts:
    def __init__(self, seeds: SeedList, cases: Sequence[Case], certify: bool) -> None:
        self._seeds, self._cases, self._certify = seeds, tuple(cases), certify
        self._pages: dict[tuple[Case, int], bytearray] = {}

    def take_in(self, file: SurveyFile) -> None:
        """Reads the file, and adds to it the verdicts that follow from those there."""
        for entry, can_do_better in file.earlier():
            self._set(entry, self._mark_for(entry, can_do_better))
        if len({*self._cases, *(case for case, _ in self._pages)}) == 1:
            return
        for entry, can_do_better in file.earlier():
            place = self._seeds.place_of(entry.seed)
            mark = self._mark_for(entry, can_do_better)
            if place is None or self._get(entry.case, place) != mark:
                continue  # outside the list, or replaced by a later line
            for case in self._cases:
                if self._get(case, place) in _UNDECIDED and entry.decides(case):
                    carried = entry.carried_to(case)
                    file.append([carried])
                    self._set(carried, self._mark_for(carried, False))

    def verdicts(self) -> Counter[tuple[Case, str]]:
        """How many deals need no more work, by case and verdict."""
        found: Counter[tuple[Case, str]] = Counter()
        for (case, _), page in self._pages.items():
            for verdict, mark in _MARKS.items():
                found[case, verdict] += page.count(mark)
        return found

    def finished(self) -> int:
        """The number of seeds that need no more work."""
        numbers = [number for case, number in self._pages if case == self._cases[0]]
        places = (number * _PAGE + offset for number in numbers for offset in range(_PAGE))
        return sum(not self._marked(place, _OPEN, _UNCERTIFIED) for place in places)

    def tasks(self) -> Iterator[DealTask]:
        for place, seed in enumerate(self._seeds):
            if not self._pages:
                yield DealTask(seed, self._cases)
            elif self._marked(place, _OPEN, _UNCERTIFIED):
                yield DealTask(seed, self._marked(place, _OPEN), self._marked(place, _UNCERTIFIED))

    def revised_by(self, entries: list[Entry]) -> list[Entry]:
        """The unknowns of an earlier run that these entries of one deal decide."""
        if not self._pages:
            return []
        revised = []
        for case in self._marked(self._seeds.place_of(entries[0].seed) or 0, _MARKS["unknown"]):
            revised += [each.carried_to(case) for each in entries if each.decides(case)][:1]
        return revised

    def _mark_for(self, entry: Entry, can_do_better: bool) -> int:
        if entry.verdict == "unknown" and can_do_better:
            return _OPEN
        lacks_one = self._certify and entry.verdict == "unwinnable" and entry.certificate is None
        if lacks_one and (can_do_better or not entry.certified):
            return _UNCERTIFIED
        return _MARKS[entry.verdict]

    def _marked(self, place: int, *marks: int) -> tuple[Case, ...]:
        return tuple(case for case in self._cases if self._get(case, place) in marks)

    def _get(self, case: Case, place: int) -> int:
        page = self._pages.get((case, place // _PAGE))
        return page[place % _PAGE] if page else _OPEN

    def _set(self, entry: Entry, mark: int) -> None:
        place = self._seeds.place_of(entry.seed)
        if place is not None:
            key = entry.case, place // _PAGE
            if key not in self._pages:
                self._pages[key] = bytearray(_PAGE)
            self._pages[key][place % _PAGE] = mark
