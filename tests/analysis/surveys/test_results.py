import pytest

from crescent_cli import Tally
from crescent_cli.analysis.surveys.results import percent, wilson_bounds


@pytest.mark.parametrize(
    ("successes", "trials", "bounds"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_bounds(successes, trials, bounds):
    assert wilson_bounds(successes, trials) == pytest.approx(bounds, abs=5e-5)


def test_unknowns_widen_both_bounds():
    tally = Tally(shuffles=3, winnable=70, unwinnable=10, unknown=20)
    assert (tally.low, tally.high) == (wilson_bounds(70, 100)[0], wilson_bounds(90, 100)[1])
    assert Tally(3, winnable=7, unwinnable=0, unknown=3).high == 1


def test_a_share_is_never_rounded_to_none_or_all():
    shown = [percent(share, 1000) for share in (0, 1e-5, 0.5, 0.99999, 1)]
    assert shown == ["0.0%", "0.1%", "50.0%", "99.9%", "100.0%"]
    assert percent(0.9996, 10_000) == "99.96%"
