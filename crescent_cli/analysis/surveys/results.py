"""What a survey found, and how sure that is."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from math import sqrt

from crescent_cli.analysis.seeds import split_seed
from crescent_cli.sentences import phrase, say
from crescent_cli.words import counted, listing

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations
_SEEDS = (
    phrase("Seed {first}"),
    phrase("Seeds {first} to {last}"),
    phrase("{deals:,} of seeds {first} to {last}"),
)
_PYSOL_GAMES = (
    phrase("PySolFC game {first}"),
    phrase("PySolFC games {first} to {last}"),
    phrase("{deals:,} of PySolFC games {first} to {last}"),
)


def wilson_bounds(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + side * spread) / (trials + _Z**2) for side in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


@dataclass(frozen=True)
class Tally:
    """The verdicts with one number of shuffles, under one set of rules."""

    shuffles: int
    winnable: int
    unwinnable: int
    unknown: int
    rules: str = field(default="basic", compare=False)

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def low(self) -> float:
        """The lower 95% Wilson bound on the share winnable, with unknowns counted as losses."""
        return wilson_bounds(self.winnable, self.deals)[0]

    @property
    def high(self) -> float:
        """The upper bound, with unknowns counted as wins."""
        return wilson_bounds(self.winnable + self.unknown, self.deals)[1]

    def to_json(self) -> dict[str, object]:
        leading = {"rules": self.rules, "shuffles": self.shuffles, "deals": self.deals}
        return {**leading, **asdict(self), "low": self.low, "high": self.high}


@dataclass(frozen=True, kw_only=True)
class Survey:
    """A finished survey: for each of its rules in turn, a tally for each number of shuffles."""

    first_seed: str
    last_seed: str
    """The least and the greatest seed."""
    dealer: str
    rules: str
    """The first of the rules."""
    effort: int | None
    """None if only a time limit bounded the searches."""
    time_limit: float | None
    version: str
    results: tuple[Tally, ...]

    def to_json(self) -> dict[str, object]:
        """The survey as `crescent survey --format json` prints it."""
        return {**asdict(self), "results": [tally.to_json() for tally in self.results]}


def percent(share: float, deals: int) -> str:
    """A share to the precision that so many deals can show, and never rounded to none or all."""
    places = max(1, len(str(deals - 1)) - 2)
    step = 10**-places
    shown = 100 * share if share in (0, 1) else min(max(100 * share, step), 100 - step)
    return f"{shown:.{places}f}%"


def describe(survey: Survey) -> str:
    first, last = survey.first_seed, survey.last_seed
    one, run, some = _PYSOL_GAMES if survey.dealer == "pysol" else _SEEDS
    deals = survey.results[0].deals
    has_gaps = deals <= split_seed(last)[1] - split_seed(first)[1]
    template = some if has_gaps else one if first == last else run
    limits = [counted(survey.effort, "state")] if survey.effort else []
    if survey.time_limit:
        limits.append(say("{seconds:g} s", seconds=survey.time_limit))
    return say(
        "{seeds}, {rules} rules, up to {limits} a search",
        seeds=say(template, first=first, last=last, deals=deals),
        rules=listing(rules_of(survey), "and"),
        limits=listing(limits),
    )


def rules_of(survey: Survey) -> list[str]:
    return list(dict.fromkeys(tally.rules for tally in survey.results))
