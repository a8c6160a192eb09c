import signal
import threading

import pytest

from crescent_cli import deal, solve
from crescent_cli.native.meter import Meter
from crescent_cli.solver import searcher
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher
from crescent_cli.solver.wins.win_search import WinSearch
from tests.analysis.games import watch_solver

LOST = deal(4891).start


@pytest.fixture(autouse=True)
def frequent_reports(monkeypatch):
    monkeypatch.setattr(searcher, "_NANOSECONDS_BETWEEN_REPORTS", 100_000)


def search_for_ever(seconds=None, progress=None, stop=None):
    meter, supervise = Meter(), Searcher(Budget.of(), progress, stop).supervise
    with WinSearch(LOST, meter, 10**15) as search:
        return supervise(lambda: search.search(10**15), meter, seconds, is_reported=True)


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


def test_nothing_is_searched_twice_nor_with_less_than_failed(monkeypatch):
    searched, start = watch_solver(monkeypatch), deal(42, shuffles=2).start
    thrifty = Searcher(Budget.of(8))
    assert [thrifty.search(start, parts).verdict for parts in (2, 2, 4)] == ["unknown"] * 3
    assert len(searched) == 1
    thrifty.search(start)
    assert len(searched) == 2


def test_a_search_that_was_stopped_is_made_again():
    stop, shared = threading.Event(), Searcher(Budget.of())
    stop.set()
    assert shared.for_job(stop).search(LOST).limit == "stopped"
    assert shared.search(LOST).verdict == "unwinnable"


def test_only_the_latest_searches_are_kept(monkeypatch):
    monkeypatch.setattr("crescent_cli.solver.searcher._MOST_SEARCHES", 2)
    searched, forgetful = watch_solver(monkeypatch, lambda _: True), Searcher(Budget.of())
    for seed in (1, 2, 1, 3, 1, 2):
        forgetful.search(deal(seed).start)
    assert searched == [deal(seed).start for seed in (1, 2, 3, 2)]
