import signal
import threading

import pytest

from crescent_cli import deal, solve
from crescent_cli.native.meter import Meter
from crescent_cli.solver import supervision
from crescent_cli.solver.supervision import supervise
from crescent_cli.solver.wins.win_search import WinSearch

LOST = deal(4891).start


@pytest.fixture(autouse=True)
def frequent_reports(monkeypatch):
    monkeypatch.setattr(supervision, "_NANOSECONDS_BETWEEN_REPORTS", 100_000)


def search_for_ever(seconds=None, progress=None, stop=None):
    meter = Meter()
    with WinSearch(LOST, meter, 10**15) as search:
        return supervise(lambda: search.search(10**15), meter, seconds, progress, stop)


def test_the_clock_ends_a_search():
    assert search_for_ever(seconds=0.005) == []


def test_progress_comes_in_the_callers_thread_and_stop_is_heeded():
    stop, reports = threading.Event(), []

    def progress(states):
        reports.append((states, threading.current_thread()))
        if len(reports) == 3:
            stop.set()

    search_for_ever(progress=progress, stop=stop)
    assert [thread for _, thread in reports] == [threading.current_thread()] * 3
    assert reports[0][0] < reports[1][0] < reports[2][0]


@pytest.mark.parametrize("error", [KeyboardInterrupt, ZeroDivisionError])
def test_an_exception_ends_the_search_and_reaches_the_caller(error):
    def progress(_):
        raise error

    with pytest.raises(error):
        search_for_ever(progress=progress)


def test_ctrl_c_ends_the_search():
    timer = threading.Timer(0.02, signal.raise_signal, [signal.SIGINT])
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            search_for_ever(seconds=30)
    finally:
        signal.signal(signal.SIGINT, earlier)


def test_searches_at_once_or_one_inside_another_do_not_disturb_each_other():
    def answer(seed, progress=None):
        solution = solve(deal(seed).start, progress=progress)
        return solution.moves, solution.states

    alone, together = [answer(seed) for seed in range(4)], [None] * 4
    threads = [
        threading.Thread(target=lambda n=n: together.__setitem__(n, answer(n))) for n in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert together == alone
    assert answer(0, lambda _: solve(deal(1).start, effort=50)) == alone[0]
