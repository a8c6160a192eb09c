"""The searches here are stand-ins that a test can hold back; `play`'s tests use the solver."""

import threading

import pytest

from crescent_cli import SHUFFLE, Reason, Solution, deal, engine_reply, load
from crescent_cli.analysis.mending import after
from crescent_cli.session.adviser import Adviser
from crescent_cli.session.commands import Cancel, Hint, Play, Review, Undo
from crescent_cli.session.session import Session
from crescent_cli.solver.budget import Budget
from tests.analysis.games import watch_solver
from tests.boards import WON


def answer(verdict, moves=(), limit=None):
    return Solution(verdict=verdict, rules="basic", shuffles=3, moves=moves, limit=limit)


@pytest.fixture
def sitting(monkeypatch):
    def start(search, game=None, **options):
        monkeypatch.setattr(
            "crescent_cli.solver.hints.steady_solution",
            lambda position, searcher: search(position, searcher._stop),
        )
        monkeypatch.setattr(
            "crescent_cli.solver.evidence.reasons.why_lost", lambda *_: Reason("stuck", "A reason.")
        )
        return Session(game or deal(3), **options)

    return start


def hint(session):
    session.do(Hint())
    session.poll(wait=True)
    return session.news.advice


def test_following_hints_wins_on_one_search(sitting):
    game, searches = load(WON), []

    def search(position, stop):
        searches.append(position)
        return answer("winnable", game.moves[-30:])

    session = sitting(search, game.replace(moves=game.moves[:-30]))
    for _ in range(30):
        if session.current.position.result == "playing":
            session.do(Play((hint(session).move,)))
    assert (session.current.position.result, len(searches)) == ("won", 1)


def test_a_move_does_not_wait_for_the_search_and_calls_it_off(sitting):
    started, called_off = threading.Event(), threading.Event()

    def search(position, stop):
        if started.is_set():
            return answer("unknown", limit="effort")
        started.set()
        if stop.wait(30):
            called_off.set()
        return answer("unknown", limit="stopped")

    session = sitting(search, indicator=True)
    session.poll()
    assert (session.advice, session.is_searching) == (None, True)
    assert started.wait(30)
    session.do(Play(("TS 1",)))
    session.poll(wait=True)
    assert session.advice.verdict == "unknown"
    assert called_off.is_set()


def test_a_stopped_search_is_not_remembered_as_unknown(sitting):
    started = threading.Event()

    def search(position, stop):
        if started.is_set():
            return answer("unwinnable")
        started.set()
        assert stop.wait(30)
        return answer("unknown", limit="stopped")

    session = sitting(search)
    session.do(Hint())
    assert started.wait(30)
    session.do(Cancel())
    assert hint(session).verdict == "unwinnable"


def test_a_loss_carries_forward_but_not_back(sitting):
    answers = [answer("unwinnable"), answer("unknown", limit="effort")]
    session = sitting(lambda *_: answers.pop(0))
    session.do(Play(("TS 1",)))
    assert hint(session).verdict == "unwinnable"
    session.do(Play((SHUFFLE,)))
    assert hint(session).verdict == "unwinnable"
    session.do(Undo(2))
    assert hint(session).verdict == "unknown"


def test_a_bug_in_the_search_is_not_swallowed(sitting):
    with pytest.raises(ZeroDivisionError):
        hint(sitting(lambda *_: 1 / 0))


def test_a_review_that_is_called_off_replays_no_further(monkeypatch):
    started, replayed = threading.Event(), []

    def bisection(start, moves, searcher):
        for move in moves:
            replayed.append(move)
            started.set()
            assert searcher._stop.wait(30)

    monkeypatch.setattr("crescent_cli.session.adviser.Bisection", bisection)
    session = Session(load(WON))
    session.do(Review())
    assert started.wait(30)
    session.close()
    assert len(replayed) == 1


@pytest.mark.parametrize("seed", ["42", "4891"])
def test_its_advice_is_what_a_program_is_told(seed):
    told = engine_reply({"op": "hint", "game": {"seed": seed}})
    advice = Adviser(Budget.of()).advice(deal(seed).start, wait=True).to_json()
    assert advice["purpose"] or advice["best_try"]
    assert advice == {key: told[key] for key in advice}


def test_moves_are_judged_by_what_is_known_already(monkeypatch):
    adviser, start = Adviser(Budget.of()), deal(4891).start
    assert adviser.advice(start, wait=True).verdict == "unwinnable"
    shuffled = after(start, [SHUFFLE])
    adviser.moved(start, shuffled)
    watch_solver(monkeypatch, blind_to=lambda _: True)
    assert {each.verdict for each in adviser.verdicts(shuffled, wait=True)} == {"unwinnable"}
