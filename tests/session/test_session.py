"""The session with no front and no file, and the real solver."""

import pytest

from crescent_cli import SHUFFLE, Game, Position, deal, load
from crescent_cli.analysis.puzzles import puzzle
from crescent_cli.formats.play_record import record_of
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.session import commands, events
from crescent_cli.session.session import Session
from crescent_cli.solver.budget import Budget
from tests.analysis.games import wins
from tests.boards import WON
from tests.session.sessions import PUZZLE_SEED, lost_game


def ask(session, command):
    """The last event, once every search has ended."""
    return (session.do(command) + session.poll(wait=True))[-1]


def play(session, *moves):
    return ask(session, commands.Play(moves))


def test_a_turn_is_played_whole_or_not_at_all():
    session = Session(deal(3))
    refused = play(session, "QS down", "TC 4")
    assert (refused.error.refusal.card, session.game.moves) == ("TC", ())
    played = play(session, "QS down", SHUFFLE)
    assert played == events.Played(session.game.moves, "player")
    assert ask(session, commands.Undo()) == events.TookBack(played.moves)
    assert (session.can_undo, session.can_redo) == (False, True)


def test_each_kind_of_help_is_counted_and_plain_play_is_clean():
    game = load(WON)
    session = Session(game.up_to(0))
    play(session, *game.moves[:-12])
    assert record_of(session.game).help == {}
    assert record_of(session.game).date
    for command in (commands.Hint, commands.Hint, commands.Solve, commands.JudgeMoves):
        ask(session, command())
    for command in (commands.Review, commands.Undo, commands.Redo, commands.Restart):
        ask(session, command())
    counts = dict.fromkeys(("solutions", "judged", "reviews", "undos", "restarts"), 1)
    assert record_of(session.game).help == {"hints": 2, **counts}


def test_a_look_at_the_indicator_is_help_and_it_is_remembered():
    session = Session(load(WON).up_to(0))
    session.do(commands.Indicator(True))
    session.close()
    assert record_of(session.game).help
    assert Session(session.game).indicator
    assert not Session(session.game, indicator=False).indicator


def test_a_loss_has_its_reason_and_hints_follow_the_line_of_the_review():
    session = Session(lost_game())
    hint = ask(session, commands.Hint())
    assert hint.advice.reason.text
    assert hint.best_try in session.position.legal_moves()
    found = ask(session, commands.Review()).post_mortem
    assert ask(session, commands.Retry()) == events.RetryBegun(found.last_winnable, SHUFFLE)
    assert ask(session, commands.Hint()).advice.line == found.winning_line
    assert wins(session.position, found.winning_line)


def test_a_retry_fails_the_same_way_and_ends_when_the_shuffle_is_safe():
    session = Session(lost_game())
    at = ask(session, commands.Retry()).at
    judged = play(session, SHUFFLE)
    assert (judged.outcome, bool(judged.reason.text)) == ("failed", True)
    line = ask(session, commands.Solve()).advice.line
    assert session.game.move_count == at
    first = line[: line.index(SHUFFLE) + 1]
    outcomes = [play(session, move).outcome for move in first]
    assert outcomes == ["open"] * (len(first) - 1) + ["solved"]
    assert session.challenge is None


def test_there_is_no_retry_without_a_mistake():
    assert ask(Session(load(WON)), commands.Retry()) == events.Declined("no-mistake")
    hopeless = lost_game().position()
    assert ask(Session(Game(hopeless)), commands.Retry()) == events.Declined("lost-from-start")


def test_a_puzzle_is_judged_and_cannot_be_undone_past_its_start():
    session, posed = Session(deal(3)), puzzle(PUZZLE_SEED)
    session.pose(posed)
    assert ask(session, commands.Undo()) == events.Declined("nothing-to-undo")
    assert play(session, posed.natural_move).outcome == "failed"
    ask(session, commands.Restart())
    assert session.position == posed.position
    outcomes = [play(session, ask(session, commands.Hint()).advice.move) for _ in posed.solution]
    assert [each.outcome for each in outcomes][-2:] == ["open", "solved"]
    ask(session, commands.Retry())
    assert (session.position, session.challenge.puzzle) == (posed.position, posed)


def test_a_new_game_is_of_the_kind_asked_for_or_declined():
    session = Session(lost_game())
    ask(session, commands.NewGame(DealFlags(5, mode="easy"), grade="gentle"))
    assert (session.game.own_keys["x-grade"], session.position.shuffles_left) == ("gentle", 9)
    assert record_of(session.game).help == {}
    last = commands.NewGame(DealFlags(2**64 - 1, shuffles=0), winnable=True)
    assert ask(Session(deal(3), budget=Budget.of(1)), last) == events.Declined("no-deal-found")


@pytest.mark.parametrize(
    ("piles", "is_over"), [(["TH JH 9H QH", "KH"], False), (["9H TH JH KH", "QH"], True)]
)
def test_a_game_is_over_when_its_moves_lead_nowhere(piles, is_over):
    up, down = dict.fromkeys("CDS", "K") | {"H": "8"}, dict.fromkeys("CDHS", "A")
    position = Position([*piles, *[""] * 14], up=up, down=down, shuffles_left=0)
    assert position.result == "playing"
    assert Session(Game(position)).is_over is is_over
