"""`verify`: checks files of certificates, and the winning lines and certificates of surveys."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TextIO

from crescent_cli import checker
from crescent_cli.analysis.surveys.entries import Case, Entry, allows, read_entry
from crescent_cli.checker import LONGEST_LINE, field, require
from crescent_cli.errors import CrescentError, MoveError, Problem
from crescent_cli.formats.encoding import decoding
from crescent_cli.formats.json_fields import FieldError, whole
from crescent_cli.game.annotations import numbered
from crescent_cli.game.dealing import deal_piles
from crescent_cli.game.position import Position
from crescent_cli.sentences import say
from crescent_cli.words import counted

MOST_SHOWN = 20
MOST_PROBLEMS = 1000
_COUNTS = ("wins", "losses", "uncertified", "unknown", "cut_short", "refused")


@dataclass(frozen=True, kw_only=True, repr=False)
class Verification:
    """What some files were found to show. Each line of them adds to one of the counts."""

    wins: int = 0
    """Winning lines that were replayed."""
    losses: int = 0
    """Certificates that hold."""
    uncertified: int = 0
    """Losses that came with no certificate, and so were not checked."""
    unknown: int = 0
    cut_short: int = 0
    """Last lines of surveys that were interrupted as they wrote."""
    refused: int = 0
    shown: tuple[str, ...] = ()
    """A sentence for each of the first 20 certificates that hold."""
    problems: tuple[Problem, ...] = ()
    """Where and why, for the first 1,000 that were refused."""

    @property
    def ok(self) -> bool:
        return not self.refused

    def to_json(self) -> dict[str, object]:
        """As `crescent verify --format json` prints it."""
        return {
            "ok": self.ok,
            **{name: getattr(self, name) for name in _COUNTS},
            "shown": list(self.shown),
            "problems": [{"path": each.path, **each.to_json()} for each in self.problems],
        }

    def __repr__(self) -> str:
        counts = [f"{name}={count}" for name in _COUNTS if (count := getattr(self, name))]
        return f"<Verification {'ok' if self.ok else 'failed'}: {', '.join(counts)}>"


def verify(
    *paths: str | os.PathLike[str], progress: Callable[[int], object] | None = None
) -> Verification:
    """Check files of certificates and survey files; `-` is standard input.

    Raises `OSError` if one cannot be read. `progress` is called with the lines checked so far.
    """
    if not paths:
        raise TypeError("verify needs at least one path")
    run = _Run(progress)
    for path in (os.fspath(each) for each in paths):
        with (
            nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream,
            decoding(stream) as file,
        ):
            run.check_file("<stdin>" if path == "-" else path, file)
    return Verification(**run.counts, shown=tuple(run.shown), problems=tuple(run.problems))


class _Contradiction(Exception):
    pass


class _Run:
    def __init__(self, progress: Callable[[int], object] | None) -> None:
        self.counts: Counter[str] = Counter()
        self.shown: list[str] = []
        self.problems: list[Problem] = []
        self._progress = progress
        self._claims: dict[str, tuple[Entry, ...]] = {}  # by deal

    def check_file(self, path: str, file: TextIO) -> None:
        is_first = True
        for number, text in _records(file):
            if is_first and not text.lstrip().startswith("{"):
                message = say(
                    "this is no file of certificates, and no survey; `validate` checks games"
                )
                return self._refuse(Problem("bad-file", message, path, number))
            self._check_record(path, number, text, is_first)
            is_first = False
            if self._progress:
                self._progress(self.counts.total())
        if is_first:
            self._refuse(Problem("bad-file", say("the file is empty"), path))
        return None

    def _check_record(self, path: str, number: int, text: str, is_first: bool) -> None:
        code = "bad-file"
        try:
            record = checker.parse(text)
            is_survey = isinstance(record, dict) and "verdict" in record
            is_win = is_survey and record["verdict"] == "winnable"
            code = "bad-win" if is_win else "bad-certificate"
            outcome = self._check_entry(record) if is_survey else self._check_loss(record)
        except _Contradiction as error:
            self._refuse(Problem("bad-file", str(error), path, number))
        except (checker.Refused, CrescentError, FieldError) as error:
            if code == "bad-file" and not is_first and _is_cut_short(text):
                self.counts["cut_short"] += 1
            else:
                self._refuse(Problem(code, str(error), path, number))
        else:
            self.counts[outcome] += 1

    def _check_entry(self, fields: dict[str, Any]) -> str:
        needed = {"seed", "dealer", "rules", "shuffles"}
        require(needed <= fields.keys(), say("this is no certificate, and no line of a survey"))
        dealer, entry = read_entry(fields)
        certificate = entry.certificate
        is_lost = entry.verdict == "unwinnable"
        require(is_lost or certificate is None, say("only a loss has a certificate"))
        if entry.verdict == "unknown":
            return "unknown"
        if not is_lost:
            _check_win(_start(dealer, entry), entry.moves)
        elif certificate is not None:
            certificate = json.loads(json.dumps(certificate), parse_float=lambda n: whole(float(n)))
            _check_covers(certificate, _start(dealer, entry))
            self._check_loss(certificate)
        self._check_against_others(dealer, entry)
        return "wins" if not is_lost else "uncertified" if certificate is None else "losses"

    def _check_against_others(self, dealer: str, entry: Entry) -> None:
        """A loss with no certificate is taken on trust, unless another line wins that game."""
        is_won = entry.verdict == "winnable"
        case = Case(entry.case.rules, entry.moves.count("shuffle")) if is_won else entry.case
        claim, deal = _claim(case, entry.verdict), f"{dealer} {entry.seed}"
        earlier = self._claims.get(deal, ())
        if any(each.verdict != claim.verdict and claim.decides(each.case) for each in earlier):
            raise _Contradiction(
                say(
                    "this line and an earlier one contradict each other: "
                    "one wins seed {seed}, and the other calls it lost",
                    seed=entry.seed,
                )
            )
        if claim not in earlier:
            self._claims[deal] = (*earlier, claim)

    def _check_loss(self, certificate: object) -> str:
        sentence = checker.check(certificate)
        if len(self.shown) < MOST_SHOWN and sentence not in self.shown[-1:]:
            self.shown.append(sentence)
        return "losses"

    def _refuse(self, problem: Problem) -> None:
        self.counts["refused"] += 1
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)


@cache
def _claim(case: Case, verdict: str) -> Entry:
    """Shared among the deals, as there may be millions."""
    return Entry("", case, verdict)


def _start(dealer: str, entry: Entry) -> Position:
    rules, shuffles = entry.case
    return _dealt(entry.seed, dealer).copy(shuffles_left=shuffles, rules=rules)


@lru_cache(maxsize=1)  # a survey's lines for one seed come together
def _dealt(seed: str, dealer: str) -> Position:
    return Position(deal_piles(seed, dealer))


def _check_win(position: Position, moves: tuple[Any, ...]) -> None:
    require(set(map(type, moves)) <= {str}, say("`moves` holds something that is not text"))
    for number, move in enumerate(moves, 1):
        try:
            position.play(move)
        except MoveError as error:
            raise numbered(error, number) from None
    left = counted(position.cards_left, "card")
    require(not position.cards_left, say("the line does not win: it leaves {cards}", cards=left))


def _check_covers(certificate: object, start: Position) -> None:
    """A loss with more shuffles, or under rules that allow more, is this loss too."""
    written = field(certificate, "position", dict)
    proved = checker.read_position(written)
    is_same = proved.piles == start.tableau and set(proved.heights) == {1}
    require(is_same, say("the certificate is for another position than this line's deal"))
    require(proved.shuffles >= start.shuffles_left, say("the certificate is for fewer shuffles"))
    require(allows(written["rules"], start.rules), say("the certificate is for other rules"))


def _is_cut_short(text: str) -> bool:
    return text.startswith('{"seed": "') and not text.endswith("\n") and len(text) <= LONGEST_LINE


def _records(file: TextIO) -> Iterator[tuple[int, str]]:
    """Each line, or each object that is laid out over many. One that is too long is the last."""
    first, lines, length = 0, [], 0
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), 1):
        first, length = first or number, length + len(line)
        lines.append(line)
        if length > LONGEST_LINE:
            break
        if lines[0].rstrip() != "{" or line.rstrip() == "}":
            if line.strip():
                yield first, "".join(lines)
            first, lines, length = 0, [], 0
    if lines:
        yield first, "".join(lines)
