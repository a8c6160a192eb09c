"""The session with no front and no file, and the real solver."""

import time
from contextlib import closing

import pytest

from crescent_cli import SHUFFLE, Game, Position, deal, load
from crescent_cli.analysis.puzzles import puzzle
from crescent_cli.formats.play_record import record_of
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.session import commands, events, offers
from crescent_cli.session.replies import reply_of
from crescent_cli.session.session import Session
from crescent_cli.solver.budget import Budget
from tests.analysis.games import wins
from tests.boards import WON
from tests.session.sessions import PUZZLE_SEED, lost_game


def ask(session, command):
    """The last event, once every search has ended."""
    session.do(command)
    session.poll(wait=True)
    return session.news


def gist(session):
    return reply_of(session).head


def play(session, *moves):
    return ask(session, commands.Play(moves))


def test_a_turn_is_played_whole_or_not_at_all():
    session = Session(deal(3))
    play(session, "QS down", "TC 4")
    assert (session.refusal.refusal.card, session.current.game.moves) == ("TC", ())
    played = play(session, "QS down", SHUFFLE)
    assert played == events.Played(session.current.game.moves, "player")
    assert ask(session, commands.Undo()) == events.TookBack(played.moves, "undo")
    assert (session.current.turns.can_undo, session.current.turns.can_redo) == (False, True)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_each_kind_of_help_is_counted_and_plain_play_is_clean():
    game = load(WON)
    session = Session(game.up_to(0))
    play(session, *game.moves[:-12])
    assert record_of(session.current.game).help == {}
    assert record_of(session.current.game).date
    for command in (commands.Hint, commands.Hint, commands.Solve, commands.JudgeMoves):
        ask(session, command())
    for command in (commands.Review, commands.Undo, commands.Redo, commands.Restart):
        ask(session, command())
    counts = dict.fromkeys(("solutions", "judged", "reviews", "undos", "restarts"), 1)
    assert record_of(session.current.game).help == {"hints": 2, **counts}


def test_a_look_at_the_indicator_is_help_and_it_is_remembered():
    session = Session(load(WON).up_to(0))
    session.do(commands.Indicator(True))
    session.close()
    assert record_of(session.current.game).help
    assert Session(session.current.game).indicator
    assert not Session(session.current.game, indicator=False).indicator


def test_a_loss_has_its_reason_and_hints_follow_the_line_of_the_review():
    session = Session(lost_game())
    hint = ask(session, commands.Hint())
    assert hint.advice.reason.text
    assert hint.advice.best_try in session.current.position.legal_moves()
    found = ask(session, commands.Review()).post_mortem
    assert ask(session, commands.Retry()).moves == found.moves[found.last_winnable :]
    assert ask(session, commands.Hint()).advice.line == found.winning_line
    assert wins(session.current.position, found.winning_line)


def test_a_retry_fails_the_same_way_and_ends_when_the_shuffle_is_safe():
    session = Session(lost_game())
    ask(session, commands.Retry())
    at = session.current.move_count
    play(session, SHUFFLE)
    assert (gist(session), bool(reply_of(session).details)) == ("That loses.", True)
    line = ask(session, commands.Solve()).moves
    assert session.current.game.move_count == at
    first = line[: line.index(SHUFFLE) + 1]
    said = [play(session, move) and gist(session) for move in first]
    assert said == ["Still winnable."] * (len(first) - 1) + ["That is it:"]
    play(session, line[len(first)])
    assert (session.current.challenge, gist(session)) == (None, "")


@pytest.mark.parametrize(
    "detour",
    [
        [commands.Indicator(True)],
        [commands.Review()],
        [commands.Play((SHUFFLE,)), commands.Undo()],
        [commands.JudgeMoves(), commands.Dismiss()],
    ],
)
def test_a_failed_try_stays_failed(detour):
    session = Session(load(WON.with_name("lost.yaml")))
    for command in (commands.Retry(), commands.Play(("JS 7 -> 3",)), *detour):
        ask(session, command)
    reply = reply_of(session, has_viewer=True)
    assert (reply.tone, reply.offers[0], bool(reply.marks)) == ("bad", offers.TRY_AGAIN, True)


def test_the_answer_is_still_known_after_another_game():
    session = Session(lost_game())
    away_and_back = commands.Open(deal(5)), commands.Resume()
    for command in (commands.Retry(), commands.Play((SHUFFLE,)), *away_and_back):
        ask(session, command)
    line = ask(session, commands.Solve()).moves
    assert wins(session.current.position, line)


def test_the_retry_of_a_review_goes_to_the_mistake_that_it_shows():
    session = Session(lost_game())
    ask(session, commands.Retry())
    start = session.current.move_count
    play(session, ask(session, commands.Hint()).advice.move, SHUFFLE)
    assert ask(session, commands.Review()).post_mortem.last_winnable == start + 1
    ask(session, commands.Retry(of_review=True))
    assert session.current.move_count == start + 1
    ask(session, commands.Retry())
    assert session.current.move_count == start


def test_there_is_no_retry_without_a_mistake():
    assert ask(Session(load(WON)), commands.Retry()) == events.Declined("no-mistake")
    hopeless = lost_game().position()
    assert ask(Session(Game(hopeless)), commands.Retry()) == events.Declined("lost-from-start")


def test_a_puzzle_is_judged_and_cannot_be_undone_past_its_start():
    posed = puzzle(PUZZLE_SEED)
    session = Session(posed)
    assert ask(session, commands.Undo()) == events.Declined("nothing-to-undo")
    play(session, posed.natural_move)
    assert (gist(session), offers.NEXT_PUZZLE in reply_of(session).offers) == ("That loses.", True)
    ask(session, commands.Restart())
    assert session.current.position == posed.position
    hinted = (ask(session, commands.Hint()).advice.move for _ in posed.solution)
    said = [play(session, move) and gist(session) for move in hinted]
    assert (said[-2:], session.current.game.moves[-len(said) :]) == (
        ["Still winnable.", "Solved!"],
        posed.solution,
    )
    ask(session, commands.Undo(9))
    play(session, posed.natural_move)
    assert gist(session) == "That loses."


def test_a_new_game_is_of_the_kind_asked_for_or_declined():
    session = Session(lost_game())
    ask(session, commands.NewGame(DealFlags(5, mode="easy"), grade="gentle"))
    assert (session.current.game.own_keys["x-grade"], session.current.position.shuffles_left) == (
        "gentle",
        9,
    )
    assert record_of(session.current.game).help == {}
    last = commands.NewGame(DealFlags(2**64 - 1, shuffles=0), winnable=True)
    assert ask(Session(deal(3), budget=Budget.of(1)), last) == events.Declined("no-deal-found")


def test_another_seed_than_the_one_asked_for_is_explained():
    session = Session(deal(3))
    ask(session, commands.NewGame(DealFlags("042", rules="transfer"), grade="fiendish"))
    assert session.current.game.seed != "42"
    assert "Seed 42 was not found to be winnable and fiendish" in reply_of(session).lead
    assert "rules `transfer`" in reply_of(session).lead


def test_the_search_for_a_deal_outlives_a_move_until_it_is_cancelled(monkeypatch):
    def endless(flags, grade, searcher, progress):
        while not searcher.is_stopped:
            progress("1")
            time.sleep(0.001)

    monkeypatch.setattr("crescent_cli.session.next_game.first_winnable", endless)
    with closing(Session(deal(3))) as session:
        session.do(commands.NewGame(grade="fiendish"))
        session.do(commands.Play((SHUFFLE,)))
        reply = reply_of(session)
        assert ("tried so far" in reply.lead, reply.offers) == (True, (offers.CANCEL,))
        session.do(commands.Cancel())
        assert (session.is_searching, session.current.game.moves) == (False, (SHUFFLE,))


def test_what_is_taken_over_from_a_puzzle_is_still_a_puzzle():
    session = Session(puzzle(PUZZLE_SEED))
    ask(session, commands.Open(session.current.game, is_branch=True))
    assert record_of(load(session.current.store.path)).puzzle


def test_puzzles_and_opened_positions_have_a_way_back_to_the_game():
    session = Session(deal(3))
    play(session, SHUFFLE)
    for command in (commands.NewPuzzle(PUZZLE_SEED), commands.Open(deal(5))):
        ask(session, command)
        assert offers.RESUME in reply_of(session).offers
    ask(session, commands.Resume())
    assert (session.current.game.seed, session.current.game.moves) == ("3", (SHUFFLE,))
    assert ask(session, commands.Undo()).moves == (SHUFFLE,)


@pytest.mark.parametrize(
    ("piles", "ending"),
    [
        (["TH JH 9H QH", "KH"], ""),
        (["9H TH JH KH", "QH"], "No more cards can reach a foundation."),
        (["TH KH JH 9H", "QH"], "You may play on."),
    ],
)
def test_a_lost_game_says_whether_its_moves_lead_anywhere(piles, ending):
    up, down = dict.fromkeys("CDS", "K") | {"H": "8"}, dict.fromkeys("CDHS", "A")
    position = Position([*piles, *[""] * 14], up=up, down=down, shuffles_left=0)
    assert position.result == "playing"
    reply = reply_of(Session(Game(position)))
    assert reply.text.endswith(ending)
    assert (reply.tone == "bad") == bool(ending)
