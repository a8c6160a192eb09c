"""The searches here are stand-ins that a test can hold back; `play`'s tests use the solver."""

import threading
from types import SimpleNamespace

import pytest

from crescent_cli import load
from tests.boards import WON
from tests.session.sessions import new_session, say


def answer(verdict, moves=(), limit=None):
    return SimpleNamespace(verdict=verdict, moves=moves, limit=limit)


def test_following_hints_wins_on_one_search(tmp_path):
    game, searches = load(WON), []

    def search(position, stop):
        searches.append(position)
        return answer("winnable", game.moves[-30:])

    session = new_session(tmp_path, game.replace(moves=game.moves[:-30]), search)
    for _ in range(30):
        if session.position.result == "playing":
            say(session, say(session, "hint").split("`")[1])
    assert (session.position.result, len(searches)) == ("won", 1)


def test_a_move_does_not_wait_for_the_search_and_calls_it_off(tmp_path):
    started, called_off = threading.Event(), threading.Event()

    def search(position, stop):
        if started.is_set():
            return answer("unknown", limit="effort")
        started.set()
        if stop.wait(30):
            called_off.set()
        return answer("unknown", limit="stopped")

    session = new_session(tmp_path, search=search, indicator=True)
    assert session.outlook() == "thinking"
    assert started.wait(30)
    say(session, "TS")
    assert session.outlook(wait=True) == "unknown"
    assert called_off.is_set()


def test_a_stopped_search_is_not_remembered_as_unknown(tmp_path):
    answers = [answer("unknown", limit="stopped"), answer("unwinnable")]
    session = new_session(tmp_path, search=lambda *_: answers.pop(0), indicator=True)
    assert session.outlook(wait=True) == "thinking"
    session.adviser.call_off()
    assert session.outlook(wait=True) == "unwinnable"


def test_a_loss_carries_forward_but_not_back(tmp_path):
    answers = [answer("unwinnable"), answer("unknown", limit="effort")]
    session = new_session(tmp_path, search=lambda *_: answers.pop(0), indicator=True)
    assert "No line wins" in say(session, "TS", "hint")
    say(session, "shuffle")
    assert session.outlook() == "unwinnable"
    assert "No win was found" in say(session, "undo 2", "hint")


def test_a_bug_in_the_search_is_not_swallowed(tmp_path):
    session = new_session(tmp_path, search=lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        say(session, "hint")
